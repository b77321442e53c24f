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


def test_a_thing_is_absent_without_a_back_and_face_down_with_one(tmp_path_factory):
    assert hand(started(tmp_path_factory.mktemp("absent"), ""), 0) == []
    assert hand(started(tmp_path_factory.mktemp("backs"), "", BACKS), 0) == ["a card"] * 4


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
