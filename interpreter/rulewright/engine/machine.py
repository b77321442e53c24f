"""The whole state of one game, and the checkpoints that copy it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from rulewright.engine import limits
from rulewright.engine.errors import BudgetError, GameOver, RuleError, out_of_steps
from rulewright.engine.layout import GAME, HOLDER, PLAYER, Row

if TYPE_CHECKING:
    from rulewright.diagnostics import Span
    from rulewright.engine.action_menus import Drawing, Legal
    from rulewright.engine.dice import Dice
    from rulewright.engine.program import Feature, Program, Shape
    from rulewright.engine.questions import Ask
    from rulewright.engine.script import Script
    from rulewright.engine.showing import Numeral, Sum

_MASK = 2**64 - 1


class Checkpoint(NamedTuple):
    """`things` leaves out the prototypes that follow the game's row, while they are as printed."""

    things: list[Row]
    cells: list[Any]
    cursor: int
    taken: tuple[Any, ...]
    random: int
    left_out: int = 0


class Snapshot(NamedTuple):
    things: list[Row]
    cells: list[Any]
    answers: int  # how many had been given since the checkpoint
    lines: int
    random: int


class Seal(NamedTuple):
    """An open `together` block: how things stood before it, and before this member's share."""

    opening: Snapshot
    share: Snapshot
    member: int


