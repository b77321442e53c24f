"""Finds the states that a rule's segments can reach, and the chance of each way for it to end.

A state is a stop between two segments, with the turns left in each counted loop around it. A turn
cannot see those counts, so it is run once from each stop: a loop that counts the hits of sixty dice
has 1,830 states, but only sixty stops.
"""

from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from rulewright.analysis.odds import chain
from rulewright.analysis.odds.chain import Chance, plus
from rulewright.analysis.odds.stops import Fingerprint, Stop
from rulewright.analysis.odds.trail import Options
from rulewright.engine.program import Function
from rulewright.engine.seams import Machine
from rulewright.engine.seams.chance import ENDED, Onward

STEPS_A_BRANCH = 60  # beside those that its rules take
_MOST_LAPS = 100  # past which the rolling is taken to have no end

Turns = tuple[int, ...]  # the innermost loop's last
# Runs a segment from a stop that is so likely. It gives the ends, and the forks that it met.
Expand = Callable[[Stop, Function, float], tuple[Options, int]]
# Its chance, the first stop that was found of those like its own, where it goes on, and its steps.
_Move = tuple[Chance, Stop, Onward, int]


class Endless(Exception):
    """Some branch keeps on rolling."""


class _State(NamedTuple):
    number: int
    stop: Stop
    segment: Function
    turns: Turns
    laps: int
    fuel: int


class Search:
    """`likelihood` is the start's, or 0 if no branch is to be dropped for being unlikely."""

    def __init__(
        self, machine: Machine, start: Stop, spend: Callable[[int], None], likelihood: float
    ) -> None:
        self.splits = 0
        self.has_open_loop = False  # one that some branches have left, while others go round
        self._machine, self._start, self._spend = machine, start, spend
        self._likelihoods = [likelihood]
        self._alike: dict[Hashable, Stop] = {}
        self._numbers: dict[Hashable, int] = {}
        self._waiting: deque[_State] = deque()
        self._chain: dict[int, chain.Moves] = {}
        self._last: dict[int, Stop] = {}

    def last_stops(self, ends: Options, splits: int, expand: Expand) -> Options:
        """Goes on from the ends of the first segment."""
        start, may_drop = self._start, bool(self._likelihoods[0])
        first = _State(0, start, start.result[0], (), 0, start.bookmark.fuel)
        self._link(first, self._moves(start, ends, splits))
        turns_run: dict[tuple[Stop, Function], list[_Move]] = {}
        while self._waiting:
            number, stop, segment, turns, laps, fuel = state = self._waiting.popleft()
            if fuel < 0:
                self._machine.overrun()
            if laps > _MOST_LAPS and not may_drop:
                raise Endless
            self.has_open_loop |= laps > 1 and bool(self._last)
            if (moves := turns_run.get((stop, segment))) is None:
                moves = self._moves(stop, *expand(stop, segment, self._likelihoods[number]))
                if turns and not may_drop:
                    turns_run[stop, segment] = moves
            self._link(state, moves)
        try:
            endings = chain.endings(self._chain, self._spend)
        except chain.Stuck:
            self._machine.overrun()
        return [(endings[number], stop) for number, stop in self._last.items()]

    def _moves(self, stop: Stop, ends: Options, splits: int) -> list[_Move]:
        self.splits += splits
        moves = []
        for chance, end in ends:
            segment, values, role, countdown = onward = end.result or ENDED
            steps = stop.bookmark.fuel - end.bookmark.fuel
            if segment and (role == "lap" or countdown or self.splits > 1):
                fingerprint = Fingerprint(self._machine, self._start, end, (segment, *values))
                self._spend(fingerprint.steps)
                end = self._alike.setdefault(fingerprint.key, end)
            moves.append((chance, end, onward, steps))
        return moves

    def _link(self, state: _State, moves: list[_Move]) -> None:
        self._spend(STEPS_A_BRANCH * len(moves))
        likelihoods = self._likelihoods
        targets = self._chain[state.number] = {}
        for chance, stop, (segment, _, role, countdown), steps in moves:
            turns = state.turns if segment else ()
            if countdown:
                after, fresh = countdown
                outer, left = (turns[:-1], turns[-1]) if fresh is None else (turns, fresh)
                segment, turns = (segment, (*outer, left - 1)) if left else (after, outer)
            target = self._numbers.setdefault((stop, segment, turns), len(likelihoods))
            if target == len(likelihoods):
                likelihoods.append(0)
                if segment:
                    laps, fuel = state.laps + (role == "lap"), state.fuel - steps
                    self._waiting.append(_State(target, stop, segment, turns, laps, fuel))
                else:
                    self._last[target] = (
                        Stop(stop.bookmark, stop.known, ENDED) if countdown else stop
                    )
            likelihoods[target] += likelihoods[state.number] * (chance[0] / chance[1])
            targets[target] = plus(targets[target], chance) if target in targets else chance
