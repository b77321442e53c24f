"""MERCS says so when a mod's faction or gun is too incomplete to play."""

import pytest

import rulewright
from joust import failures
from rulewright.engine.errors import Refused

MOD = """\
format: 1
name: rebels
requires: [mercs-2]
factions: [{name: Rebels}, {name: Loners}]
cards:
  - name: Loner
    like: CCC Leader
    faction: Loners
    kit: [{name: Musket, dice: 1, firing_number: 6, strength: 2}]
examples: |
  example "No printed card has half a gun":
    for model in cards(Figure) where it is not Loner:
      let figure = create model(player = first(players))
      expect not any(figure.kit where it is unfinished)
      remove figure
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "rebels.yaml").write_text(MOD)
    return tmp_path / "rebels.yaml"


def test_a_faction_without_cards_is_refused(path):
    with pytest.raises(Refused, match="No card belongs to Rebels"):
        rulewright.Game(rulewright.load(path), seed=1, teams=["Rebels", "Loners"])


def test_only_a_gun_without_ranges_is_pointed_out(path):
    game = rulewright.Game(rulewright.load(path), seed=1, teams=["Loners", "CCC"])
    assert any("Musket cannot be fired" in line for line in game.transcript)
    assert failures(path) == []
