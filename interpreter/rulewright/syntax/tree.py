"""The syntax tree: what a rule says, before any name in it means anything."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from rulewright.diagnostics import Span


@dataclass(slots=True, eq=False)
class Node:
    span: Span


# Expressions


class Expr(Node):
    __slots__ = ()


@dataclass(slots=True, eq=False)
class Name(Expr):
    """`wounds`, or a capitalised name of one or more words such as `Crack Shot`."""

    text: str

    @property
    def capitalised(self) -> bool:
        return self.text[0].isupper()


@dataclass(slots=True, eq=False)
class Constant(Expr):
    """A whole number, `true`, `false` or `none`."""

    value: int | bool | None


@dataclass(slots=True, eq=False)
class Length(Expr):
    hundredths_of_mm: int


@dataclass(slots=True, eq=False)
class Text(Expr):
    """Quoted text, cut at each `{expression}`."""

    parts: list[str | Expr]


@dataclass(slots=True, eq=False)
class ListOf(Expr):
    items: list[Expr]


@dataclass(slots=True, eq=False)
class Member(Expr):
    owner: Expr
    name: Name


@dataclass(slots=True, eq=False)
class Argument(Node):
    name: Name | None
    value: Expr


@dataclass(slots=True, eq=False)
class Call(Expr):
    callee: Expr
    arguments: list[Argument]


@dataclass(slots=True, eq=False)
class Unary(Expr):
    """`a not in b`, `a is not b` and `a has no b` are `not` around the plain form."""

    operator: Literal["-", "+", "not"]
    operand: Expr


@dataclass(slots=True, eq=False)
class Binary(Expr):
    """One of `or and = != < <= > >= in is has otherwise .. + - * /`."""

    operator: str
    left: Expr
    right: Expr


@dataclass(slots=True, eq=False)
class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(slots=True, eq=False)
class Query(Expr):
    operator: Literal["where", "each", "sorted by", "highest by", "lowest by"]
    items: Expr
    variable: Name | None
    body: Expr


@dataclass(slots=True, eq=False)
class All(Expr):
    kind: Name


@dataclass(slots=True, eq=False)
class Pattern(Node):
    """An event, action, tag or phase, perhaps one part of it, and arguments to match or pass."""

    name: Name
    part: Name | None
    arguments: list[Argument]


@dataclass(slots=True, eq=False)
class During(Expr):
    pattern: Pattern


# Pieces of statements and declarations


@dataclass(slots=True, eq=False)
class TypeName(Node):
    """`list of list of Point` has the name `Point` and the depth 2."""

    name: Name
    depth: int = 0


@dataclass(slots=True, eq=False)
class Clause(Node):
    """What follows a comma. The checker decides which clauses suit which construct.

    `word` is one of `may`, `first`, `last`, `not stacking`, `even out of play`,
    `even within itself`, `ties together`, `repeating` (no value); `by`, `or`, `asking`, `showing`,
    `while`, `highest by`, `lowest by` (a value); or `per` (the count as value, and a period).
    """

    word: str
    value: Expr | None = None
    period: Name | None = None


@dataclass(slots=True, eq=False)
class Moment(Node):
    """`after 2nd Refresh if ...`. The count of a bare `next` is the constant 1."""

    timing: Literal["before", "instead of", "after"]
    count: Expr | None
    pattern: Pattern
    condition: Expr | None


@dataclass(slots=True, eq=False)
class Parameter(Node):
    """`a: T`, `a: T = default`, `a in options [showing text]` or `a = default`."""

    name: Name
    type: TypeName | None
    default: Expr | None
    options: Expr | None = None
    showing: Expr | None = None


# Statements


class Statement(Node):
    __slots__ = ()


@dataclass(slots=True, eq=False)
class Note(Statement):
    """A line of provenance. It may stand in any block."""

    word: Literal["source", "ruling", "assumption"]
    text: str


@dataclass(slots=True, eq=False)
class Do(Statement):
    event: Pattern


@dataclass(slots=True, eq=False)
class Create(Statement):
    """`create CARD(...)`, or `give CARD(...) to HOLDER`."""

    card: Expr
    arguments: list[Argument]
    holder: Expr | None
    until: Moment | None


@dataclass(slots=True, eq=False)
class Offer(Statement):
    actions: list[Name]
    arguments: list[Argument]
    clauses: list[Clause]


@dataclass(slots=True, eq=False)
class Let(Statement):
    name: Name
    type: TypeName | None
    value: Expr | Do | Create | Offer


@dataclass(slots=True, eq=False)
class Change(Statement):
    """`set PLACE to VALUE`, `add VALUE to PLACE` or `take VALUE from PLACE`."""

    verb: Literal["set", "add", "take"]
    place: Expr
    value: Expr


@dataclass(slots=True, eq=False)
class Command(Statement):
    """A verb and its operands.

    `stop`, `cancel` and `draw` take none; `say`, `remove`, `win` and `refuse` take one; `dice` and
    `answer` take one or more.
    """

    verb: str
    operands: list[Expr]


@dataclass(slots=True, eq=False)
class If(Statement):
    """An `else if` is an `If` alone in `otherwise`."""

    condition: Expr
    body: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class For(Statement):
    verb: Literal["for", "together", "turns"]
    variable: Name
    items: Expr
    clauses: list[Clause]
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Loop(Statement):
    """`while CONDITION` or `repeat COUNT times`."""

    verb: Literal["while", "repeat"]
    control: Expr
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Choose(Statement):
    variable: Name
    options: Expr
    clauses: list[Clause]
    body: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class May(Statement):
    label: Expr
    clauses: list[Clause]
    body: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Handler(Statement):
    """A standing rule among declarations; a one-shot timer among statements."""

    moment: Moment
    clauses: list[Clause]
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Given(Statement):
    situation: Pattern


@dataclass(slots=True, eq=False)
class Expect(Statement):
    condition: Expr


@dataclass(slots=True, eq=False)
class Outcome(Statement):
    name: Name
    value: Expr


# Declarations. Any of them parses in any block; the checker refuses a misplaced one.


@dataclass(slots=True, eq=False)
class Scale(Node):
    name: Name
    members: list[Name]


@dataclass(slots=True, eq=False)
class Kind(Node):
    name: Name
    parent: Name | None
    holder: Name | None
    holder_field: Name | None
    section: Name | None
    body: list[Node]


@dataclass(slots=True, eq=False)
class Field(Node):
    """`name: T = default`, bare (a card's field) or after `track` or `setting`."""

    word: Literal["field", "track", "setting"]
    name: Name
    type: TypeName | None
    default: Expr | None


@dataclass(slots=True, eq=False)
class Group(Node):
    """Card fields that YAML nests under one key."""

    name: Name
    body: list[Node]


@dataclass(slots=True, eq=False)
class Value(Node):
    name: Name
    parameters: list[Parameter]
    type: TypeName | None
    base: Expr


@dataclass(slots=True, eq=False)
class Step(Node):
    name: Name
    placement: Literal["before", "after"] | None
    anchor: Name | None
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Requirement(Node):
    name: Name
    condition: Expr
    reason: Expr


@dataclass(slots=True, eq=False)
class Event(Node):
    """Its body holds tracks, requirements, notes, and steps or plain statements."""

    word: Literal["event", "action", "tag", "phase"]
    name: Name
    parameters: list[Parameter]
    tags: list[Name]
    clauses: list[Clause]
    placement: Literal["before", "after"] | None
    anchor: Name | None
    body: list[Node]


@dataclass(slots=True, eq=False)
class Flow(Node):
    word: Literal["setup", "round"]
    body: list[Node]


@dataclass(slots=True, eq=False)
class Modify(Node):
    target: Expr
    operation: Literal["to", "by", "times", "at least", "at most"]
    amount: Expr
    condition: Expr | None
    clauses: list[Clause]


@dataclass(slots=True, eq=False)
class Switch(Node):
    """`grant` or `deny`, of one trait or a bracketed list of them."""

    verb: Literal["grant", "deny"]
    traits: list[Expr]
    holder: Expr | None
    condition: Expr | None
    clauses: list[Clause]


@dataclass(slots=True, eq=False)
class Permission(Node):
    """`waive ACTION.requirement(...)`, or `forbid ACTION(...) because REASON`."""

    verb: Literal["waive", "forbid"]
    pattern: Pattern
    condition: Expr | None
    reason: Expr | None
    clauses: list[Clause]


@dataclass(slots=True, eq=False)
class Rule(Node):
    name: Name
    body: list[Node]


@dataclass(slots=True, eq=False)
class Extend(Node):
    """More of a kind, event, action or phase. `extend scale ...` has one `Scale` as its body."""

    name: Name
    body: list[Node]


@dataclass(slots=True, eq=False)
class Replace(Node):
    """`replace DECLARATION`. `replace Event.step:` has the event as `owner` and a `Step`."""

    owner: Name | None
    declaration: Node


@dataclass(slots=True, eq=False)
class Disable(Node):
    name: Name
    part: Name | None


@dataclass(slots=True, eq=False)
class Situation(Node):
    name: Name
    parameters: list[Parameter]
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Example(Node):
    title: str
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Unreadable(Node):
    """A declaration with a reported syntax error, and the names it seemed to declare.

    Uses of those names are not reported as further mistakes.
    """

    names: list[str]
    kind: Kind | None = None  # what could be saved of it, if it is one
