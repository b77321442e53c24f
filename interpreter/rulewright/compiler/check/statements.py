"""Checks statements: control flow, events, and the end of the game."""

from collections.abc import Sequence

from rulewright.compiler.check import (
    binding,
    calls,
    changes,
    decisions,
    examples,
    expressions,
    handlers,
    lookup,
    operators,
    patterns,
)
from rulewright.compiler.check.scope import CHOOSER, Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.types import (
    NONE,
    NUMBER,
    TRUTH,
    UNKNOWN,
    Kind,
    ListType,
    Type,
    described,
    fits,
    is_vague,
    widened,
)
from rulewright.engine.library import BUILTINS
from rulewright.names import suggest
from rulewright.syntax import tree

_CAUSES = {"GameEnd": "`win` or `draw`", "BackOut": "a choice with `or`"}


def check_block(nodes: Sequence[tree.Node], scope: Scope) -> checked.Block:
    return check_in(nodes, scope.child())[0]


def check_in(nodes: Sequence[tree.Node], scope: Scope) -> tuple[checked.Block, Scope]:
    """The checked statements, and the scope after the last of them."""
    block: checked.Block = []
    for node in nodes:
        if isinstance(node, tree.Let | tree.Given | tree.Outcome):
            scope = scope.child()
        block += _statement(node, scope)
        if isinstance(node, tree.If) and not node.otherwise and _leaves(node.body):
            scope = operators.failed(node.condition, scope)
    return block, scope


def _leaves(body: Sequence[tree.Node]) -> bool:
    match body:
        case [*_, tree.Command(verb="stop" | "cancel") | tree.Postpone()]:
            return True
    return False


def _statement(node: tree.Node, scope: Scope) -> checked.Block:
    span = node.span
    match node:
        case tree.Note():
            scope.model.loose_notes.append((node, scope.group))
        case tree.Do() | tree.Create() | tree.Offer():
            return _effect(node, scope)[0]
        case tree.Let():
            return _let(node, scope)
        case tree.Change():
            return changes.check_change(node, scope)
        case tree.Command(verb="dice" | "answer") | tree.Given() | tree.Expect() | tree.Outcome():
            return examples.check_statement(node, scope)
        case tree.Command():
            return [_command(node, scope)]
        case tree.Postpone():
            cancel = _command(tree.Command(span, "cancel", []), scope)
            return [*handlers.check_postponement(node.until, scope), cancel]
        case tree.If():
            test, passed = expressions.condition(node.condition, scope)
            body, failed = check_block(node.body, passed), operators.failed(node.condition, scope)
            return [checked.If(span, test, body, check_block(node.otherwise, failed))]
        case tree.For(verb="for" | "together"):
            return [_for(node, scope)]
        case tree.Loop(verb="while"):
            test, passed = expressions.condition(node.control, scope)
            return [checked.Loop(span, "while", test, check_block(node.body, passed))]
        case tree.Loop():
            count = expressions.require(node.control, scope, NUMBER, "`repeat`")
            return [checked.Loop(span, "repeat", count, check_block(node.body, scope))]
        case tree.Choose():
            return decisions.check_choose(node, scope)
        case tree.May():
            return [decisions.check_may(node, scope)]
        case tree.Handler():
            return handlers.check_timer(node, scope)
        case tree.For():
            hint = "make it the whole of a phase, or of one of its steps"
            scope.model.misplaced(node, "among other statements", hint)
        case tree.Group():
            scope.model.misplaced(node, "among statements", suggest(node.name.text, ["else"]))
        case tree.Field(word="track"):
            scope.model.misplaced(node, "among statements", "use `let`, or move it above the steps")
        case tree.Modify() | tree.Switch() | tree.Permission():
            hint = "move it out of this block; to start it now, put it in a trait and `give` that"
            scope.model.misplaced(node, "among statements", hint)
        case _:
            scope.model.misplaced(node, "among statements", "move it out of this block")
    return []


def _for(node: tree.For, scope: Scope) -> checked.Loop:
    patterns.clauses(node.clauses, (), f"`{node.verb}`", scope)
    items, item = expressions.check_list(node.items, scope)
    name, together = node.variable, node.verb == "together"
    inner = scope.child(sealed=scope.sealed or together)
    member = inner.bind(name.text, name.span, item)
    if together:
        inner.names[CHOOSER] = inner.names[name.text]
    body = check_block(node.body, inner)
    return checked.Loop(node.span, "together" if together else "for", items, body, member)


def _let(node: tree.Let, scope: Scope) -> checked.Block:
    name, subject = node.name, f"`{node.name.text}`"
    declared = node.type and lookup.type_named(scope.model, node.type)
    block: checked.Block = []
    value: checked.Expr
    if not isinstance(node.value, tree.Expr):
        block, value = _effect(node.value, scope)
        if declared and not fits(value.type, declared):
            expressions.mismatch(scope, node.value, value, subject, described(declared))
    elif declared:
        value = expressions.require(node.value, scope, declared, subject)
    else:
        value = expressions.check(node.value, scope)
    type_ = declared or widened(value.type)
    if is_vague(type_):
        hint = f"give its type, such as `let {name.text}: list of Number = []`"
        message = f"nothing here shows what {subject} holds"
        scope.report.error("needs-type", message, name.span, hint)
        type_ = UNKNOWN
    local = scope.bind(name.text, name.span, type_, settable=True)
    return [*block, checked.Let(node.span, local, value, name.span)]


