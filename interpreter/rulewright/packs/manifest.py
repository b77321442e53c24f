"""Checks a pack's manifest against schemas/pack.schema.json, and reads its values.

The schema carries its own wording (`errorMessage`, which editors show too), so that no schema
jargon reaches an author. A key that fails is dropped, and everything after that can trust the rest.
"""

from __future__ import annotations

import json
import re
from functools import cache
from typing import Any

from rulewright.diagnostics import Report
from rulewright.names import suggest
from rulewright.packs.model import Pack, Requirement, Stack
from rulewright.packs.nodes import (
    Items,
    Mapping,
    Node,
    Scalar,
    describe,
    is_blank,
    members,
    shown,
)
from rulewright.paths import data_dir

FORMAT = 1
MANIFEST_KEYS = (
    "format",
    "name",
    "version",
    "title",
    "text",
    "credits",
    "license",
    "requires",
    "game",
    "players",
    "unit",
    "teams",
    "display",
)
_NUMERIC_KEYS = ("format", "players")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_LONGEST_RANGE = 200
_REQUIREMENT = re.compile(r"([^<>=!~]*)(.*)", re.DOTALL)


def read_manifest(written: Mapping, report: Report) -> Pack | None:
    """The pack that a manifest's keys describe, or None if it cannot even be named."""
    given = {key: pair for key, pair in written.pairs.items() if not is_blank(pair[1])}
    manifest = Mapping(written.span, given)
    if not _format_is_known(manifest, report):
        return None
    failed = _validate(manifest, report)
    valid = Mapping(written.span, {key: given[key] for key in given if key not in failed})
    name = valid.get("name")
    if not isinstance(name, Scalar):
        return None
    pack = Pack(
        name.text,
        name.span,
        version=_text(valid, "version") or "0",
        title=_text(valid, "title") or name.text,
        text=_text(valid, "text"),
        credits=_text(valid, "credits"),
        license=_text(valid, "license"),
        is_game=_TRUTHS.get(_text(valid, "game").lower(), False),
        manifest=valid,
        incomplete=bool(failed),
    )
    for item in _scalars(valid.get("requires")):
        if requirement := _requirement(item, report):
            pack.requires.append(requirement)
        else:
            pack.incomplete = True
    return pack


def apply_manifest(manifest: Mapping, stack: Stack) -> None:
    """Lays a pack's game-wide settings over those of the packs before it."""
    if seats := _scalars(manifest.get("players")):
        stack.seats = list(dict.fromkeys(_number(seat.text) or 0 for seat in seats))
    stack.unit = _text(manifest, "unit").lower() or stack.unit
    if isinstance(teams := manifest.get("teams"), Mapping):
        if "from" in teams.pairs:
            stack.team_sections = _scalars(teams.get("from"))
        if "default" in teams.pairs:
            stack.default_teams = _scalars(teams.get("default"))
    if isinstance(display := manifest.get("display"), Mapping):
        earlier = stack.display.pairs if stack.display else {}
        stack.display = Mapping(display.span, earlier | display.pairs)


def satisfies(version: str, versions: str) -> bool:
    if not versions:
        return True
    from packaging.specifiers import SpecifierSet

    return SpecifierSet(versions).contains(version, prereleases=True)


def _scalars(node: Node | None) -> list[Scalar]:
    return [item for item in members(node) if isinstance(item, Scalar)]


def _text(manifest: Mapping, key: str) -> str:
    return "\n".join(item.text.strip() for item in _scalars(manifest.get(key)))


def _format_is_known(manifest: Mapping, report: Report) -> bool:
    written = manifest.get("format")
    if not isinstance(written, Scalar) or _number(written.text) in (FORMAT, None):
        return True
    report.error(
        "unknown-format",
        f"this pack is in format {written.text}, and this Rulewright reads format {FORMAT}",
        written.span,
        f"upgrade Rulewright; if you wrote the pack, write `format: {FORMAT}` (your own numbering "
        "goes in `version`)",
    )
    return False


def _requirement(item: Scalar, report: Report) -> Requirement | None:
    parts = _REQUIREMENT.match(item.text)
    name, versions = (parts[1].strip(), parts[2].strip()) if parts else ("", "")
    if name and (not versions or _is_range(versions)):
        return Requirement(name, versions, item.span)
    report.error(
        "bad-requirement",
        f"{shown(item.text)} is not a pack's name with an optional range of versions",
        item.span,
        'write it as "name >=1.0,<2", with the quotes',
    )
    return None


def _is_range(versions: str) -> bool:
    from packaging.specifiers import SpecifierSet

    if len(versions) > _LONGEST_RANGE:
        return False
    try:
        SpecifierSet(versions).contains("1")
    except ValueError:
        return False
    return True


@cache
def _validator() -> Any:
    import jsonschema
    import referencing

    schema = json.loads((data_dir("schemas") / "pack.schema.json").read_text(encoding="utf-8"))
    # An empty registry, because the default one fetches references from the network.
    return jsonschema.Draft7Validator(schema, registry=referencing.Registry())


def _validate(manifest: Mapping, report: Report) -> set[str]:
    """Reports what the schema rejects, and returns the keys concerned."""
    data = {key: _plain(value, key) for key, (_, value) in manifest.pairs.items()}
    failed: set[str] = set()
    for error in _validator().iter_errors(data):
        node = _node_at(manifest, list(error.absolute_path))
        failed.update(list(error.absolute_path)[:1])
        if error.validator == "required":
            missing = [key for key in error.validator_value if key not in data]
            examples = {"format": f"`format: {FORMAT}`", "name": "`name: my-pack`"}
            report.error(
                "missing-manifest-key",
                f"a pack must state its {' and '.join(f'`{key}`' for key in missing)}",
                manifest.span._replace(
                    end_line=manifest.span.line, end_column=manifest.span.column
                ),
                f"add {' and '.join(examples[key] for key in missing)} at the top; if this file is "
                "part of a pack's folder, name the folder instead",
            )
        elif error.validator == "additionalProperties" and isinstance(node, Mapping):
            _report_extra_keys(node, list(error.schema["properties"]), report)
        else:
            choices = error.schema.get("enum") if isinstance(node, Scalar) else None
            report.error(
                "bad-manifest-value",
                f"{error.schema['errorMessage']}, but this is {describe(node)}",
                node.span,
                suggest(node.text, choices) if choices and isinstance(node, Scalar) else None,
            )
    return failed


def _report_extra_keys(node: Mapping, known: list[str], report: Report) -> None:
    for folded, (key, _) in node.pairs.items():
        if folded not in known:
            message = f"{shown(key.text)} is not a key that can stand here"
            report.error("unknown-manifest-key", message, key.span, suggest(key.text, known))


def _number(text: str) -> int | None:
    whole = re.fullmatch(r"([0-9]{1,9})(\.0+)?", text)
    return int(whole[1]) if whole else None


def _plain(node: Node, key: str) -> object:
    """A node as JSON. Scalars are converted by their key, never by their look."""
    if isinstance(node, Items):
        return [_plain(item, key) for item in node.items]
    if isinstance(node, Mapping):
        return {inner: _plain(value, key) for inner, (_, value) in node.pairs.items()}
    if key in _NUMERIC_KEYS and (number := _number(node.text)) is not None:
        return number
    if key == "game":
        return _TRUTHS.get(node.text.strip().lower(), node.text)
    return node.text.strip().lower() if key == "unit" else node.text.strip()


def _node_at(node: Node, path: list[Any]) -> Node:
    for step in path:
        if isinstance(node, Mapping):
            node = node.pairs[step][1]
        elif isinstance(node, Items):
            node = node.items[step]
    return node
