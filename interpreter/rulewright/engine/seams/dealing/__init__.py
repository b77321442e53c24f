"""Deals a position's hidden things again, without a look at what they are.

A hidden thing has a *place*, which is public: what lists it, whose it is, and where its back lies.
All else is its *face*. Faces are taken from a *stand-in*, which is another game with the same teams
and settings, played with fresh dice and random answers. So a deal follows whatever way the pack has
of making secrets, and cannot depend on the true ones.
"""

from rulewright.engine.seams.dealing.dealer import Dealt, deal
from rulewright.engine.seams.dealing.unseen import bare_cards, hidden_from, outside

__all__ = ["Dealt", "bare_cards", "deal", "hidden_from", "outside"]
