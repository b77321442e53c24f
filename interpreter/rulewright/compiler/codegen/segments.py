"""Writes a body that loops or rolls repeatedly a second time, in segments, for exact odds.

A segment runs to the next place where branches may meet, and gives the next segment with the locals
that are still needed. So all that a branch carries on is plain to see, and equal ones can merge.
The turns of a loop are counted outside the segments, so that a turn from one position runs once.
What a segment gives is `Onward` in `engine/seams/chance.py`.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from rulewright.compiler.codegen import statements
from rulewright.compiler.codegen.expressions import expression, is_pool, unweighed
from rulewright.compiler.codegen.writer import Line, Writer, call, spend, tuple_of
from rulewright.compiler.model import checked
from rulewright.compiler.model.checked import Block, LocalName
from rulewright.compiler.model.symbols import Event, Field
from rulewright.compiler.model.types import ListType
from rulewright.diagnostics import Span


def handover(
    writer: Writer,
    span: Span,
    body: Block,
    context: list[str],
    results: list[checked.Expr] | None = None,
) -> list[Line]:
    """Opens a function of `context`, which ends with `ev`. Only a situation has `results`."""
    segments = _Segments(writer, body, context, results)
    if not segments.are_worthwhile():
        return []
    first = segments.place(span, body, segments.end).name
    return [Line(span, f"if S.is_branching: return S.dice.follow({tuple_of(context)}, {first})")]


class _Place(NamedTuple):
    name: str | None  # of its segment; the end has none
    needs: list[LocalName]
    role: Literal["lap", "turn", "last"] | None = None
    unless_empty: "tuple[LocalName, _Place] | None" = None  # a loop's members, and what follows it
    countdown: str | None = None


class _Segments:
    def __init__(
        self, writer: Writer, body: Block, context: list[str], results: list[checked.Expr] | None
    ) -> None:
        self._writer, self._body, self._context, self._results = writer, body, context, results
        self.end = _Place(None, _needed(results or [], []))
        self._is_opened = cache(self._opens)  # each `if` around a statement asks again
        self._nodes = [*checked.walk([*body, *(results or [])])]

    def are_worthwhile(self) -> bool:
        return self._is_long(self._body) and not self._holds_a_changing_event()

    def _is_long(self, block: Block) -> bool:
        return sum(map(self._rolls, block)) > 1 or any(map(self._is_opened, block))

    def _holds_a_changing_event(self) -> bool:
        """Branches would share its row. One that `do` gave has ended, and is safe unless set."""
        ended = {node.result for node in self._nodes if isinstance(node, checked.Effect)}
        for node in self._nodes:
            match node:
                case checked.Let(value=checked.Local(name=name)) if name in ended:
                    ended.add(node.name)
        places = [node.place for node in self._nodes if isinstance(node, checked.Assign)]
        changed = set(checked.walk(places))
        return any(
            isinstance(node.type.item if isinstance(node.type, ListType) else node.type, Event)
            for node in self._nodes
            if isinstance(node, checked.Local) and (node in changed or node.name not in ended)
        )

    def _rolls(self, statement: checked.Statement) -> bool:
        return any(map(self._writer.rolls, checked.walk([statement])))

    def _opens(self, node: checked.Statement) -> bool:
        match node:
            case checked.Loop(verb="for" | "repeat" | "while"):
                is_nested = any(map(self._is_opened, node.body))
                return is_nested or self._rolls(node) or is_pool(node.control)
            case checked.If() | checked.Choose() | checked.May():
                is_long = self._is_long(node.body) or self._is_long(node.otherwise)
                return is_long or (_tries_an_action(node) and self._rolls(node))
        return False

    def place(self, span: Span, rest: Block, then: _Place) -> _Place:
        if not rest:
            return then
        needs = _needed(rest, then.needs)
        name = self._segment(span, needs, lambda: self._lines(span, rest, then))
        return _Place(name, needs, "last" if then is self.end and not self._is_long(rest) else None)

    def _segment(self, span: Span, needs: list[LocalName], lines: Callable[[], list[Line]]) -> str:
        def body() -> list[Line]:
            return [*lines(), Line(span, "yield")]  # its caller takes it for a generator

        return self._writer.function(object(), span, [*self._context, *needs], body)

    def _lines(self, span: Span, block: Block, then: _Place) -> list[Line]:
        lines: list[Line] = []
        has_rolled = False
        for place, node in enumerate(block):
            # Branches meet as late as they can, when the fewest of their faces are still needed.
            if has_rolled and self._rolls(node):
                return [*lines, *self._go(node.span, self.place(node.span, block[place:], then))]
            if self._is_opened(node):
                after = self.place(node.span, block[place + 1 :], then)
                return [*lines, *self._opened(node, after)]
            has_rolled = has_rolled or self._rolls(node)
            lines += self._plain([node])
        return [*lines, *self._go(span, then)]

    def _plain(self, block: Block) -> list[Line]:
        return statements.block(self._writer, block, staged=self._results is not None)

    def _opened(self, node: checked.Statement, then: _Place) -> list[Line]:
        writer, span = self._writer, node.span

        def branch(block: Block) -> list[Line]:
            if _tries_an_action(node) and any(map(self._rolls, block)):
                return self._go(span, self.place(span, block, then))
            return self._lines(span, block, then) if self._is_long(block) else self._plain(block)

        if isinstance(node, statements.Branching):
            return [*statements.branches(writer, node, branch), *self._go(span, then)]
        assert isinstance(node, checked.Loop)
        needs = _needed(node.body, then.needs)
        if node.verb == "while":
            return self._go(span, self._while(node, needs, then))
        control = expression(writer, node.control)
        items = call("scan", control) if node.member else f"range({control})"
        if node.member not in needs:
            return self._go(span, self._counted(node, needs, then, f"len({items})"))
        left = LocalName()
        loop = self._for(node, needs, then, left)
        return [Line(span, f"{writer.local(left)} = {items}"), *self._go(span, loop)]

    def _while(self, node: checked.Loop, needs: list[LocalName], then: _Place) -> _Place:
        def lines() -> list[Line]:
            test = f"if not {expression(self._writer, node.control)}:"
            return [Line(node.span, test, self._go(node.span, then)), *self._turn(node, head)]

        needs = _needed([node.control], needs)
        head = _Place(self._segment(node.span, needs, lines), needs, "lap")
        return head

    def _for(
        self, node: checked.Loop, needs: list[LocalName], then: _Place, left: LocalName
    ) -> _Place:
        """`left` has the members still to come."""

        def lines() -> list[Line]:
            member, rest = self._writer.local(node.member), self._writer.local(left)
            taking = Line(node.span, f"{member}, {rest} = {rest}[0], {rest}[1:]")
            return [taking, *self._turn(node, head)]

        needs = [*(own for own in needs if own is not node.member), left]
        head = _Place(self._segment(node.span, needs, lines), needs, "turn", (left, then))
        return head

    def _counted(
        self, node: checked.Loop, needs: list[LocalName], then: _Place, turns: str
    ) -> _Place:
        """A loop whose turns are all alike, since it has no member or never reads it."""
        span, after = node.span, None
        if then is not self.end or needs or self._results is not None:
            after = self._segment(span, needs, lambda: self._go(span, then))
        turn = self._segment(span, needs, lambda: self._turn(node, again))
        again = _Place(turn, needs, "turn", countdown=f"({after}, None)")
        return _Place(turn, needs, countdown=f"({after}, {turns})")

    def _turn(self, node: checked.Loop, then: _Place) -> list[Line]:
        return [*spend(node.span), *self._lines(node.span, node.body, then)]

    def _go(self, span: Span, place: _Place) -> list[Line]:
        lines = []
        if place.unless_empty:
            left, then = place.unless_empty
            lines.append(Line(span, f"if not {self._writer.local(left)}:", self._go(span, then)))
        if place.name is not None:
            values = tuple_of(map(self._carried, place.needs))
        elif self._results is not None:
            values = tuple_of(unweighed(self._writer, own) for own in self._results)
        else:
            return [Line(span, "return")]
        onward = f"{place.name}, {values}, {place.role!r}, {place.countdown}"
        return [*lines, Line(span, f"return {onward}")]

    def _carried(self, name: LocalName) -> str:
        """Of an event that has ended, only the fields that are read, since the rest may differ."""
        writer = self._writer
        uses = [own for own in self._nodes if isinstance(own, checked.Local) and own.name is name]
        slots = [
            writer.slots[read.member]
            for read in self._nodes
            if isinstance(read, checked.Read)
            and isinstance(read.member, Field)
            and isinstance(read.member.owner, Event)
            and not read.member.modifiers
            and read.arguments[0] in uses
        ]
        local = writer.local(name)
        if not slots or len(slots) < len(uses):
            return local
        kept = [f"{local}[{slot}]" if slot in slots else "None" for slot in range(max(slots) + 1)]
        return f"({local} and {tuple_of(kept)})"


def _tries_an_action(node: checked.Statement) -> bool:
    """Such a test costs too much to repeat for each way that the dice may then fall."""
    tests = checked.walk([node.test] if isinstance(node, checked.If) else [])
    return any(isinstance(own, checked.Legality) for own in tests)


def _needed(nodes: Sequence[checked.Node], later: Iterable[LocalName]) -> list[LocalName]:
    """The locals from before these nodes that they or later ones use. Odds skip every `say`."""
    used, declared = dict.fromkeys(later), set[LocalName]()
    waiting = list(nodes)
    while waiting:
        match node := waiting.pop():
            case checked.Command(verb="say"):
                continue
            case checked.Local():
                used[node.name] = None
            case checked.RunSituation():
                declared.update(node.names)
            case _:
                declared.update(own for own in vars(node).values() if isinstance(own, LocalName))
        waiting += checked.children(node)
    return [name for name in used if name not in declared]
