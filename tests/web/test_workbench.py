"""The workbench without a browser: saves of a pack, duels, terms and examples."""

import json
import os
import re
import time
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from weakref import ref

import pytest

from rulewright import Game, odds
from rulewright.game.game import log_of
from rulewright.game.rules import analysed, rules_from
from rulewright.printing.deck import Deck
from rulewright.web.host import Host
from rulewright.web.workbench.bench import Workbench

pytest.importorskip("watchfiles", reason="the `web` extra is not installed")

RACE = """\
format: 1
name: race
players: 2
rules: |
  kind Horse in cards:
    pace: Number
    gaits: list of Gait = []
    track run: Number = 0
  kind Gait on Horse in gaits
  situation dash(horse: Horse = Nag):
    let runner = create horse(player = first(players))
    outcome run = roll(d6) + runner.pace
  value stride(horse: Horse) = horse.pace
  value horse_of(player: Player) = first(all Horse where it.player = player)
  modify roster by [horse_of(player)]
  tag going(player: Player)
  action Trot(player: Player) tagged going:
    let horse = horse_of(player)
    let die = roll(d6)
    say "{player} trots {explain(die + stride)}."
    add die + stride to horse.run
  action Rest(player: Player) tagged going:
    say "{player} rests."
  action Graze(player: Player) tagged going:
    say "{player} grazes."
  setup:
    phase Stable:
      for player in players: create Nag(player = player)
  round:
    phase Ride:
      turns for player in players: offer going(player)
cards:
  - {name: Nag, pace: 1}
"""
MOD = "format: 1\nname: oats\nrequires: [race]\npatch: {cards: {Nag: {pace: 2}}}\n"
NO_RESTING = 'rules: |\n  forbid Rest if round > 1 because "the stable is shut"\n'


class Table:
    def __init__(self, *packs):
        self.started = time.time_ns()
        model = analysed(packs, examples=False)
        self.host = Host(Deck(rules_from(model), model), keeps=True)
        self.bench = Workbench(self.host, packs)

    def send(self, name, **sent):
        state = self.host.state()["state"]
        reply = self.host.handle(name, {key: state[key] for key in ("revision", "sitting")} | sent)
        assert "error" not in reply
        return reply["state"]

    def play(self, *labels):
        for label in labels:
            options = [str(option) for option in self.host.match.game.question.options]
            self.send("answer", answers=[options.index(label)])

    def ask(self, name, **sent):
        return json.loads(json.dumps(self.bench.handle(name, sent)))

    def saved(self, text, path="oats/pack.yaml"):
        Path(path).write_text(text)
        self.bench.read_again()
        return self.ask("status")

    def soon(self, holds):
        deadline = time.monotonic() + 180
        while not holds(status := self.ask("status")) or status["work"]:
            assert time.monotonic() < deadline, status
            time.sleep(0.02)
        return status

    def hears(self, words):
        return self.soon(lambda status: words in str(status["changes"]) and not status["errors"])


@pytest.fixture
def table(tmp_path, monkeypatch, quick_collections):
    monkeypatch.chdir(tmp_path)
    Path("race.yaml").write_text(RACE)
    Path("oats").mkdir()
    Path("oats/pack.yaml").write_text(MOD)
    table = Table("oats")
    table.send("start", players=["human", "human"], seed=1)
    table.play("Trot", "Rest", "Trot", "Rest", "Trot")
    return table


def test_a_save_is_worded_as_diff_words_it_and_the_game_is_replayed(table):
    before = table.host.match.transcript
    status = table.saved(MOD.replace("pace: 2", "pace: 3"))
    assert status["changes"] == [{"subject": "Nag", "words": "pace 2 to 3", "lines": []}]
    assert status["packs"] == ["race", "oats"]
    assert len(log_of(table.host.match.game)) == 5
    was, now = status["replay"]["turning_point"]
    assert was in before and "+2 " in was and "+3 " in now


def test_a_replay_says_where_it_stopped_and_a_mended_rule_brings_the_rest_back(table):
    status = table.saved(MOD + NO_RESTING)
    assert status["replay"]["account"] == (
        "The replay had to stop in round 2, after 3 of 5 answers: "
        "“Rest” is no longer allowed: the stable is shut."
    )
    status = table.saved(MOD + "rules: |\n  after Rest: set round to round / (round - 1)\n")
    assert f"a rule then breaks at oats{os.sep}pack.yaml:6" in status["replay"]["account"]
    assert table.saved(MOD)["replay"]["is_whole"]
    assert len(log_of(table.host.match.game)) == 5


def test_the_game_as_it_was_is_never_written_again_and_can_be_gone_back_to(table):
    before = table.host.match.transcript
    kept = Path(table.saved(MOD.replace("pace: 2", "pace: 3"))["replay"]["kept_in"])
    content = kept.read_bytes()
    assert table.saved(MOD.replace("pace: 2", "pace: 4"))["replay"]["kept_in"] == str(kept)
    table.play("Trot", "Trot")
    assert table.send("go_back")["transcript"] == before == Game.open(kept).transcript
    assert table.ask("status")["game_packs"] == ["race", "oats"]
    table.play("Rest")
    table.host.close()
    assert kept.read_bytes() == content


