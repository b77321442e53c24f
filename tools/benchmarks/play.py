"""Decisions a second through the public interface, and what the smart bot costs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib import import_module
from random import Random

import rulewright
from benchmarks import tenfold
from benchmarks.timing import Bench, Figure
from rulewright.analysis.bots import make_bot, play_out

Rival = Callable[[int], int]

_LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
_THROUGH = [[line for line in _LINES if cell in line] for cell in range(9)]


def _seeds(number: int, games: int) -> range:
    return range(number * games, (number + 1) * games)


def _random_play(rules: rulewright.Rules, games: int) -> Rival:
    def play(number: int) -> int:
        decisions, choice = 0, Random(number).choice
        for seed in _seeds(number, games):
            game = rulewright.Game(rules, seed)
            while question := game.question:
                game.answer(choice(question.options))
                decisions += 1
        return decisions

    return play


def _open_spiel(games: int) -> Rival:
    import_module("open_spiel.python.games.tic_tac_toe")
    game = import_module("pyspiel").load_game("python_tic_tac_toe")

    def play(number: int) -> int:
        decisions, choice = 0, Random(number).choice
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
                decisions += 1
        return decisions

    return play


def _by_hand(number: int) -> int:
    """The least that Python can do for a game of tic-tac-toe."""
    decisions, choice = 0, Random(number).choice
    for _ in range(2000):
        board, free, mark = [0] * 9, list(range(9)), 1
        while free:
            cell = choice(free)
            free.remove(cell)
            board[cell] = mark
            decisions += 1
            for a, b, c in _THROUGH[cell]:
                if board[a] == board[b] == board[c]:
                    free = []
            mark = -mark
    return decisions


def tic_tac_toe(bench: Bench) -> Iterator[Figure]:
    pack = _random_play(rulewright.load("tic-tac-toe"), 200)
    ours, theirs, limit = bench.race(pack, _open_spiel(100), _by_hand, turns=20)
    details = f"{1 / ours:,.0f} decisions/s; OpenSpiel {1 / theirs:,.0f}; by hand {1 / limit:,.0f}"
    yield Figure(theirs / ours, "at least", 2, details)


def mercs(bench: Bench) -> Iterator[Figure]:
    rules, lengths = rulewright.load("mercs-2"), list[int]()

    def pack(seed: int) -> int:
        game, bot, decisions = rulewright.Game(rules, seed), make_bot("random", seed), 0
        while game.question:
            bot.play(game)
            decisions += 1
        lengths.append(decisions)
        return decisions

    ours, theirs = bench.race(pack, _open_spiel(400), turns=6)
    games = len(lengths) / sum(lengths) / ours
    details = f"{1 / ours:,.0f} decisions/s, {games:.1f} games/s; OpenSpiel {1 / theirs:,.0f}"
    yield Figure(theirs / ours, "at least", 0.25, details)


def smart(bench: Bench) -> Iterator[Figure]:
    rules = rulewright.load("mercs-2")

    def between(bot: str, games: int) -> Rival:
        def play(number: int) -> int:
            for seed in _seeds(number, games):
                bots = [make_bot(bot, 2 * seed + seat) for seat in range(2)]
                play_out(rulewright.Game(rules, seed), bots)
            return games

        return play

    thoughtful, random = bench.race(between("smart", 1), between("random", 4))
    details = f"{thoughtful:.2f} s a game; a random game {random:.2f} s"
    yield Figure(thoughtful / random, "at most", 25, details)


def tenfold_play(bench: Bench) -> Iterator[Figure]:
    stacks = [rulewright.load("mercs-2", tenfold.write(bench.scratch)), rulewright.load("mercs-2")]
    rivals = [_random_play(rules, 1) for rules in stacks]
    # Both play the same games, and whichever is second finds some geometry already worked out.
    large, small = bench.race(*rivals, turns=2)
    small_again, large_again = bench.race(*rivals[::-1], turns=2)
    large, small = (large + large_again) / 2, (small + small_again) / 2
    details = f"{large * 1e6:.0f} µs a decision, against {small * 1e6:.0f}"
    yield Figure(large / small, "at most", 1.1, details)
