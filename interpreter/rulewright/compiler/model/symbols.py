"""Everything that the packs declare, and the model that holds it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple

from rulewright.compiler.codegen import ir
from rulewright.compiler.model.types import Kind, Scale, Type
from rulewright.diagnostics import Related, Report, Span
from rulewright.engine.layout import FIRST_PARAMETER, Row
from rulewright.names import fold, suggest
from rulewright.packs import Mapping, Pack, Stack
from rulewright.syntax import tree

_MOST_SUGGESTIONS = 200  # each one searches every name


class Read(NamedTuple):
    member: Member
    unmodified: bool
    span: Span
    is_own: bool = False  # of `self`, or of the game


@dataclass(eq=False, repr=False)
class Member:
    """A field, track, parameter or value."""

    name: str
    span: Span
    pack: Pack
    owner: Kind | Event | Value
    declared: tree.TypeName | None = None
    type: Type | None = None
    notes: list[tree.Note] = field(default_factory=list)
    state: Literal["new", "checking", "checked"] = "new"
    base: ir.Expr | None = None  # a value's base, a field's default, or a parameter's options
    base_reads: list[Read] = field(default_factory=list)
    modifier_reads: list[Read] = field(default_factory=list)
    modifiers: ir.Cell | None = None
    is_read: bool = False
    functions: dict[str, ir.Function] = field(default_factory=dict)


@dataclass(eq=False, repr=False)
class Field(Member):
    # `builtin` fields have fixed slots. An action's parameters are `passed`, `chosen` or `fixed`.
    word: str = "field"
    default: tree.Expr | None = None
    showing: tree.Expr | None = None
    group: str | None = None
    slot: int = -1
    is_set: bool = False  # some statement changes it


@dataclass(eq=False, repr=False)
class Value(Member):
    node: tree.Value | None = None
    parameters: list[Field] = field(default_factory=list)  # in a kind, the first is `self`


class Removal(NamedTuple):
    pack: Pack
    span: Span


@dataclass(eq=False, repr=False)
class Part:
    """A step of an event, or a requirement of an action."""

    name: str
    span: Span
    pack: Pack
    node: tree.Step | tree.Requirement
    disabled: Removal | None = None
    function: ir.Function | None = None  # a step's work, or a requirement's reason
    turns: Turns | None = None
    condition: ir.Expr | None = None
    level: int = 0  # how many parameters must be known before a requirement can be judged
    waivers: ir.Cell | None = None


class Stage(NamedTuple):
    """How far an event has got when a rule runs."""

    event: Event
    place: int


class Handing(NamedTuple):
    """A thing that must be in play there and then, or else passed to an event's parameter."""

    thing: ir.Expr
    span: Span
    parameter: Field | None


@dataclass(eq=False, repr=False)
class Findings:
    """What checking notes on its way, for warnings that wait until every rule is known."""

    report: Report = field(default_factory=Report)
    parameters: dict[ir.Expr, Field] = field(default_factory=dict)  # by the code that reads them
    handings: list[Handing] = field(default_factory=list)
    writes: list[tuple[Field, Stage | None, Span]] = field(default_factory=list)
    tests: list[tuple[Field, Stage, Span]] = field(default_factory=list)
    kept: set[Event] = field(default_factory=set)  # `let` names their result


class Turns(NamedTuple):
    members: ir.Function
    key: ir.Function | None
    words: frozenset[str]
    body: ir.Function


