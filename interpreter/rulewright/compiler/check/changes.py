"""Checks the statements that change the state: `set`, `add`, `take`, `create` and `give`."""

from rulewright.compiler.check import (
    binding,
    bonuses,
    calls,
    expressions,
    lookup,
    members,
    operators,
)
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Field, Model, Value
from rulewright.compiler.model.types import (
    NUMBER,
    TRUTH,
    UNKNOWN,
    Kind,
    ListType,
    Scale,
    Type,
    described,
    fits,
)
from rulewright.diagnostics import Span
from rulewright.engine.library import BUILTINS
from rulewright.names import listed
from rulewright.syntax import tree


def check_change(node: tree.Change, scope: Scope) -> checked.Block:
    if node.destination is not None:
        return _move(node, node.destination, scope)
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
    if node.verb == "take" and isinstance(place.type, Kind):
        return [checked.Command(node.span, "remove", _own_traits(node.value, place, scope))]
    if (stored := _stored(node, place, scope)) is None:
        expressions.check(node.value, scope, UNKNOWN)
        return []
    block: checked.Block = []
    if isinstance(stored, checked.Read) and checked.rolls(owner := stored.arguments[0]):
        rolled = checked.Local(owner.span, owner.type, checked.LocalName())
        stored.arguments = [rolled]  # so that `add` rolls for it only once
        block.append(checked.Let(node.span, rolled.name, owner, owner.span))
    value = _new_value(node, stored, scope)
    if isinstance(stored, checked.Read) and node.verb == "set":
        bonuses.leave_out(value, stored)
    if isinstance(stored, checked.Read) and isinstance(field := stored.member, Field):
        reads = (own for own in checked.walk([value]) if isinstance(own, checked.Read))
        field.is_adjusted |= any(read.member is field for read in reads)
    return [*block, checked.Assign(node.span, stored, value)]


def _stored(
    node: tree.Change, place: checked.Expr, scope: Scope
) -> checked.Local | checked.Read | None:
    """The place without its modifiers, if it can be changed."""
    if place.type is UNKNOWN or not _is_settable(node, place, scope):
        return None
    if read := checked.read_of(place):
        assert isinstance(read.member, Field)
        read.member.is_set = True
        place = calls.unmodified(scope.model, read)
    assert isinstance(place, checked.Local | checked.Read)
    return place


def _move(node: tree.Change, destination: tree.Expr, scope: Scope) -> checked.Block:
    """`take ... from ... to`: a loop that moves each member that is there, one for one."""
    span, piles = node.span, []
    for written in (node.place, destination):
        place = expressions.check(written, scope.child(pure=True))
        if not (isinstance(place.type, ListType) or place.type is UNKNOWN):
            hint = "for a number, write a `take` line and an `add` line"
            expressions.mismatch(scope, written, place, "`take ... from ... to`", "a list", hint)
        elif stored := _stored(tree.Change(span, "take", written, node.value), place, scope):
            piles.append(stored)
    if len(piles) < 2:
        expressions.check(node.value, scope, UNKNOWN)
        return []
    source, target = piles
    for pile in piles:
        if isinstance(pile, checked.Read) and isinstance(pile.member, Field):
            pile.member.is_adjusted = True
    listed = source.type
    assert isinstance(listed, ListType)
    if not fits(listed, target.type):
        expressions.mismatch(scope, destination, target, "`to`", described(listed))
    moved = expressions.check(node.value, scope, listed.item)
    if one := expressions.convert(scope.model, moved, listed.item):
        moved = checked.ListOf(span, listed, [one])
    elif not fits(moved.type, listed):
        need = f"{described(listed.item)}, or a list of them"
        expressions.mismatch(scope, node.value, moved, f"`{node.place.span.text}`", need)
    member = checked.Local(span, listed.item, checked.LocalName())
    found = member
    both: checked.Block = []
    if isinstance(listed.item, Kind):  # a card stands for its first copy there
        found, each = (checked.Local(span, listed.item, checked.LocalName()) for _ in range(2))
        is_it = checked.Binary(span, TRUTH, "=", each, member)
        equal = checked.Query(span, listed, "where", each.name, source, is_it)
        first = checked.Call(span, listed.item, BUILTINS["first"], [equal])
        both.append(checked.Let(span, found.name, first, span))
    rest = checked.Binary(span, listed, "without one", source, found)
    more = checked.Binary(span, target.type, "+", target, checked.ListOf(span, listed, [found]))
    both += [checked.Assign(span, source, rest), checked.Assign(span, target, more)]
    if_there = checked.If(span, checked.Binary(span, TRUTH, "in", member, source), both, [])
    return [checked.Loop(span, "for", moved, [if_there], member.name)]


