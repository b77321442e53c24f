"""Finds what a name means: a local, a member, a step of a scale, a card, a kind or an event."""

import re
from collections.abc import Iterator

from rulewright.compiler.check import binding, expressions, members
from rulewright.compiler.check.scope import UNREAD, Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Field, Member, Model, Part, Value
from rulewright.compiler.model.types import (
    DIE,
    PRIMITIVES,
    UNKNOWN,
    Kind,
    ListType,
    Scale,
    Type,
    fits,
    related,
    widened,
)
from rulewright.diagnostics import Related, Span
from rulewright.engine.library import BUILTINS
from rulewright.names import closest, fold, in_rules, is_uncased, listed
from rulewright.syntax import tree

_DIE = re.compile(r"d([1-9][0-9]{0,2})")


def type_named(model: Model, node: tree.TypeName) -> Type:
    name, view = node.name, model.view(node.span)
    found: Type | None = PRIMITIVES.get(name.text) or view.type(name.text)
    if found is None and view.entries(name.text):
        found = entry_named(model, name, None)
    elif found is None:
        known = [*PRIMITIVES, *(x.name for x in model.types.values())]
        model.unknown("type", name.text, name.span, known)
    if found is None:
        return UNKNOWN
    model.refer(name.span, found)
    for _ in range(node.depth):
        found = ListType(found)
    return found


def names_entry(scope: Scope, node: tree.Expr) -> bool:
    """Whether this is `Lucky` or `abilities.Lucky`."""
    if isinstance(node, tree.Member) and isinstance(node.owner, tree.Name):
        owner = node.owner.text
        return (
            is_proper(scope, node.name)
            and scope.view.section(owner) is not None
            and (not node.owner.capitalised and scope.variable(owner) is None)
        )
    return (
        isinstance(node, tree.Name)
        and is_proper(scope, node)
        and not _is_miscapitalised(scope, node)
    )


def is_proper(scope: Scope, name: tree.Name, owner: Type | None = None) -> bool:
    """Whether it names an entry, kind or event. It may follow the dot after an `owner`.

    In a script without capitals it does so if it can, and means nothing else here.
    """
    if name.text.isascii() or name.capitalised or not is_uncased(name.text):
        return name.capitalised
    view, text = scope.view, name.text
    if owner is not None:
        is_taken = after_dot(scope, owner, text) is not None
    else:
        member = scope.variable(text) or own_member(scope, text) or view.shared(text)
        is_taken = bool(member or view.scales_with(text) or view.tag(text))
    return not is_taken and bool(view.entries(text) or view.type(text) or view.event(text))


def _is_miscapitalised(scope: Scope, node: tree.Name) -> bool:
    view, name = scope.view, node.text
    if (
        view.entries(name)
        or view.type(name)
        or view.event(name)
        or fold(name) in scope.model.unreadable
    ):
        return False
    return bool(scope.variable(node.text.lower()) or own_member(scope, node.text.lower()))


def entry_named(
    model: Model, node: tree.Expr, wanted: Type | None, holder: Type | None = None
) -> Kind | None:
    """The entry that a name means, narrowed by the type that is wanted or by its holder's."""
    view = model.view(node.span)
    if isinstance(node, tree.Member) and isinstance(node.owner, tree.Name):
        section, name = fold(node.owner.text), node.name
        found = [entry for entry in view.entries(name.text) if fold(entry.section or "") == section]
    else:
        assert isinstance(node, tree.Name)
        name, found = node, view.entries(node.text)

    def suits(kind: Kind) -> bool:
        if holder is not None and (kind.holder is None or not related(holder, kind.holder)):
            return False
        return not isinstance(wanted, Kind) or related(kind, wanted)

    found = view.nearest([kind for kind in found if suits(kind)] or found)
    if not found:
        _unknown_entry(model, name, [x for xs in model.entries.values() for x in xs if suits(x)])
    elif len(found) > 1 and UNKNOWN not in (wanted, holder):
        hint = "write " + listed([f"`{x.section}.{name.text}`" for x in found], "or")
        message = f"several entries are called `{name.text}`"
        model.report.error("ambiguous-name", message, name.span, hint)
    else:
        model.refer(name.span, found[0])
        return found[0]
    return None


