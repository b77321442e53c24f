"""The static types of the rule language, and how they relate."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rulewright.compiler.model.namespaces import Namespace
from rulewright.diagnostics import Span

if TYPE_CHECKING:
    from rulewright.compiler.model.symbols import Card, Field, Member, RuleGroup
    from rulewright.packs import Pack
    from rulewright.syntax import tree


class Type:
    name: str


@dataclass(frozen=True, eq=False)
class Primitive(Type):
    name: str


NUMBER = Primitive("Number")
LENGTH = Primitive("Length")
TRUTH = Primitive("Truth")
TEXT = Primitive("Text")
POINT = Primitive("Point")
SQUARE = Primitive("Square")
PLACE = Primitive("Place")
PRIMITIVES = {x.name: x for x in (NUMBER, LENGTH, TRUTH, TEXT, POINT, SQUARE, PLACE)}
NONE = Primitive("none")
# The type of a reported mistake. It fits everything, so that one mistake gives one message.
UNKNOWN = Primitive("unknown")


@dataclass(frozen=True)
class ListType(Type):
    item: Type

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"list of {self.item.name}"


# Equal to any list of numbers. Where it is this very one, the list is known to be a die's faces.
DIE = ListType(NUMBER)


@dataclass(eq=False)
class Scale(Type):
    name: str
    span: Span
    home: Pack
    members: dict[str, Span] = field(default_factory=dict)

    def position(self, member: str) -> int:
        return list(self.members).index(member)


@dataclass(eq=False)
class ScaleStep:
    scale: Scale
    home: Pack


@dataclass(eq=False, repr=False)
class Kind(Type):
    """A declared kind, or a YAML entry, which is a kind of its own so that it can have rules."""

    name: str
    span: Span
    pack: Pack
    index: int
    home: Pack
    parent: Kind | None = None
    own_holder: Kind | None = None
    section: str | None = None
    is_entry: bool = False
    card: Card | None = None  # what `create` copies
    members: Namespace[Member] = field(default_factory=Namespace)
    own_fields: list[Field] = field(default_factory=list)  # those members that are not values
    defaults: dict[Field, Field] = field(default_factory=dict)  # inherited fields, declared again
    groups: list[RuleGroup] = field(default_factory=list)
    notes: list[tree.Note] = field(default_factory=list)
    replaces_rules: bool = False  # those of the entry it is `like`
    disabled: bool = False
    has_gaps: bool = False  # some of its rules could not be read

    # What the checker finds out about its use.
    tested: Span | None = None
    obtainable: bool = False

    @property
    def is_game(self) -> bool:
        """The game is a kind too, with one thing, which bears the rules outside any other."""
        return self.index == 0

    def lineage(self) -> Iterator[Kind]:
        kind: Kind | None = self
        while kind is not None:
            yield kind
            kind = kind.parent

    def is_a(self, other: Kind) -> bool:
        kind: Kind | None = self
        while kind is not None and kind is not other:
            kind = kind.parent
        return kind is not None

    @property
    def holder(self) -> Kind | None:
        kind = self
        while kind.own_holder is None and kind.parent is not None:
            kind = kind.parent
        return kind.own_holder

    @property
    def holder_field(self) -> Field | None:
        return next((own for own in self.fields() if own.word == "holder"), None)

    def namesakes(self, name: str) -> list[Member]:
        """Its own and inherited members of that name, from whichever pack, the nearest first."""
        return [member for kind in self.lineage() for member in kind.members.all(name)]

    def all_members(self) -> list[Member]:
        return [member for kind in [*self.lineage()][::-1] for member in kind.members.values()]

    def fields(self) -> list[Field]:
        """Its own and inherited fields and tracks, ancestors' first."""
        fields: list[Field] = []
        for kind in self.lineage():
            fields[:0] = kind.own_fields
        return fields

    def card_fields(self) -> list[Field]:
        """The fields that YAML fills."""
        return [own for own in self.fields() if own.word == "field"]

    def parameters(self) -> list[Field]:
        """The fields that an entry's own rules declare, which follow its name where it is used."""
        entries = [kind for kind in self.lineage() if kind.is_entry][::-1]
        return [own for entry in entries for own in entry.own_fields if own.word == "field"]

    def default_of(self, inherited: Field) -> Field:
        """The declaration whose default holds for this kind."""
        kind = self
        while inherited not in kind.defaults and kind.parent is not None:
            kind = kind.parent
        return kind.defaults.get(inherited, inherited)

    def rule_groups(self) -> list[RuleGroup]:
        """Its own and inherited rules, ancestors' first."""
        groups: list[RuleGroup] = []
        for kind in [*self.lineage()][::-1]:
            if kind.replaces_rules:
                groups = [group for group in groups if not group.owner.is_entry]
            groups += kind.groups
        return groups


def fits(actual: Type, wanted: Type) -> bool:
    if actual == wanted or actual in (UNKNOWN, NONE) or wanted is UNKNOWN:
        return True
    if isinstance(actual, ListType) and isinstance(wanted, ListType):
        return fits(actual.item, wanted.item)
    return isinstance(actual, Kind) and isinstance(wanted, Kind) and actual.is_a(wanted)


def related(a: Type, b: Type) -> bool:
    return fits(a, b) or fits(b, a)


def common(a: Type, b: Type) -> Type | None:
    """The narrowest type that both fit."""
    if UNKNOWN in (a, b):
        return UNKNOWN
    if fits(a, b):
        return b
    if fits(b, a):
        return a
    if isinstance(a, ListType) and isinstance(b, ListType):
        item = common(a.item, b.item)
        return item and ListType(item)
    if isinstance(a, Kind) and isinstance(b, Kind):
        return next(kind for kind in a.lineage() if b.is_a(kind))
    return None


def widened(type_: Type) -> Type:
    """A name that holds one card may later hold another, unless that card has its own fields."""
    if isinstance(type_, ListType) and type_ is not DIE:
        return ListType(widened(type_.item))
    while isinstance(type_, Kind) and type_.is_entry and not type_.members and type_.parent:
        type_ = type_.parent
    return type_


def is_vague(type_: Type) -> bool:
    return is_vague(type_.item) if isinstance(type_, ListType) else type_ is NONE


def is_ordered(type_: Type) -> bool:
    return type_ in (NUMBER, LENGTH, UNKNOWN) or isinstance(type_, Scale)


def described(type_: Type) -> str:
    """A type as the subject of a sentence: "a Figure", "true or false"."""
    if type_ is TRUTH:
        return "true or false"
    if type_ is NONE:
        return "`none`"
    if type_ is TEXT:
        return "text"
    if type_ == ListType(NONE):
        return "an empty list"
    name = type_.name.lower() if isinstance(type_, Primitive) else type_.name
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"
