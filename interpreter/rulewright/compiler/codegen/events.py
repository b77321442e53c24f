"""Writes the functions that run events, their steps, situations and examples."""

from collections.abc import Iterable
from functools import partial

from rulewright.compiler.codegen import members, segments, statements
from rulewright.compiler.codegen.cells import Cell
from rulewright.compiler.codegen.expressions import unweighed
from rulewright.compiler.codegen.writer import Line, Writer, call, spend, tuple_of
from rulewright.compiler.model.rules import Timing
from rulewright.compiler.model.symbols import Event, Example, Part
from rulewright.diagnostics import Span
from rulewright.engine import limits
from rulewright.engine.layout import CANCELLED


def runner(writer: Writer, run: Event | Part) -> str:
    """The function of an event's row that runs the event, or one of its steps."""

    def body() -> list[Line]:
        if isinstance(run, Part):
            handover = segments.handover(writer, run.span, run.body or [], ["ev"])
            return [*handover, *statements.block(writer, run.body or [])]
        if run.word == "situation":
            return _situation(writer, run, run.exports or ())
        return _event(writer, run)

    return writer.function(run, run.span, ["ev"], body)


def outcomes_runner(writer: Writer, situation: Event) -> str:
    """Runs a situation for its outcomes alone, so that odds need not keep its other names apart."""
    body = partial(_situation, writer, situation, dict.fromkeys(situation.outcomes))
    return writer.function((outcomes_runner, situation), situation.span, ["ev"], body)


def routine(writer: Writer, run: Event | Part) -> str:
    """Rules call a runner by way of the machine, so that an analysis can stand in for it."""
    runner(writer, run)
    return f"S.routines[{writer.routines.setdefault(run, len(writer.routines))}]"


def example_runner(writer: Writer, example: Example) -> str:
    span = example.node.span

    def body() -> list[Line]:
        return [*statements.block(writer, example.body, staged=True), *_finish(span, "")]

    return writer.function(example, span, [], body)


def _finish(span: Span, result: str) -> list[Line]:
    """Its callers treat the function as a generator, even if nothing in it asks."""
    return [Line(span, f"return {result}"), Line(span, "yield")]


def _situation(writer: Writer, situation: Event, names: Iterable[str]) -> list[Line]:
    span, body = (situation.node or situation).span, situation.body or []
    results = [(situation.exports or {})[name] for name in names]
    return [
        *members.defaults(writer, situation.parameters),
        *spend(span),
        *segments.handover(writer, span, body, ["ev"], results),
        *statements.block(writer, body, staged=True),
        *_finish(span, tuple_of(unweighed(writer, own) for own in results)),
    ]


def _event(writer: Writer, event: Event) -> list[Line]:
    span = event.span
    enter = [
        *members.defaults(writer, event.fields),
        *members.bounds(writer, event.parameters),
        Line(span, "S.depth += 1"),
        Line(span, "S.fuel -= 1"),
        Line(span, f"if S.fuel < 0 or S.depth > {limits.DEPTH}: S.overrun()"),
    ]
    leave = [Line(span, "S.depth -= 1")]
    for owner in (event, *event.tags):
        for cell, fresh in ((Cell("running", owner), "ev"), (Cell("uses", owner), "()")):
            if cell in writer.cells:
                outer, here = writer.local(), writer.cell(cell)
                enter.append(Line(span, f"{outer}, {here} = {here}, {fresh}"))
                leave.append(Line(span, f"{here} = {outer}"))
    steps = _steps(writer, event, event.steps)
    if len(runs := _between_rolls(writer, event)) > 1:
        follow = Line(span, f"S.dice.follow((ev,), {_segment(writer, event, runs)})")
        steps = [
            Line(span, "if S.is_branching:", [follow, _if_cancelled(span)]),
            Line(span, "else:", steps),
        ]
    # The loop runs once: `break` is the way out for a cancelled event.
    once = Line(span, "while True:", [*_hooked(writer, event, None, steps), Line(span, "break")])
    return [*enter, once, *leave, *_finish(span, "ev")]


def _steps(writer: Writer, event: Event, steps: list[Part]) -> list[Line]:
    lines: list[Line] = []
    for step in steps:
        if step.body is not None:
            work = f"if asking := {call(routine(writer, step), 'ev')}: yield from asking"
            lines += _hooked(writer, event, step, [Line(step.span, work), _if_cancelled(step.span)])
    return lines


def is_segmented(writer: Writer, event: Event) -> bool:
    return len(_between_rolls(writer, event)) > 1


def _between_rolls(writer: Writer, event: Event) -> list[list[Part]]:
    """The steps, parted before each that rolls again, so that exact odds can merge there."""
    runs: list[list[Part]] = [[]]
    has_rolled = False
    for step in event.steps:
        rolls = any(map(writer.rolls, writer.model.index.within(step)))
        if rolls and has_rolled:
            runs.append([])
        runs[-1].append(step)
        has_rolled = has_rolled or rolls
    return runs


def _segment(writer: Writer, event: Event, runs: list[list[Part]]) -> str:
    span, (steps, *later) = event.span, runs

    def body() -> list[Line]:
        role = "last" if len(later) == 1 else None
        onward = f"{_segment(writer, event, later)}, (), {role!r}, None" if later else ""
        lines = [*_steps(writer, event, steps), *_finish(span, onward)]
        return [Line(span, "while True:", lines)]

    return writer.function((_segment, steps[0]), span, ["ev"], body)


def _if_cancelled(span: Span) -> Line:
    return Line(span, f"if ev[{CANCELLED}]: break")


def _hooked(writer: Writer, event: Event, step: Part | None, work: list[Line]) -> list[Line]:
    span, bounds = (step or event).span, members.bounds(writer, event.parameters)

    def firing(timing: Timing) -> list[Line]:
        if (cell := Cell(timing, event, step)) not in writer.cells:
            return []
        fire = Line(span, f"yield from {call('fire', writer.cells.number(cell), 'ev')}")
        return [Line(span, f"if {writer.cell(cell)}:", [fire, *bounds, _if_cancelled(span)])]

    if (instead := Cell("instead of", event, step)) in writer.cells:
        replaced = call("fire_instead", writer.cells.number(instead), "ev")
        header = f"if not ({writer.cell(instead)} and (yield from {replaced})):"
        work = [Line(span, header, work), _if_cancelled(span)]
    return [*firing("before"), *work, *bounds, *firing("after")]
