"""Takes two mappings, and gives one laid over the other, for both `like:` and `patch:`.

Mappings merge key by key, and a scalar or a list replaces. A mapping over a list edits the list.
Neither input is changed, and every node keeps its place, so later messages blame the right file.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from rulewright.diagnostics import Related, Report, Span
from rulewright.names import suggest
from rulewright.packs import limits
from rulewright.packs.decoding import whole_file
from rulewright.packs.nodes import Items, Mapping, Node, Row, Scalar, key_of, members, shown

_LIST_EDITS = frozenset({"add", "remove"})
_REPLACED_WHOLE = frozenset({"rules", "examples"})
# Two patches may each bring their own, without contradicting one another.
_NOTES = frozenset({"name", "examples", "source", "ruling", "assumption"})
_LONGEST_NAME = 120
_PARAMETERS = re.compile(r"\s(?=[-+]?\d)|\(")
_AMOUNT = re.compile(
    r"(?P<sign>[-+\N{MINUS SIGN}]?)(?P<size>[0-9]{1,15}(\.[0-9]{1,9})?) ?(?P<unit>in|cm|mm|)"
)


class Touch(NamedTuple):
    """A place in an entry that a patch changes. `adds` means that it only adds to a list."""

    path: tuple[str, ...]
    span: Span
    adds: bool = False

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(map(key_of, self.path))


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


def clashing(ours: list[Touch], theirs: list[Touch]) -> Iterator[tuple[Touch, Touch]]:
    """Pairs of touches where one overwrites the place of the other, or a place that holds it."""
    overwritten = {touch.key: touch for touch in theirs if not touch.adds}
    within = {touch.key[:end]: touch for touch in theirs for end in range(len(touch.path) + 1)}
    for touch in ours:
        key = touch.key
        above = (overwritten.get(key[:end]) for end in range(len(key) + 1))
        if other := next(filter(None, above), None if touch.adds else within.get(key)):
            yield touch, other


def merge(base: Mapping, change: Mapping, report: Report, inherits: bool = False) -> Mapping:
    """`inherits` says that a key missing from `base` may yet come from what it is `like`."""
    pairs = dict(base.pairs)
    for folded, (key, value) in change.pairs.items():
        if isinstance(value, Mapping) and folded not in _REPLACED_WHOLE:
            value = _over(pairs[folded][1] if folded in pairs else None, value, report, inherits)
        elif folded in pairs and isinstance(old := pairs[folded][1], Scalar):
            check_not_relative(old.text, value, report)
        pairs[folded] = (key, value)
    return Mapping(change.span, pairs)


def value_at(node: Node | None, path: tuple[str, ...]) -> Node | None:
    for key in path:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node


def with_value_at(node: Mapping, path: tuple[str, ...], value: Node) -> Mapping:
    """A copy, with another value at a place that it already has."""
    key, old = node.pairs[folded := key_of(path[0])]
    if path[1:] and isinstance(old, Mapping):
        value = with_value_at(old, path[1:], value)
    return Mapping(node.span, node.pairs | {folded: (key, value)})


def without_overridden(layers: Sequence[Mapping]) -> list[Mapping]:
    """An entry's layers, less what a later row of a sheet empties or gives anew."""
    standing: list[Mapping] = []
    for layer in layers:
        for path in layer.overrides if isinstance(layer, Row) else ():
            standing = [_without(earlier, path) for earlier in standing]
        standing.append(layer)
    return standing


def _without(node: Mapping, path: tuple[str, ...]) -> Mapping:
    pairs, key = dict(node.pairs), key_of(path[0])
    if len(path) == 1:
        pairs.pop(key, None)
    elif key in pairs and isinstance(inner := pairs[key][1], Mapping):
        pairs[key] = pairs[key][0], _without(inner, path[1:])
    return Mapping(node.span, pairs)


def as_written(layers: Sequence[Mapping]) -> Mapping:
    """An entry's layers as one, without what it is `like`. Added rules join those before them."""
    whole = Mapping(layers[0].span if layers else whole_file(""))
    for layer in without_overridden(layers):
        earlier, added = whole.get("rules"), value_at(layer, ("rules", "add"))
        whole = merge(whole, layer, Report(), "like" in whole.pairs | layer.pairs)
        first = value_at(earlier, ("add",)) or earlier
        if isinstance(added, Scalar) and isinstance(first, Scalar) and not first.is_null:
            key = whole.pairs["rules"][0]
            both = Scalar(first.span, f"{first.text.strip()}\n{added.text.strip()}", True)
            adding = Mapping(first.span, {"add": (Scalar(key.span, "add"), both)})
            whole.pairs["rules"] = key, both if first is earlier else adding
    return whole


