"""Says whether a file belongs to a pack, so that no output takes its place."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.packs.collector import collect
from rulewright.packs.files import is_pack_file, is_sheet, is_yaml, pack_root, packs_in
from rulewright.packs.pack import read_pack
from rulewright.paths import real

_COMMENT = re.compile(r"(^|\s)#.*")
_FORMAT = re.compile(r"\bformat *: *\d")


def is_pack_content(path: Path) -> bool:
    """Whether it could be a pack's text, or is named by the pack around it or beside it."""
    path = real(path)
    if is_pack_file(path.name):
        return True
    root = pack_root(path)
    loose = (other for other in packs_in(path.parent).values() if is_yaml(other.name))
    named = re.compile(rf"(?<![\w.-]){re.escape(_plain(path.name))}(?![\w.-])")
    packs = loose if root == path else [root]
    return any(named.search(_plain(text)) for pack in packs for text in _texts(pack))


def _texts(location: Path) -> Iterator[str]:
    """A pack's YAML, even if it has mistakes, and the cells of its sheets."""
    files = collect(location, Report(), {})
    texts = [each.text for name, each in files.sources.items() if is_yaml(name)] if files else []
    if files and (location.is_dir() or _FORMAT.search(texts[0])):
        yield from (_COMMENT.sub("", text) for text in texts)
        if files.attachments and (pack := read_pack(files, Report())):
            yield from (each.text for name, each in pack.files.items() if is_sheet(name))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()
