"""Takes a broken declaration, and gives only those guesses at its meaning that Lark confirms."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rulewright.diagnostics import Excerpt, Span
from rulewright.names import closest
from rulewright.syntax.keywords import HARD_KEYWORDS, SOFT_KEYWORDS
from rulewright.syntax.parser import ParseResult, parse_declaration
from rulewright.syntax.tokens import Token

_KEYWORDS = sorted(HARD_KEYWORDS | SOFT_KEYWORDS)
_MOST_GUESSES = 6
_NEVER_BEFORE_COLON = ("COLON", "_NL", "_INDENT", "_DEDENT", "_MORE", "STOP", "CANCEL", "DRAW")
# What people bring along from other languages, English among them.
_FOREIGN_KEYWORDS = {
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
    failed: ParseResult

    def dropped_colon(self) -> Token | None:
        """The last token of a line that lost its `:`, so that its block was read as more of it."""
        reached = self.failed.reached
        ends = [
            token
            for token, following in pairwise(self.failed.consumed + self.failed.remaining[:1])
            if token.type not in _NEVER_BEFORE_COLON
            and token.span.line < following.span.line
            and token.span.line <= reached[0]
        ]
        for token in reversed(ends[-_MOST_GUESSES:]):
            end = token.span
            attempt = self._read_with(end._replace(column=end.end_column), ":")
            if attempt.nodes is not None or attempt.reached > max(reached, (end.line + 1, 0)):
                return token
        return None

    def misspelling(self, candidates: list[Token]) -> tuple[Span, str, str] | None:
        """Where a keyword was meant, what stands there, and the keyword."""
        for token in candidates:
            # `After Hit` reads as one name, of which only the first word is in doubt.
            typed = token.text.partition(" ")[0]
            span = token.span._replace(end_column=token.span.column + len(typed))
            is_hook = typed == "when" and span.column == self.declaration.indent + 1
            for keyword in _keywords_like("whenever" if is_hook else typed):
                if self.fixes(span, keyword):
                    return span, typed, keyword
        return None

    def reserved_name(self, candidates: list[Token]) -> Token | None:
        """The reserved word that is all right as soon as it is an ordinary name."""
        reserved = (token for token in candidates if token.text in HARD_KEYWORDS)
        return next((token for token in reserved if self.fixes(token.span, "name")), None)

    def missing_before(self, token: Token, mark: str) -> bool:
        return self.fixes(token.span._replace(end_column=token.span.column), f"{mark} ")

    def fixes(self, span: Span, replacement: str) -> bool:
        """Whether the change gets the parser past the line where it failed."""
        attempt = self._read_with(span, replacement)
        return attempt.nodes is not None or attempt.reached[0] > self.failed.reached[0]

    def _read_with(self, span: Span, replacement: str) -> ParseResult:
        _, text, first_line, indent = self.declaration
        lines = text.split("\n")
        line = lines[span.line - first_line]
        kept_before, kept_after = span.column - indent - 1, span.end_column - indent - 1
        lines[span.line - first_line] = line[:kept_before] + replacement + line[kept_after:]
        return parse_declaration(self.declaration._replace(text="\n".join(lines)))


def _keywords_like(typed: str) -> Iterator[str]:
    if typed in _FOREIGN_KEYWORDS:
        yield _FOREIGN_KEYWORDS[typed]
    elif typed.isalpha() and typed not in _KEYWORDS:
        remaining = list(_KEYWORDS)
        for _ in range(3):
            if keyword := closest(typed, remaining):
                remaining.remove(keyword)
                yield keyword
