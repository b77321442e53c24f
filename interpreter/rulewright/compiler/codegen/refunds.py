"""Finds the choices at which a player can back out of a limited rule, and keep its use.

Such a choice must be all that the rule does. Otherwise the rest could be had without limit.
"""

from collections.abc import Iterator

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler, Provider, Rule
from rulewright.compiler.model.symbols import Model


def refunds_of(model: Model) -> dict[checked.Statement, Rule]:
    return {choice: rule for rule in model.rules if rule.limit for choice in _choices(_body(rule))}


def _body(rule: Rule) -> checked.Block:
    if isinstance(rule, Provider):
        return [statement for step in rule.action.steps for statement in step.body or []]
    return rule.body if isinstance(rule, Handler) else []


def _choices(block: checked.Block) -> Iterator[checked.Statement]:
    match [statement for statement in block if not _is_idle(statement)]:
        case [checked.If() as branch]:
            yield from _choices(branch.body)
            yield from _choices(branch.otherwise)
        case [checked.Choose() | checked.May() as choice] if all(map(_is_idle, choice.otherwise)):
            yield choice
        case [checked.Offer() as offer]:
            yield offer


def _is_idle(statement: checked.Statement) -> bool:
    if isinstance(statement, checked.Let):
        parts = checked.walk([statement.value])
        return not any(isinstance(part, checked.Call) and part.builtin.rolls for part in parts)
    return isinstance(statement, checked.Command) and statement.verb == "say"
