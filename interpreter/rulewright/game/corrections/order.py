"""Turns and handlers used to come in another order."""

from rulewright.compiler.model.checked import Read
from rulewright.compiler.model.rules import Handler
from rulewright.game.corrections.rewriting import Rewrite, one_line
from rulewright.game.rules import Sources
from rulewright.syntax import tree


def single_turns(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    for node in rewrite.nodes:
        if isinstance(node, tree.For) and node.verb == "turns" and _may_repeat(node.items):
            rewrite.wrap(node.items.span, "distinct(", ")")
    return rewrite.sources()


def _may_repeat(items: tree.Expr) -> bool:
    match items:
        case tree.All() | tree.Name(text="players"):
            return False
        case tree.Query(operator="where" | "sorted by"):
            return _may_repeat(items.items)
    return True


def redirections(sources: Sources) -> Sources:
    """A handler keeps its old place if an event of its own does the redirecting."""
    rewrite = Rewrite(sources)
    rules = rewrite.model.rules if rewrite.model else []
    handlers = [rule for rule in rules if isinstance(rule, Handler)]
    changes = {own.span: (own, rule) for rule in handlers for own in rule.redirections}
    for number, (change, rule) in enumerate(changes.values(), 1):
        if isinstance(node := rewrite.at.get(change.span), tree.Change):
            name, field = f"AsSavedRedirect{number}", node.place.span.text.rpartition(".")[2]
            place = change.place
            kind = place.member.type if isinstance(place, Read) else None
            head = f"event {name}(other: {(kind or place.type).name})"
            rewrite.add_file(rule.group.pack, f"{head}: set {rule.hooks.name}.{field} to other\n")
            text = f"do {name}({one_line(node.value.span)})"
            rewrite.replace(node.span.through(node.value.span), text)
    return rewrite.sources()
