"""In MERCS: Conflict, nobody sees a rival's plan until every plan is made."""

import pytest

import rulewright
from rulewright.game.scene import scene_of


def pick(game, *labels):
    for label in labels:
        game.answer(next(x for x in game.question.options if str(x).startswith(label)))


def to_roll(game, viewer, megacon):
    zones = {zone.thing.label: zone.contents for zone in scene_of(game, viewer).zones}
    return [die.name for die in zones[f"{megacon}'s Resource Sector"]]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_dice_chosen_to_roll_stay_secret(seats):
    game = rulewright.Game(rulewright.load("mercs-conflict"), seed=1, seats=seats)
    openings = [scene_of(game, viewer) for viewer in (None, *range(1, seats))]
    story = game.transcript

    pick(game, "Choose a die", "Military", "Move an", "Infrastructure", "Espionage")
    assert to_roll(game, 0, "CCC") == ["Military"]
    pick(game, "Finish")
    assert [scene_of(game, viewer) for viewer in (None, *range(1, seats))] == openings
    assert game.transcript == story

    for _ in range(1, seats):
        pick(game, "Choose a die", "Infrastructure", "Finish")
    assert any(line.startswith("CCC commits 1 Military") for line in game.transcript)
