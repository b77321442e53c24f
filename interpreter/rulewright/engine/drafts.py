"""Keeps what rules do out of the game until later, so that several can work from one position.

While a draft is open, rules change the game as usual. Closing it notes which rows were replaced and
puts the old ones back. Applying it makes the same changes to the game as it then stands. No rule
hears of either, since they heard of each change as it was made.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, Final, NamedTuple

from rulewright.engine import limits
from rulewright.engine.bodies import embody
from rulewright.engine.errors import BudgetError, RuleError
from rulewright.engine.layout import (
    BODY,
    HOLDER,
    IN_PLAY,
    KIND,
    LAST,
    LENDER,
    LOANS,
    MARKS,
    TIED,
    TIMER_LENDS,
    VERDICT,
    Row,
    changed,
)
from rulewright.engine.listings import delist, enlist
from rulewright.engine.machine import Machine
from rulewright.engine.operators import bounded, room_for
from rulewright.engine.secrets import name_of
from rulewright.engine.things import remove, set_holder
from rulewright.engine.traits import family

_SETTLED: Final = (IN_PLAY, HOLDER, MARKS, BODY, VERDICT, LAST)  # these follow from other changes


class Change(NamedTuple):
    thing: int
    old: Row  # for a thing that the draft made: its new row, out of play
    new: Row


@dataclass(frozen=True, eq=False)  # positions are compared by their cells, and rows have no hash
class Draft:
    author: int
    heard: tuple[int, ...]  # the grants that were known to hold when it was opened
    start: list[Row | None] | None = None  # while it is open: every row as it was then
    changes: tuple[Change, ...] = ()
    heard_later: tuple[int, ...] = ()


def _drafts(machine: Machine) -> tuple[Draft, ...]:
    """Only the last can be open."""
    drafts: tuple[Draft, ...] = machine.cells[machine.program.drafts]
    machine.spend(len(drafts))
    return drafts


def closed_drafts(machine: Machine) -> list[Draft]:
    return [draft for draft in _drafts(machine) if draft.start is None]


def is_open(machine: Machine) -> bool:
    return any(draft.start is not None for draft in _drafts(machine)[-1:])


def _need_none_open(machine: Machine) -> None:
    if is_open(machine):
        author = name_of(machine, _drafts(machine)[-1].author)
        hint = "only one can be open at a time: `do close_draft([])` first"
        raise RuleError(f"the draft of {author} is still open", hint)


def open_for(machine: Machine, author: int) -> None:
    _need_none_open(machine)
    machine.spend(len(machine.things) // 32)
    draft = Draft(author, machine.cells[machine.program.heard], [*machine.things])
    apply(machine, author)
    machine.cells[machine.program.drafts] += (draft,)


def close(machine: Machine, spared: Collection[int | None]) -> None:
    if not (drafts := _drafts(machine)) or (start := drafts[-1].start) is None:
        raise RuleError("no draft is open", "each `close_draft` needs an `open_draft` before it")
    (*closed, draft), cells, program = drafts, machine.cells, machine.program
    changes = tuple(_held(machine, [*_changes(machine, start)], spared))
    if len(changes) + sum(len(own.changes) for own in closed) > limits.THINGS:
        raise BudgetError(f"drafts hold changes to more than {limits.THINGS:,} things")
    for change in changes:
        _undo(machine, change)
    cells[program.drafts] = (
        *closed,
        Draft(draft.author, draft.heard, None, changes, cells[program.heard]),
    )
    cells[program.heard] = draft.heard


def _changes(machine: Machine, start: list[Row | None]) -> Iterator[Change]:
    things = machine.things
    machine.spend(len(things) // 16)
    for thing in [*changed(start, things), *range(len(start), len(things))]:
        new, old = things[thing], start[thing] if thing < len(start) else None
        machine.spend(4 + len(new) // 4)
        if old is not None:
            yield Change(thing, old, new)
        elif new[IN_PLAY]:
            yield Change(thing, [*new[:IN_PLAY], False, *new[IN_PLAY + 1 :]], new)


def _held(
    machine: Machine, changes: list[Change], spared: Collection[int | None]
) -> Iterator[Change]:
    """A timer rings only once, so it is held only as part of a loan, or along with its owner."""
    kept = {own for thing in spared if thing is not None for own in family(machine, thing)}
    flipped = (own for own in changes if own.old[IN_PLAY] != own.new[IN_PLAY])
    tied = {timer for own in flipped if own.thing not in kept for timer in own.old[TIED]}
    for change in changes:
        thing, _, new = change
        is_timer = machine.kinds[new[KIND]].is_timer and new[TIMER_LENDS] is None
        if thing not in kept and (thing in tied or not is_timer):
            yield change


def _undo(machine: Machine, change: Change) -> None:
    thing, old, new = change
    row = old[:]
    for slot in machine.kinds[new[KIND]].never_drafted:
        row[slot] = new[slot]
    row[TIED] = tuple(dict.fromkeys(old[TIED] + new[TIED]))  # the timers that run on
    machine.store(thing, row)
    if old[IN_PLAY] != new[IN_PLAY]:
        _relist(machine, thing)


def _relist(machine: Machine, thing: int) -> None:
    """Brings the cells into line with a row that has just come into play, or gone out of it."""
    row, cells = machine.things[thing], machine.cells
    kind = machine.kinds[row[KIND]]
    is_watched = row[LENDER] is not None and kind.is_heard
    for cell in (*kind.lists, machine.program.watched) if is_watched else kind.lists:
        machine.spend(1 + len(cells[cell]) // 4)
        others = [own for own in cells[cell] if own != thing]
        cells[cell] = tuple(sorted([*others, thing]) if row[IN_PLAY] else others)
    delist(machine, thing, lasting_too=True)
    if row[IN_PLAY]:
        enlist(machine, thing)


def apply(machine: Machine, author: int) -> list[int]:
    """Gives the things that have come into play."""
    _need_none_open(machine)
    cells, things = machine.cells, machine.things
    draft = next((own for own in _drafts(machine) if own.author == author), None)
    if draft is None:
        return []
    discard(machine, draft)
    made = [thing for thing, old, new in draft.changes if new[IN_PLAY] and not old[IN_PLAY]]
    for thing, old, new in draft.changes:
        machine.spend(4 + len(new) // 4)
        if new[IN_PLAY] and not old[IN_PLAY]:
            machine.store(thing, new)
            _relist(machine, thing)
        else:
            _merge(machine, thing, old, new)
    # What was handed over is safe before its old holder leaves.
    for change in sorted(draft.changes, key=lambda own: not own.new[IN_PLAY]):
        _settle(machine, change)
    heard = _members(machine, cells[machine.program.heard], draft.heard, draft.heard_later)
    cells[machine.program.heard] = tuple(
        own for own in dict.fromkeys(heard) if things[own][IN_PLAY]
    )
    return [thing for thing in made if things[thing][IN_PLAY]]


def discard(machine: Machine, draft: Draft) -> None:
    others = [own for own in _drafts(machine) if own is not draft]
    machine.cells[machine.program.drafts] = tuple(others)


def _merge(machine: Machine, thing: int, old: Row, new: Row) -> None:
    """Where a field has changed meanwhile, the draft adds to that change, or overrules it."""
    row = machine.things[thing][:]
    kind = machine.kinds[row[KIND]]
    for slot in changed(old, new):
        now, was, wanted = row[slot], old[slot], new[slot]
        if slot in _SETTLED or slot in kind.part_slots or slot in kind.never_drafted:
            continue
        if now is was:
            row[slot] = wanted
        elif slot in (TIED, LOANS) or (slot in kind.adjusted and type(wanted) is tuple):
            row[slot] = _members(machine, now or (), was or (), wanted or ())
        elif slot in kind.adjusted and all(own is not None for own in (now, was, wanted)):
            total = bounded(now + wanted - was)
            row[slot] = max(total, 0) if min(now, wanted) >= 0 else total
        elif wanted != was:
            row[slot] = wanted
    if old[BODY] is not new[BODY]:
        embody(machine, row)
    machine.store(thing, row)


def _members(
    machine: Machine, now: tuple[Any, ...], was: tuple[Any, ...], wanted: tuple[Any, ...]
) -> tuple[Any, ...]:
    """A list as it is now, less the members that the draft took out, plus those that it put in."""
    machine.spend(4 + len(now) + len(was) + len(wanted))
    taken, kept = Counter(was) - Counter(wanted), []
    for member in now:
        taken[member] -= 1
        if taken[member] < 0:
            kept.append(member)
    kept += (Counter(wanted) - Counter(was)).elements()
    room_for(machine, len(kept))
    return tuple(kept)


def _settle(machine: Machine, change: Change) -> None:
    """Takes a thing out of play or to its new holder, once all the draft's things are there."""
    (thing, old, new), things = change, machine.things
    holder = new[HOLDER]
    if not things[thing][IN_PLAY]:
        remove(machine, things[thing][TIED])
    elif not new[IN_PLAY]:
        remove(machine, [thing])
    elif holder != old[HOLDER] or not old[IN_PLAY]:
        if holder is not None and not things[holder][IN_PLAY]:
            remove(machine, [thing])
        elif holder not in family(machine, thing):
            set_holder(machine, thing, holder)


def take_as_given(machine: Machine, earlier: list[Row]) -> None:
    """Counts what has changed since `earlier` as no part of the open draft, such as a new deal."""
    *closed, draft = _drafts(machine) or (None,)
    if draft is not None and draft.start is not None:
        start = draft.start + [None] * (len(earlier) - len(draft.start))
        for thing in changed(earlier, machine.things):
            start[thing] = start[thing] and machine.things[thing]
        start += machine.things[len(earlier) :]
        machine.cells[machine.program.drafts] = (*closed, replace(draft, start=start))
