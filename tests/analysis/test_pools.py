"""Many dice, against icepool; and a few in every combination of uses, against plain play."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from icepool import d, d6, d20

import rulewright
from rulewright.analysis.odds import odds
from rulewright.engine.seams import positions
from rulewright.engine.seams.chance import finish
from toys import toy

POOL = """
kind Soldier
event Pool(amount: Number, needed: Number):
  track passed = 0
  step throw: set passed to count(roll_pool(d6, amount) where it >= needed)
"""
SIXTY = {
    "volley": (
        """let hit = do Pool(60, 3)
        let wound = do Pool(hit.passed, 4)
        let saved = do Pool(wound.passed, 3)
        outcome result = wound.passed - saved.passed""",
        60 @ (d(9) == 1),
    ),
    "volley without events": (
        """let hits = roll_pool(d6, 60) where it >= 3
        say "{hits}"
        outcome result = count(roll_pool(d6, count(hits)) where it > 3)""",
        60 @ (d(3) == 1),
    ),
    "sum": ("outcome result = sum(roll_pool(d6, 60))", 60 @ d6),
    "two sums": (
        "outcome result = sum(roll_pool(d6, 30)) > sum(roll_pool(d6, 30))",
        30 @ d6 > 30 @ d6,
    ),
    "counted in a loop": (
        """let hits = 0
        repeat 60 times:
          if roll(d6) >= 3: add 1 to hits
        outcome result = hits""",
        60 @ (d6 >= 3),
    ),
    "summed in a while": (
        """let left = 60
        let pips = 0
        while left > 0:
          add roll(d6) to pips
          take 1 from left
        outcome result = pips""",
        60 @ d6,
    ),
    "gone through": (
        """let faces = roll_pool(d6, 60)
        let hits = 0
        for face in faces:
          if face >= 5: add 1 to hits
        outcome result = hits""",
        60 @ (d6 >= 5),
    ),
    "counted twice": (
        """let faces = roll_pool(d6, 60)
        outcome result = count(faces where it >= 4) + count(faces where it = 6)""",
        60 @ d6.map({1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}),
    ),
    "scored": (
        "outcome result = sum(roll_pool(d6, 60) each (if it = 6 then 2 else 0))",
        2 * (60 @ (d6 == 6)),
    ),
    "counted in nested loops under a choice": (
        """let hits = 0
        choose needed in [4, 5], by first(players):
          repeat 6 times:
            repeat 10 times:
              if roll(d6) >= needed: add 1 to hits
        outcome result = hits""",
        60 @ (d6 >= 4),
    ),
    "rolled by a query": ("outcome result = count(1..60 where roll(d6) >= 5)", 60 @ (d6 >= 5)),
    "rolled for each thing": (
        """repeat 60 times: create Soldier
        outcome result = count(all Soldier where roll(d6) >= 5)""",
        60 @ (d6 >= 5),
    ),
    "ones rerolled, and the first faces kept": (
        """let faces = roll_pool(d6, 60)
        outcome result = sum(faces each (if it = 1 then roll(d6) else it)) - sum(faces)""",
        60 @ d6.map(lambda face: d6 - 1 if face == 1 else 0),
    ),
    "some faces taken away": (
        "outcome result = count(roll_pool(d6, 60) - [1, 2])",
        60 @ (d6 >= 3),
    ),
    "best so far": (
        """let best = 0
        repeat 60 times: set best to max(best, roll(d6))
        outcome result = best""",
        d6.highest(60),
    ),
    "highest": ("outcome result = highest(roll_pool(d20, 60))", d20.highest(60)),
    "best two": (
        "outcome result = sum(leading(roll_pool(d6, 60) sorted by -it, 2))",
        d6.highest(60, 2),
    ),
}


def situation(tmp_path, lines, more=""):
    body = "\n".join(f"  {line.removeprefix(' ' * 8)}" for line in lines.splitlines())
    return toy(tmp_path, f"{more}\nsituation throw():\n{body}")


@pytest.mark.parametrize("name", SIXTY)
def test_sixty_dice_are_exact(tmp_path, name):
    lines, model = SIXTY[name]
    found = odds(situation(tmp_path, lines, POOL), "throw")
    assert found.weights.exact
    expected = {str(value).lower(): model.probability(value) for value in model.outcomes()}
    assert found.outcomes[0].chances == expected


def test_a_rule_that_first_rolled_nothing_still_merges_when_it_does(tmp_path):
    more = """
