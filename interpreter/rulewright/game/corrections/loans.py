"""`until` used to be a plain timer, which removed what was given whoever else had a claim on it."""

from rulewright.game.corrections.rewriting import Rewrite, between
from rulewright.game.rules import Sources
from rulewright.syntax import tree


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    lets = {node.value: node for node in rewrite.nodes if isinstance(node, tree.Let)}
    for node in rewrite.nodes:
        if not isinstance(node, tree.Create) or (until := node.until) is None:
            continue
        moment, let = until.moment, lets.get(node)
        if node.holder is None and not moment.pattern.arguments and moment.condition is None:
            continue
        name = let.name.text if let else rewrite.fresh_name("lent")
        new_line = rewrite.start_lines((let or node).span)
        if let is None:
            rewrite.insert_before(node.span, f"let {name} = ")
        start = until.span._replace(end_line=until.span.line, end_column=until.span.column)
        rewrite.replace(between(start, moment.span), new_line)
        if moment.count is None:
            rewrite.insert_before(moment.pattern.span, "next ")
        end = (moment.condition or moment.pattern).span
        rewrite.insert_after(end, f", while {name}: remove {name}")
    return rewrite.sources()