def _unknown_entry(model: Model, name: tree.Name, candidates: list[Kind]) -> None:
    stem, _, number = name.text.rpartition(" ")
    hint = None
    if number.isdigit() and fold(stem) in model.entries:
        hint = f"in rules, write `{stem}({number})`, or just `{stem}` to test for it"
    elif event := model.events.get(fold(name.text)):
        hint = f"that is an event: use `do {event.name}(...)` or `during {event.name}`"
    elif isinstance(kind := model.types.get(fold(name.text)), Kind):
        hint = f"that is a kind: use `all {kind.name}` for those in play"
    elif inline := next((x for x in model.cards if fold(x.name) == fold(name.text)), None):
        hint = f'it is only written inside a card: compare a thing\'s `name` with "{inline.name}"'
    elif meant := closest(name.text, [entry.name for entry in candidates]):
        hint = _how_to_write(meant) if in_rules(meant).startswith("`") else None
    known = [in_rules(x.name) for x in (*candidates, *model.types.values())]
    model.unknown("card or trait", name.text, name.span, known, hint)


def _how_to_write(entry: str) -> str:
    written = in_rules(entry)
    if written.startswith("`"):
        return f"did you mean {written}? In a rule, that name needs the backticks around it"
    return f"did you mean `{written}`?"


def kind_named(
    model: Model, node: tree.Expr, wanted: Type | None = None, holder: Type | None = None
) -> Kind | None:
    """A declared kind, or else an entry."""
    if isinstance(node, tree.Name):
        view = model.view(node.span)
        kind = view.type(node.text)
        if isinstance(kind, Kind) and (
            holder is None or kind.holder is not None or not view.entries(node.text)
        ):
            model.refer(node.span, kind)
            return kind
    return entry_named(model, node, wanted, holder)


def card_of(kind: Kind, span: Span) -> checked.Constant:
    assert kind.card is not None
    return checked.Constant(span, kind, kind.card.id)


def event_named(scope: Scope, name: tree.Name, what: str = "event") -> Event | None:
    model = scope.model
    event = (scope.view.event if name.capitalised else scope.view.tag)(name.text)
    if event is None and is_uncased(name.text):
        event = scope.view.event(name.text)
    if event is None:
        known = [x.name for x in (*model.events.values(), *model.tags.values())]
        hint = None
        if meant := model.events.get(fold(name.text)):
            hint = f"did you mean `{meant.name}`?"
        elif name.text in model.game.members:
            hint = f"`{name.text}` is a value: change it with `modify`"
        elif what == "period" and not closest(name.text, known):
            phases = [phase.name for phase in model.events["round"].phases]
            hint = f"use {', '.join(f'`{x}`' for x in ('Game', 'Round', *phases))} or an event"
        model.unknown(what, name.text, name.span, known, hint)
        return None
    model.refer(name.span, event)
    check_not_removed(scope, event, name)
    return event


def check_not_removed(scope: Scope, symbol: Event | Part, name: tree.Name) -> None:
    removal = symbol.disabled
    if removal is not None and not scope.pack.related_to(removal.pack):
        message = f"`{name.text}` is disabled by `{removal.pack.name}`"
        hint = f"`{scope.pack.name}` and `{removal.pack.name}` cannot be used together"
        related = [Related(removal.span, "it is disabled here")]
        scope.report.error("uses-removed", message, name.span, hint, related)


def variable(scope: Scope, name: str, span: Span) -> checked.Expr | None:
    """A local name or parameter, as used at `span`."""
    found = scope.variable(name)
    if found is None:
        return None
    if found.value is None:
        assert found.field is not None
        found.value = members.parameter(scope.model, found.field, span)
    return scope.carry(name, found.value.copy(span))


