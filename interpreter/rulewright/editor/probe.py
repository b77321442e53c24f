"""Completes rule text by asking the checker.

A made-up name goes in at the cursor, and the line is finished off until its declaration parses.
The checker then misses that name, and says which names it would have taken there.
"""

import re
from collections.abc import Iterator
from itertools import product, takewhile

from rulewright.compiler import Model
from rulewright.diagnostics import Excerpt, Source
from rulewright.syntax.outline import declarations
from rulewright.syntax.recovery import readable_nodes

LOWER, CAPITAL = "zzprobe", "Zzprobe"
_CLOSERS = {"(": ")", "[": "]", "{": "}", '"': '"'}
# What the forms of the language need after a name, the commonest first.
_ENDINGS = (
    *("", ":", ": stop", " by 0", " to it", " from it", ' else ""', " then 0 else 0", " else 0"),
    *(" times: stop", " = 0", ' because ""', " is allowed", " in it: stop"),
)


def open_brackets(code: str) -> list[str] | None:
    """The brackets and quotes still open at the end of this text, or None within a comment."""
    stack: list[str] = []
    for piece in re.findall(r"\\.|\{\{|.|\n", code):
        inner = stack[-1] if stack else ""
        if inner == "#":
            del stack[len(stack) - (piece == "\n") :]
        elif piece == _CLOSERS.get(inner):
            stack.pop()
        elif piece == "{" or (inner != '"' and piece in '#(["'):
            stack.append(piece)
    return None if "#" in stack else stack


class Probe:
    """The declaration around a cursor, in rule text that spans `first` to `last` of the lines."""

    def __init__(
        self, lines: list[str], first: int, last: int, row: int, start: int, end: int
    ) -> None:
        self.lines, self.row = lines, row
        self.before, self.after = lines[row][:start], lines[row][end:]
        block = [*lines[first:row], self.before + LOWER + self.after, *lines[row + 1 : last]]
        indent = next(len(line) - len(line.lstrip()) for line in block if line.strip())
        block = [line[indent:] for line in block]
        found = declarations(Excerpt(Source("", ""), "\n".join(block), first))
        self.top = max((part.line for part in found if part.line <= row), default=row)
        # An open bracket swallows what follows, so the end is found by indentation alone.
        below = range(row + 1, last)
        self.bottom = next(
            (index for index in below if re.match(r"[^\s#)\]]", block[index - first])), last
        )
        self.indent = indent
        self.brackets = open_brackets("\n".join([*lines[self.top : row], self.before]))
        self.is_in_code = self.brackets is not None and self.brackets[-1:] != ['"']
        self.is_in_example = lines[self.top].lstrip().startswith("example")
        self.starts_line = not self.before.strip() and not self.brackets
        self.is_nested = len(self.before) > indent

    def with_name_inserted(self, name: str, follower: str = "") -> str | None:
        """The whole file with the name at the cursor, if the line can be made to parse."""
        finished = list(self._finished(self.before + name + follower))
        for below, line in product(self._remainders(), finished):
            lines = [*self.lines[: self.row], line, *below]
            text = "\n".join(code[self.indent :] for code in lines[self.top : self.bottom])
            parts = declarations(Excerpt(Source("", text), text))
            if all(readable_nodes(part) is not None for part in parts):
                return "\n".join(lines)
        return None

    def _remainders(self) -> Iterator[list[str]]:
        """The lines below; then without this one's continuation; then without its declaration's."""
        below = self.lines[self.row + 1 :]
        yield below
        deeper = " " * (len(self.before) - len(self.before.lstrip()) + 1)
        continued = takewhile(lambda line: line.startswith(deeper), below)
        for dropped in dict.fromkeys([len(list(continued)), self.bottom - self.row - 1]):
            if dropped:
                yield [""] * dropped + below[dropped:]

    def _finished(self, start: str) -> Iterator[str]:
        closers = "".join(_CLOSERS[bracket] for bracket in reversed(self.brackets or ()))
        for rest, ending in product(dict.fromkeys([self.after, closers]), _ENDINGS):
            yield start + rest + ending


def candidates(model: Model, name: str) -> tuple[str, dict[str, object]]:
    """What the checker wanted in place of the name, and the names that it knew, with symbols."""
    for miss in model.misses:
        if miss.span.text == name:
            known = miss.known
            return miss.what, dict(known) if isinstance(known, dict) else dict.fromkeys(known)
    return "", {}
