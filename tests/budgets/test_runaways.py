"""A runaway stops after work in proportion to the budget, which is made small here."""

from random import Random

import pytest

import rulewright
from effort import lines_run
from rulewright import cli
from rulewright.engine import limits
from rulewright.game import run_of
from rulewright.game.setup import Setup, start
from runaways import RUNAWAYS, YAML, forever, grid, long_text, many
from toys import toy, toy_pack

STEPS, LINES_A_STEP = 10_000, 60


def stopped(rules):
    with pytest.raises(rulewright.PackError) as raised, lines_run(LINES_A_STEP * limits.STEPS):
        rulewright.Game(rules, 1)
    (fault,) = raised.value.diagnostics
    return fault


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_in_its_loop(tmp_path, monkeypatch, name):
    rules = toy(tmp_path, RUNAWAYS[name], YAML)
    sets_up_much = "create" in RUNAWAYS[name] or "let b = 1..9000" in RUNAWAYS[name]
    monkeypatch.setattr(limits, "STEPS", 6 * STEPS if sets_up_much else STEPS)
    fault = stopped(rules)
    loop = RUNAWAYS[name].split("\n").index("    while n >= 0:") + 1
    assert fault.code == "over-budget"
    assert max(span.line for span in [fault.span, *(each.span for each in fault.related)]) >= loop


def test_an_action_pays_for_each_of_its_many_parameters(tmp_path, monkeypatch):
    parameters = ", ".join(f"p{number} = 1" for number in range(150))
    rules = toy(
        tmp_path,
        f"""
        action Wide(who: Player, {parameters}):
          requires last: p149 = 1 else "no"
          step tell: say "Done."
        round:
          phase Play:
            while Wide(first(players)) is allowed: let idle = 1
        """,
    )
    monkeypatch.setattr(limits, "STEPS", STEPS)
    assert stopped(rules).code == "over-budget"


# Each form is a template, with the types of its holes.
FORMS = {
    "number": [
        ("({} + {})", "number number"),
        ("remainder({}, 1000)", "number"),
        ("count({})", "list"),
        ("sum({})", "list"),
        ("(position({}, {}) otherwise 0)", "list number"),
        ("(highest({}) otherwise 0)", "list"),
        ("(if {} then {} else {})", "truth number number"),
        ("bearing({}, {})", "place place"),
        ("(distance({}, {}) / 1in)", "place place"),
    ],
    "list": [
        ("({} - {})", "list list"),
        ("leading({} + {}, 500)", "list list"),
        ("({} where {})", "list truth"),
        ("({} each {})", "list number"),
        ("({} sorted by {})", "list number"),
        ("distinct({})", "list"),
        ("copies({}, 300)", "number"),
    ],
    "truth": [
        ("({} in {})", "number list"),
        ("({} = {})", "list list"),
        ("({} = {})", "text text"),
        ("({} and not {})", "truth truth"),
        ("(named(players, {}) = none)", "text"),
        ("inside({}, {})", "place place"),
        ("overlaps({}, {})", "place place"),
    ],
    "text": [("explain(v + {})", "number"), ("signed({})", "number")],
    "place": [("sector({}, 9in, {}, 300)", "place number"), ("circle({}, 2in)", "place")],
}
LEAVES = {
    "number": ["n", "v"],
    "list": ["long", "(1..40)"],
    "truth": ["truth", "(n > 3)"],
    "text": ["t", '"{n} {long}"'],
    "place": ["big"],
}
STORES = {"number": "let a = {}", "list": "set numbers to {}", "truth": "set truth to {}"}


def expression(chance, type_, depth):
    if depth == 0:
        return chance.choice(LEAVES[type_])
    template, holes = chance.choice(FORMS[type_])
    inner = [expression(chance, hole, chance.randrange(depth)) for hole in holes.split()]
    return template.format(*inner)


@pytest.mark.parametrize("seed", range(40))
def test_any_mixture_of_operators_is_stopped(tmp_path, monkeypatch, seed):
    chance = Random(seed)
    type_ = chance.choice(list(STORES))
    work = "add 1 to n\n" + STORES[type_].format(expression(chance, type_, 5))
    first = long_text() + "let long = 1..500\nlet big = disc"
    rules = toy(tmp_path, forever(work, first, "value v = 1\n" + many("modify v by +1", 20)), YAML)
    monkeypatch.setattr(limits, "STEPS", STEPS)
    assert stopped(rules).code == "over-budget"


