"""Where a Markov chain ends up, exactly, even if it can come back to where it has been."""

from collections import defaultdict
from collections.abc import Callable
from math import gcd

Chance = tuple[int, int]  # a fraction, perhaps unreduced: `Fraction` would take a fifth of the time
Moves = dict[int, Chance]  # the chance of each next state


class Stuck(Exception):
    """Some states lead only to one another."""


def plus(a: Chance, b: Chance) -> Chance:
    ways, out_of = a[0] * b[1] + b[0] * a[1], a[1] * b[1]
    common = gcd(ways, out_of)
    return ways // common, out_of // common


def endings(moves: dict[int, Moves], spend: Callable[[int], None]) -> Moves:
    """From state 0, which nothing leads to, the chance of each state that has no moves.

    Each other state is bypassed in turn, by giving its moves to those that lead to it. In the order
    that they were found, that is mostly state 0 alone. `moves` is used up.
    """
    sources: dict[int, set[int]] = defaultdict(set)
    for state, onward in moves.items():
        for target in onward:
            sources[target].add(state)
    for state in list(moves)[1:]:
        onward = moves.pop(state)
        stays, out_of = onward.pop(state, (0, 1))
        if stays == out_of:
            raise Stuck
        for source in sources.pop(state):
            if (own := moves.get(source)) is None:
                continue
            reaches, whole = own.pop(state)
            words = whole.bit_length() // 64  # long fractions are slow to reduce
            spend(len(onward) * (4 + words * (words + 32) // 64))
            for target, (ways, total) in onward.items():
                chance = reaches * out_of * ways, whole * (out_of - stays) * total
                own[target] = plus(own.get(target, (0, 1)), chance)
                sources[target].add(source)
    return moves[0]
