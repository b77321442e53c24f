"""Giving a trait that was written in place used to remove all the holder's others of its kind.

To say so today, the `give` removes them first.
"""

import json
from collections import defaultdict

from rulewright.compiler.model import checked
from rulewright.compiler.model.types import Kind, related
from rulewright.game.corrections.rewriting import Rewrite, one_line
from rulewright.game.rules import Sources
from rulewright.syntax import tree


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    if (model := rewrite.model) is None:
        return sources
    names: dict[Kind, set[str]] = defaultdict(set)
    for card in model.cards:
        if card.shares_its_kind and card.kind.holder:
            names[card.kind].add(card.name)
    for span, given in {own.span: own for own, _ in model.index.every(checked.Create)}.items():
        trait, holder = given.specimen.card, given.specimen.holder
        if holder is None or isinstance(trait, checked.Constant) or checked.rolls(trait):
            continue
        lines = [
            _removal(one_line(trait.span), one_line(holder.span), kind, names[kind])
            for kind in names
            if related(kind, trait.type)
        ]
        around = [own for own in rewrite.around(span) if isinstance(own, tree.Statement)]
        if lines and around:
            is_named = len(around) > 1 and isinstance(around[1], tree.Let)
            rewrite.start_lines(around[is_named].span, lines)
    return rewrite.sources()


def _removal(trait: str, holder: str, kind: Kind, names: set[str]) -> str:
    """A card written in place has its name, and is none of the entries."""
    listed = json.dumps(sorted(names), ensure_ascii=False).replace("{", "{{").replace("}", "}}")
    is_entry = f"[{trait}.card] in (cards({kind.name}) as as_saved each [as_saved])"
    test = f'{trait} is {kind.name} and "{{{trait}.card.name}}" in {listed}'
    if kind.section:
        test += f" and not ({is_entry})"
    own = f"as_saved is {kind.name} and not granted(as_saved)"
    return f"if {test}: remove parts({holder}) as as_saved where {own}"
