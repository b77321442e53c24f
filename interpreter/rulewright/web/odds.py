"""The odds of the action under the pointer, cut down to what fits beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from rulewright.analysis.odds import Forecast, forecast
from rulewright.analysis.odds.options import Fate
from rulewright.game import Game
from rulewright.game.game import submit
from rulewright.game.record import Answer
from rulewright.web.picture import Json

_MOST_FATES, _MOST_OUTCOMES = 4, 6
_UNCHANGED, _THE_REST = "no change", "something else"


def odds_after(game: Game, answers: Sequence[Answer]) -> Json | None:
    """There are none unless the last answer settles an action with dice."""
    *earlier, last = answers
    if earlier:
        game = game.clone()
        for answer in earlier:
            submit(game, answer)
    if (found := forecast(game, last)) is None:
        return None
    shown, rest = found.fates[:_MOST_FATES], found.fates[_MOST_FATES:]
    return {
        "exact": found.exact,
        "rolls": _rolls(found),
        "assumed": found.workings.assumed,
        "declined": found.workings.declined,
        "fates": [{"label": fate.label, "outcomes": _outcomes(fate)} for fate in shown],
        "others": [fate.label for fate in rest],
    }


def _rolls(found: Forecast) -> list[Json]:
    """A roll names its target only where there is more than one."""
    labels, has_several = found.labels, len(found.fates) > 1
    rows = []
    for owner, name, others, modifiers in found.workings.rolls:
        row = {
            "owner": "" if owner is None else labels[owner],
            "name": name,
            "about": [labels[thing] for thing in others] if has_several else [],
            "modifiers": [f"{amount:+} {label}".rstrip() for amount, label in modifiers],
        }
        if row not in rows:
            rows.append(row)
    return rows


def _outcomes(fate: Fate) -> list[tuple[str, ...]]:
    """Each change with its chance, and with another if the optional rules make a difference."""
    columns = [_changes(fate.now, chances) for chances in (fate.chances, fate.unaided) if chances]
    names = list(dict.fromkeys(name for column in columns for name in column))
    names.sort(key=lambda name: -max(column[name] for column in columns))
    if len(names) > _MOST_OUTCOMES:
        names, rare = [*names[: _MOST_OUTCOMES - 1], _THE_REST], names[_MOST_OUTCOMES - 1 :]
        for column in columns:
            column[_THE_REST] = sum((column[name] for name in rare), Fraction(0))
    names.sort(key=lambda name: (name == _THE_REST, -columns[0][name]))
    figures = [percentages([column[name] for name in names]) for column in columns]
    return list(zip(names, *figures, strict=True))


def _changes(now: str, chances: list[tuple[str, Fraction]]) -> dict[str, Fraction]:
    merged = defaultdict[str, Fraction](Fraction)
    for caption, chance in chances:
        merged[_change(now, caption)] += chance
    return merged


def percentages(chances: list[Fraction]) -> list[str]:
    """Whole numbers that add up to 100. Only what is impossible reads 0, or certain 100."""
    shares = [100 * chance / sum(chances) for chance in chances]
    by_remainder = sorted(range(len(shares)), key=lambda place: -(shares[place] % 1))
    raised = by_remainder[: 100 - sum(map(int, shares))]
    wholes = [int(share) + (place in raised) for place, share in enumerate(shares)]
    hedges = {0: "<1", 100: ">99"}
    return [
        str(whole) if whole == share else hedges.get(whole, str(whole))
        for whole, share in zip(wholes, shares, strict=True)
    ]


def _change(now: str, later: str) -> str:
    """The clauses of a caption that are new, or else those that it has lost."""
    if later == now:
        return _UNCHANGED
    old, new = (re.split(r"[,;] | and ", caption or "") for caption in (now, later))
    if gained := [clause for clause in new if clause and clause not in old]:
        return ", ".join(gained)
    return "no longer " + ", ".join(Counter(old) - Counter(new))
