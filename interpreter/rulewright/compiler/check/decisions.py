"""Checks the statements that ask a player: `choose`, `may` and `offer`."""

from collections.abc import Sequence
from typing import Literal

from rulewright.compiler.check import (
    binding,
    expressions,
    lookup,
    members,
    patterns,
    repeats,
    statements,
)
from rulewright.compiler.check.scope import CHOOSER, Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Field
from rulewright.compiler.model.types import (
    NONE,
    TEXT,
    TRUTH,
    UNKNOWN,
    Kind,
    ListType,
    Type,
    described,
    fits,
    related,
)
from rulewright.diagnostics import Related, Span
from rulewright.names import spoken
from rulewright.syntax import tree

_CLAUSES = ("by", "or", "asking", "at most", "repeating", "while")


def choosers(found: dict[str, tree.Clause], span: Span, scope: Scope) -> list[checked.Expr]:
    """The things whose player decides: the first of them that has one."""
    if "by" in found and (named := found["by"].value):
        return [expressions.require(named, scope, scope.model.thing, "`by`")]
    nearby = [lookup.variable(scope, name, span) for name in ("self", CHOOSER)]
    things = [x for x in nearby if x and (isinstance(x.type, Kind) or x.type is UNKNOWN)]
    if not things:
        hint = "add `, by` and a player, or a thing that has one"
        scope.report.error("no-chooser", "nothing here says who decides", span, hint)
    return things


def _words(
    found: dict[str, tree.Clause], word: str, scope: Scope, span: Span, usual: str | None = None
) -> checked.Expr:
    return patterns.clause_text(found, word, scope) or checked.Constant(span, TEXT, usual)


def check_choose(node: tree.Choose, scope: Scope) -> checked.Block:
    found = patterns.clauses(node.clauses, (*_CLAUSES, "showing"), "`choose`", scope)
    name, span, inner = node.variable, node.span, scope.child()
    options, item = expressions.check_list(node.options, scope.child(pure=True))
    option, labels = expressions.member_scope(scope, None, node, item)
    labels.names[name.text] = labels.names["it"]
    plain = expressions.shown(checked.Local(span, item, option))
    once = checked.Choose(
        span,
        options=options,
        option=option,
        label=patterns.clause_text(found, "showing", labels) or plain,
        prompt=_words(found, "asking", scope, span, f"Choose the {spoken(name.text)}"),
        choosers=choosers(found, span, scope),
        decline=_decline(found, scope, span),
        pick=inner.bind(name.text, name.span, item),
        body=statements.check_block(node.body, inner),
        otherwise=statements.check_block(node.otherwise, scope),
    )
    return repeats.of_choose(once, found, scope) if repeats.is_asked(found) else [once]


def _decline(found: dict[str, tree.Clause], scope: Scope, span: Span) -> checked.Expr:
    """A question that comes again can always be declined."""
    return _words(found, "or", scope, span, "Done" if repeats.is_asked(found) else None)


def check_may(node: tree.May, scope: Scope) -> checked.May:
    found = patterns.clauses(node.clauses, ("by",), "`may`", scope)
    who, label = choosers(found, node.span, scope), expressions.text(node.label, scope)
    body = statements.check_block(node.body, scope)
    return checked.May(node.span, who, label, body, statements.check_block(node.otherwise, scope))


def propose(
    names: Sequence[tree.Name], arguments: Sequence[tree.Argument], span: Span, scope: Scope
) -> checked.Proposal | None:
    named = [_action_named(name, scope) for name in names]
    targets = [target for target in named if target is not None]
    if not targets or len(targets) < len(named):
        return None
    actions = [action for target in targets for action in target.tagged or [target]]
    parameters: dict[str, Field] = {}
    for event in (*targets, *actions):
        for field in event.parameters:
            parameters.setdefault(field.name, field)
    callee, positional = targets[0].name, [field.name for field in targets[0].parameters]

    def check(nodes: binding.Named) -> dict[str, checked.Expr]:
        return {
            name: _allowed(own, name, [*targets, *actions], scope) for name, own in nodes.items()
        }

    given, is_sound = binding.check_arguments(
        scope, callee, [*parameters], arguments, check, positional
    )
    for action in actions if is_sound else ():
        for field in action.parameters:
            if field.word == "passed" and field.default is None and field.name not in given:
                is_tagged = action not in targets and action.pack is not scope.pack
                value = _unsupplied(action, field, span, scope) if is_tagged else None
                value = value or binding.left_out(scope, action.name, field, span)
                given[field.name] = _alone(value)
    return checked.Proposal(span, tuple(targets), given)


def _alone(value: checked.Expr) -> checked.Expr:
    return checked.ListOf(value.span, ListType(value.type), [value])


