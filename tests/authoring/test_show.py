"""`rulewright show`, and the catalogue behind it."""

import json

import pytest
import yaml

import rulewright
from joust import write_mod
from rulewright.analysis.catalogue import Catalogue, printed_cards
from rulewright.cli import run
from rulewright.game.rules import analysed, program_of, rules_from
from rulewright.paths import data_dir


@pytest.fixture
def show(tmp_path, capsys):
    def show(*arguments, mod=""):
        assert run(["show", write_mod(tmp_path, mod), *arguments]) == 0
        shown = capsys.readouterr().out
        return json.loads(shown) if "--json" in arguments else shown

    return show


def test_json_has_each_card_in_the_shape_of_its_yaml(show):
    knight, _, page = show("--json")["cards"]
    assert knight == {
        "name": "Knight",
        "stats": {"life": 6, "guard": 3},
        "abilities": ["Sturdy", "Lucky"],
        "kit": [
            {"name": "Lance", "power": 2, "keywords": ["Pierce 1"]},
            {"name": "Dagger", "power": 1, "keywords": []},
        ],
    }
    assert page["stats"] == {"life": 4, "guard": 2}


def test_the_overview_gives_the_license(show):
    assert "License: CC BY" in show(mod="license: CC BY")


def test_numbers_follow_the_traits_that_a_card_gains_and_loses(show):
    mod = """
        patch:
          cards:
            Knight: {abilities: {remove: [Sturdy]}}
            Squire: {abilities: {add: [Sturdy]}, stats: {guard: "-"}}
    """
    knight, squire, _ = show("--json", mod=mod)["cards"]
    assert knight["stats"]["life"] == 5
    assert squire["stats"] == {"life": 5, "guard": None}


def test_a_denied_or_lent_trait_is_not_printed(show):
    mod = """
        abilities:
          Cursed: {rules: "deny Lucky to bearer"}
          Blessed: {rules: "grant Jinx"}
        patch: {cards: {Knight: {abilities: [Lucky, Cursed, Blessed]}}}
    """
    assert show("--json", mod=mod)["cards"][0]["abilities"] == ["Cursed", "Blessed"]


def test_a_card_prints_with_its_texts_and_rulings(show):
    shown = show("knight")
    assert "Pierce 1: Adds 1 to the roll." in shown
    assert "ruling: The lance is couched." in shown
    assert "assumption: It is chosen after the roll." in shown


@pytest.mark.parametrize("name", ["PIERCE", "Pierce 2", "peirce", "keywords.Pierce", "pier"])
def test_names_are_found_forgivingly(name, show):
    assert show(name).startswith("Pierce <amount>  (keywords)")


def test_a_guess_is_owned_up_to_and_a_wild_one_is_not_made(tmp_path, capsys):
    pack = write_mod(tmp_path, "rules: value can_see = true")
    assert run(["show", pack, "peirce"]) == 0
    assert "The nearest is `Pierce`" in capsys.readouterr().err
    assert run(["show", pack, "CCC Banshee"]) != 0


def test_a_shared_name_shows_every_category(show):
    found = show("Lucky", "--json", mod="cards: [{name: Lucky, like: Page}]")["found"]
    assert sorted(x["category"] for x in found) == ["abilities", "cards"]


@pytest.mark.parametrize(
    ("name", "order"),
    [("hurt", ["situation", "tag", "event"]), ("Hurt", ["event", "situation", "tag"])],
)
def test_the_name_spelled_as_typed_comes_first(name, order, show):
    mod = "rules: |\n  tag hurt(rider: Rider)\n  situation hurt: given pair"
    assert [x["category"] for x in show(name, "--json", mod=mod)["found"]] == order


def test_an_unknown_name_is_a_wrong_command(tmp_path, capsys):
    mod = write_mod(
        tmp_path, "cards: [{name: Red Baron, like: Page}, {name: Old Baron, like: Page}]"
    )
    assert run(["show", mod, "baron"]) == 2
    assert "did you mean `Red Baron` or `Old Baron`?" in capsys.readouterr().err


def facts(sheet):
    return {heading: [x["text"] for x in lines] for heading, lines in sheet["facts"].items()}


