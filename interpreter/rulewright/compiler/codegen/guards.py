"""Orders a rule's tests, so that its `if` can guard its pattern.

A pattern is cheap and rules most things out, so it goes first. Only a part of it that might meet a
`none`, such as `player = vip.player`, waits for the tests that do not depend on it.
"""

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler, Rule
from rulewright.compiler.model.symbols import Value


def guards_first(rule: Rule) -> list[checked.Expr]:
    pattern, condition = rule.tests, None
    if isinstance(rule, Handler):
        condition = rule.condition
    elif pattern and isinstance(last := pattern[-1], checked.Junction) and last.operator == "and":
        *pattern, condition = pattern
    fragile = [test for test in pattern if condition and any(map(_may_fail, checked.walk([test])))]
    unknown = {name for test in fragile for name in _matched(test)}
    tests = checked.conjuncts([condition])
    guards = [test for test in tests if unknown.isdisjoint(_matched(test))]
    sure = [test for test in pattern if test not in fragile]
    return [*sure, *guards, *fragile, *(test for test in tests if test not in guards)]


def _matched(test: checked.Expr) -> set[object]:
    """The parameters that a test is about."""
    return {
        checked.parameter_of(node) or "subject"
        for node in checked.walk([test])
        if checked.parameter_of(node) or getattr(node, "role", "") == "subject"
    }


def _may_fail(node: checked.Node) -> bool:
    match node:
        case checked.Read(member=Value(base=checked.Expr() as base)):
            return not (_is_there(base) and all(map(_is_there, node.arguments)))
        case checked.Read(arguments=[owner]) | checked.Trait(holder=owner):
            return not _is_there(owner)
        case checked.Binary():
            return node.operator not in ("=", "in", "otherwise")
    return isinstance(node, checked.Call)


def _is_there(thing: checked.Expr) -> bool:
    match thing := checked.unnoted(thing):
        case checked.Read(arguments=[owner]):
            return thing.member.word == "holder" and _is_there(owner)
    return isinstance(thing, checked.Implied | checked.Constant | checked.Parameter)
