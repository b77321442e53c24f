"""The checked tree: what a rule means, once every name is resolved and every type is known.

Whatever the syntax leaves unsaid is spelled out here, such as an argument that was left out or a
piece that stands for its place. A new node needs no registering: `children` finds what it holds.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, dataclass_transform

from rulewright.compiler.model.types import UNKNOWN, Kind, Type
from rulewright.diagnostics import Span

if TYPE_CHECKING:
    from rulewright.compiler.model.rules import Handler
    from rulewright.compiler.model.symbols import Event, Field, Member
    from rulewright.engine.library import Builtin


@dataclass_transform(eq_default=False)
@dataclass(eq=False, repr=False)
class Node:
    span: Span
    levels: ClassVar[int] = 1  # what it counts for, toward the limit on nesting

    def __init_subclass__(cls) -> None:
        _SORTS.add(dataclass(cls, eq=False, repr=False))


_SORTS: set[type] = set()  # every class of node, since an `isinstance` that fails is slow


def children(holder: object) -> list[Node]:
    """The nodes that a node, rule or step holds directly, also in its lists and dictionaries."""
    found: list[Node] = []
    for value in vars(holder).values():
        if (sort := type(value)) in _SORTS:
            found.append(value)
        elif sort is list:
            found += value
        elif sort is dict:
            found += value.values()
    return found


def walk(roots: Iterable[Node | None]) -> Iterator[Node]:
    """These nodes and all within them, each before its children."""
    waiting = [root for root in roots if root is not None][::-1]
    while waiting:
        yield (current := waiting.pop())
        waiting += children(current)[::-1]


@dataclass(eq=False)
class LocalName:
    """What `let`, `for`, `choose` or a query declares. One that the checker needs has no text."""

    text: str = ""
    is_settable: bool = False


# Expressions


class Expr(Node):
    type: Type

    def copy(self, span: Span | None = None, type_: Type | None = None) -> Self:
        """The same expression, at another place or known to be of another type."""
        twin = object.__new__(type(self))  # `dataclasses.replace` is several times slower
        twin.__dict__ = {**vars(self), "span": span or self.span, "type": type_ or self.type}
        return twin


class Broken(Expr):
    """Stands in for a reported mistake, so that checking goes on. It is never generated."""

    type: Type = UNKNOWN


class Constant(Expr):
    """A card is its number, a step of a scale its position, and a list a tuple."""

    value: Any


class Omitted(Expr):
    """An argument that was left out, so that its default applies."""


class Local(Expr):
    name: LocalName


class Captured(Expr):
    """Within a timer, one of the values that it kept when it was set."""

    position: int


class Parameter(Expr):
    """A parameter of a value. An event's parameters are a `Read` of the event."""

    field: Field


class Implied(Expr):
    """What the surroundings supply.

    `self` bears the rule, `provider` has the running action, and `event` is the one being run or
    hooked. `subject` is the thing being modified, whose value so far is `total`; or else the holder
    of the `trait` being denied. `firing` is the handlers that are running.
    """

    role: Literal["self", "provider", "event", "subject", "total", "trait", "firing"]


class Read(Expr):
    """A field of its one argument, or a value of its arguments.

    In what is about to be stored in that field of `destination`, that thing's is read unmodified.
    """

    member: Member
    arguments: list[Expr]
    unmodified: bool = False
    destination: Expr | None = None


class Narrowed(Expr):
    """A read that passed a test of its kind earlier, and may have changed since."""

    read: Read


class Running(Expr):
    """The innermost running event of a name, or `none`."""

    event: Event


class Cancelled(Expr):
    event: Expr


class Arguments(Expr):
    """Those of the hooked action that are of the type which this is a list of."""


class Every(Expr):
    kind: Kind


class IsKind(Expr):
    thing: Expr
    kind: Kind


class IsLike(Expr):
    """Whether a trait is one that `has` would find, if asked about the other."""

    trait: Expr
    other: Expr


class Trait(Expr):
    """Asks about a holder's traits of a kind, or those like a given card.

    `has` and `first` look at those in force; `own` lists those that can be taken away.
    """

    question: Literal["has", "first", "own"]
    holder: Expr
    trait: Kind | Expr
    levels = 3


Operator = Literal[
    "+", "-", "*", "/", "over", "=", "<", "<=", ">", ">=", "in", "..", "otherwise",
    "at least", "at most", "union", "without one",
]  # fmt: skip


class Binary(Expr):
    """`over` divides without rounding."""

    operator: Operator
    left: Expr
    right: Expr
    levels = 2


class Unary(Expr):
    """`shown` makes text of a value, and `place` makes a place of a point or a solid.

    `exact` makes a fraction of a number, and `whole` rounds one down. `gone` asks whether all of a
    list have left play.
    """

    operator: Literal["-", "not", "shown", "place", "exact", "whole", "gone"]
    operand: Expr


class Junction(Expr):
    """Tests joined by one word. Every condition is an `and`, even of one test."""

    operator: Literal["and", "or"]
    tests: list[Expr]


class Conditional(Expr):
    then: Expr
    test: Expr
    otherwise: Expr


class ListOf(Expr):
    items: list[Expr]


class Text(Expr):
    pieces: list[Expr]


class Query(Expr):
    operator: Literal["where", "each", "each flattened", "sorted by", "highest by", "lowest by"]
    member: LocalName
    items: Expr
    body: Expr
    levels = 4


class Call(Expr):
    builtin: Builtin
    arguments: list[Expr]
    levels = 2