def own_member(scope: Scope, name: str) -> Member | None:
    """A field or value of `self`."""
    this = scope.variable("self")
    return scope.view.member(this.type, name) if this and isinstance(this.type, Kind) else None


def read(
    scope: Scope,
    member: Member,
    span: Span,
    subject: checked.Expr | None = None,
    arguments: list[tree.Argument] | None = None,
) -> checked.Read:
    """Reads a field of the subject, or a value with the subject as its first argument."""
    model, known = scope.model, [subject] if subject else []
    if isinstance(member, Value):
        first, rest = member.parameters[: len(known)], member.parameters[len(known) :]
        if subject and first:
            known = [
                expressions.convert(model, subject, members.type_of(model, first[0])) or subject
            ]
        known += binding.bind(scope, member.name, rest, arguments or [], span)
    elif subject is None:
        known = [card_of(model.game, span)]
    elif member is model.thing.members["card"]:
        return checked.Read(span, widened(subject.type), member, known)
    return checked.Read(span, members.type_of(model, member), member, known)


def implicit(scope: Scope, name: str, span: Span) -> checked.Expr | None:
    """What stands in for an argument that was left out."""
    if found := variable(scope, name, span):
        return found
    own = own_member(scope, name)
    member = own or scope.view.shared(name)
    if member is None or (isinstance(member, Value) and len(member.parameters) > (own is not None)):
        return None
    return read(scope, member, span, variable(scope, "self", span) if own else None)


def is_only_a_step(scope: Scope, node: tree.Expr) -> bool:
    """Whether this is a bare step of some scale, which the other side of a comparison settles."""
    return (
        isinstance(node, tree.Name)
        and bool(scope.view.scales_with(node.text))
        and not (scope.variable(node.text) or own_member(scope, node.text))
        and scope.view.shared(node.text) is None
    )


def lower_name(node: tree.Name, scope: Scope, wanted: Type | None) -> checked.Expr:
    model, name, span = scope.model, node.text, node.span
    local, own = variable(scope, name, span), own_member(scope, name)
    scales = scope.view.scales_with(name)
    if isinstance(wanted, Scale) and wanted in scales:
        nearer = local.type if local else members.type_of(model, own) if own else None
        if nearer is None or not fits(nearer, wanted):
            model.refer(node.span, wanted)
            return checked.Constant(span, wanted, wanted.position(name))
    if local is not None:
        _check_not_hidden(scope, node, own)
        return local
    if member := own or scope.view.shared(name):
        model.refer(node.span, member)
        return read(scope, member, span, variable(scope, "self", span) if own else None)
    if len(scales) == 1:
        model.refer(node.span, scales[0])
        return checked.Constant(span, scales[0], scales[0].position(name))
    if die := _DIE.fullmatch(name):
        return checked.Constant(span, DIE, tuple(range(1, int(die[1]) + 1)))
    if scales and wanted is not UNKNOWN:
        message = f"`{name}` is a step of {listed([scale.name for scale in scales])}"
        hint = f"give the type, as in `let x: {scales[0].name} = {name}`"
        model.report.error("ambiguous-name", message, node.span, hint)
    elif not scales and not scope.variable(UNREAD):
        known = [*(wanted.members if isinstance(wanted, Scale) else ()), *names_in(scope)]
        known += [kinds[0].name for kinds in model.entries.values()] if is_uncased(name) else []
        model.unknown("name here", name, node.span, known, _name_hint(scope, name))
    return checked.Broken(span)


