"""Moments of play, copied as examples."""

import random
import re

import pytest

from rulewright import Game
from rulewright.analysis.examples import run_example
from rulewright.analysis.moments import as_examples, moments_of
from rulewright.game.rules import analysed, program_of, rules_from

GAMES = {  # and the answers after which moments are taken
    "tic-tac-toe": (1, 4, 9),
    "night-market": (5, 25, 999),
    "capital-offensive": (3, 40, 150),
    "mercs-conflict": (30, 120),
    "europas-ruiner": (40, 250),
    "mercs-2": (300,),
}


def sampled(deck, stops, chance):
    game, found = Game(deck.rules, 2), []
    for given in range(1, max(stops) + 1):
        game.answer(chance.choice(game.question.options))
        if given in stops or not game.question:
            moments = moments_of(deck.model, game, 0)
            with_dice = [own for own in moments if own.deed and own.deed.dice]
            found += [*moments[:3], *with_dice[:2]]
        if not game.question:
            break
    return found


@pytest.mark.parametrize("pack", GAMES)
def test_copied_moments_pass_in_a_mod_as_they_stand(deck_of, tmp_path, pack):
    deck = deck_of(pack)
    moments = sampled(deck, GAMES[pack], random.Random(1))
    written = as_examples(deck.model, deck.rules, moments)
    (tmp_path / "pack.yaml").write_text(f"format: 1\nname: argued\nrequires: [{pack}]\n")
    (tmp_path / "moments.rules").write_text("\n".join(own.text for own in written), "utf-8")
    rules = rules_from(analysed([tmp_path]))
    failures = [run_example(rules, example).failure for example in program_of(rules).examples]
    assert failures == [None] * len(moments)
    acting = [own for own, moment in zip(written, moments, strict=True) if moment.deed]
    whole = [own for own in acting if not own.shortfall and re.search(r"^ +do ", own.text, re.M)]
    assert len(whole) == len(acting)


def test_two_games_that_differ_only_in_secrets_give_a_seat_the_same_examples(tmp_path, deck_of):
    (tmp_path / "safe.yaml").write_text(
        """\
format: 1
name: safe
rules: |
  kind Code:
    track number: Number = 0
    modify hidden(thing = self) to viewer != player
  track tries: Number = 0
  tag deed(player: Player)
  action Change(player: Player) tagged deed:
    for code in all Code: remove code
    let code = create Code(player = player, number = roll(1..1000))
    say "It is {code.number}." to player
  action Knock(player: Player) tagged deed:
    add 1 to tries
    say "{player} knocks."
  round:
    phase Play:
      turns for player in players: offer deed(player)
"""
    )
    deck = deck_of(str(tmp_path / "safe.yaml"))

    def examples(seed, seat):
        game = Game(deck.rules, seed)
        for label in ("Knock", "Change", "Knock", "Knock"):
            game.answer(label)
        return as_examples(deck.model, deck.rules, moments_of(deck.model, game, seat))

    assert examples(1, 0) == examples(2, 0)
    assert examples(1, None) == examples(2, None)
    assert examples(1, 1) != examples(2, 1)
    assert any("do Knock" in own.text for own in examples(1, 0))


def test_a_hand_and_the_deck_stay_out_of_an_example_while_the_game_is_on(deck_of):
    deck = deck_of("night-market")
    game = Game(deck.rules, 3)
    (written,) = as_examples(deck.model, deck.rules, moments_of(deck.model, game, 0))
    assert "player_1.hand" in written.text
    assert "player_2.hand" not in written.text and "set deck" not in written.text


def test_an_action_that_needs_hidden_cards_gets_those_that_it_showed_and_stand_ins(deck_of):
    deck = deck_of("night-market")
    game = Game(deck.rules, 3)
    for answer in ("Barter", 0, "Done", "End the turn", "End the turn", "Barter", "Done"):
        game.answer(answer if answer else game.question.options[0])
    moments = [own for own in moments_of(deck.model, game, 0) if own.deed]
    idle, swap = as_examples(deck.model, deck.rules, moments)
    assert not idle.shortfall and "add stand_in to deck" in idle.text
    assert not swap.shortfall and re.search(r"set deck to \[\w+\]", swap.text)
