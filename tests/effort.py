"""Measures work without a clock: by the lines of Python that run, and the memory that they take."""

import sys
import tracemalloc
from contextlib import contextmanager
from types import SimpleNamespace


class TooMuchWork(BaseException):
    """Stops what a budget should have stopped."""


@contextmanager
def lines_run(most=float("inf")):
    """Counts into `.lines`."""
    work = SimpleNamespace(lines=0)

    def count(frame, event, argument):
        work.lines += 1
        if work.lines > most:
            raise TooMuchWork(f"{most:,} lines have run")
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        yield work
    finally:
        sys.settrace(before)


@contextmanager
def memory_taken():
    """Puts the peak into `.bytes`."""
    taken = SimpleNamespace(bytes=0)
    tracemalloc.start()
    try:
        yield taken
    finally:
        taken.bytes = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
