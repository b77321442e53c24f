"""Quoted text: its escapes, and the words of each `{expression}` inside it."""

from __future__ import annotations

import re

from rulewright.diagnostics import Excerpt, Report, Span
from rulewright.syntax.word import Stuck, Word
from rulewright.syntax.words import scan

_PIECE = re.compile(r'\\.|\{\{|\}\}|\{(?:[^{}"]++|"[^"]*"){0,500}+\}|[{}]|[^\\{}]+')
_ESCAPES = {'\\"': '"', "\\\\": "\\"}


def plain(word: Word, report: Report) -> Word:
    """A note's text or an example's title, where braces mean nothing."""
    letters = re.sub(r"\\.", lambda found: _unescape(found, word, report), word.text)
    return Word("PLAIN_TEXT", word.text, word.span, letters[1:-1])


def interpolated(word: Word, report: Report) -> list[Word]:
    """One `TEXT`, or expressions' words between `TEXT_START`, `TEXT_MIDDLE` and `TEXT_END`."""
    words: list[Word] = []
    letters, start = "", 0
    for found in _PIECE.finditer(word.text, 1, len(word.text) - 1):
        piece = found[0]
        if piece[0] == "\\":
            letters += _unescape(found, word, report)
        elif piece in ("{{", "}}"):
            letters += piece[0]
        elif piece[0] not in "{}":
            letters += piece
        else:
            kind = "TEXT_MIDDLE" if words else "TEXT_START"
            words.append(_piece(kind, word, start, found.start() + 1, letters))
            words += _expression(found, word, report)
            letters, start = "", found.end() - 1
    words.append(_piece("TEXT_END" if words else "TEXT", word, start, len(word.text), letters))
    return words


def _piece(kind: str, word: Word, start: int, end: int, letters: str) -> Word:
    return Word(kind, word.text[start:end], _within(word, start, end), letters)


def _within(word: Word, start: int, end: int) -> Span:
    source, line, column, _, _ = word.span
    return Span(source, line, column + start, line, column + end)


def _unescape(found: re.Match[str], word: Word, report: Report) -> str:
    if found[0] not in _ESCAPES:
        report.error(
            "unknown-escape",
            f"`{found[0]}` has no meaning in quoted text",
            _within(word, *found.span()),
            'write `\\"` for a quotation mark and `\\\\` for a backslash',
        )
        raise Stuck
    return _ESCAPES[found[0]]


def _expression(found: re.Match[str], word: Word, report: Report) -> list[Word]:
    span, inside = _within(word, *found.span()), found[0][1:-1]
    if found[0] == "{":
        message = "this `{` is never closed"
        hint = "add the `}`, or write `{{` to show a brace"
    elif found[0] == "}":
        message, hint = "this `}` has no `{`", "write `}}` to show a brace"
    elif not inside.strip():
        message, hint = "there is nothing to show between these braces", "write `{target}`, say"
    elif "#" in "".join(inside.split('"')[::2]):
        message, hint = "`{...}` cannot hold a comment", "move the `#` out of the braces"
    else:
        return list(scan(Excerpt(span.source, inside, span.line, span.column), report))
    report.error("bad-braces", message, span, hint)
    raise Stuck
