"""Takes PyYAML's error for a file, and gives one plain message at the line with the mistake.

A parser stops where it can no longer go on, which is often a line or more after the mistake. So
this module looks for the usual ones near that place. Where several lines could be to blame, it
repairs each in a copy of the text and sees which repair lets the parser through.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import accumulate
from typing import Any

import yaml

from rulewright.diagnostics import Diagnostic, Related, Source, Span
from rulewright.packs import limits
from rulewright.packs.indents import (
    indent_error,
    indent_of,
    nonblank_lines,
    regularity_gained,
    text_column,
    usual_step,
)
from rulewright.packs.nodes import shown

CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb"

_LINES_SEARCHED = 12
_LINES_CONFIRMED = 8  # A repair must get the parser this far past the place where it stopped.
_REPARSE_BUDGET = 4_000_000
_KEY = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s"'\[{#][^\[{]*?):(?: +|$)""")
_HEADER = ": +[|>][+-]?"
_CLOSERS = {"[": "]", "{": "}"}
_error = partial(Diagnostic, "error")


def explain(error: yaml.MarkedYAMLError, source: Source, text: str) -> Diagnostic:
    return _Diagnosis(error, source, text).run()


def symbol_error(span: Span) -> Diagnostic:
    written = span.source.line(span.line)[span.column - 1 :]
    message = f"`{written[:1]}` has a special meaning at the start of a YAML value"
    hint = "put the whole text in quotes"
    if written.startswith("```"):
        message = "this line marks code in a chat or on a web page, and is not part of the YAML"
        hint = "delete it, and the one like it at the end"
    elif written.startswith("`"):
        message = "a YAML value cannot start with a backtick"
    elif written.startswith(("&", "*", "<")):
        hint += "; to reuse another entry, write `like:` and its name"
    return _error("yaml-symbol", message, span, hint)


def depth_error(span: Span) -> Diagnostic:
    return _error("too-deep", f"lists and keys may be nested only {limits.NESTING} deep", span)


def quotes_error(span: Span) -> Diagnostic:
    return _error(
        "smart-quotes",
        "these are curly quotes, which YAML does not read as quotes",
        span,
        'type straight ones ("), and turn off smart quotes in your editor',
    )


def colon_error(span: Span, in_braces: bool = False) -> Diagnostic:
    written = span.text.split("\n")[0]
    span = span._replace(end_line=span.line, end_column=span.column + len(written))
    if tight := re.match(r"([\w &'-]+):(\S+)", written):
        message, hint = "a space is missing after this colon", f"write `{tight[1]}: {tight[2]}`"
    else:
        message, hint = f"a colon is missing in {shown(written)}", "write it as `key: value`"
        if in_braces:
            hint += "; if this is more of a text with a comma in it, put that text in quotes"
    return _error("missing-colon", message, span, hint)


def _backslash_error(span: Span) -> Diagnostic:
    return _error(
        "yaml-syntax",
        "inside double quotes, `\\` starts a code such as `\\n`, and this is not one",
        span,
        "for a backslash itself, write `\\\\` or use single quotes",
    )