@dataclass(eq=False, repr=False)
class Event(Type):
    """An event, action, tag, phase or situation. As a type, it is what `do` returns."""

    name: str
    span: Span
    pack: Pack
    word: str
    owner: Kind
    node: tree.Event | tree.Situation | None = None
    parameters: list[Field] = field(default_factory=list)
    tracks: list[Field] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    tags: list[Event] = field(default_factory=list)
    tagged: list[Event] = field(default_factory=list)
    phases: list[Event] = field(default_factory=list)
    notes: list[tree.Note] = field(default_factory=list)
    disabled: Removal | None = None

    hooks: dict[tuple[Part | None, str], ir.Cell] = field(default_factory=dict)
    prohibitions: dict[int, ir.Cell] = field(default_factory=dict)  # by level
    providers: ir.Cell = field(default_factory=ir.Cell)
    running: ir.Cell | None = None
    uses: ir.Cell | None = None
    function: ir.Function | None = None
    ignores_owner: bool = True  # nothing in it mentions the thing that provides it
    is_started: bool = False  # some `do` or `offer` names it
    exports: dict[str, Type] | None = None  # a situation's names, in the order it returns them
    outcomes: list[str] = field(default_factory=list)

    @property
    def fields(self) -> list[Field]:
        return self.parameters + self.tracks

    def field_named(self, name: str) -> Field | None:
        return next((own for own in self.fields if own.name == name), None)

    def slot_of(self, own: Field) -> int:
        return FIRST_PARAMETER + self.fields.index(own)

    @property
    def steps(self) -> list[Part]:
        return [part for part in self.parts if isinstance(part.node, tree.Step)]

    @property
    def requirements(self) -> list[Part]:
        return [part for part in self.parts if isinstance(part.node, tree.Requirement)]


@dataclass(eq=False, repr=False)
class RuleGroup:
    """A named `rule`, or one unnamed rule or action."""

    name: str | None
    span: Span
    pack: Pack
    owner: Kind
    body: list[tree.Node]
    action: Event | None = None
    notes: list[tree.Note] = field(default_factory=list)
    disabled: Removal | None = None
    rules: list[Rule] = field(default_factory=list)

    def names(self, game: Kind) -> list[str]:
        """What `--why` may call it."""
        owner = None if self.owner is game else self.owner.name
        return [name for name in (self.name, self.action and self.action.name, owner) if name]


class Setter(NamedTuple):
    """Where a timer comes from."""

    owner: Kind  # whose rules set it
    names: list[str]  # what `--why` may call those rules
    ends: Kind | None  # what its `until` removes

    @property
    def all_names(self) -> list[str]:
        return [*self.names, self.ends.name] if self.ends else self.names


@dataclass(eq=False, repr=False)
class Rule:
    """A checked rule. Its `options` become the fields of the engine's rule."""

    index: int
    label: str
    span: Span
    group: RuleGroup
    verb: str
    function: ir.Function
    cells: list[ir.Cell]
    band: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    hooks: Event | Member | Kind | None = None
    moment: tree.Moment | None = None
    # If a thing's rule never mentions that thing: the parameters that it might have matched.
    unaimed: list[Field] | None = None
    setter: Setter | None = None  # of a timer


@dataclass(eq=False, repr=False)
class Card:
    """A prototype: a YAML entry, an inline one, a name with parameters, or a kind's blank."""

    id: int
    kind: Kind
    name: str
    span: Span
    data: Mapping | None = None
    base: Card | None = None  # what a name with parameters names
    values: dict[Field, Any] = field(default_factory=dict)
    counted: tuple[int, ...] = ()
    notes: list[tree.Note] = field(default_factory=list)

    def all_values(self) -> dict[Field, Any]:
        return {**self.base.all_values(), **self.values} if self.base else self.values


@dataclass(eq=False, repr=False)
class Example:
    node: tree.Example
    pack: Pack
    notes: list[tree.Note] = field(default_factory=list)
    function: ir.Function | None = None


class Bound(NamedTuple):
    subject: str
    sign: str
    limit: int
    type: Type


class Reference(NamedTuple):
    span: Span
    symbol: object


class Miss(NamedTuple):
    """A name that meant nothing, with those that would have."""

    span: Span
    what: str
    known: Iterable[str]


