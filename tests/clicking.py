"""Helpers for tests that work the table in a browser."""

from rulewright import Game
from rulewright.analysis.bots import make_bot
from rulewright.game.game import seats_of
from rulewright.match import Match
from rulewright.paths import data_dir

GAMES = sorted(
    manifest.parent.name
    for manifest in data_dir("content").glob("*/pack.yaml")
    if "\nrequires:" not in (text := manifest.read_text("utf-8")) or "\ngame: true" in text
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def settle(page):
    page.wait_for_selector("body:not(.busy)")


def pixel(page, scene, point):
    box = page.locator(".surface").bounding_box()
    across, up = point[0] / scene.table.width, point[1] / scene.table.depth
    return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]


def labels(game):
    return [str(option) for option in game.question.options]


def reached(rules, test, **setup):
    """A game of random play, stopped at the first question that passes the test."""
    for seed in range(20):
        game, bot = Game(rules, seed, **setup), make_bot("random", seed)
        while game.question:
            if test(game):
                return game
            bot.play(game)
    raise AssertionError("no such position came up")


def sit_down(page, host, address, game):
    """Opens the table on this game, with a person in every seat."""
    host.match = Match(game, ["human"] * seats_of(game))
    host.match.reveal()
    page.goto(address)
    page.wait_for_selector(".options button")
