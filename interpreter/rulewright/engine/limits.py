"""The budgets that stop a runaway rule. The language reference states them."""

from typing import Final

STEPS: Final = 2_000_000
DEPTH: Final = 60
THINGS: Final = 100_000
LIST_LENGTH: Final = 10_000
TEXT_LENGTH: Final = 10_000
NUMBER: Final = 10**15
