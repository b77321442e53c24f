"""Explains why a YAML file does not parse, at the line that holds the mistake.

A parser stops where it can no longer go on, which is often a line or more after the slip. So this
module looks for the usual slips near that place. Where several lines could be to blame, it mends
each in a copy of the text and sees which repair lets the parser through.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import yaml

from rulewright.diagnostics import Related, Report, Source, Span
from rulewright.packs import limits
from rulewright.packs.indents import (
    evenness_gained,
    filled_lines,
    indent_of,
    lead_of,
    report_indent,
    usual_step,
)
from rulewright.packs.nodes import shown

LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
FAILURES = (yaml.YAMLError, OverflowError, ValueError)
CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb"

_LINES_SUSPECTED = 12
_LINES_CONFIRMED = 8  # A repair must get the parser this far past the place where it stopped.
_REPARSED_LETTERS = 4_000_000
_KEY = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s"'\[{#][^\[{]*?):(?: +|$)""")
_CLOSERS = {"[": "]", "{": "}"}


def events(text: str) -> Iterator[Any]:
    return iter(yaml.parse(text, Loader=LOADER))


def explain(error: Exception, source: Source, text: str, report: Report) -> None:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        _Inquest(error, source, text, report).run()
        return
    # The Python parser gives no position for an escape that names no character.
    escape = re.search(r"\\U", text)
    line = text.count("\n", 0, escape.start()) + 1 if escape else 1
    _report_backslash(Span(source, line, 1, line, 1), report)


def report_symbol(span: Span, report: Report) -> None:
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
    report.error("yaml-symbol", message, span, hint)


def report_too_deep(span: Span, report: Report) -> None:
    report.error("too-deep", f"lists and keys may be nested only {limits.NESTING} deep", span)


def report_curly_quotes(span: Span, report: Report) -> None:
    report.error(
        "smart-quotes",
        "these are curly quotes, which YAML does not read as quotes",
        span,
        'type straight ones ("), and turn off smart quotes in your editor',
    )


def report_missing_colon(span: Span, report: Report, in_braces: bool = False) -> None:
    written = span.text.split("\n")[0]
    span = span._replace(end_line=span.line, end_column=span.column + len(written))
    if tight := re.match(r"([\w &'-]+):(\S+)", written):
        message, hint = "a space is missing after this colon", f"write `{tight[1]}: {tight[2]}`"
    else:
        message, hint = f"a colon is missing in {shown(written)}", "write it as `key: value`"
        if in_braces:
            hint += "; if this is more of a text with a comma in it, put that text in quotes"
    report.error("missing-colon", message, span, hint)


def _report_backslash(span: Span, report: Report) -> None:
    report.error(
        "yaml-syntax",
        "inside double quotes, `\\` starts a code such as `\\n`, and this is not one",
        span,
        "for a backslash itself, write `\\\\` or use single quotes",
    )


def _first_word(line: str) -> str:
    return line.split(maxsplit=1)[0]


