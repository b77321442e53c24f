"""Which files and folders belong to a pack.

It passes over what editors and operating systems leave lying around.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path, PurePath

from rulewright.diagnostics import Source
from rulewright.names import fold
from rulewright.packs import limits
from rulewright.packs.aliases import Room
from rulewright.packs.attachments import Attachment
from rulewright.paths import data_dir

YAML_SUFFIXES = (".yaml", ".yml")
RULES_SUFFIX = ".rules"
SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
MANIFEST = "pack.yaml"
CARRIED = "_required"  # The folder in which a bundle carries the packs that it requires.
Overlay = dict[Path, str]

MANIFESTS = (MANIFEST, "pack.yml")
# Hidden files and folders in which other programs keep YAML of their own.
_OF_TOOLS = re.compile(
    r"\.(_|#|git|hg|svn|jj|forgejo|circleci|travis|woodpecker|drone|appveyor|azure|buildkite"
    r"|pre-commit|readthedocs|codecov|mergify|devcontainer|vscode|idea|obsidian|trash|v?env$|[nt]ox$"
    r"|yamlfmt|\w*lint\b|\w+rc\.)",
    re.IGNORECASE,
)


@dataclass(eq=False)
class PackFiles:
    sources: dict[str, Source]
    """By relative path, the manifest first."""
    attachments: dict[str, Attachment] | None = None
    location: Path | None = None
    bundled: bool = False
    incomplete: bool = False
    carried: dict[str, PackFiles] = field(default_factory=dict)
    room: Room = field(default_factory=Room)


def is_yaml(name: str) -> bool:
    return name.lower().endswith(YAML_SUFFIXES)


def is_sheet(name: str) -> bool:
    return name.lower().endswith(SHEET_SUFFIXES)


def is_manifest(name: str) -> bool:
    return name.lower() in MANIFESTS


def is_pack_file(name: str) -> bool:
    return is_yaml(name) or name.lower().endswith(RULES_SUFFIX)


def packs_in(folder: Path) -> dict[str, Path]:
    """What could be a pack in a folder, by name. A zip comes last, as it may be a stale copy."""
    paths = [path for path in _listing(folder) if not is_ignored(path.name)]
    files = [path for path in paths if is_yaml(path.name) and not is_manifest(path.name)]
    zips = [path for path in paths if path.suffix.lower() == ".zip"]
    found = {path.stem: path for path in zips + files}
    return found | {path.name: path for path in paths if has_manifest(path)}


def bundled_names() -> list[str]:
    return sorted(packs_in(data_dir("content")))


def calls_itself(path: Path, name: str) -> bool:
    """Whether the manifest of a folder or YAML file seems to give this name, at a glance."""
    for manifest in [each for each in _listing(path) if is_manifest(each.name)] or [path]:
        if is_yaml(manifest.name) and manifest.is_file():
            with suppress(OSError), manifest.open(encoding="utf-8-sig", errors="replace") as file:
                text = file.read(limits.FILE_BYTES)
                names = re.findall(r"^name *:([^#\n]*)", text, re.MULTILINE)
                return "format" in text and fold(name) in map(fold, names)
    return False


def pack_root(path: Path) -> Path:
    """The pack that a file belongs to: the nearest folder with a manifest, else the file."""
    return next((folder for folder in (path, *path.parents) if has_manifest(folder)), path)


def pack_files_in(folder: Path) -> list[Path]:
    """A folder, its subfolders and the files in them."""
    return [folder, *islice(walk(folder), limits.LISTED_FILES)]


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def has_manifest(folder: Path) -> bool:
    return any(is_manifest(path.name) for path in _listing(folder))


def is_ignored(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX" or name[0] == name[-1] == "#"


def is_hidden_text(path: PurePath) -> bool:
    """Whether it would be read but for a dot, as `.45 Colt.yaml` would, and is no other tool's."""
    ignored = [part for part in path.parts if is_ignored(part)]
    is_authors = all(part[0] == "." and not _OF_TOOLS.match(part) for part in ignored)
    return bool(ignored) and is_authors and is_pack_file(path.name)


def _hidden_text_in(path: Path) -> Iterator[Path]:
    """A hidden file that looks like an author's, or the first such file in a hidden folder."""
    files = iter([path])
    if is_hidden_text(PurePath(path.name, MANIFEST)) and not path.is_symlink():
        inside = (Path(folder, name) for folder, _, names in os.walk(path) for name in names)
        files = chain(files, sorted(islice(inside, limits.LISTED_FILES)))
    return islice((at for at in files if is_hidden_text(at.relative_to(path.parent))), 1)


def walk(root: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    """Everything below a folder but what tools leave there. Links are listed and never followed."""
    folders = [root]
    while folders:
        try:
            paths = sorted(folders.pop().iterdir())
        except OSError as error:
            if on_error:
                on_error(error)
            continue
        for path in paths:
            if not is_ignored(path.name):
                yield path
                if os.path.isdir(path) and not path.is_symlink():  # noqa: PTH112 (never raises)
                    folders.append(path)
            else:
                yield from _hidden_text_in(path)
