"""Writes out YAML's aliases, which dumpers add by themselves, and counts them toward the limits."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from rulewright.diagnostics import Report, Source, Span
from rulewright.packs import limits
from rulewright.packs.quoting import events_of

_ANCHOR = re.compile(r"&[\w-]")
_ENDINGS = yaml.ScalarEvent, yaml.CollectionEndEvent  # the events with which a node is complete


class Misused(Exception):
    """An alias of nothing, or an anchor without an alias: most likely a text that lacks quotes."""

    def __init__(self, event: Any) -> None:
        self.event = event


@dataclass
class Room:
    """How many more letters some files may have, with their aliases written out."""

    left: int = limits.PACK_BYTES
    limit: str = f"a pack's files may have {limits.PACK_BYTES // limits.MEGABYTE} MB in all"

    def admits(self, source: Source, report: Report) -> bool:
        self.left -= len(source.text)
        for alias, size in _sizes(source.text) if _ANCHOR.search(source.text) else ():
            self.left -= size
            if self.left < 0:
                message = f"written out, the aliases up to this one are too long: {self.limit}"
                hint = "to reuse another entry, write `like:` and its name"
                report.error("too-big", message, span_of(alias, source), hint)
                return False
        return True


def fits_one_file(source: Source, report: Report) -> bool:
    limit = f"a file may have {limits.FILE_BYTES // limits.MEGABYTE} MB"
    return Room(limits.FILE_BYTES, limit).admits(source, report)


def span_of(event: Any, source: Source) -> Span:
    start, end = event.start_mark, event.end_mark
    return Span(source, start.line + 1, start.column + 1, end.line + 1, end.column + 1)


def _sizes(text: str) -> Iterator[tuple[Any, int]]:
    """Each alias with its length when written out, as far as the reader will get."""
    added, sizes, starts = 0, dict[str, int](), []
    with suppress(yaml.YAMLError):
        for event in events_of(text):
            if isinstance(event, yaml.AliasEvent):
                added += (size := sizes.get(event.anchor or "", 0))
                yield event, size
                continue
            begin, end = event.start_mark.index + added, event.end_mark.index + added
            if isinstance(event, yaml.NodeEvent):
                starts.append((event.anchor or "", begin))
            if isinstance(event, _ENDINGS):
                anchor, start = starts.pop()
                sizes[anchor] = end - start
            if len(starts) > limits.NESTING:
                return


def written_out(events: Iterable[Any]) -> Iterator[Any]:
    """The events, with those of its anchor in the place of each alias."""
    past, starts = list[Any](), list[int]()
    anchored, unused = dict[str, slice](), dict[str, Any]()
    for event in events:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise Misused(event)
            unused.pop(event.anchor, None)
            past += (copy := past[anchored[event.anchor]])
            yield from copy
            continue
        if isinstance(event, yaml.NodeEvent):
            starts.append(len(past))
        past.append(event)
        if isinstance(event, _ENDINGS):
            first = past[start := starts.pop()]
            if first.anchor:
                anchored[first.anchor], unused[first.anchor] = slice(start, len(past)), first
        yield event
    for event in unused.values():
        raise Misused(event)