class Explain(Expr):
    amount: Expr
    levels = 4


class Proposal(Node):
    """Some actions or tags, and for each parameter that is named, the list of values allowed."""

    targets: tuple[Event, ...]
    allowed: dict[str, Expr]

    @property
    def actions(self) -> list[Event]:
        return [action for target in self.targets for action in target.actions]


class Legality(Expr):
    question: Literal["is allowed", "refusal"]
    proposal: Proposal


class Noted(Expr):
    """A value that is recorded, for the report on a failed `expect` or on `--why`."""

    value: Expr
    with_terms: bool = False


def read_of(value: Expr) -> Read | None:
    """The field or value that an expression names, so that it can be set, or explained."""
    found = value.read if isinstance(value, Narrowed) else value
    return found if isinstance(found, Read) and not found.unmodified else None


def parameter_of(value: Node) -> Field | None:
    """The parameter or track that this is, of the value or event whose rules it stands in."""
    match value:
        case Parameter(field=field):
            return field
        case Narrowed(read=read):
            return parameter_of(read)
        case Read(arguments=[Implied(role="event")]):
            return value.member  # type: ignore[return-value]
    return None


def is_constant(value: Expr | None, constant: object) -> bool:
    return isinstance(value, Constant) and value.value == constant


def unnoted(value: Expr) -> Expr:
    return value.value if isinstance(value, Noted) else value


def conjuncts(tests: Iterable[Expr | None]) -> list[Expr]:
    """The single tests that must all hold."""
    found: list[Expr] = []
    for test in filter(None, tests):
        match test:
            case Junction(operator="and"):
                found += conjuncts(test.tests)
            case _:
                found.append(test)
    return found


def rolls(value: Expr) -> bool:
    return any(isinstance(node, Call) and node.builtin.rolls for node in walk([value]))


def meaning(part: object) -> Hashable:
    """Equal for two expressions that are sure to give the same, however they are written."""
    match part:
        case Call() if part.builtin.rolls:
            return object()
        case Noted(value=inner) | Narrowed(read=inner):
            return meaning(inner)
        case Node():
            held = [value for name, value in vars(part).items() if name not in ("span", "type")]
            return type(part).__name__, *map(meaning, held)
        case dict():
            return meaning([*part, *part.values()])
        case list():
            return tuple(map(meaning, part))
        case LocalName():
            return part.text or part
    return part


# Statements


class Statement(Node):
    pass


Block = list[Statement]


class Let(Statement):
    name: LocalName
    value: Expr
    name_span: Span


class Assign(Statement):
    """`set`, and also `add` and `take`, whose value is worked out from the old one.

    A field in `place` is an `unmodified` read, since what is stored has no modifier in it.
    """

    place: Local | Read
    value: Expr


class Command(Statement):
    """`remove`, `reveal` and `win` take a list of things, and `say` and `refuse` a text.

    `expire` is the body of an `until`'s timer, and ends its loan.
    """

    verb: Literal[
        "stop", "cancel", "draw", "win", "remove", "reveal", "say", "refuse", "expect", "expire"
    ]
    operand: Expr | None = None
    audience: Expr | None = None  # the players that a `say` or `reveal` is for, if not all


class Script(Statement):
    verb: str  # `dice` or `answer`
    values: list[Expr]


class If(Statement):
    test: Expr
    body: Block
    otherwise: Block
    ends_choice: bool = False  # it follows a repeated choice, and tests whether anything was picked


class Loop(Statement):
    """Its control is a list, a count or a test. Only a loop over a list has a `member`."""

    verb: Literal["for", "together", "repeat", "while"]
    control: Expr
    body: Block
    member: LocalName | None = None


class Choose(Statement):
    choosers: list[Expr]
    options: Expr
    prompt: Expr
    option: LocalName  # what `label` calls each option
    label: Expr
    decline: Expr
    pick: LocalName
    body: Block
    otherwise: Block


class May(Statement):
    choosers: list[Expr]
    label: Expr
    body: Block
    otherwise: Block


class Effect(Statement):
    """A statement whose result `let` can name."""

    result: LocalName


class Do(Effect):
    """Runs an event or a phase."""

    event: Event
    arguments: list[Expr]


class Perform(Effect):
    """Takes an action, which must be legal."""

    proposal: Proposal


class Resume(Effect):
    """Runs an event or action again, with the parameters that it had when it was put off."""

    event: Event
    earlier: Expr
    within: Expr  # the handlers that were running then


class Invoke(Effect):
    """Runs a built-in that changes the game."""

    call: Expr


class Offer(Effect):
    proposal: Proposal
    choosers: Expr
    prompt: Expr
    decline: Expr


class Specimen(Node):
    """A card to copy, and what the copy starts with."""

    card: Expr
    holder: Expr | None
    fields: dict[Field, Expr]


class Timer(Node):
    rule: Handler
    count: Expr
    captured: list[Expr]


class Create(Effect):
    specimen: Specimen
    until: Timer | None = None


class StartTimer(Statement):
    timer: Timer
    owner: Expr  # the timer ends when this leaves play


class RunSituation(Statement):
    situation: Event
    arguments: list[Expr]
    names: tuple[LocalName, ...]


class Turns(Node):
    """The whole work of a phase, or of one of its steps."""

    items: Expr
    member: LocalName  # what `key` calls each member
    key: Expr | None
    clauses: frozenset[str]
    taker: LocalName
    body: Block
