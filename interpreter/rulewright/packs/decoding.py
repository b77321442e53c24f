"""Takes a file's bytes, and gives a `Source` with one line end and one spelling of each accent.

What is not Unicode, or is not safe to show, is reported at its line and column.
"""

import json
import re
import unicodedata
from functools import lru_cache
from itertools import groupby, islice

from rulewright.diagnostics import Report, Source, Span

# Terminal controls, and the characters that YAML and editors count lines differently by.
FORBIDDEN = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]",
)
_MOST_ACCENTS = 30
_LONG_UNSPACED_RUN = re.compile(rf"[^\x00-\x7f]{{{_MOST_ACCENTS},}}")
_REPLACEMENT = "\N{REPLACEMENT CHARACTER}"
# A file that has not changed stays the same object, so that it need not be parsed again.
_source = lru_cache(maxsize=512)(Source)


def decode(name: str, content: bytes | str, report: Report) -> Source | None:
    name = printable(name)
    if isinstance(content, bytes):
        try:
            # JSON and YAML tell UTF-8, UTF-16 and UTF-32 apart by the same rule, without guessing.
            content = content.decode(json.detect_encoding(content))
        except UnicodeDecodeError as error:
            text = normalised(error.object.decode(error.encoding, "replace"))
            before = normalised(error.object[: error.start].decode(error.encoding))
            message = "this file is not saved as UTF-8, so this letter cannot be read"
            hint = "use Save As in your editor, and choose the encoding UTF-8"
            report.error("bad-encoding", message, span_at(_masked(name, text), len(before)), hint)
            return None
    text = normalised(content)
    if found := FORBIDDEN.search(text):
        message = f"there is an invisible character here ({character_name(found[0])})"
        hint = "delete it, or type the line again"
        report.error("bad-character", message, span_at(_masked(name, text), found.start()), hint)
        return None
    return _source(name, text)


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
    """Only what no one could type is replaced, so that the name still finds its file."""
    return FORBIDDEN.sub(_REPLACEMENT, re.sub("[\t\n]", _REPLACEMENT, name))


def normalised(text: str) -> str:
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    text = _LONG_UNSPACED_RUN.sub(_limit_accents, re.sub(r"\r\r\n|\r\n?", "\n", text))
    return unicodedata.normalize("NFC", text)


def _limit_accents(run: re.Match[str]) -> str:
    """Composing takes quadratic time in the accents on one letter, and no script needs many."""
    groups = groupby(run[0], key=lambda letter: unicodedata.category(letter).startswith("M"))
    return "".join(
        "".join(islice(group, _MOST_ACCENTS if marks else None)) for marks, group in groups
    )


def _masked(name: str, text: str) -> Source:
    """A source that is safe to quote on a terminal."""
    return Source(name, FORBIDDEN.sub(_REPLACEMENT, text))
