"""Guesses at what a broken declaration meant. A guess counts only if the parser confirms it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rulewright.diagnostics import Excerpt, Span
from rulewright.names import closest
from rulewright.syntax.keywords import HARD_KEYWORDS, SOFT_KEYWORDS
from rulewright.syntax.reader import Reading, read
from rulewright.syntax.word import Word

_KEYWORDS = sorted(HARD_KEYWORDS | SOFT_KEYWORDS)
_MOST_GUESSES = 6
_NEVER_BEFORE_COLON = ("COLON", "_NL", "_INDENT", "_DEDENT", "_MORE", "STOP", "CANCEL", "DRAW")
# What people bring along from other languages, English among them.
_HABITS = {
    "at": "after",
    "elif": "else if",
    "elseif": "else if",
    "foreach": "for",
    "lose": "take",
    "on": "after",
    "print": "say",
    "return": "stop",
    "subtract": "take",
    "unless": "if not",
    "var": "let",
    "when": "if",
    "whenever": "after",
}


@dataclass(frozen=True)
class Repairs:
    declaration: Excerpt
    failed: Reading

    def dropped_colon(self) -> Word | None:
        """The last word of a line that lost its `:`, so that its block was read as more of it."""
        reached = self.failed.reached
        ends = [
            word
            for word, following in pairwise(self.failed.taken + self.failed.untaken[:1])
            if word.type not in _NEVER_BEFORE_COLON
            and word.span.line < following.span.line
            and word.span.line <= reached[0]
        ]
        for word in reversed(ends[-_MOST_GUESSES:]):
            end = word.span
            attempt = self._read_with(end._replace(column=end.end_column), ":")
            if attempt.nodes is not None or attempt.reached > max(reached, (end.line + 1, 0)):
                return word
        return None

    def misspelling(self, suspects: list[Word]) -> tuple[Span, str, str] | None:
        """Where a keyword was meant, what stands there, and the keyword."""
        for word in suspects:
            # `After Hit` reads as one name, of which only the first word is in doubt.
            typed = word.text.partition(" ")[0]
            span = word.span._replace(end_column=word.span.column + len(typed))
            is_hook = typed == "when" and span.column == self.declaration.indent + 1
            for keyword in _keywords_like("whenever" if is_hook else typed):
                if self.mends(span, keyword):
                    return span, typed, keyword
        return None

    def reserved_name(self, suspects: list[Word]) -> Word | None:
        """The reserved word that is all right as soon as it is an ordinary name."""
        reserved = (word for word in suspects if word.text in HARD_KEYWORDS)
        return next((word for word in reserved if self.mends(word.span, "name")), None)

    def missing_before(self, word: Word, mark: str) -> bool:
        return self.mends(word.span._replace(end_column=word.span.column), f"{mark} ")

    def mends(self, span: Span, replacement: str) -> bool:
        """Whether the change gets the parser past the line where it failed."""
        attempt = self._read_with(span, replacement)
        return attempt.nodes is not None or attempt.reached[0] > self.failed.reached[0]

    def _read_with(self, span: Span, replacement: str) -> Reading:
        _, text, first_line, indent = self.declaration
        lines = text.split("\n")
        line = lines[span.line - first_line]
        kept_before, kept_after = span.column - indent - 1, span.end_column - indent - 1
        lines[span.line - first_line] = line[:kept_before] + replacement + line[kept_after:]
        return read(self.declaration._replace(text="\n".join(lines)))


def _keywords_like(typed: str) -> Iterator[str]:
    if typed in _HABITS:
        yield _HABITS[typed]
    elif typed.isalpha() and typed not in _KEYWORDS:
        remaining = list(_KEYWORDS)
        for _ in range(3):
            if keyword := closest(typed, remaining):
                remaining.remove(keyword)
                yield keyword