def _check_not_hidden(scope: Scope, node: tree.Name, own: Member | None) -> None:
    found = scope.variable(node.text)
    assert found is not None
    scope.model.refer(node.span, found.field or found)
    if found.matched and found.field and own and own.owner is not scope.model.thing:
        theirs = found.field.owner.name
        if isinstance(found.field.owner, Event):
            hint = f"write `self.{node.text}` or `{theirs}.{node.text}`"
            message = f"both {own.owner.name} and {theirs} have a `{node.text}`"
            scope.report.error("ambiguous-name", message, node.span, hint)
        else:
            message = (
                f"`{node.text}` is the parameter of `{theirs}` here, not {own.owner.name}'s own"
            )
            hint = f"write `self.{node.text}` for that, or rename one of them"
            scope.report.warning("hidden-name", message, node.span, hint)


def _name_hint(scope: Scope, name: str) -> str | None:
    if name == "bearer" and scope.variable("self"):
        return "in a card's or kind's own rules, write `self`"
    if name in ("bearer", "self"):
        return f"`{name}` only means something in the rules of a trait: indent them under its name"
    if name == "it":
        return "`it` only means something after `where`, `each` or `by`"
    if name in BUILTINS:
        return f"it is a function: `{BUILTINS[name].signature}`"
    if entries := scope.model.entries.get(fold(name)):
        return _how_to_write(entries[0].name)
    if event := _event_with_let(scope, name):
        return f"it is a `let` inside `{event.name}`: other rules see only parameters and tracks"
    owners = [f"`{owner}.{name}`" for owner, kind in _things_in(scope) if kind.namesakes(name)]
    if owners:
        return f"say whose: {listed(owners[:3], 'or')}"
    for event in scope.model.events.values():
        if any(track.name == name for track in event.tracks):
            return f"`{event.name}` has one: while it runs, that is `{event.name}.{name}`"
    return None


def _event_with_let(scope: Scope, name: str) -> Event | None:
    """The event whose parameters are in scope, if one of its steps has a `let` of this name."""
    for event in scope.model.events.values():
        is_hooked = event.parameters and all(scope.variable(own.name) for own in event.parameters)
        steps = event.steps if is_hooked or event is scope.event else []
        nodes = checked.walk(statement for step in steps for statement in step.body or ())
        if any(isinstance(node, checked.Let) and node.name.text == name for node in nodes):
            return event
    return None


def _things_in(scope: Scope) -> Iterator[tuple[str, Kind]]:
    for name in dict.fromkeys(names_in(scope)):
        known = scope.variable(name) or own_member(scope, name)
        if known is not None and isinstance(known.type, Kind):
            yield name, known.type


def names_in(scope: Scope) -> list[str]:
    """Every lower-case name that means something here, nearest first."""
    model = scope.model
    names = [name for inner in scope.chain() for name in inner.names if not name.startswith("?")]
    this = scope.variable("self")
    if this and isinstance(this.type, Kind):
        names += [member.name for member in this.type.all_members()]
    return [*names, *model.game.members.named, *model.scale_steps.named]


def after_dot(scope: Scope, type_: Type, name: str) -> Member | None:
    """A field or value of that type, or else a value whose first parameter it fits."""
    own: Member | None = None
    if isinstance(type_, Kind):
        own = scope.view.member(type_, name)
    elif isinstance(type_, Event):
        own = scope.view.field(type_, name)
    if own is None and isinstance(shared := scope.view.shared(name), Value):
        return shared if takes_first(scope.model, shared, type_) else None
    return own


def members_of(model: Model, type_: Type) -> dict[str, Member]:
    """All that may follow a dot, for suggestions."""
    found: dict[str, Member] = {}
    for value in model.game.members.values():
        if isinstance(value, Value) and takes_first(model, value, type_):
            found[value.name] = value
    own: list[Member] | list[Field] = []
    if isinstance(type_, Kind):
        own = type_.all_members()
    elif isinstance(type_, Event):
        own = type_.fields
    return found | {member.name: member for member in own}


def takes_first(model: Model, value: Value, type_: Type) -> bool:
    if not value.parameters:
        return False
    return expressions.converts(model, type_, members.type_of(model, value.parameters[0]))
