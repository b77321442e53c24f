"""What each seat is shown and told, and the one-line forms that card games need."""

import json

import pytest

import rulewright
from rulewright.analysis.odds import forecast
from secrecy import CARDS, SECRET
from toys import toy

HANDS = """
kind Card in cards:
  rank: Number
  modify hidden(thing = self) to viewer != player
kind Hand is Zone:
  modify contents(zone = self) to all Card where it.player = player
value us = first(players)
value them = last(players)
setup:
  phase Deal:
    for player in players: create Hand(player = player)
    for model in [Ace, Two, Two, Three]: create model(player = them)
"""
BACKS = 'extend Card:\n  modify back(thing = self) to "a card"\n'


def started(folder, play, more=""):
    steps = "".join(f"    {line}\n" for line in play.splitlines())
    ending = '    may "Rest", by us: draw\n'
    return rulewright.Game(
        toy(folder, f"{HANDS}{more}round:\n  phase Play:\n{steps}{ending}", CARDS)
    )


def labels(game):
    return [*map(str, game.question.options)]


def hand(game, seat):
    return [card["label"] for card in game.view(seat)["zones"][1]["contents"]]


def test_a_menu_its_refusals_and_the_story_name_no_hidden_card(tmp_path):
    take = """action Take(player: Player, card in all Card):
  requires wanted: card != Two else "{card} is not worth it"
  set card.player to player
"""
    game = started(tmp_path, 'say "They hold {first(all Card)}."\noffer Take(us)', take)
    assert labels(game) == ["something hidden", "something hidden (2)"]
    assert not any(name in json.dumps(game.view(0)) for name in ("Ace", "Two", "Three"))
    assert game.view(1)["transcript"] == game.transcript == ["They hold Ace."]


@pytest.mark.parametrize(("more", "back"), [("", "something hidden"), (BACKS, "a card")])
def test_a_hand_lies_face_down_in_any_deal(tmp_path, more, back):
    game = started(tmp_path, "remove first(all Card)", more)
    assert hand(game, 0) == hand(game.clone(as_seen_by=0, seed=1), 0) == [back] * 3


def test_which_of_a_players_zones_holds_a_thing_stays_secret(tmp_path):
    assert hand(started(tmp_path, "create Hand(player = them)"), 0) == []


def test_a_piece_without_a_back_is_on_the_board_only_as_a_target(tmp_path):
    rules = """
kind Block is Tile:
  modify hidden(thing = self) to viewer != player
round:
  phase Play:
    set grid_columns to 3
    set grid_rows to 1
    for column in [3, 1, 2]: create Block(player = last(players), square = square(column, 1))
    may "Aim", by first(players):
      choose block in leading(all Block, 2), by first(players): remove block
    draw
"""
    game = rulewright.Game(toy(tmp_path, rules), 1)
    assert game.view(0)["grid"]["tiles"] == []
    game.answer("Aim")
    for seen in (game, game.clone(as_seen_by=0, seed=1)):
        tiles = [(tile["square"], tile["is_face_down"]) for tile in seen.view(0)["grid"]["tiles"]]
        assert tiles == [([1, 1], True), ([3, 1], True)]
    assert [each.key for each in game.question.options] == ["thing:hidden@1,1", "thing:hidden@3,1"]


def test_a_costly_secret_is_not_named_in_an_options_key(tmp_path):
    costly = "extend Card:\n  modify hidden(thing = self) to true if is_slow\n"
    slow = "value is_slow = sum((1..10) each count((1..5000) where it > round)) > 0\n"
    game = started(tmp_path, "choose card in all Card, by us: remove card", slow + costly)
    assert all("hidden" in option.key for option in game.question.options)


def test_one_player_is_told_and_shown(tmp_path):
    game = started(tmp_path, 'reveal first(all Card) to us\nsay "Psst." to us', BACKS)
    assert hand(game, 0) == ["Ace", "a card", "a card", "a card"]
    assert [game.view(seat)["transcript"] for seat in (0, 1)] == [["Psst."], []]
    assert hand(game.clone(as_seen_by=0, seed=1), 1)[0] == "Ace"


def test_copies_are_one_option_and_a_save_may_name_either(tmp_path):
    game = started(tmp_path, "choose card in all Card, by them: remove card")
    assert labels(game) == ["Ace", "Two", "Three"]
    game.answer("thing:Player 2/Two#2")
    assert hand(rulewright.Game.loads(game.dumps()), 1) == ["Ace", "Two", "Three"]


@pytest.mark.parametrize(
    ("clauses", "answers", "said"),
    [
        ("at most 2", ["Two", "Two"], ["Two", "Two"]),
        ("at most 3", ["Ace", "Done"], ["Ace"]),
        ("at most 3", ["Done"], ["None"]),
        ("at most 0", [], ["None"]),
        ("at most 9", ["Ace", "Two", "Two", "Three"], ["Ace", "Two", "Two", "Three"]),
        ('repeating, or "Pass"', ["Ace", "Ace", "Pass"], ["Ace", "Ace"]),
        ("while total < 4", ["Three", "Ace"], ["Three", "Ace"]),
    ],
)
def test_a_choice_that_comes_again(tmp_path, clauses, answers, said):
    play = f"""let total = 0
choose card in all Card, by them, {clauses}:
  add card.rank to total
  say "{{card}}"
else: say "None"
"""
    game = started(tmp_path, play)
    for answer in answers:
        game.answer(answer)
    assert (game.question.prompt, game.transcript) == ("Rest?", said)


def test_a_pack_may_deal_its_own_secrets(tmp_path):
    rules = f"""{SECRET}
after Redeal if thing is Secret: set thing.number to roll(1..round)
round:
  phase Play:
    if round = 1: create Secret(player = last(players), number = 9)
    choose guess in 1..9, by first(players):
      if guess = first(all Secret).number: win first(players)
"""
    guess = rulewright.Game(toy(tmp_path, rules), 1).clone(as_seen_by=0, seed=1)
    guess.answer("1")
    assert guess.winners == [0]


def test_odds_that_depend_on_a_secret_are_not_shown(tmp_path):
    rules = f"""{SECRET}
extend Player:
  track wounds = 0
modify caption(thing = players) to "{{first(players).wounds}} wounds"
modify roster to [player]
action Open(player: Player, door in 1..4):
  let face = roll(d6)
  if face > 1 and door in [first(all Secret).number, 4]: add 1 to player.wounds
setup:
  phase Deal: create Secret(number = roll(1..3))
round:
  phase Play: offer Open(first(players))
"""
    game = rulewright.Game(toy(tmp_path, rules), 1)
    assert [forecast(game, door) is not None for door in range(4)] == [False, False, False, True]
