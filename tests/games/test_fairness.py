"""Two games that differ only in what a seat may not see look the same to it, and to its bot."""

import json
import re
from collections import Counter
from random import Random

import pytest

import record
import rulewright
from rulewright.analysis.bots import make_bot
from rulewright.analysis.odds import forecast
from rulewright.game.questions import index_of
from rulewright.game.scene import choices_of
from secrecy import ASKINGS, SECRET, SHAPES, guessing_game
from toys import toy


def known(game, seat):
    """All that reaches the seat: its view, with menus, refusals and story; odds; a bot's answer."""
    view = json.dumps(game.view(seat))
    if game.question.player != seat:
        return view
    odds = [forecast(game, index_of(option)) for option in game.question.options[:3]]
    fates = [found and [fate[1:] for fate in found.fates] for found in odds]
    fates += [found and [roll.terms for roll in found.workings.rolls] for found in odds]
    fates += [found and found.workings[1:] for found in odds]
    backs = [choice.thing for choice in choices_of(game) if (choice.thing or 0) < 0]
    return view, repr(fates), repr(backs), make_bot("smart", 5).choose(game).key


def first_seats_turn(rules, seed):
    game, chance = rulewright.Game(rules, seed), Random(seed)
    while game.question.player != 0:
        game.answer(chance.choice(game.question.options))
    return game


@pytest.mark.parametrize("name", record.games())
def test_a_bundled_game_and_its_redealt_twin(name):
    game, chance, compared = rulewright.Game(rulewright.load(name), 3), Random(3), 0
    pace = {"tic-tac-toe": 1, "night-market": 0.5}.get(name, 0.06)
    while game.question and compared < 6:
        if chance.random() < pace:
            seat, compared = game.question.player, compared + 1
            assert known(game.clone(as_seen_by=seat, seed=compared), seat) == known(game, seat)
        game.answer(chance.choice(game.question.options))
    assert compared >= 4


STACKED = """
setting twist: Number = 0
after Deal:
  let rival = last(players)
  let unseen = rival.hand + (deck - leading(deck, 2))
  let turned = (unseen - leading(unseen, twist)) + leading(unseen, twist)
  set rival.hand to leading(turned, 3)
  set deck to leading(deck, 2) + (turned - rival.hand)
"""


@pytest.mark.parametrize("seed", range(4))
def test_night_market_with_the_unseen_cards_moved_by_a_rule(tmp_path, seed):
    (tmp_path / "stacked.rules").write_text(STACKED, "utf-8")
    (tmp_path / "pack.yaml").write_text("format: 1\nname: s\nrequires: [night-market]\n", "utf-8")
    rules = rulewright.load(tmp_path)
    games = [rulewright.Game(rules, seed, settings={"twist": twist}) for twist in (0, 5, 11)]
    assert len({json.dumps(game.view(1)) for game in games}) == 3
    assert len({known(game, 0) for game in games}) == 1


@pytest.mark.parametrize("asking", ASKINGS)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_secret_of_any_shape_changes_nothing(tmp_path, shape, asking):
    rules = guessing_game(tmp_path, SHAPES[shape], ASKINGS[asking])
    games = [first_seats_turn(rules, seed) for seed in range(6)]
    (guess,) = {known(game, 0) for game in games}
    for game in games:
        game.answer(guess[-1])
    assert any(game.winners == [1] for game in games)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_fair_clone_may_have_any_of_the_secrets(tmp_path, shape):
    game = first_seats_turn(guessing_game(tmp_path, SHAPES[shape], ASKINGS["choose"]), 1)
    wins = Counter()
    for seed in range(80):
        for option in game.question.options:
            twin = game.clone(as_seen_by=0, seed=seed)
            twin.answer(option)
            wins[option.key] += twin.winners == [0]
    # Each of the four is right one time in four: 20 of 80, give or take three deviations.
    assert len(wins) == 4 and all(8 <= count <= 32 for count in wins.values()), wins


ONE_STEP = {
    "rolled": "let number = roll(d4)",
    "read back": "create Secret(player = foe, number = roll(d4))\n"
    "    let number = first(all Secret).number",
    "chosen": "let number = 0\n    choose pick in 1..4, by foe: set number to pick",
}


@pytest.mark.parametrize("source", ONE_STEP)
def test_a_name_that_a_secret_was_made_from_is_guessed_too(tmp_path, source):
    rules = f"""{SECRET}
value foe = last(players)
round:
  phase Play:
    {ONE_STEP[source]}
    create Secret(player = foe, number = number)
    choose guess in 1..4, by first(players): win (if guess = number then first(players) else foe)
"""
    loaded = toy(tmp_path, rules)
    assert len({known(first_seats_turn(loaded, seed), 0) for seed in range(8)}) == 1


