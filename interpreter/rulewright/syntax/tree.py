"""The syntax tree: what a rule says, before any name in it means anything."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, dataclass_transform

from rulewright.diagnostics import Span


@dataclass_transform(eq_default=False, field_specifiers=(field,))
@dataclass(eq=False)
class Node:
    span: Span

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)


# Expressions


class Expr(Node):
    pass


class Name(Expr):
    """`wounds`, or a capitalised name of one or more words such as `Crack Shot`."""

    text: str

    @property
    def capitalised(self) -> bool:
        return self.text[0].isupper()


class ProperName(Name):
    """One that counts as capitalised: it is in backticks, or where no other sort can stand."""

    @property
    def capitalised(self) -> bool:
        return True


class Constant(Expr):
    """A number, `true`, `false` or `none`. One with a decimal point is a fraction."""

    value: int | Fraction | bool | None


class Length(Expr):
    hundredths_of_mm: int


class Text(Expr):
    """Quoted text, cut at each `{expression}`."""

    parts: list[str | Expr]


class ListOf(Expr):
    items: list[Expr]


class Member(Expr):
    owner: Expr
    name: Name


class Argument(Node):
    name: Name | None
    value: Expr


class Call(Expr):
    callee: Expr
    arguments: list[Argument]


class Unary(Expr):
    """`a not in b`, `a is not b` and `a has no b` are `not` around the plain form."""

    operator: Literal["-", "+", "not"]
    operand: Expr


class Binary(Expr):
    """One of `or and = != < <= > >= in is has otherwise .. + - * /`."""

    operator: str
    left: Expr
    right: Expr


class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


class Query(Expr):
    operator: Literal["where", "each", "sorted by", "highest by", "lowest by"]
    items: Expr
    variable: Name | None
    body: Expr


class All(Expr):
    kind: Name


class Pattern(Node):
    """An event, action, tag or phase, perhaps one part of it, and arguments to match or pass."""

    name: Name
    part: Name | None
    arguments: list[Argument]


class During(Expr):
    pattern: Pattern


# Pieces of statements and declarations


class TypeName(Node):
    """`list of list of Point` has the name `Point` and the depth 2."""

    name: Name
    depth: int = 0


class Clause(Node):
    """What follows a comma. The checker decides which clauses suit which construct.

    `word` is one of `may`, `first`, `last`, `not stacking`, `even out of play`,
    `even within itself`, `ties together`, `repeating` (no value); `by`, `or`, `asking`, `showing`,
    `while`, `highest by`, `lowest by` (a value); or `per` (the count as value, and a period).
    """

    word: str
    value: Expr | None = None
    period: Name | None = None


class Moment(Node):
    """`after 2nd Refresh if ...`. The count of a bare `next` is the constant 1."""

    timing: Literal["before", "instead of", "after"]
    count: Expr | None
    pattern: Pattern
    condition: Expr | None


class Until(Node):
    moment: Moment
    clauses: list[Clause]


class Parameter(Node):
    """`a: T`, `a: T = default`, `a in options [showing text]` or `a = default`."""

    name: Name
    type: TypeName | None
    default: Expr | None
    options: Expr | None = None
    showing: Expr | None = None
    bounds: list[Clause] = field(default_factory=list)  # `at least` and `at most`


# Statements


class Statement(Node):
    pass


class Note(Statement):
    """A line of provenance. It may stand in any block."""

    word: Literal["source", "ruling", "assumption"]
    text: str


class Do(Statement):
    event: Pattern


class Create(Statement):
    """`create CARD(...)`, or `give CARD(...) to HOLDER`."""

    card: Expr
    arguments: list[Argument]
    holder: Expr | None
    until: Until | None


class Offer(Statement):
    actions: list[Name]
    arguments: list[Argument]
    clauses: list[Clause]


class Let(Statement):
    name: Name
    type: TypeName | None
    value: Expr | Do | Create | Offer


class Change(Statement):
    """`set PLACE to VALUE`, `add VALUE to PLACE` or `take VALUE from PLACE [to DESTINATION]`."""

    verb: Literal["set", "add", "take"]
    place: Expr
    value: Expr
    destination: Expr | None = None


class Command(Statement):
    """A verb and its operands.

    `stop`, `cancel` and `draw` take none; `remove`, `win` and `refuse` take one; `say` and `reveal`
    take one, and then any audience; `dice` and `answer` take one or more.
    """

    verb: str
    operands: list[Expr]


class Postpone(Statement):
    """`cancel until MOMENT`."""

    until: Until


class If(Statement):
    """An `else if` is an `If` alone in `otherwise`."""

    condition: Expr
    body: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


class For(Statement):
    verb: Literal["for", "together", "turns"]
    variable: Name
    items: Expr
    clauses: list[Clause]
    body: list[Statement]


class Loop(Statement):
    """`while CONDITION` or `repeat COUNT times`."""

    verb: Literal["while", "repeat"]
    control: Expr
    body: list[Statement]


class Choose(Statement):
    variable: Name
    options: Expr
    clauses: list[Clause]
    body: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


class May(Statement):
    label: Expr
    clauses: list[Clause]
    body: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


class Handler(Statement):
    """A standing rule among declarations; a one-shot timer among statements."""

    moment: Moment
    clauses: list[Clause]
    body: list[Statement]


class Given(Statement):
    situation: Pattern


class Expect(Statement):
    condition: Expr


class Outcome(Statement):
    name: Name
    value: Expr


# Declarations. Any of them parses in any block; the checker refuses a misplaced one.


class Scale(Node):
    name: Name
    members: list[Name]


class Kind(Node):
    name: Name
    parent: Name | None
    holder: Name | None
    holder_field: Name | None
    section: Name | None
    body: list[Node]


class Field(Node):
    """`name: T = default`, bare (a card's field) or after `track` or `setting`."""

    word: Literal["field", "track", "setting"]
    name: Name
    type: TypeName | None
    default: Expr | None
    keeping: Literal["kept", "at once"] | None


class Group(Node):
    """Card fields that YAML nests under one key."""

    name: Name
    body: list[Node]


class Value(Node):
    name: Name
    parameters: list[Parameter]
    type: TypeName | None
    base: Expr


class Step(Node):
    name: Name
    placement: Literal["before", "after"] | None
    anchor: Name | None
    body: list[Statement]


class Requirement(Node):
    name: Name
    condition: Expr
    reason: Expr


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


class Flow(Node):
    word: Literal["setup", "round"]
    body: list[Node]


class Modify(Node):
    target: Expr
    operation: Literal["to", "by", "times", "at least", "at most"]
    amount: Expr
    condition: Expr | None
    clauses: list[Clause]


class Switch(Node):
    """`grant` or `deny`, of one trait or a bracketed list of them."""

    verb: Literal["grant", "deny"]
    traits: list[Expr]
    holder: Expr | None
    condition: Expr | None
    clauses: list[Clause]


class Permission(Node):
    """`waive ACTION.requirement(...)`, or `forbid ACTION(...) because REASON`."""

    verb: Literal["waive", "forbid"]
    pattern: Pattern
    condition: Expr | None
    reason: Expr | None
    clauses: list[Clause]


class Rule(Node):
    name: Name
    body: list[Node]


class Extend(Node):
    """More of a kind, event, action or phase. `extend scale ...` has one `Scale` as its body."""

    name: Name
    body: list[Node]


class Replace(Node):
    """`replace DECLARATION`. `replace Event.step:` has the event as `owner` and a `Step`."""

    owner: Name | None
    declaration: Node


class Disable(Node):
    name: Name
    part: Name | None


class Situation(Node):
    name: Name
    parameters: list[Parameter]
    body: list[Statement]


class Example(Node):
    title: str
    body: list[Statement]


class Unreadable(Node):
    """A declaration with a reported syntax error, and the names it seemed to declare.

    Uses of those names are not reported as further mistakes.
    """

    names: list[str]
    kind: Kind | None = None  # what could be saved of it, if it is one
