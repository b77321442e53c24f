"""Old saves in which a player backed out of a limited rule, and lost it."""

import json

import pytest

import rulewright
from rulewright.game import saves
from toys import toy

ROUND = """
event Chance(who: Player)
round:
  phase Play:
    do Chance(first(players))
    choose n in 1..2, by first(players), asking "Go on?": say "Round {round}."
"""
RULES = [
    'after Chance, once per Game:\n  choose n in [1], by who, or "No": say "Wished."\n',
    'after Chance, once per Game:\n  if true:\n    may "Wish", by who:\n      say "Wished." #\n',
    'action Wish(who: Player): say "Wished."\n'
    'after Chance, once per Game: offer Wish(who), or "No"\n',
    'event Wish(who: Player):\n  may "Wish", by who: say "Wished."\n'
    "after Chance, once per Game: do Wish(who)\n",
    "action Wish(who: Player), once per Game:\n"
    '  step ask:\n    may "Wish", by who: say "Wished."\n'
    "after Chance if Wish(who) is allowed: do Wish(who)\n",
]


@pytest.mark.parametrize("rule", RULES)
def test_its_story_goes_on_without_the_rule(tmp_path, rule):
    game = rulewright.Game(toy(tmp_path, rule + ROUND))
    document = json.loads(game.dumps()) | {"format": 1, "answers": [1, 0, 0]}
    game.answer("No")
    game.answer("1")
    assert "No" in map(str, game.question.options)

    old = rulewright.Game.loads(json.dumps(document | {"checksum": saves._checksum(document)}))
    assert (old.transcript, old.question.prompt) == (["Round 1.", "Round 2."], "Go on?")
    assert "backing out" in old.notices[0]
