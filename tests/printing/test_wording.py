"""What the bundled games' cards say. The numbers are their rulebooks'."""

import json
from functools import cache

import pytest

from rulewright import cli
from rulewright.game.rules import analysed, rules_from
from rulewright.printing.deck import Deck
from rulewright.printing.faces import Line, PartList

HOUSE_RULES = """\
format: 1
name: house
requires: [mercs-2]
disable: {abilities: [Leadership]}
rules: |
  modify Item.firing_number by +1
  deny Flesh Wound if true
  extend Figure:
    grant Lucky
"""


@cache
def deck_of(pack):
    model = analysed([pack], examples=False)
    return Deck(rules_from(model), model)


def face(pack, name):
    deck = deck_of(pack)
    return deck.face(deck.named(name)[0])


def rows(card):
    tables = [block for block in card.front if isinstance(block, PartList)]
    return {
        row.name: dict(zip(table.columns, row.values, strict=False))
        for table in tables
        for row in table.rows
    }


def back(card):
    return {(name, notes): text for name, notes, text in card.back}


def test_a_mercs_card_is_as_long_as_the_rules_measure():
    assert deck_of("mercs-2").display.size == (4 * 2540, 6350)


def test_a_faction_names_its_cards():
    deck = deck_of("mercs-2")
    found = [deck.model.cards[card].name for card in deck.named("USCR")]
    assert len(found) == 10 and all(name.startswith("USCR ") for name in found)


def test_the_back_has_team_traits_and_the_statuses_that_keywords_give():
    said = back(face("mercs-2", "USCR Commissar"))
    assert "courage" in said["Intimidating", "team traits"]
    assert "movement" in said["Frozen", "statuses"]


def test_a_keyword_is_explained_though_its_weapon_has_the_same_name():
    assert "armor" in back(face("mercs-2", "CCC Leader"))["EMP", ""]


def test_a_parameter_that_only_play_fills_is_a_plain_word():
    assert "the weapon" in back(face("mercs-2", "Turret"))["On Overwatch", "statuses"]


def test_a_trait_says_if_the_numbers_include_it():
    said = back(face("mercs-2", "USCR Gunner"))
    counted = [name for (name, _), text in said.items() if "front includes" in text]
    assert counted == ["Tough As They Come"]


def test_house_rules_are_on_the_card_and_in_show(tmp_path, capsys):
    (mod := tmp_path / "house.yaml").write_text(HOUSE_RULES)
    assert rows(face("mercs-2", "USCR Commissar"))["Semi Auto"]["FN"] == "6"
    card = face(mod, "USCR Commissar")
    assert rows(card)["Semi Auto"]["FN"] == "7"
    assert Line("abilities", "Leadership, Lucky") in card.front
    assert back(card)["Leadership", ""] == "Switched off in this game."
    assert cli.run(["show", str(mod), "USCR Commissar", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)["found"][0]["card"]
    assert (shown["kit"][0]["firing_number"], shown["abilities"]) == (7, ["Leadership", "Lucky"])


def test_a_choice_of_weapons_has_their_numbers():
    found = rows(face("europas-ruiner", "Nationalist"))
    assert found["Automatkarbin"].items() >= {"shots": "1/3", "damage": "1d6+3"}.items()
    assert found["Handgranat"].items() >= {"blast": "10cm", "guess": "5cm\N{EN DASH}25cm"}.items()


def test_a_set_says_where_its_gear_differs_from_the_table(tmp_path):
    (mod := tmp_path / "mod.yaml").write_text(
        "format: 1\nname: mod\nrequires: [europas-ruiner]\n"
        "cards: {Spy: {like: Partisan, mixed: [[Kniv], [{like: Kniv, uses: 3}]]}}"
    )
    assert Line("and one of", "(1) Kniv  (2) Kniv (uses 3)") in face(mod, "Spy").front


def test_a_vehicle_has_its_gun():
    assert rows(face("europas-ruiner", "Artilleripjäs"))["Artellerikanon"]["damage"] == "3d6"


@pytest.mark.parametrize("name", ["War Bonds", "Shock Assault"])
def test_a_named_entry_is_explained_with_its_numbers(name):
    said = back(face("mercs-conflict", "CCC"))
    assert any(each == name and "cost" in notes for each, notes in said)
