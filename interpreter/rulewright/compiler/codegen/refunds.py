"""Finds the choices at which a player can back out of an action or a limited rule.

Such a choice must be all that the rule does. Otherwise the rest could be had without limit. It may
stand in an event that does nothing else, to which the rule's `do` then hands the use.
"""

from collections.abc import Iterator

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler, Provider, Rule
from rulewright.compiler.model.symbols import Event, Model

# Each choice, or `do` that leads to one, with the rule or event that it stands in.
Refunds = dict[checked.Statement, Rule | Event]


def refunds_of(model: Model) -> Refunds:
    refunds: Refunds = {}
    waiting: list[Rule | Event] = [
        rule for rule in model.rules if rule.limit or isinstance(rule, Provider)
    ]
    for owner in waiting:
        for choice in _choices(_body(owner), isinstance(owner, Event)):
            refunds[choice] = owner
            if isinstance(choice, checked.Do) and choice.event not in waiting:
                waiting.append(choice.event)
    asking = set(refunds.values())  # most actions run an event that has no such choice
    return {
        choice: owner
        for choice, owner in refunds.items()
        if not isinstance(choice, checked.Do) or choice.event in asking
    }


def _body(owner: Rule | Event) -> checked.Block:
    if isinstance(owner, Provider | Event):
        steps = (owner if isinstance(owner, Event) else owner.action).steps
        return [statement for step in steps for statement in step.body or []]
    return owner.body if isinstance(owner, Handler) else []


def _choices(block: checked.Block, in_event: bool) -> Iterator[checked.Statement]:
    def all_idle(statements: checked.Block) -> bool:
        return all(_is_idle(statement, in_event) for statement in statements)

    match [statement for statement in block if not _is_idle(statement, in_event)]:
        case [checked.Loop(), checked.If(ends_choice=True) as tally] if all_idle(tally.otherwise):
            yield tally
        case [checked.If() as branch]:
            yield from _choices(branch.body, in_event)
            yield from _choices(branch.otherwise, in_event)
        case [checked.Choose() | checked.May() as choice] if all_idle(choice.otherwise):
            yield choice
        case [checked.Offer() as offer]:
            yield offer
        case [checked.Do() as started] if started.event.word == "event":
            yield started


def _is_idle(statement: checked.Statement, in_event: bool) -> bool:
    match statement:
        case checked.Let():
            return not checked.rolls(statement.value)
        case checked.If(body=[*first, checked.Command(verb="stop")], otherwise=[]):
            return not checked.rolls(statement.test) and all(_is_idle(own, False) for own in first)
        case checked.Assign(place=place):
            is_note = in_event and checked.parameter_of(place) is not None
            return is_note and not checked.rolls(statement.value)
    return isinstance(statement, checked.Command) and statement.verb == "say"
