"""Prints each speed target's ratio, measured against its peer in this same run.

python tools/benchmark.py [ROW]... [--rounds N] [--games N]

It needs the `bench` extra. docs/speed.md explains the rows. The status is 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import balance, commands, growth, odds, play, workbench
from benchmarks.timing import Bench

ROWS = {
    "tic-tac-toe": play.tic_tac_toe,
    "mercs": play.mercs,
    "smart": play.smart,
    "odds": odds.in_mercs,
    "bare-odds": odds.bare,
    "check": commands.check,
    "cached": commands.cached_odds,
    "pools": commands.volley,
    "cards": commands.cards,
    "save": workbench.save,
    "tenfold-check": commands.tenfold_check,
    "tenfold-play": play.tenfold_play,
    "growth": growth.tenfold,
    "sim": commands.sim,
    "baseline": balance.baseline,
    "balance": balance.ten_cards,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}")
    parser.add_argument("--rounds", type=int, default=5, help="of each measurement (default: 5)")
    parser.add_argument("--games", type=int, default=10_000, help="for sim (default: 10,000)")
    parser.add_argument("--smart-games", type=int, default=600, help="for balance (default: 600)")
    parser.add_argument("--pairs", type=int, default=300, help="for baseline (default: 300)")
    arguments = parser.parse_args()
    for unknown in set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row called {unknown}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    all_met = True
    with TemporaryDirectory() as scratch:
        os.environ["RULEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
        sizes = arguments.rounds, arguments.games, arguments.smart_games, arguments.pairs
        bench = Bench(Path(scratch), *sizes)
        for name in arguments.rows or ROWS:
            for figure in ROWS[name](bench):
                print(f"{name:14}{figure}", flush=True)
                all_met &= figure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
