"""Finds where the order in which two unrelated mods are named would decide the game.

Their changes to one key or one named rule are refused earlier. Here each has added something of its
own, and only the order of packs ranks the two. docs/packs.md lists the cases.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, islice
from typing import NamedTuple, TypeVar

from rulewright.compiler.check.members import part_lists, type_of
from rulewright.compiler.facts.effects import EffectFinder
from rulewright.compiler.facts.overlap import Overlap, tests_of
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Grant, Handler, Modifier, Rule
from rulewright.compiler.model.symbols import Event, Field, Member, Model, Part
from rulewright.compiler.model.types import Kind, ListType, Scale
from rulewright.diagnostics import Related, Span
from rulewright.names import fold
from rulewright.packs import Mapping, Node, item_name, limits, members
from rulewright.packs.merge import item_keys

_MOST_PAIRS = 20_000  # that are compared in one place
_BY_POSITION = ("first", "last", "item", "position", "leading")
_Placed = TypeVar("_Placed")


class _Clash(NamedTuple):
    earlier: Span
    later: Span
    what: str  # follows "`a` and `b`"
    remedy: str = ""
    is_certain: bool = False


def report_mod_order(model: Model) -> None:
    if all(one.related_to(other) for one, other in combinations(model.stack.packs, 2)):
        return
    for clash in islice(_Finder(model).clashes(), limits.MESSAGES * 10):
        first, second = (model.pack_of(span).name for span in (clash.earlier, clash.later))
        message = f"the order of `{first}` and `{second}` decides the game: they {clash.what}"
        hint = f"{clash.remedy}let the one that should come later require the other"
        related = [Related(clash.earlier, f"`{first}` does so here")]
        if clash.is_certain:
            model.report.error("conflicting-rules", message, clash.later, hint, related)
        else:
            message = message.replace("decides", "can decide", 1)
            model.report.warning("order-matters", message, clash.later, hint, related)


class _Finder:
    def __init__(self, model: Model) -> None:
        self.model, self.overlap, self.effects = model, Overlap(model), EffectFinder(model)
        self._order_is_read = cache(self._is_read_in_order)

    def clashes(self) -> Iterator[_Clash]:
        yield from self._rules()
        yield from self._steps()
        yield from self._scales()
        yield from self._lists()
        yield from self._grants()

    def _pairs(self, placed: Iterable[tuple[Span, _Placed]]) -> Iterator[tuple[_Placed, _Placed]]:
        """Each two that come from unrelated packs, the earlier pack's first."""
        by_pack = defaultdict(list)
        for span, each in placed:
            by_pack[self.model.pack_of(span)].append(each)
        packs = [pack for pack in self.model.stack.packs if pack in by_pack]
        pairs = (
            (earlier, later)
            for one, other in combinations(packs, 2)
            if not one.related_to(other)
            for later in by_pack[other]
            for earlier in by_pack[one]
        )
        return islice(pairs, _MOST_PAIRS)

    # Rules

    def _rules(self) -> Iterator[_Clash]:
        places: dict[object, list[tuple[Span, Rule]]] = defaultdict(list)
        for rule in self.model.rules:
            if rule.group.owner.disabled:
                continue
            if isinstance(rule, Modifier):
                places[rule.hooks, rule.operation, rule.band].append((rule.span, rule))
            elif isinstance(rule, Handler):
                for event in rule.hooks.actions:
                    places[event, rule.step, rule.timing, rule.band].append((rule.span, rule))
        for placed in places.values():
            for one, other in self._pairs(placed):
                if self.overlap.between(one, other) and (clash := self._rule_clash(one, other)):
                    yield clash

    def _rule_clash(self, one: Rule, other: Rule) -> _Clash | None:
        is_certain = _is_standing(one) and _is_standing(other)
        is_certain &= not (tests_of(one) and tests_of(other))
        mark = "mark one `, first` or `, last`, or "
        if isinstance(one, Modifier) and isinstance(other, Modifier):
            what = self._modifier_clash(one, other)
            is_certain &= one.operation == "to"
            return _Clash(one.span, other.span, what, mark, is_certain) if what else None
        assert isinstance(one, Handler) and isinstance(other, Handler)
        if bool(one.choosers) != bool(other.choosers) and one.timing != "instead of":
            return None  # What is compulsory comes first.
        moment = f"{other.timing} {other.hooks.name}{f'.{other.step.name}' if other.step else ''}"
        if one.timing == "instead of":
            what = f"both act `{moment}`, and only one of them can"
            return _Clash(one.span, other.span, what, mark, is_certain)
        if one.choosers and _written(one.choosers) == _written(other.choosers or ()):
            return None  # The player picks the order.
        why = self.effects.of(one).clash(self.effects.of(other))
        what = f"both act `{moment}`, and {why}"
        return _Clash(one.span, other.span, what, mark) if why else None

    def _modifier_clash(self, one: Modifier, other: Modifier) -> str | None:
        member, type_ = one.hooks, type_of(self.model, one.hooks)
        amounts = [own.total for own in (one, other)]
        constants = [own.value for own in amounts if isinstance(own, checked.Constant)]
        if one.operation == "to" and not (len(constants) == 2 and constants[0] == constants[1]):
            return f"both modify `{member.name}` `to` something, and the later one wins"
        if one.operation == "by" and isinstance(type_, Scale) and not _pull_together(amounts):
            return f"may move `{member.name}` in opposite ways, and a scale stops at its ends"
        if one.operation == "by" and isinstance(type_, ListType) and self._order_is_read(member):
            return f"both add to `{member.name}`, whose order a rule reads"
        return None

    def _grants(self) -> Iterator[_Clash]:
        """A trait counts once, so two grants that give it different parameters compete."""
        places: dict[object, list[tuple[Span, checked.Specimen]]] = defaultdict(list)
        for specimen, owner in self.model.index.every(checked.Specimen):
            if isinstance(owner, Grant) and specimen.fields:
                places[specimen.card.type].append((specimen.span, specimen))
        for placed in places.values():
            for one, other in self._pairs(placed):
                if _written(one.fields.values()) != _written(other.fields.values()):
                    what = f"grant `{one.card.span.text}` with different parameters"
                    yield _Clash(one.span, other.span, what)

    # Steps, phases and scales

    def _steps(self) -> Iterator[_Clash]:
        for event in self.model.events.values():
            steps: list[Part | Event] = [*event.steps, *event.phases]
            places: dict[object, list[tuple[Span, Part | Event]]] = defaultdict(list)
            for step in steps:
                if step.pack is step.home and not step.disabled:
                    places[_anchor(step, steps)].append((step.span, step))
            for placed in places.values():
                for one, other in self._pairs(placed):
                    if why := self.effects.of(one).clash(self.effects.of(other)):
                        what = f"add to `{event.name}` at the same place, and {why}"
                        remedy = "put one `before` the next step or phase instead, or "
                        yield _Clash(one.span, other.span, what, remedy)

    def _scales(self) -> Iterator[_Clash]:
        for scale in self.model.types.values():
            if isinstance(scale, Scale):
                for one, other in self._pairs((span, span) for span in scale.members.values()):
                    yield _Clash(one, other, f"both add steps to the top of `{scale.name}`")

    # Lists in entries

    def _lists(self) -> Iterator[_Clash]:
        for section in self.model.stack.sections.values():
            for entry in section.values():
                patches = [(layer.span, layer) for _, layer in entry.layers[1:]]
                for one, other in self._pairs(patches):
                    yield from self._list_edits(one, other, entry.name, "")

    def _list_edits(self, one: Mapping, other: Mapping, name: str, key: str) -> Iterator[_Clash]:
        ours, theirs = (own.pairs.get("add") for own in (one, other))
        if ours and theirs:
            fields = (own for kind in self.model.kinds for own in kind.members.values())
            lists = (own for own in fields if isinstance(own, Field) and fold(own.name) == key)
            if any(map(self._order_is_read, lists)):
                what = f"both add to `{key}` of `{name}`, whose order a rule reads"
                yield _Clash(ours[0].span, theirs[0].span, what)
        for added, edited in _added_and_edited(one, other):
            yield _Clash(
                added.span, edited.span, f"add and change `{item_name(added)}` of `{name}`"
            )
        for added, edited in _added_and_edited(other, one):
            yield _Clash(
                edited.span, added.span, f"change and add `{item_name(added)}` of `{name}`"
            )
        for inner, (_, value) in one.pairs.items():
            if isinstance(value, Mapping) and isinstance(twin := other.get(inner), Mapping):
                yield from self._list_edits(value, twin, name, inner)

    def _is_read_in_order(self, member: Member) -> bool:
        """Whether a rule picks from the list by position, or does more than create its members."""
        index, owner = self.model.index, member.owner
        lists = [turns.items for turns, _ in index.every(checked.Turns)]
        for call, _ in index.every(checked.Call):
            lists += call.arguments[:1] if call.builtin.name in _BY_POSITION else ()
        if not (isinstance(owner, Kind) and member in part_lists(self.model, owner)):
            for loop, _ in index.every(checked.Loop):
                if not all(isinstance(line, checked.Create) for line in loop.body):
                    lists.append(loop.control)
        return any(_draws_on(own, member) for own in lists)


