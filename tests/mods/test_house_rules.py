"""The bundled house rules pass their examples, need every rule they have, and can be played."""

import random

import pytest

import rulewright
from rulewright.analysis.examples import run_example
from rulewright.analysis.mutation import mutate
from rulewright.game.rules import analysed, program_of, rules_from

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


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_is_clean_and_tested(name):
    model = analysed([name])
    rules = rules_from(model)
    assert model.report.diagnostics == []
    results = [run_example(rules, example) for example in program_of(rules).examples]
    assert len(results) >= 2
    assert [str(result.failure) for result in results if result.failure] == []
    assert [x.feature.name for x in mutate(model, rules, results) if not x.missed_by] == []


def test_all_five_can_be_played_together():
    transcript = play(rulewright.load(*HOUSE_RULES))
    assert "fields KemVar" in transcript
    assert "breaks into a sprint" in transcript
    assert "Simultaneous" not in transcript
    assert "Round 2 was the last" in transcript
