"""The bot that looks ahead. It tries each option on imagined dice, and reads the pack's `score`.

An action is judged whole, with its parameters, by rehearsing it. Any other question is judged in a
fork, played on until the matter is settled. All counts are fixed, so a seed decides everything.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from rulewright.analysis.bots.basic import Bot, below, shuffled
from rulewright.analysis.bots.guessing import ERRORS, asks_length, misjudged
from rulewright.analysis.bots.luck import Luck, Sample
from rulewright.analysis.bots.playouts import by_playouts, result
from rulewright.analysis.bots.rehearsal import (
    FOLLOW_UPS,
    Move,
    moves_at,
    position_of,
    rehearsed,
    with_events_of,
    with_guesses,
)
from rulewright.diagnostics import PackError
from rulewright.engine.errors import GameOver
from rulewright.engine.layout import Row
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.questions import Ask
from rulewright.engine.run import Run, guarded
from rulewright.engine.views import imagine

Line = TypeVar("Line")
Heats = tuple[tuple[int, int], ...]

_WIN = 10**16  # beyond any score, since rules count to 15 digits
_SAMPLES = 4  # for an answer that leads to dice
# Menus of actions are long. All get a few samples, and then so many of the best get so many more.
_FIRST_SAMPLES, _HEATS = 2, ((4, 3), (2, 5))
_LISTED, _TRIED = 200, 24  # the ways to take one action
_DEAR = 20  # trials within one line, such as a whole turn played out, after which it gets no more
# A question that has made no difference three times running is only looked into one time in eight.
_INDIFFERENCE, _RECHECK = 3, 8
_REMEMBERED = 24  # scores
_LONG_TURN = 200  # answers, after which the bot assumes that it is going in circles


class SmartBot(Bot):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._plan: tuple[Checkpoint, tuple[object, ...], Move] | None = None
        self._tried: tuple[Checkpoint | None, set[str]] = None, set()
        self._indifferent: dict[object, int] = {}
        self._is_guided = False
        self._trials = 0

    def pick(self, run: Run, ask: Ask) -> int:
        option = self._intended(run, ask)
        if asks_length(run.machine, ask):
            return misjudged(run.machine, ask, option, ERRORS[below(self.chance, len(ERRORS))])
        return option

    def _intended(self, run: Run, ask: Ask) -> int:
        if (planned := self._planned(run, ask)) is not None:
            return planned
        if ask.size == 1:
            return 0
        if len(run.machine.answers) > _LONG_TURN:
            return shuffled(self.chance, ask.size)[0]
        self._is_guided = self._is_guided or _has_score(position_of(run, ask.seat), ask.seat)
        if not self._is_guided:
            options = shuffled(self.chance, ask.size)[:_TRIED]
            try:
                return by_playouts(run, ask.seat, options, self.chance)
            except PackError as fault:
                self.foreseen = self.foreseen or fault
                return options[0]
        if ask.topic not in ("action", "parameter"):
            return self._by_forks(run, ask)
        if self._tried[0] is not run.machine.checkpoint:
            self._tried = run.machine.checkpoint, set()
        move = self._best_move(run, ask, self._tried[1], _FIRST_SAMPLES, _HEATS)
        if move is None:
            return len(ask.values)
        self._tried[1].add(move.attempt.action.name)
        self._plan = run.machine.checkpoint, (*run.machine.answers, move.option), move
        return move.option

    def _planned(self, run: Run, ask: Ask) -> int | None:
        """The next parameter of the action that was chosen, if the game has gone as planned."""
        plan, self._plan = self._plan, None
        if plan is None:
            return None
        checkpoint, answers, move = plan
        if checkpoint is not run.machine.checkpoint or answers != run.machine.answers:
            return None
        option = move.answer_to(ask)
        self._plan = checkpoint, (*answers, option), move
        return option

    def _best_move(
        self, run: Run, ask: Ask, tried: set[str], samples: int, heats: Heats = ()
    ) -> Move | None:
        """The best way to take the best action, or `None` to decline."""
        position, judge = position_of(run, ask.seat), _Judge(ask.seat)
        lines: list[Move | None] = []
        for option in shuffled(self.chance, len(ask.values)):
            ways = with_guesses(position, moves_at(position, ask, option, _LISTED))
            lines += [ways[place] for place in shuffled(self.chance, len(ways))[:_TRIED]]
        if ask.decline is not None:
            lines.append(None)
        # The first of equals wins. An action that the score cannot value is worth one try a turn.
        lines.sort(key=lambda x: 1 if x is None else 2 * (x.attempt.action.name in tried))

        def trial(move: Move | None, dice: Sample) -> Machine:
            return position if move is None else rehearsed(position, move, dice)

        return lines[self._compare(lines, trial, judge, samples, heats)[0]]

    def _by_forks(self, run: Run, ask: Ask) -> int:
        origin = None if asks_length(run.machine, ask) else _origin(ask)
        streak = self._indifferent.get(origin, 0)
        if streak >= _INDIFFERENCE and streak % _RECHECK:
            self._indifferent[origin] += 1
            return 0
        options = sorted(shuffled(self.chance, ask.size)[:_TRIED])
        position, seed = position_of(run, ask.seat), self.chance.getrandbits(32)

        def trial(option: int, dice: Sample) -> Machine:
            fork = imagine(run, Random(seed))
            if fork is None:
                return position
            fork.machine.dice, fork.machine.__class__ = dice, _OneTurn
            self._follow(fork, option, ask.seat)
            # Lines stop at different points, and a score may ask what is going on.
            return with_events_of(position, fork.machine)

        samples = 1 if run.machine.seal else _SAMPLES
        best, matters = self._compare(options, trial, _Judge(ask.seat), samples)
        if origin is not None:
            self._indifferent[origin] = 0 if matters else streak + 1
        return options[best]

    def _follow(self, fork: Run, option: int, seat: int) -> None:
        """Answers, and plays on until the turn ends or comes back to a menu no deeper than this."""
        machine = fork.machine
        depth, move = machine.depth, None
        fork.answer(option)
        for _ in range(FOLLOW_UPS):
            ask = fork.ask
            if ask is None or (ask.topic == "action" and machine.depth <= depth):
                return
            if ask.topic == "action" and ask.seat == seat:
                move = self._best_move(fork, ask, {x.action.name for x in ask.values}, 1)
                fork.answer(move.option if move else len(ask.values))
            elif ask.topic == "may" and (ask.seat, machine.depth) == (seat, depth):
                fork.answer(len(ask.values))  # the rest of one menu, which has its own lines
            else:
                fork.answer((move and move.answer_to(ask)) or 0)

    def _compare(
        self,
        lines: Sequence[Line],
        trial: Callable[[Line, Sample], Machine],
        judge: _Judge,
        samples: int,
        heats: Heats = (),
    ) -> tuple[int, bool]:
        """The position of the best line, and whether any was worse."""
        if len(lines) == 1:
            return 0, False

        def worth(line: Line, luck: Luck) -> tuple[float, bool]:
            """The mean score, and whether more samples are worth having."""
            total, limit = 0, self._trials + _DEAR
            for number in range(luck.samples):
                dice = Sample(luck, number)
                self._trials += 1
                try:
                    machine = trial(line, dice)
                except PackError as fault:
                    self.foreseen = self.foreseen or fault
                    return -2 * _WIN, False
                total += judge.score(machine)
                if not dice.rolled:
                    return total, False
                if self._trials > limit:
                    return total / (number + 1), False
            return total / luck.samples, True

        luck = Luck(self.chance, samples)
        firsts, is_luck = zip(*[worth(line, luck) for line in lines], strict=True)
        means, field = list(firsts), list(range(len(lines)))
        # A few samples can hide a long shot, so the best gambles get another look.
        for entrants, more in heats:
            field.sort(key=lambda place: -means[place])
            gambles = [place for place in field if is_luck[place]][:entrants]
            if not gambles or (samples >= _SAMPLES and gambles == field[:1]):
                break
            field = [place for place in field if place in gambles or not is_luck[place]]
            luck = Luck(self.chance, more)
            for place in gambles:
                total = means[place] * samples + worth(lines[place], luck)[0] * more
                means[place] = total / (samples + more)
            samples += more
        return max(sorted(field), key=means.__getitem__), len(set(firsts)) > 1


class _OneTurn(Machine):
    """Stops where the next turn would begin, whose dice and menus would only cost time."""

    __slots__ = ()

    def mark(self) -> None:
        raise GameOver


class _Judge:
    """Scores positions for one seat. Samples often end alike, so it remembers the last few."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._known: list[tuple[list[Row], int]] = []

    def score(self, machine: Machine) -> int:
        for things, score in reversed(self._known[-_REMEMBERED:]):
            if things == machine.things and machine.winners is None:
                return score
        if machine.winners:
            return _WIN * result(machine, self._seat)
        machine.memo = {}
        with guarded(machine):
            score = machine.value("score", machine.all("Player")[self._seat]) or 0
        self._known.append((machine.things, score))
        return int(score)


def _origin(ask: Ask) -> object:
    """What tells one `choose` in the rules from another. Other questions have nothing."""
    is_choose = ask.topic == "choice" and ask.shape.name != "other"
    return getattr(getattr(ask, "wording", None), "__code__", None) if is_choose else None


def _has_score(position: Machine, seat: int) -> bool:
    """Whether any rule of the pack says how this seat stands."""
    return _Judge(seat).score(position) != 0 or any(position.fired)
