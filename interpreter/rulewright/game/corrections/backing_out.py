"""A limited rule used to be spent even if nothing was picked at its only choice.

To say so today, it ends with `stop`, so that the choice is not all that it does.
"""

from collections.abc import Sequence

from rulewright.game.corrections.rewriting import Rewrite
from rulewright.game.rules import Sources
from rulewright.syntax import tree


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    for node in rewrite.nodes:
        if isinstance(node, tree.Handler | tree.Event) and _can_back_out(node):
            steps = [part for part in node.body if isinstance(part, tree.Step)]
            last = (steps[-1].body if steps else node.body)[-1].span
            before = last.source.line(last.line)[: last.column - 1]
            is_shared = bool(before.strip())
            new_line = "\n" + " " * (len(before) - len(before.lstrip()) + is_shared)
            if is_shared:
                rewrite.insert_before(last, new_line)
            rewrite.insert_after(last, f"{new_line}stop")
    return rewrite.sources()


def _can_back_out(rule: tree.Handler | tree.Event) -> bool:
    words = [clause.word for clause in rule.clauses]
    match rule.body:
        # This one is only asked when there is something to choose, and then has no way out.
        case [tree.Choose(clauses=clauses, otherwise=[])] if "may" in words:
            return "per" in words and any(clause.word == "or" for clause in clauses)
    return "per" in words and _asks(rule.body)


def _asks(block: Sequence[tree.Node]) -> bool:
    for node in block:
        match node:
            case tree.Choose() | tree.May() | tree.Offer() | tree.Let(value=tree.Offer()):
                return True
            case tree.If() if _asks([*node.body, *node.otherwise]):
                return True
            case tree.Step() if _asks(node.body):
                return True
    return False
