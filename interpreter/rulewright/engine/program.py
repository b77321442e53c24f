"""The shape of a compiled program: tables that point at generated functions.

A *cell* is an index into `Machine.cells`. One holds the rules in force at a hook, the things of a
kind in play, the innermost running event of a name, or the uses spent in a period.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, TypeVar

from rulewright.diagnostics import Source, Span
from rulewright.engine.layout import KIND, NAME, PARTS, Row
from rulewright.names import fold

if TYPE_CHECKING:
    from rulewright.engine.machine import Machine
    from rulewright.engine.questions import Ask

Function = Callable[..., Any]
Result = TypeVar("Result")
# Work that may pause at questions. It is sent an option's index, or a point.
Asking = Generator["Ask", Any, Result]


class Missing:
    """Marks an argument that was left out, so that its default applies."""


@dataclass(frozen=True, slots=True)
class Shape:
    """As much of a static type as it takes to show or read a value."""

    name: str  # number, length, truth, text, point, square, place, thing, scale, list or other
    members: tuple[str, ...] = ()
    item: Shape | None = None
    kind: int = 0


class Hooks(NamedTuple):
    """The cells of one moment's handlers. A hook that no rule uses has none."""

    before: int | None = None
    instead: int | None = None
    after: int | None = None


class Limit(NamedTuple):
    cell: int
    uses: int
    period: str


class Adjustment(NamedTuple):
    """The field that a `modify ... by` adds to, so that a card can count it as printed."""

    kind: int
    slot: int


@dataclass(slots=True, eq=False)
class CompiledRule:
    """A modifier, handler, action, grant, denial, waiver or prohibition.

    `function` takes the machine and the rule's bearer first. It gives a modifier's new total, or
    else whether the rule applies.
    """

    index: int
    label: str
    span: Span
    function: Function
    cells: tuple[int, ...] = ()
    rank: tuple[int, int] = (0, 0)  # its layer or band, then its pack
    lasting: bool = False
    showing: Function | None = None
    limit: Limit | None = None
    body: Function | None = None
    chooser: Function | None = None  # only a `may` has one
    exclusive: bool = False
    reentrant: bool = False
    pool: int | None = None  # where the copies of a modifier that does not stack compete
    adjusts: Adjustment | None = None
    action: Action | None = None
    lapsed: Function | None = None  # whether the moment of an `until` can no longer come

    @property
    def is_optional(self) -> bool:
        return self.chooser is not None

    @property
    def is_hooked(self) -> bool:
        """Whether it waits somewhere to fire, which a grant does not."""
        return bool(self.cells)

    @property
    def matters_unfired(self) -> bool:
        """An option shows in a menu, and a granted trait in its holder's list, without firing."""
        return self.is_optional or self.action is not None or not self.is_hooked


# A rule in force: its place in the order, its function, its bearer, and itself.
Listing = tuple[tuple[int, int, int, int], Function, int, CompiledRule]
BEARER: Final = 2  # a named tuple would be slower to unpack
RULE: Final = 3


@dataclass(slots=True, eq=False)
class ActionParameter:
    name: str
    shape: Shape
    is_chosen: bool
    is_open: bool  # a person may name a point that is not among the candidates
    candidates: Function
    showing: Function | None
    gate: Function | None  # checks the requirements that can be judged once this is known
    completes: Function | None  # whether the gate passes and the rest can be filled in legally


class Facts(NamedTuple):
    """What taking an action may lead to, by way of any rule. A no is certain; a yes is not."""

    rolls: bool
    asks: bool  # beyond its own parameters
    reads: frozenset[str]  # values by their names, and fields as `Kind.field`


@dataclass(slots=True, eq=False)
class Action:
    name: str
    parameters: tuple[ActionParameter, ...]
    gate: Function | None  # checks the requirements that need no parameter
    completes: Callable[..., bool]
    blank: Row  # it ends with the number of the rule that provides the action
    run: Callable[[Machine, Row], Asking[Row]]
    running: int | None  # its `during` cell, so that a front end can preview it
    facts: Facts
    last_open: int = field(init=False)  # the last parameter that takes any point, or -1

    def __post_init__(self) -> None:
        levels = [level for level, each in enumerate(self.parameters) if each.is_open]
        self.last_open = max(levels, default=-1)


