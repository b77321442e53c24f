"""Takes a declaration that did not parse, and gives one error, worded for a non-programmer."""

from functools import partial

from rulewright.diagnostics import Diagnostic, Excerpt, Span
from rulewright.syntax.expectation import USAGE, expectation
from rulewright.syntax.keywords import NOTE_KEYWORDS
from rulewright.syntax.lexer import IN_BACKTICKS, UNITS
from rulewright.syntax.outline import declarations
from rulewright.syntax.parser import ParseResult, parse_declaration
from rulewright.syntax.repair import Repairs
from rulewright.syntax.tokens import Token

_error = partial(Diagnostic, "error")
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
_HINTS_BY_PAIR = {
    ("remove", "from"): "write `take ... from ...`",
    ("modify", "until"): "put the `modify` in a trait of its own, and `give` that `until` then",
    ("grant", "until"): (
        "for a while only, write `give ... to ... until ...` in a `before` or `after`"
    ),
}
_HINTS_BY_START = {
    "-": "unlike YAML lists, rules take no dash",
    "+": "a bonus is written `modify score by +1`",
    "break": "`stop` ends the whole rule; to end only a loop, use `while` with a condition",
    "continue": "put the rest of the loop under an `if`",
    "return": "`stop` ends the rule; an event hands back a result in a `track`",
    "shuffle": "write `set deck to shuffled(deck)`",
    "roll": "name the result: `let face = roll(d6)`",
    "once": "say when it happens first: `after Gain(who = bearer), once per Game:`",
}
_RESERVED_FIRST_WORDS = ("after", "before", "create", "do", "else", "give", "if", "offer")


def explain(declaration: Excerpt, result: ParseResult, *, thorough: bool) -> Diagnostic:
    """The first mistake. When `thorough`, it tries repairs to find a better message."""
    repairs = Repairs(declaration, result) if thorough else None
    if repairs and (end := repairs.dropped_colon()):
        return _missing_colon(end)
    if thorough and (span := _misindented_line(declaration, result.reached[0])):
        message = "this line does not line up with the rest of its block"
        return _error("bad-indent", message, span, "add or remove one space at its start")
    found = result.report.diagnostics
    if found and (found[0].line, found[0].column) == result.reached:
        return found[0]
    return _UnexpectedToken(result, repairs).explain()


def _misindented_line(declaration: Excerpt, failed_line: int) -> Span | None:
    """A line that is one space off may pass for a new block, so that only a later line fails."""
    source, text, first_line, margin = declaration
    lines = text.split("\n")
    indents = {
        index: len(line) - len(line.lstrip(" "))
        for index, line in enumerate(lines)
        if line.strip()[:1] not in ("", "#")
    }
    odd = [index for index, indent in indents.items() if indent % 2]
    if margin % 2 and odd and odd == [*indents][1:]:
        # The first line of a `|` block sets the margin, so all the others look wrong.
        at, repairs = 0, [[lines[0], *(line[1:] for line in lines[1:])]]
    elif earlier := [index for index in odd if index < failed_line - first_line]:
        at = earlier[-1]
        moves = (lines[at][1:], " " + lines[at])
        repairs = [[*lines[:at], moved, *lines[at + 1 :]] for moved in moves]
    else:
        return None
    for repair in repairs:
        fixed = declaration._replace(text="\n".join(repair))
        if all(parse_declaration(part).nodes is not None for part in declarations(fixed)):
            number, end = first_line + at, margin + len(lines[at].rstrip()) + 1
            return Span(source, number, margin + indents[at] + 1, number, end)
    return None


def _missing_colon(last: Token) -> Diagnostic:
    message = f"a `:` is missing after {_shown(last)}"
    return _error("missing-colon", message, last.span, "a block or a type always follows a `:`")


