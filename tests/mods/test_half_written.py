"""MERCS says so when a mod's faction or gun is too incomplete to play."""

import pytest

import rulewright
from rulewright.analysis.examples import run_example
from rulewright.engine.errors import Refused
from rulewright.game.rules import analysed, program_of, rules_from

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


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    (path := tmp_path_factory.mktemp("rebels") / "rebels.yaml").write_text(MOD)
    return rules_from(analysed([path]))


def test_a_faction_without_cards_is_refused(rules):
    with pytest.raises(Refused, match="No card belongs to Rebels"):
        rulewright.Game(rules, seed=1, teams=["Rebels", "Loners"])


def test_only_a_gun_without_ranges_is_pointed_out(rules):
    game = rulewright.Game(rules, seed=1, teams=["Loners", "CCC"])
    assert any("Musket cannot be fired" in line for line in game.transcript)
    (example,) = program_of(rules).examples
    assert run_example(rules, example).failure is None
