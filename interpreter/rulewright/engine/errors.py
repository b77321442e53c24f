"""What can stop a rule, and how that is traced back to the pack's own lines."""

from __future__ import annotations

from types import TracebackType
from typing import TYPE_CHECKING

from rulewright.diagnostics import PackError, Related, Report, Span
from rulewright.engine import limits
from rulewright.names import listed

if TYPE_CHECKING:
    from rulewright.engine.program import Program

GENERATED_FILE = "<rules>"
_LONGEST_CHAIN = 8


class RuleError(Exception):
    """A rule asked for something impossible."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.hint = hint


class BudgetError(RuleError):
    """A rule ran past one of the budgets."""


def out_of_steps() -> BudgetError:
    return BudgetError(
        f"the rules took {limits.STEPS:,} steps without asking anyone anything",
        "look for a loop that never ends, or a game that nobody can finish",
    )


class Refused(ValueError):
    """The teams, settings, keys or answer that were asked for are not allowed."""


class GameOver(Exception):
    """Unwinds every running rule when one of them ends the game."""


# Generated code is statically typed, so these can only mean a `none`, a zero or a runaway.
FAULTS = (RuleError, TypeError, AttributeError, ArithmeticError, RecursionError)


def trace(fault: Exception, program: Program) -> PackError:
    """The fault as a diagnostic, with the rules that led there.

    It stands at the innermost line of the pack that builds on most others, as a mod's author can
    mend that line and not the game's.
    """
    frames: dict[Span, TracebackType] = {}
    for frame in _frames(fault):
        frames.setdefault(program.lines[frame.tb_lineno - 1], frame)
    spans = [*frames] or [program.span]
    where = max(spans, key=lambda span: program.standing.get(span.source, -1))
    code, message, hint = _described(fault)
    inner = "it breaks here"
    if code == "used-none":
        within = spans[: spans.index(where) + 1][::-1]
        named = [text for span in within if (text := _absent(frames.get(span), program))]
        message = named[0] if named else message
        inner += f": {named[-1]}" if named[1:] else ""
    callers = spans[spans.index(where) + 1 :]
    chain = [Related(spans[0], inner)] if where != spans[0] else []
    if len({program.standing.get(span.source) for span in spans} - {None}) > 1:
        callers = [span for span in callers if span.source is where.source]
    del callers[_LONGEST_CHAIN - 2 : -2]  # where it all began says more than the middle
    chain += [Related(span, "reached from here") for span in callers]
    report = Report()
    report.error(code, message, where, hint, chain)
    return PackError(report.diagnostics)


def _frames(fault: Exception) -> list[TracebackType]:
    """Those of generated code, the innermost first."""
    found, place = [], fault.__traceback__
    while place is not None:
        found += [place] * (place.tb_frame.f_code.co_filename == GENERATED_FILE)
        place = place.tb_next
    return found[::-1]


def _absent(frame: TracebackType | None, program: Program) -> str:
    from rulewright.engine.absent import absent_names

    names = [f"`{name}`" for name in absent_names(frame, program)] if frame else []
    return f"{listed(names)} {'are' if names[1:] else 'is'} `none`" if names else ""


def _described(fault: Exception) -> tuple[str, str, str | None]:
    """Its code, message and hint."""
    if isinstance(fault, BudgetError):
        return "over-budget", str(fault), fault.hint
    if isinstance(fault, RecursionError):
        return "over-budget", "rules lead to one another too deeply", None
    if isinstance(fault, RuleError):
        return "rule-failed", str(fault), fault.hint
    if isinstance(fault, ZeroDivisionError):
        return "rule-failed", "this divides by zero", None
    if isinstance(fault, ArithmeticError):
        return "over-budget", "a number here is too large", None
    hint = "test for it first with `!= none`, or give a stand-in with `otherwise`"
    return "used-none", "something that this needs is `none`", hint
