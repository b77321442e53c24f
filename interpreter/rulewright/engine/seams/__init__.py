"""The ways into a running game, for everything above `game`. Rows and cells stay behind them.

positions   copy a position, or come back to one in the middle of a rule
parameters  walk an action's parameters without taking it
arranging   build a position as an example would
chance      stand in for the dice
watching    watch rules fire
views       what one seat may see, and games that it may imagine
dealing     deal hidden things again, for `views`
menus       which options a player is shown, or one of them by lot
things      read a thing
supposing   take a position's secrets out, or the rule that puts a move off
reprints    give a card other numbers
keys        name a question and its options

All of them work on the `Machine` that holds a position, or the `Run` that plays on it.
"""

from rulewright.engine.layout import GAME
from rulewright.engine.machine import Machine
from rulewright.engine.questions import Ask
from rulewright.engine.run import Run, forgiven, guarded
from rulewright.engine.showing import Numeral, Sourced, Sum, Term, show

__all__ = [
    "GAME",
    "Ask",
    "Machine",
    "Numeral",
    "Run",
    "Sourced",
    "Sum",
    "Term",
    "forgiven",
    "guarded",
    "show",
]
