"""Takes rule text, and gives its tokens, each with its span in the source.

Capitalised runs are merged here and numbers get their values. Stray characters are reported.
"""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import NoReturn

from rulewright.diagnostics import Excerpt, Span
from rulewright.syntax.grammar import STRAY, grammar
from rulewright.syntax.tokens import LexError, Token

MOST_DIGITS = 15
UNITS = {"in": 2540, "mm": 100, "cm": 1000}

IN_BACKTICKS = "if it is part of a name, put that whole name between backticks (`)"

_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_NUMERAL = re.compile(r"([0-9]+(?:\.[0-9]+)?)(.*)")
_CONSTANTS = {"TRUE": True, "FALSE": False}
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"
_STRAY_HINTS = {
    "&": "write `and`; `&` only joins the words of a capitalised name",
    "|": "write `or`",
    "!": 'write `not`, or `!=` for "is different from"',
    "'": 'text goes in double quotes: "like this"',
    ";": "put each statement on a line of its own",
    "{": "`{...}` only works inside quoted text; a block follows a `:` and is indented",
    "}": "`{...}` only works inside quoted text; a block follows a `:` and is indented",
    "%": "write it as a factor: 50% of `x` is `x * 0.5`, and 50% more is `modify x times 1.5`",
    "\\": "to continue a line, indent the next one further",
    "\u00b0": "an angle is a plain number of degrees",
    "\u00d7": "write `*`",
    "\u2013": "write a plain `-`",
    "\u2014": "write a plain `-`",
    "\u2212": "write a plain `-`",
    "\u2260": "write `!=`",
    "\u2264": "write `<=`",
    "\u2265": "write `>=`",
}


def scan(excerpt: Excerpt) -> Iterator[Token]:
    """The tokens of `excerpt`. At a mistake, raises `LexError`."""
    source, text, first_line, indent = excerpt
    _, terminals, next_token = grammar()
    run: Token | None = None
    for line, code in enumerate(text.split("\n"), first_line):
        for found in next_token.finditer(code + "\n"):
            if (terminal := found.lastgroup) is None:
                break
            spelling, end = found[terminal], found.end() + indent + 1
            span = tuple.__new__(Span, (source, line, end - len(spelling), line, end))
            if terminal == STRAY:
                _refuse_stray(code[: found.start(terminal)], spelling, span)
            terminal = terminals.get(spelling, terminal)
            if terminal == "NAME" and not spelling.isascii():
                spelling = unicodedata.normalize("NFC", spelling)
            capitalised = terminal == "NAME" and spelling[0].isupper()
            if run:
                if run.span.line == line and (capitalised or _continues_name(terminal, spelling)):
                    run.text = f"{run.text} {spelling}"
                    run.span = run.span.through(span)
                    continue
                yield _check_signs(run)
                run = None
            if capitalised:
                run = Token("CAPITALISED", spelling, span)
            elif spelling[0] == "`":
                yield Token("CAPITALISED", spelling, span, spelling[1:-1])
            elif terminal == "NAME" and not spelling.isidentifier():
                yield _check_signs(Token(terminal, spelling, span))
            elif terminal == "NUMBER":
                yield _numeral(_check_signs(Token(terminal, spelling, span)))
            else:
                yield Token(terminal, spelling, span, _CONSTANTS.get(terminal))
    if run:
        yield _check_signs(run)


def _continues_name(terminal: str, spelling: str) -> bool:
    is_length = "." in spelling or spelling.lstrip("0123456789") in UNITS
    return terminal == "NUMBER" and not is_length


def _check_signs(token: Token) -> Token:
    """Refuses an `&` or an apostrophe that did not end up inside a capitalised name."""
    if token.text[-1] == "&":
        end = token.span.end_column
        _refuse_stray("", "&", token.span._replace(column=end - 1))
    if token.type == "NAME" and ("'" in token.text or "\u2019" in token.text):
        raise LexError(
            "stray-character",
            "only a capitalised name can hold an apostrophe",
            token.span,
            "for a field of a thing, write `target.wounds`",
        )
    return token


def _numeral(token: Token) -> Token:
    spelling, span = token.text, token.span
    digits, ending = _NUMERAL.findall(spelling)[0]
    whole = "." not in digits
    if len(digits.replace(".", "")) > MOST_DIGITS:
        raise LexError("number-too-long", f"a number can have at most {MOST_DIGITS} digits", span)
    number = int(digits) if whole else Fraction(digits)
    if ending in UNITS:
        return Token("LENGTH", spelling, span, round(number * UNITS[ending]))
    if not ending:
        return Token("NUMBER", spelling, span, number)
    if whole and ending in _ORDINAL_ENDINGS and number > 0:
        return Token("ORDINAL", spelling, span, number)
    hint = "a length ends in `in`, `mm` or `cm`, and a name cannot start with a digit"
    if re.fullmatch(r"[dD][0-9]+", ending):
        pool = f"roll_pool({ending.lower()}, {digits})"
        hint = f"their total is `sum({pool})`, and the list of their faces is `{pool}`"
    elif ending in _ORDINAL_ENDINGS:
        hint = "moments are counted `1st`, `2nd`, `3rd` and so on"
    raise LexError("unknown-unit", f"`{spelling[:40]}` is not a number or a length", span, hint)


def _refuse_stray(before: str, character: str, span: Span) -> NoReturn:
    if character == "\t":
        raise LexError("tab", "rules cannot contain tabs", span, "use spaces instead")
    if character in _CURLY_QUOTES:
        raise LexError(
            "curly-quote",
            f"`{character}` is a word processor's quotation mark",
            span,
            'put text between straight double quotes: "like this"',
        )
    if character == '"':
        hint = 'end it with a straight `"` on the same line'
        if before[-1:].isdigit() and '"' not in before:
            hint = "inches are written `in`, as in `4in`"
        raise LexError("unclosed-quote", "this quoted text is never closed", span, hint)
    if character.isprintable():
        message = f"`{character}` has no meaning here"
        is_in_name = not character.isascii() and character not in _STRAY_HINTS
        hint = IN_BACKTICKS if is_in_name else _STRAY_HINTS.get(character, "")
        raise LexError("stray-character", message, span, hint or None)
    name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
    raise LexError(
        "stray-character",
        f"there is an invisible character here ({name})",
        span,
        "delete it, and type an ordinary space if one is needed",
    )