SEALED = """
kind Bid:
  track amount = 0
track pot = 0
modify roster to all Bid where it.player = player
modify caption(thing = players) to "pot {pot}"
modify score to (if count(distinct((all Bid).amount)) = 1 then 1 else 0) + pot
round:
  phase Play:
    together for player in players:
      choose amount in 1..4, by player:
        create Bid(player = player, amount = amount)
        add 1 to pot
      may "Raise", by player: add 5 to pot
    draw
"""


def test_a_sealed_bid_changes_nothing_even_where_both_touch_one_list(tmp_path):
    rules, seen = toy(tmp_path, SEALED), set()
    for secret in [("1", "Raise"), ("2", "No"), ("4", "No")]:
        game = rulewright.Game(rules, 1)
        for answer in secret:
            game.answer(answer)
        before = known(game, 1)
        game.answer("2")
        seen.add((before, known(game, 1)))
    assert len(seen) == 1


def test_sim_says_what_the_bots_cannot_look_past(tmp_path):
    rules = """
    extend Player:
      track die = 0
    round:
      phase Play:
        together for player in reversed(players):
          set player.die to roll(d4)
          choose guess in 1..4, by player:
            if player.seat = 1 and guess = last(players).die: win player
        win last(players)
    """
    report = rulewright.simulate(toy(tmp_path, rules), games=60, seed=1, fixed_sides=True)
    assert report["wins"][0] <= 26
    assert report["gaps"] == [
        {"secret": "dice that another player has rolled in secret", "games": 60}
    ]


def test_a_seat_that_waits_can_imagine_every_position_of_a_game():
    game, chance = rulewright.Game(rulewright.load("night-market"), 1), Random(1)
    while question := game.question:
        waiting = 1 - question.player
        seen = game.clone(as_seen_by=waiting, seed=1).view(waiting)
        assert seen["zones"] == game.view(waiting)["zones"]
        game.answer(chance.choice(question.options))


def test_smart_beats_random_at_night_market():
    report = rulewright.simulate(rulewright.load("night-market"), ["smart", "random"], 6, seed=1)
    assert report["wins"][0] >= 5


def test_a_choice_among_hidden_cards_is_blind(tmp_path):
    shape = SHAPES["cards that were never created"]._replace(options="deck", answer="Ace")
    rules = guessing_game(tmp_path, shape, ASKINGS["action"])
    assert len({known(first_seats_turn(rules, seed), 0) for seed in range(6)}) == 1


@pytest.mark.parametrize(
    "shape",
    ["a die", "a shuffled deck", "a shuffled list of numbers", "cards that were never created"],
)
@pytest.mark.parametrize("asking", ["choose", "action"])
def test_a_secret_that_waits_in_a_draft_changes_nothing(tmp_path, shape, asking):
    plain = SHAPES[shape]
    drafted = plain._replace(deal=f"do open_draft(foe)\n{plain.deal}\ndo close_draft([])")
    applying = re.sub(r"( +)win ", r"\1do apply_draft(foe)\n\1win ", ASKINGS[asking])
    rules = guessing_game(tmp_path, drafted, applying)
    assert len({known(first_seats_turn(rules, seed), 0) for seed in range(6)}) == 1


def test_a_secret_made_from_an_events_parameter_is_guessed_too(tmp_path):
    rules = f"""{SECRET}
event Hide(number: Number):
  create Secret(player = last(players), number = number)
  choose guess in 1..4, by first(players): win item(players, if guess = number then 1 else 2)
round:
  phase Play:
    let face = roll(d4)
    do Hide(face)
"""
    loaded = toy(tmp_path, rules)
    assert len({known(first_seats_turn(loaded, seed), 0) for seed in range(8)}) == 1


@pytest.mark.parametrize("words", ['"{first(all Card)}"', '(all Card each "{it}")'])
def test_a_text_that_a_requirement_has_read_names_no_secret_in_the_menu(tmp_path, words):
    rules = toy(
        tmp_path,
        f"""
        kind Card:
          modify hidden(thing = self) to viewer != player
        kind Ace is Card
        value top = {words}
        action Guess(who: Player), showing "Guess {{top}}":
          requires dealt: top != none else "nothing is dealt"
          step tell: say "A guess."
        round:
          phase Play:
            create Ace(player = last(players))
            offer Guess(first(players)), or "Pass"
        """,
    )
    assert str(rulewright.Game(rules, 1).question.options[0]) == "Guess something hidden"
