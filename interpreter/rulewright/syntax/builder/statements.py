"""Builders for the grammar's statements."""

from __future__ import annotations

from typing import Any

from rulewright.diagnostics import Span
from rulewright.syntax import tree as t
from rulewright.syntax.builder.base import (
    BUILDERS,
    Else,
    Pieces,
    builds,
    items_of,
    nodes_in,
    phrase,
)
from rulewright.syntax.word import Word


@builds
def note(span: Span, word: Any, *parts: Word) -> t.Note:
    return t.Note(
        span, word.text, " ".join(part.value for part in parts if part.type == "PLAIN_TEXT")
    )


@builds
def let(span: Span, *parts: Any) -> t.Let:
    return t.Let(span, *nodes_in(parts))


@builds
def assign(span: Span, *parts: Any) -> t.Change:
    return t.Change(span, "set", *nodes_in(parts))


@builds
def transfer(span: Span, verb: Any, *parts: Any) -> t.Change:
    amount, place = nodes_in(parts)
    return t.Change(span, verb.text, place, amount)


@builds
def command(span: Span, verb: Word, *operands: Any) -> t.Command:
    return t.Command(span, verb.text, nodes_in(operands))


@builds
def if_line(span: Span, _: Word, condition: t.Expr, body: Pieces) -> t.If:
    return t.If(span, condition, body.items, [])


@builds
def else_line(span: Span, _: Word, condition: t.Expr | None, body: Pieces) -> Else:
    return Else(span, condition, body.items)


@builds
def for_line(span: Span, verb: Any, *parts: Any) -> t.For:
    variable, _, items, clauses, body = parts
    return t.For(span, verb.text, variable, items, items_of(clauses), body.items)


@builds
def loop(span: Span, verb: Any, *parts: Any) -> t.Loop:
    control, body = nodes_in(parts)
    return t.Loop(span, verb.text, control, body.items)


@builds
def choose(span: Span, *parts: Any) -> t.Choose:
    _, variable, _, options, clauses, body = parts
    return t.Choose(span, variable, options, items_of(clauses), body.items, [])


@builds
def may(span: Span, _: Word, label: t.Expr, clauses: Pieces, body: Pieces) -> t.May:
    return t.May(span, label, items_of(clauses), body.items, [])


@builds
def handler(span: Span, when: t.Moment, clauses: Pieces, body: Pieces) -> t.Handler:
    return t.Handler(span, when, items_of(clauses), body.items)


@builds
def given(span: Span, *parts: Any) -> t.Given:
    return t.Given(span, parts[1])


@builds
def expect(span: Span, *parts: Any) -> t.Expect:
    return t.Expect(span, parts[1])


@builds
def outcome(span: Span, *parts: Any) -> t.Outcome:
    return t.Outcome(span, *nodes_in(parts))


@builds
def do(span: Span, _: Word, done: t.Pattern) -> t.Do:
    return t.Do(span, done)


@builds
def create(span: Span, verb: Word, card: t.Expr, until: t.Moment | None) -> t.Create:
    return give(span, verb, card, None, until)


@builds
def give(span: Span, _: Word, card: t.Expr, recipient: t.Expr | None, until: Any) -> t.Create:
    # `create first(cards)` and `create chosen(at = spot)` look alike; the checker tells them apart.
    if isinstance(card, t.Call):
        named = card.callee.name if isinstance(card.callee, t.Member) else card.callee
        if not isinstance(named, t.Name) or named.capitalised:
            return t.Create(span, card.callee, card.arguments, recipient, until)
    return t.Create(span, card, [], recipient, until)


@builds
def offer(span: Span, _: Word, actions: Pieces, arguments: Any, clauses: Pieces) -> t.Offer:
    return t.Offer(span, items_of(actions), items_of(arguments), items_of(clauses))


@builds
def moment(span: Span, timing: Any, *parts: Any) -> t.Moment:
    return t.Moment(span, timing.text, *parts)


@builds
def one(span: Span, _: Word) -> t.Constant:
    return t.Constant(span, 1)


BUILDERS["nth"] = lambda children: children[2]


@builds
def pattern(span: Span, name: t.Name, part: t.Name | None, arguments: Any) -> t.Pattern:
    return t.Pattern(span, name, part, items_of(arguments))


@builds
def clause(span: Span, *words: Word) -> t.Clause:
    return t.Clause(span, phrase(span, *words).text)


@builds
def valued_clause(span: Span, *parts: Any) -> t.Clause:
    return t.Clause(span, phrase(span, *parts[:-1]).text, parts[-1])


@builds
def once_clause(span: Span, once: Word, _: Word, period: t.Name) -> t.Clause:
    return t.Clause(span, "per", one(once.span, once), period)


@builds
def limit_clause(span: Span, *parts: Any) -> t.Clause:
    return t.Clause(span, "per", *nodes_in(parts))