track through = 0
event Fire(shots: Number):
  let hits = count(roll_pool(d6, shots) where it >= 3)
  let wounds = count(roll_pool(d6, hits) where it >= 4)
  add count(roll_pool(d6, wounds) where it < 3) to through
"""
    rules = situation(tmp_path, "do Fire(0)\ndo Fire(24)\noutcome result = through", more)
    found = odds(rules, "throw", steps=400_000)
    assert found.outcomes[0].chances["24"] == Fraction(1, 9) ** 24


def test_a_query_that_rolls_may_break_on_a_face_that_no_member_shows(tmp_path):
    lines = """let faces = roll_pool(1..2, 4)
        let pips = 0
        if sum(faces) = 8: set pips to count(faces where roll(1..2) / (it - 1) = 2)
        outcome result = pips"""
    found = odds(situation(tmp_path, lines), "throw")
    assert found.outcomes[0].chances["2"] == Fraction(1, 16) * Fraction(6, 16)


def test_a_loop_is_over_budget_for_odds_as_it_is_in_play(tmp_path):
    lines = """let lit = false
        repeat 1000 times:
          if roll(d6) = 6 and sum(1..5000) > 0: set lit to not lit
          if sum(1..5000) = 0: set lit to false
        outcome result = lit"""
    with pytest.raises(rulewright.PackError, match="over-budget"):
        odds(situation(tmp_path, lines), "throw")


def test_backing_out_of_a_limited_rule_that_rolls_keeps_its_use(tmp_path):
    more = """
track pips = 0
event Chance(options: list of Number)
rule second_wind:
  after Chance, once per Game:
    choose amount in options, by first(players), or "Not now":
      repeat amount times: add roll(1..2) to pips
"""
    lines = "do Chance([])\ndo Chance([2])\ndo Chance([2])\noutcome result = pips"
    found = odds(situation(tmp_path, lines, more), "throw")
    assert found.outcomes[0].chances == {"2": 0.25, "3": 0.5, "4": 0.25}


def test_a_loop_that_may_come_back_to_where_it_was_is_exact(tmp_path):
    craps = """let first_throw = roll(d6) + roll(d6)
        let won = first_throw in [7, 11]
        let going = first_throw not in [2, 3, 7, 11, 12]
        while going:
          let pips = roll(d6) + roll(d6)
          set won to pips = first_throw
          set going to not won and pips != 7
        outcome wins = won"""
    found = odds(situation(tmp_path, craps), "throw")
    assert found.weights.exact
    assert found.outcomes[0].chances["true"] == Fraction(244, 495)


def test_what_is_counted_only_for_sim_does_not_keep_branches_apart(tmp_path):
    more = """
extend Player:
  track tries = 0