def _actor(proposal: checked.Proposal) -> checked.Expr | None:
    """The things that are allowed for the first parameter that takes any."""
    for event in (*proposal.targets, *proposal.actions):
        for field in event.parameters:
            match proposal.allowed.get(field.name):
                case checked.Expr(type=ListType(Kind())) as things:
                    return things
    return None


def _unsupplied(action: Event, field: Field, offer: Span, scope: Scope) -> checked.Expr | None:
    """Blames a mod's action, not the game that offers its tag, for a parameter without a value."""
    nearby = lookup.implicit(scope, field.name, offer)
    if nearby and expressions.convert(scope.model, nearby, members.type_of(scope.model, field)):
        return None
    message = f"nothing says what the `{field.name}` of `{action.name}` is"
    hint = f"to let the player choose it, write `{field.name} in` and a list"
    related = [Related(offer, "it is offered here")]
    scope.report.error("wrong-arguments", message, field.span, hint, related)
    return checked.Broken(offer)


def _action_named(name: tree.Name, scope: Scope) -> Event | None:
    event = lookup.event_named(scope, name, "action")
    if event is not None and event.word not in ("action", "tag"):
        message = f"`{event.name}` is not an action, so nobody can take it"
        scope.report.error("wrong-type", message, name.span, "run it with `do`")
        return None
    return event


def _allowed(node: tree.Expr, name: str, events: list[Event], scope: Scope) -> checked.Expr:
    """An argument as the list of values that it allows."""
    model = scope.model
    fields = [field for event in events if (field := event.field_named(name))]
    wanted = members.type_of(model, fields[0])
    value = expressions.check(node, scope.child(pure=True), wanted)
    value = expressions.convert(model, value, wanted) or value
    is_many = isinstance(value.type, ListType) and not isinstance(wanted, ListType)
    allowed = value if is_many else _alone(value)
    for field in fields:
        type_ = members.type_of(model, field)
        # A chosen parameter only ever takes one of its own options, so a wider kind is harmless.
        suits = fits if field.word == "passed" else related
        if (field is fields[0] or field.word == "passed") and not suits(
            allowed.type, ListType(type_)
        ):
            subject = f"`{name}` of `{field.owner.name}`"
            return expressions.mismatch(scope, node, value, subject, described(type_))
    return allowed


def check_offer(node: tree.Offer, result: checked.LocalName, scope: Scope) -> checked.Block:
    found, span = (
        patterns.clauses(node.clauses, _CLAUSES, "`offer`", scope),
        node.span,
    )
    proposal = propose(node.actions, node.arguments, span, scope)
    if proposal is None:
        return []
    who = actor = _actor(proposal)
    prompt = _words(found, "asking", scope, span, "Choose an action")
    if actor is not None and "asking" not in found:
        ending = checked.Constant(span, TEXT, ": choose an action")
        prompt = checked.Text(span, TEXT, [expressions.shown(actor), ending])
    if who is None or "by" in found:
        who = checked.ListOf(span, ListType(scope.model.thing), choosers(found, span, scope))
    once = checked.Offer(span, result, proposal, who, prompt, _decline(found, scope, span))
    return repeats.of_offer(once, found, scope) if repeats.is_asked(found) else [once]


def names_action(node: tree.Expr, scope: Scope) -> bool:
    name = node.callee if isinstance(node, tree.Call) else node
    if not isinstance(name, tree.Name):
        return False
    return lookup.is_proper(scope, name) or (
        scope.view.tag(name.text) is not None and not scope.variable(name.text)
    )


def legality(
    question: Literal["is allowed", "refusal"], type_: Type, node: tree.Expr, scope: Scope
) -> checked.Expr:
    name, arguments = (node.callee, node.arguments) if isinstance(node, tree.Call) else (node, [])
    if not isinstance(name, tree.Name):
        scope.report.error("wrong-type", "this needs an action, such as `Move(piece)`", node.span)
    elif proposal := propose([name], arguments, node.span, scope.child(traced=False)):
        return checked.Legality(node.span, type_, question, proposal)
    return checked.Broken(node.span)


def is_allowed(node: tree.Expr, scope: Scope) -> checked.Expr:
    """Where values are noted, so is the reason for a refusal."""
    span, allowed = node.span, legality("is allowed", TRUTH, node, scope)
    if not scope.traced:
        return allowed
    reason = checked.Noted(span, TEXT, legality("refusal", TEXT, node, scope))
    no_reason = checked.Binary(span, TRUTH, "=", reason, checked.Constant(span, NONE, None))
    return checked.Junction(span, TRUTH, "or", [allowed, no_reason])
