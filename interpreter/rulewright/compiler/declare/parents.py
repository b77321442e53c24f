"""Settles what each kind is built on, so that a mistake there gives one message and no more.

A misspelt parent or holder is taken to be the name that it is near. A kind whose parent cannot be
told is lost: it counts as unreadable, and nothing that uses it is judged.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rulewright.compiler.model.namespaces import Namespace
from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Excerpt
from rulewright.names import closest, fold
from rulewright.packs import Pack, limits
from rulewright.syntax import declared_names, tree

Parsed = Sequence[tuple[Pack, list[tree.Node]]]


@dataclass
class _Header:
    node: tree.Kind
    home: Pack


def settled(model: Model, packs: Parsed) -> Parsed:
    """The same declarations, in which every kind's parents lead up to `Thing`."""
    packs = [(pack, [*nodes, *_salvaged(nodes)]) for pack, nodes in packs]
    every = [node for _, nodes in packs for node in nodes]
    for node in every:
        if isinstance(node, tree.Unreadable):
            model.unreadable.update(map(fold, node.names))
    kinds = [node for node in every if isinstance(node, tree.Kind)]
    known = {"thing": "Thing"} | {fold(node.name.text): node.name.text for node in kinds}
    mended: dict[tree.Node, tree.Kind] = {
        node: replace(
            node,
            parent=_meant(model, node.parent, node, known),
            holder=_meant(model, node.holder, node, known),
        )
        for node in kinds
    }
    named = Namespace[_Header]()
    for node in mended.values():
        named.add(fold(node.name.text), _Header(node, model.pack_of(node.span)))

    def find(name: tree.Name) -> tree.Kind | None:
        found = model.view(name.span).pick(name.text, named.all(fold(name.text)))
        return found.node if found else None

    def usable(node: tree.Node) -> tree.Node:
        if isinstance(node, tree.Kind | tree.Extend):
            kind = find(node.name)
            is_unread = fold(node.name.text) in model.unreadable - {"thing"}
            if not _is_rooted(model, kind, find) if kind else is_unread:
                names = declared_names(Excerpt(node.span.source, node.span.text))
                model.unreadable.update(map(fold, names))
                return tree.Unreadable(node.span, names)
        return mended.get(node, node)

    return [(pack, [usable(node) for node in nodes]) for pack, nodes in packs]


def _salvaged(nodes: list[tree.Node]) -> list[tree.Kind]:
    return [node.kind for node in nodes if isinstance(node, tree.Unreadable) and node.kind]


def _meant(
    model: Model, name: tree.Name | None, user: tree.Kind, known: dict[str, str]
) -> tree.Name | None:
    if name is None or fold(name.text) in known or fold(name.text) in model.unreadable:
        return name
    others = [other for other in known.values() if other != user.name.text]
    model.unknown("kind", name.text, name.span, others)
    meant = closest(name.text, others) if model.may_suggest(len(others)) else None
    return tree.Name(name.span, meant or name.text)


def _is_rooted(
    model: Model, kind: tree.Kind, find: Callable[[tree.Name], tree.Kind | None]
) -> bool:
    seen = [kind]
    while (name := seen[-1].parent) and fold(name.text) != "thing":
        if (parent := find(name)) is None:
            return False
        if parent in seen:
            circle = seen[seen.index(parent) :]
            last = max(circle, key=lambda node: (node.span.source.name, node.span.line))
            message = f"`{last.name.text}` cannot be its own parent"
            model.report.error("circular", message, (last.parent or last).span)
            return False
        if len(seen) > limits.ANCESTORS:
            model.too_deep(kind.name.text, (kind.parent or kind).span)
            return False
        seen.append(parent)
    return True
