"""Works out which expressions may give a printed card, and which a thing in play.

Both have one type. Comparing the two costs more than comparing like with like, so only the
comparisons that may mix them pay for it. It errs toward "may".
"""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.compiler.check.members import listed_trait
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Member, Model
from rulewright.compiler.model.types import Kind, ListType, Type

_CARD, _COPY = "card", "copy"


def could_mix(one: checked.Expr, other: checked.Expr) -> bool:
    """What their types alone say."""
    return _holds_things(one.type) and _holds_things(other.type)


class CardFlow:
    def __init__(self, model: Model) -> None:
        self._model = model
        flows: dict[object, list[object]] = defaultdict(list)
        for source, holder in self._flows():
            flows[source].append(holder)
        self._cards, self._copies = _reached(flows, _CARD), _reached(flows, _COPY)

    def mixes(self, one: checked.Expr, other: checked.Expr) -> bool:
        """Whether one may be a card while the other is a thing in play."""
        pairs = (one, other), (other, one)
        return any(a in self._cards and b in self._copies for a, b in pairs)

    def _flows(self) -> Iterator[tuple[object, object]]:
        """From where a thing may get to where. Each end is a node, a name or a member."""
        model = self._model
        for node in model.index.depths:
            if isinstance(node, checked.Expr) and _holds_things(node.type):
                for source in self._sources(node):
                    yield source, node
        for node in model.index.branches:
            yield from _stores(node)
        for member in {read.member for read, _ in model.index.every(checked.Read)}:
            yield member.base, member
            yield from ((rule.total, member) for rule in member.modifiers)
            yield from ((source, member) for source in self._filled_from_outside(member))
        for event in (*model.events.values(), *model.tags.values(), *model.situations.values()):
            yield from ((own.base, own) for own in event.fields)
            for tag in event.tags:
                for own, shared in zip(event.parameters, tag.parameters, strict=False):
                    yield from ((own, shared), (shared, own))
        for kind in model.kinds:
            yield from ((again.base, own) for own, again in kind.defaults.items())

    def _sources(self, node: checked.Expr) -> list[object]:
        match node:
            case checked.Constant():
                return [_CARD] if node.value else []
            case checked.Local():
                return [node.name]
            case checked.Read(arguments=[holder]) if listed_trait(self._model, node.member):
                return [holder]  # a card lists cards, and a thing in play its own copies
            case checked.Read():
                return [node.member]
            case checked.Parameter():
                return [node.field, node.field.base]
            case checked.Every() | checked.Implied() | checked.Trait():
                return [_COPY]
            case checked.Captured():
                return []
            case checked.Query(operator="each" | "each flattened"):
                return [node.body]
            case checked.Query():
                return [node.items]
        return [*checked.children(node)]

    def _filled_from_outside(self, member: Member) -> list[str]:
        """What YAML, the command line or the engine may put there."""
        prelude = self._model.prelude
        if member.is_built_in or member.pack is prelude:
            return [_CARD] if member.name in ("card", "picks") else [_COPY]
        if member.word == "setting" or getattr(member.owner, "word", "") == "situation":
            return [_CARD]
        if member.word == "holder":
            return [_COPY]
        return [_CARD] if member.word == "field" else []


def _stores(node: checked.Node) -> Iterator[tuple[object, object]]:
    match node:
        case checked.Read():
            yield from zip(node.arguments, getattr(node.member, "parameters", ()), strict=False)
        case checked.Let():
            yield node.value, node.name
        case checked.Assign(place=checked.Local() as place):
            yield node.value, place.name
        case checked.Assign(place=checked.Read() as read):
            yield node.value, read.member
        case checked.Query():
            yield node.items, node.member
        case checked.Loop():
            yield node.control, node.member
        case checked.Choose():
            yield from ((node.options, node.pick), (node.options, node.option))
        case checked.Turns():
            yield from ((node.items, node.member), (node.items, node.taker))
        case checked.Create():
            yield _COPY, node.result
        case checked.Timer():
            for kept in checked.walk(checked.children(node.rule)):
                if isinstance(kept, checked.Captured) and kept.position < len(node.captured):
                    yield node.captured[kept.position], kept
        case checked.Specimen():
            yield from ((value, own) for own, value in node.fields.items())
        case checked.Do():
            yield from zip(node.arguments, node.event.parameters, strict=False)
        case checked.RunSituation():
            yield from zip(node.arguments, node.situation.parameters, strict=False)
            yield from zip((node.situation.exports or {}).values(), node.names, strict=False)
        case checked.Proposal():
            for own in (own for action in node.actions for own in action.parameters):
                yield node.allowed.get(own.name), own


def _holds_things(type_: Type) -> bool:
    return _holds_things(type_.item) if isinstance(type_, ListType) else isinstance(type_, Kind)


def _reached(flows: dict[object, list[object]], start: str) -> set[object]:
    reached: set[object] = set()
    waiting: list[object] = [start]
    while waiting:
        fresh = {holder for holder in flows.get(waiting.pop(), ()) if holder} - reached
        reached |= fresh
        waiting += fresh
    return reached
