"""A position that belongs to no game, such as a duel's or an example's, as the page shows one."""

from collections.abc import Sequence

from rulewright.diagnostics import PackError
from rulewright.engine.seams import GAME, Machine, positions
from rulewright.game.scene import scene_in
from rulewright.printing.deck import Deck
from rulewright.web.picture import Json, Painter
from rulewright.web.workbench.captions import numbers_on
from rulewright.web.workbench.numbers import sums_in


def staged(deck: Deck, position: Machine, narrator: Machine, lines: Sequence[str]) -> Json:
    """Nothing in it is secret. It has no scene if the rules for drawing one need more of a game."""
    shown: Json = {"transcript": lines, "sums": sums_in(deck, narrator, lines)}
    view, painter = positions.copy(position), Painter(deck)
    try:
        scene = painter.paint(scene_in(view, None), view)
    except PackError as fault:
        return shown | {"scene": None, "undrawn": fault.diagnostics[0].message}
    things = [GAME, *(thing for thing in scene["things"] if thing >= 0)]
    numbers = {thing: numbers_on(deck, view, thing) for thing in things}
    return shown | {"scene": scene, "glossary": painter.glossary, "numbers": numbers}
