"""The schema of a pack's manifest, and the reading of its values.

A key that fails the schema is dropped, so everything after that can trust the rest.
"""

import re
from contextlib import suppress

from rulewright.diagnostics import Report
from rulewright.names import suggest
from rulewright.packs.model import Pack, Requirement, Stack
from rulewright.packs.nodes import Mapping, Node, Scalar, describe, is_blank, members, shown
from rulewright.packs.schema import (
    PAIRS,
    WORD,
    Schema,
    choice,
    chosen,
    closed,
    list_of,
    mistakes,
    or_blank,
)
from rulewright.units import TRUTHS, UNITS

FORMAT = 1
_LONGEST_RANGE = 200
_REQUIREMENT = re.compile(r"([^<>=!~]*)(.*)", re.DOTALL)


def _key(form: Schema, wanted: str, description: str) -> Schema:
    items = {"items": form["items"] | {"errorMessage": wanted}} if "items" in form else {}
    return {"description": description, **form, **items, "errorMessage": wanted}


def _whole(most: int, digits: str) -> Schema:
    pattern = rf"^\+?0{{0,8}}({digits})(\.0+)?$"
    return {"type": ["integer", "string"], "minimum": 1, "maximum": most, "pattern": pattern}


_TEXTS = list_of(or_blank(WORD))
_NAMES = list_of(WORD | {"minLength": 1})
_NAME = r"""^[^\s./\\:*?"<>|=!~,#_-][^\n/\\:*?"<>|=!~,]{0,79}$"""
_VERSION = r"^(?=.{1,40}$)v?[0-9]+(\.[0-9]+)*([-.]?(a|b|rc|alpha|beta|dev|post)\.?[0-9]*)?$"
_SHEETS = "`sheets` gives a file for each section, such as `{cards: roster.csv}`"
_TEAMS = {
    "from": _key(_NAMES, "`from` is a list of section names", "Where team names are looked up."),
    "default": _key(
        _NAMES,
        "`default` is a list of names, one for each seat",
        "A team for each seat, repeated if there are more seats.",
    ),
}
MANIFEST_KEYS = {
    "format": _key(_whole(FORMAT, "1"), "`format` is the number 1", "The pack format's version."),
    "name": _key(
        WORD | {"pattern": _NAME, "minimum": 0},
        "a pack's `name` is up to 80 letters, digits, spaces and hyphens, such as `my-pack`",
        "What other packs call this one in `requires`. Name its folder or file the same.",
    ),
    "version": _key(
        or_blank({"type": ["string", "number"], "pattern": _VERSION, "minimum": 0}),
        '`version` is numbers with dots between them, such as "1.0"',
        "This pack's own version.",
    ),
    "title": _key(or_blank(WORD), "`title` is a text", "The name that players see."),
    "text": _key(_TEXTS, "`text` is a text or a list of texts", "What the pack is, in brief."),
    "credits": _key(_TEXTS, "`credits` is a text or a list of texts", "Who made it."),
    "license": _key(_TEXTS, "`license` is a text or a list of texts", "How it may be shared."),
    "requires": _key(
        _NAMES,
        "`requires` is a list of pack names",
        'The packs that this one builds on, each with an optional range: "name >=1.0,<2".',
    ),
    "conflicts": _key(
        _NAMES,
        "`conflicts` is a list of pack names",
        "The packs that this one cannot be used with, each with an optional range.",
    ),
    "game": _key(
        or_blank(choice(TRUTHS) | {"examples": []}),
        "`game` is `true` or `false`; to name the game that a mod changes, use `requires`",
        "True if this pack is a game of its own, although it requires another game.",
    ),
    "players": _key(
        list_of(_whole(64, "[1-9]|[1-5][0-9]|6[0-4]")) | {"minItems": 1},
        "`players` is a number from 1 to 64, or a list of such numbers",
        "The allowed numbers of players. The first is the default.",
    ),
    "unit": _key(
        or_blank(choice(UNITS)),
        "`unit` is a unit of length",
        "The unit of this pack's bare numbers in lengths and points, and of what is shown.",
    ),
    "teams": _key(
        or_blank(closed(_TEAMS)),
        "`teams` holds the keys `from` and `default`",
        "How players pick their teams.",
    ),
    "sheets": _key(
        or_blank(PAIRS | {"additionalProperties": _key(_NAMES, _SHEETS, "Its file, or files.")}),
        _SHEETS,
        "The spreadsheet of each section: a CSV, TSV, xlsx or ods file in the pack.",
    ),
    # What it holds depends on the game's kinds, so the compiler has the rest of its schema.
    "display": _key(or_blank(PAIRS), "`display` holds `key: value` pairs", "How cards are shown."),
}
MANIFEST = {"properties": MANIFEST_KEYS, "required": ["format", "name"]}


