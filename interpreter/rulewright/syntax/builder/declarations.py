"""Builders for the grammar's declarations."""

from __future__ import annotations

from typing import Any

from rulewright.diagnostics import Span
from rulewright.syntax import tree as t
from rulewright.syntax.builder.base import (
    BUILDERS,
    Pieces,
    builds,
    items_of,
    join_elses,
    nodes_in,
)
from rulewright.syntax.word import Word


@builds
def kind(span: Span, _: Word, name: t.Name, *parts: Any) -> t.Kind:
    parent, borne, section, body = parts
    holder, holder_field = borne.items if borne else (None, None)
    return t.Kind(span, name, parent, holder, holder_field, section, body.items)


@builds
def holder(span: Span, _: Word, name: t.Name, alias: t.Name | None) -> Pieces:
    return Pieces(span, [name, alias])


@builds
def scale(span: Span, _: Word, name: t.Name, *members: Any) -> t.Scale:
    return t.Scale(span, name, nodes_in(members))


@builds
def card_field(span: Span, name: t.Name, *parts: Any) -> t.Field:
    _, declared, default, _ = parts
    return t.Field(span, "field", name, declared, default)


@builds
def group(span: Span, name: t.Name, *body: Any) -> t.Group:
    return t.Group(span, name, join_elses(nodes_in(body)))


@builds
def state(span: Span, word: Any, name: t.Name, *parts: Any) -> t.Field:
    declared, default, _ = parts
    return t.Field(span, word.text, name, declared, default)


@builds
def untyped_state(span: Span, word: Any, name: t.Name, default: t.Expr, _: Word) -> t.Field:
    return t.Field(span, word.text, name, None, default)


@builds
def value(span: Span, _: Word, name: t.Name, *parts: Any) -> t.Value:
    parameters, declared, base, _ = parts
    return t.Value(span, name, items_of(parameters), declared, base)


@builds
def event(span: Span, head: Pieces, parameters: Any, labels: Pieces, body: Pieces) -> t.Event:
    word, name = head.items
    tags = [label for label in labels.items if isinstance(label, t.Name)]
    clauses = [label for label in labels.items if isinstance(label, t.Clause)]
    return t.Event(
        span, word.text, name, items_of(parameters), tags, clauses, None, None, body.items
    )


@builds
def phase(span: Span, _: Word, name: t.Name, placement: Any, body: Pieces) -> t.Event:
    side, anchor = _placed(placement)
    return t.Event(span, "phase", name, [], [], [], side, anchor, body.items)


@builds
def step(span: Span, _: Word, name: t.Name, placement: Any, body: Pieces) -> t.Step:
    side, anchor = _placed(placement)
    return t.Step(span, name, side, anchor, body.items)


def _placed(placement: Pieces | None) -> tuple[Any, t.Name | None]:
    return (placement.items[0].text, placement.items[1]) if placement else (None, None)


@builds
def requirement(span: Span, *parts: Any) -> t.Requirement:
    return t.Requirement(span, *nodes_in(parts))


@builds
def flow(span: Span, word: Any, body: Pieces) -> t.Flow:
    return t.Flow(span, word.text, body.items)


@builds
def rule(span: Span, _: Word, name: t.Name, body: Pieces) -> t.Rule:
    return t.Rule(span, name, body.items)


@builds
def modify(span: Span, *parts: Any) -> t.Modify:
    _, target, operation, amount, condition, clauses, _ = parts
    return t.Modify(span, target, operation.text, amount, condition, items_of(clauses))


@builds
def switch(span: Span, *parts: Any) -> t.Switch:
    verb, trait, recipient, condition, clauses, _ = parts
    traits = trait.items if isinstance(trait, t.ListOf) else [trait]
    return t.Switch(span, verb.text, traits, recipient, condition, items_of(clauses))


@builds
def waive(span: Span, *parts: Any) -> t.Permission:
    _, matched, condition, clauses, _ = parts
    return t.Permission(span, "waive", matched, condition, None, items_of(clauses))


@builds
def forbid(span: Span, *parts: Any) -> t.Permission:
    matched, condition, reason, clauses = nodes_in(parts)
    return t.Permission(span, "forbid", matched, condition, reason, items_of(clauses))


@builds
def forbid_if(span: Span, *parts: Any) -> t.Permission:
    matched, reason, condition, clauses = nodes_in(parts)
    return forbid(span, matched, condition, reason, clauses)


@builds
def situation(span: Span, _: Word, name: t.Name, parameters: Any, body: Pieces) -> t.Situation:
    return t.Situation(span, name, items_of(parameters), body.items)


@builds
def example(span: Span, _: Word, title: Word, body: Pieces) -> t.Example:
    return t.Example(span, title.value, body.items)


@builds
def extend(span: Span, _: Word, name: t.Name, body: Pieces) -> t.Extend:
    return t.Extend(span, name, body.items)


@builds
def extend_scale(span: Span, _: Word, more: t.Scale) -> t.Extend:
    return t.Extend(span, more.name, [more])


@builds
def replace(span: Span, _: Word, declaration: t.Node) -> t.Replace:
    return t.Replace(span, None, declaration)


@builds
def replace_step(span: Span, *parts: Any) -> t.Replace:
    owner, name, body = nodes_in(parts)
    return t.Replace(span, owner, t.Step(name.span.through(span), name, None, None, body.items))


@builds
def disable(span: Span, *parts: Any) -> t.Disable:
    return t.Disable(span, *nodes_in(parts))


BUILDERS["type"] = lambda children: t.TypeName(children[0].span, children[0], 0)


@builds
def list_type(span: Span, _list: Word, _of: Word, member: t.TypeName) -> t.TypeName:
    return t.TypeName(span, member.name, member.depth + 1)


@builds
def typed_parameter(span: Span, name: t.Name, declared: t.TypeName, default: Any) -> t.Parameter:
    return t.Parameter(span, name, declared, default, None, None)


@builds
def chosen_parameter(span: Span, name: t.Name, _: Word, options: Any, showing: Any) -> t.Parameter:
    return t.Parameter(span, name, None, None, options, showing)


@builds
def fixed_parameter(span: Span, name: t.Name, default: t.Expr) -> t.Parameter:
    return t.Parameter(span, name, None, default, None, None)
