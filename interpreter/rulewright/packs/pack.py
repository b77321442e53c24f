"""Takes a pack's files, and gives a `Pack`: its manifest, rule text and edits of entries.

Only shapes are checked here. Whether the entries exist is a question for the whole stack.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from rulewright.diagnostics import Excerpt, Report, Source
from rulewright.names import closest, fold
from rulewright.packs.aliases import fits_one_file
from rulewright.packs.files import PackFiles, is_sheet, is_yaml
from rulewright.packs.indents import misindented_line
from rulewright.packs.manifest import MANIFEST_KEYS, read_manifest
from rulewright.packs.model import Action, Edit, Pack
from rulewright.packs.nodes import (
    Mapping,
    Node,
    Scalar,
    describe,
    is_blank,
    members,
    rule_text,
    shown,
)
from rulewright.packs.yaml_reader import read_yaml

RULE_KEYS = ("rules", "examples")
_ACTIONS: dict[str, Action] = {
    "patch": "patched",
    "replace": "replaced",
    "remove": "removed",
    "disable": "disabled",
}
TOP_LEVEL_KEYS = (*MANIFEST_KEYS, *RULE_KEYS, *_ACTIONS)


def read_pack(files: PackFiles, report: Report) -> Pack | None:
    """The pack, marked `incomplete` if part of it is lost, or None without a usable manifest."""
    found = Report()
    (_, manifest_source), *others = files.sources.items()
    for relative, source in files.sources.items():
        if not is_yaml(relative):
            files.room.left -= len(source.text)
        elif not (fits_one_file(source, report) and files.room.admits(source, report)):
            return None
    first = _read_file(manifest_source, found, is_manifest=True)
    pack = read_manifest(first.manifest, found) if first else None
    if first and pack:
        first.add_to(pack)
        for relative, source in others:
            if is_sheet(relative):
                continue  # A save holds them among its files.
            if not is_yaml(relative):
                pack.rules.append(Excerpt(source, source.text))
            elif contents := _read_file(source, found, is_manifest=False):
                contents.add_to(pack)
        pack.files, pack.location, pack.bundled = dict(files.sources), files.location, files.bundled
        pack.attachments = files.attachments
        if pack.manifest and pack.manifest.get("sheets"):
            from rulewright.packs.sheets import read_sheets

            read_sheets(pack, found)
        pack.incomplete |= files.incomplete or found.failed
    for diagnostic in found.diagnostics:
        report.add(diagnostic)
    return pack


def _read_file(source: Source, report: Report, is_manifest: bool) -> _Contents | None:
    def attempt(version: Source) -> tuple[_Contents | None, Report]:
        found = Report()
        top = _top_level(version, found)
        return _Contents(top, is_manifest, found) if top else None, found

    def is_valid(version: Source) -> bool:
        return not attempt(version)[1].failed

    contents, found = attempt(source)
    errors = [mistake for mistake in found.diagnostics if mistake.severity == "error"]
    if errors and (cause := misindented_line(source, errors[0].line, is_valid)):
        report.add(cause)
        return None
    for diagnostic in found.diagnostics:
        report.add(diagnostic)
    return contents


@lru_cache(maxsize=256)
def _read_once(source: Source) -> tuple[Node | None, Report]:
    """The editor, the workbench and old saves read the same files again. No pass changes a node."""
    return read_yaml(source, found := Report()), found


def _top_level(source: Source, report: Report) -> Mapping | None:
    """A file's keys. A misspelt one is reported and then read as meant, to spare more messages."""
    top, found = _read_once(source)
    for diagnostic in found.diagnostics:
        report.add(diagnostic)
    if top is None:
        return None
    if not isinstance(top, Mapping):
        message = f"a pack's YAML file holds `key: value` lines, but this is {describe(top)}"
        hint = "start with the name of a section, such as `cards:`, and indent its entries below it"
        report.error("bad-section", message, top.span, hint)
        return None
    pairs = {}
    for folded, (key, value) in top.pairs.items():
        meant = None
        if folded not in TOP_LEVEL_KEYS and not _could_be_section(value):
            meant = closest(key.text, [known for known in TOP_LEVEL_KEYS if known not in top.pairs])
        if meant:
            message = f"{shown(key.text)} is not a key that a pack can have"
            report.error("unknown-manifest-key", message, key.span, f"did you mean `{meant}`?")
        pairs[meant or folded] = (key, value)
    return Mapping(top.span, pairs)


def _could_be_section(node: Node) -> bool:
    if isinstance(node, Scalar):
        return node.is_null
    values = node.values() if isinstance(node, Mapping) else node.items
    return not values or any(isinstance(value, Mapping) or is_blank(value) for value in values)


def _holds_no_entries(node: Node) -> bool:
    """Whether the key is to blame. With a single faulty entry below it, that entry is."""
    return not _could_be_section(node) and not (isinstance(node, Mapping) and len(node.pairs) == 1)


