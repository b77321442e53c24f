"""Builds tree nodes as Lark recognises them.

Each function is named after a rule or alias in the grammar. It takes the span of the whole match,
then every child, keywords and punctuation included. A part that was left out is `None`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, TypeVar

from rulewright.diagnostics import Span
from rulewright.syntax import tree as t
from rulewright.syntax.word import Word

_Build = TypeVar("_Build", bound=Callable[..., Any])
_BUILDERS: dict[str, Callable[[list[Any]], Any]] = {}


@dataclass(slots=True, eq=False)
class Else(t.Node):
    """An `else` line. One that is still in a finished tree had nothing to belong to."""

    condition: t.Expr | None
    body: list[Any]


@dataclass(slots=True, eq=False)
class _Pieces:
    """Children that only their parent can make a node of. With none, there is no span."""

    span: Span | None
    items: list[Any]


def callbacks() -> Any:
    """What Lark calls a transformer."""
    return SimpleNamespace(**_BUILDERS)


def _builds(function: _Build) -> _Build:
    def build(children: list[Any]) -> Any:
        for final in reversed(children):
            if final and final.span:
                source, line, column, _, _ = children[0].span
                return function(Span(source, line, column, *final.span[3:]), *children)
        return function(None, *children)

    _BUILDERS[function.__name__] = build
    return function


def _nodes(children: tuple[Any, ...]) -> list[Any]:
    return [child for child in children if type(child) is not Word]


def _items(pieces: _Pieces | None) -> list[Any]:
    return _nodes(tuple(pieces.items)) if pieces else []


# Plumbing

_BUILDERS["first"] = lambda children: children[0]
_BUILDERS["last"] = lambda children: children[-1]
_BUILDERS["name"] = lambda children: t.Name(children[0].span, children[0].text)
_BUILDERS["constant"] = lambda children: t.Constant(children[0].span, children[0].value)


@_builds
def pieces(span: Span | None, *children: Any) -> _Pieces:
    return _Pieces(span, list(children))


@_builds
def phrase(span: Span, *words: Word) -> Word:
    return Word("PHRASE", " ".join([word.text for word in words]), span)


@_builds
def start(_: Span, *lines: t.Node) -> list[t.Node]:
    return _join_elses(list(lines))


@_builds
def block(span: Span, *children: Any) -> _Pieces:
    return _Pieces(span, _join_elses(_nodes(children)))


def _join_elses(lines: list[t.Node]) -> list[t.Node]:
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


# Declarations


@_builds
def kind(span: Span, _: Word, name: t.Name, *parts: Any) -> t.Kind:
    parent, borne, section, body = parts
    holder, holder_field = borne.items if borne else (None, None)
    return t.Kind(span, name, parent, holder, holder_field, section, body.items)


@_builds
def holder(span: Span, _: Word, name: t.Name, alias: t.Name | None) -> _Pieces:
    return _Pieces(span, [name, alias])


@_builds
def scale(span: Span, _: Word, name: t.Name, *members: Any) -> t.Scale:
    return t.Scale(span, name, _nodes(members))


@_builds
def card_field(span: Span, name: t.Name, *parts: Any) -> t.Field:
    _, declared, default, _ = parts
    return t.Field(span, "field", name, declared, default)


@_builds
def group(span: Span, name: t.Name, *body: Any) -> t.Group:
    return t.Group(span, name, _join_elses(_nodes(body)))


@_builds
def state(span: Span, word: Any, name: t.Name, *parts: Any) -> t.Field:
    declared, default, _ = parts
    return t.Field(span, word.text, name, declared, default)


@_builds
def untyped_state(span: Span, word: Any, name: t.Name, default: t.Expr, _: Word) -> t.Field:
    return t.Field(span, word.text, name, None, default)


@_builds
def value(span: Span, _: Word, name: t.Name, *parts: Any) -> t.Value:
    parameters, declared, base, _ = parts
    return t.Value(span, name, _items(parameters), declared, base)


@_builds
def event(span: Span, head: _Pieces, parameters: Any, labels: _Pieces, body: _Pieces) -> t.Event:
    word, name = head.items
    tags = [label for label in labels.items if isinstance(label, t.Name)]
    clauses = [label for label in labels.items if isinstance(label, t.Clause)]
    return t.Event(span, word.text, name, _items(parameters), tags, clauses, None, None, body.items)


@_builds
def phase(span: Span, _: Word, name: t.Name, placement: Any, body: _Pieces) -> t.Event:
    side, anchor = _placed(placement)
    return t.Event(span, "phase", name, [], [], [], side, anchor, body.items)


@_builds
def step(span: Span, _: Word, name: t.Name, placement: Any, body: _Pieces) -> t.Step:
    side, anchor = _placed(placement)
    return t.Step(span, name, side, anchor, body.items)


def _placed(placement: _Pieces | None) -> tuple[Any, t.Name | None]:
    return (placement.items[0].text, placement.items[1]) if placement else (None, None)


@_builds
def requirement(span: Span, *parts: Any) -> t.Requirement:
    return t.Requirement(span, *_nodes(parts))


@_builds
def flow(span: Span, word: Any, body: _Pieces) -> t.Flow:
    return t.Flow(span, word.text, body.items)


@_builds
def rule(span: Span, _: Word, name: t.Name, body: _Pieces) -> t.Rule:
    return t.Rule(span, name, body.items)


@_builds
def modify(span: Span, *parts: Any) -> t.Modify:
    _, target, operation, amount, condition, clauses, _ = parts
    return t.Modify(span, target, operation.text, amount, condition, _items(clauses))


@_builds
def switch(span: Span, *parts: Any) -> t.Switch:
    verb, trait, recipient, condition, clauses, _ = parts
    traits = trait.items if isinstance(trait, t.ListOf) else [trait]
    return t.Switch(span, verb.text, traits, recipient, condition, _items(clauses))


@_builds
def waive(span: Span, *parts: Any) -> t.Permission:
    _, matched, condition, clauses, _ = parts
    return t.Permission(span, "waive", matched, condition, None, _items(clauses))


@_builds
def forbid(span: Span, *parts: Any) -> t.Permission:
    matched, condition, reason, clauses = _nodes(parts)
    return t.Permission(span, "forbid", matched, condition, reason, _items(clauses))


@_builds
def forbid_if(span: Span, *parts: Any) -> t.Permission:
    matched, reason, condition, clauses = _nodes(parts)
    return forbid(span, matched, condition, reason, clauses)


@_builds
def situation(span: Span, _: Word, name: t.Name, parameters: Any, body: _Pieces) -> t.Situation:
    return t.Situation(span, name, _items(parameters), body.items)


@_builds
def example(span: Span, _: Word, title: Word, body: _Pieces) -> t.Example:
    return t.Example(span, title.value, body.items)


@_builds
def extend(span: Span, _: Word, name: t.Name, body: _Pieces) -> t.Extend:
    return t.Extend(span, name, body.items)


@_builds
def extend_scale(span: Span, _: Word, more: t.Scale) -> t.Extend:
    return t.Extend(span, more.name, [more])


@_builds
def replace(span: Span, _: Word, declaration: t.Node) -> t.Replace:
    return t.Replace(span, None, declaration)


@_builds
def replace_step(span: Span, *parts: Any) -> t.Replace:
    owner, name, body = _nodes(parts)
    return t.Replace(span, owner, t.Step(name.span.through(span), name, None, None, body.items))


@_builds
def disable(span: Span, *parts: Any) -> t.Disable:
    return t.Disable(span, *_nodes(parts))


_BUILDERS["type"] = lambda children: t.TypeName(children[0].span, children[0], 0)


@_builds
def list_type(span: Span, _list: Word, _of: Word, member: t.TypeName) -> t.TypeName:
    return t.TypeName(span, member.name, member.depth + 1)


@_builds
def typed_parameter(span: Span, name: t.Name, declared: t.TypeName, default: Any) -> t.Parameter:
    return t.Parameter(span, name, declared, default, None, None)


@_builds
def chosen_parameter(span: Span, name: t.Name, _: Word, options: Any, showing: Any) -> t.Parameter:
    return t.Parameter(span, name, None, None, options, showing)


@_builds
def fixed_parameter(span: Span, name: t.Name, default: t.Expr) -> t.Parameter:
    return t.Parameter(span, name, None, default, None, None)


# Statements


@_builds
def note(span: Span, word: Any, *parts: Word) -> t.Note:
    return t.Note(
        span, word.text, " ".join(part.value for part in parts if part.type == "PLAIN_TEXT")
    )


@_builds
def let(span: Span, *parts: Any) -> t.Let:
    return t.Let(span, *_nodes(parts))


@_builds
def assign(span: Span, *parts: Any) -> t.Change:
    return t.Change(span, "set", *_nodes(parts))


@_builds
def transfer(span: Span, verb: Any, *parts: Any) -> t.Change:
    amount, place = _nodes(parts)
    return t.Change(span, verb.text, place, amount)


@_builds
def command(span: Span, verb: Word, *operands: Any) -> t.Command:
    return t.Command(span, verb.text, _nodes(operands))


@_builds
def if_line(span: Span, _: Word, condition: t.Expr, body: _Pieces) -> t.If:
    return t.If(span, condition, body.items, [])


@_builds
def else_line(span: Span, _: Word, condition: t.Expr | None, body: _Pieces) -> Else:
    return Else(span, condition, body.items)


@_builds
def for_line(span: Span, verb: Any, *parts: Any) -> t.For:
    variable, _, items, clauses, body = parts
    return t.For(span, verb.text, variable, items, _items(clauses), body.items)


@_builds
def loop(span: Span, verb: Any, *parts: Any) -> t.Loop:
    control, body = _nodes(parts)
    return t.Loop(span, verb.text, control, body.items)


@_builds
def choose(span: Span, *parts: Any) -> t.Choose:
    _, variable, _, options, clauses, body = parts
    return t.Choose(span, variable, options, _items(clauses), body.items, [])


@_builds
def may(span: Span, _: Word, label: t.Expr, clauses: _Pieces, body: _Pieces) -> t.May:
    return t.May(span, label, _items(clauses), body.items, [])


@_builds
def handler(span: Span, when: t.Moment, clauses: _Pieces, body: _Pieces) -> t.Handler:
    return t.Handler(span, when, _items(clauses), body.items)


@_builds
def given(span: Span, *parts: Any) -> t.Given:
    return t.Given(span, parts[1])


@_builds
def expect(span: Span, *parts: Any) -> t.Expect:
    return t.Expect(span, parts[1])


@_builds
def outcome(span: Span, *parts: Any) -> t.Outcome:
    return t.Outcome(span, *_nodes(parts))


@_builds
def do(span: Span, _: Word, done: t.Pattern) -> t.Do:
    return t.Do(span, done)


@_builds
def create(span: Span, verb: Word, card: t.Expr, until: t.Moment | None) -> t.Create:
    return give(span, verb, card, None, until)


@_builds
def give(span: Span, _: Word, card: t.Expr, recipient: t.Expr | None, until: Any) -> t.Create:
    # `create first(cards)` and `create chosen(at = spot)` look alike; the checker tells them apart.
    if isinstance(card, t.Call):
        named = card.callee.name if isinstance(card.callee, t.Member) else card.callee
        if not isinstance(named, t.Name) or named.capitalised:
            return t.Create(span, card.callee, card.arguments, recipient, until)
    return t.Create(span, card, [], recipient, until)


@_builds
def offer(span: Span, _: Word, actions: _Pieces, arguments: Any, clauses: _Pieces) -> t.Offer:
    return t.Offer(span, _items(actions), _items(arguments), _items(clauses))


@_builds
def moment(span: Span, timing: Any, *parts: Any) -> t.Moment:
    return t.Moment(span, timing.text, *parts)


@_builds
def one(span: Span, _: Word) -> t.Constant:
    return t.Constant(span, 1)


_BUILDERS["nth"] = lambda children: children[2]


@_builds
def pattern(span: Span, name: t.Name, part: t.Name | None, arguments: Any) -> t.Pattern:
    return t.Pattern(span, name, part, _items(arguments))


@_builds
def clause(span: Span, *words: Word) -> t.Clause:
    return t.Clause(span, phrase(span, *words).text)


@_builds
def valued_clause(span: Span, *parts: Any) -> t.Clause:
    return t.Clause(span, phrase(span, *parts[:-1]).text, parts[-1])


@_builds
def once_clause(span: Span, once: Word, _: Word, period: t.Name) -> t.Clause:
    return t.Clause(span, "per", one(once.span, once), period)


@_builds
def limit_clause(span: Span, *parts: Any) -> t.Clause:
    return t.Clause(span, "per", *_nodes(parts))


# Expressions


@_builds
def conditional(span: Span, *parts: Any) -> t.Conditional:
    return t.Conditional(span, *_nodes(parts))


@_builds
def query(span: Span, items: t.Expr, variable: Any, operator: Any, body: t.Expr) -> t.Query:
    return t.Query(span, operator.text, items, variable, body)


@_builds
def binary(span: Span, left: t.Expr, operator: Word, right: t.Expr) -> t.Binary:
    return t.Binary(span, operator.text, left, right)


@_builds
def negated(span: Span, left: t.Expr, first: Word, second: Word, right: t.Expr) -> t.Unary:
    operator = second if first.text == "not" else first
    return t.Unary(span, "not", binary(span, left, operator, right))


@_builds
def unary(span: Span, operator: Any, operand: t.Expr) -> t.Unary:
    return t.Unary(span, operator.text, operand)


@_builds
def during(span: Span, _: Word, running: t.Pattern) -> t.During:
    return t.During(span, running)


@_builds
def length(span: Span, word: Word) -> t.Length:
    return t.Length(span, word.value)


@_builds
def text(span: Span, *parts: Any) -> t.Text:
    shown = [part.value if isinstance(part, Word) else part for part in parts]
    return t.Text(span, [part for part in shown if part])


@_builds
def list_of(span: Span, *items: Any) -> t.ListOf:
    return t.ListOf(span, _nodes(items))


@_builds
def bracketed(span: Span, _open: Word, inside: t.Expr, _close: Word) -> t.Expr:
    inside.span = span
    return inside


@_builds
def every(span: Span, _: Word, name: t.Name) -> t.All:
    return t.All(span, name)


@_builds
def member(span: Span, owner: t.Expr, _: Word, name: t.Name) -> t.Member:
    return t.Member(span, owner, name)


@_builds
def call(span: Span, callee: t.Expr, arguments: _Pieces) -> t.Call:
    return t.Call(span, callee, _items(arguments))


_BUILDERS["argument"] = lambda children: t.Argument(children[0].span, None, children[0])


@_builds
def named_argument(span: Span, name: Word, _: Word, passed: t.Expr) -> t.Argument:
    return t.Argument(span, t.Name(name.span, name.text), passed)
