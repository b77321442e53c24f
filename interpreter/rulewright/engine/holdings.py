"""Limits what a game piles up from one question to the next.

Whatever is made costs steps, so a game can only grow so much for each that it spends. It is enough
to take stock now and then, which ordinary play hardly feels.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from rulewright.engine import limits
from rulewright.engine.errors import BudgetError
from rulewright.engine.layout import IN_PLAY, Row
from rulewright.engine.machine import Machine
from rulewright.geometry import Prism

_ROLL_CALL = 10_000  # things made between two counts of those in play
# Roughly, in bytes. They are fixed so that every Python stops the same game.
_FIELD, _MEMBER, _LETTER, _EDGE, _WRAPPING = 8, 40, 4, 320, 56
_LARGE = frozenset({tuple, list, str, Prism})


def make_room_for(machine: Machine, row: Row) -> None:
    """Charges for one more thing. Those that have left play keep their rows, for who knew them."""
    made = len(machine.things)
    machine.spend(8 + len(row) // 8)
    if made < limits.THINGS or made % _ROLL_CALL:
        return
    if made >= limits.THINGS_MADE:
        raise BudgetError(f"the game has made more than {limits.THINGS_MADE:,} things")
    machine.spend(made // 16)
    if sum([bool(own[IN_PLAY]) for own in machine.things]) >= limits.THINGS:
        raise BudgetError(f"the game has more than {limits.THINGS:,} things in play")


def take_stock(machine: Machine, work: Any) -> None:
    """Stops a game that holds too much, at the line where its `work` waits."""
    rows = machine.things[machine.printed :] + machine.things[:1]
    fields = sum(map(len, rows))
    machine.next_count = machine.spent + limits.STEPS // 4 + min(fields // 8, limits.STEPS // 4)
    held = _size(chain(chain.from_iterable(rows), _kept_by(work)))
    story = sum([_WRAPPING + _LETTER * len(line) for line in machine.lines or ()])
    if _FIELD * fields + held + story > limits.MEGABYTES * 2**20:
        message = f"the game holds more than {limits.MEGABYTES} MB of things, lists and text"
        work.throw(BudgetError(message, "look for a rule that keeps adding, and never clears"))


def _kept_by(work: Any) -> Iterator[Any]:
    """The `let` names and events of the rules that are running."""
    while frame := getattr(work, "gi_frame", None):
        yield from (
            value for name, value in frame.f_locals.items() if name[0] == "v" or name == "ev"
        )
        work = work.gi_yieldfrom


def _size(values: Iterator[Any]) -> int:
    """What is shared counts once."""
    size, seen = 0, set[int]()
    while level := {id(own): own for own in values if type(own) in _LARGE and id(own) not in seen}:
        seen.update(level)
        lists = [own for own in level.values() if type(own) in (tuple, list)]
        size += _WRAPPING * len(level) + _MEMBER * sum(map(len, lists))
        size += _LETTER * sum([len(own) for own in level.values() if type(own) is str])
        size += _EDGE * sum([len(own.edges) for own in level.values() if type(own) is Prism])
        values = chain.from_iterable(lists)
    return size
