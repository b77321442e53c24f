"""Builds tree nodes as the parser recognises them.

Each function is named after a rule or alias in the grammar. It takes the span of the whole match,
then every child, keywords and punctuation included. A part that was left out is `None`.
"""

from rulewright.syntax.builder import declarations, expressions, statements
from rulewright.syntax.builder.base import BUILDERS, Else

__all__ = ["BUILDERS", "Else", "declarations", "expressions", "statements"]