def check_not_relative(old: str, new: Node, report: Report) -> None:
    """Warns of `-1` or `+2in` over a plain amount. Quotes say that the sign is meant."""
    before = _AMOUNT.fullmatch(old.strip())
    after = isinstance(new, Scalar) and not new.quoted and _AMOUNT.fullmatch(new.text.strip())
    if not (before and after) or before["sign"] or not after["sign"]:
        return
    start, step = Decimal(before["size"]), Decimal(after["size"])
    if not start:
        return  # Either reading gives the same.
    adds = after["sign"] == "+"
    verb, put = ("add to", after[0][1:]) if adds else ("take from", after[0])
    hint = "write the new total"
    if after["unit"] in ("", before["unit"]) or not before["unit"]:
        total = start + step if adds else start - step
        hint += f", which is `{total}{after['unit'] or before['unit']}`"
    if not adds:
        hint += f'; or if you do mean {put}, put it in quotes: "{put}"'
    message = f"this does not {verb} the {before[0]}: it puts {put} in its place"
    report.warning("not-added", message, new.span, hint)


def _over(old: Node | None, change: Mapping, report: Report, inherits: bool) -> Node:
    only_edits = bool(change.pairs) and change.pairs.keys() <= _LIST_EDITS
    if old is None and inherits:
        return change
    if isinstance(old, Mapping):
        if inherits and only_edits:
            return _chained(old, change, report)
        return merge(old, change, report, inherits or "like" in old.pairs)
    if isinstance(old, Items) or only_edits:
        return _edited(old, change, report)
    if old is None or old.is_null or item_name(change) is not None:
        return merge(Mapping(change.span), change, report, item_name(change) is not None)
    return _edited_item(old, change, report)


def _chained(first: Mapping, second: Mapping, report: Report) -> Mapping:
    """Two edits of a list that is not known yet, as one edit."""
    added, removed = _List(first.get("add"), report), members(first.get("remove"))
    removed += [item for item in members(second.get("remove")) if not added.remove(item)]
    pairs, more = dict(first.pairs), members(second.get("add"))
    for verb, items in (("remove", removed), ("add", [*added.kept.values(), *more])):
        pairs[verb] = (Scalar(second.span, verb), Items(second.span, items))
    return Mapping(second.span, pairs)


def _edited(old: Node | None, change: Mapping, report: Report) -> Items:
    edited = _List(old, report)
    for unwanted in members(change.get("remove")):
        if not edited.remove(unwanted):
            edited.report_missing(unwanted)
    for folded, (key, value) in change.pairs.items():
        if folded not in _LIST_EDITS and not edited.edit(key, value):
            edited.report_missing(key, "add", "remove")
    return Items(change.span, [*edited.kept.values(), *members(change.get("add"))])


def _edited_item(item: Node, change: Node, report: Report) -> Node:
    if not isinstance(change, Mapping):
        return change
    if not isinstance(item, Mapping):
        item = Mapping(item.span, {"like": (Scalar(item.span, "like"), item)})
    return merge(item, change, report, "like" in item.pairs)


class _List:
    """A list being edited. A name finds the items called that, else those that add parameters."""

    def __init__(self, node: Node | None, report: Report) -> None:
        self.node, self.report = node, report
        self.kept = dict(enumerate(members(node)))
        self.by_name: defaultdict[str, deque[int]] = defaultdict(deque)
        self.by_stem: defaultdict[str, deque[int]] = defaultdict(deque)
        self.misses = 0
        for index, item in self.kept.items():
            if (name := item_name(item)) is not None:
                self.by_name[key_of(name)].append(index)
                for stem in dict.fromkeys(_stems(name)):
                    self.by_stem[stem].append(index)

    def find(self, wanted: Node) -> deque[int]:
        key = key_of(item_name(wanted) or "")
        for found in (self.by_name[key], self.by_stem[key]):
            while found and found[0] not in self.kept:
                found.popleft()
            if found:
                break
        return found

    def remove(self, wanted: Node) -> bool:
        """Takes out the first match, so that a pair of something can be halved."""
        if found := self.find(wanted):
            del self.kept[found[0]]
        return bool(found)

    def edit(self, wanted: Scalar, change: Node) -> bool:
        found = [index for index in self.find(wanted) if index in self.kept]
        for index in found:
            self.kept[index] = _edited_item(self.kept[index], change, self.report)
        return bool(found)

    def report_missing(self, wanted: Node, *other_words: str) -> None:
        self.misses += 1
        if self.misses > limits.MESSAGES:
            return
        name = item_name(wanted) or ""
        known = [_bare(known) for known in map(item_name, self.kept.values()) if known]
        message = f"the list that this changes has no {shown(name) if name else 'such item'}"
        hint = suggest(name, [*known, *other_words]) if known else "that list is empty; use `add:`"
        related = [Related(self.node.span, "the list is here")] if self.node else []
        self.report.error("no-such-item", message, wanted.span, hint, related)


def item_keys(name: str) -> list[str]:
    """The keys by which a patch finds a list's item of this name."""
    return [key_of(name), *_stems(name)]


def _stems(text: str) -> list[str]:
    """A name can itself hold a number, so the parameters may start at any of them."""
    return [key_of(text[: found.start()]) for found in _PARAMETERS.finditer(text[:_LONGEST_NAME])]


def _bare(text: str) -> str:
    """A name without the parameters at its end."""
    return re.sub(r"(\s[-+]?\d[^\s(]*|\s?\([^()]*\))+$", "", text[:_LONGEST_NAME]) or text