class _Diagnosis:
    """Lines and columns count from 0 here, as the parser's do."""

    def __init__(self, error: Any, source: Source, text: str) -> None:
        self.source = source
        self.lines = text.split("\n")
        self.problem = f"{error.context or ''} {error.problem}"
        self.line = min(error.problem_mark.line, len(self.lines) - 1)
        self.column = error.problem_mark.column
        start = error.context_mark or error.problem_mark
        self.start = (min(start.line, self.line), start.column)
        self.stop = self.span(self.line, self.column)
        self.budget = _REPARSE_BUDGET
        self.rows = nonblank_lines(self.lines)
        self.step = usual_step(self.lines, self.rows)
        self.candidates = [row for row in reversed(self.rows) if row <= self.line][:_LINES_SEARCHED]
        if "expected ':'" in self.problem:
            # The parser read on from the keyless line, so the lines after it are not to blame.
            self.candidates = [row for row in reversed(self.rows) if row <= self.start[0]][:2]

    def run(self) -> Diagnostic:
        # The C parser looks ahead, and can meet its own limit before the reader meets ours.
        if re.search("depth|nest", self.problem):
            return depth_error(self.stop)
        if "escape" in self.problem:
            return _backslash_error(self.stop)
        if "unexpected ':'" in self.problem:
            hint = "in brackets, write `key: value`, or put the whole text in quotes"
            return _error("missing-colon", "a space is missing after this colon", self.stop, hint)
        checks = (self.open_quote, self.symbol, self.open_bracket, self.within_line, self.layout)
        for check in checks:
            if found := check():
                return found
        if "expected ':'" in self.problem:
            return colon_error(self.span(*self.start))
        return _error(
            "yaml-syntax",
            "this does not fit with the lines before it",
            self.stop,
            "check the indentation, colons, commas and brackets here and just above",
        )

    def span(self, line: int, column: int) -> Span:
        """From a place to the end of its line."""
        end = max(len(self.lines[line].rstrip()), column + 1)
        return Span(self.source, line + 1, column + 1, line + 1, end + 1)

    def fixes(self, number: int, replacement: str) -> bool:
        """Whether the parser gets well past its stop when one line is replaced."""
        horizon = self.line + _LINES_CONFIRMED
        text = "\n".join([*self.lines[:number], replacement, *self.lines[number + 1 :]])
        self.budget -= len(text)
        if self.budget < 0:
            return False
        depth = 0
        try:
            events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
            for event in events:
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > limits.NESTING:
                    return False
                if event.start_mark.line > horizon:
                    break
        except yaml.YAMLError:
            return False
        return True

    def value_column(self, number: int) -> int:
        line = self.lines[number]
        key = _KEY.match(line, text_column(line))
        return key.end() if key else text_column(line)

    def open_quote(self) -> Diagnostic | None:
        """An open quote swallows everything up to the next one, however far away that is."""
        opened = self.overlong_quote() or (self.start if "quoted scalar" in self.problem else None)
        if opened is None:
            return None
        line, column = opened
        quote = self.lines[line][column : column + 1]
        return _error(
            "yaml-unclosed",
            "this quote is never closed",
            self.span(line, column),
            f"add `{quote}` where the text ends",
        )

    def overlong_quote(self) -> tuple[int, int] | None:
        """The first quoted text that runs over lines and is ended by the start of another."""
        for token in self.tokens:
            start, end = token.start_mark, token.end_mark
            if getattr(token, "style", None) in ("'", '"') and start.line < end.line:
                rest = self.lines[end.line][end.column :].strip()
                if rest[:1] not in ("", ",", "]", "}", "#"):
                    return start.line, start.column
        return None

    @cached_property
    def tokens(self) -> list[Any]:
        """The tokens before the stop, as far as they can be made out."""
        found = []
        with suppress(yaml.YAMLError):
            scanned: Iterator[Any] = yaml.scan("\n".join(self.lines), Loader=yaml.CSafeLoader)
            for token in scanned:
                if (token.start_mark.line, token.start_mark.column) >= (self.line, self.column):
                    break
                found.append(token)
        return found

    def symbol(self) -> Diagnostic | None:
        if not re.search(r"alias|anchor|\btag\b|directive|any token|block scalar", self.problem):
            return None
        line, column = (self.line, self.column) if "any token" in self.problem else self.start
        symbol = self.lines[line][column : column + 1]
        if not symbol or ("indentation" in self.problem and line != self.line):
            return None
        if symbol in "|>":
            if "flow" in self.problem or "any token" in self.problem:
                return self.open_bracket()
            return _error(
                "yaml-symbol",
                f"`{symbol}` must be the last thing on its line",
                self.span(line, column),
                "move the text to indented lines below it, or put the whole text in quotes",
            )
        return symbol_error(self.span(line, column))

    def open_bracket(self) -> Diagnostic | None:
        """Finds a bracket that is still open at the stop, and that closing would fix."""
        stack: list[tuple[str, int, int]] = []
        for token in self.tokens:
            if token.id in _CLOSERS:
                stack.append((token.id, token.start_mark.line, token.start_mark.column))
            elif token.id in _CLOSERS.values() and stack:
                stack.pop()
        line, column = self.start
        if "flow" in self.problem and self.lines[line][column : column + 1] in _CLOSERS:
            stack = [(self.lines[line][column], line, column)]
        if not stack:
            return self.bracket_closed_by_guess()
        opener, line, column = stack[-1]
        here = self.lines[self.line][self.column : self.column + 1]
        if self.closes_later(opener) and here not in _CLOSERS.values():
            return self.error_in_brackets(here)
        return self.unclosed_error(opener, line, column)

    def bracket_closed_by_guess(self) -> Diagnostic | None:
        for number in self.candidates:
            line, column = self.lines[number], self.value_column(number)
            opener = line[column : column + 1]
            if opener in _CLOSERS and self.fixes(number, line + _CLOSERS[opener]):
                return self.unclosed_error(opener, number, column)
        return None

    def closes_later(self, opener: str) -> bool:
        """Whether the brackets around the stop balance, so that the mistake lies between them."""
        rest = [self.lines[self.line][self.column :], *self.lines[self.line + 1 :][:40]]
        steps = ((letter == opener) - (letter == _CLOSERS[opener]) for letter in "\n".join(rest))
        return 0 in accumulate(steps, initial=1)

    def unclosed_error(self, opener: str, line: int, column: int) -> Diagnostic:
        return _error(
            "yaml-unclosed",
            f"this `{opener}` is never closed",
            self.span(line, column),
            f"add `{_CLOSERS[opener]}` after its last item",
            (Related(self.stop, "it is still open here"),),
        )

    def error_in_brackets(self, here: str) -> Diagnostic:
        if here == "-":
            return self.dash_error()
        for number in self.candidates[1:2]:
            line = self.lines[number].rstrip()
            if self.fixes(number, line + ","):
                span = self.span(number, len(line) - 1)
                return _error("yaml-syntax", "a comma is missing after this line", span)
        return _error(
            "yaml-syntax",
            "a comma or a colon is missing before this",
            self.stop,
            "in brackets, write `key: value, key: value`, and put quotes around text that holds "
            "any of `: , [ ] { }`",
        )

    def dash_error(self) -> Diagnostic:
        return _error(
            "yaml-symbol",
            "a `-` on its own starts a list item, which cannot start here",
            self.stop,
            'for a dash as on a card, write "-" in quotes; a list starts on the next line',
        )

    def within_line(self) -> Diagnostic | None:
        """The parser stopped inside the line's value, so the line is wrong by itself."""
        line, start = self.lines[self.line], self.value_column(self.line)
        in_value = self.column >= start and self.column > text_column(line)
        if not in_value or self.line not in self.candidates:
            return None
        value, span = line[start:], self.span(self.line, start)
        if line[self.column : self.column + 1] == "-":
            return self.dash_error()
        if value[:1] and value[0] in CURLY_QUOTES:
            return quotes_error(span)
        if start == text_column(line) and value[:1] not in "\"'[{":
            return colon_error(span) if self.fixes(self.line, line[:start] + "key: value") else None
        if value[:1] in "\"'[{":
            return _error(
                "yaml-syntax",
                f"the value that starts with `{value[:1]}` has already ended before this",
                self.stop,
                "delete a spare quote or bracket, or put the whole text in other quotes",
            )
        if value.count("}") > value.count("{"):
            return _error("yaml-unclosed", "a `{` is missing to match this line's `}`", span)
        return _error(
            "yaml-colon-in-text",
            "a colon followed by a space starts a new key, even in the middle of a text",
            self.stop,
            "put the whole text in quotes, or write it as a `|` block",
        )

    def layout(self) -> Diagnostic | None:
        """A dropped colon, a dropped dash or a wrong indent, on this line or one shortly before."""
        best = max(filter(None, map(self.best_shift, self.candidates)), default=None)
        clearly_shifted = best is not None and best[0][0] > 0
        if not clearly_shifted and (found := self.dropped_colon() or self.dropped_dash()):
            return found
        if best is None:
            return None
        _, number, wanted = best
        return indent_error(self.source, number + 1, wanted)

    def dropped_colon(self) -> Diagnostic | None:
        for number in self.candidates:
            line, column = self.lines[number], text_column(self.lines[number])
            if re.match(r"-\w|[\[{]", line[column:]) or _KEY.match(line, column):
                continue
            repair = "key: |" if line.rstrip().endswith(("|", ">", ">-", "|-")) else "key:"
            # After `: |` it was meant as the first line of a block, and not as a key.
            if self.fixes(number, line[:column] + repair) and not self.follows(number, _HEADER):
                return colon_error(self.span(number, column))
        return None

    def follows(self, number: int, ending: str) -> bool:
        before = [row for row in self.rows if row < number][-1:]
        return any(re.search(f"{ending}$", self.lines[row].rstrip()) for row in before)

    def dropped_dash(self) -> Diagnostic | None:
        for number in self.candidates:
            line, indent = self.lines[number], indent_of(self.lines[number])
            spaced = f"{line[:indent]}- {line[indent + 1 :]}"
            if re.match(r"-[^\s-]", line[indent:]) and self.fixes(number, spaced):
                span = self.span(number, indent)
                return _error("yaml-syntax", "a space is missing after this `-`", span)
            marker = " " * (indent - 2) + "- "
            stops_at_item = self.lines[self.line].startswith(marker)
            is_first = text_column(line) == indent >= 2 and self.follows(number, ":")
            if stops_at_item and is_first and self.fixes(number, marker + line[indent:]):
                message = "this is the first item of a list, so it must start with `- `"
                return _error("yaml-syntax", message, self.span(number, indent))
        return None

    def best_shift(self, number: int) -> tuple[tuple[int, ...], int, int] | None:
        """The likeliest indent that fixes a line: its rank, the line, and the indent."""
        line = self.lines[number]
        actual, word = indent_of(line), line.split()[0]
        others = [self.lines[row] for row in self.rows if row != number]
        usual = Counter(indent_of(other) for other in others)
        alike = Counter(indent_of(other) for other in others if other.split()[0] == word)
        near = [self.lines[row] for row in self.rows if abs(row - number) <= _LINES_SEARCHED]
        options = {0, *map(indent_of, near), *map(text_column, near)}
        options |= {width + self.step for width in options}
        even_file = sum(count for width, count in usual.items() if width % 2) * 10 <= len(others)

        def rank(wanted: int) -> tuple[int, ...]:
            return (
                (actual % 2 - wanted % 2) * even_file,
                regularity_gained(self.lines, self.rows, number, wanted, self.step),
                (alike[wanted] > alike[actual]) - (alike[wanted] < alike[actual]),
                not usual[actual] and usual[wanted] > 0,
                number,
                -abs(wanted - actual),
            )

        for wanted in sorted(options - {actual}, key=rank, reverse=True)[:6]:
            if self.fixes(number, " " * wanted + line[actual:]):
                return rank(wanted), number, wanted
        return None
