"""What the first edition of MERCS needs that its own examples cannot say."""

import json
from random import Random

import pytest

import rulewright
import terminal
from rulewright import cli


def mod(folder, body):
    path = folder / "real-cards.yaml"
    path.write_text(f"format: 1\nname: real-cards\nrequires: [mercs-1]\n{body}", "utf-8")
    return path


def firing_numbers(game, capsys):
    assert cli.run(["show", game, "--json"]) == 0
    cards = json.loads(capsys.readouterr().out)["cards"]
    return {
        (card["name"], item["name"]): item["firing_number"]
        for card in cards
        for item in card["kit"]
        if item.get("firing_number") is not None
    }


def test_it_is_a_game_of_its_own_even_under_a_mod(tmp_path):
    rules = rulewright.load(mod(tmp_path, ""))
    assert (rules.name, rules.title) == ("mercs-1", "MERCS, first edition")


def test_every_stand_in_shows_a_firing_number_one_above_the_second_edition(capsys):
    second = firing_numbers("mercs-2", capsys)
    assert second
    assert firing_numbers("mercs-1", capsys) == {key: x + 1 for key, x in second.items()}


def test_a_card_typed_in_with_medium_range_is_refused(tmp_path):
    patch = "patch: {cards: {CCC Leader: {kit: {Semi Auto: {ranges: [medium]}}}}}"
    with pytest.raises(rulewright.PackError, match="CCC Leader's Semi Auto lists medium range"):
        rulewright.load(mod(tmp_path, patch))


def test_the_terminal_gives_heights_as_elevation_ratings(tmp_path):
    playing = ("play", "mercs-1", "--seed", 1, "--save", tmp_path / "game.json")
    shown = terminal.rulewright(*playing, typed=["1", "1", "quit"]).out
    assert "ER1 Platform, Sandbags" in shown
    assert "ER3 Blast Wall, Office" in shown


@pytest.mark.parametrize("name", ["mercs-1", "mercs-2"])
@pytest.mark.parametrize(("scenario", "is_listed"), [("Elimination", False), ("Control", True)])
def test_menus_mention_objectives_only_where_there_are_some(name, scenario, is_listed):
    game = rulewright.Game(rulewright.load(name), seed=1, settings={"scenario": scenario})
    chance, menus = Random(1), ""
    for _ in range(100):
        menus += str(game.question.refusals)
        game.answer(chance.choice(game.question.options))
    assert ("Secure an objective" in menus) == is_listed


def test_a_stat_typed_as_the_card_shows_it_is_told_its_key(tmp_path):
    (found,) = rulewright.check(mod(tmp_path, "patch: {cards: {CCC Leader: {stats: {MP: 2}}}}"))
    assert "`move`" in found.hint
    assert "`armor`" not in found.hint
