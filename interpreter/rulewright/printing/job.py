"""Some cards that are to be printed, with all that a layout needs to know about them."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import NamedTuple

from rulewright.diagnostics import Span
from rulewright.packs.pictures import Picture
from rulewright.printing import credits
from rulewright.printing.deck import Deck
from rulewright.printing.faces import Face, Line
from rulewright.printing.paints import PLAIN, darkened, lightened
from rulewright.units import UNITS

MM_PER_INCH = UNITS["in"] / UNITS["mm"]
_ART_DPI = 400


class Job(NamedTuple):
    title: str
    credit: str
    imprint: str  # on every card
    width: float  # in millimetres
    height: float
    faces: list[Face]
    blank: Face  # what others see of a card in a hand
    backs_alike: bool  # then that is every card's back
    span: Span  # of the pack

    @classmethod
    def of(cls, deck: Deck, cards: Sequence[int]) -> Job:
        stack, backs_alike = deck.model.stack, deck.display.backs_alike
        faces = {card: deck.face(card) for card in {*cards}}
        if backs_alike:
            faces = {card: _on_one_side(face) for card, face in faces.items()}
        width, height = (side / UNITS["mm"] for side in deck.display.size)
        words = credits.played(stack), credits.full_credit(stack), credits.short_credit(stack)
        span = stack.packs[-1].span
        blank = Face("", "", darkened(PLAIN), lightened(PLAIN), None, [], "", [], span)
        return cls(*words, width, height, [faces[card] for card in cards], blank, backs_alike, span)

    def pictures(self) -> dict[Picture, bytes]:
        """As JPEGs no finer than a printer needs, upright, and without what a camera noted."""
        from PIL import Image, ImageOps

        longest = round(max(self.width, self.height) / MM_PER_INCH * _ART_DPI)
        found = {}
        for picture in dict.fromkeys(face.art for face in self.faces if face.art):
            with picture.opened() as image:
                image.thumbnail((longest, longest))
                upright = ImageOps.exif_transpose(image).convert("RGBA")
            flat, saved = Image.new("RGB", upright.size, "white"), io.BytesIO()
            flat.paste(upright, mask=upright)
            flat.save(saved, "JPEG", quality=90)
            found[picture] = saved.getvalue()
        return found


def _on_one_side(face: Face) -> Face:
    lines = [Line(name, f"({notes}) {text}" if notes else text) for name, notes, text in face.back]
    return face._replace(front=[*face.front, *lines], back=[])
