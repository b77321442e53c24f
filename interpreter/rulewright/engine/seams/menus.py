"""Which of a question's options a player is shown, and in what order.

An answer still counts among all of them, so a save may name any copy of a card.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any

from rulewright.engine.action_menus import ActionMenu, Drawn, place_among_options
from rulewright.engine.layout import BODY, CARD, GAME, HOLDER, KIND, PARTS, PROVIDER
from rulewright.engine.machine import Machine
from rulewright.engine.questions import Ask
from rulewright.engine.run import Run, guarded
from rulewright.engine.secrets import back_of, is_hidden, is_masked

__all__ = [
    "Drawn",
    "draw",
    "names_a_secret",
    "offered_to",
    "place_among_options",
    "place_of",
    "place_of_back",
    "shown_options",
]

_PLAIN = frozenset({"number", "text", "scale"})


def shown_options(machine: Machine, ask: Ask) -> Sequence[int]:
    """The first of each set of identical cards. Face-down pieces come last, by where they stand."""
    if (shape := ask.shape.name) in _PLAIN:
        return _unlike(ask)
    subjects = ask.values if shape == "thing" else _subjects(ask)
    if machine.program.secrets:
        return _told_apart(machine, ask, subjects) if any(subjects) else range(ask.size)
    # Most menus are of pieces on a board or of different cards, which is quick to see.
    if not subjects or place_of(machine, subjects[0] or GAME) or not _may_repeat(machine, subjects):
        return range(ask.size)
    return _told_apart(machine, ask, subjects)


def _unlike(ask: Ask) -> Sequence[int]:
    firsts: dict[Hashable, int] = {}
    for option, value in enumerate(ask.values):
        firsts.setdefault(value, option)
    return [*firsts.values(), *range(len(ask.values), ask.size)]


def _told_apart(machine: Machine, ask: Ask, subjects: Sequence[Any]) -> Sequence[int]:
    with guarded(machine):
        masked = {n for n, thing in enumerate(subjects) if is_masked(machine, thing)}
        repeats = _repeats(machine, ask, subjects, masked)
        offered = offered_to(ask, ask.seat)
        places = {n: place_of_back(machine, subjects[n], offered) for n in masked}
    shown = [n for n in range(len(subjects)) if n not in repeats]
    return [*sorted(shown, key=lambda n: places.get(n, ())), *range(len(subjects), ask.size)]


def draw(ask: Ask | None, below: Callable[[int], int]) -> Drawn | None:
    """One of the options by lot, if that can be had without listing them."""
    return ask.draw(below) if isinstance(ask, ActionMenu) and ask.may_be_drawn() else None


def names_a_secret(run: Run) -> bool:
    """Whether an option is about a thing that some player may not see."""
    machine, subjects = run.machine, _subjects(run.ask) if run.ask else ()
    with guarded(machine):
        return any(is_hidden(machine, thing, machine.all("Player")) for thing in subjects if thing)


def _subjects(ask: Ask) -> Sequence[Any]:
    """The thing that each option is about: itself, or what provides it."""
    if ask.shape.name == "thing":
        return ask.values
    if ask.topic == "action":
        return [attempt.row[PROVIDER] for attempt in ask.values]
    return [bearer for _, bearer in ask.values] if ask.topic == "may" else ()


def _may_repeat(machine: Machine, subjects: Sequence[Any]) -> bool:
    cards = [machine.things[thing][CARD] for thing in subjects if thing]
    return len(set(cards)) < len(cards)


def offered_to(ask: Ask | None, seat: int | None) -> frozenset[int]:
    """The things among which that seat is choosing."""
    return frozenset(ask.values if ask and ask.seat == seat and ask.shape.name == "thing" else ())


def place_of_back(machine: Machine, thing: int, offered: Collection[int]) -> tuple[int, ...]:
    """The square or point of a hidden thing that lies face down on the board, as a target does."""
    return place_of(machine, thing) if thing in offered or back_of(machine, thing) else ()


def place_of(machine: Machine, thing: int) -> Any:
    """Its point or square, or else an empty tuple."""
    row = machine.things[thing]
    if body := row[BODY]:
        return body.x, body.y
    slot = machine.kinds[row[KIND]].square
    return (row[slot] or ()) if slot else ()


def _has_own_place(machine: Machine, thing: int) -> bool:
    """A card itself is the same wherever it is listed, but a thing made from it may not be."""
    is_ranked = machine.kinds[machine.things[thing][KIND]].is_ranked
    return bool(place_of(machine, thing)) or (is_ranked and thing >= len(machine.program.cards))


def _repeats(machine: Machine, ask: Ask, subjects: Sequence[Any], masked: set[int]) -> set[int]:
    """The options that nothing tells from an earlier one. The cheapest tests come first."""
    things, groups = machine.things, dict[Hashable, list[int]]()
    for option, thing in enumerate(subjects):
        if thing not in (None, GAME) and option not in masked:
            value = ask.values[option]
            rule = value.rule if ask.topic == "action" else ask.topic == "may" and value[0]
            groups.setdefault((things[thing][CARD], things[thing][HOLDER], rule), []).append(option)
    repeats: set[int] = set()
    keepers = None
    for group in groups.values():
        if len(group) > 1 and not _has_own_place(machine, subjects[group[0]]):
            looks = {option: _look(machine, subjects[option]) for option in group}
            firsts: dict[Hashable, int] = {}
            for option in group if len(set(looks.values())) < len(group) else ():
                label = ask.label(ask.values[option])
                keepers = _keepers(machine) if keepers is None else keepers
                key = looks[option], label, tuple(keepers[subjects[option]])
                if firsts.setdefault(key, option) != option:
                    repeats.add(option)
    return repeats


def _look(machine: Machine, thing: int, bearer: int | None = None) -> Hashable:
    """Equal for two things whose fields, and whose parts' fields, are all alike."""
    row = machine.things[thing][:]
    parts = row[PARTS]
    for slot in machine.kinds[row[KIND]].part_slots:
        row[slot] = None
    row[HOLDER] = None if row[HOLDER] == bearer else row[HOLDER]
    return tuple(row), tuple([_look(machine, part, thing) for part in parts])


def _keepers(machine: Machine) -> dict[int, list[tuple[int, int]]]:
    """The fields that name each thing: a card in the hand is not like one among the discards."""
    kinds, things, keepers = machine.kinds, machine.things, defaultdict(list)
    for owner in (GAME, *range(len(machine.program.cards), len(things))):
        for slot in kinds[things[owner][KIND]].links:
            held = things[owner][slot]
            for thing in set(held) if type(held) is tuple else (held,):
                keepers[thing].append((owner, slot))
    return keepers
