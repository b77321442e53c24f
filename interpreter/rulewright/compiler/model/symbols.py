"""Everything that the packs declare, and the model that holds it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rulewright.compiler.model import checked
from rulewright.compiler.model.index import Index
from rulewright.compiler.model.namespaces import Namespace, View
from rulewright.compiler.model.rules import Modifier, Requirement, Rule
from rulewright.compiler.model.types import Kind, Scale, ScaleStep, Type
from rulewright.diagnostics import Related, Report, Span
from rulewright.names import fold, suggest
from rulewright.packs import Mapping, Pack, Stack, limits
from rulewright.packs.pictures import Picture
from rulewright.syntax import tree

if TYPE_CHECKING:
    from rulewright.compiler.model.index import Owner

_MOST_SUGGESTIONS = 200  # each one searches every name
_MOST_COMPARED = 30_000  # names, for all suggestions together
_MOST_SEARCHED = 1_000_000  # names that were known at each miss, all together


@dataclass(eq=False, repr=False)
class Declaration:
    name: str
    span: Span
    pack: Pack  # whose text it has now
    home: Pack = field(init=False)  # whose name it is

    def __post_init__(self) -> None:
        self.home = self.pack


@dataclass(eq=False, repr=False)
class Member(Declaration):
    """A field, track, parameter or value."""

    owner: Kind | Event | Value
    declared: tree.TypeName | None = None
    type: Type | None = None
    notes: list[tree.Note] = field(default_factory=list)
    # A parameter is `passed`, `chosen` or `fixed`. Every thing has the `builtin` fields.
    word: str = "value"
    state: Literal["new", "checking", "checked"] = "new"
    base: checked.Expr | None = None  # a value's base, a field's default, or a parameter's options
    modifiers: list[Modifier] = field(default_factory=list)

    @property
    def qualified_name(self) -> str:
        is_shared = isinstance(self.owner, Kind) and self.owner.is_game
        return self.name if is_shared else f"{self.owner.name}.{self.name}"

    @property
    def is_built_in(self) -> bool:
        return self.word in ("builtin", "holder")


@dataclass(eq=False, repr=False)
class Field(Member):
    word: str = "field"
    default: tree.Expr | None = None
    earlier_defaults: list[tree.Expr | None] = field(default_factory=list)  # before `replace`
    showing: tree.Expr | None = None
    group: str | None = None
    label: tuple[checked.LocalName, checked.Expr] | None = None  # `showing`, once checked
    is_kept: bool = False  # a campaign carries it from game to game
    bounds: list[tree.Clause] = field(default_factory=list)
    bounded: checked.Expr | None = None  # the parameter, brought within those bounds
    is_set: bool = False  # some statement changes it
    is_adjusted: bool = False  # some statement works its new value out from the old
    is_at_once: bool = False  # no draft holds its changes back

    @property
    def is_read_only(self) -> bool:
        return self.word == "builtin" and self.name in ("in_play", "card")


@dataclass(eq=False, repr=False)
class Value(Member):
    node: tree.Value | None = None
    parameters: list[Field] = field(default_factory=list)  # in a kind, the first is `self`


class Removal(NamedTuple):
    pack: Pack
    span: Span


@dataclass(eq=False, repr=False)
class Part(Declaration):
    """A step of an event, or a requirement of an action."""

    node: tree.Step | tree.Requirement
    event: Event
    disabled: Removal | None = None
    body: checked.Block | None = None
    turns: checked.Turns | None = None
    condition: checked.Expr | None = None
    reason: checked.Expr | None = None
    level: int = 0  # how many parameters must be known before a requirement can be judged


@dataclass(eq=False, repr=False)
class Event(Declaration, Type):
    """An event, action, tag, phase or situation. As a type, it is what `do` returns."""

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

    # Only a situation has these.
    body: checked.Block | None = None
    exports: dict[str, checked.Expr] | None = None  # the names that it gives, in order
    outcomes: list[str] = field(default_factory=list)

    @property
    def full_name(self) -> str:
        return f"{self.home.name}.{self.name}"

    @property
    def fields(self) -> list[Field]:
        return self.parameters + self.tracks

    def field_named(self, name: str) -> Field | None:
        return next((own for own in self.fields if own.name == name), None)

    @property
    def actions(self) -> list[Event]:
        """What is meant by naming it: itself, or all that bear the tag."""
        return self.tagged if self.word == "tag" else [self]

    @property
    def steps(self) -> list[Part]:
        return [part for part in self.parts if isinstance(part.node, tree.Step)]

    @property
    def requirements(self) -> list[Part]:
        return [part for part in self.parts if isinstance(part.node, tree.Requirement)]


@dataclass(eq=False, repr=False)
class RuleGroup(Declaration):
    """A named `rule` or `requires`, or one rule or action whose name is empty."""

    owner: Kind
    body: list[tree.Node]
    action: Event | None = None
    notes: list[tree.Note] = field(default_factory=list)
    disabled: Removal | None = None
    rules: list[Rule] = field(default_factory=list)
    loops: list[tree.For] = field(default_factory=list)  # those around a `requires`

    def names(self, game: Kind) -> list[str]:
        """What `--why` may call it."""
        owner = None if self.owner is game else self.owner.name
        return [name for name in (self.name, self.action and self.action.name, owner) if name]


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
    art: Picture | None = None
    notes: list[tree.Note] = field(default_factory=list)

    @property
    def shares_its_kind(self) -> bool:
        """It is written in place and `like` no entry, so only its name tells it from others."""
        return not self.kind.is_entry and self is not self.kind.card

    def all_values(self) -> dict[Field, Any]:
        return {**self.base.all_values(), **self.values} if self.base else self.values

    def unfilled(self) -> list[Field]:
        """The fields that it neither gives nor has a default for."""
        values, kind = self.all_values(), self.kind
        absent = [own for own in kind.card_fields() if own not in values]
        return [own for own in absent if kind.default_of(own).default is None]


@dataclass(eq=False, repr=False)
class Example:
    node: tree.Example
    pack: Pack
    notes: list[tree.Note] = field(default_factory=list)
    body: checked.Block = field(default_factory=list)


Named = Declaration | Kind | Scale


class Shadowing(NamedTuple):
    own: Named
    hidden: Named  # in the prelude, or in a pack that the other's requires
    change: str  # how to change that one instead


class Reference(NamedTuple):
    span: Span
    symbol: object


class TooManyMisses(Exception):
    """Each unknown name costs a look at every known one, so checking must stop somewhere."""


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
        self.types = Namespace[Kind | Scale]()
        self.sections = Namespace[Kind]()
        self.entries: dict[str, list[Kind]] = {}
        self.scale_steps = Namespace[ScaleStep]()
        self.events = Namespace[Event]()
        self.tags = Namespace[Event]()
        self.situations = Namespace[Event]()
        self.homes: dict[str, set[Pack]] = defaultdict(set)  # who declares each folded name
        self.shadowings: list[Shadowing] = []
        self.rivals: list[tuple[Named, Named]] = []  # namesakes in packs that are unrelated
        self._packs = {file: pack for pack in stack.packs for file in pack.files.values()}
        self._views = {pack: View(self, pack) for pack in (prelude, *stack.packs)}
        self.groups: list[RuleGroup] = []
        self.rules: list[Rule] = []
        self.requirements: list[Requirement] = []
        self.examples: list[Example] = []
        self.warnings = Report()  # those met on the way, which wait until there is no error
        self.timers: list[Kind] = []
        self.loose_notes: list[tuple[tree.Note, RuleGroup | None]] = []  # those among statements
        self._switched: set[Kind] = set()  # the traits that a `grant` or `deny` names
        self._above_switched: set[Kind] = set()  # those and their ancestors
        self.amendments: list[tuple[Pack, str, str, Span]] = []  # who did what to which name
        self.unreadable: set[str] = set()
        self.is_guessing = False  # arguments are being tried in another order
        self.game = self.new_kind("Game", prelude.span, prelude)
        self.thing = self.new_kind("Thing", prelude.span, prelude)
        self.types.add("thing", self.thing)

        self.tested_packs: list[Pack] = []  # those whose examples are read
        self.traced: str | None = None  # the folded name of the rule that `--why` asks about
        # For the editor: what each name means, and what could have stood for each unknown one.
        self.references: list[Reference] = []
        self.misses: list[Miss] = []
        self._searched = 0
        self.has_long_chain = False

    @cached_property
    def index(self) -> Index:
        """Every checked node. It may only be asked for once checking is over."""
        return Index(self._roots())

    def _roots(self) -> Iterator[tuple[Owner, list[checked.Node]]]:
        events = [*self.events.values(), *self.tags.values(), *self.situations.values()]
        members = [own for kind in self.kinds for own in kind.members.values()]
        members += [
            own for value in members if isinstance(value, Value) for own in value.parameters
        ]
        members += [own for kind in self.kinds for own in kind.defaults.values()]
        for member in (*members, *(own for event in events for own in event.fields)):
            label = member.label[1:] if isinstance(member, Field) and member.label else ()
            bounded = member.bounded if isinstance(member, Field) else None
            yield member, [*filter(None, [member.base, bounded]), *label]
        yield from ((rule, checked.children(rule)) for rule in self.rules)
        yield from ((own, checked.children(own)) for own in self.requirements)
        yield from ((part, checked.children(part)) for event in events for part in event.parts)
        for situation in self.situations.values():
            yield situation, [*(situation.body or ()), *(situation.exports or {}).values()]
        for example in self.examples:
            yield example, [*example.body]

    def pack_of(self, span: Span) -> Pack:
        return self._packs.get(span.source, self.prelude)

    def view(self, place: Span | Pack) -> View:
        """What names mean in a pack, or where this text stands."""
        return self._views[place if isinstance(place, Pack) else self.pack_of(place)]

    def claim(
        self, own: Named, namesakes: Iterable[Named], change: str, hint: str | None = None
    ) -> bool:
        """Whether a declaration may have its name. Only one in the same pack stands in its way."""
        self.homes[fold(own.name)].add(own.home)
        for other in namesakes:
            if other.home is own.home:
                self.duplicate(own.name, own.span, other.span, hint)
                return False
            if other.home is self.prelude or other.home.name in own.home.ancestors:
                self.shadowings.append(Shadowing(own, other, change))
            elif not own.home.related_to(other.home):
                self.rivals.append((own, other))
        return True

    def traces(self, names: Iterable[str]) -> bool:
        """Whether `--why` asks about any of these."""
        return any(fold(name) == self.traced for name in names)

    def new_kind(self, name: str, span: Span, pack: Pack, parent: Kind | None = None) -> Kind:
        kind = Kind(name, span, pack, len(self.kinds), pack, parent)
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

    def switch(self, trait: Kind) -> None:
        self._switched.add(trait)
        self._above_switched.update(trait.lineage())

    def is_switched(self, kind: Kind) -> bool:
        """Whether a trait of this kind can be borne and yet not be in force."""
        return kind in self._above_switched or not self._switched.isdisjoint(kind.lineage())

    def part_named(
        self, event: Event, name: tree.Name, parts: list[Part], what: str = "part"
    ) -> Part | None:
        namesakes = [part for part in parts if part.name == name.text]
        if found := self.view(name.span).pick(name.text, namesakes):
            self.refer(name.span, found)
            return found
        self.unknown(f"{what} of {event.name}", name.text, name.span, [part.name for part in parts])
        return None

    def refer(self, span: Span, symbol: object) -> None:
        self.references.append(Reference(span, symbol))

    def unknown(
        self, what: str, name: str, span: Span, known: Iterable[str], hint: str | None = None
    ) -> None:
        """Reports a name that means nothing, unless its declaration is already reported."""
        known = known if isinstance(known, dict) else list(known)
        self.misses.append(Miss(span, what, known))
        self._searched += len(known)
        if self._searched > _MOST_SEARCHED:
            raise TooManyMisses(span)
        if fold(name) in self.unreadable:
            return
        for (_, key), removal in self.stack.removed.items():
            if key == fold(name):
                related = [Related(removal, "it is removed here")]
                self.report.error("uses-removed", f"`{name}` was removed", span, None, related)
                return
        message = f"there is no {what} called `{name}`"
        if hint is None and self.may_suggest(len(known)):
            hint = suggest(name, known)
        self.report.error("unknown-name", message, span, hint)

    def may_suggest(self, among: int) -> bool:
        """Whether to look for the name that was meant. The first few misses always get that."""
        misses = len(self.misses)
        return misses <= 10 or (misses <= _MOST_SUGGESTIONS and misses * among <= _MOST_COMPARED)

    def too_deep(self, name: str, span: Span) -> None:
        """Reports a chain of parents that is too long. Its other links would only say the same."""
        if not self.has_long_chain:
            message = f"`{name}` is built on more than {limits.ANCESTORS} others, one on the next"
            self.report.error("too-deep", message, span, "build it on one nearer the top")
        self.has_long_chain = True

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
