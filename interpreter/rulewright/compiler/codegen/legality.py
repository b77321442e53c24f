"""Writes the functions that search for a legal way to take an action.

Level n is the point at which the first n parameters are known. Each requirement is judged at the
lowest level that it can be, so that a refusal costs little and names its real cause.
"""

from rulewright.compiler.codegen.cells import Cell
from rulewright.compiler.codegen.expressions import expression, junction
from rulewright.compiler.codegen.splitting import cheapest_first
from rulewright.compiler.codegen.writer import Line, Writer, call, spend
from rulewright.compiler.model.symbols import Event, Field, Part
from rulewright.compiler.model.types import POINT
from rulewright.engine.layout import PROVIDER

_SEARCH = ("ev", "given")
_FREE_LEVELS = 8  # at these, a value that completes the action costs no step


def is_open(field: Field) -> bool:
    return field.word == "chosen" and field.type is POINT


def candidates(writer: Writer, field: Field) -> str:
    return writer.returning(field, field.span, _SEARCH, lambda: _candidates(writer, field))


def label(writer: Writer, field: Field) -> str | None:
    if field.label is None:
        return None
    option, words = field.label
    return writer.returning(words, field.span, ["ev", option], lambda: expression(writer, words))


def completes(writer: Writer, action: Event, level: int) -> str | None:
    """It says whether the gate passes and the rest can be filled in. None if that is sure."""
    span, guard, is_last = action.span, gate(writer, action, level), level == len(action.parameters)

    def body() -> list[Line]:
        lines = [Line(span, f"if {call(guard, 'ev')}: return False")] if guard else []
        return lines + ([Line(span, "return True")] if is_last else _search(writer, action, level))

    if is_last and level and not guard:
        return None
    return writer.function((completes, action, level), span, _SEARCH, body)


def _search(writer: Writer, action: Event, level: int) -> list[Line]:
    """One legal option is enough, so a joined list is worked out a part at a time."""
    field, rest = action.parameters[level], completes(writer, action, level + 1)
    span = field.span

    def try_each(values: str) -> Line:
        if rest is None:
            return Line(span, f"if len({values}) > 0: return True")
        test = Line(span, f"if {call(rest, *_SEARCH)}: return True")
        attempt = [test, *spend(span)] if level < _FREE_LEVELS else [*spend(span), test]
        return Line(span, f"for ev[{writer.slots[field]}] in {values}:", attempt)

    lines = [try_each(_candidates(writer, field))]
    if field.word == "chosen" and field.base and (parts := cheapest_first(writer, field.base)):
        lines = [
            Line(span, f"if {writer.constant(field.name)} in given:", lines),
            Line(span, "else:", [*map(try_each, parts)]),
        ]
    return [*lines, Line(span, "return False")]


def _candidates(writer: Writer, field: Field) -> str:
    name = writer.constant(field.name)
    if field.base is None:
        return f"given[{name}]"
    own = expression(writer, field.base)
    own = own if field.word == "chosen" else f"({own},)"
    if field.word == "passed" or is_open(field):
        return f"(given[{name}] if {name} in given else {own})"
    return f"({call('among', own, f'given[{name}]')} if {name} in given else {own})"


def gate(writer: Writer, action: Event, level: int) -> str | None:
    """It returns nothing, or the function that words a refusal and the bearer to call it with."""
    span, forbidding = action.span, Cell("prohibitions", action, level)
    parts = [part for part in action.requirements if part.level == level and part.condition]

    def body() -> list[Line]:
        lines = []
        if forbidding in writer.cells:
            lines.append(Line(span, f"S.fuel -= len({writer.cell(forbidding)})"))
            test = Line(span, "if forbids(S, me, ev): return rule.showing, me")
            lines.append(
                Line(span, f"for _, forbids, me, rule in {writer.cell(forbidding)}:", [test])
            )
        return lines + [_requirement(writer, part) for part in parts]

    if parts or forbidding in writer.cells:
        return writer.function((gate, action, level), span, ["ev"], body)
    return None


def _requirement(writer: Writer, part: Part) -> Line:
    condition, words, waivers = part.condition, part.reason, Cell("waivers", part)
    assert condition is not None and words is not None
    tests = [f"not {expression(writer, condition)}"]
    if waivers in writer.cells:
        tests.append(f"not any(x[1](S, x[2], ev) for x in {call('scan', writer.cell(waivers))})")
    reason = writer.returning(
        words, part.node.span, ["me", "ev"], lambda: expression(writer, words)
    )
    return Line(part.span, f"if {junction(tests)}: return {reason}, ev[{PROVIDER}]")
