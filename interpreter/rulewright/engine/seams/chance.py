"""Stands in for chance: with chosen faces, or with something that tries every face.

For chosen faces, set `Machine.dice`; an example's `Script` is one such. For every face, `branch`.
A machine whose dice are its own pays for neither.
"""

import sys
from collections.abc import Callable, Hashable
from traceback import walk_stack
from typing import Any, Literal, Protocol

from rulewright.diagnostics import Span
from rulewright.engine.dice import Branching, Dice, Unseen, certain
from rulewright.engine.errors import GENERATED_FILE
from rulewright.engine.layout import Row
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking, Function, Program, Routine
from rulewright.engine.questions import Ask
from rulewright.engine.script import Script, Scripted, Unmet

__all__ = ["Dice", "Script", "Scripted", "Unmet", "Unseen", "certain"]

Policy = Callable[[Ask], int]
# Before a turn of a counted loop: the segment to run instead if no turn is left, and how many turns
# there are if the loop is only now beginning.
Countdown = tuple[Function | None, int | None]
# A segment may begin a lap of a `while` or a turn of another loop, or be sure to end the rule.
Role = Literal["lap", "turn", "last"]
# Where a rule goes on: its next segment or `None`, and the values for that or the rule's results.
Onward = tuple[Function | None, Any, Role | None, Countdown | None]
ENDED: Onward = None, None, None, None
_STEPS_AN_ANSWER = 1_000
_OWN_ROW = object()  # an event gives its own row, and its caller makes a new one on every branch


class Brancher(Branching, Protocol):
    policy: Policy

    def call(self, event: Hashable, work: Callable[[], Any], row: Row) -> Any:
        """Leaves the machine at one of the work's ends, and gives what the work gave there."""


def rolling_at(program: Program) -> Span:
    """For dice that stand in: the statement whose roll they are being asked for."""
    stack = walk_stack(sys._getframe())
    line = next(line for frame, line in stack if frame.f_code.co_filename == GENERATED_FILE)
    return program.lines[line - 1]


def branch(machine: Machine, brancher: Brancher) -> None:
    """Hands over the machine's rolls, and its calls of events and situations."""
    program = machine.program
    if branch not in program.memo:
        program.memo[branch] = [*map(_diverted, program.routines)]
    machine.dice, machine.routines, machine.is_branching = brancher, program.memo[branch], True


def _diverted(routine: Routine) -> Function:
    function, is_event, _, is_segmented = routine

    def call(machine: Machine, event: Row) -> Asking[Any]:
        def work() -> Any:
            result = finish(machine, function(machine, event), brancher.policy)
            return _OWN_ROW if result is event else result

        yield from ()
        brancher: Any = machine.dice
        result = brancher.call(function, work, event)
        return event if result is _OWN_ROW else result

    # An event in segments merges its ends by itself.
    return call if is_event and not is_segmented else function


def run_segment(
    machine: Machine, context: tuple[Any, ...], policy: Policy, segment: Function, values: Any
) -> Onward:
    return finish(machine, segment(machine, *context, *values), policy) or ENDED


def finish(machine: Machine, work: Asking[Any], policy: Policy) -> Any:
    """Runs work to its end. Answers cost steps, so that a policy cannot go in circles for ever."""
    try:
        ask = next(work)
        while True:
            machine.spend(_STEPS_AN_ANSWER)
            ask = work.send(policy(ask))
    except StopIteration as finished:
        return finished.value
