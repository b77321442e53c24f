"""Settles what each kind is built on, so that a mistake there gives one message and no more.

A misspelt parent or holder is taken to be the name that it is near. A kind whose parent cannot be
told is lost: it counts as unreadable, and nothing that uses it is judged.
"""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Excerpt
from rulewright.names import closest, fold
from rulewright.packs import Pack
from rulewright.syntax import declared_names, tree

Parsed = Sequence[tuple[Pack, list[tree.Node]]]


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
    by_name = {fold(node.name.text): node for node in reversed(mended.values())}
    rooted = {"thing"}
    rooted |= {key for key in by_name if _is_rooted(model, key, by_name)}

    def usable(node: tree.Node) -> tree.Node:
        if isinstance(node, tree.Kind | tree.Extend):
            key = fold(node.name.text)
            if key not in rooted and (key in by_name or key in model.unreadable):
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
    return tree.Name(name.span, closest(name.text, others) or name.text)


def _is_rooted(model: Model, key: str, kinds: dict[str, tree.Kind]) -> bool:
    seen = {key: kinds[key]}
    while (parent := kinds[key].parent) and (key := fold(parent.text)) != "thing":
        if key in seen:
            circle = [*seen.values()][[*seen].index(key) :]
            last = max(circle, key=lambda node: (node.span.source.name, node.span.line))
            message = f"`{last.name.text}` cannot be its own parent"
            model.report.error("circular", message, (last.parent or last).span)
        if key in seen or key not in kinds:
            return False
        seen[key] = kinds[key]
    return True
