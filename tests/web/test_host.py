"""The requests that the page makes, without a browser or a socket."""

import json
from threading import Event

import pytest

from rulewright.analysis.bots.basic import RandomBot
from rulewright.engine import limits
from rulewright.web.host import Host
from toys import toy_pack

CM = 1000


class Page:
    def __init__(self, deck, *players, **setup):
        self.host, self.state = Host(deck), {"revision": 0}
        self.error = self.send("start", players=list(players), seed=1, **setup).get("error")

    def send(self, name, /, **body):
        reply = self.host.handle(name, {"revision": self.state["revision"], **body})
        reply = json.loads(json.dumps(reply))
        self.state = reply.get("state", self.state)
        return reply

    def pick(self, *labels):
        for label in labels:
            if self.state["status"] == "curtain":
                self.send("reveal")
            options = [option["label"].strip() for option in self.state["question"]["options"]]
            reply = self.send("answer", answers=[options.index(label)])
        return reply

    def ways(self, **target):
        found = self.send("point", **target)["ways"]
        return [(way["label"], way["answers"], way["reason"]) for way in found]

    @property
    def pieces(self):
        return self.state["scene"]["pieces"]


@pytest.fixture
def facing(duel):
    """Both have vowed, and it is Ann's turn, with Bob just out of range."""
    page = Page(duel, "human", "human")
    page.pick("bold", "No", "meek", "No")
    return page


def test_at_one_screen_a_sealed_question_waits_behind_a_curtain(duel):
    page = Page(duel, "human", "human")
    assert (page.state["status"], page.state["question"]) == ("curtain", None)
    assert "not being asked" in page.send("answer", answers=[0])["error"]
    page.pick("bold")
    assert page.state["status"] == "asking"
    page.pick("No")
    assert (page.state["status"], page.state["seat"]) == ("curtain", 1)
    page.send("reveal")
    assert "life 2 bold" not in str(page.state) and page.state["transcript"] == []
    page.pick("meek", "No")
    assert page.state["status"] == "asking" and "Ann vows to be bold." in page.state["transcript"]


def test_anothers_sealed_answer_cannot_be_undone_but_ones_own_can(duel):
    page = Page(duel, "human", "human")
    page.pick("bold", "No")
    for _ in ("behind the curtain", "and once it is drawn"):
        assert not page.state["can_undo"]
        assert "nothing of yours" in page.send("undo")["error"]
        page.send("reveal")
    page.pick("meek")
    page.send("undo")
    assert (page.state["seat"], page.state["question"]["prompt"]) == (1, "Which vow?")
    assert "life 2 bold" not in str(page.state)


def test_undoing_into_anothers_hidden_things_draws_the_curtain_again(duel):
    page = Page(duel, "human", "human", settings={"traps": "true"})
    page.pick("bold", "No", "meek", "No", "Wait")
    page.send("reveal")
    page.send("undo")
    assert (page.state["status"], page.state["seat"], len(page.pieces)) == ("curtain", 0, 2)


def test_hidden_things_draw_the_curtain_between_turns(duel):
    page = Page(duel, "human", "human", settings={"traps": "true"})
    page.pick("bold", "No", "meek", "No", "Wait")
    assert (page.state["status"], len(page.pieces)) == ("curtain", 2)
    page.send("reveal")
    assert len(page.pieces) == 3


def test_a_bots_sealed_answers_are_not_sent(duel):
    page = Page(duel, "random", "human")
    assert (page.state["status"], page.state["question"]) == ("bot", None)
    page.send("bots")
    assert page.state["status"] == "asking" and page.state["transcript"] == []
    assert {"life 2", "life 3"} < {x["caption"] for x in page.state["scene"]["things"].values()}


def test_pointing_from_a_menu_finds_the_ways_and_the_reasons(facing):
    assert facing.ways(point=[22 * CM, 21 * CM]) == [("Walk", [0, [22 * CM, 21 * CM]], "")]
    assert facing.ways(point=[50 * CM, 21 * CM]) == [("Walk", [], "too far")]
    assert facing.ways(things=[facing.pieces[1]["id"]]) == [("Fire", [], "out of range")]


def test_a_target_has_odds_modifiers_and_a_template_and_nothing_is_played(facing):
    facing.send("answer", answers=[0, [28 * CM, 20 * CM]])
    facing.pick("Wait")
    [(_, answers, _)] = facing.ways(things=[facing.pieces[1]["id"]])
    before = facing.host.save()
    seen = facing.send("foresee", answers=answers)
    assert seen["areas"] == [{"centre": [45 * CM, 20 * CM], "radius": 5 * CM, "outline": []}]
    [roll], [fate] = seen["odds"]["rolls"], seen["odds"]["fates"]
    assert (roll["owner"], roll["name"], roll["modifiers"]) == ("Ann", "aim", ["+2 Keen"])
    outcomes = [["life 2 meek", "67"], ["no change", "33"]]
    assert (fate["label"], fate["outcomes"]) == ("Bob", outcomes)
    assert facing.host.save() == before


