"""Lists what mods alter in the packs that they require."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.analysis.catalogue.excerpts import first_line, flowing
from rulewright.compiler import Model
from rulewright.compiler.model.symbols import Field
from rulewright.diagnostics import Report, Span
from rulewright.names import fold
from rulewright.packs import Change, Items, Mapping, Node, Pack, item_name, merge

_OVERRIDES = ("players", "unit", "teams", "display")


class Alteration(NamedTuple):
    pack: str
    action: str  # added, patched, replaced, extended, removed, disabled or set
    subject: str
    span: Span
    details: tuple[str, ...] = ()


def alterations(model: Model) -> list[Alteration]:
    """Those of each mod, or else of a game that builds on another, in the order written."""
    found = []
    for pack in model.stack.mods or model.stack.packs:
        if pack.requires:
            files = list(pack.files.values())
            own = [change for change in _of_pack(model, pack) if change.span.source in files]
            found += sorted(own, key=lambda each: (files.index(each.span.source), each.span[1:]))
    return found


def _of_pack(model: Model, pack: Pack) -> Iterator[Alteration]:
    name = pack.name
    for key in _OVERRIDES:
        if pack.manifest and (node := pack.manifest.get(key)):
            yield Alteration(name, "set", key, node.span, (flowing(node),))
    for change in model.stack.changes:
        if change.pack is pack:
            subject = f"{change.section}: {change.name}"
            yield Alteration(name, change.action, subject, change.span, _details(model, change))
    amendments = [each for each in model.amendments if each[0] is pack]
    for _, verb, subject, span in amendments:
        yield Alteration(name, verb, subject, span)
    replaced = {(span.source, span.line) for _, verb, _, span in amendments if verb == "replaced"}
    for subject, span in _declarations(model):
        if (span.source, span.line) not in replaced:
            yield Alteration(name, "added", subject, span)


def _declarations(model: Model) -> Iterator[tuple[str, Span]]:
    for type_ in model.types.values():
        yield f"{type(type_).__name__.lower()} {type_.name}", type_.span
    for event in (*model.events.values(), *model.tags.values()):
        if not event.owner.is_entry:
            yield f"{event.word} {event.name}", event.span
        for part in event.parts:
            if part.pack is not event.pack:
                yield f"{event.name}.{part.name}", part.span
    for kind in model.kinds:
        owner = "" if kind is model.game else f"{kind.name}."
        for member in kind.members.values():
            if not kind.is_entry and member.pack is not kind.pack:
                word = member.word if isinstance(member, Field) else "value"
                yield f"{word} {owner}{member.name}", member.span
    for group in model.groups:
        if not group.action and not group.owner.is_entry:
            yield f"rule {group.name}" if group.name else first_line(group.span), group.span


def _details(model: Model, change: Change) -> tuple[str, ...]:
    """What a patch makes of each value that it touches."""
    stack, section = model.stack, fold(change.section)
    entry = stack.sections.get(section, {}).get(stack.entry_key(section, change.name, change.pack))
    if change.action != "patched" or entry is None:
        return change.paths
    before = entry.layers[0][1]
    for pack, layer in entry.layers[1:]:
        after = merge(before, layer, Report())
        if pack is change.pack:
            return tuple(_differences(before, after, ""))
        before = after
    return change.paths


def _differences(old: Node | None, new: Node, path: str) -> Iterator[str]:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for key, (word, node) in new.pairs.items():
            yield from _differences(old.get(key), node, f"{path}.{word.text}".lstrip("."))
    elif path in ("rules", "examples") and old is not new:
        yield f"new {path}"
    elif isinstance(old, Items) and isinstance(new, Items) and _names(old) == _names(new):
        for name, was, now in zip(_names(new), old.items, new.items, strict=True):
            yield from _differences(was, now, f"{path}.{name}")
    elif old is None:
        yield f"{path} is now {flowing(new)}"
    elif flowing(old) != flowing(new):
        yield f"{path} was {_brief(old)}, is now {_brief(new)}"


def _names(node: Items) -> list[str]:
    return [item_name(item) or flowing(item) for item in node.items]


def _brief(node: Node) -> str:
    return f"[{', '.join(_names(node))}]" if isinstance(node, Items) else flowing(node)