class Model:
    """Capitalised names are kept by their folded key, and lower-case ones as they are written."""

    def __init__(self, stack: Stack, report: Report, prelude: Pack) -> None:
        self.stack, self.report, self.prelude = stack, report, prelude
        self.kinds: list[Kind] = []
        self.cards: list[Card] = []
        self.types: dict[str, Kind | Scale] = {}
        self.sections: dict[str, Kind] = {}
        self.entries: dict[str, list[Kind]] = {}
        self.scale_members: dict[str, list[Scale]] = {}
        self.events: dict[str, Event] = {}
        self.tags: dict[str, Event] = {}
        self.situations: dict[str, Event] = {}
        self.groups: list[RuleGroup] = []
        self.rules: list[Rule] = []
        self.examples: list[Example] = []
        self.bounds: dict[tree.Expr, Bound] = {}  # the comparisons with a constant
        self.conditions: list[list[tree.Expr]] = []  # tests that must all hold
        self.findings = Findings()
        self.timers: list[Kind] = []
        self.loose_notes: list[tuple[tree.Note, RuleGroup | None]] = []  # those among statements
        self.switched: set[Kind] = set()  # the traits that a `grant` or `deny` names
        self.above_switched: set[Kind] = set()  # those and their ancestors
        self.amendments: list[tuple[Pack, str, str, Span]] = []  # who did what to which name
        self.unreadable: set[str] = set()
        self.is_guessing = False  # arguments are being tried in another order
        self.game = self.new_kind("Game", prelude.span, prelude)
        self.thing = self.new_kind("Thing", prelude.span, prelude)
        self.types["thing"] = self.thing
        self.game_uses = ir.Cell()
        self._numbers = count()
        self.rows: list[Row] = []  # the cards as the engine keeps them
        self.slots: dict[str, int] = {}  # where the prelude's fields are

        self.tested_packs: list[Pack] = []  # those whose examples are read
        self.traced: str | None = None  # the folded name of the rule that `--why` asks about
        # For the editor: what each name means, and what could have stood for each unknown one.
        self.references: list[Reference] = []
        self.misses: list[Miss] = []

    def traces(self, names: Iterable[str]) -> bool:
        """Whether `--why` asks about any of these."""
        return any(fold(name) == self.traced for name in names)

    def new_kind(self, name: str, span: Span, pack: Pack, parent: Kind | None = None) -> Kind:
        kind = Kind(name, span, pack, len(self.kinds), parent)
        kind.card = self.new_card(kind, name, span)
        self.kinds.append(kind)
        return kind

    def new_card(self, kind: Kind, name: str, span: Span) -> Card:
        self.cards.append(Card(len(self.cards), kind, name, span))
        return self.cards[-1]

    def kind(self, name: str) -> Kind:
        """One of the prelude's kinds."""
        found = self.types[fold(name)]
        assert isinstance(found, Kind)
        return found

    def fresh(self) -> str:
        return f"v{next(self._numbers)}"

    def switch(self, trait: Kind) -> None:
        self.switched.add(trait)
        self.above_switched.update(trait.lineage())

    def refer(self, span: Span, symbol: object) -> None:
        self.references.append(Reference(span, symbol))

    def unknown(
        self, what: str, name: str, span: Span, known: Iterable[str], hint: str | None = None
    ) -> None:
        """Reports a name that means nothing, unless its declaration is already reported."""
        known = known if isinstance(known, dict) else list(known)
        self.misses.append(Miss(span, what, known))
        if fold(name) in self.unreadable:
            return
        for (_, key), removal in self.stack.removed.items():
            if key == fold(name):
                related = [Related(removal, "it is removed here")]
                self.report.error("uses-removed", f"`{name}` was removed", span, None, related)
                return
        message = f"there is no {what} called `{name}`"
        if hint is None and len(self.misses) <= _MOST_SUGGESTIONS:
            hint = suggest(name, known)
        self.report.error("unknown-name", message, span, hint)

    def duplicate(self, name: str, span: Span, earlier: Span, hint: str | None = None) -> None:
        hint = hint or "rename one of them, or write `replace` before this one to change the other"
        related = [Related(earlier, "first declared here")]
        self.report.error("duplicate-name", f"`{name}` is declared twice", span, hint, related)

    def misplaced(self, node: tree.Node, where: str, hint: str | None = None) -> None:
        if isinstance(node, tree.Unreadable):
            return
        span = node.span
        words = span.text.replace(":", " ").split() or [""]
        first = Span(span.source, span.line, span.column, span.line, span.column + len(words[0]))
        self.report.error("misplaced", f"`{words[0]}` cannot stand {where}", first, hint)
