"""Times rivals in turns, so that a busy machine slows them alike."""

from __future__ import annotations

import gc
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import Literal, NamedTuple


class Figure(NamedTuple):
    ratio: float
    bound: Literal["at least", "at most"]
    target: float
    details: str
    unit: str = "x"

    @property
    def is_met(self) -> bool:
        return self.ratio >= self.target if self.bound == "at least" else self.ratio <= self.target

    def __str__(self) -> str:
        found, wanted = f"{self.ratio:.3g}{self.unit}", f"{self.bound} {self.target:g}{self.unit}"
        return f"{found:>8}  {wanted:15} {'met' if self.is_met else 'MISSED':7} {self.details}"


class Usage(NamedTuple):
    """What a command took, with its children. Memory is that of the largest process."""

    cpu: float
    wall: float
    megabytes: float


class Bench(NamedTuple):
    scratch: Path
    rounds: int
    games: int
    smart_games: int
    pairs: int

    def race(self, *rivals: Callable[[int], int], turns: int = 1) -> list[float]:
        """CPU seconds for each unit of work. A rival is told the turn, and counts its units."""
        gc.collect()
        seconds, units = [0.0] * len(rivals), [0] * len(rivals)
        for number in range(self.rounds * turns):
            for place, rival in enumerate(rivals):
                started = process_time()
                units[place] += rival(number)
                seconds[place] += process_time() - started
        return [spent / count for spent, count in zip(seconds, units, strict=True)]

    def race_commands(self, *rivals: Callable[[], Usage]) -> list[Usage]:
        """Each one's medians, after a first run that is not counted."""
        rounds = [[rival() for rival in rivals] for _ in range(1 + self.rounds)][1:]
        return [Usage(*map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]

    def python(self, arguments: Sequence[str], cache: Path | None = None) -> Usage:
        """Runs Python afresh. Modules keep their bytecode between runs, as installed ones do."""
        environment = {
            **os.environ,
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(self.scratch / "bytecode"),
            "RULEWRIGHT_CACHE": str(cache or os.environ["RULEWRIGHT_CACHE"]),
        }
        started = perf_counter()
        command = [sys.executable, "-I", "-S", "-c", _LAUNCHER, sys.executable, *arguments]
        told = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
        cpu, peak = map(float, told.split())
        return Usage(cpu, perf_counter() - started, peak / _MEGABYTE)


_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
# A child's peak memory starts at its parent's, so a tiny parent stands between it and us.
_LAUNCHER = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(status != 0)
"""
