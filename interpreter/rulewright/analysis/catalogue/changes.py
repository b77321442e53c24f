"""Lists what mods alter in the packs that they require."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.analysis.catalogue.differences import Difference, differences, item_names
from rulewright.analysis.catalogue.excerpts import first_line, flowing, one_line
from rulewright.compiler import Model
from rulewright.compiler.declare.columns import RULE_KEYS
from rulewright.compiler.model.symbols import Field
from rulewright.diagnostics import Span
from rulewright.names import fold
from rulewright.packs import Change, Items, Node, Pack
from rulewright.packs.merge import as_written
from rulewright.packs.nodes import Row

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
        yield Alteration(name, verb, subject, span, _setting(model, span))
    replaced = {(span.source, span.line) for _, verb, _, span in amendments if verb == "replaced"}
    for subject, span in _declarations(model):
        if (span.source, span.line) not in replaced:
            yield Alteration(name, "added", subject, span, _setting(model, span))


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
    packs, layers = zip(*entry.layers, strict=True)
    for place in range(1, len(layers)):
        is_row = isinstance(layers[place], Row)
        if packs[place] is change.pack and is_row == bool(change.span.cell):
            before, after = as_written(layers[:place]), as_written(layers[: place + 1])
            return tuple(map(_detail, differences(before, after, stack.unit)))
    return change.paths


def _detail(change: Difference) -> str:
    path = ".".join(change.path)
    if path in RULE_KEYS:
        return f"new {path}"
    if change.old is None:
        return f"{path} is now {_brief(change.new)}"
    is_emptied_list = change.new is None and isinstance(change.old, Items)
    return (
        f"{path} was {_brief(change.old)}, is now {'[]' if is_emptied_list else _brief(change.new)}"
    )


def _brief(node: Node | None) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(item_names(node))}]"
    return flowing(node) if node else "empty"


def _setting(model: Model, span: Span) -> tuple[str, ...]:
    """The value of the setting that is declared on this line, if one is."""
    for own in model.game.members.values():
        if isinstance(own, Field) and own.word == "setting":
            values = [*own.earlier_defaults, own.default]
            for place, value in enumerate(values):
                if value and value.span[:2] == span[:2]:
                    old = values[place - 1] if place else None
                    was = f"was {one_line(old.span)}, is now" if old else "is"
                    return (f"{own.name} {was} {one_line(value.span)}",)
    return ()
