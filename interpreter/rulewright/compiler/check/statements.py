"""Checks statements: control flow, events, and the end of the game."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.compiler.check import (
    calls,
    changes,
    decisions,
    events,
    expressions,
    handlers,
    lookup,
    operators,
    patterns,
)
from rulewright.compiler.check import examples as scenes
from rulewright.compiler.check.scope import CHOOSER, Scope, Variable
from rulewright.compiler.codegen import ir
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Event
from rulewright.compiler.model.types import (
    NONE,
    NUMBER,
    UNKNOWN,
    ListType,
    Type,
    described,
    fits,
    is_vague,
    widened,
)
from rulewright.diagnostics import Span
from rulewright.engine.layout import CANCELLED, GAME
from rulewright.names import suggest
from rulewright.syntax import tree


def check_block(nodes: Sequence[tree.Node], scope: Scope) -> list[ir.Line]:
    return check_in(nodes, scope.child())[0]


def check_in(nodes: Sequence[tree.Node], scope: Scope) -> tuple[list[ir.Line], Scope]:
    """The statements' code, and the scope after the last of them."""
    lines: list[ir.Line] = []
    named: list[tuple[tree.Name, Variable]] = []
    futile.check_reachable(scope.model, nodes)
    for node in nodes:
        if isinstance(node, tree.Let | tree.Given | tree.Outcome):
            scope = scope.child()
        lines += _statement(node, scope)
        if isinstance(node, tree.Let) and isinstance(node.value, tree.Expr):
            named.append((node.name, scope.names[node.name.text]))
        if isinstance(node, tree.If) and not node.otherwise and _leaves(node.body):
            scope = operators.failed(node.condition, scope)
    for name, variable in named if scope.mode == "rule" else ():
        if not variable.is_used:
            hint = (
                f"`let` only names something new; to change something, write `set {name.text} to`"
            )
            message = f"nothing uses this `{name.text}`"
            scope.model.findings.report.warning("never-read", message, name.span, hint)
    return lines, scope


def _leaves(body: Sequence[tree.Node]) -> bool:
    return bool(body) and isinstance(body[-1], tree.Command) and body[-1].verb in ("stop", "cancel")


def else_block(span: Span, nodes: Sequence[tree.Node], scope: Scope) -> list[ir.Line]:
    return [ir.block(span, "else:", body=check_block(nodes, scope))] if nodes else []


def _statement(node: tree.Node, scope: Scope) -> list[ir.Line]:
    span = node.span
    match node:
        case tree.Note():
            scope.model.loose_notes.append((node, scope.group))
            return []
        case tree.Do() | tree.Create() | tree.Offer():
            return _effect(node, scope)[0]
        case tree.Let():
            return _let(node, scope)
        case tree.Change():
            return changes.check_change(node, scope)
        case tree.Command(verb="dice" | "answer") | tree.Given() | tree.Expect() | tree.Outcome():
            return scenes.check_statement(node, scope)
        case tree.Command():
            return _command(node, scope)
        case tree.If():
            return _if(node, scope, "if")
        case tree.For() if node.verb != "turns":
            return _for(node, scope)
        case tree.Loop():
            if node.verb == "while":
                control, scope = expressions.condition(node.control, scope)
            else:
                control = expressions.require(node.control, scope, NUMBER, "`repeat`")
            header = "while {}:" if node.verb == "while" else "for _ in range({}):"
            body = [*ir.spend(span), *check_block(node.body, scope)]
            return [ir.block(span, header, control, body=body)]
        case tree.Choose():
            return decisions.check_choose(node, scope)
        case tree.May():
            return decisions.check_may(node, scope)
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


def _if(node: tree.If, scope: Scope, word: str) -> list[ir.Line]:
    test, passed = expressions.condition(node.condition, scope)
    first = ir.block(node.span, word + " {}:", test, body=check_block(node.body, passed))
    scope = operators.failed(node.condition, scope)
    if len(node.otherwise) == 1 and isinstance(node.otherwise[0], tree.If):
        return [first, *_if(node.otherwise[0], scope, "elif")]
    return [first, *else_block(node.span, node.otherwise, scope)]


def _for(node: tree.For, scope: Scope) -> list[ir.Line]:
    patterns.clauses(node.clauses, (), f"`{node.verb}`", scope)
    items, item = expressions.check_list(node.items, scope)
    if items.template == ir.WEIGHED and items.origin:
        (items,) = items.operands  # it was weighed when it was made, and a loop adds nothing to it
    inner = scope.child(sealed=scope.sealed or node.verb == "together")
    each = inner.bind(node.variable.text, node.variable.span, item)
    header = "for {} in scan(S, {}):"
    if node.verb == "together":
        header = "for {} in together(S, {}):"
        inner.names[CHOOSER] = inner.names[node.variable.text]
    return [ir.block(node.span, header, each, items, body=check_block(node.body, inner))]


