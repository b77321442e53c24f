"""Builders for the grammar's expressions."""

from __future__ import annotations

from typing import Any

from rulewright.diagnostics import Span
from rulewright.syntax import tree as t
from rulewright.syntax.builder.base import (
    BUILDERS,
    Pieces,
    builds,
    items_of,
    nodes_in,
)
from rulewright.syntax.word import Word


@builds
def conditional(span: Span, *parts: Any) -> t.Conditional:
    return t.Conditional(span, *nodes_in(parts))


@builds
def query(span: Span, items: t.Expr, variable: Any, operator: Any, body: t.Expr) -> t.Query:
    return t.Query(span, operator.text, items, variable, body)


@builds
def binary(span: Span, left: t.Expr, operator: Word, right: t.Expr) -> t.Binary:
    return t.Binary(span, operator.text, left, right)


@builds
def negated(span: Span, left: t.Expr, first: Word, second: Word, right: t.Expr) -> t.Unary:
    operator = second if first.text == "not" else first
    return t.Unary(span, "not", binary(span, left, operator, right))


@builds
def unary(span: Span, operator: Any, operand: t.Expr) -> t.Unary:
    return t.Unary(span, operator.text, operand)


@builds
def during(span: Span, _: Word, running: t.Pattern) -> t.During:
    return t.During(span, running)


@builds
def length(span: Span, word: Word) -> t.Length:
    return t.Length(span, word.value)


@builds
def text(span: Span, *parts: Any) -> t.Text:
    shown = [part.value if isinstance(part, Word) else part for part in parts]
    return t.Text(span, [part for part in shown if part])


@builds
def list_of(span: Span, *items: Any) -> t.ListOf:
    return t.ListOf(span, nodes_in(items))


@builds
def bracketed(span: Span, _open: Word, inside: t.Expr, _close: Word) -> t.Expr:
    inside.span = span
    return inside


@builds
def every(span: Span, _: Word, name: t.Name) -> t.All:
    return t.All(span, name)


@builds
def member(span: Span, owner: t.Expr, _: Word, name: t.Name) -> t.Member:
    return t.Member(span, owner, name)


@builds
def call(span: Span, callee: t.Expr, arguments: Pieces) -> t.Call:
    return t.Call(span, callee, items_of(arguments))


BUILDERS["argument"] = lambda children: t.Argument(children[0].span, None, children[0])


@builds
def named_argument(span: Span, name: Word, _: Word, passed: t.Expr) -> t.Argument:
    return t.Argument(span, t.Name(name.span, name.text), passed)
