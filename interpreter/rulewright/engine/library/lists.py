"""Lists and things."""

from typing import Any

from rulewright.engine.layout import KIND, LENDER, NAME, PARTS
from rulewright.engine.library.registry import METERED, SLIGHT, builtin
from rulewright.engine.machine import Machine
from rulewright.engine.operators import Items, bounded, flat, folded, room_for, scan


@builtin("count(items: list of T): Number", cost=SLIGHT)
def count(items: Items) -> int:
    """How many members the list has."""
    return len(items)


@builtin("any(items: list of T): Truth", cost=SLIGHT)
def any_(items: Items) -> bool:
    """Whether the list has a member."""
    return len(items) > 0


@builtin("first(items: list of T): T", cost=SLIGHT)
def first(items: Items) -> Any:
    """The first member, or `none`."""
    return items[0] if items else None


@builtin("last(items: list of T): T", cost=SLIGHT)
def last(items: Items) -> Any:
    """The last member, or `none`."""
    return items[-1] if items else None


@builtin("item(items: list of T, number: Number): T", cost=SLIGHT)
def item(items: Items, number: int) -> Any:
    """The member at that position, counted from 1, or `none`."""
    return items[number - 1] if 0 < number <= len(items) else None


@builtin("position(items: list of T, member: T): Number", cost=METERED)
def position(machine: Machine, items: Items, member: Any) -> int | None:
    """Where the member first stands, counted from 1, or `none`."""
    return items.index(member) + 1 if member in scan(machine, items) else None


@builtin("leading(items: list of T, count: Number): list of T", cost=METERED)
def leading(machine: Machine, items: Items, count: int) -> Items:
    """The first `count` members."""
    return scan(machine, items[: max(count, 0)])


@builtin("reversed(items: list of T): list of T", cost=len)
def reversed_(items: Items) -> Items:
    """The members from last to first."""
    return items[::-1]


@builtin("distinct(items: list of T): list of T", cost=len)
def distinct(items: Items) -> Items:
    """The list without repeats."""
    return tuple(dict.fromkeys(items))


@builtin("flatten(lists: list of list of T): list of T", cost=METERED)
def flatten(machine: Machine, lists: Items) -> Items:
    """The members of all the lists, as one list."""
    return flat(machine, scan(machine, lists))


@builtin("copies(member: T, count: Number): list of T", cost=METERED)
def copies(machine: Machine, member: Any, count: int) -> Items:
    """A list of the same member, `count` times over."""
    room_for(machine, count)
    return (bounded(member),) * count


@builtin("named(things: list of T, name: Text): T", cost=METERED)
def named(machine: Machine, things: Items, name: str) -> int | None:
    """The first thing with that name, whatever its case and spacing, or `none`."""
    key, rows = folded(machine, name), machine.things
    return next((thing for thing in things if folded(machine, rows[thing][NAME]) == key), None)


@builtin("parts(thing: Thing): list of Thing", cost=SLIGHT)
def parts(machine: Machine, thing: int) -> Items:
    """The traits that a thing bears, whether or not they are in force."""
    found: Items = machine.things[thing][PARTS]
    return found


@builtin("stacks(trait: Thing): Truth", cost=SLIGHT)
def stacks(machine: Machine, trait: int) -> bool:
    """Whether a holder can bear the trait more than once: its entry says `again: stack`."""
    return machine.kinds[machine.things[trait][KIND]].again == "stack"


@builtin("granted(trait: Thing): Truth", cost=SLIGHT)
def granted(machine: Machine, trait: int) -> bool:
    """Whether this copy of a trait comes from a `grant`."""
    return machine.things[trait][LENDER] is not None
