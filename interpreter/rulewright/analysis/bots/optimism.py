"""Gives the benefit of the doubt to actions whose worth comes later than the score can see.

An action that leaves something behind, such as a status, a token or a timer, is taken to be about
as good as the bot's usual action, unless the score objects. The credit shrinks with each use, so
the score has the last word on what is used often.
"""

from rulewright.analysis.bots.habits import Habits
from rulewright.engine.seams.parameters import Move

# In usual gains. An action in which the score glimpses some good is likelier to be timely.
_UNSEEN, _GLIMPSED, _TRIFLE = 1.1, 1.6, 0.1


def hoped_gain(move: Move, gain: float, habits: Habits) -> float:
    """What a move that leaves something may be worth, where the score saw this gain."""
    usual = habits.usual_gain
    credit = usual / (1 + habits.taken[move.action.name])
    # A score was written for its game's own actions, so anything that it sees in one is a price.
    if gain == 0 or (move.is_from_a_mod and -usual * _TRIFLE < gain < 0):
        return gain + credit * _UNSEEN
    if move.is_from_a_mod and gain > 0:
        return gain + credit * _GLIMPSED
    return gain
