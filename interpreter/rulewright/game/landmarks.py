"""Positions that a game has lately passed, so that undo need not replay it from the start."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from rulewright.engine.machine import Checkpoint
from rulewright.engine.program import Program
from rulewright.engine.run import Run
from rulewright.game.record import Logged

APART = 32  # answers
_KEPT = 8  # each holds on to all that the game then had


class Landmark(NamedTuple):
    given: int  # answers
    checkpoint: Checkpoint
    since: tuple[Any, ...]

    def run(self, program: Program) -> Run:
        return Run.resume(program, self.checkpoint, self.since)


Landmarks = tuple[Landmark, ...]


def passing(landmarks: Landmarks, run: Run, given: int) -> Landmarks:
    """With this position too, unless it is sealed: the story may yet change there."""
    machine = run.machine
    if machine.seal is not None:
        return landmarks
    return *landmarks[1 - _KEPT :], Landmark(given, machine.checkpoint, machine.answers)


class Narrator:
    """Games run silently. This second run follows with the story, when someone reads it."""

    def __init__(self, run: Run) -> None:
        self.run, self._given = run, 0
        self._told: dict[
            int, int
        ] = {}  # lines, after each number of answers that may be a landmark

    def follow(self, log: Sequence[Logged]) -> None:
        for answer in log[self._given :]:
            self.run.answer(answer)
            self._given += 1
            if self._given % APART == 0:
                self._told[self._given] = len(self.run.machine.lines or ())

    def back_to(self, length: int, landmark: Landmark | None) -> bool:
        """Goes back to that many answers or fewer, and says whether it could."""
        old = self.run.machine
        if self._given <= length:
            return True
        if landmark is None or old.lines is None:
            return False
        del old.lines[self._told[landmark.given] :]
        self.run, self._given = landmark.run(old.program), landmark.given
        self.run.machine.lines, self.run.machine.readers = old.lines, old.readers
        return True
