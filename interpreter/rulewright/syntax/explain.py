"""Says why a declaration could not be read, in one message for someone who does not program."""

from __future__ import annotations

from rulewright.diagnostics import Excerpt, Report, Span
from rulewright.syntax.expectation import USAGE, expectation
from rulewright.syntax.keywords import NOTE_KEYWORDS
from rulewright.syntax.outline import declarations
from rulewright.syntax.reader import Reading, read
from rulewright.syntax.repair import Repairs
from rulewright.syntax.word import Word
from rulewright.syntax.words import UNITS

_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
_FOREIGN_OPERATORS = {
    "==": "one `=` compares",
    "=>": "write `>=`",
    "=<": "write `<=`",
    "<>": "write `!=`",
    "+=": "write `add 1 to x`",
    "-=": "write `take 1 from x`",
    ":=": "write `=`",
    "//": "`/` already rounds down, and a comment starts with `#`",
    "**": "multiply with one `*`",
    "...": "a range has two dots, as in `1..6`",
}
# By a statement's first word and the word that it cannot take.
_NEAR_MISSES = {
    ("remove", "from"): "write `take ... from ...`",
    ("modify", "until"): "put the `modify` in a trait of its own, and `give` that `until` then",
    (
        "grant",
        "until",
    ): "for a while only, write `give ... to ... until ...` in a `before` or `after`",
}
_FALSE_STARTS = {
    "-": "unlike YAML lists, rules take no dash",
    "+": "a bonus is written `modify score by +1`",
    "roll": "name the result: `let face = roll(d6)`",
    "once": "say when it happens first: `after Gain(who = bearer), once per Game:`",
}
_RESERVED_LEADERS = ("after", "before", "create", "do", "else", "give", "if", "offer")


def explain(declaration: Excerpt, reading: Reading, report: Report, *, thorough: bool) -> None:
    """Reports the first mistake. When `thorough`, it tries repairs to find a better message."""
    repairs = Repairs(declaration, reading) if thorough else None
    found = reading.report.diagnostics
    if repairs and (end := repairs.dropped_colon()):
        _missing_colon(end, report)
    elif thorough and (slip := _slipped_line(declaration, reading.reached[0])):
        hint = "add or remove one space at its start"
        report.error(
            "bad-indent", "this line does not line up with the rest of its block", slip, hint
        )
    elif found and (found[0].line, found[0].column) == reading.reached:
        report.add(found[0])
    else:
        _Refusal(reading, repairs, report).explain()


def _slipped_line(declaration: Excerpt, failed_line: int) -> Span | None:
    """A line that is one space off may pass for a new block, so that only a later line fails."""
    source, text, first_line, margin = declaration
    lines = text.split("\n")
    indents = {
        n: len(line) - len(line.lstrip(" "))
        for n, line in enumerate(lines)
        if line.strip()[:1] not in ("", "#")
    }
    odd = [n for n, indent in indents.items() if indent % 2]
    if margin % 2 and odd and odd == [*indents][1:]:
        # The first line of a `|` block sets the margin, so all the others look wrong.
        at, repairs = 0, [[lines[0], *(line[1:] for line in lines[1:])]]
    elif earlier := [n for n in odd if n < failed_line - first_line]:
        at = earlier[-1]
        repairs = [[*lines[:at], x, *lines[at + 1 :]] for x in (lines[at][1:], " " + lines[at])]
    else:
        return None
    for repair in repairs:
        mended = declaration._replace(text="\n".join(repair))
        if all(read(part).nodes is not None for part in declarations(mended)):
            number, end = first_line + at, margin + len(lines[at].rstrip()) + 1
            return Span(source, number, margin + indents[at] + 1, number, end)
    return None


def _missing_colon(last: Word, report: Report) -> None:
    message = f"a `:` is missing after {_shown(last)}"
    report.error("missing-colon", message, last.span, "a block or a type always follows a `:`")


