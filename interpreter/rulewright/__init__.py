"""A declarative rules interpreter for tabletop games. docs/python.md describes this interface."""

from rulewright.diagnostics import Diagnostic, PackError
from rulewright.engine.errors import Refused
from rulewright.game import Game, Option, Question, Rules, SaveError, check, load

__all__ = [
    "Diagnostic",
    "Game",
    "Option",
    "PackError",
    "Question",
    "Refused",
    "Rules",
    "SaveError",
    "check",
    "load",
]
