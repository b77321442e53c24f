"""Checks that each piece of terrain has an outline that can stand on a table."""

from rulewright.compiler.check.defaults import printed_value
from rulewright.compiler.model.symbols import Field, Model
from rulewright.engine.bodies import terrain_body
from rulewright.engine.errors import RuleError


def check_outlines(model: Model) -> None:
    terrain = model.kind("Terrain")
    field = terrain.members["outline"]
    assert isinstance(field, Field)
    for card in model.cards:
        if card.kind.is_a(terrain) and (outline := printed_value(card, field)) is not None:
            try:
                terrain_body(outline, 0, 0)
            except RuleError as problem:
                place = (card.data and card.data.get("outline")) or card
                model.report.error("bad-outline", str(problem), place.span)
