"""Finds the rules of a trait or card that never mention it, and so apply to everyone."""

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Denial, Handler, Modifier, Permission, Provider, Rule
from rulewright.compiler.model.symbols import Field, Model, Value
from rulewright.compiler.model.types import Kind, related
from rulewright.diagnostics import Report
from rulewright.names import listed


def rules_for_everyone(model: Model, report: Report) -> None:
    for rule in model.rules:
        owner = rule.group.owner
        if owner.is_game or owner.disabled or (parameters := _unaimed(model, rule)) is None:
            continue
        if owner.holder and not owner.holder.is_a(model.kind("Player")):
            message = f"this applies to everyone, not just to whoever has `{owner.name}`"
            report.warning("applies-to-all", message, rule.span, _how_to_aim(rule, parameters))
        elif owner.is_entry and owner.holder is None and not isinstance(rule, Provider):
            kinds = {own.name: own.type for own in parameters if isinstance(own.type, Kind)}
            fitting = [name for name, kind in kinds.items() if kind.parent and owner.is_a(kind)]
            if ways := listed([f"`({name} = self)`" for name in fitting], "or"):
                message = f"this applies to everyone, not just to `{owner.name}`"
                hint = f"say whom it is for with {ways}; or add `if self is in_play`"
                report.warning("applies-to-all", message, rule.span, hint)


def _unaimed(model: Model, rule: Rule) -> list[Field] | None:
    """If a rule never mentions its bearer: the parameters that it might have matched."""
    nodes = model.index.within(rule)
    match rule:
        case _ if rule.exclusive or rule.setter:
            return None
        case Modifier(hooks=Value(parameters=[_, *_] as parameters)):
            pass
        case Modifier(hooks=Field()) | Denial():
            parameters = []
        case Handler(hooks=event) if event.parameters:
            # Who decides, and by what label, says nothing of whom the rule is for.
            nodes = [*checked.walk([*rule.tests, rule.condition, *rule.body])]
            parameters = event.parameters
        case Permission(hooks=event) if event.parameters:
            parameters = event.parameters
        case Provider(action=action) if [own.word for own in action.parameters[:1]] == ["passed"]:
            nodes = [*checked.walk(own.base for own in action.fields)]
            nodes += [node for part in action.parts for node in model.index.within(part)]
            parameters = action.parameters[:1]
        case _:
            return None
    roles = {node.role for node in nodes if isinstance(node, checked.Implied)}
    return None if roles & {"self", "provider"} else parameters


def _how_to_aim(rule: Rule, parameters: list[Field]) -> str:
    trait = rule.group.owner
    assert trait.holder is not None and trait.holder_field is not None
    bearer = trait.holder_field.name
    fitting = [own for own in parameters if own.type and related(own.type, trait.holder)]
    ways = [f"`({own.name} = {bearer})`" for own in fitting] or [f"`{bearer}`"]
    hint = f"say whom it is for with {listed(ways, 'or')}"
    if isinstance(rule, Provider):
        return hint
    meant = ", not stacking" if isinstance(rule, Modifier | Handler) else f"if {bearer} is in_play"
    return f"{hint}; or if you mean it, add `{meant}`"