class _UnexpectedToken:
    """A token that Lark refused. Each check gives the reason, if it knows it."""

    def __init__(self, result: ParseResult, repairs: Repairs | None) -> None:
        self.repairs = repairs
        self.expected = result.stopped_parser.accepts() if result.stopped_parser else set()
        *self.before, self.token = result.consumed
        self.next = result.remaining[0] if result.remaining else self.token
        self.previous = next((token for token in reversed(self.before) if token.text), self.token)
        # The statement so far, which is less than the line after an inline block's colon.
        self.statement = result.statement
        self.first = self.statement[0]
        nearby = dict.fromkeys([self.first, self.token, *self.statement[-2:-1]])
        self.candidates = [token for token in nearby if token.text]

    def explain(self) -> Diagnostic:
        return (
            self._empty_block()
            or self._foreign_operator()
            or self._misspelling()
            or self._over_indented()
            or self._reserved_name()
            or self._missing_punctuation()
            or self._unknown_line()
            or self._unexpected()
        )

    def _empty_block(self) -> Diagnostic | None:
        if "_INDENT" not in self.expected:
            return None
        return _error(
            "empty-block",
            "nothing follows this `:`",
            self.previous.span,
            "write what belongs to it on the same line, or indent it on the lines below",
        )

    def _foreign_operator(self) -> Diagnostic | None:
        for left, right in ((self.previous, self.token), (self.token, self.next)):
            typed = left.text + right.text
            touching = left.span[3:] == right.span[1:3]
            if touching and typed in _FOREIGN_OPERATORS:
                message = f"`{typed}` is not part of the rule language"
                span = left.span.through(right.span)
                return _error("unknown-operator", message, span, _FOREIGN_OPERATORS[typed])
        return None

    def _misspelling(self) -> Diagnostic | None:
        found = self.repairs and self.repairs.misspelling(self.candidates)
        if not found:
            return None
        span, typed, keyword = found
        message = f"`{typed}` is not understood here"
        return _error("unknown-word", message, span, f"did you mean `{keyword}`?")

    def _over_indented(self) -> Diagnostic | None:
        if "_NL" not in self.expected or self.token.span.line == self.previous.span.line:
            return None
        if self.token.type != "NAME" and self.token.text not in _RESERVED_FIRST_WORDS:
            return None
        return _error(
            "bad-indent",
            "this line is indented further than the one above, so it reads as more of that line",
            self.token.span,
            "line the two up; a block of several lines starts on the line after its `:`",
        )

    def _reserved_name(self) -> Diagnostic | None:
        token = self.repairs and self.repairs.reserved_name(self.candidates)
        # `expect not` is more likely unfinished than about something called "not".
        if not token or (token.text in ("not", "if") and not self.token.text):
            return None
        return _error(
            "reserved-word",
            f"`{token.text}` is a word of the rule language, so it cannot be a name",
            token.span,
            f"choose another name, such as `{token.text}_one`",
        )

    def _missing_punctuation(self) -> Diagnostic | None:
        if not self.token.text:
            opens_block = "COLON" in self.expected and self.first.type != "NAME"
            if opens_block and self.first.text not in ("let", "setting", "track", "value"):
                return _missing_colon(self.previous)
        elif self.repairs and not self._unit_apart():
            if "COLON" in self.expected and self.repairs.missing_before(self.token, ":"):
                # Any two words would pass for a field, but a type has a capital.
                typed = self.token.type in ("CAPITALISED", "TEXT") or self.token.text == "list"
                if typed or self.first.type != "NAME":
                    return _missing_colon(self.previous)
            elif "COMMA" in self.expected and self.repairs.missing_before(self.token, ","):
                message = f"a `,` is missing before {_shown(self.token)}"
                hint = "commas separate arguments, the members of a list, and clauses"
                return _error("missing-comma", message, self.token.span, hint)
        return None

    def _unknown_line(self) -> Diagnostic | None:
        lone_name = len(self.statement) == 2 and self.first.type == "NAME"
        if not lone_name and not (self.first is self.token and self.token.text):
            return None
        follower = self.token if lone_name else self.next
        if self.first.type == "CAPITALISED":
            hint = f"to run an event, write `do {self.first.text}`"
            hint = "a field's name is lower-case" if follower.text == ":" else hint
        elif follower.text in ("=", "."):
            hint = "to change something, write `set x to 3`; to name something, `let x = 3`"
        elif self.first.text in _HINTS_BY_START:
            hint = _HINTS_BY_START[self.first.text]
        else:
            hint = "a line starts with a word such as `modify`, `before`, `after`, `if` or `do`"
        message = f"a line cannot start with {_shown(self.first)}"
        return _error("unknown-line", message, self.first.span, hint)

    def _unexpected(self) -> Diagnostic:
        wanted = expectation(self.expected)
        if self.token.text:
            message, span = f"expected {wanted}, but found {_shown(self.token)}", self.token.span
        else:
            message = f"the line ends too soon: after {_shown(self.previous)}, expected {wanted}"
            span = self.previous.span
        return _error("unexpected-word", message, span, self._hint())

    def _unit_apart(self) -> bool:
        number, unit = (self.previous, self.token)
        if self.previous.text == "in" and len(self.before) > 1:
            number, unit = self.before[-2:]
        return number.type == "NUMBER" and unit.text in (*UNITS, "inch", "inches")

    def _sign_after_name(self) -> bool:
        name, sign = [self.previous, *self.before][-2:]
        is_joined = name.type == "CAPITALISED" and name.span[3:] == sign.span[1:3]
        return is_joined and sign.text in ("+", "-", "*")

    def _hint(self) -> str | None:
        token, first, expected = self.token, self.first.text, self.expected
        if self._unit_apart():
            return "a length has no space before its unit: `4in`, `30mm`"
        if self._sign_after_name():
            return f"`{self.previous.text}` is read as arithmetic; {IN_BACKTICKS}"
        if first in NOTE_KEYWORDS:
            return f'a note is quoted: `{first}: "..."`'
        if self.previous.text == "twice":
            return "write `2 times per`"
        if token.text == ":" and self.previous.type == "NAME" and "RPAR" in expected:
            return f"an argument is written `{self.previous.text} = ...`"
        if (first, token.text) in _HINTS_BY_PAIR:
            return _HINTS_BY_PAIR[first, token.text]
        if token.type == "CAPITALISED" and "NAME" in expected:
            return f"write `{token.text.lower().replace(' ', '_')}`"
        if token.type == "NAME" and "CAPITALISED" in expected and "NAME" not in expected:
            return f"write `{token.text.replace('_', ' ').title()}`"
        if token.type == "NAME" and self.previous.type == "CAPITALISED":
            return "if it is part of the name, give it a capital: `Above The Law`"
        if token.text in ("if", "not") and "LENGTH" in expected:
            return f"put the whole `{token.text} ...` in brackets"
        if token.text in ("do", "create", "give", "offer") and "LENGTH" in expected:
            return f"name the result first: `let result = {token.text} ...`"
        if token.text in _COMPARISONS and "AND" in expected and "TO" not in expected:
            return "compare two things at a time: `a < b and b < c`"
        if token.text == "[" and {"NAME", "CAPITALISED"} <= expected:
            return "write a rule for each, or give the actions one `tag` and name that"
        if token.text == "then" and "COLON" in expected:
            return "an `if` line ends with `:`; `then` is only for `if c then a else b`"
        if "ELSE" in expected and first != "requires":
            return "a value needs both cases: `if c then a else b`"
        if token.type == "TEXT" and self.previous.type in ("TEXT", "TEXT_END"):
            return "write one quoted text, or start the second piece on a new line"
        return f"for example: `{USAGE[first]}`" if first in USAGE else None


def _shown(token: Token) -> str:
    if token.type in ("TEXT_MIDDLE", "TEXT_END"):
        return "`}`"
    if token.type in ("TEXT", "TEXT_START", "PLAIN_TEXT"):
        return "quoted text"
    return f"`{token.text.strip('`')[:40]}`"
