"""Long games, long chains and slow rules cost no more than they must. Work is counted in lines."""

from random import Random

import pytest

import rulewright
from effort import lines_run
from rulewright import cli
from rulewright.analysis.bots import make_bot
from rulewright.compiler.model import symbols
from rulewright.engine import limits
from rulewright.engine.machine import Machine
from rulewright.game.game import story_of
from runaways import many
from toys import toy, toy_pack

LONG_GAME = """
round:
  phase Play:
    together for p in players:
      choose pick in 1..3, by p: say "{p} picks {pick}."
    choose pick in 1..3, by first(players):
      let die = roll(d6)
      say "Round {round}: {pick} and {die}."
"""
CARDS = "kind Card in cards:\n  cost: Number = 1"


def played(rules, answers):
    game = rulewright.Game(rules, 1)
    for answer in answers:
        game.answer(game.question.options[answer])
    return game


def test_undo_costs_the_same_however_long_the_game(tmp_path):
    rules, costs = toy(tmp_path, LONG_GAME), []
    for length in (192, 1920):
        game = played(rules, [0] * length)
        assert game.transcript
        with lines_run() as work:
            for _ in range(10):
                game.undo()
                story_of(game, None, since=length)
        costs.append(work.lines)
    assert costs[1] < 1.5 * costs[0]


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_answers_and_undos_tells_the_story_of_its_answers(tmp_path, seed):
    rules, chance, answers = toy(tmp_path, LONG_GAME), Random(seed), []
    game = played(rules, answers)
    for _ in range(12):
        for _ in range(chance.choice([3, 40, 400])):
            answers.append(chance.randrange(3))
            game.answer(game.question.options[answers[-1]])
        if chance.random() < 0.7:
            assert game.transcript
        for _ in range(min(len(answers), chance.choice([1, 35, 300]))):
            answers.pop()
            game.undo()
        assert game.transcript == played(rules, answers).transcript


@pytest.mark.parametrize("order", [1, -1], ids=["parents first", "parents last"])
@pytest.mark.parametrize(("links", "codes"), [(99, []), (700, ["too-deep"])])
def test_a_chain_has_a_limit_and_one_message(tmp_path, links, codes, order):
    kinds = ["kind K0", *many("kind K{m} is K{n}", links).split("\n")][::order]
    cards = ["  C0: {}", *many("  C{m}: {{like: C{n}}}", links).split("\n")][::order]
    packs = [
        toy_pack(tmp_path, "\n".join(kinds), name="kinds"),
        toy_pack(tmp_path, CARDS, "cards:\n" + "\n".join(cards), name="likes"),
    ]
    assert [[found.code for found in rulewright.check(pack)] for pack in packs] == [codes, codes]


def test_checking_stops_when_unknown_names_cost_too_much(tmp_path, monkeypatch):
    monkeypatch.setattr(symbols, "_MOST_SEARCHED", 10_000)
    rules = many("value thing{n} = 1\nvalue use{n} = thnig{n}", 200)
    found = rulewright.check(toy_pack(tmp_path, rules))
    assert found[0].hint == "did you mean `thing0`?"
    assert len(found) < 30
    assert any("checking stops here" in each.message for each in found)


SLOW = """
track n = 0
round:
  phase Go:
    choose x in 1..200, by first(players):
      {}
      add roll(d6) to n
"""


@pytest.mark.parametrize("score", ["modify score to n + 1", ""], ids=["scored", "unscored"])
@pytest.mark.parametrize("work", ["repeat 4000 times: add 1 to n", "while true: add 1 to n"])
def test_a_bot_thinks_for_a_few_budgets_at_most(tmp_path, monkeypatch, work, score):
    game = rulewright.Game(toy(tmp_path, SLOW.format(work) + score), 1)
    monkeypatch.setattr(limits, "STEPS", 10_000)
    with lines_run(60 * limits.STEPS):
        assert make_bot("smart", 1).choose(game) in game.question.options


@pytest.mark.usefixtures("in_an_empty_folder")
@pytest.mark.parametrize(
    "command",
    ["sim --games 500 --jobs 1", "check --play 500", "play --players smart,smart"],
)
def test_a_command_meets_a_runaway_only_a_few_times(tmp_path, monkeypatch, capsys, command):
    pack = toy_pack(tmp_path, SLOW.format("while true: add 1 to n"))
    name, *flags = command.split()
    monkeypatch.setattr(limits, "STEPS", 10_000)
    overruns, overrun = [], Machine.overrun
    monkeypatch.setattr(Machine, "overrun", lambda own: (overruns.append(1), overrun(own)))
    assert cli.run([name, pack, *flags]) == 1
    assert "over-budget" in "".join(capsys.readouterr())
    assert len(overruns) <= 8


@pytest.mark.usefixtures("in_an_empty_folder")
def test_a_runaway_on_every_card_gets_the_whole_budget_once(tmp_path, monkeypatch):
    heavy = "count((1..900) as a where count((1..900) where it > a) > 0)"
    rules = f"{CARDS}\n  modify Card.cost by +{heavy}"
    pack = toy_pack(tmp_path, rules, "cards:\n" + many("  C{n}: {{cost: 2}}", 20))
    monkeypatch.setattr(limits, "STEPS", 100_000)
    left, overrun = [], Machine.overrun
    monkeypatch.setattr(Machine, "overrun", lambda own: (left.append(own.fuel), overrun(own)))
    assert cli.run(["cards", pack, "-o", "cards.html"]) == 0
    assert len(left) > 20
    assert set(left[1:]) == {limits.STEPS // 500 - 900}, "the rest stop at their first list"
