"""What can stop a rule, and how that is traced back to the pack's own lines."""

from __future__ import annotations

from itertools import groupby
from traceback import walk_tb
from typing import TYPE_CHECKING

from rulewright.diagnostics import PackError, Related, Report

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


class Refused(ValueError):
    """The teams, settings, keys or answer that were asked for are not allowed."""


class GameOver(Exception):
    """Unwinds every running rule when one of them ends the game."""


# Generated code is statically typed, so these can only mean a `none`, a zero or a runaway.
FAULTS = (RuleError, TypeError, AttributeError, ArithmeticError, RecursionError)


def trace(fault: Exception, program: Program) -> PackError:
    """The fault as a diagnostic at the rule that failed, with the rules that led there."""
    frames = walk_tb(fault.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == GENERATED_FILE]
    spans = [span for span, _ in groupby(program.lines[line - 1] for line in reversed(lines))]
    where, *callers = dict.fromkeys(spans or [program.span])
    chain = [Related(span, "reached from here") for span in callers[:_LONGEST_CHAIN]]
    report = Report()
    if isinstance(fault, BudgetError):
        report.error("over-budget", str(fault), where, fault.hint, chain)
    elif isinstance(fault, RecursionError):
        report.error("over-budget", "rules lead to one another too deeply", where, None, chain)
    elif isinstance(fault, RuleError):
        report.error("rule-failed", str(fault), where, fault.hint, chain)
    elif isinstance(fault, ZeroDivisionError):
        report.error("rule-failed", "this divides by zero", where, None, chain)
    elif isinstance(fault, ArithmeticError):
        report.error("over-budget", "a number here is too large", where, None, chain)
    else:
        hint = "test for it first with `!= none`, or give a stand-in with `otherwise`"
        report.error("used-none", "something that this needs is `none`", where, hint, chain)
    return PackError(report.diagnostics)