def read_manifest(written: Mapping, report: Report) -> Pack | None:
    """The pack that a manifest's keys describe, or None if it cannot even be named."""
    given = {key: pair for key, pair in written.pairs.items() if not is_blank(pair[1])}
    manifest = Mapping(written.span, given)
    stated = manifest.get("format")
    if isinstance(stated, Scalar) and _number(stated.text) not in (FORMAT, None):
        report.error(
            "unknown-format",
            f"this pack is in format {stated.text}, and this Rulewright reads format {FORMAT}",
            stated.span,
            f"upgrade Rulewright; if you wrote the pack, write `format: {FORMAT}` (your own "
            "numbering goes in `version`)",
        )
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
        is_game=TRUTHS[chosen(TRUTHS, _text(valid, "game")) or "no"],
        manifest=valid,
    )
    requirements = [_requirement(item, report) for item in _scalars(valid.get("requires"))]
    pack.requires = [requirement for requirement in requirements if requirement]
    conflicts = [_requirement(item, report) for item in _scalars(valid.get("conflicts"))]
    pack.conflicts = [conflict for conflict in conflicts if conflict]
    pack.incomplete = bool(failed) or None in requirements
    return pack


def apply_manifest(manifest: Mapping, stack: Stack) -> None:
    """Lays a pack's game-wide settings over those of the packs before it."""
    if seats := _scalars(manifest.get("players")):
        stack.seats = list(dict.fromkeys(_number(seat.text) or 0 for seat in seats))
    stack.unit = stated_unit(manifest) or stack.unit
    if isinstance(teams := manifest.get("teams"), Mapping):
        if "from" in teams.pairs:
            stack.team_sections = _scalars(teams.get("from"))
        if "default" in teams.pairs:
            stack.default_teams = _scalars(teams.get("default"))
    if isinstance(display := manifest.get("display"), Mapping):
        earlier = stack.display.pairs if stack.display else {}
        stack.display = Mapping(display.span, earlier | display.pairs)


def stated_unit(manifest: Mapping | None) -> str | None:
    return chosen(UNITS, _text(manifest, "unit")) if manifest else None


def satisfies(version: str, versions: str) -> bool:
    """Raises `ValueError` if `versions` is not a range."""
    if not versions:
        return True
    from packaging.specifiers import SpecifierSet

    return SpecifierSet(versions).contains(version, prereleases=True)


def _scalars(node: Node | None) -> list[Scalar]:
    return [item for item in members(node) if isinstance(item, Scalar)]


def _text(manifest: Mapping, key: str) -> str:
    return "\n".join(item.text.strip() for item in _scalars(manifest.get(key)))


def _requirement(item: Scalar, report: Report) -> Requirement | None:
    name, versions = map(str.strip, _REQUIREMENT.findall(item.text)[0])
    with suppress(ValueError):
        if name and len(versions) <= _LONGEST_RANGE:
            satisfies("1", versions)
            return Requirement(name, versions, item.span)
    message = f"{shown(item.text)} is not a pack's name with an optional range of versions"
    hint = 'write it as "name >=1.0,<2", with the quotes'
    report.error("bad-requirement", message, item.span, hint)
    return None


def _validate(manifest: Mapping, report: Report) -> set[str]:
    """Reports what the schema rejects, and returns the keys concerned."""
    found = mistakes(manifest, MANIFEST)
    for what, _, node, schema, _ in found:
        text = node.text if isinstance(node, Scalar) else ""
        if what == "unknown":
            message = f"{shown(text)} is not a key that can stand here"
            hint = suggest(text, schema["properties"])
            report.error("unknown-manifest-key", message, node.span, hint)
        elif what == "wrong":
            message = f"{schema['errorMessage']}, but this is {describe(node)}"
            hint = suggest(text, schema.get("examples", ()))
            report.error("bad-manifest-value", message, node.span, hint)
    if missing := [mistake.path[0] for mistake in found if mistake.what == "missing"]:
        examples = {"format": f"`format: {FORMAT}`", "name": "`name: my-pack`"}
        report.error(
            "missing-manifest-key",
            f"a pack must state its {' and '.join(f'`{key}`' for key in missing)}",
            manifest.span._replace(end_line=manifest.span.line, end_column=manifest.span.column),
            f"add {' and '.join(examples[key] for key in missing)} at the top; if this file is "
            "part of a pack's folder, name the folder instead",
        )
    return {mistake.path[0] for mistake in found if mistake.what != "missing"}


def _number(text: str) -> int | None:
    whole = re.fullmatch(r"\+?([0-9]{1,10})(\.0+)?", text)
    return int(whole[1]) if whole else None
