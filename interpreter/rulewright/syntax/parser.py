"""Takes one declaration, and gives its nodes or the state in which Lark refused it.

Tokens go to Lark's interactive parser one at a time, because what it has room for decides whether
a soft keyword is a name, and whether braces in quoted text hold an expression.
"""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from rulewright.diagnostics import Excerpt, Report
from rulewright.names import is_uncased
from rulewright.syntax import quoted
from rulewright.syntax.grammar import grammar
from rulewright.syntax.keywords import NOTE_KEYWORDS, SOFT_KEYWORDS
from rulewright.syntax.layout import lay_out
from rulewright.syntax.lexer import scan
from rulewright.syntax.tokens import LexError, Token
from rulewright.syntax.tree import Node

# These never end a phrase, so one that stands last is a name: `tagged loud, highest:`.
_OPENERS = frozenset({"asking", "even", "highest", "list", "lowest", "no", "once", "scale", "ties"})
_AFTER_A_NAME = frozenset({"", ",", ":", ")", "]", ".", "=", "and", "or", "then"})


@dataclass
class ParseResult:
    """`report` has the lexer's errors. If Lark refused a token, that is the last of `consumed`."""

    report: Report = field(default_factory=Report)
    nodes: list[Node] | None = None
    consumed: list[Token] = field(default_factory=list)
    remaining: list[Token] = field(default_factory=list)
    stopped_parser: Any = None

    @property
    def statement(self) -> list[Token]:
        """The tokens of the last statement, which may have started after an inline block's `:`."""
        parser: Any = grammar().lark.parse_interactive()
        start = 0
        for index, token in enumerate(self.consumed):
            if "LET" in parser.choices() and token.text:
                start = index
            if token is not self.consumed[-1]:
                parser.feed_token(token)
        return self.consumed[start:]

    @property
    def reached(self) -> tuple[int, int]:
        """The line and column of the first mistake."""
        places = [(found.line, found.column) for found in self.report.diagnostics]
        if self.stopped_parser:
            places.append((self.consumed[-1].span.line, self.consumed[-1].span.column))
        return min(places)


def parse_declaration(excerpt: Excerpt) -> ParseResult:
    from lark import UnexpectedToken

    result = ParseResult()
    tokens: list[Token] = []
    # The tokens before a mistake are still parsed, as they may hold an earlier one.
    try:
        tokens.extend(lay_out(scan(excerpt), excerpt.indent + 1))
    except LexError as error:
        result.report.add(error.diagnostic)
    parser: Any = grammar().lark.parse_interactive()  # of a token, it reads only the `type`
    try:
        _feed(tokens, parser, result)
        if not result.report.failed:
            result.consumed.append(Token("$END", "", tokens[-1].span))
            # Results are cached, and only a mistake needs its tokens.
            return ParseResult(nodes=parser.feed_token(result.consumed[-1]).value)
    except UnexpectedToken:
        result.stopped_parser = parser
    except LexError as error:
        result.report.add(error.diagnostic)
    if result.consumed:
        end = result.consumed[-1].span[3:]
        result.remaining = [token for token in tokens if token.span[1:3] >= end and token.text]
    return result


def _feed(tokens: list[Token], parser: Any, result: ParseResult) -> None:
    for index, token in enumerate(tokens):
        if token.text in SOFT_KEYWORDS:
            if not _is_keyword(token, tokens[index + 1 : index + 3], parser.choices()):
                token.type = "NAME"
        elif token.type == "NAME" and not token.text.isascii() and is_uncased(token.text):
            around = [own.text for own in tokens[index - 1 : index + 2 : 2]]
            if around == ["replace", "."] or "NAME" not in parser.choices():
                token.type, token.value = "CAPITALISED", token.text
        elif token.type == "TEXT":
            if "PLAIN_TEXT" not in parser.choices():
                *opening, token = quoted.interpolated(token)
                _feed(opening, parser, result)
            else:
                token = quoted.plain(token)
        elif token.type == "DURING" and "DURING" not in parser.choices():
            _feed([Token("IF", token.text, token.span)], parser, result)
        result.consumed.append(token)
        parser.parser_state.feed_token(token)


def _is_keyword(token: Token, ahead: list[Token], expected: Container[str]) -> bool:
    """Whether a soft keyword is one here. The tokens ahead decide where a name would fit too."""
    if token.type not in expected:
        return False
    if "NAME" not in expected or not ahead:
        return "NAME" not in expected or token.text not in _OPENERS
    starts_line = "LET" in expected
    if not starts_line:
        if token.text in _OPENERS and ahead[0].text in _AFTER_A_NAME:
            return False
        return ahead[0].text not in ("times", ".")
    if ahead[0].text != ":":
        return True
    # `word:` declares a field, unless it starts a note or the order of play.
    after_colon = ahead[-1]
    if token.text in NOTE_KEYWORDS:
        return after_colon.type == "TEXT"
    return token.text in ("setup", "round") and after_colon.type not in ("CAPITALISED", "LIST")
