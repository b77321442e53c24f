"""Feeds one declaration's words to the parser, and decides which soft keywords are names."""

from __future__ import annotations

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, field

from rulewright.diagnostics import Excerpt, Report
from rulewright.syntax import quoted
from rulewright.syntax.grammar import END
from rulewright.syntax.keywords import NOTE_KEYWORDS, SOFT_KEYWORDS
from rulewright.syntax.layout import lay_out
from rulewright.syntax.parser import NoRoom, Parser
from rulewright.syntax.tree import Node
from rulewright.syntax.word import Stuck, Word
from rulewright.syntax.words import scan

# These never end a phrase, so one that stands last is a name: `tagged loud, highest:`.
_OPENERS = frozenset({"asking", "even", "highest", "list", "lowest", "no", "once", "scale", "ties"})
_AFTER_A_NAME = frozenset({"", ",", ":", ")", "]", ".", "=", "and", "or", "then"})


@dataclass
class Reading:
    """One attempt at a declaration: its nodes, or how far it got.

    `report` has the mistakes in spelling and layout. If the grammar had no room for a word, that
    word is the last of `taken`, and `parser` is where it was refused.
    """

    report: Report = field(default_factory=Report)
    nodes: list[Node] | None = None
    taken: list[Word] = field(default_factory=list)
    untaken: list[Word] = field(default_factory=list)
    parser: Parser | None = None

    @property
    def statement(self) -> list[Word]:
        """The words of the last statement, which may have started after an inline block's `:`."""
        parser = Parser()
        start = 0
        for index, word in enumerate(self.taken):
            if "LET" in parser.choices() and word.text:
                start = index
            if word is not self.taken[-1]:
                parser.feed(word)
        return self.taken[start:]

    @property
    def reached(self) -> tuple[int, int]:
        """The line and column of the first mistake."""
        places = [(found.line, found.column) for found in self.report.diagnostics]
        if self.parser:
            places.append((self.taken[-1].span.line, self.taken[-1].span.column))
        return min(places)


def read(excerpt: Excerpt) -> Reading:
    reading = Reading()
    words: list[Word] = []
    # The words before a mistake are still parsed, as they may hold an earlier one.
    with suppress(Stuck):
        words.extend(lay_out(scan(excerpt, reading.report), excerpt.indent + 1, reading.report))
    parser = Parser()
    try:
        _feed(words, parser, reading)
        if not reading.report.failed:
            reading.taken.append(Word(END, "", words[-1].span))
            reading.nodes = parser.finish(reading.taken[-1])
    except NoRoom:
        reading.parser = parser
    except Stuck:
        pass
    if reading.nodes is None and reading.taken:
        last = reading.taken[-1].span
        reading.untaken = [word for word in words if word.span[1:3] >= last[3:] and word.text]
    return reading


def _feed(words: list[Word], parser: Parser, reading: Reading) -> None:
    for index, word in enumerate(words):
        if word.text in SOFT_KEYWORDS:
            if not _is_keyword(word, words[index + 1 : index + 3], parser.choices()):
                word.type = "NAME"
        elif word.type == "TEXT":
            if "PLAIN_TEXT" not in parser.choices():
                *opening, word = quoted.interpolated(word, reading.report)
                _feed(opening, parser, reading)
            else:
                word = quoted.plain(word, reading.report)
        elif word.type == "DURING" and "DURING" not in parser.choices():
            _feed([Word("IF", word.text, word.span)], parser, reading)
        reading.taken.append(word)
        parser.feed(word)


def _is_keyword(word: Word, ahead: list[Word], room: Container[str]) -> bool:
    """Whether a soft keyword is one here. The words ahead decide where a name would fit too."""
    if word.type not in room:
        return False
    if "NAME" not in room or not ahead:
        return "NAME" not in room or word.text not in _OPENERS
    starts_line = "LET" in room
    if not starts_line:
        if word.text in _OPENERS and ahead[0].text in _AFTER_A_NAME:
            return False
        return ahead[0].text not in ("times", ".")
    if ahead[0].text != ":":
        return True
    # `word:` declares a field, unless it starts a note or the order of play.
    after_colon = ahead[-1]
    if word.text in NOTE_KEYWORDS:
        return after_colon.type == "TEXT"
    return word.text in ("setup", "round") and after_colon.type not in ("CAPITALISED", "LIST")