class Machine:
    # Python reads attributes more slowly from a class that has over 30, unless they are slots.
    __slots__ = (
        "answers", "cells", "checking", "checkpoint", "cursor", "depth", "dice", "drawing",
        "explained", "fired", "firing", "fuel", "is_branching", "is_last_turn", "kinds", "lines",
        "memo", "menus", "muted", "next_count", "notes", "numerals", "offered", "on_ending",
        "on_forced", "on_say", "on_staging", "printed", "program", "random", "readers", "refusals",
        "replayed_menus", "routines", "script", "seal", "spent", "taken", "things", "viewers",
        "winners",
    )  # fmt: skip

    def __init__(self, program: Program, checkpoint: Checkpoint) -> None:
        self.program = program
        self.kinds = program.kinds
        self.checkpoint = checkpoint
        self.answers: tuple[Any, ...] = ()  # since the checkpoint
        self.menus: tuple[Legal | None, ...] = ()  # likewise, what each menu of actions held
        self.replayed_menus: Iterator[Legal | None] = iter(())  # those still to come in a fork
        self.printed = 0  # prototypes known to be unchanged
        self.things: list[Row] = []
        self.unpack_things(checkpoint.things, checkpoint.left_out)
        self.cells = checkpoint.cells[:]
        self.cursor = checkpoint.cursor
        self.taken = checkpoint.taken  # who has had a turn in the current `turns`
        self.random = checkpoint.random
        self.winners: tuple[int, ...] | None = None

        # These are empty at every checkpoint.
        self.fuel = limits.STEPS
        self.depth = 0
        self.firing: tuple[tuple[int, int], ...] = ()
        self.checking: tuple[int, ...] = ()
        self.seal: Seal | None = None
        self.memo: dict[Hashable, Any] | None = None  # what was read while nothing can change

        # These watch or steer a game, and are no part of it.
        self.spent = 0  # steps, up to the latest question
        self.next_count = limits.STEPS // 4  # of what the game holds, once so many are spent
        self.lines: list[str] | None = None
        self.readers: tuple[int, ...] = ()  # the players whose story `lines` is; none for a referee
        self.viewers: tuple[int, ...] = ()  # those for whom words are being worked out
        self.offered: Collection[int] = ()  # in a seat's view, the things that it is choosing among
        self.explained: list[Sum] | None = None
        self.numerals: list[Numeral] | None = None
        self.on_say: Callable[[Machine], None] | None = None  # hears of a line before it is added
        self.fired = [0] * len(program.rules)
        self.dice: Dice | None = None
        self.drawing: Drawing | None = None
        self.is_branching = False  # its rows may hold unseen numbers
        self.is_last_turn = False  # it stops where the next turn would begin
        self.routines = program.plain_routines
        self.on_ending: Callable[[Machine], None] | None = None  # runs just before GameEnd
        self.on_forced: Callable[[Ask], None] | None = None  # hears of questions that are skipped
        # Hears of each thing that a situation arranges, and of each event that it is about to run.
        self.on_staging: Callable[[Machine], None] | None = None
        # If this is a list, `refuse` adds its place and reason, and play goes on.
        self.refusals: list[tuple[Span, str]] | None = None
        self.script: Script | None = None
        self.muted: Feature | None = None
        self.notes: list[tuple[Span, Any, Shape]] = []

    def packed_things(self) -> list[Row]:
        """A copy of the things as a checkpoint holds them."""
        kept = self.things[self.printed :]
        kept[GAME] = self.things[GAME]
        return kept

    def unpack_things(self, kept: list[Row], left_out: int) -> None:
        """Changes the list in place, since running rules hold on to it."""
        things, cards = self.things, self.program.cards
        if self.printed < left_out:
            things[:left_out] = cards[:left_out]
        things[left_out:] = kept
        things[left_out], things[GAME] = cards[left_out], kept[GAME]
        self.printed = left_out

    def mark(self) -> None:
        """Takes a checkpoint. No rule may be running."""
        if self.is_last_turn:
            raise GameOver
        kept = self.packed_things()
        state = kept, self.cells[:], self.cursor, self.taken, self.random, self.printed
        self.checkpoint = tuple.__new__(Checkpoint, state)  # half the cost of the constructor
        self.answers = self.menus = ()
        self.fuel -= 8 + (len(self.things) + len(self.cells)) // 64
        if self.fuel < 0:
            self.overrun()

    def put(self, thing: int, slot: int, value: Any) -> None:
        row = self.things[thing][:]
        row[slot] = value
        self.things[thing] = row
        if GAME < thing <= self.printed:
            self.printed = 0

    def store(self, thing: int, row: Row) -> None:
        self.things[thing] = row
        if GAME < thing <= self.printed:
            self.printed = 0

    def game_field(self, name: str) -> Any:
        return self.things[GAME][self.program.slots[name]]

    def value(self, name: str, *arguments: Any) -> Any:
        """Reads one of the prelude's values."""
        return self.program.values[name](self, *arguments)

    def all(self, kind: str) -> tuple[int, ...]:
        """The things in play of one of the prelude's kinds."""
        found: tuple[int, ...] = self.cells[self.program.lists[kind]]
        return found

    def player_of(self, thing: int) -> int | None:
        row = self.things[thing]
        while row[PLAYER] is None and row[HOLDER] is not None:
            row = self.things[row[HOLDER]]
            self.fuel -= 1
        player: int | None = row[PLAYER]
        return player

    def seat_of(self, *candidates: int | None) -> int:
        """The seat, from 0, of the first of these things that has a player."""
        for thing in candidates:
            if thing is not None and (
                player := self.things[thing][PLAYER] or self.player_of(thing)
            ):
                seat: int = self.things[player][self.program.slots["seat"]]
                return seat - 1
        raise RuleError("this belongs to no player", "name a player, or a thing that has one")

    def roll(self, faces: Sequence[Any]) -> Any:
        if not faces:
            raise RuleError("this die has no faces")
        if self.dice is not None:
            return self.dice.roll(faces)
        return faces[self.below(len(faces))]

    def below(self, bound: int) -> int:
        """SplitMix64: its state is one number, and it is the same on every Python."""
        self.random = mixed = (self.random + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * bound >> 64

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            self.overrun()

    def overrun(self) -> NoReturn:
        if self.depth > limits.DEPTH:
            raise BudgetError(
                f"events are nested more than {limits.DEPTH} deep",
                "these rules probably set each other off for ever",
            )
        raise out_of_steps()
