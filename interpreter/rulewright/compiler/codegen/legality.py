"""Builds the functions that search for a legal way to take an action.

Level n is the point at which the first n parameters are known. Each requirement is judged at the
lowest level that it can be, so that a refusal costs little and names its real cause.
"""

from __future__ import annotations

from typing import NamedTuple

from rulewright.compiler.codegen import ir
from rulewright.compiler.codegen.splitting import Splitter
from rulewright.compiler.model.symbols import Event, Field, Model
from rulewright.compiler.model.types import POINT
from rulewright.engine.layout import PROVIDER

_SEARCH = ("ev", "given")


class Level(NamedTuple):
    gate: ir.Function | None
    completes: ir.Function | None  # none where there is nothing left to check


def levels(model: Model, action: Event) -> list[Level]:
    found: list[Level] = []
    for level in reversed(range(len(action.parameters) + 1)):
        span, gate = action.span, _gate(action, level)
        lines = [ir.line(span, "if {}(S, ev): return False", gate)] if gate else []
        if found:
            lines += _search(model, action, action.parameters[level], found[0].completes)
        else:
            lines += [ir.line(span, "return True")] if gate or level == 0 else []
        found.insert(0, Level(gate, ir.Function(span, _SEARCH, lines) if lines else None))
    return found


def _search(model: Model, action: Event, field: Field, rest: ir.Function | None) -> list[ir.Line]:
    """One legal option is enough, so a joined list is worked out a part at a time."""
    span, lines = field.span, _try_each(action, field, _candidates(field), rest)
    parts = Splitter(model).cheapest_first(field.base) if field.word == "chosen" else []
    if len(parts) > 1:
        piecemeal = [line for part in parts for line in _try_each(action, field, part, rest)]
        lines = [
            ir.block(span, "if {} in given:", ir.Const(field.name), body=lines),
            ir.block(span, "else:", body=piecemeal),
        ]
    return [*lines, ir.line(span, "return False")]


def _try_each(
    action: Event, field: Field, values: ir.Expr, rest: ir.Function | None
) -> list[ir.Line]:
    span = field.span
    if rest is None:
        return [ir.line(span, "if len({}) > 0: return True", values)]
    attempt = [*ir.spend(span), ir.line(span, "if {}(S, ev, given): return True", rest)]
    return [ir.block(span, "for ev[{}] in {}:", action.slot_of(field), values, body=attempt)]


def is_open(field: Field) -> bool:
    return field.word == "chosen" and field.type is POINT


def _candidates(field: Field) -> ir.Expr:
    name = ir.Const(field.name)
    if field.base is None:
        return ir.code("given[{}]", name)
    own = field.base if field.word == "chosen" else ir.code("({},)", field.base)
    if field.word == "passed" or is_open(field):
        return ir.code("(given[{0}] if {0} in given else {1})", name, own)
    return ir.code("(among(S, {1}, given[{0}]) if {0} in given else {1})", name, own)


def candidates(field: Field) -> ir.Function:
    return ir.returning(field.span, _SEARCH, _candidates(field))


def _gate(action: Event, level: int) -> ir.Function | None:
    """Returns nothing, or the function that words a refusal and the bearer to call it with."""
    lines = []
    if forbidding := action.prohibitions.get(level):
        test = ir.line(action.span, "if forbids(S, me, ev): return rule.showing, me")
        lines.append(
            ir.block(action.span, "for _, forbids, me, rule in C[{}]:", forbidding, body=[test])
        )
    for part in action.requirements:
        if part.level == level and part.condition is not None:
            tests = [ir.code("not {}", part.condition)]
            if part.waivers is not None:
                tests.append(ir.code("not any(x[1](S, x[2], ev) for x in C[{}])", part.waivers))
            refuse = "if {}: return {}, ev[{}]"
            lines.append(ir.line(part.span, refuse, ir.all_of(tests), part.function, PROVIDER))
    return ir.Function(action.span, ["ev"], lines) if lines else None