class ModifiedField(NamedTuple):
    slot: int
    cell: int
    read: Function


@dataclass(slots=True, eq=False)
class CompiledKind:
    name: str
    lineage: frozenset[int]  # itself and its ancestors
    slots: dict[str, int]  # of its fields, by name
    shapes: dict[str, Shape]  # likewise
    original: int  # the entry that it is a card's variant of, or else itself
    parameters: tuple[int, ...] = ()  # their slots
    modified: tuple[ModifiedField, ...] = ()
    links: tuple[int, ...] = ()  # the slots that hold things
    tracks: tuple[Key, ...] = ()  # those that it declares itself
    kept: tuple[Key, ...] = ()  # the tracks that a campaign carries, inherited ones too
    never_drafted: frozenset[int] = frozenset()  # the slots of its tracks that change `at once`
    adjusted: frozenset[int] = frozenset()  # the slots of the amounts and lists that rules add to
    is_timer: bool = False
    is_ranked: bool = False  # some rule asks for its `position` in a list, so copies may differ
    tallies: frozenset[int] = frozenset()  # the slots that play never depends on
    rules: tuple[CompiledRule, ...] = ()
    grants: tuple[CompiledRule, ...] = ()
    adjustments: tuple[CompiledRule, ...] = ()  # kept when it is disabled: cards still count them
    lists: tuple[int, ...] = ()  # the `all` cells that it appears in
    denials: tuple[int, ...] = ()
    initialisers: tuple[tuple[int, Function], ...] = ()
    part_lists: tuple[tuple[int, int], ...] = ()  # slot, and the kind of trait listed there
    holder: int | None = None
    solid: Literal["piece", "terrain"] | None = None
    square: int = 0  # the slot that holds it, for a tile
    again: str = "refresh"
    gives_way: bool = False  # a grant may bring other parameters than a holder's own copy has
    is_heard: bool = False  # some `Enter` or `Leave` rule listens for grants of it
    disabled: bool = False

    @property
    def part_slots(self) -> tuple[int, ...]:
        """Every slot in which a thing of this kind lists its parts."""
        return PARTS, *(slot for slot, _ in self.part_lists)


@dataclass(slots=True, eq=False)
class Requirement:
    """Each function takes the machine, the thing being judged, and the loops' members so far."""

    name: str  # as `disable` would have it
    span: Span
    kinds: frozenset[int]  # those whose things it judges
    lists: tuple[Function, ...]
    holds: Function
    reason: Function


class Routine(NamedTuple):
    """An event, step or situation. Rules call it by way of `Machine.routines`."""

    function: Function  # takes the machine and the event's row
    is_event: bool  # or a situation; it always gives a generator
    span: Span
    is_segmented: bool  # an event whose steps exact odds take in segments


@dataclass(slots=True, eq=False)
class Turns:
    members: Function
    key: Function | None
    highest: bool
    together: bool
    repeating: bool
    body: Function


@dataclass(slots=True, eq=False)
class Stage:
    """Setup, the round, a phase or one of its steps."""

    name: str
    hooks: Hooks
    is_step: bool = False
    running: int | None = None
    uses: int | None = None
    stages: tuple[Stage, ...] = ()
    work: Function | Turns | None = None


@dataclass(slots=True, eq=False)
class Key:
    """A setting or track, or a parameter or outcome of a situation."""

    name: str
    shape: Shape
    position: int
    default: str | None = None  # as the pack words it


@dataclass(slots=True, eq=False)
class Situation:
    name: str
    span: Span
    keys: tuple[Key, ...]
    outcomes: tuple[Key, ...]  # positions in the tuple that `run` returns
    run: Function


@dataclass(slots=True, eq=False)
class Example:
    title: str
    span: Span
    pack: str
    run: Function


