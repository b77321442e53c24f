"""A campaign file keeps its promises. The first seat of the ladder says who wins."""

import io
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

import rulewright
from effort import lines_run
from rulewright.campaign import Campaign
from rulewright.campaign.standings import standings
from rulewright.game.rules import analysed, rules_from
from rulewright.game.setup import Setup
from rulewright.game.teams import Team
from rulewright.match.starting import new_game
from rulewright.printing.deck import Deck
from rulewright.web.host import Host

FILE = Path("club.yaml")
SETUP = Setup(("Reds,Runner,Runner", "Blues,Giant"), names=("Ann", "Bob"))
PLAY = "play", "ladder.yaml", "--campaign", FILE


def stored():
    return yaml.safe_load(FILE.read_text("utf-8"))


def begin(seed, *mods):
    game, campaign, _ = new_game(rulewright.load("ladder.yaml", *mods), SETUP, seed, FILE)
    return game, campaign


def finish(game, campaign, winner="Ann"):
    game.answer(winner)
    campaign.settle(game)


def change(old, new):
    text = FILE.read_text("utf-8")
    assert old in text
    FILE.write_text(text.replace(old, new, 1), "utf-8")


@pytest.fixture
def played(run):
    finish(*begin(1))


def test_what_is_kept_is_written_and_read_again(played):
    assert stored()["shared"] == {"games": 1, "longest": "25.4mm"}
    assert stored()["players"]["Ann"] == {
        "wins": 1,
        "rank": "master",
        "motto": "No: 007 # yes",
        "trophies": [1],
        "has": {
            "Runner": {"fame": 31, "scars": [], "has": {"Boots": {"wear": 2}}},
            "Runner (2)": {"fame": 32, "scars": [], "has": {"Boots": {"wear": 2}}},
        },
    }
    game, campaign = begin(2)
    assert game.transcript == [
        *("Ann has 1 wins.", "Bob has 0 wins."),
        *("Runner: fame 31, nothing, wear 2.", "Runner: fame 32, nothing, wear 2."),
        "Giant: fame 83, Limp, wear nothing.",
    ]
    finish(game, campaign)
    assert stored()["shared"] == {"games": 2, "longest": "50.8mm"}
    assert stored()["players"]["Bob"]["has"] == {"Giant": {"fame": 86, "scars": ["Limp"]}}


def test_games_that_end_together_all_count(run):
    games = [begin(seed) for seed in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda pair: finish(*pair), games))
    ann = stored()["players"]["Ann"]
    assert (ann["wins"], len(ann["trophies"]), len(stored()["games"])) == (6, 6, 6)
    assert ann["has"]["Runner (2)"]["fame"] == 30 + 6 * 2


def test_comments_and_corrections_survive_even_during_a_game(played):
    game, campaign = begin(2)
    change("  Ann:\n    wins: 1", "  # Our champion\n  ANN:\n    Wins: 10  # with last year's")
    change("trophies: [1]", "trophies:\n      - 1  # the cup\n      - 007")
    change("  Bob:\n    wins: 0", "  Bob:\n    wins: +00")
    finish(game, campaign)
    text = FILE.read_text("utf-8")
    assert "  # Our champion\n  ANN:\n    Wins: 11  # with last year's\n" in text
    assert "- 1  # the cup\n      - 007\n      - 2\n" in text and "wins: +00" in text


def test_an_update_of_the_mod_loses_nothing(run, mod):
    old = (
        "extend Player:\n  track credits = 5, kept\nafter GameEnd: add 1 to first(winners).credits"
    )
    finish(*begin(1, mod(old)))
    unfinished = begin(2, "mod.yaml")
    finish(*begin(3, mod(old.replace("credits", "gold"), more='version: "2"\n')))
    finish(*unfinished)
    assert [stored()["players"]["Ann"][key] for key in ("credits", "gold", "wins")] == [7, 6, 3]
    assert [game["packs"]["mod"] for game in stored()["games"]] == ["0", "2", "0"]
    status, printed = run("check", "mod.yaml", "--campaign", FILE)
    assert status == 0 and "warning[not-kept]: these packs keep nothing called `credits`" in printed


