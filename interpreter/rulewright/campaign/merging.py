"""Adds what a game changed to what the file holds now, which may not be what the game began with.

Where `overtaking` could not bring the game up to date, a number gains the difference, and a list
what was added and taken. Any other value that changed is replaced.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rulewright.campaign.reading import Contents, Entry
from rulewright.diagnostics import Report
from rulewright.engine.seams.tracks import Address, Change, folded
from rulewright.names import fold
from rulewright.packs.nodes import describe
from rulewright.units import parse_number


class Update(NamedTuple):
    address: Address
    track: str
    value: Any


def updates(contents: Contents, changes: Iterable[Change], report: Report) -> Iterator[Update]:
    held = {(folded(entry.address), fold(entry.track.text)): entry for entry in contents.entries}
    for address, track, before, after in changes:
        entry = held.get((folded(address), fold(track)))
        if entry is None:
            yield Update(address, track, after)
        elif before != after:
            yield Update(address, track, _merged(entry, before, after, report))


def _merged(entry: Entry, before: Any, after: Any, report: Report) -> Any:
    written = entry.written
    if written is None:
        return after
    if type(before) is type(after) is int:
        number = parse_number(written) if isinstance(written, str) else None
        if number is None:
            message = f"`{entry.track.text}` takes a number, but this is {describe(entry.node)}"
            report.error("bad-campaign", message, entry.node.span)
        return (number or 0) + after - before
    if type(before) is type(after) is list:
        return _merged_list([written] if isinstance(written, str) else written, before, after)
    return after


def _merged_list(now: list[Any], before: list[Any], after: list[Any]) -> list[Any]:
    def key(item: object) -> object:
        is_name = isinstance(item, str) and parse_number(item) is None
        return (fold(str(item)) or item) if is_name else str(item).lower()

    if [*map(key, now)] == [*map(key, before)]:
        return after
    kept, taken = [], Counter(map(key, before)) - Counter(map(key, after))
    for item in now:
        taken[key(item)] -= 1
        if taken[key(item)] < 0:
            kept.append(item)
    return [*kept, *(Counter(after) - Counter(before)).elements()]
