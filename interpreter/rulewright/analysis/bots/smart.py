"""The bot that looks ahead. It tries each option on imagined dice, and reads the pack's `score`.

An action is judged whole, with its parameters, by rehearsing it. Any other question is judged in a
fork, played on until the matter is settled. All counts are fixed, so a seed decides everything.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from rulewright.analysis.bots.basic import Bot, shuffled
from rulewright.analysis.bots.guessing import asks_length
from rulewright.analysis.bots.outlook import Outlook
from rulewright.analysis.bots.patience import Patience
from rulewright.analysis.bots.playouts import by_playouts, payoff, result
from rulewright.analysis.bots.rehearsal import FOLLOW_UPS, Plan, plans_after, rehearsed
from rulewright.analysis.bots.sampling import Sample, Samples
from rulewright.diagnostics import PackError
from rulewright.engine import limits
from rulewright.engine.seams import Machine, Run, guarded, positions
from rulewright.engine.seams.views import SeatView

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
        self._plan: tuple[SeatView, int | None, Plan] | None = None  # with its last answer
        self._tried: tuple[SeatView, set[str]] | None = None
        self._indifferent: dict[object, int] = {}
        self._is_guided = False
        self._trials = 0
        self._patience = Patience()
        self._view: SeatView  # of the question that it is answering

    def pick(self, view: SeatView) -> int:
        self._view, options, self._patience = view, view.options, Patience()
        if view.is_blind:
            self.gaps |= view.gaps
            return self._shuffled(options)[0]
        if (planned := self._planned(view)) is not None and planned in options:
            return planned
        if len(options) == 1:
            return options[0]
        try:
            if view.answered <= _LONG_TURN:
                return self._intended(Outlook(view, self.chance), options)
        except PackError as fault:
            self._foresee(fault)
        finally:
            self.gaps |= view.gaps
        return self._shuffled(options)[0]

    def _foresee(self, fault: PackError) -> None:
        """A fault among guessed secrets may be one that no true game can reach."""
        if not (self._view.is_uncertain or self._view.gaps):
            self.foreseen = self.foreseen or fault

    def _shuffled(self, options: Sequence[int]) -> list[int]:
        return [options[place] for place in shuffled(self.chance, len(options))]

    def _intended(self, outlook: Outlook, options: Sequence[int]) -> int:
        view, ask = outlook.view, outlook.ask
        self._is_guided = self._is_guided or _has_score(outlook.position(), ask.seat)
        if not self._is_guided:
            return by_playouts(
                outlook, self._shuffled(options)[:_TRIED], self.chance, self._patience
            )
        if ask.topic not in ("action", "parameter"):
            return self._by_forks(outlook, options)
        if self._tried is None or not view.is_in_turn_of(self._tried[0]):
            self._tried = view, set()
        plan = self._best_plan(outlook, options, self._tried[1], _FIRST_SAMPLES, _HEATS)
        if plan is None:
            # This declines, or takes an action with no known point so as to go back from it.
            return options[-1]
        self._tried[1].add(plan.move.action.name)
        self._plan = view, plan.option, plan
        return plan.option

    def _planned(self, view: SeatView) -> int | None:
        """The next parameter of the action that was chosen, if the game has gone as planned."""
        kept, self._plan = self._plan, None
        if kept is None or not view.follows(*kept[:2]):
            return None
        option = kept[2].move.answer_to(view.ask)
        self._plan = view, option, kept[2]
        return option

    def _best_plan(
        self,
        outlook: Outlook,
        options: Sequence[int],
        tried: set[str],
        samples: int,
        heats: Heats = (),
    ) -> Plan | None:
        """The best way to take the best action, or `None` to take none."""
        ask, position = outlook.ask, outlook.position()
        lines: list[Plan | None] = []
        for option in self._shuffled([each for each in options if each < len(ask.values)]):
            if lines and not self._patience.covers():
                break
            ways = plans_after(position, ask, option, _LISTED)
            self._patience.spend(limits.STEPS - position.fuel)
            lines += [ways[place] for place in shuffled(self.chance, len(ways))[:_TRIED]]
        # Going back from a point would only lead to the same menu.
        if not lines or (ask.decline is not None and ask.topic == "action"):
            lines.append(None)
        # The first of equals wins. An action that the score cannot value is worth one try a turn.
        lines.sort(key=lambda plan: 1 if plan is None else 2 * (plan.move.action.name in tried))

        def trial(plan: Plan | None, dice: Sample) -> Machine:
            dealt = outlook.position(dice.number)
            if plan is None:
                return dealt
            self._patience.spend((ended := rehearsed(dealt, plan, dice)).spent)
            return ended

        return lines[self._compare(lines, trial, outlook.view, samples, heats)[0]]

    def _by_forks(self, outlook: Outlook, options: Sequence[int]) -> int:
        ask, view, position = outlook.ask, outlook.view, outlook.position()
        origin = None if asks_length(position, ask) else ask.origin
        streak = self._indifferent.get(origin, 0)
        if streak >= _INDIFFERENCE and streak % _RECHECK:
            self._indifferent[origin] += 1
            return options[0]
        tried = sorted(self._shuffled(options)[:_TRIED], key=options.index)
        seed = self.chance.getrandbits(32)

        def trial(option: int, dice: Sample) -> Machine:
            fork = outlook.fork(Random(seed + dice.number * view.is_uncertain))
            if fork is None:
                return position
            # The next turn's dice and menus would only cost time.
            fork.machine.dice, fork.machine.is_last_turn = dice, True
            self._follow(fork, option, ask.seat)
            self._patience.spend(fork.machine.spent)
            # Lines stop at different points, and a score may ask what is going on.
            return positions.copy(fork.machine, events_of=position)

        best, matters = self._compare(tried, trial, view, 1 if view.is_sealed else _SAMPLES)
        if origin is not None:
            self._indifferent[origin] = 0 if matters else streak + 1
        return tried[best]

    def _follow(self, fork: Run, option: int, seat: int) -> None:
        """Answers, and plays on until the turn ends or comes back to a menu no deeper than this."""
        machine = fork.machine
        depth, plan = machine.depth, None
        fork.answer(option)
        for _ in range(FOLLOW_UPS):
            ask = fork.ask
            if ask is None or (ask.topic == "action" and machine.depth <= depth):
                return
            if not self._patience.covers(machine.spent):
                return
            if ask.topic == "action" and ask.seat == seat:
                outlook = Outlook(SeatView(fork, is_imagined=True), self.chance)
                tried = {each.action.name for each in ask.values}
                plan = self._best_plan(outlook, range(ask.size), tried, 1)
                fork.answer(plan.option if plan else ask.size - 1)
            elif ask.topic == "may" and (ask.seat, machine.depth) == (seat, depth):
                fork.answer(len(ask.values))  # the rest of one menu, which has its own lines
            else:
                fork.answer((plan and plan.move.answer_to(ask)) or 0)

    def _compare(
        self,
        lines: Sequence[Line],
        trial: Callable[[Line, Sample], Machine],
        view: SeatView,
        samples: int,
        heats: Heats = (),
    ) -> tuple[int, bool]:
        """The position of the best line, and whether any was worse."""
        if len(lines) == 1:
            return 0, False
        judge = _Judge(view.seat, self._patience)

        def worth(line: Line, shared: Samples) -> tuple[float, bool]:
            """The mean score, and whether more samples are worth having."""
            total, limit = 0, self._trials + _DEAR
            for number in range(shared.count):
                if not self._patience.covers():
                    return total / number if number else -_WIN - 1, False
                dice = Sample(shared, number)
                self._trials += 1
                try:
                    machine = trial(line, dice)
                except PackError as fault:
                    self._foresee(fault)
                    self._patience.suffer(fault)
                    return -2 * _WIN, False
                total += judge.score(machine)
                if not (dice.rolled or view.is_uncertain):
                    return total, False
                if self._trials > limit:
                    return total / (number + 1), False
            return total / shared.count, True

        shared = Samples(self.chance, samples)
        firsts, is_gamble = zip(*[worth(line, shared) for line in lines], strict=True)
        means, field = list(firsts), list(range(len(lines)))
        # A few samples can hide a long shot, so the best gambles get another look.
        for entrants, more in heats:
            field.sort(key=lambda place: -means[place])
            gambles = [place for place in field if is_gamble[place]][:entrants]
            if not gambles or (samples >= _SAMPLES and gambles == field[:1]):
                break
            field = [place for place in field if place in gambles or not is_gamble[place]]
            shared = Samples(self.chance, more)
            for place in gambles:
                if self._patience.covers():
                    total = means[place] * samples + worth(lines[place], shared)[0] * more
                    means[place] = total / (samples + more)
            samples += more
        return max(sorted(field), key=means.__getitem__), len(set(firsts)) > 1


class _Judge:
    """Scores positions for one seat. Samples often end alike, so it remembers the last few."""

    def __init__(self, seat: int, patience: Patience) -> None:
        self._seat, self._patience = seat, patience
        self._known: list[tuple[object, int]] = []

    def score(self, machine: Machine) -> int:
        contents = positions.contents(machine)
        for known, score in reversed(self._known[-_REMEMBERED:]):
            if known == contents and machine.winners is None:
                return score
        if machine.winners or (machine.winners == () and machine.program.has_payoffs):
            return _WIN * result(machine, self._seat) + payoff(machine, self._seat)
        with guarded(positions.frozen(machine)):
            score = machine.value("score", machine.all("Player")[self._seat]) or 0
        self._patience.spend(limits.STEPS - machine.fuel)
        self._known.append((contents, score))
        return int(score)


def _has_score(position: Machine, seat: int) -> bool:
    """Whether any rule of the pack says how this seat stands."""
    return _Judge(seat, Patience()).score(position) != 0 or any(position.fired)