def _let(node: tree.Let, scope: Scope) -> list[ir.Line]:
    model, name = scope.model, node.name
    declared = node.type and lookup.type_named(model, node.type)
    lines: list[ir.Line] = []
    if not isinstance(node.value, tree.Expr):
        lines, value = _effect(node.value, scope)
        if isinstance(value.type, Event):
            model.findings.kept.add(value.type)
        if declared and not fits(value.type, declared):
            message = (
                f"`{name.text}` needs {described(declared)}, but this is {described(value.type)}"
            )
            scope.report.error("wrong-type", message, node.value.span)
    elif declared:
        value = expressions.require(node.value, scope, declared, f"`{name.text}`")
    else:
        value = expressions.check(node.value, scope)
    type_ = declared or widened(value.type)
    if is_vague(type_):
        hint = f"give its type, such as `let {name.text}: list of Number = []`"
        scope.report.error(
            "needs-type", f"nothing here shows what `{name.text}` holds", name.span, hint
        )
        type_ = UNKNOWN
    local = scope.bind(name.text, name.span, type_, settable=True)
    return [*lines, ir.line(node.span, "{} = {}", local, value)]


def _effect(
    node: tree.Do | tree.Create | tree.Offer, scope: Scope
) -> tuple[list[ir.Line], ir.Expr]:
    """The statement's code, and the local that then holds its result."""
    possible = None
    if isinstance(node, tree.Offer):
        value, possible = decisions.check_offer(node, scope)
    else:
        value = _do(node.event, scope) if isinstance(node, tree.Do) else changes.create(node, scope)
    result = ir.op(value.type, scope.model.fresh())
    lines = [ir.Line(node.span, ir.code("{} = {}", result, value), possible=possible)]
    if isinstance(node, tree.Create) and node.until is not None:
        lines += handlers.check_until(node.until, result, scope)
    return lines, result


def awaited(type_: Type, work: ir.Expr, scope: Scope) -> ir.Expr:
    template = "(yield from {})" if scope.mode == "rule" else "(yield from outlive(S, {}))"
    return ir.op(type_, template, work)


def _do(pattern: tree.Pattern, scope: Scope) -> ir.Expr:
    event = lookup.event_named(scope, pattern.name)
    if event is None:
        return ir.broken()
    problem = None
    if pattern.part is not None:
        problem = "a step cannot be run alone", "make it an event of its own"
    elif event.word == "tag":
        problem = f"`{event.name}` is a tag", "use `offer` to let a player pick one of its actions"
    elif event.word == "phase" and scope.mode == "rule":
        problem = "only an example can run a phase", "move what both need into an event"
    elif event.word == "event" and event.pack is scope.model.prelude:
        problem = f"`{event.name}` happens by itself", "use `create`, `give` or `remove`"
    if problem:
        scope.report.error("misplaced", problem[0], pattern.span, problem[1])
        return ir.broken()
    event.is_started = True
    if event.word == "phase":
        calls.sort_arguments(scope, event.name, [], pattern.arguments)
        return awaited(NONE, ir.code("play(S, {})", ir.Const(event.name)), scope)
    if event.word == "action":
        proposal = decisions.propose([pattern.name], pattern.arguments, pattern.span, scope)
        if proposal is None:
            return ir.broken()
        work = ir.code("perform(S, {}, {})", proposal.operands, ir.Const(event.name))
        return awaited(event, work, scope)
    bound = calls.bind(scope, event.name, event.parameters, pattern.arguments, pattern.span)
    row = [ir.Const(False), GAME, *bound, *[ir.Const(None)] * len(event.tracks)]
    return awaited(
        event, ir.code("{}(S, [{}])", ir.Routine(events.runner(scope.model, event)), row), scope
    )


def _command(node: tree.Command, scope: Scope) -> list[ir.Line]:
    span, model = node.span, scope.model
    if node.verb in ("stop", "cancel"):
        return _leave(node, scope)
    if node.verb == "say":
        words = expressions.text(node.operands[0], scope)
        return [ir.line(span, "if S.lines is not None: say(S, {})", words)]
    if node.verb == "refuse":
        return [ir.line(span, "refuse({})", expressions.text(node.operands[0], scope))]
    if node.verb == "draw":
        return [ir.line(span, "end_game(S, ())")]
    kind = model.kind("Player") if node.verb == "win" else model.thing
    things = expressions.check(node.operands[0], scope)
    if fits(things.type, kind):
        futile.hand(model, things, node.operands[0].span)
        things = ir.tuple_of(UNKNOWN, [things])
    elif not fits(things.type, ListType(kind)):
        need = f"{described(kind)}, or a list of them"
        expressions.mismatch(scope, node.operands[0], things, f"`{node.verb}`", need)
    if node.verb == "win":
        return [ir.line(span, "end_game(S, {})", things)]
    return [ir.Line(span, changes.removal(model, things))]


def _leave(node: tree.Command, scope: Scope) -> list[ir.Line]:
    if scope.sealed or scope.mode != "rule":
        where = "in a `together` block" if scope.sealed else f"in this {scope.mode}"
        scope.model.misplaced(node, where, "use `if` around the rest instead")
    elif node.verb == "cancel" and scope.cancels is None:
        hint = "only a `before` rule or a step can cancel; `stop` ends just this rule"
        scope.model.misplaced(node, "here, where there is nothing left to cancel", hint)
    cancels = [ir.line(node.span, "ev[{}] = True", CANCELLED)] if node.verb == "cancel" else []
    return [*cancels, ir.line(node.span, "return")]