def test_an_illegal_point_changes_nothing(facing):
    before = facing.host.save()
    assert "too far" in facing.send("answer", answers=[0, [50 * CM, 0]])["error"]
    assert facing.host.save() == before


def test_answers_cannot_run_on_into_the_next_players_question(facing):
    before = facing.host.save()
    assert "not being asked" in facing.send("answer", answers=[0, 0, 0])["error"]
    assert facing.host.save() == before


def test_undo_takes_back_a_whole_action_and_the_bots_replies(duel):
    page = Page(duel, "human", "smart")
    page.pick("bold", "No")
    while page.state["status"] == "bot":
        page.send("bots")
    start = page.pieces
    page.pick("Walk")
    assert page.state["question"]["is_midway"]
    page.send("answer", answers=[0])
    page.send("bots")
    assert page.pieces != start
    page.send("undo")
    assert page.pieces == start and page.state["question"]["is_menu"]


def test_a_second_click_counts_once(facing):
    stale = {"revision": facing.state["revision"], "answers": [2]}
    first = facing.host.handle("answer", stale)
    assert facing.host.handle("answer", stale) == first


def test_a_broken_rule_names_its_line_and_the_game_goes_on(facing):
    assert "duel.yaml:" in facing.pick("Stumble")["error"]
    assert "error" not in facing.pick("Wait") and facing.state["seat"] == 1


def test_a_runaway_names_its_line_and_the_game_goes_on(deck_of, tmp_path, monkeypatch):
    rules = 'round:\n  phase Go:\n    may "Spin", by first(players):\n      while true: let x = 1'
    page = Page(deck_of(toy_pack(tmp_path, rules)), "human", "human")
    monkeypatch.setattr(limits, "STEPS", 10_000)
    error = page.pick("Spin")["error"]
    assert "toy.rules:4" in error and "10,000 steps" in error
    assert "error" not in page.pick("No")


def test_a_save_brings_its_own_game_and_can_be_undone(facing, deck_of):
    facing.send("answer", answers=[0, 0])
    other = Page(deck_of("tic-tac-toe"), "human", "smart")
    other.send("open", name="x.json", text=facing.host.save()[1])
    assert other.pieces == facing.pieces
    other.send("undo")
    assert other.pieces[0]["at"] == [20 * CM, 20 * CM]


def test_a_damaged_save_leaves_the_game_alone(facing):
    before = facing.host.save()
    assert "cannot be opened" in facing.send("open", name="x.json", text=before[1][:90])["error"]
    assert facing.host.save() == before


@pytest.mark.parametrize(
    ("players", "setup", "words"),
    [
        (["human"] * 3, {}, "is for 2 players"),
        (["human", "clever"], {}, "no bot called"),
        (["human"] * 2, {"teams": ["Anne"]}, "Ann"),
        (["human"] * 2, {"settings": {"traps": "7"}}, "true or false"),
    ],
)
def test_a_setup_that_the_rules_refuse_says_why(duel, players, setup, words):
    assert words in Page(duel, *players, **setup).error


@pytest.mark.parametrize("name", ["answer", "foresee"])
@pytest.mark.parametrize("answers", [None, [], [99], [-1], ["0"], [True], [[1]], [0, [1e9, 2]]])
def test_malformed_answers_are_refused(facing, name, answers):
    assert "error" in facing.send(name, answers=answers)


def test_the_table_answers_while_a_bot_thinks(duel, monkeypatch):
    monkeypatch.setattr("rulewright.web.host._LONGEST_THOUGHT", 0.05)
    page, may_answer = Page(duel, "human", "random"), Event()
    monkeypatch.setattr(RandomBot, "pick", lambda *_: int(may_answer.wait()))
    page.pick("bold", "No")
    waiting = page.state
    assert page.send("bots") == {"state": waiting}
    assert page.host.save()
    page.send("undo")
    assert page.state["question"]["prompt"] == "Shout?"
    page.pick("No")
    may_answer.set()
    while page.state["status"] == "bot":
        page.send("bots")
    assert "Bob vows to be meek." in page.state["transcript"]


@pytest.mark.usefixtures("in_an_empty_folder")
def test_the_next_table_offers_an_unfinished_game(duel):
    first = Host(duel, keeps=True)
    first.handle("start", {"players": ["human", "random"]})
    left = first.handle("answer", {"revision": 1, "answers": [0]})["state"]
    second = Host(duel, keeps=True)
    assert second.menu()["unfinished"] == "duel.save.json"
    assert second.handle("resume", {})["state"]["question"] == left["question"]
    second.handle("start", {"players": ["human", "random"]})
    assert Host(duel, keeps=True).menu()["unfinished"] is None
