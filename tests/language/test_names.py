"""Names work in any script, and marks that carry meaning are kept."""

import json

import pytest

import rulewright
from joust import failures, write_mod
from rulewright.game import saves
from rulewright.names import fold, in_rules

SAME = [
    ("Attack & Move", "attack_and_move"),
    ("AK-47", "ak 47"),
    ("Unit #1", "Unit 1"),
    ("Charge!", "charge"),
    ("Blaster\u2122", "Blaster"),
    ("Caf\u00e9", "Cafe\u0301"),
    ("\uff2c\uff55\uff43\uff4b\uff59\uff0b\uff11", "Lucky +1"),
    ("\uff76\uff9e\uff9d", "\u30ac\u30f3"),
    ("Pace -1", "Pace \u22121"),
    ("Range 1-2", "range_1_2"),
    ("\u0130z", "iz"),
]
DIFFERENT = [
    *("Pace", "Pace 1", "Pace +1", "Pace -1", "Pace+", "Pace++", "Pace-", "Pace*", "Pace#"),
    *("Pace 15", "Pace 1.5", "Pace 1/5", "Pace 1-5", "Pace 1 -5", "Pace .5", "Pace 5", "Pace 5%"),
    *("Pace \u2605", "Pace \u2660", "Pace \U0001f525", "Pace \u00b2", "1st Pace", "Pace <5"),
    *("\u0915\u092e", "\u0915\u093e\u092e", "\u0915\u0940\u092e"),  # Hindi, by its vowel signs
    *("\u0e21\u0e32", "\u0e21\u0e49\u0e32", "\u0e21\u0e48\u0e32"),  # Thai, by its tones
    *("\u6bd2", "\u731b\u6bd2 2", "\u05e8\u05e2\u05dc \u05e7\u05dc", "\u10e8\u10ee\u10d0\u10db"),
]


@pytest.mark.parametrize(("one", "other"), SAME)
def test_mere_spelling_is_forgiven(one, other):
    assert fold(one) == fold(other) == fold(fold(one))


def test_each_name_is_its_own_entry_and_a_rule_can_name_it(tmp_path):
    assert [fold(fold(name)) for name in DIFFERENT] == [*map(fold, DIFFERENT)]
    lines, abilities = ['example "each is itself":', "  given pair"], {}
    for number, name in enumerate(DIFFERENT, 1):
        abilities[name] = {"rules": f"modify bearer.guard by {number}"}
        lines += [f"  give {in_rules(name)} to foe", f"  expect foe.guard = 2 + {number}"]
        lines += [f"  take {in_rules(name)} from foe"]
    body = f"abilities: {json.dumps(abilities)}\nexamples: {json.dumps(chr(10).join(lines))}"
    assert failures(write_mod(tmp_path, body)) == []


def test_a_game_can_be_written_without_capitals(tmp_path):
    body = """
        札: {歩兵: {力: 2, 技: [毒 3]}}
        技: {毒: {rules: "量: Number\\nmodify bearer.力 by -量"}}
        rules: |
          kind 兵 in 札:
            力: Number
            技: list of 特技 = []
            track 傷 = 0
          kind 特技 on 兵 in 技
          event 攻撃(的: 兵, 数: Number = 1):
            step 本体: add 数 to 的.傷
          event 休み: say "..."
          disable 休み
          replace 攻撃.本体: add 数 * 2 to 的.傷
          before 攻撃(的 = 歩兵) if 的 has 毒 and 的 is 兵: set 攻撃.数 to 的.毒.量
        examples: |
          example "it all resolves":
            let 甲 = create 歩兵
            do 攻撃(甲)
            expect 甲.傷 = 6 and 甲.力 = -1 and all 兵 = [甲]
            take 毒 from 甲
            give 毒(1) to 甲
            let 毒 = 5
            expect 甲.力 + 毒 = 6 and 甲 has `毒`
    """
    assert failures(write_mod(tmp_path, body)) == []


@pytest.mark.parametrize("written", ["Strike", "Strike+"])
def test_a_name_with_a_sign_is_pointed_to_its_backticks(written, tmp_path):
    rule = f"after Hurt: give {written} to foe"
    body = f"abilities: {{Strike+: {{text_only: a token}}}}\nrules: |\n  {rule}"
    [found] = rulewright.check(write_mod(tmp_path, body))
    assert "backticks" in found.hint


def test_a_save_keeps_the_names_that_it_found_without_their_signs(tmp_path):
    body = """
        teams: {from: [cards], default: [Knight]}
        abilities: {Strike+: {text_only: a token}}
        cards: {Dame*: {like: Page, abilities: [Strike+]}}
        patch: {cards: {Knight: {abilities: {add: [Strike+]}}}}
        rules: |
          after Muster: say "{(all Rider) each it has `Strike+`} {first(players).picks}"
    """
    game = rulewright.Game(rulewright.load(write_mod(tmp_path, body)), teams=["Dame*"])
    old = game.dumps().replace("`Strike+`", "Strike").replace("[Strike+]", "[Strike]")
    document = json.loads(old) | {"format": 1, "answers": [], "teams": ["dame"]}
    opened = rulewright.Game.loads(json.dumps(document | {"checksum": saves._checksum(document)}))
    assert opened.transcript == game.transcript
    assert opened.notices == ("This game goes on as it began: signs in names are ignored.",)
