"""Writes a moment of a game as an `example`: the position, one action, and what came of it.

`recording` finds the moments, and keeps out what a seat may not know. `scene` writes a position as
statements, in the words of `writing`. `example` adds the action, and runs the whole to make sure.
"""

from rulewright.analysis.moments.example import as_examples
from rulewright.analysis.moments.recording import moments_of

__all__ = ["as_examples", "moments_of"]
