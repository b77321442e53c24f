"""Arranges cards on paper. Lengths here are millimetres."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from rulewright.engine.errors import Refused

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_MARGIN = 6  # what printers cannot reach, with a little for the cut marks
FOOT = 12  # for the credit


class Layout(NamedTuple):
    """Sides touch, so that one cut serves two cards."""

    paper: tuple[float, float]  # its width and height, as it is turned
    columns: int  # of sides
    rows: int
    aside: bool  # the credit runs up the left edge, since there is no room for it at the foot
    folded: bool  # each front is beside its back. Otherwise the two are too wide for that

    @property
    def advice(self) -> str:
        then = "Cut at the solid marks, and fold at the dashed ones."
        then = then if self.folded else "Cut at the marks, and glue each front to its back."
        return f"Print at 100%, not “fit to page”. {then}"


def layout_for(width: float, height: float, paper: str) -> Layout:
    """The way of turning the paper that holds most cards."""
    for step in (2, 1):
        layouts = []
        for aside, landscape in product((False, True), repeat=2):
            across, down = sorted(PAPERS[paper], reverse=landscape)
            columns = int((across - 2 * _MARGIN - FOOT * aside) // (step * width)) * step
            rows = int((down - 2 * _MARGIN - FOOT * (not aside)) // height)
            layouts.append(Layout((across, down), columns, rows, aside, step == 2))
        best = max(layouts, key=lambda layout: layout.columns * layout.rows)
        if best.columns * best.rows:
            return best
    size = f"{width:g} by {height:g} mm"
    raise Refused(f"a card of {size} does not fit on {paper.title()} paper: write a .png instead")
