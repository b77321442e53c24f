"""A campaign's table of players, and what each of them has. It needs only the file."""

from collections import Counter, defaultdict
from typing import Any

from rulewright.campaign.reading import Contents, Entry, Result
from rulewright.engine.seams.tracks import SHARED, Address, folded
from rulewright.game.kept import Written
from rulewright.units import parse_number

OUTCOMES = ("played", "won", "drawn", "lost")


def standings(contents: Contents) -> dict[str, Any]:
    """Players are ranked by their first kept number, then by games won and drawn."""
    seen = [*contents.players, *(name for result in contents.results for name in result.players)]
    names = {folded((name,)): name for name in reversed(seen)}
    counts, entries = _outcomes(contents.results), defaultdict[Address, list[Entry]](list)
    for entry in contents.entries:
        entries[folded(entry.address[:1])].append(entry)
    rows: list[dict[str, Any]] = [
        {"name": names[key], **{own: counts[key, own] for own in OUTCOMES}, **_held(entries[key])}
        for key in dict.fromkeys(folded((name,)) for name in seen)
    ]
    numbers = (track for row in rows for track, held in row["tracks"].items() if type(held) is int)
    first = next(numbers, None)

    def rank(row: dict[str, Any]) -> tuple[int, ...]:
        score = row["tracks"].get(first)
        return (score if type(score) is int else 0), row["won"], row["drawn"]

    return {
        "campaign": contents.game,
        "games": len(contents.results),
        "shared": _held(entries[folded((SHARED,))]),
        "players": sorted(rows, key=rank, reverse=True),
    }


def _outcomes(results: list[Result]) -> Counter[tuple[Address, str]]:
    counts = Counter[tuple[Address, str]]()
    for _, players, winners in results:
        won = {folded((name,)) for name in winners}
        for key in {folded((name,)) for name in players}:
            outcome = "won" if key in won else "lost" if winners else "drawn"
            counts.update([(key, "played"), (key, outcome)])
    return counts


def _held(entries: list[Entry]) -> dict[str, Any]:
    things: dict[str, dict[str, Any]] = {"": {}}
    for address, _, track, _, written in entries:
        things.setdefault(" / ".join(address[1:]), {})[track.text] = _typed(written)
    own = things.pop("")
    return {"tracks": own, "has": [{"name": name, "tracks": held} for name, held in things.items()]}


def _typed(written: Written) -> Any:
    if not isinstance(written, str):
        return written and [*map(_typed, written)]
    number = parse_number(written)
    return {"true": True, "false": False}.get(written, written) if number is None else number
