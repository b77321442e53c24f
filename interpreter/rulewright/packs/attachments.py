"""The files of a pack that are neither YAML nor rules: pictures, sheets, a licence, a readme.

They are only listed when the pack is read. `attach` finds the one that some YAML names, and marks
it as used. Those that are used travel in a bundle, with the paperwork; the rest get a warning.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath, PureWindowsPath
from typing import IO, TYPE_CHECKING

from rulewright.diagnostics import Report, Span
from rulewright.names import closest
from rulewright.packs import limits
from rulewright.packs.decoding import whole_file
from rulewright.packs.nodes import Scalar, shown

if TYPE_CHECKING:
    from rulewright.packs.model import Pack

_PAPERWORK = re.compile(
    r"(^|/)(licen[cs]e|copying|notice|credits|authors|readme|changelog)"
    r"([-_][\w.-]*|\.(txt|md|rst|html|pdf))?$|^licenses/",
    re.IGNORECASE,
)
# What Rulewright, editors and file managers leave in a folder without being asked.
_LEFT_BY_TOOLS = re.compile(
    r"(\.(save|schema)\.json|\.yaml\.in|~|\.bak|\.swp|(^|/)(thumbs\.db|desktop\.ini))$",
    re.IGNORECASE,
)
_MOST_WARNINGS = 10


@dataclass(eq=False)
class Attachment:
    name: str  # its path within the pack
    label: str  # its path for messages
    size: int
    open: Callable[[], IO[bytes]] | None  # a link that leads out of the pack cannot be opened
    is_used: bool = False

    @property
    def travels(self) -> bool:
        is_wanted = self.is_used or bool(_PAPERWORK.search(self.name))
        return is_wanted and self.open is not None and self.size <= limits.ATTACHMENT_BYTES

    def read(self) -> bytes:
        """Raises `OSError` if it cannot be read."""
        import zipfile
        import zlib

        assert self.open is not None
        try:
            with self.open() as file:
                return file.read(self.size)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError):
            raise OSError(0, "its zip is damaged", self.label) from None


def find(pack: Pack, path: str) -> Attachment | None:
    """As on Windows, letter case and the way that slashes lean do not matter."""
    files = pack.attachments or {}
    name = unicodedata.normalize("NFC", PureWindowsPath(path.strip()).as_posix())
    alike = (file for file in files.values() if file.name.casefold() == name.casefold())
    return files.get(name) or next(alike, None)


def attach(pack: Pack, path: Scalar, report: Report) -> Attachment | None:
    """The file that a pack's YAML names, or None with the reason reported. A save has none."""
    if pack.attachments is None:
        return None
    file, written = find(pack, path.text), PureWindowsPath(path.text.strip())
    if written.anchor or ".." in written.parts or "://" in path.text or (file and not file.open):
        message = f"{shown(path.text)} leads out of the pack"
        hint = "put a copy of the file in the pack's folder, and give its path from there"
        report.error("outside-pack", message, path.span, hint)
    elif file is None:
        message = f"the pack `{pack.name}` has no file {shown(path.text)}"
        report.error("missing-file", message, path.span, _hint(pack, written.as_posix()))
    else:
        is_new, file.is_used = not file.is_used, True
        return file if not is_new or _fits(pack, file, path.span, report) else None
    return None


def report_unused(pack: Pack, report: Report) -> None:
    files = (pack.attachments or {}).values()
    unused = [file for file in files if not file.travels and not _LEFT_BY_TOOLS.search(file.name)]
    for place, file in enumerate(unused[:_MOST_WARNINGS], 1):
        more = len(unused) - place if place == _MOST_WARNINGS else 0
        report.warning(
            "unused-file",
            "nothing in the pack uses this file" + f", or {more:,} more" * bool(more),
            whole_file(file.label),
            _way_to_use(file.name) + ", or move it out: a bundle leaves it out",
        )


def _way_to_use(name: str) -> str:
    if name.lower().endswith((".csv", ".tsv", ".xlsx", ".ods")):
        return f"add `sheets: {{cards: {name}}}` to pack.yaml"
    return "name it in the pack, as `art:` does a picture"


def _fits(pack: Pack, file: Attachment, span: Span, report: Report) -> bool:
    total = sum(each.size for each in (pack.attachments or {}).values() if each.is_used)
    for what, size, limit in (
        (shown(file.name), file.size, limits.ATTACHMENT_BYTES),
        ("the files that a pack names", total, limits.ATTACHED_BYTES),
    ):
        if size > limit:
            message = f"{what} may take at most {limit // limits.MEGABYTE} MB"
            report.error("too-big", message, span, "save a smaller copy")
            return False
    return True


def _hint(pack: Pack, path: str) -> str:
    if pack.location and pack.location.suffix.lower() in (".yaml", ".yml"):
        return "a pack that is one file holds no others: move it into a folder, as `pack.yaml`"
    names = list(pack.attachments or {})
    stem = PurePosixPath(path).stem.casefold()
    namesakes = (name for name in names if PurePosixPath(name).stem.casefold() == stem)
    meant = next(namesakes, None) or closest(path, names)
    return f"did you mean `{meant}`?" if meant else "a path starts from the folder with pack.yaml"
