"""One game, from its setup and seed through its answers. Those alone decide everything else."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import chain
from os import PathLike, urandom
from pathlib import Path
from random import Random
from typing import Any

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.questions import Ask
from rulewright.engine.run import Deal, Run
from rulewright.engine.seams.keys import point_in
from rulewright.engine.seams.things import payoffs
from rulewright.engine.seams.views import SeatView
from rulewright.game import saves
from rulewright.game.corrections import CORRECTIONS
from rulewright.game.imagined import Imagined
from rulewright.game.landmarks import APART, Landmarks, Narrator, passing
from rulewright.game.questions import DrawnOption, Option, Question
from rulewright.game.record import (
    Logged,
    Misfit,
    Named,
    Record,
    Recorder,
    Standing,
    chapters,
    judged,
    public_lines,
    recorded,
    standing_of,
)
from rulewright.game.rules import Rules, program_of, remember, sources_of
from rulewright.game.setup import Setup, quick_start, start
from rulewright.game.typed import read_pair
from rulewright.names import fold, suggest

_USUAL = Setup()


class Game:
    __slots__ = (
        "_imagined",
        "_landmarks",
        "_log",
        "_narrators",
        "_question",
        "_record",
        "_run",
        "_seed",
        "_setup",
        "notices",
        "rules",
    )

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
        setup = _USUAL
        if teams or settings or seats is not None:
            setup = Setup(
                tuple(map(team_text, teams)),
                seats,
                tuple([(key, str(value)) for key, value in (settings or {}).items()]),
            )
        self._begin(rules, setup, seed)

    def _begin(self, rules: Rules, setup: Setup, seed: int | None) -> None:
        self.rules, self._setup = rules, setup
        self._seed = _any_seed() if seed is None else seed
        self._imagined: Imagined | None = None
        self._log: list[Logged] = []
        self._record: Record | None = None  # the names of as much of the log as has been saved
        self.notices: tuple[str, ...] = ()  # what a player should hear about an old save
        self._move_to(quick_start(rules, setup, self._seed))

    def _move_to(self, run: Run) -> None:
        self._run = run
        self._question: Question | None = None
        self._narrators: dict[tuple[int, ...], Narrator] = {}  # by their readers
        self._landmarks: Landmarks = ()

    @property
    def seed(self) -> int:
        """It cannot be set, since the past depends on it too. `clone` gives other dice to come."""
        return self._seed

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, or `None` once it is over."""
        if self._question is None and (ask := self._run.ask) is not None:
            self._question = Question(self._run, ask, len(self._log))
            if began := self._imagined:
                self._question._number += began.number
                if began.identity and not self._log:
                    self._question._identity = began.identity
        return self._question

    @property
    def winners(self) -> list[int]:
        """The winning seats, from 0. It is empty for a draw, and until the game is over."""
        return list(self._run.machine.winners or ())

    @property
    def payoffs(self) -> list[int] | None:
        """What each seat comes away with, or `None` until the game is over."""
        return None if self._run.ask else payoffs(self._run.machine)

    @property
    def rounds(self) -> int:
        """How many rounds have begun."""
        begun: int = self._run.machine.game_field("round")
        return begun

    @property
    def transcript(self) -> list[str]:
        """The story as a referee tells it: with true names, but nothing still sealed or private."""
        return self._story(())

    def _story(self, readers: tuple[int, ...], since: int = 0) -> list[str]:
        readers = readers if program_of(self.rules).secrets else ()
        # It is taken out for now, since a `say` that breaks would spoil it.
        narrator = self._narrators.pop(readers, None) or Narrator(self._narrator(readers))
        narrator.follow(self._log)
        self._narrators[readers] = narrator
        if (began := self._imagined) is None:
            return public_lines(narrator.run.machine, since)
        original = began.original()
        before = original._story(readers) if began.seat is None else story_of(original, began.seat)
        return (before + public_lines(narrator.run.machine))[since:]

    def _narrator(self, readers: tuple[int, ...]) -> Run:
        if self._imagined is None:
            return start(self.rules, self._setup, self.seed, narrated=True, readers=readers)
        run = self._beginning()
        run.machine.lines, run.machine.readers = [], readers
        return run

    def _beginning(self) -> Run:
        if began := self._imagined:
            return Run.resume(program_of(self.rules), began.checkpoint, began.answers)
        return quick_start(self.rules, self._setup, self.seed)

    def view(self, seat: int) -> dict[str, Any]:
        """All that this seat may see and no more, as plain data."""
        from rulewright.game.view import view_of

        return view_of(self, self._checked_seat(seat))

    def _checked_seat(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < seats_of(self):
            raise Refused(f"there is no seat {seat!r}: they count from 0 to {seats_of(self) - 1}")
        if self._imagined and self._imagined.gap and seat != self._imagined.seat:
            raise Refused(self._imagined.gap)
        return seat

    def answer(self, option: Option | str) -> None:
        """Answers with an option, its key or text, or a point where the question takes points.

        Anything else raises `Refused`, and a broken rule `PackError`. Neither changes the game.
        """
        if type(option) is Option and option._question is self._question:
            self._play(option._index)
        else:
            self._play(self._understand(option))

    def _understand(self, option: object) -> Logged:
        question = self.question
        if question is None:
            raise Refused("the game is over")
        if isinstance(option, DrawnOption) and option._question is question:
            return option.drawn
        if isinstance(option, Option):
            if option not in question.options:
                raise Refused(f"`{option}` is an option of another question")
            return option._index
        if not isinstance(option, str):
            raise Refused("answer with one of `question.options`, or with its key or text")
        if ":" in option:
            for index in range(question._ask.size):  # a save may name any copy of a card
                if question._key(index) == option:
                    return index
            if point := point_in(option):
                return judged(self._run, point)
        labels = {str(each): each._index for each in question.options}
        if option in labels:
            return labels[option]
        if question.takes_points and (point := read_pair(option, program_of(self.rules).unit)):
            return judged(self._run, point)
        if len(alike := [label for label in labels if fold(label) == fold(option) != ""]) == 1:
            return labels[alike[0]]
        for label, reason in question.refusals:
            if fold(label) == fold(option):
                raise Refused(f"{label} is not allowed: {reason}")
        hint = suggest(option, labels)
        raise Refused(f"`{option}` is not one of the options" + (f": {hint}" if hint else ""))

    def _play(self, answer: Logged) -> None:
        run = self._run
        if self._imagined and self._imagined.gap:
            raise Refused(self._imagined.gap)
        checkpoint, answers = run.machine.checkpoint, run.machine.answers
        self._question = None
        try:
            run.answer(answer)
        except BaseException:
            run.ask = None
            self._run = Run.resume(run.machine.program, checkpoint, answers)
            raise
        self._log.append(answer)
        if len(self._log) % APART == 0:
            self._landmarks = passing(self._landmarks, run, len(self._log))

    def undo(self) -> None:
        """Takes back the last answer. Raises `Refused` if there is none."""
        if not self._log:
            raise Refused("there is nothing to undo")
        rewind(self, len(self._log) - 1)

    def clone(self, *, as_seen_by: int | None = None, seed: int | None = None) -> Game:
        """An independent copy. With neither argument it has the same dice to come.

        Otherwise its dice follow from the seed, and what that seat may not see is dealt again.
        """
        if as_seen_by is None and seed is None:
            return self._twin(self._run.fork())
        seat = as_seen_by if as_seen_by is None else self._checked_seat(as_seen_by)
        seed = _any_seed() if seed is None else seed
        run, gap = self._imagine(seat, Random(seed))
        question, twin = self.question, self._twin(run)
        twin._seed, twin._log, twin._record = seed, [], None
        twin._imagined = Imagined(
            self._as_it_stands(),
            seat,
            run.machine.checkpoint,
            run.machine.answers,
            question._number if question else 0,
            question._identity if question and seat in (None, question.player) else None,
            gap or (self._imagined.gap if self._imagined else ""),
        )
        return twin

    def _imagine(self, seat: int | None, chance: Random) -> tuple[Run, str]:
        """Where no honest guess can be made: the game as it is, and why it must not go on."""
        if (ask := self._run.ask) is None:
            return self._run.fork(), "" if seat is None else "the game is over"
        if seat is None:
            (run := self._run.fork()).deal(Deal(chance.getrandbits(64)))
            return run, ""
        view = SeatView(self._run, seat)
        if guessed := view.imagine(chance):
            return guessed, ""
        gap = f"seat {seat} cannot look past {min(view.gaps, default='what others have done')}"
        if ask.seat != seat:
            raise Refused(gap)
        return self._run.fork(), gap

    def _twin(self, run: Run) -> Game:
        twin = Game.__new__(Game)
        twin.rules, twin._seed, twin._setup = self.rules, self._seed, self._setup
        twin._log, twin._record, twin.notices = self._log[:], self._record, self.notices
        twin._imagined = self._imagined
        twin._move_to(run)
        return twin

    def _as_it_stands(self) -> Callable[[], Game]:
        """A clone that is made only if it is needed."""
        twin, machine = self._twin(self._run), self._run.machine
        position = machine.program, machine.checkpoint, machine.answers
        return cache(lambda: twin._twin(Run.resume(*position)))

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        if began := self._imagined:
            return _imagined_again, (began.original(), began.seat, self.seed, self._log)
        return Game.loads, (self.dumps(),)

    def dumps(self) -> str:
        """The text that `save` would write."""
        return saves.encode(saved(self))

    @staticmethod
    def loads(text: str | bytes) -> Game:
        """Reads the text of a save. Raises `SaveError` if it is damaged."""
        return reopened(saves.decode(text, "<text>"), "<text>")

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the game, with a copy of its packs. An earlier file is replaced in one step."""
        saves.write(Path(path), saved(self))

    @staticmethod
    def open(path: str | PathLike[str]) -> Game:
        """Reads a save. Raises `SaveError` if it is missing or damaged."""
        return reopened(saves.read(Path(path)), str(path))


def _any_seed() -> int:
    return int.from_bytes(urandom(4))


def _imagined_again(original: Game, seat: int | None, seed: int, log: list[Logged]) -> Game:
    game = original.clone(as_seen_by=seat, seed=seed)
    for answer in log:
        submit(game, answer)
    return game


# For the front ends and the analyses. These are not part of the public interface.


def begun(rules: Rules, setup: Setup, seed: int | None) -> Game:
    """A new game, which may have named players and a campaign's records."""
    game = Game.__new__(Game)
    game._begin(rules, setup, seed)
    return game


def setup_of(game: Game) -> Setup:
    return game._setup


def run_of(game: Game) -> Run:
    return game._run


def seats_of(game: Game) -> int:
    return len(game._run.machine.all("Player"))


def story_of(game: Game, viewer: int | None, since: int = 0) -> list[str]:
    """The story as that seat is told it. With no seat: only what every player is told."""
    players = game._run.machine.all("Player")
    return game._story(players if viewer is None else players[viewer : viewer + 1], since)


def team_text(team: str | Sequence[str]) -> str:
    return team if isinstance(team, str) else ",".join(team)


def understood(game: Game, option: object) -> Logged:
    """What `answer` would make of it."""
    return game._understand(option)


def log_of(game: Game) -> Sequence[Logged]:
    return game._log


def saved(game: Game, extras: dict[str, Any] | None = None) -> saves.Save:
    if game._imagined:
        raise Refused("a clone with other dice or secrets cannot be saved: no seed leads to it")
    rules, setup, seed = game.rules, game._setup, game.seed
    try:
        transcript = game.transcript
    except PackError:
        transcript = [*chain(*chapters(rules, setup, seed, game._log))]
    remember(rules)
    story = named_answers(game), transcript, standing_of(game._run)
    return saves.Save(sources_of(rules), setup, seed, len(CORRECTIONS), *story, extras or {})


def saved_after(
    rules: Rules, setup: Setup, seed: int, log: Sequence[Logged], extras: dict[str, Any]
) -> saves.Save:
    """The save of a game that was played without a `Game`, even one that broke as it began."""
    try:
        game = begun(rules, setup, seed)
    except (PackError, Refused):
        revision, standing = len(CORRECTIONS), Standing(None)
        return saves.Save(sources_of(rules), setup, seed, revision, [], [], standing, extras)
    for answer in log:
        submit(game, answer)
    return saved(game, extras)


def named_answers(game: Game) -> list[Named]:
    game._record = recorded(game.rules, game._setup, game.seed, game._log, game._record)
    return game._record.answers


def reopened(save: saves.Save | saves.NumberedSave, name: str) -> Game:
    """Raises `SaveError` unless the save gives the very game that was saved."""
    from rulewright.game.migrations import opened

    return _game_of(*opened(save, name))


def replayed(game: Game, rules: Rules) -> tuple[Game, Misfit | None]:
    """The game's answers given again under other rules, up to the first that does not fit.

    The story may come out differently. Raises as `Game` does if it cannot even begin.
    """
    recorder = Recorder(rules, game._setup, game.seed)
    misfit = recorder.follow(named_answers(game))
    return _game_of(recorder), misfit


def _game_of(recorder: Recorder, notices: tuple[str, ...] = ()) -> Game:
    game, record = Game.__new__(Game), recorder.record
    game.rules, game._seed, game._setup = recorder.rules, recorder.seed, recorder.setup
    game._imagined = None
    game._log, game._record, game.notices = recorder.log, record, notices
    game._move_to(Run.resume(program_of(game.rules), record.checkpoint, record.since))
    return game


def submit(game: Game, answer: Logged) -> None:
    """Answers with an option's index, or with a point in hundredths of a millimetre."""
    ask: Ask | None = game._run.ask
    if isinstance(answer, tuple):
        judged(game._run, answer)
    elif ask is None or (isinstance(answer, int) and not 0 <= answer < ask.size):
        raise Refused(f"answer {len(game._log) + 1} is not one of the options")
    game._play(answer)


def rewind(game: Game, length: int) -> None:
    """Goes back to where only the first `length` answers had been given."""
    machine, dropped = game._run.machine, len(game._log) - length
    landmarks = tuple(each for each in game._landmarks if each.given <= length)
    last = landmarks[-1] if landmarks else None
    narrators = {
        readers: own for readers, own in game._narrators.items() if own.back_to(length, last)
    }
    if dropped <= len(machine.answers):
        kept = machine.answers[: len(machine.answers) - dropped]
        run = Run.resume(machine.program, machine.checkpoint, kept)
    else:
        run = last.run(machine.program) if last else game._beginning()
        for given in range(last.given if last else 0, length):
            run.answer(game._log[given])
            if (given + 1) % APART == 0:
                landmarks = passing(landmarks, run, given + 1)
    del game._log[length:]
    game._record = game._record and game._record.rewound(length, run.machine)
    game._move_to(run)
    game._landmarks, game._narrators = landmarks, narrators