class _Refusal:
    """A word that the grammar had no room for. Each check returns whether it explained why."""

    def __init__(self, reading: Reading, repairs: Repairs | None, report: Report) -> None:
        self.repairs, self.report = repairs, report
        self.room = reading.parser.accepts() if reading.parser else set()
        *self.before, self.word = reading.taken
        self.next = reading.untaken[0] if reading.untaken else self.word
        self.previous = next((word for word in reversed(self.before) if word.text), self.word)
        # The statement so far, which is less than the line after an inline block's colon.
        self.statement = reading.statement
        self.leader = self.statement[0]

    def explain(self) -> None:
        checks = (
            self._empty_block,
            self._foreign_operator,
            self._misspelling,
            self._over_indented,
            self._reserved_name,
            self._missing_mark,
            self._unknown_line,
        )
        if not any(check() for check in checks):
            self._unexpected()

    def _empty_block(self) -> bool:
        if "_INDENT" not in self.room:
            return False
        self.report.error(
            "empty-block",
            "nothing follows this `:`",
            self.previous.span,
            "write what belongs to it on the same line, or indent it on the lines below",
        )
        return True

    def _foreign_operator(self) -> bool:
        for left, right in ((self.previous, self.word), (self.word, self.next)):
            typed = left.text + right.text
            touching = left.span[3:] == right.span[1:3]
            if touching and typed in _FOREIGN_OPERATORS:
                message = f"`{typed}` is not part of the rule language"
                span = left.span.through(right.span)
                self.report.error("unknown-operator", message, span, _FOREIGN_OPERATORS[typed])
                return True
        return False

    def _misspelling(self) -> bool:
        found = self.repairs and self.repairs.misspelling(self._suspects())
        if not found:
            return False
        span, typed, keyword = found
        message = f"`{typed}` is not understood here"
        self.report.error("unknown-word", message, span, f"did you mean `{keyword}`?")
        return True

    def _suspects(self) -> list[Word]:
        nearby = dict.fromkeys([self.leader, self.word, *self.statement[-2:-1]])
        return [word for word in nearby if word.text]

    def _over_indented(self) -> bool:
        if "_NL" not in self.room or self.word.span.line == self.previous.span.line:
            return False
        if self.word.type != "NAME" and self.word.text not in _RESERVED_LEADERS:
            return False
        self.report.error(
            "bad-indent",
            "this line is indented further than the one above, so it reads as more of that line",
            self.word.span,
            "line the two up; a block of several lines starts on the line after its `:`",
        )
        return True

    def _reserved_name(self) -> bool:
        word = self.repairs and self.repairs.reserved_name(self._suspects())
        # `expect not` is more likely unfinished than about something called "not".
        if not word or (word.text in ("not", "if") and not self.word.text):
            return False
        self.report.error(
            "reserved-word",
            f"`{word.text}` is a word of the rule language, so it cannot be a name",
            word.span,
            f"choose another name, such as `{word.text}_one`",
        )
        return True

    def _missing_mark(self) -> bool:
        if not self.word.text:
            opens_block = "COLON" in self.room and self.leader.type != "NAME"
            if opens_block and self.leader.text not in ("let", "setting", "track", "value"):
                _missing_colon(self.previous, self.report)
                return True
        elif self.repairs and not self._unit_apart():
            if "COLON" in self.room and self.repairs.missing_before(self.word, ":"):
                # Any two words would pass for a field, but a type has a capital.
                typed = self.word.type in ("CAPITALISED", "TEXT") or self.word.text == "list"
                if typed or self.leader.type != "NAME":
                    _missing_colon(self.previous, self.report)
                    return True
            elif "COMMA" in self.room and self.repairs.missing_before(self.word, ","):
                message = f"a `,` is missing before {_shown(self.word)}"
                hint = "commas separate arguments, the members of a list, and clauses"
                self.report.error("missing-comma", message, self.word.span, hint)
                return True
        return False

    def _unknown_line(self) -> bool:
        lone_name = len(self.statement) == 2 and self.leader.type == "NAME"
        if not lone_name and not (self.leader is self.word and self.word.text):
            return False
        follower = self.word if lone_name else self.next
        if self.leader.type == "CAPITALISED":
            hint = f"to run an event, write `do {self.leader.text}`"
            hint = "a field's name is lower-case" if follower.text == ":" else hint
        elif follower.text in ("=", "."):
            hint = "to change something, write `set x to 3`; to name something, `let x = 3`"
        elif self.leader.text in _FALSE_STARTS:
            hint = _FALSE_STARTS[self.leader.text]
        else:
            hint = "a line starts with a word such as `modify`, `before`, `after`, `if` or `do`"
        message = f"a line cannot start with {_shown(self.leader)}"
        self.report.error("unknown-line", message, self.leader.span, hint)
        return True

    def _unexpected(self) -> None:
        expected = expectation(self.room)
        if self.word.text:
            message, span = f"expected {expected}, but found {_shown(self.word)}", self.word.span
        else:
            message = f"the line ends too soon: after {_shown(self.previous)}, expected {expected}"
            span = self.previous.span
        self.report.error("unexpected-word", message, span, self._hint())

    def _unit_apart(self) -> bool:
        number, unit = (self.previous, self.word)
        if self.previous.text == "in" and len(self.before) > 1:
            number, unit = self.before[-2:]
        return number.type == "NUMBER" and unit.text in (*UNITS, "inch", "inches")

    def _hint(self) -> str | None:
        word, leader, room = self.word, self.leader.text, self.room
        if self._unit_apart():
            return "a length has no space before its unit: `4in`, `30mm`"
        if leader in NOTE_KEYWORDS:
            return f'a note is quoted: `{leader}: "..."`'
        if self.previous.text == "twice":
            return "write `2 times per`"
        if word.text == ":" and self.previous.type == "NAME" and "RPAR" in room:
            return f"an argument is written `{self.previous.text} = ...`"
        if (leader, word.text) in _NEAR_MISSES:
            return _NEAR_MISSES[leader, word.text]
        if word.type == "CAPITALISED" and "NAME" in room:
            return f"write `{word.text.lower().replace(' ', '_')}`"
        if word.type == "NAME" and "CAPITALISED" in room and "NAME" not in room:
            return f"write `{word.text.replace('_', ' ').title()}`"
        if word.type == "NAME" and self.previous.type == "CAPITALISED":
            return "if it is part of the name, give it a capital: `Above The Law`"
        if word.text in ("if", "not") and "LENGTH" in room:
            return f"put the whole `{word.text} ...` in brackets"
        if word.text in ("do", "create", "give", "offer") and "LENGTH" in room:
            return f"name the result first: `let result = {word.text} ...`"
        if word.text in _COMPARISONS and "AND" in room and "TO" not in room:
            return "compare two things at a time: `a < b and b < c`"
        if word.text == "[" and {"NAME", "CAPITALISED"} <= room:
            return "write a rule for each, or give the actions one `tag` and name that"
        if word.text == "then" and "COLON" in room:
            return "an `if` line ends with `:`; `then` is only for `if c then a else b`"
        if "ELSE" in room and leader != "requires":
            return "a value needs both cases: `if c then a else b`"
        if word.type == "TEXT" and self.previous.type in ("TEXT", "TEXT_END"):
            return "write one quoted text, or start the second piece on a new line"
        return f"for example: `{USAGE[leader]}`" if leader in USAGE else None


def _shown(word: Word) -> str:
    if word.type in ("TEXT_MIDDLE", "TEXT_END"):
        return "`}`"
    if word.type in ("TEXT", "TEXT_START", "PLAIN_TEXT"):
        return "quoted text"
    return f"`{word.text[:40]}`"
