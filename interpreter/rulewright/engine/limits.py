"""The budgets that stop a runaway rule. The language reference states them."""

from typing import Final

STEPS: Final = 2_000_000
DEPTH: Final = 60
THINGS: Final = 100_000  # in play
THINGS_MADE: Final = 500_000
MEGABYTES: Final = 160  # of fields, lists and text, the story included
LIST_LENGTH: Final = 10_000
TEXT_LENGTH: Final = 10_000
NUMBER: Final = 10**15
REFUSALS: Final = 100  # that are gathered while teams are tried
