"""Marks where lines end and where blocks open and close."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulewright.diagnostics import Related, Report, Span
from rulewright.syntax.keywords import NOTE_KEYWORDS
from rulewright.syntax.word import Stuck, Word

_CLOSERS = {"(": ")", "[": "]"}


def lay_out(words: Iterable[Word], margin: int, report: Report) -> Iterator[Word]:
    """`words` with `_NL`, `_INDENT` and `_DEDENT` among them. `margin` is the first column."""
    columns = [margin]
    brackets: list[Word] = []
    line: list[Word] = []
    for word in words:
        column = word.span.column
        if not line:
            if column > margin:
                report.error(
                    "bad-indent",
                    "this line is indented, but there is no line above for it to belong to",
                    word.span,
                    "remove the spaces before it",
                )
                raise Stuck
        elif word.span.line > line[-1].span.line and not brackets:
            if column <= columns[-1]:
                yield _mark("_NL", line[-1])
                if column not in columns:
                    _report_misaligned(word, columns, report)
                    raise Stuck
                while column < columns[-1]:
                    columns.pop()
                    yield _mark("_DEDENT", line[-1])
                line = []
            elif _opens_block(line, word):
                yield _mark("_NL", line[-1])
                yield _mark("_INDENT", line[-1])
                columns.append(column)
                line = []
        if word.type == "TEXT" and line and _continues_text(line[-1], word, brackets):
            yield Word("_MORE", "", line[-1].span, " ")
        if word.text in _CLOSERS:
            brackets.append(word)
        elif word.text in (")", "]"):
            _close(brackets, word, report)
        line.append(word)
        yield word
    if brackets:
        _report_unclosed(brackets[-1], [], report)
        raise Stuck
    if line:
        yield _mark("_NL", line[-1])
        for _ in columns[1:]:
            yield _mark("_DEDENT", line[-1])


def _mark(kind: str, last: Word) -> Word:
    """A word without width, so that it never stretches the span of what it ends."""
    source, _, _, line, column = last.span
    return Word(kind, "", Span(source, line, column, line, column))


def _opens_block(line: list[Word], following: Word) -> bool:
    """A final `:` does, unless it is one of those that are followed by a list or an expression."""
    if line[-1].text != ":":
        return False
    if len(line) == 2:
        return not (line[0].text in NOTE_KEYWORDS and following.type == "TEXT")
    return not (len(line) in (3, 4) and line[-3].text in ("scale", "requires"))


def _continues_text(previous: Word, text: Word, brackets: list[Word]) -> bool:
    """In a list, two pieces are more likely two members that have lost their comma."""
    in_list = bool(brackets) and brackets[-1].text == "["
    return previous.type == "TEXT" and previous.span.line < text.span.line and not in_list


def _close(brackets: list[Word], closer: Word, report: Report) -> None:
    if not brackets:
        report.error(
            "unopened-bracket",
            f"this `{closer.text}` has no opening bracket",
            closer.span,
            "remove it, or add the opening one",
        )
        raise Stuck
    opener = brackets.pop()
    if _CLOSERS[opener.text] != closer.text:
        _report_unclosed(opener, [Related(closer.span, f"`{closer.text}` comes first")], report)
        raise Stuck


def _report_unclosed(opener: Word, related: list[Related], report: Report) -> None:
    message = f"this `{opener.text}` is never closed"
    hint = f"add the `{_CLOSERS[opener.text]}`"
    report.error("unclosed-bracket", message, opener.span, hint, related)


def _report_misaligned(word: Word, columns: list[int], report: Report) -> None:
    column = word.span.column
    outer = max(known for known in columns if known < column)
    inner = min(known for known in columns if known > column)
    report.error(
        "bad-indent",
        "this line does not line up with the lines above it",
        word.span,
        f"move it {inner - column} to the right to stay in the block, "
        f"or {column - outer} to the left to leave it",
    )
