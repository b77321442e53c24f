"""Finds the conditions that can never hold."""

from collections import defaultdict
from collections.abc import Hashable
from math import inf

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Model
from rulewright.compiler.model.types import Scale, Type
from rulewright.diagnostics import Report

_Bound = tuple[str, int]  # a sign, and the constant that follows it


def contradictions(model: Model, report: Report) -> None:
    for junction, _ in model.index.every(checked.Junction):
        if junction.operator == "and" and (test := _contradiction(junction.tests)):
            report.warning("never-true", "this condition can never hold", test.span)


def _contradiction(tests: list[checked.Expr]) -> checked.Expr | None:
    """The first test that cannot hold together with those before it."""
    claims: dict[Hashable, bool] = {}
    bounds: dict[Hashable, list[_Bound]] = defaultdict(list)
    for test in tests:
        claim, holds = checked.unnoted(test), True
        if isinstance(claim, checked.Unary) and claim.operator == "not":
            claim, holds = checked.unnoted(claim.operand), False
        if tests[1:] and claims.setdefault(checked.meaning(claim), holds) != holds:
            return test
        match claim:
            case checked.Constant(value=value) if value != holds:
                return test
            case checked.Binary(operator=sign, right=checked.Constant(value=int(limit))):
                known = bounds[checked.meaning(claim.left) if tests[1:] else None]
                known += [(sign, limit)] if holds else [("!=", limit)] if sign == "=" else []
                if not _can_hold(known, claim.left.type):
                    return test
    return None


def _can_hold(bounds: list[_Bound], type_: Type) -> bool:
    low, high = (0, len(type_.members) - 1) if isinstance(type_, Scale) else (-inf, inf)
    for sign, limit in bounds:
        if sign in ("=", ">=", ">"):
            low = max(low, limit + (sign == ">"))
        if sign in ("=", "<=", "<"):
            high = min(high, limit - (sign == "<"))
    return low < high or (low == high and ("!=", low) not in bounds)
