"""Lays one mapping over another, for both `like:` and `patch:`.

Mappings merge key by key, and a scalar or a list replaces. A mapping over a list edits the list.
Neither input is changed, and every node keeps its place, so later messages blame the right file.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.diagnostics import Related, Report, Span
from rulewright.names import suggest
from rulewright.packs.nodes import Items, Mapping, Node, Scalar, describe, key_of, members, shown

_LIST_EDITS = frozenset({"add", "remove"})
_REPLACED_WHOLE = frozenset({"rules", "examples"})
# Two patches may each bring their own, without contradicting one another.
_NOTES = frozenset({"name", "examples", "source", "ruling", "assumption"})
_PARAMETERS = re.compile(r"\s(?=[-+]?\d)|\(")


class Touch(NamedTuple):
    """A place in an entry that a patch changes. `adds` means that it only adds to a list."""

    path: tuple[str, ...]
    span: Span
    adds: bool = False

    def clashes_with(self, other: Touch) -> bool:
        outer, inner = sorted((self, other), key=lambda touch: (len(touch.path), touch.adds))
        pairs = zip(outer.path, inner.path, strict=False)
        return not outer.adds and all(key_of(one) == key_of(two) for one, two in pairs)


def merge(base: Mapping, change: Mapping, report: Report) -> Mapping:
    return _merge(base, change, report, inherits=False)


def item_name(item: Node) -> str | None:
    """What a list item is called: its `name`, else its `like`, else its text."""
    named = (item.get("name") or item.get("like")) if isinstance(item, Mapping) else item
    return named.text if isinstance(named, Scalar) else None


def touches(change: Mapping, above: tuple[str, ...] = ()) -> Iterator[Touch]:
    for folded, (key, value) in change.pairs.items():
        if folded in _NOTES and not above:
            continue
        if folded == "add" and above:
            yield Touch(above, key.span, adds=True)
        elif folded == "remove" and above:
            for item in members(value):
                yield Touch((*above, _bare(item_name(item) or "")), item.span)
        elif isinstance(value, Mapping):
            yield from touches(value, (*above, key.text))
        else:
            yield Touch((*above, key.text), key.span)


def _merge(base: Mapping, change: Mapping, report: Report, inherits: bool) -> Mapping:
    """`inherits` says that a key missing from `base` may yet come from what it is `like`."""
    pairs = dict(base.pairs)
    for folded, (key, value) in change.pairs.items():
        if isinstance(value, Mapping) and folded not in _REPLACED_WHOLE:
            value = _over(pairs[folded][1] if folded in pairs else None, value, report, inherits)
        pairs[folded] = (key, value)
    return Mapping(change.span, pairs)


def _over(old: Node | None, change: Mapping, report: Report, inherits: bool) -> Node:
    only_edits = bool(change.pairs) and change.pairs.keys() <= _LIST_EDITS
    if old is None and inherits:
        return change
    if isinstance(old, Mapping):
        if inherits and only_edits:
            return _chained(old, change)
        return _merge(old, change, report, inherits or "like" in old.pairs)
    if isinstance(old, Items) or only_edits:
        return _edited(old, change, report)
    if old is None or old.is_null or item_name(change) is not None:
        return _merge(Mapping(change.span), change, report, item_name(change) is not None)
    return _edited_item(old, change, report)


def _chained(first: Mapping, second: Mapping) -> Mapping:
    """Two edits of a list that is not known yet, as one edit."""
    added, removed = members(first.get("add")), members(first.get("remove"))
    for item in members(second.get("remove")):
        if found := _matches(added, item_name(item) or ""):
            del added[found[0]]
        else:
            removed.append(item)
    added += members(second.get("add"))
    pairs = dict(first.pairs)
    for verb, items in (("remove", removed), ("add", added)):
        pairs[verb] = (Scalar(second.span, verb), Items(second.span, items))
    return Mapping(second.span, pairs)


def _edited(old: Node | None, change: Mapping, report: Report) -> Items:
    items = members(old)
    for unwanted in members(change.get("remove")):
        if found := _find(items, unwanted, old, report):
            del items[found[0]]
    for folded, (key, value) in change.pairs.items():
        if folded not in _LIST_EDITS:
            for index in _find(items, key, old, report, also=("add", "remove")):
                items[index] = _edited_item(items[index], value, report)
    return Items(change.span, items + members(change.get("add")))


def _edited_item(item: Node, change: Node, report: Report) -> Node:
    if not isinstance(change, Mapping):
        return change
    if not isinstance(item, Mapping):
        item = Mapping(item.span, {"like": (Scalar(item.span, "like"), item)})
    return _merge(item, change, report, "like" in item.pairs)


def _find(
    items: list[Node], wanted: Node, old: Node | None, report: Report, also: tuple[str, ...] = ()
) -> list[int]:
    name = item_name(wanted)
    if name is not None and (found := _matches(items, name)):
        return found
    known = [_bare(known) for known in map(item_name, items) if known]
    report.error(
        "no-such-item",
        f"there is no {shown(name) if name else describe(wanted)} in the list that this changes",
        wanted.span,
        suggest(name or "", [*known, *also]) or ("that list is empty" if not items else None),
        [Related(old.span, "the list is here")] if old else [],
    )
    return []


def _matches(items: list[Node], name: str) -> list[int]:
    """The items of exactly that name, or else those that add parameters to it."""
    wanted = key_of(name)
    names = [item_name(item) or "" for item in items]
    exact = [index for index, text in enumerate(names) if key_of(text) == wanted]
    return exact or [index for index, text in enumerate(names) if wanted in _stems(text)]


def _stems(text: str) -> list[str]:
    """A name can itself hold a number, so the parameters may start at any of them."""
    return [key_of(text[: found.start()]) for found in _PARAMETERS.finditer(text[:200])]


def _bare(text: str) -> str:
    """A name without the parameters at its end."""
    return re.sub(r"(\s[-+]?\d[^\s(]*|\s?\([^()]*\))+$", "", text[:200]) or text
