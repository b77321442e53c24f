"""Sorts the packs that a command names into the stacks that are checked or tested together."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.engine.errors import Refused
from rulewright.packs import Pack, limits, read_stack
from rulewright.packs.files import is_manifest, is_yaml, packs_in

_KEY = re.compile(r"^(\w+) *:", re.MULTILINE)


def stacks(packs: Sequence[str], each: bool) -> list[list[str]]:
    """With `each`, or for a folder of packs, every pack stands alone with what it requires."""
    each = each or _is_whole_repository(packs)
    if each:
        # A shell's `*` brings a README and the like along.
        packs = [pack for pack in packs if _may_be_a_pack(Path(pack))] or packs
    for pack in packs:
        if flag := _flag_for(Path(pack)):
            raise Refused(
                f"`{pack}` is no pack: check it with `rulewright check PACK {flag} {pack}`"
            )
    folders = {pack: _packs_within(Path(pack)) for pack in packs}
    named = [pack for pack, within in folders.items() if not within]
    alone = [path for within in folders.values() for path in within]
    together = [[pack] for pack in named] if each or not named else by_game(named)
    return together + [[path] for path in alone]


def _is_whole_repository(packs: Sequence[str]) -> bool:
    """Whether a shell's `*` gave these. Only a stray file shows it: mods may be meant to mix."""
    paths = {Path(pack) for pack in packs}
    strays = [path for path in paths if not is_yaml(path.name) and not _may_be_a_pack(path)]
    if not strays or len(paths) == len(strays):
        return False
    return paths >= {path for path in strays[0].parent.iterdir() if not path.name.startswith(".")}


def _packs_within(folder: Path) -> list[str]:
    """There are none in a folder that is itself a pack."""
    found = packs_in(folder)
    if not found or any(is_manifest(path.name) for path in folder.iterdir()):
        return []
    packs = [path for path in found.values() if _may_be_a_pack(path)]
    # Files of rules and cards without any manifest are one pack that lacks its own.
    is_collection = any(path.is_dir() or "format" in _text(path) for path in packs)
    return sorted(map(str, packs)) if is_collection else []


def _may_be_a_pack(path: Path) -> bool:
    if not os.path.lexists(path):
        return True  # a bundled pack, or a slip that should be reported
    if path.is_dir():
        return bool(_packs_within(path)) or any(is_manifest(own.name) for own in path.iterdir())
    if is_yaml(path.name):
        return _flag_for(path) is None
    return path.suffix.lower() == ".zip"


def _flag_for(path: Path) -> str | None:
    """The flag that takes this file, if it is a team or a campaign."""
    keys = {key.lower() for key in _KEY.findall(_text(path))}
    if "team" in keys and keys <= {"name", "team"}:
        return "--team"
    return "--campaign" if "campaign" in keys and "name" not in keys else None


def _text(path: Path) -> str:
    if not (is_yaml(path.name) and os.path.isfile(path)):  # noqa: PTH113 (never raises)
        return ""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(limits.FILE_BYTES)


def by_game(packs: Sequence[str]) -> list[list[str]]:
    """The packs, in one group for each game that they belong to."""
    if len(packs) == 1:
        return [list(packs)]
    whole = read_stack(packs, Report())
    groups: dict[str | None, list[str]] = {}
    by_place = {pack.location.resolve(): pack for pack in whole.packs if pack.location}
    for reference in packs:
        alone = read_stack([reference], Report())
        pack = by_place.get(alone.locations[0].resolve()) or next(iter(alone.named), None)
        names = {pack.name, *pack.ancestors} if pack else set()
        line = [each for each in whole.packs if each.name in names]
        groups.setdefault(_game_of(line), []).append(reference)
    # What could not be read may be what the others require, so it is checked with them.
    unreadable = groups.pop(None, [])
    return [group + unreadable for group in groups.values()] or [unreadable]


def _game_of(line: Sequence[Pack]) -> str | None:
    """The last pack that says it is a game, or else the first that says how many play."""
    declared = [pack for pack in reversed(line) if pack.is_game]
    seating = [pack for pack in line if pack.manifest and "players" in pack.manifest.pairs]
    return next((pack.name for pack in (*declared, *seating, *line)), None)
