"""Follows a game's story line by line, and keeps the arrows and highlights that all could see."""

from contextlib import suppress
from typing import NamedTuple

from rulewright.diagnostics import PackError
from rulewright.engine.seams import Machine
from rulewright.engine.seams.views import visible
from rulewright.game import Game, run_of
from rulewright.game.game import log_of
from rulewright.game.record import public_lines
from rulewright.game.scene import Marks, marks_in


class Beat(NamedTuple):
    """One thing that happened, such as a shot with its blast."""

    marks: Marks
    before: Machine  # the position that all could see as it began
    told: int  # the lines before it, counted as `Trail.told` counts them


class Trail:
    def __init__(self, game: Game) -> None:
        """It starts from where the game stands, in a narrated run of its own."""
        self.beats: list[Beat] = []
        self._game, self._log, self._run = game, list(log_of(game)), run_of(game).fork()
        self._latest = Marks()
        machine = self._run.machine
        machine.lines, machine.on_say = [], self._hear
        machine.readers = machine.all("Player") if machine.program.secrets else ()

    @property
    def told(self) -> int:
        return len(public_lines(self._run.machine))

    def leads_to(self, game: Game) -> bool:
        return game is self._game and list(log_of(game)[: len(self._log)]) == self._log

    def follow(self) -> None:
        for answer in log_of(self._game)[len(self._log) :]:
            self._run.answer(answer)
            self._log.append(answer)

    def forget(self) -> None:
        """Whatever is still under way begins a new beat."""
        self.beats, self._latest = [], Marks()

    def _hear(self, machine: Machine) -> None:
        if machine.seal is not None:
            return
        view, marks = visible(self._run, None), Marks()
        with suppress(PackError):  # what breaks only in the middle of a rule is left undrawn
            marks = marks_in(view)
        if any(marks) and _who(marks) != _who(self._latest):
            self.beats.append(Beat(marks, view, len(machine.lines or ())))
        elif any(marks):
            self.beats[-1] = self.beats[-1]._replace(marks=merged(self.beats[-1].marks, marks))
        self._latest = marks


def _who(marks: Marks) -> object:
    return any(marks) and {start for start, _ in marks.arrows}


def merged(one: Marks, other: Marks) -> Marks:
    arrows, highlights = one.arrows + other.arrows, one.highlights + other.highlights
    return Marks(tuple(dict.fromkeys(arrows)), tuple(dict.fromkeys(highlights)))