class _Inquest:
    """Lines and columns count from 0 here, as the parser's do."""

    def __init__(self, error: Any, source: Source, text: str, report: Report) -> None:
        self.source, self.report = source, report
        self.lines = text.split("\n")
        self.problem = f"{error.context or ''} {error.problem}"
        self.line = min(error.problem_mark.line, len(self.lines) - 1)
        self.column = error.problem_mark.column
        start = error.context_mark or error.problem_mark
        self.start = (min(start.line, self.line), start.column)
        self.budget = _REPARSED_LETTERS // (1 if LOADER is not yaml.SafeLoader else 20)
        self.filled = filled_lines(self.lines)
        self.step = usual_step(self.lines, self.filled)
        self.suspects = [n for n in reversed(self.filled) if n <= self.line][:_LINES_SUSPECTED]
        if "expected ':'" in self.problem:
            # The parser read on from the keyless line, so the lines after it are innocent.
            self.suspects = [n for n in reversed(self.filled) if n <= self.start[0]][:2]

    def run(self) -> None:
        for check in (
            self.depth,
            self.escape,
            self.open_quote,
            self.symbol,
            self.open_bracket,
            self.within_line,
            self.layout,
        ):
            if check():
                return
        if "expected ':'" in self.problem:
            report_missing_colon(self.span(*self.start), self.report)
            return
        self.report.error(
            "yaml-syntax",
            "this does not fit with the lines before it",
            self.span(self.line, self.column),
            "check the indentation, colons, commas and brackets here and just above",
        )

    def span(self, line: int, column: int) -> Span:
        """From a place to the end of its line."""
        end = max(len(self.lines[line].rstrip()), column + 1)
        return Span(self.source, line + 1, column + 1, line + 1, end + 1)

    def mends(self, number: int, replacement: str) -> bool:
        """Whether the parser gets well past its stop when one line is replaced."""
        horizon = self.line + _LINES_CONFIRMED
        text = "\n".join([*self.lines[:number], replacement, *self.lines[number + 1 :]])
        self.budget -= len(text)
        if self.budget < 0:
            return False
        depth = 0
        try:
            for event in events(text):
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > limits.NESTING:
                    return False
                if event.start_mark.line > horizon:
                    break
        except FAILURES:
            return False
        return True

    def value_column(self, number: int) -> int:
        line = self.lines[number]
        key = _KEY.match(line, lead_of(line))
        return key.end() if key else lead_of(line)

    def depth(self) -> bool:
        """The C parser looks ahead, and can meet its own limit before the reader meets ours."""
        if not re.search("depth|nest", self.problem):
            return False
        report_too_deep(self.span(self.line, self.column), self.report)
        return True

    def escape(self) -> bool:
        if "escape" not in self.problem:
            return False
        _report_backslash(self.span(self.line, self.column), self.report)
        return True

    def open_quote(self) -> bool:
        """An open quote swallows everything up to the next one, however far away that is."""
        opened = self.overlong_quote() or (self.start if "quoted scalar" in self.problem else None)
        if opened is None:
            return False
        line, column = opened
        quote = self.lines[line][column : column + 1]
        self.report.error(
            "yaml-unclosed",
            "this quote is never closed",
            self.span(line, column),
            f"add `{quote}` where the text ends",
        )
        return True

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
        with suppress(*FAILURES):
            scanned: Iterator[Any] = yaml.scan("\n".join(self.lines), Loader=LOADER)
            for token in scanned:
                if (token.start_mark.line, token.start_mark.column) >= (self.line, self.column):
                    break
                found.append(token)
        return found

    def symbol(self) -> bool:
        if not re.search(r"alias|anchor|\btag\b|directive|any token|block scalar", self.problem):
            return False
        line, column = (self.line, self.column) if "any token" in self.problem else self.start
        symbol = self.lines[line][column : column + 1]
        if not symbol or ("indentation" in self.problem and line != self.line):
            return False
        if symbol in "|>":
            if "flow" in self.problem or "any token" in self.problem:
                return self.open_bracket()
            self.report.error(
                "yaml-symbol",
                f"`{symbol}` must be the last thing on its line",
                self.span(line, column),
                "move the text to indented lines below it, or put the whole text in quotes",
            )
        else:
            report_symbol(self.span(line, column), self.report)
        return True

    def open_bracket(self) -> bool:
        """Finds a bracket that is still open at the stop, and that closing would mend."""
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
            self.report_in_brackets(here)
        else:
            self.report_unclosed(opener, line, column)
        return True

    def bracket_closed_by_guess(self) -> bool:
        for number in self.suspects:
            line, column = self.lines[number], self.value_column(number)
            opener = line[column : column + 1]
            if opener in _CLOSERS and self.mends(number, line + _CLOSERS[opener]):
                self.report_unclosed(opener, number, column)
                return True
        return False

    def closes_later(self, opener: str) -> bool:
        """Whether the brackets around the stop balance, so that the slip lies between them."""
        rest = [self.lines[self.line][self.column :], *self.lines[self.line + 1 :][:40]]
        depth = 1
        for letter in "\n".join(rest):
            depth += (letter == opener) - (letter == _CLOSERS[opener])
            if depth == 0:
                return True
        return False

    def report_unclosed(self, opener: str, line: int, column: int) -> None:
        self.report.error(
            "yaml-unclosed",
            f"this `{opener}` is never closed",
            self.span(line, column),
            f"add `{_CLOSERS[opener]}` after its last item",
            [Related(self.span(self.line, self.column), "it is still open here")],
        )

    def report_in_brackets(self, here: str) -> None:
        if here == "-":
            self.report_dash()
            return
        for number in self.suspects[1:2]:
            line = self.lines[number].rstrip()
            if self.mends(number, line + ","):
                span = self.span(number, len(line) - 1)
                self.report.error("yaml-syntax", "a comma is missing after this line", span)
                return
        self.report.error(
            "yaml-syntax",
            "a comma or a colon is missing before this",
            self.span(self.line, self.column),
            "in brackets, write `key: value, key: value`, and put quotes around text that holds "
            "any of `: , [ ] { }`",
        )

    def report_dash(self) -> None:
        self.report.error(
            "yaml-symbol",
            "a `-` on its own starts a list item, which cannot start here",
            self.span(self.line, self.column),
            'for a dash as on a card, write "-" in quotes; a list starts on the next line',
        )

    def within_line(self) -> bool:
        """The parser stopped inside the line's value, so the line is wrong by itself."""
        line, start = self.lines[self.line], self.value_column(self.line)
        if self.column < start or self.column <= lead_of(line) or self.line not in self.suspects:
            return False
        value, span = line[start:], self.span(self.line, start)
        if line[self.column : self.column + 1] == "-":
            self.report_dash()
        elif value[:1] and value[0] in CURLY_QUOTES:
            report_curly_quotes(span, self.report)
        elif start == lead_of(line) and value[:1] not in "\"'[{":
            if not self.mends(self.line, line[:start] + "key: value"):
                return False
            report_missing_colon(span, self.report)
        elif value[:1] in "\"'[{":
            self.report.error(
                "yaml-syntax",
                f"the value that starts with `{value[:1]}` has already ended before this",
                self.span(self.line, self.column),
                "delete a spare quote or bracket, or put the whole text in other quotes",
            )
        elif value.count("}") > value.count("{"):
            self.report.error("yaml-unclosed", "a `{` is missing to match this line's `}`", span)
        else:
            self.report.error(
                "yaml-colon-in-text",
                "a colon followed by a space starts a new key, even in the middle of a text",
                self.span(self.line, self.column),
                "put the whole text in quotes, or write it as a `|` block",
            )
        return True

    def layout(self) -> bool:
        """A dropped colon, a dropped dash or a wrong indent, on this line or one shortly before."""
        shifts = [
            shift for number in self.suspects if (shift := self.best_shift(number)) is not None
        ]
        best = max(shifts, default=None)
        clearly_shifted = best is not None and best[0][0] > 0
        if not clearly_shifted and (self.dropped_colon() or self.dropped_dash()):
            return True
        if best is None:
            return False
        _, number, wanted = best
        report_indent(self.source, number + 1, wanted, self.report)
        return True

    def dropped_colon(self) -> bool:
        for number in self.suspects:
            line, lead = self.lines[number], lead_of(self.lines[number])
            if re.match(r"-\w|[\[{]", line[lead:]) or _KEY.match(line, lead):
                continue
            repairs = ["key: |"] if line.rstrip().endswith(("|", ">", ">-", "|-")) else ["key:"]
            if not any(self.mends(number, line[:lead] + repair) for repair in repairs):
                continue
            if self.follows(number, ": +[|>][+-]?"):
                continue  # It was meant as the first line of a block, and not as a key.
            report_missing_colon(self.span(number, lead), self.report)
            return True
        return False

    def follows(self, number: int, ending: str) -> bool:
        before = [n for n in self.filled if n < number][-1:]
        return any(re.search(f"{ending}$", self.lines[n].rstrip()) for n in before)

    def dropped_dash(self) -> bool:
        for number in self.suspects:
            line, indent = self.lines[number], indent_of(self.lines[number])
            if re.match(r"-[^\s-]", line[indent:]) and self.mends(
                number, f"{line[:indent]}- {line[indent + 1 :]}"
            ):
                span = self.span(number, indent)
                self.report.error("yaml-syntax", "a space is missing after this `-`", span)
                return True
            marker = " " * (indent - 2) + "- "
            starts_list = self.lines[self.line].startswith(marker) and lead_of(line) == indent >= 2
            if (
                starts_list
                and self.follows(number, ":")
                and self.mends(number, marker + line[indent:])
            ):
                message = "this is the first item of a list, so it must start with `- `"
                self.report.error("yaml-syntax", message, self.span(number, indent))
                return True
        return False

    def best_shift(self, number: int) -> tuple[tuple[int, ...], int, int] | None:
        """The likeliest indent that mends a line: its rank, the line, and the indent."""
        line = self.lines[number]
        actual, word = indent_of(line), _first_word(line)
        others = [self.lines[n] for n in self.filled if n != number]
        usual = Counter(indent_of(other) for other in others)
        alike = Counter(indent_of(other) for other in others if _first_word(other) == word)
        near = [self.lines[n] for n in self.filled if abs(n - number) <= _LINES_SUSPECTED]
        options = {0} | {width for other in near for width in (indent_of(other), lead_of(other))}
        options |= {width + self.step for width in options}
        even_file = sum(count for width, count in usual.items() if width % 2) * 10 <= len(others)

        def rank(wanted: int) -> tuple[int, ...]:
            return (
                (actual % 2 - wanted % 2) * even_file,
                evenness_gained(self.lines, self.filled, number, wanted, self.step),
                (alike[wanted] > alike[actual]) - (alike[wanted] < alike[actual]),
                not usual[actual] and usual[wanted] > 0,
                number,
                -abs(wanted - actual),
            )

        for wanted in sorted(options - {actual}, key=rank, reverse=True)[:6]:
            if self.mends(number, " " * wanted + line[actual:]):
                return rank(wanted), number, wanted
        return None
