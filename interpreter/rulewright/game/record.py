"""A game's answers by name: working the names out, and playing them again.

Play itself keeps only each option's position. The names are worked out when somebody saves, by a
second run that starts where the last one stopped.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.questions import Ask, Point
from rulewright.engine.run import Run, guarded
from rulewright.engine.seams.keys import Namer, point_in, point_key
from rulewright.engine.seams.menus import Drawn, place_among_options
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, seated, start

Answer = int | Point  # an option's index, or a freely named point
Logged = Answer | Drawn  # only a program that plays the `random` bot's options gives the latter
_MOST_FORCED = 200  # that are named between two questions


class Named(NamedTuple):
    key: str
    question: str  # its digest
    is_forced: bool = False  # it was the only option, so nobody was asked


class Record(NamedTuple):
    """The names of a game's first answers, and the position that they lead to."""

    # The forced answers before the first question, then each answer with those that follow it.
    groups: tuple[tuple[Named, ...], ...]
    checkpoint: Checkpoint
    since: tuple[Any, ...]

    @property
    def answers(self) -> list[Named]:
        return [named for group in self.groups for named in group]

    def rewound(self, length: int, machine: Machine) -> Record:
        """What is left of it when the game goes back to `machine`, after `length` answers."""
        if len(self.groups) <= length + 1:
            return self
        return Record(self.groups[: length + 1], machine.checkpoint, machine.answers)


class Standing(NamedTuple):
    """Where a game was left."""

    question: str | None  # the digest of the one that waits
    winners: tuple[int, ...] = ()


def standing_of(run: Run) -> Standing:
    question = Namer(run.machine, run.ask).digest() if run.ask else None
    return Standing(question, run.machine.winners or ())


class Misfit(NamedTuple):
    """The first named answer that could not be given again."""

    number: int  # from 1, counting forced answers
    key: str
    reason: str
    problem: Refused | PackError | None = None  # if the rules refused it, or broke

    def __str__(self) -> str:
        return f"answer {self.number}, `{self.key}`, does not fit: {self.reason}"


class Recorder:
    """Plays a game and names its answers. After a `PackError` its `run` is spent."""

    def __init__(
        self,
        rules: Rules,
        setup: Setup,
        seed: int,
        record: Record | None = None,
        on_ending: Callable[[Machine], None] | None = None,
    ) -> None:
        self.rules, self.setup, self.seed = rules, setup, seed
        self.log: list[Logged] = []  # since it was made
        self._forced: list[Named] = []
        if record is None:
            machine = seated(rules, setup, seed)
            machine.on_ending = on_ending
            machine.on_forced = lambda ask: self._note_forced(machine, ask)
            self._run = Run(machine)
            self._groups = [tuple(self._forced)]
        else:
            self._run = Run.resume(program_of(rules), record.checkpoint, record.since)
            machine = self._run.machine
            machine.on_forced = lambda ask: self._note_forced(machine, ask)
            self._groups = list(record.groups)
        self._position = machine.checkpoint, machine.answers

    @property
    def run(self) -> Run:
        return self._run

    @property
    def record(self) -> Record:
        return Record(tuple(self._groups), *self._position)

    def _note_forced(self, machine: Machine, ask: Ask) -> None:
        if len(self._forced) < _MOST_FORCED:
            namer = Namer(machine, ask)
            self._forced.append(Named(namer.keys()[0], namer.digest(), True))

    def play(self, answer: Logged) -> None:
        """Takes an answer that is known to be valid."""
        assert self._run.ask is not None
        if isinstance(answer, Drawn):
            answer = place_among_options(self._run.ask, answer)
        namer = Namer(self._run.machine, self._run.ask)
        key = namer.keys()[answer] if isinstance(answer, int) else point_key(answer)
        self._play(answer, Named(key, namer.digest()))

    def _play(self, answer: Answer, named: Named) -> None:
        self._forced = []
        self._run.answer(answer)
        self.log.append(answer)
        self._groups.append((named, *self._forced))
        self._position = self._run.machine.checkpoint, self._run.machine.answers

    def follow(self, answers: Sequence[Named]) -> Misfit | None:
        """Gives these answers from the start of the game, for as long as they fit.

        A question may have become forced, or stopped being so. One that is forced may come or go.
        """
        place = 0
        while True:
            for forced in self._forced:
                if (found := _place_of(forced.question, answers, place)) is not None:
                    if answers[found].key != forced.key:
                        reason = f"the only option is now `{forced.key}`"
                        return Misfit(found + 1, answers[found].key, reason)
                    place = found + 1
            ask = self._run.ask
            namer = Namer(self._run.machine, ask) if ask else None
            found = _place_of(namer.digest(), answers, place) if namer else None
            if namer is None or found is None:
                return _left_over(answers, place, is_over=ask is None)
            key, question, _ = answers[found]
            try:
                self._play(self._meant(key, namer.keys()), Named(key, question))
            except (Refused, PackError) as problem:
                return Misfit(found + 1, key, str(problem), problem)
            place = found + 1

    def _meant(self, key: str, keys: list[str]) -> Answer:
        if key in keys:
            return keys.index(key)
        if (point := point_in(key)) is None:
            raise Refused("it is not one of the options")
        return judged(self._run, point)


def _place_of(question: str, answers: Sequence[Named], first: int) -> int | None:
    """The next answer to this question, if only forced answers come before it."""
    for place in range(first, min(len(answers), first + _MOST_FORCED + 1)):
        if answers[place].question == question:
            return place
        if not answers[place].is_forced:
            break
    return None


def _left_over(answers: Sequence[Named], first: int, *, is_over: bool) -> Misfit | None:
    reason = "the game is over by then" if is_over else "the game asks another question there"
    for place in range(first, len(answers)):
        if not answers[place].is_forced:
            return Misfit(place + 1, answers[place].key, reason)
    return None


def public_lines(machine: Machine, since: int = 0) -> list[str]:
    """A narrated game's story, without anything that is still sealed."""
    return (machine.lines or [])[since : machine.seal.opening.lines if machine.seal else None]


def chapters(rules: Rules, setup: Setup, seed: int, log: Sequence[Logged]) -> Iterator[list[str]]:
    """What the start, and then each answer, adds to the story. It ends early if a `say` breaks."""
    with suppress(PackError):
        narrator, told = start(rules, setup, seed, narrated=True), 0
        for answer in (None, *log):
            if answer is not None:
                narrator.answer(answer)
            yield (lines := public_lines(narrator.machine, told))
            told += len(lines)


def judged(run: Run, point: Point) -> Point:
    """Raises `Refused` unless the point answers the run's question."""
    if run.ask is None or run.ask.judge is None:
        raise Refused("this question does not take a point")
    with guarded(run.machine):
        reason = run.ask.judge(point)
    if reason is not None:
        raise Refused(f"that point is not allowed: {reason}")
    return point


def recorded(
    rules: Rules, setup: Setup, seed: int, log: Sequence[Logged], record: Record | None = None
) -> Record:
    """The record of the whole log, given that of its first part."""
    done = len(record.groups) - 1 if record else 0
    if record is not None and done == len(log):
        return record
    recorder = Recorder(rules, setup, seed, record)
    for answer in log[done:]:
        recorder.play(answer)
    return recorder.record
