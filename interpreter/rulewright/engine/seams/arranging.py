"""Builds a position a statement at a time, as an example's `create`, `give`, `set`, `remove` do."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rulewright.diagnostics import PackError, Span
from rulewright.engine.bodies import reshape
from rulewright.engine.errors import GameOver, Refused
from rulewright.engine.layout import HOLDER, KIND, NAME, PLAYER
from rulewright.engine.loans import catch_up, give
from rulewright.engine.machine import Machine
from rulewright.engine.notices import enter, leave
from rulewright.engine.program import Asking, Program
from rulewright.engine.questions import Ask
from rulewright.engine.run import guarded
from rulewright.engine.script import Script
from rulewright.engine.seams import positions
from rulewright.engine.seams.chance import finish, rolling_at

_BUILT_IN = {"name": NAME, "player": PLAYER}


def stored(machine: Machine, thing: int, name: str) -> Any:
    """Like `things.field_of`, and also for the `name` and `player` that every thing has."""
    return machine.things[thing][_slot(machine, thing, name)]


def is_tally(machine: Machine, thing: int, name: str) -> bool:
    """Whether it is a track that play never depends on."""
    return _slot(machine, thing, name) in machine.kinds[machine.things[thing][KIND]].tallies


def is_pile(machine: Machine, thing: int, name: str) -> bool:
    """Whether it is a list that some rule shuffles, so that its order may be a secret."""
    secrets, kind = machine.program.secrets, machine.things[thing][KIND]
    return secrets is not None and _slot(machine, thing, name) in secrets.makeups[kind].piles


def _slot(machine: Machine, thing: int, name: str) -> int:
    return _BUILT_IN.get(name) or machine.kinds[machine.things[thing][KIND]].slots[name]


class Arranger:
    """Each change says whether it could be made. One that could not has changed nothing."""

    def __init__(self, program: Program, seats: int) -> None:
        self.machine = positions.empty(program, seats)
        # What the rules that the last change set off needed from a script.
        self.dice: list[tuple[Any, Span]] = []
        self.answers: list[str] = []

    def create(self, card: int, values: Mapping[str, Any], holder: int | None) -> bool:
        fields = {_slot(self.machine, card, name): value for name, value in values.items()}
        if holder is None:
            return self._run(lambda machine: enter(machine, card, fields))
        return self._run(lambda machine: give(machine, card, fields | {HOLDER: holder}))

    def remove(self, thing: int) -> bool:
        return self._run(lambda machine: leave(machine, [thing]))

    def set(self, thing: int, name: str, value: Any) -> bool:
        def work(machine: Machine) -> Asking[None]:
            is_solid = machine.kinds[machine.things[thing][KIND]].solid
            (reshape if is_solid else Machine.put)(
                machine, thing, _slot(machine, thing, name), value
            )
            yield from ()

        return self._run(work)

    def roll(self, faces: Sequence[Any]) -> Any:
        self.dice.append((faces[0], rolling_at(self.machine.program)))
        return faces[0]

    def _answer(self, ask: Ask) -> int:
        if ask.decline is not None:
            return len(ask.values)
        if ask.size > 1:
            self.answers.append(ask.label(ask.values[0]))
        return 0

    def _run(self, work: Callable[[Machine], Asking[Any]]) -> bool:
        machine = positions.copy(self.machine)
        machine.script, machine.dice = Script(), self
        self.dice, self.answers = [], []
        with suppress(PackError, Refused, GameOver), guarded(machine):
            finish(machine, work(machine), self._answer)
            finish(machine, catch_up(machine), self._answer)
            self.machine = machine
        return self.machine is machine
