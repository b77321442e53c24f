"""What the lexer hands to the parser, and how it gives up."""

from dataclasses import dataclass
from typing import Any

from rulewright.diagnostics import Diagnostic, Related, Span


@dataclass(slots=True, eq=False)
class Token:
    """`type` names a terminal of the grammar, and `value` is what a literal stands for."""

    type: str
    text: str
    span: Span
    value: Any = None


class LexError(Exception):
    """A mistake after which the rest of the declaration cannot be read."""

    def __init__(
        self, code: str, message: str, span: Span, hint: str | None = None, *related: Related
    ) -> None:
        self.diagnostic = Diagnostic("error", code, message, span, hint, related)