def test_a_game_counts_once_however_it_comes_again(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", open(os.devnull))  # noqa: PTH123, SIM115
    assert run(*PLAY, "--seed", 1, "--save", "half")[0] == 0
    assert "games" not in stored()
    assert "as game 1" in run("resume", "half", "--json", "--save", "whole")[1]
    once = FILE.read_bytes()
    assert "does not count again" in run("resume", "half", "--players", "random,random")[1]
    assert run("resume", "whole", "--campaign", FILE)[0] == run("replay", "whole")[0] == 0
    assert run(*PLAY, "--seed", 1, "--json")[0] == 0
    assert FILE.read_bytes() == once
    run(*PLAY, "--seed", 2, "--json")
    assert stored()["shared"]["games"] == 2


def test_undoing_the_end_at_the_table_takes_the_result_back(run):
    model, teams = analysed(["ladder.yaml"]), [Team("Reds", "Ann"), Team("Blues", "Bob")]
    host = Host(Deck(rules_from(model), model), keeps=True, teams=teams, campaign_file=FILE)

    def send(name, **sent):
        reply = host.handle(name, {"revision": host.state()["state"]["revision"], **sent})
        assert "error" not in reply
        return reply["state"]

    send("start", players=["human"] * 2, teams=["Reds", "Blues"], names=["Ann", "Bob"])
    assert send("answer", answers=[0])["notices"] == ["Counted in club.yaml, as game 1."]
    send("undo")
    send("answer", answers=[1])
    ann, bob = stored()["players"].values()
    assert (ann["wins"], ann["rank"], ann["trophies"], bob["wins"]) == (0, "novice", [], 1)
    assert [game["winners"] for game in stored()["games"]] == [["Bob"]]


def test_a_save_opens_whole_without_the_file(run):
    run(*PLAY, "--seed", 1, "--json")
    run(*PLAY, "--seed", 2, "--json", "--save", "game")
    FILE.unlink()
    status, printed = run("resume", "game")
    assert status == 0 and "has 1 wins" in printed and "will not be counted" in printed
    assert not FILE.exists()


def test_a_result_that_cannot_be_written_waits_in_a_save(run, monkeypatch):
    run(*PLAY, "--seed", 1, "--json")
    before = FILE.read_bytes()

    def fail(path, content):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("rulewright.campaign.campaign.write_whole", fail)
        status, printed = run(*PLAY, "--seed", 2, "--players", "random,random")
    assert status == 2 and "is not counted yet" in printed and FILE.read_bytes() == before
    assert "as game 2" in run("resume", "ladder.save.json")[1]


@pytest.mark.parametrize(
    ("old", "new", "blamed", "words"),
    [
        ("wins: 1", "wins: lots", "lots", "`wins` takes a number"),
        ("wins: 1", "wins: [1]", "[1]", "takes one value"),
        ("rank: master", "rank: mastr", "mastr", "did you mean `master`?"),
        ("[Limp]", "[Limp, Lump]", "Lump", "did you mean `Limp`?"),
        ("winners: [Ann]", "winners: [Anne]", "Anne", "not one of this game's players"),
        ("format: 1", "format: 2  ", "2  ", "update Rulewright"),
        ("campaign: ladder", "campaign: chess", "chess", "a campaign of `chess`"),
        ("players:", "playrs:", "playrs", "did you mean `players`?"),
    ],
)
def test_a_mistake_has_its_place_and_stops_the_game(played, run, old, new, blamed, words):
    change(old, new)
    text = FILE.read_text("utf-8")
    *above, start = text[: text.index(blamed)].split("\n")
    for command in (PLAY, ("check", *PLAY[1:])):
        status, printed = run(*command)
        assert status == 1 and "error[bad-campaign]" in printed and words in printed
        assert f"club.yaml:{len(above) + 1}:{len(start) + 1}" in printed
    assert FILE.read_text("utf-8") == text


def test_a_misspelt_player_is_pointed_out_and_a_newcomer_is_not(played, run):
    change("  Bob:\n", "  Cy: {wins: 2}\n  Bobb:\n")
    printed = run("check", *PLAY[1:])[1]
    assert "did you mean `Bob`?" in printed and "1 warning" in printed


def test_a_player_has_one_record(played, run):
    change("  Bob:\n", "  bob: {wins: 2}\n  Bob:\n")
    assert run(*PLAY)[0] == 1


def test_a_pack_is_never_taken_for_a_campaign(run):
    before = Path("ladder.yaml").read_bytes()
    status, printed = run("play", "ladder.yaml", "--campaign", "ladder.yaml")
    assert status == 1 and "this is not a campaign file" in printed
    assert Path("ladder.yaml").read_bytes() == before


def test_two_players_need_two_names(run):
    status, printed = run(*PLAY, "--team", "Reds", "--team", "Reds,Giant")
    assert status == 2 and "two players called `Reds`" in printed and not FILE.exists()


def test_standings_rank_by_the_first_kept_number(played, run):
    finish(*begin(2), "Bob")
    finish(*begin(3), "Bob")
    rows = json.loads(run("standings", FILE, "--json")[1])["players"]
    assert [(row["name"], row["won"], row["lost"]) for row in rows] == [
        ("Bob", 2, 1),
        ("Ann", 1, 2),
    ]
    assert {"name": "Runner (2) / Boots", "tracks": {"wear": 6}} in rows[1]["has"]


def test_standings_take_work_in_proportion_to_the_file(run):
    players = "".join(f"  p{n}: {{t{n}: 1}}\n" for n in range(300))
    games = "".join(f"  - {{players: [p{n}, p0], winners: [p0]}}\n" for n in range(1, 300))
    FILE.write_text(f"format: 1\ncampaign: ladder\nplayers:\n{players}games:\n{games}")
    assert "274 more columns" in run("standings", FILE)[1]
    contents = Campaign(FILE).read()[0]
    with lines_run(300 * 300):
        assert standings(contents)["players"][0]["won"] == 299


def test_play_gives_the_final_state_and_the_packs(run):
    result = json.loads(run("play", "ladder.yaml", "--team", "Runner", "--json")[1])
    state, (winner,) = result["state"], result["winners"]
    assert result["packs"] == [{"name": "ladder", "version": "1.0"}]
    assert (state["tracks"]["games"], state["players"][winner]["tracks"]["wins"]) == (1, 1)
    (runner,) = state["things"]
    assert (runner["seat"], runner["tracks"]["fame"]) == (0, 31)
    assert runner["has"][0]["tracks"] == {"wear": 2}


@pytest.mark.parametrize(
    "rules",
    [
        "track spot: Point = none, kept",
        "track rival: Player = none, kept",
        "setting purse = 3, kept",
        "extend Player:\n  track wins = 0, kept",
    ],
)
def test_what_a_file_could_not_hold_cannot_be_kept(run, mod, rules):
    assert [found.code for found in rulewright.check(mod(rules))] == ["cannot-keep"]


def test_kept_is_still_a_name(run, mod):
    rules = 'track kept = 1, kept\nafter Muster: say "{max(kept, kept)} {[1, kept]}"'
    assert rulewright.Game(rulewright.load(mod(rules))).transcript[-1] == "1 1 and 1"


@pytest.mark.parametrize(
    ("rules", "answers", "winners"),
    [
        ("before GameEnd: set winners to [last(players)]", 1, [1]),
        ("after GameEnd, first: win last(players)", 1, [0]),
        ('after GameEnd:\n  choose n in 1..2, by last(players): say "{n}"', 2, [0]),
    ],
)
def test_a_rule_can_act_when_the_game_ends(run, mod, rules, answers, winners):
    game, campaign = begin(1, mod(rules))
    for _ in range(answers):
        assert game.winners == []
        game = rulewright.Game.loads(game.dumps())
        game.answer(game.question.options[0])
    assert (game.question, game.winners) == (None, winners)
    campaign.settle(game)
    assert stored()["players"][SETUP.names[winners[0]]]["wins"] >= 1


def test_smart_bots_play_a_campaign_of_a_game_with_secrets(run, mod):
    rules = """extend Player:
  track visits = 0, kept
after GameEnd:
  for player in players: add 1 to player.visits
"""
    pack = mod(rules, requires="night-market")
    FILE.write_text("format: 1\ncampaign: night-market\nplayers:\n  player 1: {visits: 4}\n")
    assert run("play", pack, "--campaign", FILE, "--seed", 1, "--json")[0] == 0
    players = stored()["players"]
    assert (players["player 1"], players["Player 2"]) == ({"visits": 5}, {"visits": 1})


RECORDS = """track best = 0, kept
track holder = "", kept
track streak = 0, kept
track form = 0, kept
track handicap = 0
before Bout:
  set handicap to form
  choose points in 1..9, by first(players):
    if points > best:
      set best to points
      set holder to "{points} points"
after GameEnd:
  set form to 3
  set streak to (if first(players) in winners then streak + 1 else 0)
"""


@pytest.mark.parametrize("scores", ["75", "57"])
def test_games_that_overlap_end_as_if_one_had_followed_the_other(run, mod, scores):
    games = [begin(seed, mod(RECORDS)) for seed in (1, 2)]
    for (game, campaign), score, winner in zip(games, scores, ["Ann", "Bob"], strict=True):
        game.answer(score)
        finish(game, campaign, winner)
    expected = {"best": 7, "holder": "7 points", "streak": 0, "form": 3, "games": 2}
    assert stored()["shared"].items() >= expected.items()


def test_games_of_people_are_told_apart_on_one_seed(run, monkeypatch):
    def play(*typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed) + "\n"))
        run(*PLAY, "--seed", 1, "--players", "human,human")
        return len(stored()["games"])

    assert [play("1"), play("2"), play("2")] == [1, 2, 2]


def test_a_save_counts_once_however_it_is_finished(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    run(*PLAY, "--save", "half")
    for answer in "12":
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{answer}\n"))
        printed = run("resume", "half", "--save", f"ended{answer}")[1]
    assert "does not count again" in printed and len(stored()["games"]) == 1
