"""The checked program, one step away from Python.

An expression is a template of our own with holes for its operands. A pack's words never reach a
template: its names become generated identifiers or slot numbers, and its text becomes constants.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.compiler.model.types import NONE, UNKNOWN, Type
from rulewright.diagnostics import Span

if TYPE_CHECKING:
    from rulewright.compiler.model.symbols import Member

# Templates that a later pass looks inside.
ALL = "C[{}]"
JOINED = "join(S, {}, {})"
DISTINCT = "builtin_distinct({})"
WEIGHED = "weigh(S, {})"
CONDITIONAL = "({} if {} else {})"


@dataclass(eq=False)
class Cell:
    """A place in the machine's cells. It gets its number when it is first generated."""

    initial: Any = ()
    index: int | None = None


class Const(NamedTuple):
    """An operand that is data, however much it looks like code."""

    value: Any


class Reading(NamedTuple):
    """The field or value that an expression reads, so that it can be set, or explained."""

    member: Member
    arguments: tuple[Expr, ...]


class Sum(NamedTuple):
    left: Expr
    right: Expr
    subtracts: bool


@dataclass(eq=False, slots=True)
class Expr:
    """Operands are expressions, constants, cells, functions, integers, lists of those, or thunks.

    A thunk stands for what is only known once every rule is checked, such as a field's slot.
    """

    type: Type
    template: str
    operands: tuple[Any, ...] = ()
    origin: Reading | Sum | None = None
    local: str | None = None  # set on a name that `set` may change

    @property
    def constant(self) -> Const | None:
        first = self.operands[0] if self.template == "{}" else None
        return first if isinstance(first, Const) else None

    @property
    def is_cheap(self) -> bool:
        """Whether it is a local or a parameter, which costs less to repeat than to pass."""
        reading = self.origin if isinstance(self.origin, Reading) else None
        return not self.operands or bool(
            reading and [x.template for x in reading.arguments] == ["ev"]
        )

    def retyped(self, type_: Type) -> Expr:
        return Expr(type_, self.template, self.operands, self.origin, self.local)


def op(type_: Type, template: str, *operands: Any) -> Expr:
    return Expr(type_, template, operands)


def code(template: str, *operands: Any) -> Expr:
    """Plumbing that has no type in the rule language."""
    return Expr(NONE, template, operands)


def const(type_: Type, value: Any) -> Expr:
    return Expr(type_, "{}", (Const(value),))


def late(type_: Type, decide: Callable[[], Any]) -> Expr:
    return Expr(type_, "{}", (decide,))


def broken() -> Expr:
    """Stands in for a reported mistake, so that checking goes on. It is never generated."""
    return Expr(UNKNOWN, "None")


def all_of(conditions: Sequence[Expr]) -> Expr:
    if len(conditions) == 1:
        return code("{}", conditions[0])
    return code("(" + (" and ".join(["{}"] * len(conditions)) or "True") + ")", *conditions)


def tuple_of(type_: Type, items: Sequence[Any]) -> Expr:
    return op(type_, "(" + "{}, " * len(items) + ")", *items)


@dataclass(eq=False, slots=True)
class Line:
    """A statement, or with a body, the header of a block."""

    span: Span
    text: Expr
    body: Sequence[Line] | None = None
    # For a choice: whether there is anything to choose. A `may` that opens with it asks only then.
    possible: Expr | None = None


def line(span: Span, template: str, *operands: Any) -> Line:
    return Line(span, code(template, *operands))


def block(span: Span, template: str, *operands: Any, body: Sequence[Line]) -> Line:
    return Line(span, code(template, *operands), body)


def spend(span: Span, steps: str = "1") -> list[Line]:
    return [line(span, f"S.fuel -= {steps}"), line(span, "if S.fuel < 0: S.overrun()")]


@dataclass(eq=False)
class Function:
    """A Python function of the machine `S` and `parameters`. It is generated only if it is used."""

    span: Span
    parameters: Sequence[str]
    body: Sequence[Line] | Callable[[], Sequence[Line]] = field(repr=False)
    name: str | None = None


@dataclass
class Routine:
    function: Function | None


def returning(span: Span, parameters: Sequence[str], result: Expr) -> Function:
    return Function(span, parameters, [line(span, "return {}", result)])
