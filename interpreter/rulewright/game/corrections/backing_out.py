"""A limited rule used to be spent even if nothing was picked at its only choice.

To say so today, it ends with `stop`, so that the choice is not all that it does.
"""

from collections.abc import Sequence

from rulewright.game.corrections.rewriting import Rewrite
from rulewright.game.rules import Sources
from rulewright.names import fold
from rulewright.syntax import tree


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    events = [node for node in rewrite.nodes if isinstance(node, tree.Event)]
    asking: set[str] = set()
    while fresh := {fold(own.name.text) for own in events if _asks(own.body, asking)} - asking:
        asking |= fresh
    for node in rewrite.nodes:
        if isinstance(node, tree.Handler | tree.Event) and _can_back_out(node, asking):
            steps = [part for part in node.body if isinstance(part, tree.Step)]
            last = (steps[-1].body if steps else node.body)[-1].span
            before = last.source.line(last.line)[: last.column - 1]
            is_shared = bool(before.strip())
            new_line = "\n" + " " * (len(before) - len(before.lstrip()) + is_shared)
            if is_shared:
                rewrite.insert_before(last, new_line)
            rewrite.insert_after(last, f"{new_line}stop")
    return rewrite.sources()


def _can_back_out(rule: tree.Handler | tree.Event, asking: set[str]) -> bool:
    words = [clause.word for clause in rule.clauses]
    match rule.body:
        # This one is only asked when there is something to choose, and then has no way out.
        case [tree.Choose(clauses=clauses, otherwise=[])] if "may" in words:
            return "per" in words and any(clause.word == "or" for clause in clauses)
    return "per" in words and _asks(rule.body, asking)


def _asks(block: Sequence[tree.Node], asking: set[str]) -> bool:
    """Whether it has a choice, or runs one of the events that are known to."""
    for node in block:
        match node:
            case tree.Choose() | tree.May() | tree.Offer() | tree.Let(value=tree.Offer()):
                return True
            case tree.Do(event=run) | tree.Let(value=tree.Do(event=run)):
                if fold(run.name.text) in asking:
                    return True
            case tree.If() if _asks([*node.body, *node.otherwise], asking):
                return True
            case tree.Step() if _asks(node.body, asking):
                return True
    return False
