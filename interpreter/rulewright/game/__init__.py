"""Loads rules and plays games: the part that programs and front ends use."""

from rulewright.game.game import Game, run_of
from rulewright.game.questions import Option, Question
from rulewright.game.rules import Rules, check, load
from rulewright.game.saves import SaveError

__all__ = ["Game", "Option", "Question", "Rules", "SaveError", "check", "load", "run_of"]