def test_an_event_shows_its_parameters_steps_and_hooks(show):
    [sheet] = show("hurt", "--json", mod="rules: disable Hurt.fall")["found"]
    assert sheet["signature"] == "event Hurt(foe: Rider, amount: Number)"
    assert facts(sheet) == {
        "steps": ["mark", "fall (disabled)"],
        "hooked by": ["Lucky: before Hurt(foe = bearer)"],
    }


def test_a_value_shows_its_comment_and_its_modifiers(show):
    [sheet] = show("aim", "--json")["found"]
    assert sheet["text"] == "What is added to a roll to hit."
    assert sorted(x.split(":")[0] for x in facts(sheet)["modified by"]) == ["Pierce", "fresh"]


@pytest.mark.parametrize("name", ["Knight", "Lucky", "Pierce"])
def test_source_can_be_pasted_into_a_mod(name, show, tmp_path):
    source = show(name, "--source")
    assert source.count(name) == 1
    copy = write_mod(tmp_path, source.replace(name, "Copy"), "copy")
    assert [x for x in rulewright.check(copy) if x.severity == "error"] == []


def test_source_of_a_step_is_its_rule_text(show):
    assert show("Hurt.fall", "--source") == "step fall:\n  if foe.wounds >= foe.life: remove foe\n"


def test_find_searches_texts_and_rules(show):
    assert [x["name"] for x in show("--find", "ignore", "--json")["found"]] == ["Lucky"]
    assert "Charge" in [x["name"] for x in show("--find", "too hurt", "--json")["found"]]


def test_changes_lists_what_a_mod_alters(show):
    mod = """\
        players: 3
        patch: {cards: {Knight: {kit: {Lance: {power: 3}}}}}
        remove: {cards: [Page]}
        rules: |
          disable Hurt.fall
          replace value die = d8
          rule tired: modify aim by -1
    """
    changes = show("--changes", "--json", mod=mod)["changes"]
    assert [(x["action"], x["subject"], *x["details"]) for x in changes] == [
        ("set", "players", "3"),
        ("patched", "cards: Knight", "kit.Lance.power was 2, is now 3"),
        ("removed", "cards: Page"),
        ("disabled", "Hurt.fall"),
        ("replaced", "die"),
        ("added", "rule tired"),
    ]


def test_rulings_are_listed_with_their_subjects(show):
    mod = 'rules: |\n  event Rest:\n    step nap:\n      ruling: "Naps count."\n      say "Zzz."'
    assert [(x["subject"], x["kind"]) for x in show("--rulings", "--json", mod=mod)["rulings"]] == [
        ("Knight", "ruling"),
        ("Lucky", "assumption"),
        ("Rest", "ruling"),
    ]


def test_the_overview_names_each_section(show):
    assert "cards (3)\n  Knight, Squire, Page" in show()


def test_a_table_with_mistakes_can_still_be_described(tmp_path):
    model = analysed([write_mod(tmp_path, "cards: [{name: Baron, abilities: [Lucy], kit: 3}]")])
    assert model.report.failed
    assert "Baron" in [sheet.name for sheet in Catalogue(model).sheets]


def test_every_mercs_card_plays_with_the_numbers_in_its_yaml():
    model = analysed(["mercs-2"], examples=False)
    printed = {x.name: x.data for x in printed_cards(model, program_of(rules_from(model)))}
    assert len(printed) == 120
    for path in (data_dir("content") / "mercs-2" / "factions").glob("*.yaml"):
        for card in yaml.safe_load(path.read_text("utf-8"))["cards"]:
            shown = printed.pop(card["name"])
            assert (shown["faction"], shown["stats"]) == (card["faction"], card["stats"])
            for item, written in zip(shown["kit"], card["kit"], strict=True):
                keys = written.keys() & {"ranges", "dice", "firing_number", "strength", "uses"}
                assert {key: item[key] for key in keys} == {key: written[key] for key in keys}
    assert not printed


def test_cards_that_hold_one_another_in_a_circle_are_cut_short(show):
    mod = f"""
        rules: |
          kind Box on Thing in boxes:
            inside: list of Box = []
        boxes: {{Chest: {{inside: [{", ".join(["Chest"] * 40)}]}}}}
    """
    [sheet] = show("Chest", "--json", mod=mod)["found"]
    assert sheet["card"]["inside"][0]["name"] == "Chest"
    assert sheet["card"]["inside"][-1] == "Chest"
