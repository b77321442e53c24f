"""Where a Markov chain ends up, exactly, even if it can come back to where it has been."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

Moves = dict[int, Fraction]  # the chance of each next state


class Stuck(Exception):
    """Some states lead only to one another."""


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
        if stays := onward.pop(state, 0):
            if stays == 1:
                raise Stuck
            onward = {target: chance / (1 - stays) for target, chance in onward.items()}
        for source in sources.pop(state) & moves.keys():
            spend(4 * len(onward))
            own = moves[source]
            reaches = own.pop(state)
            for target, chance in onward.items():
                own[target] = own[target] + reaches * chance if target in own else reaches * chance
                sources[target].add(source)
    return moves[0]
