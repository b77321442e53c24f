"""If the order of two unrelated mods changes the game, `check` says so with both lines."""

from pathlib import Path
from random import Random

import pytest

import rulewright
from joust import write_mod

# What the mods below work on, and a last word on everything that they can change.
BASE = """
    rules: |
      scale Mood: sad, calm, glad
      track purse = 1
      track fame = 1
      value mood: Mood = glad
      value prizes = [1] where it > 1
      kind Mark on Rider in marks
      after Enter(Weapon): set fame to purse
      before Judge.dusk:
        say "= {purse} {fame} {mood} {first(prizes)} {log} {(all Rider).wounds} {(all Rider).guard}"
        say "= {all Rider each last(it.kit).power} {all Rider each it has Marked}"
    marks: {Marked: {text_only: a token}}
"""
MOMENTS = ("before Hurt", "after Hurt", "instead of Hurt", "after Charge.roll")
DEEDS = (
    "add {n} to purse",
    "add {n} to fame",
    "set purse to purse * {n} / 2",
    "set fame to purse",
    "set fame to {n}",
    "add 1 to foe.wounds",
    'add "{n}" to log',
    "give Marked to foe",
    "if foe has Marked: add 1 to fame",
    "if foe.wounds > 1: add 1 to purse",
)
SORTS = (
    *(f"rules: |\n  {moment}{{test}}{{band}}: {{deed}}" for moment in MOMENTS),
    "rules: |\n  before Hurt{test}: {meddling}",
    "rules: |\n  modify Rider.guard {operation} {n}{test}{band}",
    "rules: |\n  modify mood by {sign}1{test}",
    "rules: |\n  modify prizes by [{n}]",
    "rules: |\n  extend Hurt:\n    step {name} {side} mark: {deed}",
    "rules: |\n  round:\n    phase Of{name} {side} Judge:\n      for foe in all Rider: {deed}",
    "patch: {{cards: {{Knight: {{kit: {kit}}}}}}}",
)


def random_mod(chance, sort, name):
    n = chance.randint(2, 5)
    return sort.format(
        n=n,
        name=name,
        deed=chance.choice(DEEDS).format(n=n),
        meddling=chance.choice(["cancel", "add 1 to amount", f"set amount to {n}"]),
        test=chance.choice(["", "", " if round > 1", " if round = 1", " if round = 2"]),
        band=chance.choice(["", "", "", ", first"]),
        operation=chance.choice(["to", "to", "by", "times", "at most"]),
        sign=chance.choice("+-"),
        side=chance.choice(["before", "before", "after"]),
        kit=chance.choice(
            [f"{{add: [{{name: Dagger, power: {n}}}]}}", f"{{Dagger: {{power: {n}}}}}"]
        ),
    )


def outcome(mods):
    game = rulewright.Game(rulewright.load(*mods), seed=2)
    while game.question:
        game.answer(min(game.question.options, key=lambda option: option.key))
    return [line for line in game.transcript if line.startswith("=")]


def two_mods(folder, bodies):
    write_mod(folder, BASE, "base")
    names = ("one", "other")
    return [write_mod(folder, body, name, "base") for body, name in zip(bodies, names, strict=True)]


def clashes(mods):
    found = [each for each in rulewright.check(*mods) if each.related or each.severity == "error"]
    for each in found:
        assert each.related, each
        files = {Path(span.source.name).stem for span in (each.span, each.related[0].span)}
        assert files == {"one", "other"}
    return [each.code for each in found]


def test_mods_that_check_passes_play_alike_in_either_order(tmp_path):
    chance, quiet = Random(12), 0
    for number in range(77):
        (folder := tmp_path / str(number)).mkdir()
        sort = SORTS[number % len(SORTS)]
        sorts = sort, chance.choice([sort, sort, chance.choice(SORTS)])
        bodies = [*map(random_mod, [chance] * 2, sorts, ("one", "other"))]
        mods = two_mods(folder, bodies)
        if not clashes(mods):
            quiet += 1
            assert outcome(mods) == outcome(mods[::-1]), bodies
    assert 30 < quiet < 65


def trait(name, card, rule):
    entry = f"abilities:\n  {name}:\n    rules: |\n      {rule}\n"
    return entry + f"patch: {{cards: {{{card}: {{abilities: {{add: [{name}]}}}}}}}}"


ERROR, WARNING = ["conflicting-rules"], ["order-matters"]


@pytest.mark.parametrize(
    ("one", "other", "codes"),
    [
        ("instead of Hurt: add 1 to fame", "instead of Hurt: add 1 to purse", ERROR),
        ("instead of Hurt: add 1 to fame", "instead of Hurt, first: add 1 to purse", []),
        ("modify die to d8", "modify die to d10 if round > 1", ERROR),
        ("modify die to d8 if fame > 2", "modify die to d10 if round > 1", WARNING),
        ("modify die to d8 if round = 2", "modify die to d10 if round = 1", []),
        ("modify die to d8", "modify die to d8", []),
        ("before Hurt: add 1 to amount", "before Hurt: take 2 from amount", []),
        ("before Hurt: add 1 to amount", "before Hurt: set amount to amount * 2", WARNING),
        ("after Hurt: give Marked to foe", "after Hurt: add 1 to fame", []),
        ("after Hurt: give Sturdy to foe", "after Hurt: give Jinx to foe", []),
        ("after Hurt: create Page", "after Hurt: add 1 to purse", WARNING),
        ("extend scale Mood: wild", "extend scale Mood: smug", WARNING),
        (
            "extend Weapon: grant Pierce(1) to self",
            "extend Weapon: grant Pierce(2) to self",
            WARNING,
        ),
    ],
)
def test_what_is_a_clash(one, other, codes, tmp_path):
    mods = two_mods(tmp_path, [f"rules: |\n  {rule}" for rule in (one, other)])
    assert clashes(mods) == clashes(mods[::-1]) == codes


@pytest.mark.parametrize(("card", "codes"), [("Knight", WARNING), ("Page", [])])
def test_traits_clash_only_if_one_card_can_have_both(card, codes, tmp_path):
    rule = "modify bearer.guard to "
    bodies = trait("Tough", "Knight", rule + "5"), trait("Frail", card, rule + "1")
    assert clashes(two_mods(tmp_path, bodies)) == codes
