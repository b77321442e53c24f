"""Searches report their work as they go, so that a caller can charge for it, or call it off."""

from collections.abc import Callable

# Hears of work before it is done, in steps of about a microsecond. It may raise.
Spend = Callable[[int], None]


def free(steps: int) -> None:
    """For a caller that keeps no count."""
