"""The last pack's `unit` used to be that of every pack's bare numbers, so each now states it."""

from rulewright.game.corrections.rewriting import Rewrite
from rulewright.game.rules import Sources
from rulewright.packs.manifest import stated_unit


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    unit = rewrite.stack.unit
    for pack in rewrite.stack.packs:
        if pack.unit == unit or pack.manifest is None:
            continue
        if stated_unit(pack.manifest):
            rewrite.replace(pack.manifest.pairs["unit"][1].span, unit)
        else:
            name = pack.manifest.pairs["name"][0].span
            is_bracketed = pack.manifest.span.text.startswith("{")
            gap = ", " if is_bracketed else "\n" + " " * (name.column - 1)
            rewrite.insert_before(name, f"unit: {unit}{gap}")
    return rewrite.sources()
