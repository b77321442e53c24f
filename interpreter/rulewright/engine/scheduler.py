"""The order of play.

Stages are flattened into a list of short operations, so that the position in a round is one number.
That is what lets a checkpoint be plain data: between two operations no rule is running.
"""

from dataclasses import dataclass
from typing import Any, Literal

from rulewright.engine.errors import GameOver, Refused
from rulewright.engine.handlers import fire, fire_instead
from rulewright.engine.layout import CANCELLED, FIRST_PARAMETER, GAME, Row
from rulewright.engine.loans import catch_up
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking, Function, Program, Stage, Turns
from rulewright.engine.script import note_refusal

_ENDING = -1, GAME  # stands among the firing rules while GameEnd runs


@dataclass(slots=True)
class _Operation:
    verb: Literal["open", "work", "close", "end"]
    stage: Stage
    on_cancel: int = 0  # the end of the phase
    on_instead: int = 0  # the stage's `after` handlers


class Schedule:
    def __init__(self, program: Program) -> None:
        self.operations: list[_Operation] = []
        self.ranges: dict[str, range] = {}
        self._flatten(program.setup)
        self.round_start = len(self.operations)
        self._flatten(program.round)

    def _flatten(self, stage: Stage) -> None:
        operations, start = self.operations, len(self.operations)
        opening = _Operation("open", stage)
        if not stage.is_step or stage.hooks.before is not None or stage.hooks.instead is not None:
            operations.append(opening)
        for inner in stage.stages:
            self._flatten(inner)
        if stage.work is not None:
            operations.append(_Operation("work", stage))
        opening.on_instead = len(operations)
        if stage.hooks.after is not None:
            operations.append(_Operation("close", stage))
        if not stage.is_step:
            for operation in operations[start:]:
                operation.on_cancel = operation.on_cancel or len(operations)
            operations.append(_Operation("end", stage, len(operations) + 1))
            self.ranges[stage.name] = range(start, len(operations))


def _schedule(program: Program) -> Schedule:
    if Schedule not in program.memo:
        program.memo[Schedule] = Schedule(program)
    schedule: Schedule = program.memo[Schedule]
    return schedule


def play(machine: Machine, only: str | None = None) -> Asking[None]:
    """Plays on from the machine's cursor to the end of the game, or plays one stage."""
    schedule = _schedule(program := machine.program)
    operations, cells = schedule.operations, machine.cells
    stop = -1
    if only is not None:
        machine.cursor, stop = schedule.ranges[only].start, schedule.ranges[only].stop
    while machine.cursor != stop:
        if machine.cursor == len(operations):
            machine.cursor = schedule.round_start
        operation = operations[machine.cursor]
        stage, following = operation.stage, machine.cursor + 1
        hooks, work, event = stage.hooks, stage.work, [False, GAME]
        if operation.verb == "work" and isinstance(work, Turns):
            while not event[CANCELLED]:
                machine.mark()
                if not (turn := _next_turn(machine, work)):
                    break
                if asking := work.body(machine, event, turn if work.together else turn[0]):
                    yield from asking
        elif operation.verb == "work" and callable(work):
            machine.mark()
            if asking := work(machine, event):
                yield from asking
        elif operation.verb == "open":
            if hooks.before is not None or hooks.instead is not None:
                machine.mark()
            if _open(machine, stage) and cells[program.watched]:
                yield from catch_up(machine)
            if hooks.before is not None:
                yield from fire(machine, hooks.before, event)
            if hooks.instead is not None and not event[CANCELLED]:
                replaced = yield from fire_instead(machine, hooks.instead, event)
                following = operation.on_instead if replaced else following
        elif operation.verb == "close" and hooks.after is not None:
            machine.mark()
            yield from fire(machine, hooks.after, event)
        else:
            if stage.running is not None:
                cells[stage.running] = None
            if cells[program.watched] or cells[program.lapsing]:
                yield from catch_up(machine)
        machine.cursor = operation.on_cancel if event[CANCELLED] else following
        machine.taken = ()


def _open(machine: Machine, stage: Stage) -> bool:
    """Says whether a rule could tell the difference."""
    program = machine.program
    machine.spend(32)
    if stage is program.round:
        machine.put(GAME, program.slots["round"], machine.game_field("round") + 1)
    if stage.running is not None:
        machine.cells[stage.running] = (False, GAME)
    if stage.uses is not None:
        machine.cells[stage.uses] = ()
    is_outermost = stage is program.round or stage is program.setup
    return is_outermost or stage.running is not None or stage.uses is not None


def _next_turn(machine: Machine, turns: Turns) -> tuple[Any, ...]:
    members: tuple[Any, ...] = turns.members(machine)
    waiting, taken = [*members], machine.taken
    machine.fuel -= len(members) * (1 + len(taken) // 32)
    for member in taken:  # one who is listed twice has two turns
        if member in waiting:
            waiting.remove(member)
    if not waiting:
        if not (turns.repeating and members):
            return ()
        waiting, taken = [*members], ()
    if turns.key is not None:
        waiting = _foremost(machine, waiting, turns.key, max if turns.highest else min)
    turn = tuple(waiting) if turns.together else (waiting[0],)
    machine.taken = taken + turn
    return turn


def _foremost(machine: Machine, waiting: list[Any], key_of: Function, pick: Function) -> list[Any]:
    best = pick(keys := [key_of(machine, member) for member in waiting])
    return [member for member, key in zip(waiting, keys, strict=True) if key == best]


def end_game(machine: Machine, winners: tuple[int, ...]) -> None:
    machine.winners = tuple(sorted({machine.seat_of(winner) for winner in winners}))
    machine.seal = None
    raise GameOver


def conclude(machine: Machine, game_end: Function, event: Row) -> Asking[None]:
    """Ends the game, unless its event is cancelled. A `win` within that changes nothing."""
    if _ENDING not in (outer := machine.firing):
        machine.firing += (_ENDING,)
        if machine.on_ending:
            machine.on_ending(machine)
        yield from game_end(machine, event)
        if not event[CANCELLED]:
            end_game(machine, event[FIRST_PARAMETER])
        machine.firing = outer


def outlive(machine: Machine, work: Asking[Any]) -> Asking[Any]:
    """Runs work for an example, which goes on even if the work ends the game or refuses."""
    try:
        return (yield from work)
    except GameOver:
        machine.depth, machine.firing = 0, ()
    except Refused as refusal:
        note_refusal(machine, refusal)
    return None
