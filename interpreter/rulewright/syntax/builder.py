"""Takes each grammar rule as Lark recognises it, and gives its tree node with an exact span.

Most rules need no code here: `-> let` makes a `tree.Let` from the rule's children, in order. A
function of the rule's name takes over where the two differ. Both get the span of the whole match,
then the children without keywords and punctuation. A child that was left out is `None`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from rulewright.diagnostics import Span
from rulewright.syntax import tree as t
from rulewright.syntax.tokens import Token

Callback = Callable[[list[Any]], Any]
_NEGATED = {"not in": "in", "is not": "is", "has no": "has"}


class Else(t.Node):
    """An `else` line. One that is still in a finished tree had nothing to belong to."""

    condition: t.Expr | None
    body: list[Any]


@dataclass(slots=True, eq=False)
class _Spanned:
    """A word or a list on its way to its parent, which gets the value. Empty, it has no span."""

    span: Span | None
    value: Any


def _span_of(children: list[Any]) -> Any:
    for last in reversed(children):
        if last and (end := last.span):
            start = (children[0] or children[1]).span
            # `Span()` would take twice as long.
            return start if start is end else tuple.__new__(Span, start[:3] + end[3:])
    return None


def _callback(build: Callable[..., Any]) -> Callback:
    def callback(children: list[Any]) -> Any:
        values = []
        for child in children:
            if type(child) is not Token:
                values.append(child.value if type(child) is _Spanned else child)
        return build(_span_of(children), *values)

    return callback


def _name(tokens: list[Token]) -> t.Name:
    (token,) = tokens
    return t.ProperName(token.span, token.value) if token.value else t.Name(token.span, token.text)


def _text(children: list[Any]) -> t.Text:
    parts = [child.value if type(child) is Token else child for child in children]
    return t.Text(_span_of(children), [part for part in parts if part])


def _plain_text(tokens: list[Token]) -> _Spanned:
    return _Spanned(_span_of(tokens), " ".join(token.value for token in tokens if token.text))


def _named_argument(children: list[Any]) -> t.Argument:
    name, _, value = children
    return t.Argument(_span_of(children), t.Name(name.span, name.text), value)


CALLBACKS: dict[str, Callback] = {
    re.sub(r"\B(?=[A-Z])", "_", name).lower(): _callback(node)
    for name, node in vars(t).items()
    if isinstance(node, type) and issubclass(node, t.Node)
}
# These read the tokens themselves, or only pass a child on.
CALLBACKS |= {
    "name": _name,
    "constant": lambda tokens: t.Constant(tokens[0].span, tokens[0].value),
    "length": lambda tokens: t.Length(tokens[0].span, tokens[0].value),
    "phrase": lambda tokens: _Spanned(_span_of(tokens), " ".join([token.text for token in tokens])),
    "first_word": lambda tokens: _Spanned(tokens[0].span, tokens[0].text),
    "text": _text,
    "plain_text": _plain_text,
    "named_argument": _named_argument,
    "argument": lambda children: t.Argument(children[0].span, None, children[0]),
    "first": itemgetter(0),
    "last": itemgetter(-1),
    "nth": itemgetter(2),
}
# These only put the children in the order of the node's fields.
_REARRANGED: dict[str, Callable[..., Any]] = {
    "items": lambda span, *members: _Spanned(span, list(members)),
    "card_field": lambda span, name, type_, default: t.Field(
        span, "field", name, type_, default, None
    ),
    "untyped_field": lambda span, word, name, default, keeping: t.Field(
        span, word, name, None, default, keeping
    ),
    "extend_scale": lambda span, scale: t.Extend(span, scale.name, [scale]),
    "replace": lambda span, declaration: t.Replace(span, None, declaration),
    "list_type": lambda span, member: t.TypeName(span, member.name, member.depth + 1),
    "typed_parameter": lambda span, name, type_, default, bounds: t.Parameter(
        span, name, type_, default, bounds=bounds
    ),
    "chosen_parameter": lambda span, name, *choice: t.Parameter(span, name, None, None, *choice),
    "fixed_parameter": lambda span, name, default: t.Parameter(span, name, None, default),
    "waive": lambda span, what, when, rest: t.Permission(span, "waive", what, when, None, rest),
    "transfer": lambda span, verb, amount, place, *to: t.Change(span, verb, place, amount, *to),
    "addressed": lambda span, verb, what, to: t.Command(span, verb, [what, to] if to else [what]),
    "command": lambda span, verb, *operands: t.Command(span, verb, list(operands)),
    "else_line": Else,
    "one": lambda span: t.Constant(span, 1),
    "limit_clause": lambda span, count, period: t.Clause(span, "per", count, period),
    "list_of": lambda span, *members: t.ListOf(span, list(members)),
}
CALLBACKS |= {rule: _callback(build) for rule, build in _REARRANGED.items()}


def _builds(function: Callable[..., Any]) -> Callable[..., Any]:
    CALLBACKS[function.__name__] = _callback(function)
    return function


@_builds
def lines(span: Span, *nodes: t.Node) -> _Spanned:
    """A block, with each `else` joined to the statement above it."""
    joined: list[t.Node] = []
    waiting: t.If | t.Choose | t.May | None = None
    for line in nodes:
        if not (isinstance(line, Else) and waiting):
            joined.append(line)
            waiting = line if isinstance(line, t.If | t.Choose | t.May) else None
            continue
        joined[-1].span = joined[-1].span.through(line.span)
        if line.condition:
            branch = t.If(line.span, line.condition, line.body)
            waiting.otherwise, waiting = [branch], branch
        else:
            waiting.otherwise, waiting = line.body, None
    return _Spanned(span, joined)


# Declarations


@_builds
def kind(span: Span, name: t.Name, parent: Any, holder: Any, section: Any, body: Any) -> t.Kind:
    holder, holder_field = holder or (None, None)
    return t.Kind(span, name, parent, holder, holder_field, section, body)


@_builds
def event(span: Span, word: Any, name: t.Name, parameters: Any, labels: Any, body: Any) -> t.Event:
    tags = [label for label in labels if isinstance(label, t.Name)]
    clauses = [label for label in labels if isinstance(label, t.Clause)]
    return t.Event(span, word, name, parameters, tags, clauses, None, None, body)


@_builds
def phase(span: Span, name: t.Name, side: Any, anchor: Any, body: list[t.Node]) -> t.Event:
    return t.Event(span, "phase", name, [], [], [], side, anchor, body)


@_builds
def switch(span: Span, verb: Any, traits: t.Expr, *rest: Any) -> t.Switch:
    return t.Switch(span, verb, traits.items if isinstance(traits, t.ListOf) else [traits], *rest)


@_builds
def forbid_if(span: Span, verb: Any, pattern: Any, why: Any, condition: Any, clauses: Any) -> Any:
    return t.Permission(span, verb, pattern, condition, why, clauses)


@_builds
def replace_step(span: Span, owner: t.Name, name: t.Name, body: list[t.Statement]) -> t.Replace:
    return t.Replace(span, owner, t.Step(name.span.through(span), name, None, None, body))


# Statements


@_builds
def create(span: Span, card: t.Expr, until: t.Until | None) -> Any:
    return give(span, card, None, until)


@_builds
def give(span: Span, card: t.Expr, recipient: t.Expr | None, until: t.Until | None) -> t.Create:
    # `create first(cards)` and `create chosen(at = spot)` look alike; the checker tells them apart.
    if isinstance(card, t.Call):
        named = card.callee.name if isinstance(card.callee, t.Member) else card.callee
        if not isinstance(named, t.Name) or named.capitalised:
            return t.Create(span, card.callee, card.arguments, recipient, until)
    return t.Create(span, card, [], recipient, until)


# Expressions


@_builds
def query(span: Span, queried: t.Expr, head: Any, body: t.Expr) -> t.Query:
    variable, operator = head
    return t.Query(span, operator, queried, variable, body)


@_builds
def binary(span: Span, left: t.Expr, operator: str, right: t.Expr) -> t.Expr:
    if operator in _NEGATED:
        return t.Unary(span, "not", t.Binary(span, _NEGATED[operator], left, right))
    return t.Binary(span, operator, left, right)


@_builds
def bracketed(span: Span, inside: t.Expr) -> t.Expr:
    inside.span = span
    return inside
