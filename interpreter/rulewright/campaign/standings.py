"""A campaign's table of players, and what each of them has. It needs only the file."""

from collections import Counter
from typing import Any

from rulewright.campaign.reading import Contents
from rulewright.engine.seams.tracks import SHARED, folded
from rulewright.game.kept import Written
from rulewright.units import parse_number

OUTCOMES = ("played", "won", "drawn", "lost")


def standings(contents: Contents) -> dict[str, Any]:
    """Players are ranked by their first kept number, then by games won and drawn."""
    seen = [*contents.players, *(name for result in contents.results for name in result.players)]
    names = {folded((name,)): name for name in reversed(seen)}
    rows = [_player(contents, names[key]) for key in dict.fromkeys(folded((own,)) for own in seen)]
    numbers = (track for row in rows for track, held in row["tracks"].items() if type(held) is int)
    first = next(numbers, None)

    def rank(row: dict[str, Any]) -> tuple[int, ...]:
        score = row["tracks"].get(first)
        return (score if type(score) is int else 0), row["won"], row["drawn"]

    return {
        "campaign": contents.game,
        "games": len(contents.results),
        "shared": _holdings(contents, SHARED),
        "players": sorted(rows, key=rank, reverse=True),
    }


def _player(contents: Contents, name: str) -> dict[str, Any]:
    (key,), counts = folded((name,)), Counter[str]()
    for _, players, winners in contents.results:
        if key in folded(tuple(players)):
            has_won = key in folded(tuple(winners))
            counts.update(["played", "won" if has_won else "lost" if winners else "drawn"])
    return {"name": name, **{each: counts[each] for each in OUTCOMES}, **_holdings(contents, name)}


def _holdings(contents: Contents, owner: str) -> dict[str, Any]:
    things: dict[str, dict[str, Any]] = {"": {}}
    for address, _, track, _, written in contents.entries:
        if folded(address[:1]) == folded((owner,)):
            things.setdefault(" / ".join(address[1:]), {})[track.text] = _typed(written)
    own = things.pop("")
    return {"tracks": own, "has": [{"name": name, "tracks": held} for name, held in things.items()]}


def _typed(written: Written) -> Any:
    if not isinstance(written, str):
        return written and [*map(_typed, written)]
    number = parse_number(written)
    return {"true": True, "false": False}.get(written, written) if number is None else number