def _is_standing(rule: Rule) -> bool:
    """Whether it is in force in every game, all the time."""
    is_optional = isinstance(rule, Handler) and rule.choosers
    return rule.group.owner.is_game and not rule.limit and not is_optional


def _written(values: Iterable[checked.Expr]) -> list[list[str]]:
    return [value.span.text.split() for value in values]


def _pull_together(totals: list[checked.Expr]) -> bool:
    amounts = [getattr(total, "right", None) for total in totals]
    known = [own.value for own in amounts if isinstance(own, checked.Constant)]
    return len(known) == 2 and known[0] * known[1] >= 0


def _anchor(step: Part | Event, steps: list[Part | Event]) -> object:
    """Its place among the steps of other packs. One that follows its pack's own goes with that."""
    anchor = getattr(step.node, "anchor", None)
    if anchor is None:
        return None
    own = (each for each in steps if each.home is step.home and each.span[1:] < step.span[1:])
    if leader := next((each for each in own if fold(each.name) == fold(anchor.text)), None):
        return _anchor(leader, steps)
    return getattr(step.node, "placement", None), fold(anchor.text)


def _added_and_edited(adder: Mapping, editor: Mapping) -> Iterator[tuple[Node, Node]]:
    named = [key for folded, (key, _) in editor.pairs.items() if folded not in ("add", "remove")]
    edited = {fold(item_name(own) or ""): own for own in (*named, *members(editor.get("remove")))}
    for added in members(adder.get("add")):
        keys = item_keys(item_name(added) or "")
        yield from ((added, edited[key]) for key in keys if key and key in edited)


def _draws_on(items: checked.Expr, member: Member) -> bool:
    match items:
        case checked.Read():
            return items.member is member
        case checked.Query(operator="where" | "each" | "each flattened"):
            return _draws_on(items.items, member) or _draws_on(items.body, member)
        case checked.Binary():
            return _draws_on(items.left, member) or _draws_on(items.right, member)
    return False
