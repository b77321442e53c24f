"""The bundled house rules can be played together. tests/games/test_bundled.py tries each alone."""

import random

import rulewright

HOUSE_RULES = [
    f"mercs-2-{name}"
    for name in ("veterans", "bell-curve", "alternating", "free-for-all", "stamina")
]


def play(rules):
    game = rulewright.Game(rules, seed=1, settings={"round_limit": "2"})
    chance = random.Random(1)
    while game.question:
        game.answer(chance.choice(game.question.options))
    return "\n".join(game.transcript)


def test_all_five_can_be_played_together():
    transcript = play(rulewright.load(*HOUSE_RULES))
    assert "fields KemVar" in transcript
    assert "breaks into a sprint" in transcript
    assert "Simultaneous" not in transcript
    assert "Round 2 was the last" in transcript