modify damage_dealt to thing.tries if thing is Player
"""
    lines = """let face = 6
        while face = 6:
          add 1 to first(players).tries
          set face to roll(d6)
        outcome result = face"""
    found = odds(situation(tmp_path, lines, more), "throw")
    assert found.outcomes[0].chances == dict.fromkeys("12345", Fraction(1, 5))
    (other := tmp_path / "read").mkdir()
    counted = odds(situation(other, f"{lines} + damage_dealt(first(players))", more), "throw")
    assert counted.outcomes[0].chances["2"] == Fraction(1, 6)
    assert counted.weights.remainder


@pytest.mark.parametrize(
    "lines",
    [
        "let pips = 0\nwhile pips >= 0: add roll(1..1) to pips",
        "let pips = 0\nwhile pips >= 0: add roll(d6) to pips",
        "let pips = roll(d6)\nwhile pips = 6: set pips to max(6, roll(d6))",
    ],
)
def test_rolling_that_never_ends_is_over_budget(tmp_path, lines):
    with pytest.raises(rulewright.PackError, match="over-budget"):
        odds(situation(tmp_path, f"{lines}\noutcome result = pips"), "throw")


def test_a_mean_that_the_remainder_could_change_is_not_given(tmp_path):
    lines = """let prize = 1
        while roll(d6) = 6: set prize to prize * 10
        outcome won = prize"""
    found = rulewright.odds(situation(tmp_path, lines), "throw")  # the true mean is infinite
    assert (found["exact"], found["means"], found["medians"]) == (False, {}, {"won": (1, 1)})


LISTS = [
    "{0} where it > 1",
    "{0} where it != first(faces)",
    "{0} where it < pips",
    "{0} each (if it = 2 then 0 else it + 1)",
    "{0} each it + pips",
    "{0} sorted by it",
    "{0} sorted by -it",
    "{0} sorted by remainder(it, 2)",
    "{0} + {1}",
    "{0} + [2, roll(1..2)]",
    "leading({0}, 4)",
    "reversed({0})",
]
NUMBERS = [
    "count({0})",
    "sum({0})",
    "highest({0}) otherwise 0",
    "lowest({0}) otherwise 0",
    "last({0}) otherwise 0",
    "item({0}, 2) otherwise 0",
    "if sum({0}) > sum({1}) then 1 else 0",
    "if sum({0}) = 9 then count({1}) else 0",
]
STATEMENTS = [
    "add ({number}) to pips",
    "for face in {0}:\n  if face > 1: add face to pips\n  else: set pips to pips * 2",
    "for face in {0}: add 1 to pips",
    "if ({number}) > 2:\n  repeat 2 times: add ({number}) to pips",
    "while pips < ({number}): add 2 to pips",
    "do Keep({0})",
]
KEEP = """
track kept: list of Number = []
event Keep(faces: list of Number):
  for face in faces:
    if face = 1: stop
    add face to kept
"""


def random_rules(random):
    names, lines = ["faces"], ["let faces = roll_pool(1..3, 5)", "let pips = 2"]
    for step in range(4):
        number = random.choice(NUMBERS).format(*random.choices(names, k=2))
        lines.append(f"let list{step} = {random.choice(LISTS).format(*random.choices(names, k=2))}")
        names.append(f"list{step}")
        lines.append(random.choice(STATEMENTS).format(random.choice(names), number=number))
    number = random.choice(NUMBERS).format(*random.choices([*names, "kept"], k=2))
    return "\n".join([*lines, "outcome total = pips", f"outcome other = {number}"])


class Faces:
    def __init__(self, places):
        self.places = iter(places)

    def roll(self, faces):
        return faces[next(self.places)]


@pytest.mark.parametrize("seed", [*range(10), 19, 46])
def test_any_use_of_a_pool_agrees_with_playing_every_fall(tmp_path, seed):
    lines = random_rules(Random(seed))
    found = odds(situation(tmp_path, lines, KEEP), "throw")
    assert found.weights.exact
    plays = []
    for places in product(*[range(3)] * 5, *[range(2)] * lines.count("roll(1..2)")):
        machine = positions.copy(found.trial.start)
        machine.dice = Faces(places)
        plays.append(finish(machine, found.trial.work(machine), None))
    for outcome, values in zip(found.outcomes, zip(*plays, strict=True), strict=True):
        counts = Counter(values).items()
        assert outcome.chances == {str(own): Fraction(n, len(plays)) for own, n in counts}, lines
