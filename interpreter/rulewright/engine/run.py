"""A game in motion. A fork restores the last checkpoint and replays the answers since."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from sys import maxsize
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.diagnostics import Span
from rulewright.engine import limits
from rulewright.engine.errors import FAULTS, GENERATED_FILE, GameOver, out_of_steps, trace
from rulewright.engine.holdings import take_stock
from rulewright.engine.layout import GAME, IN_PLAY, NAME, PLAYER, Row
from rulewright.engine.ledger import SHARED, Ledger, note_arrival, recalled
from rulewright.engine.listings import enlist
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.program import Asking, Feature, Program
from rulewright.engine.questions import Ask
from rulewright.engine.scheduler import play
from rulewright.engine.things import create

if TYPE_CHECKING:
    from rulewright.engine.action_menus import Legal


class Seating(NamedTuple):
    """What is fixed before the first rule runs."""

    picks: tuple[tuple[int, ...], ...]  # each seat's cards
    settings: tuple[tuple[int, Any], ...] = ()  # slots of the game's row, with their values
    names: tuple[str, ...] = ()  # each seat's, where its team has one
    ledger: Ledger | None = None


class Deal(NamedTuple):
    """Other dice and secrets for a game that waits at a question. It is kept among the answers."""

    random: int
    things: tuple[tuple[int, Row], ...] = ()  # the rows that change or are new, in order
    cells: tuple[tuple[int, Any], ...] = ()


def seat(program: Program, seating: Seating, muted: Feature | None = None) -> Machine:
    """A machine with the players seated and the game's own rules in force."""
    game, *prototypes = program.cards
    machine = Machine(program, Checkpoint([game], program.cells, 0, (), 0, len(prototypes)))
    machine.muted = muted
    machine.put(GAME, IN_PLAY, True)
    enlist(machine, GAME)
    with guarded(machine):
        chosen, names = dict(seating.settings), dict(enumerate(seating.names, 1))
        if program.ledger is not None:
            machine.cells[program.ledger] = seating.ledger or ()
            chosen |= recalled(machine, GAME, (SHARED,))
        for slot, value in chosen.items():
            machine.put(GAME, slot, value)
        for number, picks in enumerate(seating.picks, 1):
            fields = {NAME: names.get(number) or f"Player {number}", PLAYER: len(machine.things)}
            numbered = {program.slots["seat"]: number, program.slots["picks"]: picks}
            create(machine, program.player, {**fields, **numbered})
        for slot, initialise in program.kinds[GAME].initialisers:
            if slot not in chosen:
                machine.put(GAME, slot, initialise(machine, GAME))
        if program.ledger is not None:
            note_arrival(machine, GAME, (SHARED,))
    machine.mark()
    return machine


@contextmanager
def guarded(machine: Machine) -> Iterator[None]:
    """Lets a front end call into the rules: on a fresh budget, and with faults traced."""
    machine.fuel = limits.STEPS
    try:
        yield
    except FAULTS as fault:
        machine.checking = ()
        raise trace(fault, machine.program) from None


@contextmanager
def forgiven(machine: Machine) -> Iterator[None]:
    """Like `guarded`, for a read that can be done without. A runaway gets the whole budget once."""
    memo = machine.program.memo
    machine.fuel = memo.get(forgiven, limits.STEPS)
    try:
        yield
    except FAULTS as fault:
        machine.checking = ()
        if fault.args == out_of_steps().args:
            memo[forgiven] = limits.STEPS // 500


class Run:
    """Drives a machine from question to question. After a `PackError` it is spent: fork first."""

    __slots__ = ("_work", "ask", "machine", "result")

    def __init__(self, machine: Machine, work: Asking[Any] | None = None) -> None:
        self.machine = machine
        self._work = work or play(machine)
        self.ask: Ask | None = None
        self.result: Any = None
        self.answer(None)

    @classmethod
    def resume(
        cls,
        program: Program,
        checkpoint: Checkpoint,
        answers: Iterable[Any] = (),
        menus: Iterable[Legal | None] = (),
    ) -> Run:
        """`menus` only saves time. They must be those met up to the question after the answers."""
        machine = Machine(program, checkpoint)
        machine.replayed_menus = iter(menus)
        # What was played once must not fail now, so no stock is taken on the way.
        interval, machine.next_count = machine.next_count, maxsize
        run = cls(machine)
        for answer in answers:
            if type(answer) is Deal:
                run.deal(answer)
            else:
                run.answer(answer)
        machine.next_count = machine.spent + interval
        return run

    def answer(self, answer: Any) -> None:
        """Takes an answer that is known to be valid. `None` is what sets the work going."""
        machine = self.machine
        if answer is not None:
            machine.answers += (answer,)
        machine.fuel, machine.viewers = limits.STEPS, ()
        try:
            self.ask = ask = self._work.send(answer)
            if machine.program.secrets and machine.script is None:
                machine.viewers = (machine.all("Player")[ask.seat],)
            machine.spent += limits.STEPS - machine.fuel
            if machine.spent > machine.next_count:
                take_stock(machine, self._work)
        except GameOver:
            machine.spent += limits.STEPS - machine.fuel
            self.ask = None
        except StopIteration as finish:
            machine.spent += limits.STEPS - machine.fuel
            self.ask, self.result = None, finish.value
        except FAULTS as fault:
            raise trace(fault, machine.program) from None

    def deal(self, deal: Deal) -> None:
        machine = self.machine
        machine.answers += (deal,)
        machine.random = deal.random
        for thing, row in deal.things:
            machine.things[thing : thing + 1] = [row]
        for cell, held in deal.cells:
            machine.cells[cell] = held
        if deal.things and machine.memo:
            machine.memo = {}

    def waiting_at(self) -> Iterator[Span]:
        """The statements that wait for the answer, from the outermost."""
        work: Any = self._work
        while (frame := getattr(work, "gi_frame", None)) is not None:
            if frame.f_code.co_filename == GENERATED_FILE:
                yield self.machine.program.lines[frame.f_lineno - 1]
            work = work.gi_yieldfrom

    def fork(self) -> Run:
        machine = self.machine
        return Run.resume(machine.program, machine.checkpoint, machine.answers, machine.menus)
