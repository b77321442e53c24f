"""What lies between a YAML text as it is written and as it is meant: escapes and folded lines."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import yaml

from rulewright.diagnostics import Decoded, Span

_SURROGATES = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
_WHOLE = re.compile(r"\\U00[01][0-9a-f]{5}\\0")
_LETTER = {
    '"': re.compile(rf"{_SURROGATES}|\\(?:x..|u....|U........|.|$)|\S"),
    "'": re.compile(r"''|\S"),
}
_PLAIN_LETTER = re.compile(r"\S")
_SPACE_ESCAPES = ("", *"nrtfv _NLP")


def events_of(text: str) -> Iterator[Any]:
    """The parser's events. JSON writes an emoji as two escapes, of which libyaml takes neither."""
    if not yaml.__with_libyaml__:  # PyYAML's other parser reads some files differently.
        raise OSError("this PyYAML was built without libyaml: install one of its wheels")
    pairs: dict[str, str] = {}

    def whole(found: re.Match[str]) -> str:
        """YAML's own escape, padded so that every column stays where it is."""
        pairs[escape := f"\\U{ord(_unescaped(found[0])):08x}\\0"] = found[0]
        return escape

    # A tab between words can only mean a space.
    for event in yaml.parse(re.sub(_SURROGATES, whole, text.replace("\t", " ")), yaml.CSafeLoader):
        if pairs and isinstance(event, yaml.ScalarEvent) and event.style == '"':
            event.value = re.sub("(?<=[\U00010000-\U0010ffff])\0", "", event.value)
        elif pairs and isinstance(event, yaml.ScalarEvent):
            event.value = _WHOLE.sub(lambda found: pairs.get(found[0], found[0]), event.value)
        yield event


def _unescaped(pair: str) -> str:
    return str(json.loads(f'"{pair}"'))


def decoded(text: str, span: Span, style: str) -> Decoded:
    """A source for a scalar's text, whose spans can be traced to where the scalar is written."""
    tracer = _Tracer(text, span, style)
    span.source.decodings.append(Decoded(span.source.name, text, tracer.place, tracer.find))
    return span.source.decodings[-1]


class _Tracer:
    """Quoting and folding change only spaces, so the other letters pair up, one to one."""

    def __init__(self, text: str, span: Span, style: str) -> None:
        self.text, self.span, self.style = text, span, style

    @cached_property
    def meant(self) -> list[tuple[int, int]]:
        lines = enumerate(self.text.split("\n"), 1)
        return [(number, at.end()) for number, line in lines for at in _PLAIN_LETTER.finditer(line)]

    @cached_property
    def written(self) -> list[Span]:
        """Counted from the end, since an anchor, a quote or a `>` may come first."""
        span, letters, is_quoted = self.span, [], self.style in _LETTER
        text = " " * (span.column - 1) + span.text[: -1 if is_quoted else None]
        for number, line in enumerate(text.split("\n"), span.line):
            for found in _LETTER.get(self.style, _PLAIN_LETTER).finditer(line):
                if self.style != '"' or not _is_space(found[0]):
                    start, end = found.span()
                    letters.append(Span(span.source, number, start + 1, number, end + 1))
        return letters[-len(self.meant) :]

    def place(self, span: Span) -> Span:
        most = len(self.written) - 1
        first = min(bisect_left(self.meant, (span.line, span.column)), most)
        last = min(bisect_left(self.meant, (span.end_line, span.end_column)) - 1, most)
        if last < first:  # It lies between letters, as the end of a line does.
            return self.written[max(last, 0)]
        return self.written[first].through(self.written[last])

    def find(self, span: Span) -> tuple[int, int, int, int] | None:
        if not (self.span[1:3] <= span[1:3] and span[3:] <= self.span[3:]):
            return None
        first = bisect_left(self.written, span[1:3], key=lambda own: own[1:3])
        last = bisect_left(self.written, span[3:], key=lambda own: own[1:3]) - 1
        if first > last:
            return None
        return *self.meant[first], self.meant[last][0], self.meant[last][1] + 1


def _is_space(letter: str) -> bool:
    if not letter.startswith("\\") or re.fullmatch(_SURROGATES, letter):
        return False
    return chr(int(letter[2:], 16)).isspace() if letter[2:] else letter[1:] in _SPACE_ESCAPES
