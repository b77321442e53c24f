"""Whether two rules can apply to the same case. It errs toward yes."""

from collections.abc import Hashable
from functools import cache

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler, Rule
from rulewright.compiler.model.symbols import Field, Model
from rulewright.compiler.model.types import Kind, ListType

# What a test holds its subject to: a value, a kind of thing, or one of some cards.
_Bound = tuple[object] | Kind | frozenset[int]


def tests_of(rule: Rule) -> list[checked.Expr]:
    condition = rule.condition if isinstance(rule, Handler) else None
    return checked.conjuncts([*rule.tests, condition])


class Overlap:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._bounds, self._bearers = cache(self._bounds_of), cache(self._cards_with)

    def between(self, one: Rule, other: Rule) -> bool:
        ours, theirs = self._bounds(one), self._bounds(other)
        return all(_agree(bound, theirs[key]) for key, bound in ours.items() if key in theirs)

    def _bounds_of(self, rule: Rule) -> dict[Hashable, _Bound]:
        found: dict[Hashable, _Bound | None] = {}
        for test in tests_of(rule):
            match test:
                case checked.IsKind():
                    found[_subject(test.thing)] = test.kind
                case checked.Binary(operator="=", left=left, right=right):
                    found[_subject(left)] = self._bound(right, rule.group.owner)
                case checked.Unary(operator="not"):
                    found[_subject(test.operand)] = (False,)
                case _:
                    found[_subject(test)] = (True,)
        return {key: bound for key, bound in found.items() if key and bound is not None}

    def _bound(self, value: checked.Expr, owner: Kind) -> _Bound | None:
        match value:
            case checked.Constant(type=Kind() as kind):
                return kind
            case checked.Constant():
                return (value.value,)
            case checked.Implied(role="self"):
                return owner
            case checked.Read(
                member=Field(word="holder"), arguments=[checked.Implied(role="self")]
            ):
                return self._bearers(owner)
        return None

    def _cards_with(self, trait: Kind) -> frozenset[int] | None:
        """The only cards that can bear a trait, unless it can be come by in play."""
        model, found = self._model, set()
        for specimen, _ in model.index.every(checked.Specimen):
            if isinstance(given := specimen.card.type, Kind) and given.is_a(trait):
                return None
        for card in model.cards:
            for field, value in card.all_values().items():
                type_ = field.type.item if isinstance(field.type, ListType) else field.type
                named = value if isinstance(value, tuple) else (value,)
                may_hold = isinstance(type_, Kind) and trait.is_a(type_)
                if may_hold and any(own and model.cards[own].kind.is_a(trait) for own in named):
                    if not (trait.holder and card.kind.is_a(trait.holder)):
                        return None
                    found.add(card.id)
        return frozenset(found)


def _subject(value: checked.Expr) -> Hashable:
    """The same for two reads of one thing, whoever bears their rules. Otherwise it is None."""
    match value:
        case checked.Implied(role="event" | "subject"):
            return value.role
        case checked.Parameter():
            return value.field
        case checked.Narrowed():
            return _subject(value.read)
        case checked.Constant():
            return (value.value,)
        case checked.Read():
            arguments = [*map(_subject, value.arguments)]
            return None if None in arguments else (value.member, *arguments)
    return None


def _agree(one: _Bound, other: _Bound) -> bool:
    if isinstance(one, Kind) and isinstance(other, Kind):
        return one.is_a(other) or other.is_a(one)
    if isinstance(one, frozenset) and isinstance(other, frozenset):
        return not one.isdisjoint(other)
    return one == other or type(one) is not type(other)
