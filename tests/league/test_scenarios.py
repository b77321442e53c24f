"""Scenarios of MERCS 2.0: what is refused, what is drawn, and what the bot makes of them."""

import pytest

import rulewright
from rulewright.cli.terminal.position import Position
from rulewright.game.scene import scene_of

CLUB = """
format: 1
name: club
requires: [mercs-2]
rules: |
  setting large: Truth = false
  modify team_size to 10 if large
  setting alone: Truth = false
  modify team_size to 1 if alone
  rule truce: forbid attack if alone because "a truce"
maps:
  Bare: {width: 36, depth: 24}
  Lane:
    width: 12
    depth: 20
    features: [{name: Wall, height: 3, outline: [[0, 8], [7, 8], [7, 9], [0, 9]]}]
    named_zones:
      - {name: Door, outline: [[1, 0], [5, 0], [5, 3], [1, 3]]}
      - {name: Lawn, outline: [[0, 12], [4, 12], [4, 15], [0, 15]]}
    named_exits: [{name: Hatch, outline: [[0, 12], [4, 12], [4, 15], [0, 15]]}]
scenarios:
  Flee:
    ends_after_round: 4
    roles:
      - {name: Runners, starts_in: Door, goals: [Escape (Hatch)]}
      - {name: Idlers, goals: [Outlast]}
  Squat:
    ends_after_round: 5
    roles:
      - {name: Squatters, starts_in: Door, goals: [Occupy (Lawn/2)]}
      - {name: Idlers, goals: [Outlast]}
"""

MISTAKEN = """
format: 1
name: mistaken
requires: [mercs-2]
maps:
  Yard:
    width: 36
    depth: 24
    features: [{name: Block, height: 3, outline: [[10, 10], [20, 10], [20, 20], [10, 20]]}]
    named_zones:
      - {name: Beyond, outline: [[30, 0], [40, 0], [40, 4], [30, 4]]}
      - {name: Buried, outline: [[11, 11], [19, 11], [19, 19], [11, 19]]}
      - {name: Twin, outline: [[0, 0], [4, 0], [4, 4], [0, 4]]}
      - {name: Twin, outline: [[5, 0], [9, 0], [9, 4], [5, 4]]}
scenarios:
  Muddle:
    ends_after_round: 2
    roles:
      - name: Ours
        starts_in: West Yrad
        goals:
          - {like: Deliver, who: Courier, exit: East Gate}
          - {like: Escape, exit: Compound}
          - {like: Seize, number: 1}
          - {like: Occupy, zone: Compound, number: 3}
      - {name: Theirs, goals: [{like: Occupy, zone: Compound, number: 0}]}
"""

OWN_WAY = """
format: 1
name: own
requires: [mercs-2]
rules: |
  kind Goal in goals
  extend Map:
    zones: list of Point = []
    exits: list of Point = []
  extend Scenario:
    last_round: Number = 4
  after Round: say "{map.zones} {map.exits} {scenario.last_round} {cards(Goal)}"
goals: {Glory: {text: Win.}}
maps: {Mine: {width: 36, depth: 24, exits: [[1, 2]]}}
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    path = tmp_path_factory.mktemp("club") / "club.yaml"
    path.write_text(CLUB)
    return rulewright.load(path)


def deployed(game):
    while not game.rounds:
        game.answer(game.question.options[0])
    return game


def test_check_reports_each_mistake_at_its_line(tmp_path):
    (tmp_path / "mistaken.yaml").write_text(MISTAKEN)
    lines = MISTAKEN.splitlines()
    found = [(lines[x.line - 1], x.message) for x in rulewright.check(tmp_path / "mistaken.yaml")]
    for written, words in [
        ("Beyond", "not on the table"),
        ("Buried", "no open ground"),
        ("[[5, 0]", "two zones or exits are called Twin"),
        ("West Yrad", "no map has a zone called West Yrad"),
        ("exit: Compound", "no map has an exit called Compound"),
        ("Ours", "`brings` leaves out"),
        ("Ours", "has no `objective`"),
        ("Ours", "more rounds than the game's 2"),
        ("number: 0", "at least 1"),
    ]:
        assert any(written in line and words in said for line, said in found), (words, found)


@pytest.mark.parametrize(
    ("scenario", "lack"), [("Control", "`sites`"), ("Escort", "an exit called East Gate")]
)
def test_a_map_that_lacks_something_is_refused(club, scenario, lack):
    with pytest.raises(rulewright.Refused, match=f"{lack}.*Bare lacks.*Depot and Plaza"):
        rulewright.Game(club, settings={"scenario": scenario, "map": "Bare"})


@pytest.mark.parametrize(
    ("scenario", "table", "figures"),
    [("Escort", "Depot", 20), ("Raid", "Plaza", 18), ("Last Stand", "Plaza", 18)],
)
def test_ten_a_side_deploy(club, scenario, table, figures):
    settings = {"scenario": scenario, "map": table, "large": True}
    game = deployed(rulewright.Game(club, 1, settings=settings))
    assert sum("deploys at" in line for line in game.transcript) == figures


@pytest.mark.parametrize(
    ("scenario", "ending"), [("Flee", "get 1 out by the Hatch"), ("Squat", "hold the Lawn")]
)
def test_smart_finds_its_way_round_a_wall_to_a_new_goal(club, scenario, ending):
    settings = {"scenario": scenario, "map": "Lane", "alone": True}
    game = rulewright.Game(club, 1, teams=["CCC Leader", "USCR Behemoth"], settings=settings)
    bot = rulewright.bot("smart", 1)
    while game.question:
        game.answer(game.question.options[-1] if game.question.player else bot.choose(game))
    assert game.winners == [0] and ending in game.transcript[-1]


def test_the_terminal_shows_zones_and_goals_during_deployment(club, capsys):
    game = rulewright.Game(club, 1, settings={"scenario": "Escort"})
    while not any("deploys at" in line for line in game.transcript):
        game.answer(game.question.options[0])
    Position(scene_of(game, None)).show()
    shown = capsys.readouterr().out
    assert "aaaa" in shown and "aa West Yard: Escorts start here" in shown
    assert "Escorts: get the Courier out by the East Gate" in shown


def test_a_mirror_match_never_calls_a_side_by_its_faction(club):
    game = deployed(rulewright.Game(club, 1, teams=["CCC", "CCC"]))
    sides = [line.split(" fields ")[0] for line in game.transcript if " fields " in line]
    assert sides == ["Player 1", "Player 2"]


def test_sim_counts_wins_by_role_whichever_team_has_it(club):
    settings = {"scenario": "Last Stand", "round_limit": 1}
    report = rulewright.simulate(club, ["random", "random"], 2, 1, settings=settings)
    assert [(role["name"], role["wins"]) for role in report["roles"]] == [
        ("Attackers", 0),
        ("Defenders", 2),
    ]
    assert report["wins"] == [1, 1]


def test_a_mod_that_made_its_own_zones_and_goals_still_loads(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN_WAY)
    assert [found.message for found in rulewright.check(tmp_path / "own.yaml")] == []
