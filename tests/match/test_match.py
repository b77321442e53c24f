"""The rules that the terminal and the browser share, and saves that pass between them."""

import shutil
from pathlib import Path

import pytest

from rulewright import Game, load
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.game import saves
from rulewright.game.game import reopened
from rulewright.match import Match, saved_players
from rulewright.printing.deck import Deck
from rulewright.web.host import Host
from terminal import CHEERING, SEALED, TABLE, rulewright, toy

# Saved by the first release, with a person in the second seat. In the terminal they said `never`
# to a rule that cheers, and `always` to its namesake that boos and to waving.
SEATED = Path(__file__).parents[1] / "format1" / "seated"

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def match_of(rules, *players):
    return Match(Game(load(toy(rules)), 1), players)


def send(host, name, /, **body):
    reply = host.handle(name, {"revision": host.state()["state"]["revision"], **body})
    while reply["state"].get("status") == "bot" and "error" not in reply:
        reply = host.handle("bots", {"revision": reply["state"]["revision"]})
    assert "error" not in reply
    return reply["state"]


def opened(path):
    host = Host(Deck(load("tic-tac-toe")))
    send(host, "open", name=path.name, text=path.read_text("utf-8"))
    return host


def resumed(path, *typed):
    shutil.copy(path, "copy.json")
    return rulewright("resume", "copy.json", typed=typed).out


def test_a_released_terminal_save_keeps_its_seats_and_standing_answers():
    out = resumed(SEATED / "terminal.save.json", "left", "left", "left")
    assert "random against human" in out and "A draw" in out
    assert [out.count(words) for words in ("Boo!", "A wave.", "Hurrah!", "Use ")] == [3, 3, 0, 0]


def test_a_released_browser_save_keeps_its_seats():
    assert "random against human" in resumed(SEATED / "browser.save.json")
    assert opened(SEATED / "browser.save.json").match.players == ["random", "human"]


def test_the_browser_follows_standing_answers_and_saves_them_again():
    host = opened(SEATED / "terminal.save.json")
    state = send(host, "answer", answers=[0])
    assert state["question"]["prompt"] == "Choose the way"
    assert (state["transcript"].count("Boo!"), state["transcript"].count("Hurrah!")) == (2, 0)
    Path("again.json").write_text(host.save()[1], "utf-8")
    out = resumed("again.json", "left", "left")
    assert "random against human" in out and "A draw" in out and "Hurrah!" not in out


def test_the_browser_can_forget_standing_answers():
    host = opened(SEATED / "terminal.save.json")
    assert host.state()["state"]["question"]["standing"] == ["a rule", "Wave"]
    assert send(host, "forget")["question"]["standing"] == []
    assert send(host, "answer", answers=[0])["question"]["prompt"] == "Use one of these?"


def test_a_standing_answer_outlasts_new_rules_before_its_own():
    match = match_of(CHEERING, "human", "random")
    assert match.settle(match.standing.subjects(match.ask), True)
    longer = load(toy('after Goal: say "A goal."' + CHEERING, "longer.yaml"))
    assert Match(Game(longer, 1), match.players, match.save().extras).is_automatic


def test_saving_keeps_notes_that_are_not_the_matchs_own():
    match = Match(Game(load("tic-tac-toe")), ["human", "smart"], {"league": 3, "habits": 7})
    save = saves.decode(saves.encode(match.save()), "x")
    assert save.extras == {"league": 3, "habits": [], "players": ["human", "smart"]}


@pytest.mark.parametrize("names", [None, "ab", ["random"], [["random"], "clever"]])
def test_seats_that_a_save_does_not_fill_get_their_defaults(names):
    assert saved_players({"players": names}, ["human", "smart"]) == ["human", "smart"]


def test_a_sealed_answer_stays_sealed_after_a_save():
    match = match_of(SEALED, "human", "human")
    match.reveal()
    match.answer(2)
    match.answer(0)
    again = Match(reopened(match.save(), "x"), match.players)
    again.reveal()
    with pytest.raises(Refused, match="nothing of yours"):
        again.undo()


def test_undo_in_the_terminal_takes_back_a_whole_action():
    pack = toy(TABLE.replace("(first(all Pawn))", '(first(all Pawn)), or "Wait"'))
    rulewright("play", pack, typed=["walk", "1", "undo"])
    assert [str(option) for option in Game.open("toy.save.json").question.options] == [
        "Walk",
        "Wait",
    ]


def test_an_answer_whose_narration_breaks_is_not_kept():
    match = match_of(CHEERING.replace("Hurrah!", "{1 / (round - 1)}"), "human", "random")
    with pytest.raises(PackError, match="divides by zero"):
        match.answer(0)
    assert match.game.question.prompt == "Use cheer?" and not match.can_undo
    match.answer(1)
    assert match.can_undo


def test_the_browsers_bots_stop_in_a_game_without_an_end(monkeypatch):
    monkeypatch.setattr("rulewright.analysis.bots.MOST_ANSWERS", 5)
    host = Host(Deck(load(toy(CHEERING.replace("round = 3", "round = 300")))))
    host.handle("start", {"players": ["random", "random"]})
    replies = [host.handle("bots", {"revision": revision}) for revision in range(1, 8)]
    assert "has not ended after 5 answers" in replies[-1]["error"]


def test_a_lone_person_still_sees_their_own_secrets_at_the_end():
    rules = """
kind Charm is Piece:
  modify hidden(thing = self) to viewer != player
modify roster to all Charm where it.player = player
round:
  phase Play:
    for side in players: create Charm(player = side)
    draw
"""
    assert rulewright("play", toy(rules)).out.count("Charm") == 1
