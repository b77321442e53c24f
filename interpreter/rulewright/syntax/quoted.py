"""Takes a quoted text, and gives it unescaped, with the tokens of each `{expression}` in it."""

import re

from rulewright.diagnostics import Excerpt, Span
from rulewright.syntax.lexer import scan
from rulewright.syntax.tokens import LexError, Token

_PIECE = re.compile(r'\\.|\{\{|\}\}|\{(?:[^{}"]++|"[^"]*"){0,500}+\}|[{}]|[^\\{}]+')
_ESCAPES = {'\\"': '"', "\\\\": "\\"}


def plain(token: Token) -> Token:
    """A note's text or an example's title, where braces mean nothing."""
    text = re.sub(r"\\.", lambda found: _unescape(found, token), token.text)
    return Token("PLAIN_TEXT", token.text, token.span, text[1:-1])


def interpolated(token: Token) -> list[Token]:
    """One `TEXT`, or expressions' tokens between `TEXT_START`, `TEXT_MIDDLE` and `TEXT_END`."""
    tokens: list[Token] = []
    text, start = "", 0
    for found in _PIECE.finditer(token.text, 1, len(token.text) - 1):
        piece = found[0]
        if piece[0] == "\\":
            text += _unescape(found, token)
        elif piece in ("{{", "}}"):
            text += piece[0]
        elif piece[0] not in "{}":
            text += piece
        else:
            terminal = "TEXT_MIDDLE" if tokens else "TEXT_START"
            tokens.append(_piece(terminal, token, start, found.start() + 1, text))
            tokens += _expression(found, token)
            text, start = "", found.end() - 1
    tokens.append(_piece("TEXT_END" if tokens else "TEXT", token, start, len(token.text), text))
    return tokens


def _piece(terminal: str, token: Token, start: int, end: int, text: str) -> Token:
    return Token(terminal, token.text[start:end], _within(token, start, end), text)


def _within(token: Token, start: int, end: int) -> Span:
    source, line, column, _, _ = token.span
    return Span(source, line, column + start, line, column + end)


def _unescape(found: re.Match[str], token: Token) -> str:
    if found[0] not in _ESCAPES:
        raise LexError(
            "unknown-escape",
            f"`{found[0]}` has no meaning in quoted text",
            _within(token, *found.span()),
            'write `\\"` for a quotation mark and `\\\\` for a backslash',
        )
    return _ESCAPES[found[0]]


def _expression(found: re.Match[str], token: Token) -> list[Token]:
    span, inside = _within(token, *found.span()), found[0][1:-1]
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
        return list(scan(Excerpt(span.source, inside, span.line, span.column)))
    raise LexError("bad-braces", message, span, hint)
