"""The odds of the action under the pointer, cut down to what fits beside it."""

import re
from collections.abc import Sequence

from rulewright.analysis.odds import forecast
from rulewright.analysis.odds.options import Fate
from rulewright.game import Game
from rulewright.game.game import submit
from rulewright.game.record import Answer
from rulewright.web.picture import Json

_MOST_FATES, _MOST_OUTCOMES = 4, 6


def odds_after(game: Game, answers: Sequence[Answer]) -> Json | None:
    """There are none unless the last answer is an option that settles an action with dice."""
    *earlier, last = answers
    if not isinstance(last, int):
        return None
    if earlier:
        game = game.clone()
        for answer in earlier:
            submit(game, answer)
    if (found := forecast(game, last)) is None:
        return None
    fates = found.fates[:_MOST_FATES]
    return {
        "exact": found.exact,
        "modifiers": [f"{amount:+} {label}" for amount, label in found.modifiers],
        "fates": [{"label": fate.label, "outcomes": _outcomes(fate)} for fate in fates],
    }


def _outcomes(fate: Fate) -> list[tuple[str, float]]:
    rows = [(_change(fate.now, caption), float(chance)) for caption, chance in fate.chances]
    if len(rows) <= _MOST_OUTCOMES:
        return rows
    likely, rare = rows[: _MOST_OUTCOMES - 1], rows[_MOST_OUTCOMES - 1 :]
    return [*likely, ("something else", sum(chance for _, chance in rare))]


def _change(now: str, later: str) -> str:
    """The clauses of a caption that are new, or all of it if it has only lost some."""
    if later == now:
        return "no change"
    old, new = (re.split(r"[,;] | and ", caption) for caption in (now, later))
    return ", ".join(clause for clause in new if clause not in old) or later