def test_a_broken_save_shows_its_lines_and_the_last_good_rules_play_on(table):
    status = table.saved(MOD.replace("pace: 2", "paec: 3"))
    (found,) = status["diagnostics"]
    assert found["place"]["where"] == f"oats{os.sep}pack.yaml:4"
    assert [line[2] for line in found["place"]["lines"]] == ["", "paec"]
    table.play("Trot")
    assert "+2 " in table.host.match.transcript[-1]
    assert table.saved(MOD)["errors"] == 0


def test_a_game_that_cannot_begin_under_a_save_keeps_its_rules(table):
    status = table.saved(MOD + 'rules: |\n  before Setup: refuse "No racing today."\n')
    assert "No racing today" in status["replay"]["account"]
    assert status["game_packs"] and len(log_of(table.host.match.game)) == 5


def test_every_way_of_changing_a_pack_is_noticed(table):
    with table.bench.following(table.started):
        Path("oats/.pack.yaml.new").write_text(MOD.replace("pace: 2", "pace: 3"))
        Path("oats/.pack.yaml.new").replace("oats/pack.yaml")
        table.hears("pace 2 to 3")

        Path("oats/more").mkdir()
        Path("oats/more/cob.yaml").write_text("cards: [{name: Cob, pace: 1}]\n")
        table.hears("Cob")
        Path("oats/more/cob.yaml").rename("oats/more/cob.txt")
        table.hears("removed")

        Path("oats/herd.csv").write_text("name,pace\nShire,1\n")
        Path("oats/pack.yaml").write_text(MOD + "sheets: {cards: herd.csv}\n")
        table.hears("Shire")
        Path("oats/herd.csv").write_text("name,pace\nShire,7\n")
        table.hears("pace 1 to 7")

        Path("oats/pack.yaml").write_text(MOD.replace("[race]", "[race, hay]"))
        table.soon(lambda status: "hay" in str(status["diagnostics"]) and status["errors"])
        hay = "format: 1\nname: hay\nrequires: [race]\ncards: [{name: Pony, pace: 1}]\n"
        Path("hay.yaml").write_text(hay)
        assert table.hears("Pony")["packs"] == ["race", "hay", "oats"]
        Path("hay.yaml").write_text(hay.replace("pace: 1", "pace: 9"))
        table.hears("pace 1 to 9")

        Path("oats").rename("away")
        table.soon(lambda status: status["errors"])
        Path("away").rename("oats")
        table.soon(lambda status: not status["errors"])
    assert len(log_of(table.host.match.game)) == 5


def test_the_rules_of_earlier_saves_are_let_go(table):
    earlier = []
    with table.bench.following(table.started):
        for pace in (3, 4, 5):
            Path("oats/pack.yaml").write_text(MOD.replace("pace: 2", f"pace: {pace}"))
            table.hears(f"to {pace}")
            deck = table.host.deck
            earlier.append([ref(deck.rules), ref(deck.model)])
    assert [own() for own in earlier[0]] == [None, None]


def test_a_table_that_is_started_inside_a_pack_keeps_its_games_elsewhere(table, monkeypatch):
    monkeypatch.setattr("rulewright.match.storage.user_data_path", Path("data").absolute().joinpath)
    monkeypatch.chdir("oats")
    inside = Table(".")
    inside.send("start", players=["human", "human"], seed=1)
    inside.play("Trot")
    assert inside.host.close().parent.name == "rulewright"
    assert [*Path().iterdir()] == [Path("pack.yaml")] and Table(".").host.unfinished


def test_a_picture_that_is_saved_shows_on_its_card(table):
    from PIL import Image

    def shown():
        [encoded] = re.findall(r'base64,([^"]+)', table.bench.card_markup())
        return Image.open(BytesIO(b64decode(encoded))).convert("RGB").getpixel((0, 0))

    Image.new("RGB", (8, 8), "red").save("oats/nag.png")
    edition = table.saved(MOD.replace("pace: 2", "pace: 2, art: nag.png"))["edition"]
    assert shown() == pytest.approx((255, 0, 0), abs=5)
    with table.bench.following(time.time_ns()):
        Image.new("RGB", (8, 8), "blue").save("oats/nag.png")
        assert table.soon(lambda status: status["edition"] > edition)["change_count"] == 1
    assert shown() == pytest.approx((0, 0, 255), abs=5)


def test_an_ability_is_tried_on_a_card_that_has_it(table):
    gaits = "gaits: {Canter: {rules: 'modify bearer.pace by +2'}}\n"
    assert not table.saved(MOD.replace("pace: 2", "gaits: [Canter]") + gaits)["errors"]
    [canter] = [card for card in table.ask("cards")["cards"] if card["name"] == "Canter"]
    assert canter["duels"] == [{"situation": "dash", "role": "horse", "card": "Nag"}]
    [outcome] = table.ask("duel", situation="dash", keys={"horse": "Nag"})["outcomes"]
    assert outcome["mean"] == "6.50"


