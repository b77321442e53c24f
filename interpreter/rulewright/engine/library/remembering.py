"""Keeps the answers of costly searches, for any game.

An answer is kept with the steps that it took, and costs them again each time. Otherwise whether a
game ran out of steps would depend on the games before it.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from rulewright.engine import limits
from rulewright.engine.errors import out_of_steps

Answer = TypeVar("Answer")


class Search(Generic[Answer]):
    """`afresh` and `remembered` take a search's arguments, and give its answer and its steps."""

    def __init__(self, search: Callable[..., Answer], kept: int) -> None:
        def afresh(*arguments: Any) -> tuple[Answer, int]:
            spent = 0

            def spend(steps: int) -> None:
                nonlocal spent
                spent += steps
                if spent > limits.STEPS // 2:  # the machine hears of none of them until the end
                    raise out_of_steps()

            return search(*arguments, spend), spent

        self.afresh: Callable[..., tuple[Answer, int]] = afresh
        self.remembered: Callable[..., tuple[Answer, int]] = lru_cache(kept)(afresh)
