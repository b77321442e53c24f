"""A game's `requires` lines, and the games that `check --play` tries."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

import rulewright
import terminal
from toys import toy_pack

RULES = """
    kind Runner in cards:
      pace: Number
      rival: Runner = none
      stops: list of Number = []
      abilities: list of Ability = []
      track stride = (pace otherwise 0) * 2
      requires moves: pace >= 1 else "pace is {pace}"
      requires not_too_fast: stride <= top_speed else "it strides {stride}"
      for stop in stops:
        requires on_course: stop <= finish else "{stop} is past the finish"
    kind Ability on Runner in abilities
    setting finish: Number = 20
    value top_speed = 10
    requires some_way: finish >= 1 else "no way to run"
    extend Player:
      requires one_runner: count(picks) = 1 else "{self} must enter one runner"
    event Run(runner: Runner): say "{runner} runs."
    setup:
      phase LineUp:
        for player in players:
          for pick in player.picks:
            if pick is Runner: create pick(player = player)
    round:
      phase Race:
        for runner in all Runner: do Run(runner)
        draw
"""
CARDS = """
    teams: {from: [cards], default: [Hare]}
    cards:
      Hare: {pace: 2}
      Snail: {pace: 1}
"""


@pytest.fixture
def mod(tmp_path):
    toy_pack(tmp_path, RULES, CARDS)

    def write(text, game="toy"):
        path = tmp_path / "mod.yaml"
        path.write_text(f"format: 1\nname: mod\nrequires: [{game}]\n{dedent(text)}", "utf-8")
        return str(path)

    return write


def breaches(pack):
    found = rulewright.check(pack)
    assert {each.code for each in found} <= {"invalid"}
    return [(Path(each.file).name, each.span.text, each.message) for each in found]


@pytest.mark.parametrize(
    ("text", "blamed", "message"),
    [
        ("cards: {Rock: {pace: 0}}", "0", "Rock: pace is 0"),
        ("cards: {Rock: {pace: null}}", "null", "Rock: pace is none"),
        ("cards: {Rock: {pace: 0}, Stone: {like: Rock}}", "0", "Rock: pace is 0"),
        ("patch: {cards: {Hare: {pace: 0}}}", "0", "Hare: pace is 0"),
        ("cards: {Jet: {pace: 6}}", "Jet", "Jet: it strides 12"),
        ("cards: {Bus: {pace: 1, stops: [5, 25, 7]}}", "25", "Bus: 25 is past the finish"),
        ("cards: {Bus: {pace: 1, rival: {name: Cab, pace: 0}}}", "0", "Cab: pace is 0"),
        ("rules: 'replace setting finish = 0'", "0", "no way to run"),
        ("teams: {default: ['Hare, Snail']}", "'Hare, Snail'", "Player 1 must enter one runner"),
    ],
)
def test_a_breach_is_reported_where_the_mod_wrote_it(mod, text, blamed, message):
    assert breaches(mod(text)) == [("mod.yaml", blamed, message)]


@pytest.mark.parametrize(
    "rule",
    [
        "disable Runner.not_too_fast",
        "disable not_too_fast",
        "modify top_speed by +2",
        'replace requires not_too_fast: pace < 7 else "no"',
    ],
)
def test_a_mod_can_change_a_requirement(mod, rule):
    assert breaches(mod(f"cards: {{Jet: {{pace: 6}}}}\nrules: |\n  {rule}")) == []


def test_an_entry_judges_its_parameters_where_they_are_given(mod):
    pack = mod("""
        cards: {Fox: {pace: 1, abilities: [Burst 2, Burst 9]}}
        abilities:
          Burst:
            rules: |
              amount: Number
              requires small: amount <= 3 else "{amount} is too much"
    """)
    assert breaches(pack) == [("mod.yaml", "Burst 9", "Burst: 9 is too much")]


def test_a_game_that_is_refused_gives_every_reason(mod):
    rules = rulewright.load(mod(""))
    with pytest.raises(rulewright.Refused) as refusal:
        rulewright.Game(rules, teams=["Hare", "Hare,Snail"], settings={"finish": -3})
    assert str(refusal.value).splitlines() == ["no way to run", "Player 2 must enter one runner"]


def test_a_requirement_cannot_hang_the_check(mod):
    loops = 'for a in 1..9000:\n    for b in 1..9000:\n      requires slow: a + b > 0 else "no"'
    assert [x.code for x in rulewright.check(mod(f"rules: |\n  {loops}"))] == ["over-budget"]


def test_mercs_reports_each_fault_of_a_map_and_a_card(mod):
    text = """
        patch: {cards: {CCC Leader: {stats: {blood: 0}, kit: {Semi Auto: {dice: 500}}}}}
        maps:
          Oops:
            width: 36
            depth: 24
            features:
              - {name: Tower, height: 5, outline: [[15, 10], [21, 10], [21, 14], [15, 14]]}
              - {name: Lost, height: 2, outline: [[50, 40], [55, 40], [55, 44]]}
            ladders: [{name: Ladder, foot: [3, 12]}]
            sites: [[18, 12], [63, 12], [5, 5]]
    """
    blamed = [text[:12] for _, text, _ in breaches(mod(text, "mercs-2"))]
    assert blamed == ["0", "500", "{name: Lost,", "{name: Ladde", "[18, 12]", "[63, 12]"]


def played(pack):
    status, out, _ = terminal.rulewright("check", pack, "--play", 2, "--json")
    return status, json.loads(out)


FOX = """
    cards: {Fox: {pace: 1, abilities: [Sly]}}
    abilities:
      Sly:
        rules: |
          after Run(runner = bearer): say "{bearer} eyes {%s}."
          after Run(runner = bearer) if round > 1: say "Again."
"""


def test_play_fields_the_new_card_and_works_out_what_it_says(mod):
    status, result = played(mod(FOX % "bearer.rival.pace"))
    [fault] = result["diagnostics"]
    assert (status, fault["code"], fault["line"]) == (1, "used-none", 9)
    assert fault["message"] == "`bearer.rival` is `none`"
    assert "--team Fox" in fault["hint"]


def test_play_says_what_never_fired(mod):
    status, result = played(mod(FOX % "bearer.pace"))
    assert (status, result["play"]["games"]) == (0, 2)
    assert [(x["name"], x["line"]) for x in result["play"]["never_fired"]] == [("Sly", 10)]
