"""The numbers and lengths that a designer could change on a card, with the values they may take."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from rulewright.analysis.links import linked
from rulewright.engine.program import Program
from rulewright.engine.seams.reprints import Place, is_valid
from rulewright.units import UNITS

_FARTHEST = 6  # nudges
_MOST_ENTRIES, _MOST_NUMBERS = 200, 100
_OF_THE_MODEL = ("diameter", "height")  # a piece's size, which is no matter of printing


class Number(NamedTuple):
    place: Place
    part: str | None  # "Throw on Frag", unless it is on the card itself
    printed: int
    unit: str | None  # only a length has one
    values: tuple[int, ...]  # the others that the pack's `requires` lines allow
    nudges: tuple[int, ...]  # a little less, as printed, and a little more

    def shown(self, value: int) -> float:
        """A length is in its unit."""
        shown = round(value / UNITS[self.unit], 2) if self.unit else value
        return int(shown) if shown % 1 == 0 else shown


def numbers_of(
    program: Program, card: int, others: Container[int], seats: int
) -> tuple[Number, ...]:
    """The `others` are entries that are never a part of this card, though it may name them."""
    places = [each for path in _paths(program, card, others) for each in _on(program, card, path)]
    found = []
    for place, printed, is_length in places[:_MOST_NUMBERS]:
        unit = program.unit if is_length else None
        nudges, near = _around(printed, _grain(printed, unit))
        values = tuple([value for value in near if is_valid(program, card, place, value, seats)])
        nudges = [value if value in values else printed for value in nudges]
        part = " on ".join(dict.fromkeys(map(program.card_name, reversed(place.path)))) or None
        found += [Number(place, part, printed, unit, values, tuple(nudges))] * bool(values)
    return tuple(found)


def _paths(program: Program, card: int, others: Container[int]) -> list[tuple[int, ...]]:
    """To the card, to its parts at any depth, and to what it alone names, such as its dog."""
    entries = range(len(program.cards))
    namers = Counter(named for entry in entries for named in set(linked(program, entry)))
    paths: list[tuple[int, ...]] = [()]
    for path in paths:
        holder = (card, *path)[-1]
        for entry in dict.fromkeys(linked(program, holder)):
            is_private = entry not in others and all(namers[each] == 1 for each in (*path, entry))
            if (is_private or entry in program.card_parts(holder)) and len(paths) < _MOST_ENTRIES:
                paths.append((*path, entry))
    return paths


def _on(program: Program, card: int, path: tuple[int, ...]) -> Iterator[tuple[Place, int, bool]]:
    """Each of one entry's numbers, and whether it is a length."""
    kind = program.card_kind(entry := (card, *path)[-1])
    skipped = {track.name for each in kind.lineage for track in program.kinds[each].tracks}
    skipped.update(_OF_THE_MODEL if kind.solid else ())
    for field, shape in sorted(kind.shapes.items()):
        held, name = program.card_field(entry, field), (shape.item or shape).name
        if name in ("number", "length") and held is not None and field not in skipped:
            for item, printed in enumerate(held) if shape.item else [(None, held)]:
                if printed is not None:
                    yield Place(path, field, item), printed, name == "length"


def _grain(printed: int, unit: str | None) -> int:
    """What every new value is a multiple of: for a length a whole unit, unless it is short."""
    if unit is None:
        return 1
    whole = UNITS[unit]
    return whole if not 0 < abs(printed) < 3 * whole else whole // 2


def _around(printed: int, grain: int) -> tuple[list[int], list[int]]:
    """The nudges, and all the values to consider.

    Nothing is taken down to 0, which would be no tuning but the end of a weapon or a life.
    """
    middle = round(printed / grain)
    step = max(1, round(abs(middle) / 4))
    fine = max(1, step // 4)
    gaps = step, *range(fine, _FARTHEST * step + 1, fine)
    values = {grain * (middle + side * gap) for gap in gaps for side in (-1, 1)}
    nudges = [grain * (middle - step), printed, grain * (middle + step)]
    return nudges, sorted(value for value in values if printed < 0 or value > 0)
