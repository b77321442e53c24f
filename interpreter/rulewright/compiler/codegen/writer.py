"""Collects the generated functions, remembering which line of a pack each line came from."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from types import CodeType
from typing import NamedTuple, TypeVar

from rulewright.compiler.codegen.cells import Cell, Cells
from rulewright.compiler.codegen.costs import A_STEP, cost_of
from rulewright.compiler.codegen.refunds import refunds_of
from rulewright.compiler.codegen.rows import slots_of
from rulewright.compiler.facts import grants
from rulewright.compiler.facts.card_flow import CardFlow, could_mix
from rulewright.compiler.facts.grant_inputs import GrantInputs
from rulewright.compiler.facts.reach import caption_numbers, rolling_test, successors, tallies
from rulewright.compiler.model.checked import Expr, LocalName, Node
from rulewright.compiler.model.rules import Handler
from rulewright.compiler.model.symbols import Event, Member, Model, Part
from rulewright.diagnostics import Span
from rulewright.engine.errors import GENERATED_FILE

Parameters = Sequence[str | LocalName]
Written = TypeVar("Written")
_DEAR_BRANCH = 4 * A_STEP


class Line(NamedTuple):
    """A statement or, with a body, the header of a block."""

    span: Span
    text: str
    body: Sequence[Line] | None = None


class _Function(NamedTuple):
    name: str
    span: Span
    parameters: Parameters
    body: Callable[[], Sequence[Line]]


def spend(span: Span, steps: str = "1") -> list[Line]:
    return [Line(span, f"S.fuel -= {steps}"), Line(span, "if S.fuel < 0: S.overrun()")]


def tuple_of(items: Iterable[str]) -> str:
    return "(" + "".join([f"{item}, " for item in items]) + ")"


def call(function: str, *arguments: object) -> str:
    return f"{function}({', '.join(map(str, ['S', *arguments]))})"


class Writer:
    def __init__(self, model: Model, *, is_for_play: bool = True) -> None:
        """Code that is not for play runs once, so it does without what only makes it quicker."""
        self.model, self._is_for_play = model, is_for_play
        self.slots = slots_of(model)
        self.leads_to = successors(model)
        self.refunds = refunds_of(model)
        self.granted = grants.granted_kinds(model)
        self.heard = {kind for heard in grants.listeners(model).values() for kind in heard}
        self.grant_inputs = GrantInputs(model, self.heard)
        self.cells = Cells(model, self.grant_inputs.bearers)
        self.may_lapse = any(isinstance(rule, Handler) and rule.lapsed for rule in model.rules)
        self.constants: list[object] = []
        self.spans: list[Span] = []  # of each line of the text
        self.readings: list[dict[str, str]] = []  # likewise
        self.routines: dict[Event | Part, int] = {}
        self._widest_row = max(self.slots.values())
        self._text: list[str] = []
        self._names: dict[Hashable, str] = {}
        self._waiting: list[_Function] = []
        # These belong to the function that is being written.
        self._locals: dict[LocalName, str] = {}
        self._shorthands: set[str] = set()
        self.reading: dict[str, str] = {}  # the pack's words for each expression that may be `none`
        self._cost = 0  # of what has been written, and is not yet paid for

    @cached_property
    def mixes(self) -> Callable[[Expr, Expr], bool]:
        """Whether one may be a card while the other is a thing in play."""
        return CardFlow(self.model).mixes if self._is_for_play else could_mix

    @cached_property
    def rolls(self) -> Callable[[Node], bool]:
        return rolling_test(self.model, self.leads_to)

    @cached_property
    def caption_numbers(self) -> set[Node]:
        return caption_numbers(self.model, self.leads_to) if self._is_for_play else set()

    @cached_property
    def tallies(self) -> set[Member]:
        return tallies(self.model, self.leads_to) if self._is_for_play else set()

    def function(
        self, key: Hashable, span: Span, parameters: Parameters, body: Callable[[], Sequence[Line]]
    ) -> str:
        """The name of a function of the machine. Only one that is asked for gets written."""
        if key not in self._names:
            self._names[key] = f"f{len(self._names)}"
            self._waiting.append(_Function(self._names[key], span, parameters, body))
        return self._names[key]

    def returning(
        self, key: Hashable, span: Span, parameters: Parameters, result: Callable[[], str]
    ) -> str:
        return self.function(key, span, parameters, lambda: [Line(span, f"return {result()}")])

    def cost_of(self, node: Node) -> int:
        return cost_of(node, self._widest_row)

    def count(self, node: Node) -> None:
        self._cost += self.cost_of(node)

    def owe(self, steps: int) -> None:
        self._cost += steps * A_STEP

    def priced(self, write: Callable[[], Written]) -> tuple[Written, int]:
        """What is written, and the whole steps that running it takes. Someone must spend them."""
        outer, self._cost = self._cost, 0
        written = write()
        steps, self._cost = self._cost // A_STEP, outer
        return written, steps

    def paid(self, span: Span, write: Callable[[], Sequence[Line]], steps: int = 0) -> list[Line]:
        """Lines that start by spending what they cost, and `steps` more."""
        lines, own = self.priced(write)
        return [*spend(span, str(own + steps)), *lines] if own + steps else [*lines]

    def branch(self, span: Span, write: Callable[[], Sequence[Line]]) -> list[Line]:
        """Lines that may not run. If they cost little, what is around them pays."""
        outer, self._cost = self._cost, 0
        lines = [*write()]
        if self._cost < _DEAR_BRANCH:
            self._cost += outer
            return lines
        steps, self._cost = self._cost // A_STEP, outer
        return [*spend(span, str(steps)), *lines]

    def local(self, name: LocalName | None = None) -> str:
        return self._locals.setdefault(name or LocalName(), f"v{len(self._locals)}")

    def constant(self, value: object) -> str:
        if value is None or type(value) in (bool, str):
            return ascii(value)
        if type(value) is int:
            return f"({value})" if value < 0 else str(value)
        self.constants.append(value)
        return f"K[{len(self.constants) - 1}]"

    def slot(self, thing: str, slot: int) -> str:
        self._shorthands.add("T = S.things")
        return f"T[{thing}][{slot}]"

    def cell(self, cell: Cell) -> str:
        self._shorthands.add("C = S.cells")
        return f"C[{self.cells.number(cell)}]"

    def finish(self) -> None:
        """Writes the functions asked for so far, and all that they ask for in turn."""
        for name, span, parameters, body in self._waiting:
            self._locals, self._shorthands, self.reading = {}, set(), {}
            names = [own if isinstance(own, str) else self.local(own) for own in parameters]
            lines = self.paid(span, body)
            opening = [Line(span, shorthand) for shorthand in sorted(self._shorthands)[::-1]]
            definition = Line(span, f"def {call(name, *names)}:", [*opening, *lines])
            for origin, text in _flattened(definition, ""):
                self.spans.append(origin)
                self.readings.append(self.reading)
                self._text.append(text)
        self._waiting = []

    @property
    def text(self) -> str:
        return "\n".join(self._text)

    def compiled(self) -> CodeType:
        return _compiled(self.text)


@lru_cache(maxsize=4)  # An edit of a card's numbers or words leaves the text as it was.
def _compiled(text: str) -> CodeType:
    # Python has opinions on what a pack may well write, such as `1 != none`.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        return compile(text, GENERATED_FILE, "exec", dont_inherit=True)


def _flattened(line: Line, margin: str) -> Iterator[tuple[Span, str]]:
    yield line.span, margin + line.text
    if line.body is not None:
        for inner in line.body or [Line(line.span, "pass")]:
            yield from _flattened(inner, margin + " ")
