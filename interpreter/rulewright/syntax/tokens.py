"""What the lexer hands to the parser, and how it gives up."""

from dataclasses import dataclass
from typing import Any

from rulewright.diagnostics import Span


@dataclass(slots=True, eq=False)
class Token:
    """`type` names a terminal of the grammar, and `value` is what a literal stands for."""

    type: str
    text: str
    span: Span
    value: Any = None


class LexError(Exception):
    """A mistake has been reported, and the rest of the declaration cannot be read."""
