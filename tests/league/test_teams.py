"""Teams are judged before anyone plays, alike by every command."""

import json
from pathlib import Path

import pytest

import rulewright
from rulewright.game.rules import analysed, rules_from
from rulewright.printing.deck import Deck
from rulewright.web.host import Host

# As a mod of the first release had to: with `refuse`, and after the first player has been asked.
POLICE = """\
before Muster:
  for player in players:
    choose lucky in 1..3, by player: say "{lucky}"
    let athletes: list of Athlete = player.picks where it is Athlete
    if sum(athletes.cost) > 10: refuse "{sum(athletes.cost)} is too dear."
    if count(athletes) > 2: refuse "Too many."
extend Player:
  requires no_two_giants: count(picks where it = Giant) < 2 else "One Giant at most."
"""
REASONS = ["One Giant at most.", "19 is too dear.", "Too many."]
BAD = "Giant,Giant,Runner"


def judged(run, *words):
    status, printed = run("check", *words, "--json")
    return status, json.loads(printed)["teams"]


def test_check_gives_every_reason_for_each_team(run, mod):
    status, teams = judged(run, mod(POLICE), "--team", "Runner", "--team", BAD, "--team", "Gaint")
    assert status == 1
    assert [team["legal"] for team in teams] == [True, False, False]
    assert teams[1]["reasons"] == REASONS
    assert "did you mean `Giant`?" in teams[2]["reasons"][0]


@pytest.mark.parametrize("command", ["play", "sim"])
def test_an_illegal_second_team_is_refused_before_the_first_question(run, mod, command):
    status, printed = run(command, mod(POLICE), "--team", "Runner", "--team", BAD)
    assert (status, printed) == (2, f"error: {' '.join(REASONS)}\n")


def test_the_table_refuses_with_the_same_reasons(run, mod):
    model = analysed([mod(POLICE)])
    host = Host(Deck(rules_from(model), model))
    reply = host.handle("start", {"players": ["human"] * 2, "teams": ["Runner", BAD]})
    assert (reply["error"].splitlines(), host.match) == (REASONS, None)


def test_a_refusal_that_other_answers_avoid_is_not_the_teams_fault(run, mod):
    rules = 'before Muster:\n  choose n in 1..4, by last(players):\n    if n < 4: refuse "No."'
    assert run("check", mod(rules), "--team", "Runner")[0] == 0
    rules += '\nafter Muster if Giant in players.picks: refuse "No Giants."'
    assert judged(run, mod(rules), "--team", "Giant")[1][0]["reasons"] == ["No Giants."]


def test_a_team_is_not_blamed_for_the_default_teams(run, mod):
    rules = """before Muster:
  for player in players:
    if Runner not in player.picks: refuse "Bring a Runner."
"""
    _, teams = judged(run, mod(rules), "--team", "Runner", "--team", "Reds")
    assert [team["reasons"] for team in teams] == [[], ["Bring a Runner."]]


def test_a_team_hears_only_its_own_reason_where_its_rival_breaks_the_same_rule(run, mod):
    rules = 'before Muster:\n  for player in players: refuse "{player.picks} have not paid."'
    _, teams = judged(run, mod(rules, more="clubs: {Greens: {}}\n"), "--team", "Reds")
    assert teams[0]["reasons"] == ["Reds have not paid."]


def test_a_team_may_be_legal_only_in_the_second_seat(run, mod):
    rules = 'before Muster if Reds not in first(players).picks: refuse "Reds begin."'
    assert run("check", mod(rules), "--team", "Blues")[0] == 0


def test_the_total_and_the_limit_follow_the_settings(run, mod):
    rules = """setting purse = 10
value bought(player: Player): list of Athlete = player.picks where it is Athlete
modify team_cost to sum(bought(player).cost)
modify team_limit to purse
"""
    _, printed = run("check", mod(rules), "--team", "Giant,Runner", "--set", "purse=12")
    assert "Giant,Runner is legal. It costs 11, and the limit is 12." in printed


@pytest.mark.parametrize(
    "content",
    [
        b"name: Ann\nteam: [Reds, Giant]\n",
        b"Name: Ann\r\nTeam:\r\n- reds\r\n- GIANT   # mine\r\n",
        "name: Ann\nteam: Reds, Giant,\n".encode("utf-16"),
        b"- Reds\n- Giant\n",
    ],
)
def test_a_team_file_names_its_seat_and_is_not_needed_by_the_save(run, content):
    Path("Ann.yaml").write_bytes(content)
    assert run("play", "ladder.yaml", "--team", "Ann.yaml", "--json", "--save", "game")[0] == 0
    Path("Ann.yaml").unlink()
    lines = rulewright.Game.open("game").transcript
    assert lines[0] == "Ann has 0 wins." and lines[2].startswith("Giant:")


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("name: Ann\nteam:\n  - Reds\n  - Gaint\n", "4:5", "did you mean `Giant`?"),
        ("name: Ann\ntaem: [Reds]\n", "2:1", "did you mean `team`?"),
        ("team:\n  - Giant: 2\n", "2:5", "one name or value belongs here"),
        pytest.param(f"team: [{'Giant, ' * 1001}]", "1:8", "at most 1,000 cards", id="too many"),
        ("# soon\n", "1:1", "this file is empty"),
    ],
)
def test_a_mistake_in_a_team_file_has_its_place(run, text, place, words):
    Path("ann.yaml").write_text(text)
    for command in ("check", "play", "sim"):
        status, printed = run(command, "ladder.yaml", "--team", "ann.yaml")
        assert status == 1 and f"ann.yaml:{place}" in printed and words in printed
        assert "error[bad-team]" in printed


def test_github_hears_of_an_illegal_team_file(run, mod):
    Path("ann.yaml").write_text(f"name: Ann\nteam: [{BAD}]\n")
    _, printed = run("check", mod(POLICE), "--team", "ann.yaml", "--format", "github")
    code = "illegal-team"
    assert f"ann.yaml,line=2,col=7,title={code}::One Giant at most. 19 is" in printed


def test_sim_calls_a_team_by_its_name(run):
    Path("ann.yaml").write_text("name: Ann\nteam: Giant\n")
    _, printed = run("sim", "ladder.yaml", "--team", "ann.yaml", "--games", 2, "--json")
    assert [team["name"] for team in json.loads(printed)["teams"]] == ["Ann", "Blues"]


def test_a_team_file_in_the_place_of_a_pack_is_pointed_to_its_flag(run):
    Path("ann.yaml").write_text("name: Ann\nteam: Giant\n")
    status, printed = run("check", "ann.yaml")
    assert status == 2 and "check PACK --team ann.yaml" in printed


def test_open_places_are_no_fault_even_if_each_seat_has_one_way_in_200_to_fill_them(run, mod):
    rules = """before Muster:
  for player in players:
    choose first_pick in 1..20, by player:
      choose second_pick in 1..10, by player:
        if first_pick != 13 or second_pick != 7: refuse "{player} has picked badly."
"""
    assert judged(run, mod(rules), "--team", "Reds")[1][0]["reasons"] == []
