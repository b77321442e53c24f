"""Reads a thing, in any position. Its values, such as `label`, are read by `Machine.value`."""

from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple

from rulewright.engine.bodies import reshape
from rulewright.engine.layout import BODY, CARD, HOLDER, IN_PLAY, KIND, LENDER, NAME, PARTS, PLAYER
from rulewright.engine.listings import modified
from rulewright.engine.machine import Machine
from rulewright.engine.operators import whole
from rulewright.engine.program import CompiledRule
from rulewright.engine.run import Deal, Run, forgiven, guarded
from rulewright.engine.showing import Sourced, modifier_terms
from rulewright.engine.things import create
from rulewright.engine.traits import in_force, marks_of


class Info(NamedTuple):
    name: str
    kind: int
    card: int
    in_play: bool
    holder: int | None
    parts: tuple[int, ...]
    lender: CompiledRule | None  # the rule that grants it


def info(machine: Machine, thing: int) -> Info:
    row = machine.things[thing]
    lender = row[LENDER] and machine.program.rules[row[LENDER][0]]
    return Info(row[NAME], row[KIND], row[CARD], row[IN_PLAY], row[HOLDER], row[PARTS], lender)


def outermost(machine: Machine, thing: int) -> int:
    """What bears a trait, or bears what does. Anything else is itself."""
    while (holder := machine.things[thing][HOLDER]) is not None:
        thing = holder
    return thing


def field_of(machine: Machine, thing: int, name: str) -> Any:
    """As it is stored, before any modifier."""
    row = machine.things[thing]
    return row[machine.kinds[row[KIND]].slots[name]]


def set_field(machine: Machine, thing: int, name: str, value: Any) -> None:
    """Changes a card or a thing in a position of one's own, telling no rule."""
    machine.put(thing, machine.kinds[machine.things[thing][KIND]].slots[name], value)


def body_of(machine: Machine, thing: int) -> Any:
    """Its geometry, if it is on the table."""
    return machine.things[thing][BODY]


def traits_in_force(machine: Machine, holder: int) -> list[int]:
    parts = machine.things[holder][PARTS]
    return [part for part in parts if marks_of(machine, part) and in_force(machine, part)]


def made(machine: Machine) -> range:
    """Every thing that has come into play, whether or not it is still there."""
    return range(len(machine.program.cards), len(machine.things))


def kinds_made(machine: Machine) -> set[int]:
    return {row[KIND] for row in machine.things[len(machine.program.cards) :]}


def put_in_play(machine: Machine, card: int) -> int:
    """Gives the first player a copy of a card, telling no rule."""
    return create(machine, card, {PLAYER: machine.all("Player")[0]})


def stand_at(machine: Machine, piece: int, point: tuple[int, int]) -> None:
    """Moves a piece in an imagined position, telling no rule."""
    reshape(machine, piece, machine.program.slots["at"], point)


def keep_in_forks(run: Run, things: Iterable[int]) -> None:
    """A fork replays the turn, and so would lack what was done to these by no rule."""
    machine = run.machine
    run.deal(Deal(machine.random, tuple([(thing, machine.things[thing]) for thing in things])))


def turn_to(machine: Machine, piece: int, facing: int) -> None:
    reshape(machine, piece, machine.program.slots["facing"], facing)


def payoffs(machine: Machine) -> list[int]:
    """Each seat's, in a game that is over."""
    players, winners = machine.all("Player"), machine.winners
    if machine.program.has_payoffs:
        with guarded(machine):
            return [machine.value("payoff", player) or 0 for player in players]
    return [0 if not winners else 1 if seat in winners else -1 for seat in range(len(players))]


def deniers(machine: Machine, trait: int) -> Iterator[tuple[CompiledRule, int]]:
    """The rules that deny a trait, with their bearers. One that breaks denies nothing."""
    row = machine.things[trait]
    for cell in machine.kinds[row[KIND]].denials:
        for _, denies, bearer, rule in machine.cells[cell]:
            holds = False
            with forgiven(machine):
                holds = denies(machine, bearer, row[HOLDER], trait)
            if holds:
                yield rule, bearer


def modified_by(
    machine: Machine, bearers: Container[int], modifier: int, thing: int, total: Any
) -> Any:
    """The field that `modifier` is about, as only these bearers change it, where they can."""
    for listing in machine.cells[machine.program.rules[modifier].cells[0]]:
        with forgiven(machine):
            changed, bearer = modified(machine, listing, total, (thing,))
            total = changed if bearer in bearers else total
    return whole(total)


def modifiers_of(machine: Machine, modifier: int, thing: int, total: int) -> list[Sourced]:
    """What each rule adds to the number that `modifier` is about. One that breaks adds nothing."""
    terms: list[Sourced] = []
    for listing in machine.cells[machine.program.rules[modifier].cells[0]]:
        with forgiven(machine):
            terms += modifier_terms(machine, [listing], total, thing)
            total = modified(machine, listing, total, (thing,))[0]
    return terms
