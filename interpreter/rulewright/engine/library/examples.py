"""Only in examples."""

from rulewright.engine.library.registry import METERED, SLIGHT, builtin
from rulewright.engine.machine import Machine
from rulewright.engine.operators import folded
from rulewright.engine.script import script_of
from rulewright.engine.validity import seating_breaches


@builtin("offered(label: Text): Truth", "in examples", cost=METERED)
def offered(machine: Machine, label: str) -> bool:
    """Whether an option that starts so was offered since the last `dice` or `answer` line."""
    start = folded(machine, label)
    return any(folded(machine, option).startswith(start) for option in script_of(machine).offered)


@builtin("said(words: Text): Truth", "in examples", cost=METERED)
def said(machine: Machine, words: str) -> bool:
    """Whether a line of the transcript contains these words."""
    lines = machine.lines or ()
    machine.spend(len(lines) + sum(map(len, lines)) * min(1 + len(words), 100) // 1024)
    return any(words in line for line in lines)


@builtin("refused_with(words: Text): Truth", "in examples", cost=METERED)
def refused_with(machine: Machine, words: str) -> bool:
    """Whether a `refuse`, or a `requires` line about teams or settings, gives such a reason."""
    refusals = script_of(machine).refusals
    machine.spend(4 + len(refusals) + sum(map(len, refusals)) * min(1 + len(words), 100) // 1024)
    meant = [reason for reason in refusals if words in reason]
    refusals.update(dict.fromkeys(meant, True))
    return bool(meant) or any(words in breach.reason for breach in seating_breaches(machine))


@builtin("game_over(): Truth", "in examples", cost=SLIGHT)
def game_over(machine: Machine) -> bool:
    """Whether a rule has ended the game."""
    return machine.winners is not None


@builtin("winners(): list of Player", "in examples", cost=2)
def winners(machine: Machine) -> tuple[int, ...]:
    """Who has won: nobody in a draw, or while the game goes on."""
    return tuple(machine.all("Player")[seat] for seat in machine.winners or ())
