"""One game, from its setup and seed through its answers. Those alone decide everything else."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike, urandom
from pathlib import Path
from typing import Any

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.questions import Ask
from rulewright.engine.run import Run, guarded
from rulewright.game import saves
from rulewright.game.questions import Option, Question
from rulewright.game.rules import Rules, program_of, restored, sources_of
from rulewright.game.setup import Setup, quick_start, start
from rulewright.game.typed import read_pair
from rulewright.names import fold, suggest

Answer = int | tuple[int, int]  # an option's index, or a freely named point
_USUAL = Setup()


class Game:
    __slots__ = ("_log", "_narrated", "_narrator", "_question", "_run", "_setup", "rules", "seed")

    def __init__(
        self,
        rules: Rules,
        seed: int | None = None,
        *,
        teams: Sequence[str | Sequence[str]] = (),
        seats: int | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> None:
        """Starts a game. Raises `Refused` for teams, seats or settings that the rules reject."""
        self.rules = rules
        self.seed = int.from_bytes(urandom(4)) if seed is None else seed
        self._setup = _USUAL
        if teams or settings or seats is not None:
            self._setup = Setup(
                tuple([x if isinstance(x, str) else ",".join(x) for x in teams]),
                seats,
                tuple([(key, str(value)) for key, value in (settings or {}).items()]),
            )
        self._log: list[Answer] = []
        self._move_to(quick_start(rules, self._setup, self.seed))

    def _move_to(self, run: Run) -> None:
        self._run = run
        self._question: Question | None = None
        self._narrator: Run | None = None
        self._narrated = 0

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, or `None` once it is over."""
        if self._question is None and (ask := self._run.ask) is not None:
            self._question = Question(self._run, ask, len(self._log))
        return self._question

    @property
    def winners(self) -> list[int]:
        """The winning seats, from 0. It is empty for a draw, and until the game is over."""
        return list(self._run.machine.winners or ())

    @property
    def rounds(self) -> int:
        """How many rounds have begun."""
        begun: int = self._run.machine.game_field("round")
        return begun

    @property
    def transcript(self) -> list[str]:
        """The story so far, without anything that is still sealed."""
        # Games run silently, and a second run follows with the narration when someone reads it.
        narrator, self._narrator = self._narrator, None
        if narrator is None:
            narrator, self._narrated = start(self.rules, self._setup, self.seed, narrated=True), 0
        for answer in self._log[self._narrated :]:
            narrator.answer(answer)
        self._narrator, self._narrated = narrator, len(self._log)
        seal = narrator.machine.seal
        return (narrator.machine.lines or [])[: seal.opening.lines if seal else None]

    def answer(self, option: Option | str) -> None:
        """Answers with an option, its text, or a point where the question takes points.

        Anything else raises `Refused`, and a broken rule `PackError`. Neither changes the game.
        """
        if type(option) is Option and option._question is self._question:
            self._play(option._index)
        else:
            self._play(self._understand(option))

    def _understand(self, option: object) -> Answer:
        question = self.question
        if question is None:
            raise Refused("the game is over")
        if isinstance(option, Option):
            if option not in question.options:
                raise Refused(f"`{option}` is an option of another question")
            return option._index
        if not isinstance(option, str):
            raise Refused("answer with one of `question.options`, or with its text")
        labels = [str(each) for each in question.options]
        if option in labels:
            return labels.index(option)
        if question.takes_points and (point := read_pair(option, program_of(self.rules).unit)):
            return self._judged(point)
        if len(alike := [x for x in labels if fold(x) == fold(option) != ""]) == 1:
            return labels.index(alike[0])
        for label, reason in question.refusals:
            if fold(label) == fold(option):
                raise Refused(f"{label} is not allowed: {reason}")
        hint = suggest(option, labels)
        raise Refused(f"`{option}` is not one of the options" + (f": {hint}" if hint else ""))

    def _judged(self, point: tuple[int, int]) -> Answer:
        ask = self._run.ask
        if ask is None or ask.judge is None:
            raise Refused("this question does not take a point")
        with guarded(self._run.machine):
            reason = ask.judge(point)
        if reason is not None:
            raise Refused(f"that point is not allowed: {reason}")
        return point

    def _play(self, answer: Answer) -> None:
        run = self._run
        checkpoint, answers = run.machine.checkpoint, run.machine.answers
        self._question = None
        try:
            run.answer(answer)
        except BaseException:
            run.ask = None
            self._run = Run.resume(run.machine.program, checkpoint, answers)
            raise
        self._log.append(answer)

    def undo(self) -> None:
        """Takes back the last answer. Raises `Refused` if there is none."""
        if not self._log:
            raise Refused("there is nothing to undo")
        rewind(self, len(self._log) - 1)

    def clone(self) -> Game:
        """An independent copy, with the same dice to come."""
        twin = Game.__new__(Game)
        twin.rules, twin.seed, twin._setup = self.rules, self.seed, self._setup
        twin._log = self._log[:]
        twin._move_to(self._run.fork())
        return twin

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the game, with a copy of its packs. An earlier file is replaced in one step."""
        saves.write(Path(path), saved(self))

    @staticmethod
    def open(path: str | PathLike[str]) -> Game:
        """Reads a save. Raises `SaveError` if it is missing or damaged."""
        return reopened(saves.read(Path(path)), str(path))


# For the front ends and the analyses. These are not part of the public interface.


def run_of(game: Game) -> Run:
    return game._run


def seats_of(game: Game) -> int:
    return len(game._run.machine.all("Player"))


def log_of(game: Game) -> Sequence[Answer]:
    return game._log


def saved(game: Game, extras: dict[str, Any] | None = None) -> saves.Save:
    return saves.Save(sources_of(game.rules), game._setup, game.seed, game._log[:], extras or {})


def reopened(save: saves.Save, name: str, rules: Rules | None = None) -> Game:
    """Nothing in a save is trusted: its packs are checked, and each answer is judged again."""
    try:
        teams, seats, settings = save.setup
        rules = rules or restored(save.sources)
        game = Game(rules, save.seed, teams=teams, seats=seats, settings=dict(settings))
        for answer in save.answers:
            submit(game, answer)
    except Refused as problem:
        raise saves.damaged(name, str(problem)) from None
    except PackError as problem:
        raise saves.SaveError(problem.diagnostics) from None
    return game


def submit(game: Game, answer: Answer) -> None:
    """Answers with an option's index, or with a point in hundredths of a millimetre."""
    ask: Ask | None = game._run.ask
    if not isinstance(answer, int):
        game._judged(answer)
    elif ask is None or not 0 <= answer < ask.size:
        raise Refused(f"answer {len(game._log) + 1} is not one of the options")
    game._play(answer)


def rewind(game: Game, length: int) -> None:
    """Goes back to where only the first `length` answers had been given."""
    machine, dropped = game._run.machine, len(game._log) - length
    if dropped <= len(machine.answers):
        kept = machine.answers[: len(machine.answers) - dropped]
        run = Run.resume(machine.program, machine.checkpoint, kept)
    else:
        run = quick_start(game.rules, game._setup, game.seed)
        for answer in game._log[:length]:
            run.answer(answer)
    del game._log[length:]
    game._move_to(run)