def test_numbers_and_sums_open_to_their_files_and_lines(table):
    table.saved(MOD + "rules: |\n  rule fed: modify Horse.pace by +4\n")
    horse = table.host.state()["state"]["scene"]["sides"][0]["roster"][0]
    (pace,) = table.ask("numbers", thing=horse)["numbers"]
    terms = [(term["amount"], term["place"]["where"][-11:]) for term in pace["terms"]]
    assert (pace["total"], terms) == ("6", [("2", "pack.yaml:4"), ("+4", "pack.yaml:6")])
    line, (first,) = next(iter(table.ask("sums")["sums"].items()))
    assert table.host.match.transcript[int(line)].endswith(f"= {first['total']}.")
    assert [term["place"]["where"][-11:] for term in first["terms"]] == [
        "ace.yaml:20",
        "pack.yaml:4",
        "pack.yaml:6",
    ]


def test_a_mistake_in_an_example_stops_no_game(table):
    status = table.saved(MOD + 'examples: |\n  example "Slip":\n    expect nonsense\n')
    assert status["errors"] == 0
    table.ask("examples")
    assert table.soon(lambda status: status["examples"]["is_done"])["examples"]["mistakes"] == 1


@pytest.mark.parametrize("name", ["card", "duel", "example", "numbers", "moment", "nothing"])
def test_a_request_that_makes_no_sense_is_refused(table, name):
    sent = {"key": [], "situation": 1, "number": "1", "thing": None}
    assert "error" in table.ask(name, **sent)


@pytest.fixture
def bench_of(deck_of):
    return lambda pack: Workbench(Host(deck_of(pack)))


def chances(reply):
    return [{row["value"]: row["fraction"] for row in own["rows"]} for own in reply["outcomes"]]


def duel(bench, moves=(), **keys):
    return bench.handle("duel", {"situation": "attack", "keys": keys, "moves": [*moves]})


@pytest.mark.parametrize(
    ("pack", "places", "keys"),
    [
        ("mercs-2", [(30480, 30480), (41100, 30480)], {"range": "short"}),
        ("europas-ruiner", [(20000, 45000), (32500, 45000)], {"gap": "10cm"}),
        ("capital-offensive", [(1, 1), (3, 2)], {"across": "2", "along": "1"}),
    ],
)
def test_figures_that_are_moved_get_the_odds_of_the_keys_that_put_them_there(
    bench_of, deck_of, pack, places, keys
):
    moved = duel(bench_of(pack), [{"at": [*place]} for place in places])
    expected = odds(deck_of(pack).rules, "attack", may="never", **keys)["outcomes"].values()
    for found, wanted in zip(chances(moved), expected, strict=True):
        assert {key: own for key, own in found.items() if own != "0"} == {
            key: str(own) for key, own in wanted.items()
        }


@pytest.mark.parametrize(
    ("pack", "places", "overruled"),
    [
        ("mercs-2", [(30480, 30480), (41100, 30480)], ["range", "arc"]),
        ("europas-ruiner", [(20000, 45000), (32500, 45000)], ["gap"]),
    ],
)
def test_moving_a_figure_overrules_the_keys_that_placed_it(bench_of, pack, places, overruled):
    assert duel(bench_of(pack))["overruled"] == []
    assert duel(bench_of(pack), [{"at": [*place]} for place in places])["overruled"] == overruled


@pytest.mark.parametrize(("may", "assumed"), [(True, ["Crack Shot"]), (False, [])])
def test_a_duel_names_the_optional_rules_that_it_assumes(bench_of, may, assumed):
    sent = {"situation": "attack", "keys": {"attacker": "CCC Sniper"}, "may": may}
    assert bench_of("mercs-2").handle("duel", sent)["assumed"] == assumed


def test_a_duel_that_the_rules_refuse_says_why_and_can_still_be_moved(bench_of):
    reply = duel(bench_of("europas-ruiner"), [{"at": [2000, 2000]}, {"at": [175000, 85000]}])
    assert "reaches only" in reply["refusal"] and len(reply["figures"]) == 2
    same = [{"at": [2, 2]}] * 2
    assert "same place" in duel(bench_of("capital-offensive"), same)["refusal"]


@pytest.mark.parametrize("pack", ["capital-offensive", "mercs-conflict", "night-market"])
def test_a_card_opens_on_a_duel_that_the_rules_allow(bench_of, pack):
    bench = bench_of(pack)
    card = next(card for card in bench.handle("cards", {})["cards"][::-1] if card["duels"])
    situation, key, name = card["duels"][0].values()
    sent = {"situation": situation, "keys": {key: name}, "is_fresh": True}
    assert bench.handle("duel", sent)["outcomes"]
