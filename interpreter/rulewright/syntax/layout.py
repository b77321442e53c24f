"""Takes tokens, and marks where lines end and blocks open and close. Brackets come out paired."""

from collections.abc import Iterable, Iterator

from rulewright.diagnostics import Related, Span
from rulewright.syntax.keywords import NOTE_KEYWORDS
from rulewright.syntax.tokens import LexError, Token

_CLOSERS = {"(": ")", "[": "]"}


def lay_out(tokens: Iterable[Token], margin: int) -> Iterator[Token]:
    """`tokens` with `_NL`, `_INDENT` and `_DEDENT` among them. `margin` is the first column."""
    columns = [margin]
    brackets: list[Token] = []
    line: list[Token] = []
    for token in tokens:
        column = token.span.column
        if not line:
            if column > margin:
                raise LexError(
                    "bad-indent",
                    "this line is indented, but there is no line above for it to belong to",
                    token.span,
                    "remove the spaces before it",
                )
        elif token.span.line > line[-1].span.line and not brackets:
            if column <= columns[-1]:
                yield _marker("_NL", line[-1])
                if column not in columns:
                    raise _misaligned(token, columns)
                while column < columns[-1]:
                    columns.pop()
                    yield _marker("_DEDENT", line[-1])
                line = []
            elif _opens_block(line, token):
                yield _marker("_NL", line[-1])
                yield _marker("_INDENT", line[-1])
                columns.append(column)
                line = []
        if token.type == "TEXT" and line and _continues_text(line[-1], token, brackets):
            yield Token("_MORE", "", line[-1].span, " ")
        if token.text in _CLOSERS:
            brackets.append(token)
        elif token.text in (")", "]"):
            _close(brackets, token)
        line.append(token)
        yield token
    if brackets:
        raise _unclosed(brackets[-1])
    if line:
        yield _marker("_NL", line[-1])
        for _ in columns[1:]:
            yield _marker("_DEDENT", line[-1])


def _marker(terminal: str, last: Token) -> Token:
    """A token without width, so that it never stretches the span of what it ends."""
    source, _, _, line, column = last.span
    return Token(terminal, "", Span(source, line, column, line, column))


def _opens_block(line: list[Token], following: Token) -> bool:
    """A final `:` does, unless it is one of those that are followed by a list or an expression."""
    if line[-1].text != ":":
        return False
    if len(line) == 2:
        return not (line[0].text in NOTE_KEYWORDS and following.type == "TEXT")
    return not (len(line) in (3, 4) and line[-3].text in ("scale", "requires"))


def _continues_text(previous: Token, text: Token, brackets: list[Token]) -> bool:
    """In a list, two pieces are more likely two members that have lost their comma."""
    in_list = bool(brackets) and brackets[-1].text == "["
    return previous.type == "TEXT" and previous.span.line < text.span.line and not in_list


def _close(brackets: list[Token], closer: Token) -> None:
    if not brackets:
        raise LexError(
            "unopened-bracket",
            f"this `{closer.text}` has no opening bracket",
            closer.span,
            "remove it, or add the opening one",
        )
    opener = brackets.pop()
    if _CLOSERS[opener.text] != closer.text:
        raise _unclosed(opener, Related(closer.span, f"`{closer.text}` comes first"))


def _unclosed(opener: Token, *related: Related) -> LexError:
    message = f"this `{opener.text}` is never closed"
    hint = f"add the `{_CLOSERS[opener.text]}`"
    return LexError("unclosed-bracket", message, opener.span, hint, *related)


def _misaligned(token: Token, columns: list[int]) -> LexError:
    column = token.span.column
    outer = max(known for known in columns if known < column)
    inner = min(known for known in columns if known > column)
    return LexError(
        "bad-indent",
        "this line does not line up with the lines above it",
        token.span,
        f"move it {inner - column} to the right to stay in the block, "
        f"or {column - outer} to the left to leave it",
    )
