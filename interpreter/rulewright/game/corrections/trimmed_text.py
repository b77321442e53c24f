"""Spaces at the ends of a quoted YAML text used to be dropped, so they are taken out."""

from rulewright.game.corrections.rewriting import Rewrite
from rulewright.game.rules import Sources


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    for _, scalar in rewrite.scalars():
        if scalar.padded and not scalar.block:
            rewrite.replace_scalar(scalar, scalar.text)
    return rewrite.sources()
