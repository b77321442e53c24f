"""Checks examples and situations, and the statements that only they may use."""

from rulewright.compiler.check import binding, expressions, lookup, members, statements
from rulewright.compiler.check.scope import UNREAD, Scope, Variable
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Example, Model
from rulewright.compiler.model.types import TRUTH
from rulewright.syntax import tree


def check_example(model: Model, example: Example) -> None:
    scope = Scope(model, example.pack, mode="example", pure=False)
    example.body = statements.check_block(example.node.body, scope)


def check_situation(model: Model, situation: Event) -> None:
    node = situation.node
    if situation.exports is not None or not isinstance(node, tree.Situation):
        return
    situation.exports = exports = {}
    for field in situation.parameters:
        members.settle(model, field)
    start = Scope(model, situation.pack, mode="situation", pure=False)
    body, end = statements.check_in(node.body, members.event_scope(start, situation).child())
    names = [name for scope in end.chain() for name, own in scope.names.items() if not own.field]
    for name in reversed(names):
        if value := lookup.variable(end, name, node.span):
            exports[name] = value
    for line in node.body:
        if isinstance(line, tree.Outcome):
            situation.outcomes.append(line.name.text)
        elif isinstance(line, tree.Given):
            given = start.view.situation(line.situation.name.text)
            situation.outcomes += given.outcomes if given else []
    situation.body = body


def check_statement(node: tree.Statement, scope: Scope) -> checked.Block:
    needs = "situation" if isinstance(node, tree.Outcome) else None
    if scope.mode == "rule" or (needs and scope.mode != needs):
        scope.model.misplaced(node, f"outside {'a situation' if needs else 'an example'}")
        return []
    match node:
        case tree.Given():
            return _given(node.situation, scope)
        case tree.Outcome(name=name):
            value = expressions.check(node.value, scope)
            local = scope.bind(name.text, name.span, value.type)
            return [checked.Let(node.span, local, value, name.span)]
        case tree.Expect():
            watched = scope.child(pure=True, traced=True)
            holds = expressions.require(node.condition, watched, TRUTH, "`expect`")
            return [checked.Command(node.span, "expect", holds)]
    assert isinstance(node, tree.Command)
    values = [expressions.check(operand, scope) for operand in node.operands]
    return [checked.Script(node.span, node.verb, values)]


def _given(pattern: tree.Pattern, scope: Scope) -> checked.Block:
    model, name, span = scope.model, pattern.name, pattern.span
    situation = scope.view.situation(name.text)
    if situation is None:
        known = [other.name for other in model.situations.values()]
        model.unknown("situation", name.text, name.span, known)
    else:
        model.refer(name.span, situation)
        check_situation(model, situation)
        if situation.body is not None and situation.exports is not None:
            bound = binding.bind(scope, name.text, situation.parameters, pattern.arguments, span)
            exports = situation.exports.items()
            names = [scope.bind(key, span, value.type, settable=True) for key, value in exports]
            return [checked.RunSituation(span, situation, bound, tuple(names))]
        scope.report.error("circular", f"`{name.text}` is given inside itself", name.span)
    scope.names[UNREAD] = Variable(name.span, checked.Broken(name.span))
    return []
