"""Takes rule text, and finds without parsing where declarations start and what they name.

It works on broken text too, which is what keeps one mistake from causing others.
"""

import re
import unicodedata
from collections.abc import Iterator

from rulewright.diagnostics import Excerpt, Span
from rulewright.names import closest
from rulewright.syntax.keywords import (
    DECLARATION_KEYWORDS,
    HARD_KEYWORDS,
    NOTE_KEYWORDS,
    STATEMENT_KEYWORDS,
)

_FIRST_WORDS = DECLARATION_KEYWORDS | NOTE_KEYWORDS | {"before", "instead", "after"}
_DECLARATION = re.compile(rf"(?:{'|'.join(sorted(_FIRST_WORDS))})(?::| +[\w\"\[])")
_CONTINUATION = re.compile(r"[)\],\t]|else\b")
_NOT_CODE = re.compile(r'"(?:[^"\\\n]|\\.)*"?|#.*')
_WORD = re.compile(r"\w+(?:['\u2019]\w+)*|\S")
_NAMELESS = {"deny", "disable", "example", "extend", "forbid", "grant", "modify", "waive"}
_NAMING = (DECLARATION_KEYWORDS - _NAMELESS) | {"outcome"}


def declarations(excerpt: Excerpt) -> Iterator[Excerpt]:
    """Each top-level declaration, without the blank lines and comments around it."""
    lines = excerpt.text.split("\n")
    start: int | None = None
    end = counted = open_brackets = 0
    for number, line in enumerate(lines):
        if line.lstrip(" \t\r")[:1] in ("", "#"):
            continue
        if start is None:
            start = number
        elif not line[0].isspace() and not _CONTINUATION.match(line):
            if not _DECLARATION.match(line):
                code = _NOT_CODE.sub("", "\n".join(lines[counted:number]))
                open_brackets += sum(map(code.count, "([")) - sum(map(code.count, ")]"))
                counted = number
            if counted != number or open_brackets <= 0:
                yield excerpt._replace(text="\n".join(lines[start:end]), line=excerpt.line + start)
                start, counted, open_brackets = number, number, 0
        end = number + 1
    if start is not None:
        yield excerpt._replace(text="\n".join(lines[start:end]), line=excerpt.line + start)


def extent(excerpt: Excerpt) -> Span:
    source, text, line, indent = excerpt
    last = text.rpartition("\n")[2]
    return Span(source, line, indent + 1, line + text.count("\n"), indent + len(last) + 1)


def declared_names(declaration: Excerpt) -> list[str]:
    """The names that a declaration seems to introduce, with those of the parts inside it."""
    code = _NOT_CODE.sub("", unicodedata.normalize("NFC", declaration.text))
    names: list[str] = []
    for number, line in enumerate(code.split("\n")):
        words = _WORD.findall(line)
        if words[:2] == ["extend", "scale"] or words[:1] == ["replace"]:
            del words[0]
        if len(words) < 2 or (words[0] in NOTE_KEYWORDS and len(words) == 2):
            continue
        keyword = words[0]
        may_declare = number == 0 or words[2:3] in (["="], ["("], [":"])
        if may_declare and keyword not in _FIRST_WORDS and keyword not in STATEMENT_KEYWORDS:
            keyword = closest(keyword, sorted(_FIRST_WORDS)) or keyword
        if words[1] == ":":
            names += [words[0]] if words[0] != "else" else []
        elif keyword == "scale":
            names.append(_name_at(words[1:]))
            members = (line if number else code).partition(":")[2] or " ".join(words[2:])
            names += [_name_at(_WORD.findall(member)) for member in members.split(",")]
        elif keyword in _NAMING:
            names.append(_name_at(words[1:]))
            if keyword == "kind":
                names += [
                    words[at + 1] for at, word in enumerate(words[:-1]) if word in ("as", "in")
                ]
                names += [word for word in words[2:] if word.islower()][-1:]  # its section
        elif keyword == "let" and code.startswith("situation"):
            names.append(words[1])
        elif (
            (words[1][0].isupper() or words[1:3] == ["list", "of"])
            and keyword not in HARD_KEYWORDS
            and keyword.islower()
        ):
            # A field that lost its colon.
            names += [keyword] if keyword not in _FIRST_WORDS else []
    return [name for name in dict.fromkeys(names) if name[:1].isalpha() or name[:1] == "_"]


def _name_at(words: list[str]) -> str:
    if not words or not words[0][0].isupper():
        return "".join(words[:1])
    run = []
    for word in words:
        if not (word[0].isupper() or word[0].isdigit() or word == "&"):
            break
        run.append(word)
    return " ".join(run)
