"""The odds of the action under the pointer, cut down to what fits beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from rulewright.analysis.odds import Forecast
from rulewright.analysis.odds.options import Fate, Withheld, forecast_or_reason
from rulewright.engine.seams import Machine
from rulewright.game import Game, run_of
from rulewright.game.game import submit
from rulewright.game.record import Answer
from rulewright.printing.deck import Deck
from rulewright.web.picture import Json
from rulewright.web.workbench.numbers import modifiers_json, rules_applied
from rulewright.web.workbench.quoting import quoted

_MOST_FATES, _MOST_OUTCOMES = 4, 6
_UNCHANGED, _THE_REST = "no change", "something else"


def odds_after(deck: Deck, game: Game, answers: Sequence[Answer]) -> Json | None:
    """There are none unless the last answer settles an action with dice."""
    *earlier, last = answers
    if earlier:
        game = game.clone()
        for answer in earlier:
            submit(game, answer)
    try:
        if (found := forecast_or_reason(game, last)) is None:
            return None
    except Withheld as reason:
        return {"withheld": str(reason)}
    shown, rest = found.fates[:_MOST_FATES], found.fates[_MOST_FATES:]
    return {
        "exact": found.exact,
        "is_put_off": found.is_put_off,
        "rolls": _rolls(deck, run_of(game).machine, found),
        "action": quoted(found.action),
        "applied": rules_applied(deck.program, found.fired) if found.fired else [],
        "assumed": found.workings.assumed,
        "declined": found.workings.declined,
        "fates": [_fate(fate, is_exact=found.exact) for fate in shown],
        "others": [fate.label for fate in rest],
    }


def _rolls(deck: Deck, machine: Machine, found: Forecast) -> list[Json]:
    """A roll names its target only where there is more than one."""
    labels, has_several = found.labels, len(found.fates) > 1
    rows: dict[str, Json] = {}
    for owner, name, others, modifiers, sources in found.workings.rolls:
        row = {
            "owner": "" if owner is None else labels[owner],
            "name": name,
            "about": [labels[thing] for thing in others] if has_several else [],
            "modifiers": [f"{amount:+} {label}".rstrip() for amount, label in modifiers],
        }
        rows.setdefault(repr(row), row | modifiers_json(deck, machine, sources))
    return [*rows.values()]


def _fate(fate: Fate, *, is_exact: bool) -> Json:
    chances = _changes(fate.now, fate.chances) if is_exact else {}
    fractions = [(name, str(chance)) for name, chance in chances.items()]
    return {"label": fate.label, "outcomes": _outcomes(fate), "fractions": fractions}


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
