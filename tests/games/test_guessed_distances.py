"""In Europas Ruiner grenades are aimed by guessing, so no front end may measure for the player."""

import re

import pytest

import rulewright
from rulewright.analysis.odds import forecast
from rulewright.cli.terminal.position import Position
from rulewright.game.scene import scene_of

RANGE = """
format: 1
name: firing-range
requires: [europas-ruiner]
rules: |
  disable Muster
  disable Deployment
  phase Lineup after Survey:
    create Cybernekroid(player = first(players), at = point(50cm, 85cm))
    create Anarkist(player = last(players), at = point(72cm, 85cm))
    let sniper = create Prickskytt(player = last(players), at = point(65cm, 85cm))
    give Hiding to sniper
  disable Initiative
  disable Infiltration
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "pack.yaml").write_text(RANGE, "utf-8")
    return rulewright.Game(rulewright.load(tmp_path), 1)


def option(game, label):
    return [str(each) for each in game.question.options].index(label)


def test_a_shot_has_a_forecast_but_a_guess_has_none(game):
    assert forecast(game, option(game, "Shoot")).fates[0].label == "Anarkist B1"
    assert forecast(game, option(game, "Throw or launch")) is None


def test_the_terminal_locates_only_the_acting_figure_and_leaves_out_the_hidden(game):
    roster = "\n".join(line.plain for line in Position(scene_of(game, 0)).listing())
    assert re.findall(r"\w+ \(\d.*?\)", roster) == ["Cybernekroid (50, 85)"]
    assert "Anarkist" in roster
    assert "Prickskytt" not in roster
