"""The bot that looks ahead. It tries each option on imagined dice, and reads the pack's `score`.

An action is judged whole, with its parameters, by rehearsing it. Any other question is judged in a
fork, played on until the matter is settled. Nothing goes by the clock, so a seed decides all.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random

from rulewright.analysis.bots.basic import Bot, below, shuffled
from rulewright.analysis.bots.guessing import asks_length
from rulewright.analysis.bots.habits import Habits
from rulewright.analysis.bots.indifference import Indifference
from rulewright.analysis.bots.judging import has_score
from rulewright.analysis.bots.optimism import hoped_gain
from rulewright.analysis.bots.outlook import Outlook
from rulewright.analysis.bots.patience import Patience
from rulewright.analysis.bots.playouts import by_playouts
from rulewright.analysis.bots.rehearsal import FOLLOW_UPS, Plan, plans_after, rehearsed
from rulewright.analysis.bots.sampling import Sample
from rulewright.analysis.bots.trials import Line, Trials, best_of
from rulewright.diagnostics import PackError
from rulewright.engine import limits
from rulewright.engine.seams import Ask, Machine, Run, positions
from rulewright.engine.seams.parameters import part_of
from rulewright.engine.seams.views import SeatView
from rulewright.game.rules import uncollected

_SAMPLES = 4  # for an answer that leads to dice
_LISTED, _TRIED = 200, 24  # the ways to take one action
# Within a line that is itself imagined it tries only so many ways, at so many optional menus.
_GLANCED, _GLANCES = 4, 2
# A choice before play is among a few of the options, or sometimes just one, so that teams vary.
_SHORTLISTS = (1, *[5] * 9)
_INDIFFERENCE = 3  # times running that a question made no difference, or a search found nothing
_LONG_TURN = 200  # answers, after which the bot assumes that it is going in circles


class SmartBot(Bot):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._plan: tuple[SeatView, int | None, Plan] | None = None  # with its last answer
        self._tried: tuple[SeatView, set[str]] | None = None
        self._indifference = Indifference(_INDIFFERENCE)
        self._habits = Habits()
        self._is_guided = False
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
                with uncollected():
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

    def _trials(self, view: SeatView) -> Trials:
        return Trials(view, self.chance, self._patience, self._foresee)

    def _shuffled(self, options: Sequence[int]) -> list[int]:
        return [options[place] for place in shuffled(self.chance, len(options))]

    def _intended(self, outlook: Outlook, options: Sequence[int]) -> int:
        view, ask = outlook.view, outlook.ask
        self._is_guided = self._is_guided or has_score(outlook.position(), ask.seat)
        if not self._is_guided:
            return by_playouts(
                outlook, self._shuffled(options)[:_TRIED], self.chance, self._patience
            )
        if ask.topic not in ("action", "parameter"):
            return self._by_forks(outlook, options)
        if self._tried is None or not view.is_in_turn_of(self._tried[0]):
            self._tried = view, set()
        plan = self._best_plan(outlook, options, self._tried[1])
        if plan is None:
            # This declines, or takes an action with no known point so as to go back from it.
            return options[-1]
        self._tried[1].add(plan.name)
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

    def _best_plan(self, outlook: Outlook, options: Sequence[int], tried: set[str]) -> Plan | None:
        """The best way to take the best action, or `None` to take none."""
        ask, view = outlook.ask, outlook.view
        # Going back from a point would only lead to the same menu.
        may_decline = ask.decline is not None and ask.topic == "action"
        names = {n: ask.values[n].action.name for n in options[:-1]} if may_decline else {}
        wanted = [n for n, name in names.items() if not self._habits.passes_over(name)]
        actions = self._ways_by_action(outlook, wanted or options)
        if sum(map(len, actions)) + may_decline <= 1 or not actions:
            return actions[0][0] if actions else None
        trials = self._trials(view)
        plans = self._first_trials(outlook, actions, trials, may_decline=may_decline)
        # Among equals, an action that the score cannot value is worth one try a turn.
        ranks = {line: 2 * (plan.name in tried) if plan else 1 for line, plan in plans.items()}
        lines = sorted(plans, key=ranks.__getitem__)
        if view.is_imagined:
            return plans[best_of(lines)]
        finalists = trials.finalists(lines, self._habits.usual_gain)
        finalists += self._give_credit(plans, best_of(finalists), outlook, trials)
        best = plans[best_of([line for line in lines if line in finalists])]
        offered = [*names.values(), *(ways[0].name for ways in actions)]
        self._habits.note_choice(
            offered, best.name if best else None, is_cheap=self._patience.is_cheap
        )
        return best

    def _ways_by_action(self, outlook: Outlook, options: Sequence[int]) -> list[list[Plan]]:
        """Each list starts with the way that the pack suggests first."""
        ask, position = outlook.ask, outlook.position()
        most = _GLANCED if outlook.view.is_imagined else _TRIED
        actions: list[list[Plan]] = []
        for option in self._shuffled([each for each in options if each < len(ask.values)]):
            if actions and not self._patience.covers():
                break
            if ways := self._ways(position, ask, option):
                others = shuffled(self.chance, len(ways) - 1)[: most - 1]
                actions.append([ways[0], *(ways[place + 1] for place in others)])
            self._patience.spend(limits.STEPS - position.fuel)
        return actions

    def _ways(self, position: Machine, ask: Ask, option: int) -> list[Plan]:
        """It is dear to search for a point, so it seldom does where that keeps finding none."""
        search = part_of(ask, option) if option >= ask.proven else None
        is_due = self._indifference.is_due(search)
        ways = plans_after(position, ask, option, _LISTED) if is_due else []
        self._indifference.note(search, has_mattered=bool(ways))
        return ways

    def _first_trials(
        self, outlook: Outlook, actions: list[list[Plan]], trials: Trials, *, may_decline: bool
    ) -> dict[Line, Plan | None]:
        """Tries each action in its first way, and the promising ones in their other ways too."""
        plans: dict[Line, Plan | None] = {}

        def trial(plan: Plan | None, dice: Sample) -> Machine:
            dealt = outlook.position(dice.number)
            if plan is None:
                return dealt
            self._patience.spend((ended := rehearsed(dealt, plan, dice)).spent)
            return ended

        def tried(plan: Plan | None) -> Line:
            trials.run([line := Line(partial(trial, plan))], 1)
            return line

        if may_decline:
            plans[tried(None)] = None
        firsts = [tried(ways[0]) for ways in actions]
        before, lead = trials.score(outlook.position()), best_of(firsts).worth
        for line, (first, *others) in zip(firsts, actions, strict=True):
            found = [(line, first)]
            gains = line.worth - before, lead - before
            if self._patience.is_cheap or self._habits.is_promising(first.name, *gains):
                found += [(tried(plan), plan) for plan in others]
            plans.update(found[place] for place in shuffled(self.chance, len(found)))
        return plans

    def _give_credit(
        self, plans: dict[Line, Plan | None], best: Line, outlook: Outlook, trials: Trials
    ) -> list[Line]:
        """Raises the worth of the lines that may pay later, and gives those lines."""
        position, credited = outlook.position(), []
        before = trials.score(position)
        self._habits.note_gain(best.worth - before)
        for line, plan in plans.items():
            if plan is not None:
                gain = line.worth - before
                hoped = hoped_gain(plan.move, gain, self._habits)
                ends = line.ends[:1] if outlook.view.is_uncertain else line.ends  # of this deal
                if hoped > gain and any(plan.move.leaves_something(position, end) for end in ends):
                    line.worth = before + hoped
                    credited.append(line)
        return credited

    def _by_forks(self, outlook: Outlook, options: Sequence[int]) -> int:
        ask, view, position = outlook.ask, outlook.view, outlook.position()
        origin = None if asks_length(position, ask) else ask.origin
        if _is_muster(position, ask):
            options = self._shuffled(options)[: _SHORTLISTS[below(self.chance, len(_SHORTLISTS))]]
        if len(options) == 1:
            return options[0]
        if not self._indifference.is_due(origin):
            self._indifference.note(origin, has_mattered=False)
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

        lines = [Line(partial(trial, option)) for option in tried]
        self._trials(view).run(lines, 1 if view.is_sealed else _SAMPLES)
        has_mattered = any(line.worth != lines[0].worth for line in lines)
        self._indifference.note(origin, has_mattered=has_mattered)
        return tried[lines.index(best_of(lines))]

    def _follow(self, fork: Run, option: int, seat: int) -> None:
        """Answers, and plays on until the turn ends or comes back to a menu no deeper than this."""
        machine = fork.machine
        depth, plan, glances = machine.depth, None, 0
        fork.answer(option)
        for _ in range(FOLLOW_UPS):
            ask = fork.ask
            if ask is None or (ask.topic == "action" and machine.depth <= depth):
                return
            if not self._patience.covers(machine.spent):
                return
            if ask.topic == "action" and ask.seat == seat:
                if (glances := glances + 1) > _GLANCES and ask.decline is not None:
                    fork.answer(len(ask.values))
                    continue
                outlook = Outlook(SeatView(fork, is_imagined=True), self.chance)
                tried = {each.action.name for each in ask.values}
                plan = self._best_plan(outlook, range(ask.size), tried)
                fork.answer(plan.option if plan else ask.size - 1)
            elif ask.topic == "may" and (ask.seat, machine.depth) == (seat, depth):
                fork.answer(len(ask.values))  # the rest of one menu, which has its own lines
            elif _is_muster(machine, ask):
                fork.answer(below(Random(ask.size), ask.size))  # by lot, but alike in every line
            else:
                fork.answer((plan and plan.move.answer_to(ask)) or 0)


def _is_muster(machine: Machine, ask: Ask) -> bool:
    """Whether this picks a thing before play begins, such as a member of the team."""
    return (machine.game_field("round"), ask.topic, ask.shape.name) == (0, "choice", "thing")