class Makeup(NamedTuple):
    """How a kind's things are dealt again while they are hidden. All but `family` are slots."""

    family: int  # the kind whose things can pass for one another
    place: tuple[int, ...]  # those that say where it is kept, and stay when it gets another face
    amounts: tuple[int, ...]  # the numbers among those, which may say more than where
    position: tuple[int, ...]  # those that say where it stands, and stay if it is face down
    piles: tuple[int, ...]  # those that hold shuffled values or cards, whose order nobody knows


LOOSE_PILES: Final = -1  # stands for a family, where the secret is the order of plain values


class Held(NamedTuple):
    """Lines in which a name may hold part of a hidden thing, out of reach of a new deal."""

    span: Span
    family: int
    is_source: bool  # the thing is made from the name, and not the other way round


class Secrets(NamedTuple):
    makeups: list[Makeup]  # by kind
    held: tuple[Held, ...]
    rolled: frozenset[int]  # the families whose things roll their own dice, and share no deck
    concealing: frozenset[int]  # the kinds with a rule about `hidden` or `back`
    is_innate: bool  # a thing may be hidden all its life, so that even its being there is secret
    hides_cards: bool  # a rule may hide a card itself, which a list can hold without making a thing
    hides_zones: bool
    redeal: Hooks


CORE: Final = ("actions", "rules")  # the categories of the features that are not entries


@dataclass(frozen=True, slots=True, eq=False)
class Feature:
    """A trait, card or named rule: what an author can ask about or switch off."""

    name: str
    category: str
    span: Span
    pack: str
    rules: frozenset[int]
    kind: int | None = None


@dataclass(eq=False)
class Program:
    span: Span  # where to report a fault that belongs to no rule
    code: CodeType
    constants: list[Any]
    text: str  # what `code` was compiled from
    lines: list[Span]  # the origin of each generated line
    readings: list[dict[str, str]]  # for each line, the pack's words for its function's expressions
    standing: dict[Source, int]  # how many packs each file's pack builds on
    kinds: list[CompiledKind]
    rules: list[CompiledRule]
    cards: list[Row]  # the game's own row, then every prototype
    sections: dict[str, tuple[int, ...]]
    counted: dict[int, tuple[int, ...]]
    own_names: dict[int, str]  # of the cards written in place, which share their plain kind
    cells: list[Any]
    setup: Stage
    round: Stage
    enter: Hooks
    leave: Hooks
    back_out: Hooks
    # Cells of things: the granted traits that rules listen for, those of them that were last
    # known to hold, and the timers whose `until` may lapse.
    watched: int
    heard: int
    lapsing: int
    drafts: int  # the cell of the changes that are being kept back
    settings: tuple[Key, ...]
    requirements: list[Requirement]
    situations: dict[str, Situation]
    examples: list[Example]
    routines: list[Routine]
    features: list[Feature]
    unit: str
    # What the prelude declares, by name.
    slots: dict[str, int]
    lists: dict[str, int]
    values: dict[str, Function]
    player: int
    secrets: Secrets | None  # none if every player is shown and told everything
    has_payoffs: bool
    ledger: int | None  # the cell of the campaign's records, if any track is kept
    memo: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def plain_routines(self) -> list[Function]:
        return [routine.function for routine in self.routines]

    @cached_property
    def event_cells(self) -> list[int]:
        """The cells that may hold a running event."""
        return [cell for cell, initial in enumerate(self.cells) if initial is None]

    @cached_property
    def cards_by_name(self) -> dict[str, list[int]]:
        """Those in sections, by their folded names."""
        found: dict[str, list[int]] = {}
        for cards in self.sections.values():
            for card in cards:
                found.setdefault(fold(self.card_name(card)), []).append(card)
        return found

    def card_name(self, card: int) -> str:
        return str(self.cards[card][NAME])

    def card_kind(self, card: int) -> CompiledKind:
        return self.kinds[self.cards[card][KIND]]

    def card_parts(self, card: int) -> list[int]:
        """The kit and traits that come into play with it."""
        row = self.cards[card]
        return [part for slot, _ in self.card_kind(card).part_lists for part in row[slot] or ()]

    def card_field(self, card: int, name: str) -> Any:
        """As it is written. It is `None` if the card has no such field."""
        slot = self.kinds[self.cards[card][KIND]].slots.get(name)
        return None if slot is None else self.cards[card][slot]