@pytest.mark.parametrize(
    ("work", "first", "words"),
    [
        ("let s = squares()", grid(1000), "10,000 members"),
        (
            "let s = route(square(1, 1), square(20000, 1), [])",
            grid(1) + "set grid_columns to 20000",
            "10,000 members",
        ),
        ('set words to "{copies(t, 9000)}"', long_text(), "10,000 letters"),
        ('set words to "' + "{t}" * 50 + '"', long_text(), "10,000 letters"),
    ],
    ids=["squares", "route", "a list shown", "text"],
)
def test_a_value_that_is_too_large_is_refused(tmp_path, work, first, words):
    assert words in stopped(toy(tmp_path, forever(work, first), YAML)).message


HOARDS = {
    "in things": 'create Tok(lines = (1..50) each "{t}{it}")',
    "in the story": 'repeat 50 times: say "{t}"',
}


@pytest.mark.parametrize("work", HOARDS.values(), ids=HOARDS)
def test_a_game_cannot_pile_up_memory_between_questions(tmp_path, monkeypatch, work):
    monkeypatch.setattr(limits, "MEGABYTES", 20)
    asking = f'{work}\nmay "More", by first(players): add 1 to n'
    game = rulewright.Game(toy(tmp_path, forever(asking, long_text()), YAML), 1)
    with pytest.raises(rulewright.PackError, match=r"toy.rules:\d+.*more than 20 MB"):
        for _ in range(40):
            game.answer("More")
            game.transcript  # noqa: B018
    assert game.question.prompt == "More?"


def test_things_that_have_left_do_not_count(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "THINGS", 1000)
    work = (
        'repeat 6000 times:\n  let k = create Tok\n  remove k\nmay "More", by first(players): stop'
    )
    game = rulewright.Game(toy(tmp_path, forever(work), YAML), 1)
    game.answer("No")
    assert len(run_of(game).machine.things) > 12_000
    with pytest.raises(rulewright.PackError, match="1,000 things in play"):
        rulewright.Game(toy(tmp_path / "toy", forever("create Tok"), YAML), 1)


@pytest.mark.usefixtures("in_an_empty_folder")
@pytest.mark.parametrize(
    "command",
    [
        "play {} --players random,random",
        "sim {} --players random,random --jobs 1",
        "check {} --play 9",
    ],
)
def test_a_game_that_asks_just_in_time_for_ever_is_stalled(tmp_path, monkeypatch, capsys, command):
    monkeypatch.setattr("rulewright.analysis.bots.MOST_STEPS", 10 * STEPS)
    work = f'repeat {STEPS} times: add 1 to n\nmay "More", by first(players): stop'
    pack = toy_pack(tmp_path, forever(work), YAML)
    with lines_run(100 * LINES_A_STEP * STEPS):
        assert cli.run([word.format(pack) for word in command.split()]) == 1
    assert "".join(capsys.readouterr()).count("answers and much work") == 1


def test_test_stops_at_the_second_runaway(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(limits, "STEPS", STEPS)
    examples = many('example "{n}":\n  while n >= 0: add 1 to n\n  expect n = 0', 9)
    assert cli.run(["test", toy_pack(tmp_path, f"track n = 0\n{examples}")]) == 1
    assert "0 passed, 2 failed, 7 not run" in capsys.readouterr().out


PILLARS = """
kind Pawn is Piece
kind Pillar is Terrain
track seen = 0
round:
  phase Go:
    for x in 1..20:
      for y in 1..20:
        create Pillar(outline = around(point(x * 2in, y * 2in), 8mm, 8), height = 3in)
    for x in 1..10:
      for y in [1in, 41in]: create Pawn(at = point(x * 4in - 1in, y), height = 1in)
    for shift in [0mm, 7mm]:
      for a in all Pawn:
        for b in all Pawn:
          if sees(standing(a, toward(a, 0, shift)), b, all Solid): add 1 to seen
    may "Wait", by first(players): draw
"""


def test_800_lines_of_sight_among_400_pillars_fit_and_cost_the_same_again(tmp_path):
    rules = toy(tmp_path, PILLARS)
    first, again = (start(rules, Setup(), 1, narrated=True).machine for _ in range(2))
    assert first.spent == again.spent < limits.STEPS // 2
