"""A declarative rules interpreter for tabletop games. docs/python.md describes this interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from rulewright.diagnostics import Diagnostic, PackError
from rulewright.engine.errors import Refused
from rulewright.game import Game, Option, Question, Rules, SaveError, check, load

if TYPE_CHECKING:
    from rulewright.analysis.interface import bot, odds, simulate

__all__ = [
    "Diagnostic",
    "Game",
    "Option",
    "PackError",
    "Question",
    "Refused",
    "Rules",
    "SaveError",
    "bot",
    "check",
    "load",
    "odds",
    "simulate",
]


def __getattr__(name: str) -> object:
    """The analyses are imported when they are first used, since most programs only play."""
    if name in ("bot", "odds", "simulate"):
        return getattr(import_module("rulewright.analysis.interface"), name)
    if name == "pettingzoo":
        return import_module("rulewright.pettingzoo")
    raise AttributeError(f"module 'rulewright' has no attribute {name!r}")
