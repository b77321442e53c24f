"""What holds for every bundled pack, whatever its game."""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import record
import rulewright
from rulewright import cli
from rulewright.packs import bundled_names

GAMES = [
    *("tic-tac-toe", "night-market", "mercs-2", "mercs-1"),
    *("mercs-conflict", "capital-offensive", "europas-ruiner"),
]
FORMAT_1 = Path(__file__).parents[1] / "format1"
RELEASED = [name for name in GAMES if (FORMAT_1 / f"{name}.save.json").exists()]
LONGEST_GAME = 20_000


def play_out(game, chance):
    for _ in range(LONGEST_GAME):
        if game.question is None:
            return game
        game.answer(chance.choice(game.question.options))
    raise AssertionError("the game stalled")


def asked(game):
    question = game.question
    return question and (question.player, question.prompt, [*map(str, question.options)])


def test_every_game_is_listed_here():
    assert sorted(record.games()) == sorted(GAMES)


@pytest.mark.parametrize("pack", bundled_names())
def test_it_has_no_warnings_and_every_rule_has_an_example(pack, capsys):
    status = cli.run(["test", pack, "--mutate"])
    printed, warnings = capsys.readouterr()
    assert (status, warnings) == (0, ""), printed
    assert int(re.search(r"(\d+) passed", printed)[1]) >= 2


@pytest.mark.parametrize("name", GAMES)
def test_the_recorded_playthrough_still_plays(name):
    recorded = (record.FOLDER / f"{name}.txt").read_text("utf-8")
    assert record.playthrough(name) == recorded, "if this is meant, run tools/record.py"


@pytest.mark.parametrize("name", GAMES)
def test_random_games_end(name):
    rules = rulewright.load(name)
    for seed in range(max(3, len(rules.seats))):
        game = rulewright.Game(rules, seed, seats=rules.seats[seed % len(rules.seats)])
        assert play_out(game, Random(seed)).transcript


@pytest.mark.parametrize("name", GAMES)
def test_a_clone_or_save_at_any_question_plays_on_the_same(name):
    rules, chance = rulewright.load(name), Random(2)
    plain, copied = rulewright.Game(rules, 2), rulewright.Game(rules, 2)
    while plain.question:
        copied = copied.clone()
        if chance.random() < 0.01:
            copied = rulewright.Game.loads(copied.dumps())
        assert asked(copied) == asked(plain)
        assert copied.question.refusals == plain.question.refusals
        option = chance.choice(plain.question.options)
        plain.answer(option)
        copied.answer(option)
    assert (copied.question, copied.winners) == (None, plain.winners)
    assert copied.transcript == plain.transcript


def test_the_hash_seed_changes_nothing(tmp_path, capsys):
    """Another process, with a seed and a cache of its own, compiles and plays as this one does."""
    options = ["--json", "--seed", "3", "--players", "random,random"]
    commands = [["play", name, *options] for name in GAMES]
    script = f"from rulewright import cli\nfor command in {commands}: cli.run(command)"
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = {**os.environ, "PYTHONHASHSEED": seed, "RULEWRIGHT_CACHE": str(tmp_path)}
    other = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert [cli.run(command) for command in commands] == [0] * len(GAMES)
    assert capsys.readouterr().out == other


@pytest.mark.parametrize("name", RELEASED)
def test_a_format_1_save_opens_whole(name):
    game = rulewright.Game.open(FORMAT_1 / f"{name}.save.json")
    assert game.transcript == (FORMAT_1 / f"{name}.txt").read_text("utf-8").splitlines()
    game.undo()
    assert play_out(game, Random(1)).question is None


@pytest.mark.parametrize("name", RELEASED)
def test_a_format_1_mod_still_works(name, capsys):
    assert cli.run(["test", str(FORMAT_1 / f"{name}-mod")]) == 0, capsys.readouterr().out
