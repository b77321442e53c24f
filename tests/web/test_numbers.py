"""Present numbers and their terms, in a game that has secrets."""

import pytest

from rulewright import Game
from rulewright.match import Match
from rulewright.web.host import Host
from rulewright.web.odds import odds_after
from rulewright.web.workbench.bench import Workbench

PACK = """\
format: 1
name: mine
cards: {Pitman: {might: 3, nerve: 5, luck: 1}}
rules: |
  kind Miner in cards:
    might: Number
    nerve: Number
    luck: Number
    track cuts = 2
    value vigour = might - cuts
    modify caption(thing = self) to "vigour {max(vigour, 0)}, shift 2"
  kind Ghost:
    track dread: Number = 0
    modify hidden(thing = self) to viewer != player
    modify Miner.nerve by -dread, even out of play
  track haunts: list of Ghost = []
  track seams: list of Number = []
  rule hale: modify Miner.might by +4 if round > 0
  modify Miner.nerve by -sum(haunts.dread) - count(all Ghost)
  modify Miner.luck by first(seams) otherwise 0
  modify roster to all Miner where it.player = player
  modify turn_note to "Nerve is {if any(all Ghost) then "shaken" else "whole"} at {round}"
  action Dare(player: Player):
    if roll(1..30) <= sum(haunts.dread): add 1 to first(all Miner).cuts
  setup:
    phase Shaft:
      create Pitman(player = first(players))
      set seams to shuffled(1..9)
      repeat roll(1..3) times:
        let ghost = create Ghost(player = last(players), dread = roll(1..9))
        add ghost to haunts
      say "The shaft is {count(seams)} deep."
  round:
    phase Dig:
      turns for player in players: offer Dare(player), or "Wait"
"""


@pytest.fixture
def deck(deck_of, tmp_path):
    (tmp_path / "mine.yaml").write_text(PACK)
    return deck_of(str(tmp_path / "mine.yaml"))


def seen(deck, seed, *answers):
    """The miner's card, and the workbench, for the seat that is asked after these answers."""
    host, game = Host(deck), Game(deck.rules, seed)
    for answer in answers:
        game.answer(answer)
    host.match = Match(game, ["human", "human"])
    host.match.reveal()
    scene = host.state()["state"]["scene"]
    return scene["things"][scene["sides"][0]["roster"][0]], Workbench(host)


def lines_of(number):
    return [(term["amount"], term["place"]["lines"][0][0]) for term in number["terms"]]


def test_a_card_has_the_modifiers_that_the_seat_may_know_and_no_others(deck):
    opened = []
    for seed in range(6):
        miner, bench = seen(deck, seed)
        assert dict(miner["stats"]) == {"might": "7", "nerve": "5", "luck": "1"}
        opened.append([bench.handle("numbers", {"thing": own}) for own in (0, miner["id"])])
    assert opened == opened[:1] * 6
    assert int(dict(seen(deck, 0, "Wait")[0]["stats"])["nerve"]) < 5


def test_the_numbers_in_a_caption_open_to_their_lines(deck):
    miner, bench = seen(deck, 0)
    vigour, shift, *_ = bench.handle("numbers", {"thing": miner["id"]})["numbers"]
    assert (vigour["clause"], lines_of(vigour)) == ("vigour 5", [("3", 3), ("+4", 18), ("-2", 9)])
    assert (shift["clause"], lines_of(shift)) == ("shift 2", [("", 11)])
    [note] = bench.handle("numbers", {"thing": 0})["numbers"]
    assert "hidden" in note["terms"][0]["label"]


def test_a_line_with_no_sum_opens_to_the_statement_that_said_it(deck):
    [said] = seen(deck, 0)[1].handle("sums", {})["sums"][0]
    assert lines_of(said) == [("", 32)]


def test_odds_that_are_withheld_say_why(deck):
    assert "hidden from you" in odds_after(deck, Game(deck.rules, 0), [0])["withheld"]
