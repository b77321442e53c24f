"""The whole numbers on a card and on its own kit and abilities, with the values they may take."""

from typing import NamedTuple

from rulewright.engine.program import Program
from rulewright.engine.seams.reprints import Renumbering, is_valid

_FARTHEST = 6  # nudges


class Number(NamedTuple):
    owner: int
    part: str | None  # the owner's name, unless it is the card itself
    field: str
    printed: int
    values: tuple[int, ...]  # the others that the pack's `requires` lines allow

    @property
    def nudges(self) -> list[int]:
        """A little less, as printed, and a little more."""
        step = _nudge(self.printed)
        near = (self.printed - step, self.printed, self.printed + step)
        return [value if value in self.values else self.printed for value in near]


def _nudge(printed: int) -> int:
    return max(1, round(abs(printed) / 4))


def numbers_of(program: Program, card: int, seats: int) -> tuple[Number, ...]:
    found = []
    for owner in dict.fromkeys([card, *program.card_parts(card)]):
        kind = program.card_kind(owner)
        tracks = {track.name for each in kind.lineage for track in program.kinds[each].tracks}
        for field, shape in sorted(kind.shapes.items()):
            printed = program.card_field(owner, field)
            if shape.name != "number" or printed is None or field in tracks:
                continue
            values = [
                value
                for value in _around(printed)
                if is_valid(program, card, Renumbering(owner, field, value), seats)
            ]
            part = None if owner == card else program.card_name(owner)
            found += [Number(owner, part, field, printed, tuple(values))] * bool(values)
    return tuple(found)


def _around(printed: int) -> list[int]:
    """Nothing is taken down to 0, which would be no tuning but the end of a weapon or a life."""
    step = _nudge(printed)
    fine, far = max(1, step // 4), _FARTHEST * step
    values = {
        printed + side * gap for gap in (step, *range(fine, far + 1, fine)) for side in (-1, 1)
    }
    return sorted(value for value in values if printed < 0 or value >= min(printed, 1))
