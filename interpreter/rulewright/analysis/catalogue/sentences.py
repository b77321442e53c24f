"""Says one change between two versions in a player's words, for `diff` and the handout."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from rulewright.analysis.catalogue.excerpts import rule_lines
from rulewright.analysis.catalogue.versions import Revision
from rulewright.names import listed, spoken

_SWITCHES = {"disabled": "switched off", "enabled": "switched on", "removed": "removed"}
_MOST_LINES = 12


def subject_of(revision: Revision) -> str:
    return spoken(revision.subject) if revision.topic == "settings" else revision.subject


def sentence(revision: Revision) -> str:
    topic, _, action, _, field, old, new = revision
    if action == "added":
        text = new.get("text") if topic == "entries" else None
        return (
            f"new, {_words(new)} unless set"
            if topic == "settings"
            else "new" + f". {text}" * bool(text)
        )
    if action != "changed":
        return _SWITCHES[action]
    if is_rules(revision):
        return "changed" if topic == "rules" else f"{field} changed"
    if field == "art" and new:
        return f"a new picture, {new}"
    label = f"{field} " * (topic != "settings")
    if _are_names(old) and _are_names(new) and (isinstance(old, list) or isinstance(new, list)):
        was, now = Counter(_names(old)), Counter(_names(new))
        moves = {"gains": now - was, "loses": was - now}
        told = [f"{verb} {listed([*x.elements()])}" for verb, x in moves.items() if x]
        return f"{'; '.join(told)} ({field})" if told else f"{label}now in the order {_words(new)}"
    if any(isinstance(each, str) and each.count(" ") > 3 for each in (old, new)):
        return f'{label}now reads "{new}"' if new else f"{label}removed"
    return f"{label}{_words(old)} to {_words(new)}"


def is_rules(revision: Revision) -> bool:
    return revision.topic == "rules" or (revision.field or "").split(" ")[-1] == "rules"


def rule_changes(revision: Revision) -> Iterator[tuple[str, str]]:
    if not is_rules(revision) or revision.action not in ("added", "changed"):
        return
    old, new = (rule_lines(text or "") for text in (revision.old, revision.new))
    lines = []
    for verb, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if verb != "equal":
            lines += [("-", line) for line in old[start:end]] + [("+", x) for x in new[first:last]]
    yield from lines[:_MOST_LINES]
    if lines[_MOST_LINES:]:
        yield " ", f"and {len(lines) - _MOST_LINES} more"


def _are_names(value: Any) -> bool:
    """A point, or a list of numbers, is told whole."""
    items = value if isinstance(value, list) else [value]
    return all(isinstance(item, str | dict | None) for item in items)


def _names(value: Any) -> list[str]:
    return [_words(x) for x in (value if isinstance(value, list) else [value]) if x is not None]


def _words(value: Any) -> str:
    if isinstance(value, list) and value:
        return ", ".join(f"({_words(x)})" if isinstance(x, list) else _words(x) for x in value)
    if isinstance(value, dict):
        pairs = (f"{spoken(key)} {_words(inner)}" for key, inner in value.items())
        return str(value.get("name") or value.get("like") or f"({', '.join(pairs)})")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "", []) else str(value)
