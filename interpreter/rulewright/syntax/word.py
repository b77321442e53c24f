"""What the stages of the parser hand to one another."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from rulewright.diagnostics import Span


@dataclass(slots=True, eq=False)
class Word:
    """A token. `type` names a terminal of the grammar, and `value` is what a literal stands for."""

    type: str
    text: str
    span: Span
    value: Any = None


class Stuck(Exception):
    """A mistake has been reported, and the rest of the declaration cannot be read."""
