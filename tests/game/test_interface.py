"""`bot`, `odds`, `simulate` and the PettingZoo environment, as a program uses them."""

import json
import pickle
import warnings
from fractions import Fraction

import pytest

import rulewright
from rulewright import cli
from secrecy import ASKINGS, SHAPES, guessing_game


@pytest.fixture(scope="module")
def market():
    return rulewright.load("night-market")


def printed(capsys, *command):
    assert cli.run([*command, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_odds_are_the_commands_with_fractions(market, capsys):
    found = rulewright.odds(market, "theft", prize="Jade")
    assert found["means"] == {"price": Fraction(3 + 1 + 1 + 2, 4)}
    as_text = json.loads(json.dumps(found, default=str))
    assert as_text == printed(capsys, "odds", "night-market", "theft", "prize=Jade")


def test_simulate_is_the_command(market, capsys):
    report = rulewright.simulate(market, players=["random", "random"], games=4, seed=1)
    flags = ["--players", "random,random", "--games", "4", "--seed", "1", "--jobs", "1"]
    assert report == printed(capsys, "sim", "night-market", *flags)


def test_sim_reports_the_mean_of_the_payoffs(market):
    coins = []

    def first(game):
        twin = game.clone()
        twin.answer(game.question.options[0])
        coins.extend(twin.payoffs or ())
        return game.question.options[0].key

    report = rulewright.simulate(market, [first, first], games=3, seed=1, fixed_sides=True)
    means = [sum(coins[seat::2]) / 3 for seat in (0, 1)]
    assert [team["mean"] for team in report["payoffs"]] == report["seat_payoffs"] == means


def test_a_guest_that_peeks_sees_only_a_guess(tmp_path):
    def cheat(game):
        for option in game.question.options:
            (twin := game.clone()).answer(option)
            if twin.winners == [0]:
                return option
        raise AssertionError("some guess must be right")

    rules = guessing_game(tmp_path, SHAPES["a die"], ASKINGS["choose"])
    report = rulewright.simulate(rules, [cheat, "random"], games=80, seed=1, fixed_sides=True)
    assert 8 <= report["wins"][0] <= 32  # one in four, give or take three deviations


@pytest.mark.parametrize(
    ("player", "message"),
    [("smrat", "smart"), (7, "is no bot"), (lambda game: "Dance", "`Dance` is not one of")],
)
def test_a_bad_player_is_named(market, player, message):
    with pytest.raises(ValueError, match=message):
        rulewright.simulate(market, [player, "random"], games=1)


def test_a_fair_clone_pickles_with_its_guesses(market):
    guess = rulewright.Game(market, 1).clone(as_seen_by=0, seed=2)
    rulewright.bot("random", seed=1).play(guess)
    assert pickle.loads(pickle.dumps(guess)).view(1) == guess.view(1)


@pytest.mark.parametrize("name", ["tic-tac-toe", "night-market", "mercs-conflict"])
def test_pettingzoo_accepts_the_environment(name):
    checks = pytest.importorskip("pettingzoo.test", reason="the `rl` extra is not installed")
    rules = rulewright.load(name)
    with warnings.catch_warnings(action="ignore"):  # it advises against masks in a dictionary
        checks.api_test(rulewright.pettingzoo.env(rules), num_cycles=30)
        checks.seed_test(lambda: rulewright.pettingzoo.env(rules), num_cycles=20)


def test_an_action_keeps_its_number_and_a_win_is_rewarded():
    pytest.importorskip("pettingzoo", reason="the `rl` extra is not installed")
    env = rulewright.pettingzoo.env(rulewright.load("tic-tac-toe"))
    env.reset(seed=1)
    numbers = {str(option): number for number, option in env.options.items()}
    seen = {env.observe("player_0")["observation"].tobytes()}
    for square in ("top left", "middle left", "top centre", "middle centre", "top right"):
        assert env.observe(env.agent_selection)["action_mask"][numbers[square]]
        env.step(numbers[square])
        assert not env.observe(env.agent_selection)["action_mask"][numbers[square]]
        seen.add(env.observe("player_0")["observation"].tobytes())
    assert env.rewards == {"player_0": 1, "player_1": -1} and len(seen) == 6
