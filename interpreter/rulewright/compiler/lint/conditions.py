"""Finds the conditions that can never hold."""

from collections import defaultdict
from collections.abc import Hashable
from math import inf

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Example, Model
from rulewright.compiler.model.types import Scale, Type
from rulewright.diagnostics import Report
from rulewright.names import closest

_Bound = tuple[str, int]  # a sign, and the constant that follows it


def contradictions(model: Model, report: Report) -> None:
    for junction, _ in model.index.every(checked.Junction):
        if junction.operator == "and" and (test := _contradiction(junction.tests)):
            report.warning("never-true", "this condition can never hold", test.span)


def misspelt_names(model: Model, report: Report) -> None:
    """Rules may name things freely, so only a text that is nearly a card's name is suspect."""
    names, name = dict.fromkeys(card.name for card in model.cards), model.thing.members["name"]
    for test, owner in model.index.every(checked.Binary):
        match test.operator, test.left, test.right:
            case "=", checked.Read(member=member), checked.Constant(value=str(typed)):
                is_suspect = member is name and not isinstance(owner, Example | Event)
                if is_suspect and typed not in names and (meant := closest(typed, names)):
                    message = f'no card is called exactly "{typed}"'
                    hint = f'did you mean "{meant}"?'
                    report.warning("never-true", message, test.right.span, hint)


def _contradiction(tests: list[checked.Expr]) -> checked.Expr | None:
    """The first test that cannot hold together with those before it."""
    claims: dict[Hashable, bool] = {}
    bounds: dict[Hashable, list[_Bound]] = defaultdict(list)
    for test in tests:
        claim, holds = _unnoted(test), True
        if isinstance(claim, checked.Unary) and claim.operator == "not":
            claim, holds = _unnoted(claim.operand), False
        if tests[1:] and claims.setdefault(_meaning(claim), holds) != holds:
            return test
        match claim:
            case checked.Constant(value=value) if value != holds:
                return test
            case checked.Binary(operator=sign, right=checked.Constant(value=int(limit))):
                known = bounds[_meaning(claim.left) if tests[1:] else None]
                known += [(sign, limit)] if holds else [("!=", limit)] if sign == "=" else []
                if not _can_hold(known, claim.left.type):
                    return test
    return None


def _unnoted(value: checked.Expr) -> checked.Expr:
    return value.value if isinstance(value, checked.Noted) else value


def _meaning(part: object) -> Hashable:
    """Equal for two expressions that are sure to give the same, however they are written."""
    match part:
        case checked.Call() if part.builtin.rolls:
            return object()
        case checked.Noted(value=inner) | checked.Narrowed(read=inner):
            return _meaning(inner)
        case checked.Node():
            return type(part).__name__, _meaning({**vars(part), "span": None, "type": None})
        case dict():
            return _meaning([*part, *part.values()])
        case list():
            return tuple(map(_meaning, part))
        case checked.LocalName():
            return part.text
    return part


def _can_hold(bounds: list[_Bound], type_: Type) -> bool:
    low, high = (0, len(type_.members) - 1) if isinstance(type_, Scale) else (-inf, inf)
    for sign, limit in bounds:
        if sign in ("=", ">=", ">"):
            low = max(low, limit + (sign == ">"))
        if sign in ("=", "<=", "<"):
            high = min(high, limit - (sign == "<"))
    return low < high or (low == high and ("!=", low) not in bounds)
