"""Runs Typst on one of our templates.

A pack's text reaches it only as JSON, so it is never markup. It can read no file of the pack's.
"""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any
from weakref import finalize

import typst

from rulewright.diagnostics import PackError, Report, Span

_TEMPLATES = Path(__file__).with_name("templates")


@cache
def _fonts() -> typst.Fonts:
    """Ours has Latin, Greek and Cyrillic. The system's are for all other scripts."""
    return typst.Fonts(font_paths=[Path(__file__).with_name("fonts")])


class Document:
    def __init__(self, template: str, data: object, pictures: Mapping[str, bytes] = {}) -> None:
        # Typst reads only from this folder, which lasts as long as the document.
        folder = Path(mkdtemp())
        finalize(self, rmtree, folder, ignore_errors=True)
        templates = {path.name: path.read_bytes() for path in _TEMPLATES.iterdir()}
        for name, content in {**templates, **pictures}.items():
            (folder / name).write_bytes(content)
        inputs = {"data": json.dumps(data)}
        self._compiler = typst.Compiler(folder / template, folder, _fonts(), sys_inputs=inputs)

    def pdf(self, **options: Any) -> bytes:
        written = self._compiler.compile(format="pdf", **options)
        assert isinstance(written, bytes)
        return written

    def pngs(self, dpi: float) -> list[bytes]:
        """One for each page."""
        pages = self._compiler.compile(format="png", ppi=dpi)
        assert pages is not None
        return pages if isinstance(pages, list) else [pages]

    def marked(self, label: str) -> list[Any]:
        """The values that the template has left under a label."""
        return list(json.loads(self._compiler.query(f"<{label}>", field="value")))


def require_fonts(texts: Iterable[tuple[object, Span]]) -> None:
    """Raises `PackError` at the first text with a letter that would print as an empty box."""
    places: dict[str, Span] = {}
    for text, span in texts:
        for letter in json.dumps(text, ensure_ascii=False):
            if not letter.isascii() and unicodedata.category(letter) not in ("Cf", "Zs"):
                places.setdefault(letter, span)
    letters = list(places)
    if not letters or _can_set(letters):
        return
    while letters[1:]:
        first, rest = letters[: len(letters) // 2], letters[len(letters) // 2 :]
        letters = rest if _can_set(first) else first
    letter, report = letters[0], Report()
    report.error(
        "missing-font",
        f"no font on this computer has the letter `{letter}` ({unicodedata.name(letter, '?')})",
        places[letter],
        "install a font for its script, such as one of the free Noto fonts",
    )
    raise PackError(report.diagnostics)


def _can_set(letters: list[str]) -> bool:
    """PDF/A forbids the empty box, so Typst refuses to write one."""
    try:
        Document("letters.typ", " ".join(letters)).pdf(pdf_standards="a-2b", timestamp=0)
    except typst.TypstError as error:
        if "could not be displayed" not in error.message:
            raise
        return False
    return True
