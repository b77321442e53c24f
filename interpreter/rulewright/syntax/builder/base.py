"""How builders are registered, and those that only group their children."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from rulewright.diagnostics import Span
from rulewright.syntax import tree as t
from rulewright.syntax.word import Word

_Build = TypeVar("_Build", bound=Callable[..., Any])
BUILDERS: dict[str, Callable[[list[Any]], Any]] = {}


@dataclass(slots=True, eq=False)
class Else(t.Node):
    """An `else` line. One that is still in a finished tree had nothing to belong to."""

    condition: t.Expr | None
    body: list[Any]


@dataclass(slots=True, eq=False)
class Pieces:
    """Children that only their parent can make a node of. With none, there is no span."""

    span: Span | None
    items: list[Any]


def builds(function: _Build) -> _Build:
    def build(children: list[Any]) -> Any:
        for final in reversed(children):
            if final and final.span:
                span = tuple.__new__(Span, children[0].span[:3] + final.span[3:])
                return function(span, *children)
        return function(None, *children)

    BUILDERS[function.__name__] = build
    return function


def nodes_in(children: tuple[Any, ...]) -> list[Any]:
    return [child for child in children if type(child) is not Word]


def items_of(pieces: Pieces | None) -> list[Any]:
    return nodes_in(tuple(pieces.items)) if pieces else []


BUILDERS["first"] = lambda children: children[0]
BUILDERS["last"] = lambda children: children[-1]
BUILDERS["name"] = lambda children: t.Name(children[0].span, children[0].text)
BUILDERS["constant"] = lambda children: t.Constant(children[0].span, children[0].value)


@builds
def pieces(span: Span | None, *children: Any) -> Pieces:
    return Pieces(span, list(children))


@builds
def phrase(span: Span, *words: Word) -> Word:
    return Word("PHRASE", " ".join([word.text for word in words]), span)


@builds
def start(_: Span, *lines: t.Node) -> list[t.Node]:
    return join_elses(list(lines))


@builds
def block(span: Span, *children: Any) -> Pieces:
    return Pieces(span, join_elses(nodes_in(children)))


def join_elses(lines: list[t.Node]) -> list[t.Node]:
    joined: list[t.Node] = []
    waiting: t.If | t.Choose | t.May | None = None
    for line in lines:
        if not (isinstance(line, Else) and waiting):
            joined.append(line)
            waiting = line if isinstance(line, t.If | t.Choose | t.May) else None
            continue
        joined[-1].span = joined[-1].span.through(line.span)
        if line.condition:
            branch = t.If(line.span, line.condition, line.body, [])
            waiting.otherwise, waiting = [branch], branch
        else:
            waiting.otherwise, waiting = line.body, None
    return joined
