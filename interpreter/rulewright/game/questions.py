"""Questions and their options. Texts are worked out when first read, so bots never pay for them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from rulewright.engine.questions import Ask
from rulewright.engine.run import Run, guarded
from rulewright.engine.seams.keys import Namer
from rulewright.engine.seams.menus import Drawn, place_among_options, shown_options

Result = TypeVar("Result")


class Question:
    """What the game is waiting for. It stays readable after the game has moved on."""

    __slots__ = ("_ask", "_identity", "_keys", "_labels", "_number", "_position", "_run", "player")

    def __init__(self, run: Run, ask: Ask, number: int) -> None:
        self.player = ask.seat
        self._run, self._ask, self._number = run, ask, number
        self._position = run.machine.checkpoint, run.machine.answers
        self._identity: object = self._position  # a game that is imagined from here has it too

    @property
    def options(self) -> list[Option]:
        # Not kept: a question that held its options would be a cycle for the collector to find.
        options, run = [], self._run if self._run.ask is self._ask else self._resumed()
        for index in shown_options(run.machine, self._ask):
            option = Option()  # a constructor would double what this costs
            option._question = self
            option._index = index
            options.append(option)
        return options

    @property
    def prompt(self) -> str:
        return self._read(lambda ask: ask.prompt())

    @property
    def refusals(self) -> list[tuple[str, str]]:
        """What is not on offer, and why not."""
        return self._read(lambda ask: [(ask.label(value), why) for value, why in ask.refusals()])

    @property
    def takes_points(self) -> bool:
        """Whether any legal point, such as `"12, 3.5"`, will do besides the options."""
        return self._ask.judge is not None

    def _key(self, index: int) -> str:
        if not hasattr(self, "_keys"):  # left unset, since play seldom needs it
            self._keys = self._read(lambda ask: Namer(self._run.machine, ask).keys())
        return self._keys[index]

    def _label(self, index: int) -> str:
        if not hasattr(self, "_labels"):
            shown = [option._index for option in self.options]
            self._labels = self._read(lambda ask: labels_of(ask, shown))
        return self._labels[index]

    def _read(self, read: Callable[[Ask], Result]) -> Result:
        with guarded(self._run.machine if self._run.ask is self._ask else self._resumed().machine):
            return read(self._ask)

    def _resumed(self) -> Run:
        self._run = Run.resume(self._run.machine.program, *self._position)
        assert self._run.ask is not None
        self._ask = self._run.ask
        return self._run

    def __repr__(self) -> str:
        return f"<Question for seat {self.player}: {self.prompt}>"


class Option:
    __slots__ = ("_index", "_question")

    _question: Question
    _index: int

    @property
    def key(self) -> str:
        """Its name, which no other option of its question has. `Game.answer` takes it."""
        return self._question._key(self._index)

    def __str__(self) -> str:
        return self._question._label(self._index)

    def __repr__(self) -> str:
        return f"<Option {self}>"

    def __eq__(self, other: object) -> bool:
        """An option equals its twin in a clone."""
        if not isinstance(other, Option):
            return NotImplemented
        mine, theirs = self._question, other._question
        return self._index == other._index and (
            mine is theirs
            or (mine._number == theirs._number and mine._identity == theirs._identity)
        )

    def __hash__(self) -> int:
        return hash((self._question._number, self._index))


class DrawnOption(Option):
    """It finds its place among the options only if it is asked for more than to be played."""

    __slots__ = ("drawn",)

    def __init__(self, question: Question, drawn: Drawn) -> None:
        self._question, self.drawn = question, drawn

    @property
    def _index(self) -> int:  # type: ignore[override]
        return self._question._read(lambda ask: place_among_options(ask, self.drawn))


def label_of(ask: Ask, index: int) -> str:
    return ask.label(ask.values[index]) if index < len(ask.values) else ask.decline or ""


def labels_of(ask: Ask, shown: Sequence[int]) -> dict[int, str]:
    """Options that read alike are numbered from the second, so that a label names only one."""
    labels, repeats = dict[int, str](), dict[str, int]()
    for index in shown:
        label = plain = label_of(ask, index)
        while label in repeats:
            repeats[plain] += 1
            label = f"{plain} ({repeats[plain]})"
        labels[index], repeats[label] = label, 1
    return labels


def index_of(option: Option) -> int:
    """The answer that it stands for, as `submit` takes it."""
    return option._index
