"""Runs the handlers of one moment, in the order that docs/timing.md lays down."""

from typing import Any, Final

from rulewright.engine.layout import CANCELLED, GAME, HOLDER, Row
from rulewright.engine.listings import record_use, uses_left
from rulewright.engine.machine import Machine
from rulewright.engine.program import BEARER, Asking, CompiledRule, Listing
from rulewright.engine.questions import OTHER, Ask, Menu
from rulewright.engine.secrets import is_masked, name_of
from rulewright.engine.showing import say

_DECLINE = "No"
_BAND: Final = 0  # within a listing's place in the order


def fire(machine: Machine, cell: int, event: Row) -> Asking[None]:
    listed = machine.cells[cell]
    machine.spend(len(listed))
    menu: list[Listing] = []
    spent: list[CompiledRule] = []
    menu_band = 0
    for listing in listed:
        order, applies, bearer, rule = listing
        # The optional rules of one band are offered after its compulsory ones.
        if menu and order[_BAND] != menu_band:
            yield from _offer_menu(machine, cell, menu, spent, event)
            menu = []
            if event[CANCELLED]:
                return
        if rule.chooser is not None:
            menu.append(listing)
            menu_band = order[_BAND]
        elif (
            (machine.cells[cell] is listed or _is_listed(machine, cell, listing))
            and applies(machine, bearer, event)
            and _is_free(machine, rule, bearer, spent)
        ):
            yield from _run(machine, rule, bearer, spent, event)
            if event[CANCELLED]:
                return
    if menu:
        yield from _offer_menu(machine, cell, menu, spent, event)


def fire_instead(machine: Machine, cell: int, event: Row) -> Asking[bool]:
    """Runs the one `instead of` that wins, and says whether there was one."""
    machine.spend(len(machine.cells[cell]))
    spent: list[CompiledRule] = []
    latest_first = machine.cells[cell][::-1]
    for listing in sorted(latest_first, key=_band):
        _, applies, bearer, rule = listing
        if rule.chooser is not None:
            if (yield from _offer_menu(machine, cell, [listing], spent, event)):
                return True
        elif applies(machine, bearer, event) and _is_free(machine, rule, bearer, spent):
            yield from _run(machine, rule, bearer, spent, event)
            return True
    return False


def run_within(
    machine: Machine, firing: tuple[tuple[int, int], ...], work: Asking[Any]
) -> Asking[None]:
    """Runs what was put off as if those handlers still ran, so that none puts it off again."""
    outer = machine.firing
    machine.spend(len(outer) + len(firing))
    # A negative number stands for work of the engine's own, which is over.
    machine.firing = (*outer, *(own for own in firing if own[0] >= 0 and own not in outer))
    yield from work
    machine.firing = outer


def _is_listed(machine: Machine, cell: int, listing: Listing) -> bool:
    machine.spend(1 + len(machine.cells[cell]) // 16)
    return listing in machine.cells[cell]


def _band(listing: Listing) -> int:
    order, *_ = listing
    return order[_BAND]


def _is_free(machine: Machine, rule: CompiledRule, bearer: int, spent: list[CompiledRule]) -> bool:
    return (
        rule not in spent
        and (rule.reentrant or (rule.index, bearer) not in machine.firing)
        and uses_left(machine, rule, bearer)
    )


def _run(
    machine: Machine, rule: CompiledRule, bearer: int, spent: list[CompiledRule], event: Row
) -> Asking[None]:
    assert rule.body is not None
    record_use(machine, rule, bearer)
    machine.fuel -= 1 + len(spent) // 32
    if rule.exclusive:
        spent.append(rule)
    outer = machine.firing
    machine.firing = (*outer, (rule.index, bearer))
    if asking := rule.body(machine, bearer, event):
        yield from asking
    machine.firing = outer


def _offer_menu(
    machine: Machine, cell: int, menu: list[Listing], spent: list[CompiledRule], event: Row
) -> Asking[bool]:
    """Lets each player use their optional rules in any order. Says whether any was used."""
    used = False
    while not event[CANCELLED]:
        ready = []
        for listing in menu:
            _, applies, bearer, rule = listing
            if (
                rule.chooser is not None
                and _is_listed(machine, cell, listing)
                and applies(machine, bearer, event)
                and _is_free(machine, rule, bearer, spent)
            ):
                ready.append((listing, rule.chooser(machine, bearer, event)))
        if not ready:
            break
        _, seat = ready[0]
        theirs = [listing for listing, chooser in ready if chooser == seat]
        options = _distinct(theirs)
        index = yield _question(machine, seat, options, event)
        if index == len(options):
            menu = [listing for listing in menu if listing not in theirs]
            continue
        rule, bearer = options[index]
        menu = [listing for listing in menu if listing[BEARER:] != (bearer, rule)]
        if machine.lines is not None:
            machine.viewers = machine.readers
            name = "a hidden rule" if is_masked(machine, bearer) else rule.label
            say(machine, f"  {_user(machine, seat, bearer)} uses {name}.")
        yield from _run(machine, rule, bearer, spent, event)
        used = True
    return used


def _distinct(listings: list[Listing]) -> list[tuple[CompiledRule, int]]:
    """The menu's options. Copies of a rule that does not stack count as one."""
    options: list[tuple[CompiledRule, int]] = []
    for _, _, bearer, rule in listings:
        if not (rule.exclusive and any(rule is other for other, _ in options)):
            options.append((rule, bearer))
    return options


def _question(
    machine: Machine, seat: int, options: list[tuple[CompiledRule, int]], event: Row
) -> Ask:
    def label(option: tuple[CompiledRule, int]) -> str:
        rule, bearer = option
        if is_masked(machine, bearer):
            return name_of(machine, bearer)
        if rule.showing is not None:
            return str(rule.showing(machine, bearer, event))
        return f"{rule.label} ({_user(machine, seat, bearer)})"

    def prompt() -> str:
        (rule, bearer), *others = options
        return "Use one of these?" if others or is_masked(machine, bearer) else f"Use {rule.label}?"

    return Menu(seat, "may", options, OTHER, prompt, label, _DECLINE)


def _user(machine: Machine, seat: int, bearer: int) -> str:
    if bearer == GAME:
        bearer = machine.all("Player")[seat]
    while (holder := machine.things[bearer][HOLDER]) is not None:
        bearer = holder
    return name_of(machine, bearer)
