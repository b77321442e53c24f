"""Compares two versions of a pack as they play: with what they require, and however they are filed.

Entries are compared as `like` and patches leave them, and rules without their comments and notes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from rulewright.analysis.catalogue.differences import differences, rules_in
from rulewright.analysis.catalogue.excerpts import (
    first_line,
    one_line,
    rule_lines,
    written,
    written_from,
)
from rulewright.compiler import Model
from rulewright.compiler.declare.columns import TEXT_KEYS
from rulewright.compiler.model.symbols import Card, Event, Field
from rulewright.compiler.model.types import Kind, Scale
from rulewright.diagnostics import Span
from rulewright.names import fold, spoken
from rulewright.packs import Items, Mapping, Node, Scalar, members
from rulewright.packs.merge import as_written, value_at
from rulewright.syntax import tree

Topic = Literal["pack", "settings", "entries", "rules"]
_GAME_WIDE = ("players", "unit", "teams from", "default teams")


class Revision(NamedTuple):
    topic: Topic
    section: str  # an entry's, or else the topic
    action: Literal["added", "removed", "changed", "disabled", "enabled"]
    subject: str
    field: str | None = None
    old: Any = None
    new: Any = None


def revisions(old: Model, new: Model) -> list[Revision]:
    entries = [*_of_entries(old, new)]
    # An entry's own rules are told with the entry.
    told = {fold(x.subject) for x in entries if x.action != "changed" or x.field == "rules"}
    rules = [*_of_named("rules", _rules(old, told), _rules(new, told))]
    # And the steps, requirements and fields of what is new, or gone, go without saying.
    whole = {(x.action, x.subject.partition(" ")[2]) for x in rules if x.action != "changed"}
    rules = [x for x in rules if (x.action, _owner_of(x.subject)) not in whole]
    settings = _of_named("settings", _settings(old), _settings(new))
    return [*_of_manifests(old, new), *settings, *entries, *rules]


def _owner_of(subject: str) -> str | None:
    found = re.fullmatch(r"(?:(?:field|track|value) )?([^.:]+)\.\w+", subject)
    return found[1] if found else None


def _of_manifests(old: Model, new: Model) -> Iterator[Revision]:
    def facts(model: Model) -> dict[str, Any]:
        stack, pack = model.stack, model.stack.named[0]
        return {
            **{
                key: getattr(pack, key) for key in ("name", "version", "text", "credits", "license")
            },
            "title": pack.title if pack.title != pack.name else "",
            "requires": [*map(str, pack.requires)],
            "players": stack.seats,
            "unit": stack.unit,
            "teams from": [word.text for word in stack.team_sections],
            "default teams": [word.text for word in stack.default_teams],
        }

    before, after, name = facts(old), facts(new), new.stack.named[0].name
    packs = old.stack.named[0], new.stack.named[0]
    is_mod = packs[0].name in packs[1].ancestors or packs[1].name in packs[0].ancestors
    for key in _GAME_WIDE if is_mod else after:
        if before[key] != after[key]:
            yield Revision("pack", "pack", "changed", name, key, before[key], after[key])
    for path, was, now in differences(old.stack.display, new.stack.display, new.stack.unit):
        field = spoken(" ".join(("display", *path)))
        yield Revision("pack", "pack", "changed", name, field, _plain(was), _plain(now))


def _of_named(topic: Topic, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Revision]:
    field = "default" if topic == "settings" else "rules"
    for name in new | old:
        was, now = old.get(name), new.get(name)
        if name not in old or name not in new:
            yield Revision(
                topic, topic, "added" if name in new else "removed", name, None, was, now
            )
        elif topic == "rules" and (was is None) != (now is None):
            yield Revision(topic, topic, "enabled" if now else "disabled", name, None, was, now)
        elif was != now and (topic != "rules" or rule_lines(was or "") != rule_lines(now or "")):
            yield Revision(topic, topic, "changed", name, field, was, now)


def _settings(model: Model) -> dict[str, Any]:
    fields = (own for own in model.game.fields() if own.word == "setting")
    return {own.name: _plain(_default(own)) for own in fields}


def _default(field: Field) -> Scalar | None:
    if field.default is None:
        return None
    text = one_line(field.default.span)
    return Scalar(field.span, "" if text in ("none", "[]") else text.strip('"'))


def _of_entries(old: Model, new: Model) -> Iterator[Revision]:
    before, after = _cards(old), _cards(new)
    keys = sorted(after | before, key=lambda key: (key[0] != "cards", key[0]))
    for key in keys:
        was, now = before.get(key), after.get(key)
        card, data = after.get(key) or before[key]
        section = card.kind.section or ""
        if was is None or now is None:
            whole = _plain(data)
            action: Literal["added", "removed"] = "added" if now else "removed"
            yield Revision(
                "entries", section, action, card.name, None, was and whole, now and whole
            )
            continue
        if was[0].kind.disabled != card.kind.disabled:
            switch: Literal["disabled", "enabled"] = "disabled" if card.kind.disabled else "enabled"
            yield Revision("entries", section, switch, card.name)
        for field, first, second in _of_entry(was, now, new.stack.unit):
            yield Revision("entries", section, "changed", card.name, field, first, second)


def _cards(model: Model) -> dict[tuple[str, str], tuple[Card, Mapping]]:
    """By section and name. Examples are left out, since they change nothing in play."""
    cards = {kind.span: kind.card for kinds in model.entries.values() for kind in kinds}
    found = {}
    for section, entries in model.stack.sections.items():
        for key, entry in entries.items():
            card = cards[entry.span]
            assert card is not None and card.data is not None
            pairs = {key: pair for key, pair in card.data.pairs.items() if key != "examples"}
            if "rules" in pairs:
                pairs["rules"] = as_written([x for _, x in entry.layers]).pairs["rules"]
            found[section, key] = card, Mapping(card.span, pairs)
    return found


def _of_entry(
    old: tuple[Card, Mapping], new: tuple[Card, Mapping], unit: str
) -> Iterator[tuple[str, Any, Any]]:
    groups = {fold(own.group or "") for card, _ in (old, new) for own in card.kind.card_fields()}
    for path, was, now in differences(old[1], new[1], unit):
        inner = path[1:] if fold(path[0]) in groups and path[1:] else path
        if len(inner) == 1:  # A field that is not written has its default.
            was, now = was or _default_at(old[0], inner[0]), now or _default_at(new[0], inner[0])
            if not any(differences(was, now, unit, path)):
                continue
        if len(inner) > 2 and isinstance(value_at(new[1], path[:1]), Items):
            inner = inner[1:]  # `Pistol dice` says enough.
        yield spoken(" ".join(inner)), _plain(was, path[-1]), _plain(now, path[-1])
    pictures = [card.art.file for card, _ in (old, new) if card.art]
    if len(pictures) == 2 and pictures[0].name == pictures[1].name:
        with suppress(OSError):
            if pictures[0].read() != pictures[1].read():
                yield "art", pictures[0].name, pictures[1].name


def _default_at(card: Card, key: str) -> Scalar | None:
    fields = (own for own in card.kind.card_fields() if fold(own.name) == fold(key))
    return next((_default(card.kind.default_of(own)) for own in fields), None)


def _plain(node: Node | None, key: str = "") -> Any:
    """As JSON holds it."""
    if key == "rules":
        return rules_in(node).strip() or None
    if isinstance(node, Mapping):
        return {word.text: _plain(inner, word.text) for word, inner in node.pairs.values()}
    if isinstance(node, Items):
        return [_plain(item, key) for item in members(node)]
    if node is None or node.is_null:
        return None
    text = " ".join(node.text.split())
    if key in TEXT_KEYS:
        return text
    if re.fullmatch(r"-?[0-9]{1,15}(\.0*)?", text):
        return int(text.partition(".")[0])
    if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]{1,9}", text):
        return float(text)
    return {"true": True, "false": False}.get(text, text)


def _rules(model: Model, told: set[str]) -> dict[str, str | None]:
    """The text of each declaration, or None if it is disabled. Nameless rules go by their text."""
    found: dict[str, list[str]] = defaultdict(list)
    for owner, name, text, is_disabled in _declarations(model):
        if not (owner.is_entry and (fold(owner.name) in told or _is_inline(model, owner))):
            found[name] += [] if is_disabled else [text.removeprefix("replace ")]
    return {name: "\n".join(texts) or None for name, texts in found.items()}


def _is_inline(model: Model, kind: Kind) -> bool:
    """A variant, or a part that is written in place: it is told with the entry that holds it."""
    return kind not in model.entries.get(fold(kind.name), ())


def _declarations(model: Model) -> Iterator[tuple[Kind, str, str, bool]]:
    game = model.game
    for type_ in model.types.values():
        if isinstance(type_, Scale):
            yield game, f"scale {type_.name}", ", ".join(type_.members), False
        elif type_.pack is not model.prelude:
            yield (
                game,
                f"kind {type_.name}",
                type_.span.source.line(type_.span.line).strip(" :"),
                False,
            )
    for kind in model.kinds:
        for member in (*kind.members.values(), *kind.defaults.values()):
            if member.word != "setting" and not member.is_built_in:
                name = member.name if kind is game else f"{kind.name}.{member.name}"
                yield kind, f"{member.word} {name}", written(member.span), False
    for event in (*model.events.values(), *model.tags.values()):
        yield event.owner, f"{event.word} {event.name}", _outline(event), bool(event.disabled)
        for part in event.parts:
            is_whole = part.name == "main" and event.node is not None
            name = f"{event.word} {event.name}" if is_whole else f"{event.name}.{part.name}"
            yield (
                event.owner,
                name,
                written(part.node.span),
                bool(part.disabled or (is_whole and event.disabled)),
            )
    for group in model.groups:
        if not group.action:
            loops = [first_line(loop.span).removesuffix(" ...") for loop in group.loops]
            text = "\n".join([*loops, *(written_from(node.span) for node in group.body)])
            whose = "" if group.owner is game else f"{group.owner.name}: "
            name = f"rule {group.name}" if group.name else _heading(text)
            yield group.owner, whose + name, text, bool(group.disabled)


def _outline(event: Event) -> str:
    """All of it but what its steps and requirements say."""
    heading = f"{event.word} {event.name}"
    if isinstance(node := event.node, tree.Event):
        end = node.body[0].span[1:3] if node.body else node.span[3:]
        lines = rule_lines(Span(*node.span[:3], *end).text)
        heading = " ".join(map(str.strip, lines)) or heading
    facts = {
        "tracks": [written_from(track.span) for track in event.tracks],
        "phases": [phase.name for phase in event.phases],
        "steps": [step.name for step in event.steps if step.name != "main"],
    }
    lines = [f"{word}: {', '.join(names)}" for word, names in facts.items() if names]
    return "\n".join([heading, *lines])


def _heading(text: str) -> str:
    """What a nameless rule is about: it keeps this when its numbers or its body change."""
    first = " ".join(" ".join(rule_lines(text)[:1]).split())
    return re.split(r":| (?:by|to|at most|at least|if|because) ", first)[0]
