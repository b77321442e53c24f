"""What left play used to take its modifiers with it, and could be told to leave twice."""

from rulewright.compiler import Model
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler, Modifier
from rulewright.compiler.model.symbols import Value
from rulewright.compiler.model.types import Kind
from rulewright.game.corrections.relays import relay
from rulewright.game.corrections.rewriting import Rewrite, one_line
from rulewright.game.rules import Sources
from rulewright.syntax import tree

_GOING = """\
track as_saved_going: list of Thing = []
before Leave if not granted(thing), last: add [thing] + parts(thing) to as_saved_going
after Leave if not granted(thing), first: set as_saved_going to []
"""
_LEAVING = """\
track as_saved_leaving: list of Thing = []
track as_saved_left: list of Thing = []
event AsSavedRemove(gone: Thing):
  if gone not in as_saved_leaving: remove gone
  else if gone not in as_saved_left:
    add gone to as_saved_left
    do AsSavedTwicebeforeLeave(gone)
    do AsSavedTwiceafterLeave(gone)
"""


def without_modifiers(sources: Sources) -> Sources:
    """Each modifier stops just before its bearer leaves, and so is no part of how it last stood."""
    rewrite = Rewrite(sources)
    if (model := rewrite.model) is None:
        return sources
    rules = [rule for rule in model.rules if isinstance(rule, Modifier) and _stays(model, rule)]
    for span, rule in {rule.span: rule for rule in rules}.items():
        if isinstance(node := rewrite.at.get(span), tree.Modify):
            rewrite.require(node, "self not in as_saved_going")
            if isinstance(rule.hooks, Value):  # a field is noted only once, as its thing leaves
                rewrite.require(node, "self.in_play")
    if rules:
        rewrite.add_to_game(_GOING)
    return rewrite.sources()


def _stays(model: Model, rule: Modifier) -> bool:
    """Whether it may now be read after its bearer has gone."""
    member = rule.hooks
    about = [own.type for own in member.parameters] if isinstance(member, Value) else [member.owner]
    is_of_things = any(isinstance(own, Kind) and own is not model.game for own in about)
    return is_of_things and not rule.lasting and not rule.group.owner.is_game


def twice(sources: Sources) -> Sources:
    """Removing what is already leaving tells of it again, and its real going is then no news."""
    rewrite = Rewrite(sources)
    if (model := rewrite.model) is None:
        return sources
    leave = model.events["leave"]
    hooks = [rule for rule in model.rules if isinstance(rule, Handler) and rule.hooks is leave]
    early = [node for own in hooks if own.timing == "before" for node in model.index.within(own)]
    if not any(type(own) is checked.Do or getattr(own, "verb", "") == "remove" for own in early):
        return sources
    for command in {own.span: own for own, _ in model.index.every(checked.Command)}.values():
        match rewrite.at.get(command.span), command.operand:
            case tree.Command(verb="remove", operands=[thing]), checked.ListOf(items=[one]):
                if one.span == thing.span:
                    text = f"do AsSavedRemove({one_line(thing.span)})"
                    rewrite.replace(command.span.through(thing.span), text)
    rewrite.add_to_game(_LEAVING)
    before = "add thing to as_saved_leaving", "do {}(thing)"
    after = "take thing from as_saved_leaving", "if thing not in as_saved_left: do {}(thing)"
    relay(rewrite, "AsSavedTwice", "before", "Leave", *before)
    relay(rewrite, "AsSavedTwice", "after", "Leave", *after)
    return rewrite.sources()
