"""`rulewright new`."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

from joust import write_mod
from make_schemas import games
from rulewright.cli import run
from rulewright.paths import data_dir

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


@pytest.mark.parametrize("game", games())
def test_each_game_starts_a_mod_whose_example_needs_its_ability(game, capsys):
    assert run(["new", "night-watch", "--from", game]) == 0
    assert run(["test", "night-watch", "--mutate"]) == 0
    assert "without 1 of 1 traits and rules.\n1 passed, 0 failed" in capsys.readouterr().out
    text = Path("night-watch/pack.yaml").read_text("utf-8")
    has_its_own = (data_dir("content") / game / "starter.yaml.in").exists()
    assert not has_its_own or "\ncards:" in text, "the game's starter no longer works"
    schema = Path("night-watch", re.match(r"# yaml-language-server: \$schema=(.+)", text)[1])
    validate(yaml.safe_load(text), json.loads(schema.read_text("utf-8")))


@pytest.mark.parametrize("name", ["duel", "Räv 2", "2nd-try", "1.yaml", "deep/er", "null", "碁"])
def test_a_whole_game_is_started_under_any_name(name):
    assert run(["new", name]) == 0
    assert run(["check", name, "--strict"]) == 0
    assert run(["test", name, "--mutate"]) == 0
    assert run(["play", name, "--players", "random,random", "--seed", "1"]) == 0


def test_new_mods_work_together_and_build_on_one_another(tmp_path):
    write_mod(tmp_path, "")
    for name, base in (("one", "joust.yaml"), ("two", "joust.yaml"), ("three", "one")):
        assert run(["new", name, "--from", base]) == 0
    assert run(["test", "one", "two", "three"]) == 0


def test_a_starter_that_no_longer_works_is_passed_over():
    run(["new", "game"])
    Path("game/starter.yaml.in").write_text("cards: [{name: $Title Hero, like: Knight}]")
    run(["new", "good", "--from", "game"])
    assert "Good Hero" in Path("good/pack.yaml").read_text()
    Path("game/starter.yaml.in").write_text("cards: [{name: $Title Hero, like: Nobody}]")
    run(["new", "other", "--from", "game"])
    assert run(["test", "other"]) == 0


@pytest.mark.parametrize(
    ("existing", "name"),
    [("mine/notes.txt", "mine"), ("mine", "mine"), ("mine.schema.json", "mine.yaml")],
)
def test_nothing_is_overwritten(existing, name, tmp_path):
    path = tmp_path / existing
    path.parent.mkdir(exist_ok=True)
    path.write_text("precious")
    assert run(["new", name]) == 2
    assert [x.read_text() for x in tmp_path.rglob("*") if x.is_file()] == ["precious"]


@pytest.mark.parametrize("arguments", [["a:b"], ["tic-tac-toe"], ["mine", "--from", "nothing"]])
def test_a_wrong_command_leaves_nothing_behind(arguments, tmp_path):
    assert run(["new", *arguments]) == 2
    assert list(tmp_path.iterdir()) == []