def _is_backwards(given: tree.Expr, to: tree.Expr, holder: checked.Expr, scope: Scope) -> bool:
    """Whether a trait is named as the holder, of something that could well bear it."""
    needed = holder.type.holder if isinstance(holder.type, Kind) else None
    if needed is None or not lookup.names_entry(scope, to) or lookup.names_entry(scope, given):
        return False
    return isinstance(other := expressions.check(given, scope).type, Kind) and other.is_a(needed)


def _report_backwards(scope: Scope, span: Span, mended: str) -> None:
    scope.report.error("wrong-order", "this looks back to front", span, f"write `{mended}`")


def _is_settable(node: tree.Change, place: checked.Expr, scope: Scope) -> bool:
    if isinstance(place, checked.Local) and place.name.is_settable:
        return True
    read = checked.read_of(place)
    member, holder = (
        read and read.member,
        read.arguments[0].type if read and read.arguments else None,
    )
    if node.verb == "add" and isinstance(place.type, Kind):
        hint = "use `give` to put a trait on a thing"
    elif isinstance(member, Value):
        hint = "it is worked out on each read: change it with `modify`"
    elif not isinstance(member, Field):
        hint = "only a `let` name, a field, a track or an event's parameter can change"
    elif member.is_read_only:
        hint = "use `create` and `remove`"
    elif member is scope.model.kind("Player").members["seat"]:
        hint = "seats are fixed: keep an order of your own in a `track`"
    elif narrower := _narrower_than_its_tag(scope.model, member):
        hint = f"`{narrower.name}` needs a narrower kind than its tag does, so hook that action"
    elif isinstance(holder, Kind) and _lists_parts(scope.model, holder, member):
        hint = "it lists what the thing bears: use `give`, `take ... from` or `remove`"
    else:
        return True
    message = f"`{node.place.span.text}` cannot be changed"
    scope.report.error("read-only", message, node.place.span, hint)
    return False


def _lists_parts(model: Model, holder: Kind, field: Field) -> bool:
    trait = members.part_lists(model, holder).get(field)
    return trait is not None and not any(kind.has_gaps for kind in trait.lineage())


def _narrower_than_its_tag(model: Model, field: Field) -> Event | None:
    for action in field.owner.tagged if isinstance(field.owner, Event) else ():
        own = action.field_named(field.name)
        if own and not fits(members.type_of(model, field), members.type_of(model, own)):
            return action
    return None


def _new_value(node: tree.Change, current: checked.Expr, scope: Scope) -> checked.Expr:
    span, type_, subject = node.span, current.type, f"`{node.place.span.text}`"
    if node.verb == "set":
        return expressions.require(node.value, scope, type_, subject)
    sign: checked.Operator = "+" if node.verb == "add" else "-"
    if not isinstance(type_, ListType):
        wanted = NUMBER if isinstance(type_, Scale) else type_
        amount = expressions.require(node.value, scope, wanted, subject)
        return operators.arithmetic(scope, span, current, sign, amount)
    guide = type_ if isinstance(node.value, tree.ListOf) else type_.item
    value = expressions.check(node.value, scope, guide)
    if one := expressions.convert(scope.model, value, type_.item):
        if node.verb == "take":
            return checked.Binary(span, type_, "without one", current, one)
        value = checked.ListOf(one.span, type_, [one])
    if fits(value.type, type_):
        return checked.Binary(span, type_, sign, current, value)
    need = f"{described(type_.item)}, or a list of them"
    return expressions.mismatch(scope, node.value, value, subject, need)


