"""Turns a file's bytes into a `Source`: one encoding, one line end, one spelling of each accent.

Whatever has a single possible meaning is accepted. The rest is reported at its line and column.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from functools import lru_cache
from itertools import groupby, islice

from rulewright.diagnostics import Report, Source, Span

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Terminal controls, and the characters that YAML and editors count lines differently by.
FORBIDDEN = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]",
)
_ACCENTS = 30
_LONG_UNSPACED_RUN = re.compile(rf"[^\x00-\x7f]{{{_ACCENTS},}}")
_REPLACEMENT = "\N{REPLACEMENT CHARACTER}"


def decode(name: str, content: bytes | str, report: Report) -> Source | None:
    name = printable(name)
    if isinstance(content, str):
        text = _normalised(content)
    else:
        encoding = _encoding(content)
        text = _normalised(content.decode(encoding, "replace"))
        try:
            content.decode(encoding)
        except UnicodeDecodeError as error:
            before = _normalised(content[: error.start].decode(encoding, "replace"))
            report.error(
                "bad-encoding",
                "this file is not saved as UTF-8, so this letter cannot be read",
                span_at(_masked(name, text), len(before)),
                "use Save As in your editor, and choose the encoding UTF-8",
            )
            return None
    if found := FORBIDDEN.search(text):
        report.error(
            "bad-character",
            f"there is an invisible character here ({character_name(found[0])})",
            span_at(_masked(name, text), found.start()),
            "delete it, or type the line again",
        )
        return None
    return _source(name, text)


@lru_cache(maxsize=512)
def _source(name: str, text: str) -> Source:
    """A file that has not changed stays the same object, so that it need not be parsed again."""
    return Source(name, text)


def span_at(source: Source, offset: int, length: int = 1) -> Span:
    line = source.text.count("\n", 0, offset) + 1
    column = offset - source.text.rfind("\n", 0, offset)
    return Span(source, line, column, line, column + length)


def whole_file(name: str) -> Span:
    """A place for a message about a file or folder that has no text to show."""
    return Span(Source(printable(name), ""))


def character_name(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, 'control code').lower()}"


def printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else _REPLACEMENT for letter in name)


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows itself by the zero half of each Latin letter.
    if re.match(rb"([^\0]\0){2}", content):
        return "utf-16-le"
    if re.match(rb"(\0[^\0]){2}", content):
        return "utf-16-be"
    return "utf-8"


def _normalised(text: str) -> str:
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    text = _LONG_UNSPACED_RUN.sub(_without_heaped_accents, re.sub(r"\r\r\n|\r\n?", "\n", text))
    return unicodedata.normalize("NFC", text)


def _without_heaped_accents(run: re.Match[str]) -> str:
    """Composing takes quadratic time in the accents on one letter, and no script needs many."""
    groups = groupby(run[0], key=lambda letter: unicodedata.category(letter).startswith("M"))
    return "".join("".join(islice(group, _ACCENTS if marks else None)) for marks, group in groups)


def _masked(name: str, text: str) -> Source:
    """A source that is safe to quote on a terminal."""
    return Source(name, FORBIDDEN.sub(_REPLACEMENT, text))
