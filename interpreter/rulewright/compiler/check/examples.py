"""Checks examples and situations, and the statements that only they may use."""

from __future__ import annotations

from rulewright.compiler.check import calls, expressions, lookup, members, statements
from rulewright.compiler.check.scope import UNREAD, Scope, Variable
from rulewright.compiler.codegen import ir
from rulewright.compiler.model.symbols import Event, Example, Model
from rulewright.compiler.model.types import TRUTH, UNKNOWN, shape_of
from rulewright.engine.layout import GAME
from rulewright.names import fold
from rulewright.syntax import tree


def check_example(model: Model, example: Example) -> None:
    node = example.node
    body = statements.check_block(node.body, Scope(model, example.pack, mode="example", pure=False))
    ending = [ir.line(node.span, "return"), ir.line(node.span, "yield")]
    example.function = ir.Function(node.span, [], [*body, *ending])


def check_situation(model: Model, situation: Event) -> None:
    node = situation.node
    if situation.exports is not None or not isinstance(node, tree.Situation):
        return
    situation.exports = {}
    for field in situation.parameters:
        members.settle(model, field)
    start = members.event_scope(
        Scope(model, situation.pack, mode="situation", pure=False), situation
    )
    body, end = statements.check_in(node.body, start.child())
    names = [name for scope in end.chain() for name, x in scope.names.items() if x.field is None]
    exports = {name: value for name in reversed(names) if (value := lookup.variable(end, name))}
    situation.exports = {name: value.type for name, value in exports.items()}
    for line in node.body:
        if isinstance(line, tree.Outcome):
            situation.outcomes.append(line.name.text)
        elif isinstance(line, tree.Given) and (
            given := model.situations.get(fold(line.situation.name.text))
        ):
            situation.outcomes += given.outcomes
    result = ir.line(node.span, "return {}", ir.tuple_of(UNKNOWN, [*exports.values()]))
    lines = [*members.defaults(model, situation.parameters), *ir.spend(node.span), *body, result]
    situation.function = ir.Function(situation.span, ["ev"], [*lines, ir.line(node.span, "yield")])


def check_statement(node: tree.Statement, scope: Scope) -> list[ir.Line]:
    span = node.span
    needs = "situation" if isinstance(node, tree.Outcome) else None
    if scope.mode == "rule" or (needs and scope.mode != needs):
        scope.model.misplaced(node, f"outside {'a situation' if needs else 'an example'}")
        return []
    match node:
        case tree.Given():
            return _given(node.situation, scope)
        case tree.Outcome():
            value = expressions.check(node.value, scope)
            return [
                ir.line(
                    span, "{} = {}", scope.bind(node.name.text, node.name.span, value.type), value
                )
            ]
        case tree.Expect():
            watched = scope.child(pure=True, traced=True)
            holds = expressions.require(node.condition, watched, TRUTH, "`expect`")
            return [
                ir.line(span, "S.notes = []"),
                ir.line(span, "expect(S, {}, {})", holds, ir.Const(node.condition.span)),
            ]
    assert isinstance(node, tree.Command)
    items = []
    for operand in node.operands:
        value = expressions.check(operand, scope)
        items.append(
            ir.tuple_of(UNKNOWN, [value, ir.Const(shape_of(value.type)), ir.Const(operand.span)])
        )
    return [ir.line(span, "lay_down(S, {}, [{}])", ir.Const(node.verb), items)]


def _given(pattern: tree.Pattern, scope: Scope) -> list[ir.Line]:
    model, name = scope.model, pattern.name
    situation = model.situations.get(fold(name.text))
    if situation is None:
        model.unknown(
            "situation", name.text, name.span, [x.name for x in model.situations.values()]
        )
        scope.names[UNREAD] = Variable(name.span, ir.broken())
        return []
    model.refer(name.span, situation)
    check_situation(model, situation)
    if situation.function is None:
        scope.report.error("circular", f"`{name.text}` is given inside itself", name.span)
        scope.names[UNREAD] = Variable(name.span, ir.broken())
        return []
    bound = calls.bind(scope, name.text, situation.parameters, pattern.arguments, pattern.span)
    exports = (situation.exports or {}).items()
    names = [scope.bind(export, pattern.span, type_, settable=True) for export, type_ in exports]
    row = [ir.Const(False), GAME, *bound]
    return [
        ir.line(
            pattern.span,
            "[{}] = yield from {}(S, [{}])",
            names,
            ir.Routine(situation.function),
            row,
        )
    ]
