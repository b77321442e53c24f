"""Odds from the real rules: of a pack's situations, and of an option in a live game."""

from rulewright.analysis.odds.options import Forecast, forecast
from rulewright.analysis.odds.situations import Odds, Outcome, odds
from rulewright.analysis.odds.variations import variations
from rulewright.analysis.odds.weighing import May

__all__ = ["Forecast", "May", "Odds", "Outcome", "forecast", "odds", "variations"]
