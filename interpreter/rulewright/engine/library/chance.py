"""Dice and decks."""

from typing import Any, cast

from rulewright.engine.dice import Branching
from rulewright.engine.library.registry import METERED, builtin
from rulewright.engine.machine import Machine
from rulewright.engine.operators import Items, room_for


@builtin("roll(faces: list of T): T", "in effects", cost=1)
def roll(machine: Machine, faces: Items) -> Any:
    """One of the faces, each as likely as the next."""
    return machine.roll(faces)


@builtin("roll_pool(faces: list of T, count: Number): list of T", "in effects", cost=METERED)
def roll_pool(machine: Machine, faces: Items, count: int) -> Items:
    """That many rolls, in the order they fell."""
    room_for(machine, count)
    machine.fuel -= max(int(count), 0) // 2  # a roll takes longer than most members do
    if machine.is_branching and faces and count > 0:
        return cast(Branching, machine.dice).roll_pool(faces, int(count))
    return tuple([machine.roll(faces) for _ in range(count)])


@builtin("shuffled(items: list of T): list of T", "in effects", cost=METERED)
def shuffled(machine: Machine, items: Items) -> Items:
    """The members in a random order. An example needs no dice for it, and keeps the order."""
    machine.spend(len(items) * (1 + len(items) // 64))
    if machine.script is not None:
        return items
    left, order = list(items), []
    while len(left) > 1:
        order.append(left.pop(machine.roll(range(len(left)))))
    return (*order, *left)
