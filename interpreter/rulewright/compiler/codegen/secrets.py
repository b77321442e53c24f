"""Works out from the checked tree what it takes to deal a game's hidden things again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from rulewright.compiler.check.members import type_of
from rulewright.compiler.codegen.expressions import holds_things
from rulewright.compiler.codegen.rows import stored_fields
from rulewright.compiler.facts.reach import reached_from
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Modifier
from rulewright.compiler.model.symbols import Event, Field, Member, Model, Part, Value
from rulewright.compiler.model.types import NUMBER, Kind, ListType, Type
from rulewright.diagnostics import Span
from rulewright.engine import layout
from rulewright.engine.program import LOOSE_PILES, Held, Hooks, Makeup, Secrets

if TYPE_CHECKING:
    from rulewright.compiler.model.index import Owner

_POSITION = ("at", "facing", "level", "square")


def secrets_of(model: Model, slots: dict[Member, int], redeal: Hooks) -> Secrets | None:
    hiding = model.game.members["hidden"].modifiers
    tells = any(command.audience for command, _ in model.index.every(checked.Command))
    shuffles = any(_is_shuffle(call) for call, _ in model.index.every(checked.Call))
    if not (hiding or tells or shuffles):
        return None
    flow = _Flow(model)
    placing, piles = _placing(model), flow.piles

    def makeup(kind: Kind) -> Makeup:
        fields, family = stored_fields(kind), flow.family(kind)
        shared = stored_fields(family)
        position = [own for own in shared if own.pack is model.prelude and own.name in _POSITION]
        place = [own for own in shared if own in placing and own not in position]
        return Makeup(
            family.index,
            (layout.PLAYER, *(slots[own] for own in place)),
            tuple(slots[own] for own in place if own.type is NUMBER),
            tuple(slots[own] for own in position),
            tuple(slots[own] for own in fields if own in piles),
        )

    covering = [*hiding, *model.game.members["back"].modifiers]
    owners = [rule.group.owner for rule in hiding]
    return Secrets(
        [makeup(kind) for kind in model.kinds],
        tuple(dict.fromkeys(flow.held())),
        flow.rolled(),
        frozenset(rule.group.owner.index for rule in covering),
        any(not _hides_its_holder(rule) for rule in hiding),
        model.game in owners,
        any(owner is model.game or owner.is_a(model.kind("Zone")) for owner in owners),
        redeal,
    )


def ranked_kinds(model: Model) -> set[Type | None]:
    calls = [call for call, _ in model.index.every(checked.Call)]
    return {_innermost(call.arguments[0].type) for call in calls if call.builtin.name == "position"}


def _is_shuffle(node: checked.Node) -> bool:
    return isinstance(node, checked.Call) and node.builtin.name == "shuffled"


def _hides_its_holder(rule: Modifier) -> bool:
    about = checked.walk(rule.tests[:1])
    return any(isinstance(node, checked.Read) and node.member.word == "holder" for node in about)


def _placing(model: Model) -> set[Member]:
    """What decides whether a thing is hidden, and where it is listed, but not in which order."""
    roots = [model.game.members[name] for name in ("hidden", "contents", "roster")]
    return _reached(model, roots, _reads_outside_orders)


def _reached(
    model: Model, roots: list[Member], reads: Callable[[list[checked.Node]], list[checked.Read]]
) -> set[Member]:
    return reached_from(roots, lambda own: [read.member for read in reads(_nodes_of(model, own))])


def _nodes_of(model: Model, member: Member) -> list[checked.Node]:
    owners: list[Owner] = [member] if isinstance(member, Value) else []
    return [node for owner in (*owners, *member.modifiers) for node in model.index.within(owner)]


def _all_reads(nodes: list[checked.Node]) -> list[checked.Read]:
    return [node for node in nodes if isinstance(node, checked.Read)]


def _reads_outside_orders(nodes: list[checked.Node]) -> list[checked.Read]:
    queries = [node for node in nodes if isinstance(node, checked.Query)]
    ordering = set(checked.walk([query.body for query in queries if "by" in query.operator]))
    return [read for read in _all_reads(nodes) if read not in ordering]


def _extent(block: Sequence[checked.Statement]) -> Span:
    inner = [node.span for node in checked.walk(block) if isinstance(node, checked.Statement)]
    return block[0].span.through(max(inner, key=lambda span: span.end_line))


def _steps_of(event: Event) -> list[Span]:
    return [_extent(part.body) for part in event.parts if part.body]


def _innermost(type_: Type | None) -> Type | None:
    return _innermost(type_.item) if isinstance(type_, ListType) else type_


class _Flow:
    """Follows values into things and out of them, through the names of one rule."""

    def __init__(self, model: Model) -> None:
        self._model, index = model, model.index
        self._values: dict[checked.LocalName, list[checked.Expr]] = defaultdict(list)
        self._bindings: list[tuple[checked.LocalName, checked.Node]] = []
        self._kept: list[tuple[Event, checked.Expr]] = []  # in an event's own tracks
        # The kind that is written to, the field unless it is the card itself, and the value.
        self._writes: list[tuple[Kind, Member | None, checked.Expr]] = []
        for let, _ in index.every(checked.Let):
            self._values[let.name].append(let.value)
            self._bindings.append((let.name, let))
        self._bindings += [(each.pick, each) for each, _ in index.every(checked.Choose)]
        for assign, _ in index.every(checked.Assign):
            place = assign.place
            if isinstance(place, checked.Local):
                self._values[place.name].append(assign.value)
            elif isinstance(kind := place.arguments[0].type, Kind):
                self._writes.append((kind, place.member, assign.value))
            elif isinstance(kind, Event):
                self._kept.append((kind, assign.value))
        for event in model.events.values():
            defaults = [node for own in event.fields for node in index.within(own)[:1]]
            self._kept += [(event, node) for node in defaults if isinstance(node, checked.Expr)]
        for made, _ in index.every(checked.Specimen):
            if isinstance(kind := made.card.type, Kind):
                self._writes.append((kind, None, made.card))
                self._writes += [(kind, field, value) for field, value in made.fields.items()]
        fields = [own for kind in model.kinds for own in kind.members.values()]
        self._named = {_innermost(type_of(model, own)) for own in fields if isinstance(own, Field)}
        self._told: dict[Member, set[int]] = {}
        self.family = cache(self._family)

    def _family(self, kind: Kind) -> Kind:
        """Its widest kind, unless some field needs a narrower one, as for a deck of its own."""
        declared = [each for each in kind.lineage() if not each.is_entry]
        own = [each for each in declared if each.pack is not self._model.prelude]
        return next((each for each in own if each in self._named), own[-1] if own else kind)

    def _sources(self, value: checked.Expr) -> Iterator[checked.Node]:
        """The expression's nodes, and those of whatever its names were given."""
        seen: set[checked.LocalName] = set()
        waiting = [value]
        while waiting:
            for node in checked.walk([waiting.pop()]):
                yield node
                if isinstance(node, checked.Local) and node.name not in seen:
                    seen.add(node.name)
                    waiting += self._values.get(node.name, ())

    @cached_property
    def piles(self) -> set[Member]:
        return {
            field
            for _, field, value in self._writes
            if field
            and isinstance(value.type, ListType)
            and any(map(_is_shuffle, self._sources(value)))
        }

    def rolled(self) -> frozenset[int]:
        def is_die(node: checked.Node) -> bool:
            if not (isinstance(node, checked.Call) and node.builtin.rolls) or _is_shuffle(node):
                return False
            faces = checked.walk(node.arguments[:1])
            return not any(isinstance(each, checked.Local | checked.Read) for each in faces)

        rolling = [
            kind for kind, _, value in self._writes if any(map(is_die, self._sources(value)))
        ]
        return frozenset(self.family(kind).index for kind in rolling)

    def held(self) -> Iterator[Held]:
        yield from self._held_in_names()
        yield from self._held_in_events()
        # Being inside a branch or a loop tells how its test came out.
        for branch, _ in self._model.index.every(checked.If):
            yield from self._held_at(_extent([branch]), [branch.test])
        for loop, _ in self._model.index.every(checked.Loop):
            yield from self._held_at(_extent([loop]), [loop.control])

    def _held_at(self, span: Span, values: Iterable[checked.Expr]) -> Iterator[Held]:
        return (Held(span, family, False) for family in self._read(values))

    def _held_in_names(self) -> Iterator[Held]:
        made: dict[checked.LocalName, set[int]] = defaultdict(set)
        for kind, field, value in self._writes:
            if field is None or not holds_things(value.type):
                for node in self._sources(value):
                    if isinstance(node, checked.Local):
                        made[node.name].add(self.family(kind).index)
        last_uses: dict[checked.LocalName, Span] = {}
        for use, _ in self._model.index.every(checked.Local):
            if use.span.line >= last_uses.get(use.name, use.span).line:
                last_uses[use.name] = use.span
        for name, binding in self._bindings:
            span = binding.span.through(last_uses.get(name, binding.span))
            if isinstance(binding, checked.Choose):  # nothing is picked while it waits
                span = span._replace(line=span.line + 1)
            yield from (Held(span, family, True) for family in sorted(made[name]))
            yield from self._held_at(span, self._values[name])

    def _held_in_events(self) -> Iterator[Held]:
        index = self._model.index
        for call, _ in index.every(checked.Do):
            yield from self._held_at(call.span, call.arguments)
        for event, value in self._kept:
            for span in _steps_of(event):
                yield from self._held_at(span, [value])
        for made, owner in index.every(checked.Specimen):
            kind, parts = made.card.type, checked.walk([made.card, *made.fields.values()])
            given = [field for field in map(checked.parameter_of, parts) if field]
            is_made_of_them = any(not holds_things(field.type) for field in given)
            if isinstance(owner, Part) and isinstance(kind, Kind) and is_made_of_them:
                family = self.family(kind).index
                yield from (Held(span, family, True) for span in _steps_of(owner.event))

    def _read(self, values: Iterable[checked.Expr]) -> list[int]:
        """The families that these values may tell something about. Merely naming a thing, or
        listing the places of a pile, tells nothing.
        """
        found: set[int] = set()
        for value in values:
            for node in checked.walk([value]):
                found |= self._told_by(node, is_whole=node is value)
                if isinstance(node, checked.Read):
                    found |= self._told_through(node.member)
        return sorted(found)

    def _told_by(self, node: checked.Node, *, is_whole: bool = False) -> set[int]:
        kinds: list[object] = [node.type] if isinstance(node, checked.Expr) and not is_whole else []
        match node:
            case checked.Every(kind=kind) | checked.Trait(trait=kind):
                kinds.append(kind)
            case checked.Read(member=member) if member in self.piles and not holds_things(
                node.type
            ):
                return {LOOSE_PILES}
        return {self.family(kind).index for kind in kinds if isinstance(kind, Kind)}

    def _told_through(self, member: Member) -> set[int]:
        if member not in self._told:
            nodes = [
                node
                for reached in _reached(self._model, [member], _all_reads)
                for node in _nodes_of(self._model, reached)
            ]
            self._told[member] = {family for node in nodes for family in self._told_by(node)}
        return self._told[member]
