"""Choosing in a game that declares no `score`: by how games end."""

from random import Random

from rulewright.analysis.bots.basic import below
from rulewright.analysis.bots.outlook import Outlook
from rulewright.analysis.bots.patience import Patience
from rulewright.engine.seams import Machine, Run
from rulewright.engine.seams.things import payoffs
from rulewright.engine.seams.views import SeatView

_PLAYOUTS = 24  # for each option, unless the answers run out
_ANSWERS = 1_200  # for each question
_REPLIES = 12


def result(machine: Machine, seat: int) -> int:
    """1 for a win, -1 for a loss, and 0 for a draw or a game that goes on."""
    return 0 if not machine.winners else 1 if seat in machine.winners else -1


def payoff(machine: Machine, seat: int) -> int:
    """It is 0 in a game that goes on."""
    return 0 if machine.winners is None else payoffs(machine)[seat]


def by_playouts(outlook: Outlook, options: list[int], chance: Random, patience: Patience) -> int:
    """Takes a win, avoids a move that lets the next answer lose, and else trusts random games."""
    seat, forks = outlook.view.seat, {}
    for option in options:
        if (fork := outlook.fork(chance)) is None:
            return options[0]
        if outlook.view.is_uncertain or fork.machine.program.has_payoffs:
            break  # one deal proves nothing, and one win may pay less than another
        fork.answer(option)
        if result(fork.machine, seat) > 0:
            return option
        forks[option] = fork
        patience.spend(fork.machine.spent)
        if not patience.covers():
            break
    safe = [
        option for option in forks if not _is_lost(forks[option], seat, chance, patience)
    ] or options
    if len(safe) == 1:
        return safe[0]
    totals = dict.fromkeys(safe, 0)
    answers = 0
    for _ in range(_PLAYOUTS):
        seed = chance.getrandbits(32)
        for option in safe:
            dice = Random(seed)
            if patience.covers() and (fork := outlook.fork(dice)):
                fork.answer(option)
                answers += _play_on(fork, dice, _ANSWERS // len(safe), patience)
                patience.spend(fork.machine.spent)
                totals[option] += payoff(fork.machine, seat)
        if answers >= _ANSWERS:
            break
    return max(safe, key=totals.__getitem__)


def _is_lost(run: Run, seat: int, chance: Random, patience: Patience) -> bool:
    if run.ask is None or run.ask.seat == seat or run.ask.size > _REPLIES:
        return result(run.machine, seat) < 0
    for reply in range(run.ask.size):
        if patience.covers() and (fork := SeatView(run, is_imagined=True).imagine(chance)):
            fork.answer(reply)
            patience.spend(fork.machine.spent)
            if result(fork.machine, seat) < 0:
                return True
    return False


def _play_on(run: Run, chance: Random, most: int, patience: Patience) -> int:
    for answers in range(most):
        if run.ask is None or not patience.covers(run.machine.spent):
            return answers
        run.answer(below(chance, run.ask.size))
    return most