class _Contents:
    """What one YAML file holds."""

    def __init__(self, top: Mapping, is_manifest: bool, report: Report) -> None:
        self.report = report
        self.manifest = Mapping(top.span)
        self.rules: list[Excerpt] = []
        self.section_keys: list[Scalar] = []
        self.edits: list[Edit] = []
        for folded, (key, value) in top.pairs.items():
            if folded in ("conflicts", "sheets") and members(value) and _could_be_section(value):
                self.add_section("added", key, value)  # A game may have a section of that name.
            elif folded in MANIFEST_KEYS and is_manifest:
                self.manifest.pairs[folded] = (key, value)
            elif folded in MANIFEST_KEYS:
                self.report.error(
                    "misplaced-manifest-key",
                    f"`{folded}` belongs in pack.yaml",
                    key.span,
                    "move it there; if this file is a pack of its own, move it out of this folder",
                )
            elif folded in RULE_KEYS:
                if not is_blank(value) and (text := rule_text(value, self.report)):
                    self.rules.append(text)
            elif folded in _ACTIONS:
                self.add_changes(folded, value)
            else:
                self.add_section("added", key, value)

    def add_to(self, pack: Pack) -> None:
        pack.rules += self.rules
        pack.section_keys += self.section_keys
        pack.edits += self.edits

    def add_changes(self, verb: str, sections: Node) -> None:
        if isinstance(sections, Mapping):
            for key, value in sections.pairs.values():
                self.add_section(_ACTIONS[verb], key, value)
        elif not is_blank(sections):
            inner = "[Name]" if verb in ("remove", "disable") else "{Name: {...}}"
            message = f"`{verb}` must say which section each entry is in"
            hint = f"write `{verb}: {{section: {inner}}}`; rules are changed in a `rules: |` block"
            self.report.error("bad-section", message, sections.span, hint)

    def add_section(self, action: Action, section: Scalar, content: Node) -> None:
        if action in ("removed", "disabled"):
            names = filter(None, map(self.as_name, members(content)))
            edits = [(name, Mapping(name.span)) for name in names]
        elif action == "added" and _holds_no_entries(content):
            self.report.error(
                "bad-section",
                f"{shown(section.text)} stands where a section's name does, but no entries follow",
                section.span,
                "if it belongs to the entry above, indent it; in a section, each entry is "
                "`- name: ...` with its keys below it",
            )
            return
        elif fold(section.text) == "settings" and _holds_only_scalars(content):
            hint = (
                "write `replace setting NAME = ...` under `rules: |`, or play with `--set NAME=...`"
            )
            self.report.error("bad-section", "settings are not written in YAML", section.span, hint)
            return
        else:
            edits = list(self.entries(content))
        # A section that holds only rejected entries is probably no section, which is said already.
        if edits or not members(content):
            self.section_keys.append(section)
        self.edits += [Edit(action, section, name, body) for name, body in edits]

    def entries(self, content: Node) -> Iterator[tuple[Scalar, Mapping]]:
        if isinstance(content, Mapping):
            for name, body in content.pairs.values():
                if is_blank(body):
                    body = Mapping(name.span)
                if not isinstance(body, Mapping):
                    self.report_not_entry(name, body)
                elif self.as_name(name) and self.names_agree(name, body):
                    label = {"name": (Scalar(name.span, "name"), name)}
                    yield name, Mapping(body.span, label | body.pairs)
            return
        for item in members(content):
            if not isinstance(item, Mapping):
                message = f"an entry holds `key: value` pairs, but this is {describe(item)}"
                self.report.error("bad-entry", message, item.span, "start it with `- name: ...`")
            elif (given := item.get("name")) is None:
                self.report_nameless(item)
            elif given := self.as_name(given):
                yield given, item

    def as_name(self, node: Node) -> Scalar | None:
        if isinstance(node, Scalar) and fold(node.text) and "\n" not in node.text:
            return node
        message = f"a name needs a letter or digit, on one line, but this is {describe(node)}"
        self.report.error("bad-entry", message, node.span)
        return None

    def names_agree(self, name: Scalar, body: Mapping) -> bool:
        inner = body.get("name")
        if inner is None or (isinstance(inner, Scalar) and fold(inner.text) == fold(name.text)):
            return True
        message = f"this entry is already named {shown(name.text)} by its key"
        hint = "delete `name`; for the same entry under a new name, add one that is `like:` it"
        self.report.error("bad-entry", message, inner.span, hint)
        return False

    def report_not_entry(self, name: Scalar, body: Node) -> None:
        self.report.error(
            "bad-entry",
            f"{shown(name.text)} stands where an entry's name does, so `key: value` pairs must "
            f"follow, but this is {describe(body)}",
            body.span,
            "if it is a key of the entry above, indent it further; otherwise look for a lost colon",
        )

    def report_nameless(self, entry: Mapping) -> None:
        keys = [key for key, _ in entry.pairs.values()]
        place = keys[0] if keys else entry
        hint = "add `name:`, or delete a `-` that splits an entry"
        if misspelt := [key for key in keys if closest(key.text, ["name"])]:
            place, hint = misspelt[0], "did you mean `name`?"
        self.report.error("bad-entry", "this entry has no `name`", place.span, hint)


def _holds_only_scalars(node: Node) -> bool:
    values = node.values() if isinstance(node, Mapping) else []
    return bool(values) and all(isinstance(value, Scalar) and not value.is_null for value in values)
