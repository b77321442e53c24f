"""Checks the statements that change the state: `set`, `add`, `take`, `create` and `give`."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.compiler.check import (
    access,
    calls,
    cards,
    expressions,
    lookup,
    members,
    operators,
    swaps,
)
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Event, Field, Model, Value
from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    UNKNOWN,
    Kind,
    ListType,
    Scale,
    Type,
    described,
    fits,
)
from rulewright.diagnostics import Span
from rulewright.engine import layout
from rulewright.names import listed
from rulewright.syntax import tree


def check_change(node: tree.Change, scope: Scope) -> list[ir.Line]:
    model = scope.model
    place = expressions.check(node.place, scope)
    is_amount = isinstance(node.place, tree.Constant | tree.Length)
    if (is_amount and isinstance(node.value, tree.Name | tree.Member)) or (
        node.verb == "take" and _is_backwards(node.value, node.place, place, scope)
    ):
        joiner = "from" if node.verb == "take" else "to"
        first, second = (node.value, node.place) if node.verb == "set" else (node.place, node.value)
        _report_backwards(
            scope, node.span, f"{node.verb} {first.span.text} {joiner} {second.span.text}"
        )
        return []
    if node.verb == "set":
        futile.check_not_added(model, node.value, f"add ... to {node.place.span.text}")
    if node.verb == "take" and isinstance(place.type, Kind):
        futile.hand(model, place, node.place.span)
        return [ir.Line(node.span, _take_trait(node.value, place, scope))]
    if place.type is UNKNOWN or not _is_settable(node, place, scope):
        expressions.check(node.value, scope, UNKNOWN)
        return []
    reading = place.origin if isinstance(place.origin, ir.Reading) else None
    current = access.unmodified(model, *reading) if reading and not place.local else place
    value = _new_value(node, current, scope)
    if value.type in (NUMBER, LENGTH) and value.constant is None:
        value = ir.code("bounded({})", value)
    value = expressions.weighed(value)
    if reading is None or place.local:
        return [ir.line(node.span, "{} = {}", ir.code(place.local or ""), value)]
    assert isinstance(reading.member, Field)
    reading.member.is_set = True
    futile.hand(model, reading.arguments[0], node.place.span)
    if isinstance(event := reading.member.owner, Event):
        stage = scope.stage if scope.stage and scope.stage.event is event else None
        model.findings.writes.append((reading.member, stage, node.span))
    return [ir.Line(node.span, access.store(model, reading.member, reading.arguments[0], value))]


def _is_backwards(given: tree.Expr, to: tree.Expr, holder: ir.Expr, scope: Scope) -> bool:
    """Whether a trait is named as the holder, of something that could well bear it."""
    needed = holder.type.holder if isinstance(holder.type, Kind) else None
    if needed is None or not lookup.names_entry(scope, to) or lookup.names_entry(scope, given):
        return False
    return isinstance(other := expressions.check(given, scope).type, Kind) and other.is_a(needed)


def _report_backwards(scope: Scope, span: Span, mended: str) -> None:
    scope.report.error("wrong-order", "this looks back to front", span, f"write `{mended}`")


def _is_settable(node: tree.Change, place: ir.Expr, scope: Scope) -> bool:
    if place.local:
        return True
    member, arguments = place.origin if isinstance(place.origin, ir.Reading) else (None, ())
    holder = arguments[0].type if arguments else None
    if node.verb == "add" and isinstance(place.type, Kind):
        hint = "use `give` to put a trait on a thing"
    elif isinstance(member, Value):
        hint = "it is worked out on each read: change it with `modify`"
    elif not isinstance(member, Field):
        hint = "only a `let` name, a field, a track or an event's parameter can change"
    elif member.word == "builtin" and member.slot in (layout.IN_PLAY, layout.CARD):
        hint = "use `create` and `remove`"
    elif member is scope.model.kind("Player").members["seat"]:
        hint = "seats are fixed: keep an order of your own in a `track`"
    elif narrower := _narrower_than_its_tag(scope.model, member):
        hint = f"`{narrower.name}` needs a narrower kind than its tag does, so hook that action"
    elif isinstance(holder, Kind) and _lists_parts(scope.model, holder, member):
        hint = "it lists what the thing bears: use `give`, `take ... from` or `remove`"
    else:
        return True
    scope.report.error(
        "read-only", f"`{node.place.span.text}` cannot be changed", node.place.span, hint
    )
    return False


def _lists_parts(model: Model, holder: Kind, field: Field) -> bool:
    trait = access.part_lists(model, holder).get(field)
    return trait is not None and not any(kind.has_gaps for kind in trait.lineage())


def _narrower_than_its_tag(model: Model, field: Field) -> Event | None:
    for action in field.owner.tagged if isinstance(field.owner, Event) else ():
        own = action.field_named(field.name)
        if own and not fits(members.type_of(model, field), members.type_of(model, own)):
            return action
    return None


def _new_value(node: tree.Change, current: ir.Expr, scope: Scope) -> ir.Expr:
    type_, subject = current.type, f"`{node.place.span.text}`"
    if node.verb == "set":
        return expressions.require(node.value, scope, type_, subject)
    if not isinstance(type_, ListType):
        wanted = NUMBER if isinstance(type_, Scale) else type_
        amount = expressions.require(node.value, scope, wanted, subject)
        return operators.arithmetic(
            scope, node.span, current, "+" if node.verb == "add" else "-", amount
        )
    guide = type_ if isinstance(node.value, tree.ListOf) else type_.item
    value = expressions.check(node.value, scope, guide)
    if one := calls.convert(scope.model, value, type_.item):
        template = "join(S, {}, ({},))" if node.verb == "add" else "without_one(S, {}, {})"
        return ir.op(type_, template, current, one)
    if fits(value.type, type_):
        return ir.op(
            type_, "join(S, {}, {})" if node.verb == "add" else "without(S, {}, {})", current, value
        )
    need = f"{described(type_.item)}, or a list of them"
    return expressions.mismatch(scope, node.value, value, subject, need)


def _take_trait(node: tree.Expr, holder: ir.Expr, scope: Scope) -> ir.Expr:
    if lookup.names_entry(scope, node):
        trait = operators.trait_named(node, holder.type, scope)
        found = ir.code("borne_by(S, {}, {})", holder, trait.index if trait else 0)
    else:
        trait_or_card = expressions.check(node, scope, scope.model.thing)
        if not fits(trait_or_card.type, scope.model.thing):
            hint = "to lower a number, name it: `take 1 from x.field`"
            expressions.mismatch(scope, node, trait_or_card, "taking from a thing", "a trait", hint)
        found = ir.code("matching_parts(S, {}, {})", holder, trait_or_card)
    return removal(scope.model, found)


def removal(model: Model, things: ir.Expr) -> ir.Expr:
    """Leaving can only lead to a question if some rule hooks it."""
    loud, quiet = ir.code("yield from leave(S, {})", things), ir.code("remove(S, {})", things)
    return ir.late(UNKNOWN, lambda: loud if model.events["leave"].hooks else quiet)


def create(node: tree.Create, scope: Scope) -> ir.Expr:
    model = scope.model
    holder = None
    if isinstance(node.card, tree.Constant | tree.Length):
        message, hint = "only a card or a trait can stand here", "for a number, write `add 1 to x`"
        scope.report.error("wrong-type", message, node.card.span, hint)
        return ir.broken()
    if node.holder is not None:
        holder = expressions.require(node.holder, scope, model.thing, "`give ... to`")
        if _is_backwards(node.card, node.holder, holder, scope):
            _report_backwards(
                scope, node.span, f"give {node.holder.span.text} to {node.card.span.text}"
            )
            return ir.broken()
        futile.hand(model, holder, node.holder.span)
    card, fields = specimen(node.card, node.arguments, holder, scope)
    if holder is not None:
        return ir.op(card.type, "(yield from give(S, {}, {}))", card, fields)
    loud = ir.code("(yield from enter(S, {}, {}))", card, fields)
    quiet = ir.code("create(S, {}, {})", card, fields)
    return ir.late(card.type, lambda: loud if model.events["enter"].hooks else quiet)


def specimen(
    node: tree.Expr, arguments: list[tree.Argument], holder: ir.Expr | None, scope: Scope
) -> tuple[ir.Expr, ir.Expr]:
    """The card to copy, and the fields that the copy starts with."""
    model = scope.model
    node, arguments = _split_arguments(node, arguments, scope)
    is_named = lookup.names_entry(scope, node)
    if is_named:
        named = lookup.kind_named(model, node, holder=holder.type if holder else None)
        card = lookup.card_of(named) if named else ir.broken()
    else:
        card = expressions.require(node, scope, model.thing, "this")
    kind = card.type
    if not isinstance(kind, Kind):
        return ir.broken(), ir.broken()
    if kind.is_a(model.kind("Player")) and scope.mode == "rule":
        hint = "say how many there are with `players:` in pack.yaml"
        scope.report.error("read-only", "a rule cannot create a player", node.span, hint)
    for ancestor in kind.lineage():
        ancestor.obtainable = True
    if holder is not None and (is_named or kind.holder is not None):
        _check_holder(scope, holder.type, kind, node.span)

    fixed = (layout.IN_PLAY, layout.CARD)
    fields = {x.name: x for x in kind.all_members() if isinstance(x, Field) and x.slot not in fixed}
    positional = cards.parameters_of(kind) or [x for x in fields.values() if x.owner is kind]
    order = [x.name for x in positional if x.word != "holder"]

    def check(arguments: Sequence[tree.Argument]) -> tuple[dict[str, ir.Expr], bool]:
        nodes, is_sound = calls.sort_arguments(scope, kind.name, [*fields], arguments, order)
        return {
            name: expressions.require(x, scope, members.type_of(model, fields[name]), f"`{name}`")
            for name, x in nodes.items()
        }, is_sound

    given, is_sound = swaps.checked(model, kind.name, arguments, check)
    pairs = [ir.code("{}: {}", layout.HOLDER, holder)] if holder else []
    for name, value in given.items():
        pairs.append(ir.code("{}: {}", lambda field=fields[name]: field.slot, value))
    if is_named and is_sound and kind.card is not None and not kind.has_gaps:
        needed = [x for x in cards.unfilled(kind.card) if not kind.is_entry or x in positional]
        needed += [x for x in fields.values() if x.word == "holder" and holder is None]
        if missing := [f"`{x.name}`" for x in needed if x.name not in given]:
            hint = (
                "use `give ... to ...`"
                if kind.holder and not holder
                else f"write `{node.span.text}(...)`"
            )
            scope.report.error(
                "wrong-arguments", f"{kind.name} needs its {listed(missing)}", node.span, hint
            )
    return card, ir.code("{{{}}}", pairs)


def _check_holder(scope: Scope, holder: Type, trait: Kind, span: Span) -> None:
    needed = trait.holder
    if operators.can_bear(scope, holder, trait, span) and needed and not fits(holder, needed):
        message = f"only {described(needed)} can bear `{trait.name}`"
        scope.report.error("wrong-type", message, span, f"test `is {needed.name}` first")


def _split_arguments(
    node: tree.Expr, arguments: list[tree.Argument], scope: Scope
) -> tuple[tree.Expr, list[tree.Argument]]:
    """`create card(at = spot)` gives fields, where `create first(deck)` calls a function."""
    if arguments or not isinstance(node, tree.Call):
        return node, arguments
    callee = node.callee
    if isinstance(callee, tree.Name) and not callee.capitalised and not scope.variable(callee.text):
        member = lookup.own_member(scope, callee.text) or scope.model.game.members.get(callee.text)
        is_function = member is None or (
            isinstance(member, Value) and any(x.name != "self" for x in member.parameters)
        )
        if is_function:
            return node, arguments
    return callee, node.arguments
