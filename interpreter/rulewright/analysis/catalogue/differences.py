"""Compares two versions of some YAML by what they mean, for `diff` and `show --changes`."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.analysis.catalogue.excerpts import flowing, rule_lines
from rulewright.compiler.declare.columns import RULE_KEYS, TEXT_KEYS
from rulewright.packs import Items, Mapping, Node, Scalar, item_name, members
from rulewright.packs.nodes import is_blank
from rulewright.units import TRUTHS, parse_length


class Difference(NamedTuple):
    path: tuple[str, ...]  # keys, and the names of items
    old: Node | None
    new: Node | None


def differences(
    old: Node | None, new: Node | None, unit: str, path: tuple[str, ...] = ()
) -> Iterator[Difference]:
    if path and path[-1] in RULE_KEYS:
        if rule_lines(rules_in(old)) != rule_lines(rules_in(new)):
            yield Difference(path, old, new)
    elif isinstance(old, Items) or isinstance(new, Items):
        yield from _of_lists(old, new, unit, path)
    elif pairs := _comparable(old, new):
        for key, (word, _) in (pairs[0].pairs | pairs[1].pairs).items():
            yield from differences(pairs[0].get(key), pairs[1].get(key), unit, (*path, word.text))
    elif _meaning(old, unit, path) != _meaning(new, unit, path):
        yield Difference(path, old, new)


def item_names(node: Node | None) -> list[str]:
    return [item_name(item) or _unnamed(item) for item in members(node)]


def rules_in(node: Node | None) -> str:
    """The text of `rules:`, or of `rules: {add: ...}`."""
    block = node.get("add") if isinstance(node, Mapping) else node
    return block.text if isinstance(block, Scalar) and not block.is_null else ""


def _unnamed(item: Node) -> str:
    return f"[{', '.join(item_names(item))}]" if isinstance(item, Items) else flowing(item)


def _of_lists(
    old: Node | None, new: Node | None, unit: str, path: tuple[str, ...]
) -> Iterator[Difference]:
    def key(item: Node) -> object:
        if isinstance(item, Items):
            return tuple(map(key, item.items))
        if name := item_name(item):
            return _meaning(Scalar(item.span, name), unit, path)
        pairs = item.pairs.items() if isinstance(item, Mapping) else ()
        return frozenset((folded, key(value)) for folded, (_, value) in pairs)

    olds, news = members(old), members(new)
    if [*map(key, olds)] != [*map(key, news)]:
        yield Difference(path, old, new)
    unmatched: dict[object, deque[Node]] = defaultdict(deque)
    for item in olds:
        unmatched[key(item)].append(item)
    for number, item in enumerate(news, 1):
        if namesakes := unmatched[key(item)]:
            earlier = namesakes.popleft()
            if not (isinstance(earlier, Scalar) and isinstance(item, Scalar)):
                yield from differences(earlier, item, unit, (*path, item_name(item) or str(number)))


def _comparable(old: Node | None, new: Node | None) -> tuple[Mapping, Mapping] | None:
    """Both as pairs. A name means the same as `{like: name}`."""

    def as_pairs(node: Node | None, other: Node | None) -> Node | None:
        if not isinstance(other, Mapping):
            return node
        if node is None and item_name(other) is None:
            return Mapping(other.span)
        if isinstance(node, Scalar) and not node.is_null:
            return Mapping(node.span, {"like": (Scalar(node.span, "like"), node)})
        return node

    first, second = as_pairs(old, new), as_pairs(new, old)
    return (first, second) if isinstance(first, Mapping) and isinstance(second, Mapping) else None


def _meaning(node: Node | None, unit: str, path: tuple[str, ...]) -> object:
    """The same for `3` and `3.0`, for `1in` and `25.4mm`, and for a name in any letter case."""
    if node is None or is_blank(node):
        return None
    text = flowing(node)
    if not path or path[-1] in (*TEXT_KEYS, "version", "title"):
        return text
    if (amount := parse_length(text, unit)) is not None:
        return "amount", amount
    return TRUTHS.get(text.lower(), text.casefold())
