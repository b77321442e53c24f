"""The Python interface, on games small enough to know by heart."""

from collections import Counter
from random import Random

import pytest

import rulewright
from arena import mod
from rulewright.engine.seams.views import SeatView, visible
from rulewright.game import run_of

SEALED = """
extend Player:
  track bid = 0
replace phase Fight:
  together for player in players:
    choose amount in 1..9:
      set player.bid to amount
      say "{player} bids {amount}"
    may "Done": say "done"
  win players highest by it.bid
"""

WALK = """
kind Pawn is Piece
action Walk(pawn: Pawn, spot in [point(1in, 1in), point(9in, 1in)]):
  requires near: distance(pawn.at, spot) <= 4in else "too far"
  say "to {spot}"
setting stride: Length = 4in
replace phase Fight:
  if stride > 9in: refuse "nobody walks {stride}"
  let pawn = create Pawn(at = point(0in, 0in), player = first(players))
  offer Walk(pawn)
  draw
"""


@pytest.fixture(scope="module")
def noughts():
    return rulewright.load("tic-tac-toe")


def test_tic_tac_toe_has_its_known_games(noughts):
    known = {}  # by the marks on the board, since many orders of play lead to the same ones

    def endings(game, marks):
        if game.question is None:
            return Counter([tuple(game.winners)])
        if marks not in known:
            known[marks] = Counter()
            for option in game.question.options:
                twin = game.clone()
                twin.answer(option)
                known[marks] += endings(twin, marks | {(game.question.player, str(option))})
        return known[marks]

    results = endings(rulewright.Game(noughts, seed=1), frozenset())
    assert results == {(0,): 131_184, (1,): 77_904, (): 46_080}


def test_an_invalid_answer_changes_nothing(noughts):
    game = rulewright.Game(noughts)
    stale = game.question.options[0]
    game.answer("Top Left")
    for wrong, words in ((stale, "another question"), ("top rihgt", "top right"), (3, "options")):
        with pytest.raises(rulewright.Refused, match=words):
            game.answer(wrong)
    assert (game.question.player, len(game.question.options)) == (1, 8)
    assert str(stale) == "top left"


def test_undo_goes_back_to_the_start_and_out_of_the_end(noughts):
    game = rulewright.Game(noughts)
    seen = []
    while game.question:
        seen.append(([*map(str, game.question.options)], game.transcript))
        game.answer(game.question.options[0])
    with pytest.raises(rulewright.Refused, match="over"):
        game.answer("top left")
    while seen:
        game.undo()
        assert ([*map(str, game.question.options)], game.transcript) == seen.pop()
        assert game.winners == []
    with pytest.raises(rulewright.Refused, match="nothing to undo"):
        game.undo()


def test_a_refused_option_goes_by_its_plain_name(tmp_path):
    rules = """
        action Split(player: Player, heaps in 0..2 showing "{heaps} of {6 / heaps}"):
          requires some: heaps > 0 else "too few"
          say "split"
        before Fight: offer Split(first(players))
    """
    question = rulewright.Game(rulewright.load(*mod(tmp_path, rules))).question
    assert [*map(str, question.options)] == ["1 of 6", "2 of 3"]
    assert question.refusals == [("0", "too few")]


def test_a_chosen_setting_reaches_the_players_defaults(tmp_path):
    rules = """
        setting purse = 5
        extend Player:
          track gold = purse
        replace phase Fight:
          say "{players.gold}"
          draw
    """
    game = rulewright.Game(rulewright.load(*mod(tmp_path, rules)), settings={"purse": 9})
    assert game.transcript == ["9 and 9"]


def test_a_person_may_name_any_legal_point(tmp_path):
    game = rulewright.Game(rulewright.load(*mod(tmp_path, WALK)))
    assert game.question.takes_points
    assert game.question.refusals == [("(9in, 1in)", "too far")]
    with pytest.raises(rulewright.Refused, match="too far"):
        game.answer("5, 5")
    game.answer("2.5, 3")
    game.save(tmp_path / "walk.json")
    assert rulewright.Game.open(tmp_path / "walk.json").transcript == ["to (2.5in, 3in)"]


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"seats": 3}, "for 2 players"),
        ({"teams": ["Knight"]}, "no teams"),
        ({"settings": {"strid": 1}}, "did you mean `stride`"),
        ({"settings": {"stride": "far"}}, "takes a length"),
        ({"settings": {"stride": 10}}, "nobody walks 10in"),
    ],
)
def test_a_wrong_setup_is_refused_with_its_reason(tmp_path, choices, words):
    with pytest.raises(rulewright.Refused, match=words):
        rulewright.Game(rulewright.load(*mod(tmp_path, WALK)), **choices)


def test_sealed_choices_stay_out_of_the_others_views(tmp_path):
    game = rulewright.Game(rulewright.load(*mod(tmp_path, SEALED)))
    for answer in ("7", "Done", "2"):
        game.answer(answer)

    def bids(machine):
        return [machine.things[player][-1] for player in machine.all("Player")]

    run = run_of(game)
    assert game.transcript == []
    assert (bids(visible(run, 1)), bids(visible(run, None))) == ([0, 2], [0, 0])
    guesses = [bids(SeatView(run).imagine(Random(seed)).machine) for seed in range(20)]
    assert {own for _, own in guesses} == {2}
    assert len({theirs for theirs, _ in guesses}) > 3
    game.answer("No")
    assert game.transcript == ["Player 1 bids 7", "done", "Player 2 bids 2"]
    assert game.winners == [0]


def test_an_unknown_pack_is_named():
    with pytest.raises(rulewright.PackError, match="tic-tac-toe") as raised:
        rulewright.load("tic-tac-to")
    for found in (raised.value.diagnostics, rulewright.check("tic-tac-to")):
        assert [x.code for x in found] == ["unknown-pack"]
