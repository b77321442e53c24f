"""Takes half-typed YAML as far as the cursor, and gives the keys that lead to that place."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import yaml

from rulewright.names import fold

ITEM = "-"  # stands in a path for a list's item
_CURSOR = "zzcursor"


class Place(NamedTuple):
    path: tuple[str, ...]  # the folded keys that lead here
    may_be_key: bool
    may_be_value: bool
    block_line: int | None = None  # in a `|` block, the line of its header


@dataclass
class _Level:
    is_list: bool
    is_flow: bool
    key: str | None = None


def place_after(before: str) -> Place | None:
    """The place at the end of this text, unless the text is beyond reading."""
    starts_line = ":" not in before.rpartition("\n")[2]
    for ending in ("", ": x"):
        with suppress(yaml.YAMLError):
            return _find(before + _CURSOR + ending, starts_line)
    return None


def _find(text: str, starts_line: bool) -> Place | None:
    levels: list[_Level] = []
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            is_list = isinstance(event, yaml.SequenceStartEvent)
            levels.append(_Level(is_list, bool(event.flow_style)))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            levels.pop()
        elif not isinstance(event, yaml.NodeEvent):
            continue
        words = event.value if isinstance(event, yaml.ScalarEvent) else ""
        inner = levels[-1] if levels else None
        is_key = inner is not None and not inner.is_list and inner.key is None
        if words.endswith(_CURSOR):
            assert isinstance(event, yaml.ScalarEvent) and event.start_mark is not None
            outer = levels[:-1] if is_key else levels
            path = tuple(ITEM if level.is_list else level.key or "" for level in outer)
            if event.style in ("|", ">"):
                return Place(path, False, False, event.start_mark.line + 1)
            # The first word under a key or after a dash may yet get a colon.
            is_open = starts_line and not (inner and inner.is_flow)
            return Place(path, is_key or is_open, not is_key)
        if inner is not None and not inner.is_list:
            inner.key = fold(words) if is_key else None
    return None
