"""Operators that must keep to a budget, or that Python spells differently."""

from collections.abc import Callable, Container, Sequence
from fractions import Fraction
from math import floor
from typing import Any

from rulewright.diagnostics import Span
from rulewright.engine import limits
from rulewright.engine.dice import certain
from rulewright.engine.errors import BudgetError, Refused, RuleError
from rulewright.engine.layout import KIND, NAME
from rulewright.engine.machine import Machine
from rulewright.names import fold

Items = tuple[Any, ...]
_FEW = 8
_LEAST, _MOST = -limits.NUMBER, limits.NUMBER
_FINEST = limits.NUMBER**20


def scan(machine: Machine, items: Items, steps_each: int = 1) -> Items:
    """Charges for a pass over a list."""
    machine.fuel -= len(items) * steps_each
    if machine.fuel < 0:
        machine.overrun()
    return items


def remembering(machine: Machine, read: Callable[..., Any], *arguments: Any) -> Any:
    """Reads a value, and works out only once each of those that it reads."""
    machine.memo = {}
    try:
        return read(machine, *arguments)
    finally:
        machine.memo = None


def weigh(machine: Machine, items: Any) -> Any:
    """Charges for a list that may hold lists, whose members all count as its own."""
    level, size = [items], 0
    while lists := [inner for inner in level if type(inner) is tuple]:
        size += sum(map(len, lists))
        room_for(machine, size)
        level = [member for inner in lists for member in inner]
    return items


def room_for(machine: Machine, length: int) -> None:
    if length > limits.LIST_LENGTH:
        raise BudgetError(f"this list has more than {limits.LIST_LENGTH:,} members")
    machine.fuel -= int(length) if length > 0 else 1  # exact odds may pass an uncertain die
    if machine.fuel < 0:
        machine.overrun()


def bounded(number: Any) -> Any:
    # Exact odds pass uncertain dice through here, and a comparison would split them.
    if type(number) is int and not _LEAST < number < _MOST:
        raise BudgetError("this number has more than 15 digits")
    return number


def exact(number: Any) -> Fraction:
    """A number on its way to being rounded once."""
    fraction = Fraction(certain(number))
    if max(abs(fraction.numerator), fraction.denominator) > _FINEST:
        raise BudgetError("this fraction has too many digits")
    return fraction


def whole(number: Any) -> Any:
    return bounded(floor(number)) if type(number) is Fraction else number


def clamp(step: int, last: int) -> int:
    return 0 if step < 0 else last if step > last else step


def numbers(machine: Machine, first: int, last: int) -> Items:
    room_for(machine, last - first + 1)
    return tuple(range(bounded(first), last + 1))


def join(machine: Machine, left: Items, right: Items) -> Items:
    room_for(machine, len(left) + len(right))
    return left + right


def without(machine: Machine, left: Sequence[Any], right: Sequence[Any]) -> Items:
    unwanted = searchable(machine, right, len(left))
    return tuple([item for item in left if item not in unwanted])


def searchable(machine: Machine, items: Sequence[Any], searches: int) -> Container[Any]:
    """The items, in a form that has been paid for searching so many times."""
    if len(items) < _FEW or machine.is_branching:  # a set would look at unseen dice
        machine.spend(searches * (1 + len(items) // 4))
        return items
    machine.spend(searches + len(items))
    return set(items)


def without_one(machine: Machine, items: Items, member: Any) -> Items:
    machine.fuel -= len(items)
    if machine.fuel < 0:
        machine.overrun()
    # The very same die is preferred to an equal one, which exact odds would have to split to find.
    if machine.is_branching:
        for place, item in enumerate(items):
            if item is member:
                return items[:place] + items[place + 1 :]
    left = [*items]
    if member in left:
        left.remove(member)
    return tuple(left)


def union(machine: Machine, left: Items, right: Items) -> Items:
    return join(machine, left, without(machine, right, left))


def flat(machine: Machine, lists: Sequence[Items | None]) -> Items:
    room_for(machine, sum(len(items) for items in lists if items))
    return tuple([item for items in lists if items for item in items])


def text(machine: Machine, *pieces: str) -> str:
    room_for_text(machine, sum(map(len, pieces)))
    return "".join(pieces)


def room_for_text(machine: Machine, length: int) -> None:
    if length > limits.TEXT_LENGTH:
        raise BudgetError(f"this text has more than {limits.TEXT_LENGTH:,} letters")
    machine.fuel -= length // 16
    if machine.fuel < 0:
        machine.overrun()


def folded(machine: Machine, name: str) -> str:
    """A name's key. Putting a long run of accents in order takes the square of its length."""
    machine.spend(1 + len(name) // 8 + len(name) ** 2 // 1024)
    return fold(name)


def is_of(machine: Machine, thing: int | None, kind: int) -> bool:
    return thing is not None and kind in machine.kinds[machine.things[thing][KIND]].lineage


def still(machine: Machine, thing: int | None, kind: int) -> int | None:
    if thing is not None and not is_of(machine, thing, kind):
        raise RuleError(
            f"this has changed to {machine.things[thing][NAME]} since its kind was tested",
            "keep the thing with `let`, and test that",
        )
    return thing


def is_exactly(machine: Machine, thing: int | None, kinds: tuple[int | None, ...]) -> bool:
    return (None if thing is None else machine.things[thing][KIND]) in kinds


def is_same(machine: Machine, one: int | None, other: int | None) -> bool:
    """A thing equals itself and the card that it was made from."""
    if one is None or other is None or one == other:
        return one == other
    cards, things = len(machine.program.cards), machine.things
    return (one < cards) != (other < cards) and things[one][KIND] == things[other][KIND]


def is_among(machine: Machine, thing: int | None, items: Items) -> bool:
    return thing in scan(machine, items, 2) or any(is_same(machine, thing, own) for own in items)


def without_cards(machine: Machine, items: Items, others: Items) -> Items:
    return tuple([own for own in scan(machine, items) if not is_among(machine, own, others)])


def without_one_card(machine: Machine, items: Items, other: int | None) -> Items:
    """Leaves out that very thing, or else the first that equals it."""
    equal = (own for own in scan(machine, items) if is_same(machine, own, other))
    return without_one(machine, items, other if other in items else next(equal, other))


def refuse(machine: Machine, reason: str, span: Span) -> None:
    if machine.refusals is None or len(machine.refusals) >= limits.REFUSALS:
        raise Refused(reason)
    machine.refusals.append((span, reason))