def _own_traits(node: tree.Expr, holder: checked.Expr, scope: Scope) -> checked.Expr:
    thing = scope.model.thing
    trait: Kind | checked.Expr
    if lookup.names_entry(scope, node):
        trait = operators.trait_named(node, holder.type, scope) or thing
    else:
        trait = expressions.check(node, scope, thing)
        if not fits(trait.type, thing):
            hint = "to lower a number, name it: `take 1 from x.field`"
            expressions.mismatch(scope, node, trait, "taking from a thing", "a trait", hint)
    return checked.Trait(node.span, ListType(thing), "own", holder, trait)


def check_create(
    node: tree.Create, result: checked.LocalName, scope: Scope
) -> checked.Create | None:
    holder = None
    if isinstance(node.card, tree.Constant | tree.Length):
        message, hint = "only a card or a trait can stand here", "for a number, write `add 1 to x`"
        scope.report.error("wrong-type", message, node.card.span, hint)
        return None
    if node.holder is not None:
        holder = expressions.require(node.holder, scope, scope.model.thing, "`give ... to`")
        if _is_backwards(node.card, node.holder, holder, scope):
            mended = f"give {node.holder.span.text} to {node.card.span.text}"
            _report_backwards(scope, node.span, mended)
            return None
    return checked.Create(node.span, result, specimen(node.card, node.arguments, holder, scope))


def specimen(
    node: tree.Expr, arguments: list[tree.Argument], holder: checked.Expr | None, scope: Scope
) -> checked.Specimen:
    model = scope.model
    node, arguments = _split_arguments(node, arguments, scope)
    card: checked.Expr = checked.Broken(node.span)
    if not (is_named := lookup.names_entry(scope, node)):
        card = expressions.require(node, scope, model.thing, "this")
    elif named := lookup.kind_named(model, node, holder=holder.type if holder else None):
        card = lookup.card_of(named, node.span)
    kind = card.type
    if not isinstance(kind, Kind):
        return checked.Specimen(node.span, checked.Broken(node.span), holder, {})
    if kind.is_a(model.kind("Player")) and scope.mode == "rule":
        hint = "say how many there are with `players:` in pack.yaml"
        scope.report.error("read-only", "a rule cannot create a player", node.span, hint)
    for ancestor in kind.lineage():
        ancestor.obtainable = True
    if holder is not None and (is_named or kind.holder is not None):
        _check_holder(scope, holder.type, kind, node.span)

    fields = {own.name: own for own in kind.fields() if not own.is_read_only}
    positional = kind.parameters() or [own for own in fields.values() if own.owner is kind]
    order = [own.name for own in positional if own.word != "holder"]

    def check(nodes: binding.Named) -> dict[Field, checked.Expr]:
        values = {}
        for name, value in nodes.items():
            wanted = members.type_of(model, fields[name])
            values[fields[name]] = expressions.require(value, scope, wanted, f"`{name}`")
        return values

    given, is_sound = binding.check_arguments(scope, kind.name, [*fields], arguments, check, order)
    if is_named and is_sound and kind.card is not None and not kind.has_gaps:
        needed = [own for own in kind.card.unfilled() if not kind.is_entry or own in positional]
        needed += [own for own in fields.values() if own.word == "holder" and holder is None]
        if missing := listed([f"`{own.name}`" for own in needed if own not in given]):
            hint = f"write `{node.span.text}(...)`"
            hint = "use `give ... to ...`" if kind.holder and not holder else hint
            message = f"{kind.name} needs its {missing}"
            scope.report.error("wrong-arguments", message, node.span, hint)
    return checked.Specimen(node.span, card, holder, given)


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
    if (
        isinstance(callee, tree.Name)
        and not lookup.is_proper(scope, callee)
        and not scope.variable(callee.text)
    ):
        member = lookup.own_member(scope, callee.text) or scope.view.shared(callee.text)
        is_function = member is None or (
            isinstance(member, Value) and any(x.name != "self" for x in member.parameters)
        )
        if is_function:
            return node, arguments
    return callee, node.arguments
