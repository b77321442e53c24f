"""A thing used to equal its card only where the card was named on the spot.

Two lists are still equal only if they hold the very same things, so `[a] = [b]` says that today.
"""

from rulewright.compiler.facts.card_flow import CardFlow
from rulewright.compiler.model import checked
from rulewright.compiler.model.types import Kind, ListType
from rulewright.game.corrections.rewriting import Rewrite, one_line
from rulewright.game.rules import Sources
from rulewright.syntax import tree


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    if (model := rewrite.model) is None:
        return sources
    flow = CardFlow(model)
    for span, test in {own.span: own for own, _ in model.index.every(checked.Binary)}.items():
        if _has_changed(flow, test) and (around := rewrite.around(span)):
            _restate(rewrite, test, around)
    return rewrite.sources()


def _has_changed(flow: CardFlow, test: checked.Binary) -> bool:
    left, right = test.left, test.right
    if test.operator in ("-", "without one"):
        return flow.mixes(left, right)
    if test.operator not in ("=", "in") or not isinstance(left.type, Kind):
        return False
    if isinstance(right, checked.Constant):
        return isinstance(right.type, ListType) and None in right.value
    return not isinstance(left, checked.Constant) and flow.mixes(left, right)


def _restate(rewrite: Rewrite, test: checked.Binary, around: list[tree.Node]) -> None:
    node, left, right = around[0], test.left.span, test.right.span
    each = "{} as as_saved each [as_saved]".format
    if isinstance(node, tree.Change):
        if test.operator == "without one":
            check = f"if [{one_line(right)}] in ({each(one_line(left))}): "
            rewrite.start_lines(node.span)
            rewrite.insert_before(node.span, check)
        else:
            rewrite.wrap(right, "(", f") as gone where [gone] in ({each(one_line(left))})")
    elif test.operator == "-":
        rewrite.wrap(right, "((", f") as gone where [gone] in ({each(one_line(left))}))")
    elif isinstance(test.right, checked.Constant):
        cards = getattr(rewrite.at.get(right), "items", [])
        named = [card for card in cards if not isinstance(card, tree.Constant)]
        for card in cards if named else ():
            if card not in named:
                rewrite.replace(card.span, named[0].span.text)
    elif test.span != right:
        rewrite.wrap(left, "[", "]")
        rewrite.wrap(right, *(("[", "]") if test.operator == "=" else ("((", f"){each('')})")))
    elif field := checked.parameter_of(test.left):  # a pattern
        rule = next((own for own in around if isinstance(own, tree.Moment | tree.Modify)), None)
        others = f"[{one_line(right)}]" if test.operator == "=" else f"({each(one_line(right))})"
        if rule is not None:
            rewrite.require(rule, f"[{field.name}] {test.operator} {others}")