def _effect(
    node: tree.Do | tree.Create | tree.Offer, scope: Scope
) -> tuple[checked.Block, checked.Local]:
    """The checked statements, and the local that then holds the result."""
    result = checked.Local(node.span, UNKNOWN, checked.LocalName())
    effect: checked.Effect | None
    if isinstance(node, tree.Offer):
        offering = decisions.check_offer(node, result.name, scope)
        result.type = TRUTH if offering else UNKNOWN
        return offering, result
    if isinstance(node, tree.Do):
        effect, result.type = _do(node, result.name, scope)
    elif effect := changes.check_create(node, result.name, scope):
        result.type = effect.specimen.card.type
        effect.until = handlers.check_until(node.until, result.type, scope) if node.until else None
    return [effect] if effect else [], result


def _do(
    node: tree.Do, result: checked.LocalName, scope: Scope
) -> tuple[checked.Effect | None, Type]:
    pattern = node.event
    builtin = None if scope.view.tag(pattern.name.text) else BUILTINS.get(pattern.name.text)
    if builtin and builtin.allowed == "after do" and pattern.part is None:
        scope.model.refer(pattern.name.span, builtin)
        call = calls.call_builtin(builtin, pattern.arguments, pattern.span, scope)
        return checked.Invoke(node.span, result, call), call.type
    event = lookup.event_named(scope, pattern.name)
    if event is None:
        return None, UNKNOWN
    problem = None
    if pattern.part is not None:
        problem = "a step cannot be run alone", "make it an event of its own"
    elif event.word == "tag":
        problem = f"`{event.name}` is a tag", "use `offer` to let a player pick one of its actions"
    elif event.word == "phase" and scope.mode == "rule":
        problem = "only an example can run a phase", "move what both need into an event"
    elif event.word == "event" and event.pack is scope.model.prelude:
        causes = _CAUSES.get(event.name, "`create`, `give` or `remove`")
        problem = f"`{event.name}` happens by itself", f"use {causes}"
    if problem:
        scope.report.error("misplaced", problem[0], pattern.span, problem[1])
    elif event.word != "action":
        bound = binding.bind(scope, event.name, event.parameters, pattern.arguments, pattern.span)
        return checked.Do(node.span, result, event, bound), NONE if event.word == "phase" else event
    elif proposal := decisions.propose([pattern.name], pattern.arguments, pattern.span, scope):
        return checked.Perform(node.span, result, proposal), event
    return None, UNKNOWN


def _command(node: tree.Command, scope: Scope) -> checked.Command:
    match node.verb:
        case "stop" | "cancel" as verb:
            _check_leaving(node, scope)
            return checked.Command(node.span, verb)
        case "say" | "refuse" as verb:
            words = expressions.text(node.operands[0], scope)
            return checked.Command(node.span, verb, words, _audience(node, scope))
        case "reveal":
            things = _things(node, scope.model.thing, scope)
            return checked.Command(node.span, "reveal", things, _audience(node, scope))
        case "win":
            return checked.Command(
                node.span, "win", _things(node, scope.model.kind("Player"), scope)
            )
        case "remove":
            return checked.Command(node.span, "remove", _things(node, scope.model.thing, scope))
        case "draw":
            return checked.Command(node.span, "draw")
    raise AssertionError(node)


def _audience(node: tree.Command, scope: Scope) -> checked.Expr | None:
    return _things(node, scope.model.kind("Player"), scope, 1) if node.operands[1:] else None


def _things(node: tree.Command, kind: Kind, scope: Scope, operand: int = 0) -> checked.Expr:
    """An operand that is one thing or a list of them, as a list."""
    things = expressions.check(node.operands[operand], scope)
    if fits(things.type, kind):
        return checked.ListOf(things.span, ListType(kind), [things])
    if not fits(things.type, ListType(kind)):
        need = f"{described(kind)}, or a list of them"
        subject = f"`{node.verb} ... to`" if operand else f"`{node.verb}`"
        expressions.mismatch(scope, node.operands[operand], things, subject, need)
    return things


def _check_leaving(node: tree.Command, scope: Scope) -> None:
    if scope.sealed or scope.mode != "rule":
        where = "in a `together` block" if scope.sealed else f"in this {scope.mode}"
        scope.model.misplaced(node, where, "use `if` around the rest instead")
    elif node.verb == "cancel" and not scope.can_cancel:
        hint = "only a `before` rule or a step can cancel; `stop` ends just this rule"
        scope.model.misplaced(node, "here, where there is nothing left to cancel", hint)
