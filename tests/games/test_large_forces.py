"""Games that are larger than their books' own still set up, field everyone and play."""

from random import Random

import pytest

import rulewright
from rulewright.game.scene import scene_of

LARGE_SIDES = """
format: 1
name: large-sides
requires: [capital-offensive]
cards:
  Senior Drone: {like: Drone, health: 2}
patch:
  sides:
    Partnership Collective: {figures: {add: [Senior Drone, Senior Drone]}}
    Tagon's Toughs: {figures: {add: [Elf, Elf, Elf, Elf, Elf, Elf, Elf]}}
"""


def play_until(game, heading):
    chance = Random(1)
    while not any(line.startswith(heading) for line in game.transcript):
        game.answer(chance.choice(game.question.options))
    return game


def test_ten_toughs_enter_by_three_airlocks_against_drones_of_two_kinds(tmp_path):
    (tmp_path / "pack.yaml").write_text(LARGE_SIDES, "utf-8")
    game = rulewright.Game(rulewright.load(tmp_path), seed=1)
    assert [str(option) for option in game.question.options] == ["Drone", "Senior Drone"]
    play_until(game, "# Round 1")
    assert len(scene_of(game, 1).sides[1].roster) == 10
    play_until(game, "# Round 2")


def test_ten_mercs_a_side_deploy_and_play(tmp_path):
    ten = "format: 1\nname: ten\nrequires: [mercs-2]\nrules: |\n  modify team_size to 10\n"
    (tmp_path / "pack.yaml").write_text(ten, "utf-8")
    game = play_until(rulewright.Game(rulewright.load(tmp_path), seed=1), "# Round 2")
    assert sum(" deploys at " in line for line in game.transcript) == 20


@pytest.mark.parametrize("scenario", ["Gatustrid", "Skrotupplaget", "Forskningsstationen"])
def test_forces_of_ten_places_deploy_in_every_scenario(scenario):
    settings = {"scenario": scenario, "force_size": 10, "game_points": 0}
    teams = ["Nemesisprojektet", "Anarkister"]
    game = rulewright.Game(rulewright.load("europas-ruiner"), 1, teams=teams, settings=settings)
    scene = scene_of(play_until(game, "# Round 1"), 1)
    placed = {piece.thing.id for piece in scene.table.pieces}
    anarchists = {figure.id for figure in scene.sides[1].roster}
    assert len(anarchists) == 11
    assert anarchists <= placed


@pytest.mark.parametrize("pick", [0, -1])
def test_a_figure_with_an_aura_may_be_placed_after_its_teammates(pick):
    team = ["EU Leader", "EU Medic", "EU Sergeant", "EU Heavy", "EU Demo"]
    game = rulewright.Game(rulewright.load("mercs-2"), 1, teams=[team, ["CCC"]])
    while game.rounds < 1:
        game.answer(game.question.options[pick])
    assert any("EU Sergeant deploys" in line for line in game.transcript)
