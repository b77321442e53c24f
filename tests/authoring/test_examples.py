"""`rulewright test`: failures, `--why` and `--mutate`."""

import json
from textwrap import dedent, indent

import pytest

from joust import write_mod
from rulewright.cli import run


@pytest.fixture
def tested(tmp_path, capsys):
    """Runs `test` on a mod with one example for each body, and gives the status and output."""

    def test(bodies, *flags, extra=""):
        examples = "".join(
            f'  example "case {number}":\n{indent(dedent(body).strip(), "    ")}\n'
            for number, body in enumerate(bodies, 1)
        )
        mod = write_mod(tmp_path, f"examples: |\n{examples}{dedent(extra)}")
        return run(["test", mod, *flags]), capsys.readouterr().out

    return test


WRONG = "given pair\ndice 4\ndo Charge(hero, lance, foe)\nexpect foe.wounds = 3"


def test_a_failure_shows_the_rolls_the_sums_the_line_and_the_values(tested):
    status, shown = tested([WRONG, "expect true"])
    assert status == 1
    assert "FAILED case 1" in shown
    assert "rolled: 4" in shown
    assert "Knight rolls 4 +1 fresh +1 Pierce = 6." in shown
    assert "mod.yaml:9:12" in shown
    assert "`foe.wounds` is 2" in shown
    assert shown.splitlines()[-1] == "1 passed, 1 failed"


def test_json_carries_the_same_failure(tested):
    status, shown = tested([WRONG, "expect true"], "--json")
    document = json.loads(shown)
    assert (status, document["passed"], document["failed"]) == (1, 1, 1)
    assert document["examples"][0]["dice"] == ["4"]
    assert document["examples"][0]["failure"]["line"] == 9


def test_examples_are_picked_by_title(tested):
    assert tested([WRONG, "expect true"], "-k", "CASE 2") == (0, "1 passed, 0 failed\n")
    assert tested([WRONG], "-k", "case 7")[0] == 2


@pytest.mark.parametrize(
    ("code", "body"),
    [
        ("unmet-expectation", "expect false"),
        ("no-expectation", "given pair"),
        ("unused-script", "dice 3\nexpect true"),
        ("unused-script", 'answer "Charge"\nexpect true'),
        ("unscripted-question", "given pair\ndo Fight\nexpect true"),
        ("unscripted-question", 'given pair\nanswer "Dance"\ndo Fight\nexpect true'),
        ("example-refused", 'refuse "no"'),
        ("rule-failed", "given pair\ndo Charge(hero, lance, foe)\nexpect true"),
        ("rule-failed", "given pair\ndice 7\ndo Charge(hero, lance, foe)\nexpect true"),
        ("over-budget", 'while true:\n  may "Again", by first(players): say "Again."'),
    ],
)
def test_each_way_to_fail_has_its_code(code, body, tested):
    status, shown = tested([body])
    assert status == 1
    assert f"error[{code}]" in shown


@pytest.mark.parametrize(
    ("rule", "body", "reason"),
    [
        ("lucky", 'given pair\nanswer "Lucky"\ndo Hurt(hero, 1)', "    fired: `foe` is Knight"),
        ("Lucky", "given pair\ndo Hurt(foe, 1)", "not match: `foe` is Squire; `bearer` is Knight"),
        ("Lucky", "given pair", "its moment never came: Hurt"),
        ("Lucky", "given pair(Squire)\ndo Hurt(foe, 1)", "nobody bore it"),
        ("Lucky", "given pair\nremove hero\ndo Hurt(foe, 1)", "Knight's Lucky had left play"),
        ("Lucky", "given pair\ngive Jinx to foe\ndo Hurt(hero, 1)", "was denied by Jinx"),
        ("Lucky", "given pair\ndo Hurt(hero, 1)", "it was offered, and declined"),
        (
            "Lucky",
            'given pair\nanswer "Lucky"\ndo Hurt(hero, 1)\ndo Hurt(hero, 1)',
            "its limit was spent (once per Game)",
        ),
        (
            "FRESH",
            "given pair\nset hero.wounds to 2\nexpect aim(hero, lance, foe) = 1",
            ": it did not match: `rider.wounds` is 2",
        ),
        ("fresh", "given pair", "`aim` was never read"),
        ("Sturdy", "given pair", "`life` was never read"),
        ("Jinx", "given pair\ngive Jinx to foe\nexpect hero has no Lucky", "    fired: `it` is Kn"),
        (
            "charge",
            "given pair\nset hero.wounds to 3\nexpect Charge(hero) is refused",
            "it was refused: too hurt",
        ),
        ("Wait", "given pair\ndo Wait(hero)", "    fired\n"),
    ],
)
def test_why_gives_the_reason(rule, body, reason, tested):
    status, shown = tested([body + "\nexpect true"], "--why", rule)
    assert status == 0
    assert reason in shown


TIMERS = """
    abilities:
      Mending:
        rules: |
          after Charge(foe = bearer):
            after 2nd Hurt(foe = bearer) if amount < 2: set bearer.wounds to 0
      Dazed: {rules: modify bearer.guard by -1}
    rules: |
      rule dizzy:
        after Wait: give Dazed to rider until after Judge
"""
MENDING = "given pair\ngive Mending to foe\n"
STRUCK = MENDING + "dice 4\ndo Charge(hero, last(hero.kit), foe)\n"


@pytest.mark.parametrize(
    ("rule", "body", "reason"),
    [
        ("Mending", MENDING, "the timer was never set"),
        ("Mending", STRUCK, "its moment came, but the timer had not been set"),
        ("Mending", STRUCK + "do Hurt(foe, 0)", "counted this moment, and waits for 1 more"),
        ("Mending", STRUCK + "do Hurt(foe, 2)", "`amount` is 2"),
        ("Mending", STRUCK + "repeat 2 times: do Hurt(foe, 0)", "`amount` is 0"),
        ("Mending", STRUCK + "repeat 3 times: do Hurt(foe, 0)", "the timer had already run out"),
        (
            "Mending",
            STRUCK + "take Mending from foe\ndo Hurt(foe, 0)",
            "the timer had ended when Squire's Mending left play",
        ),
        ("dizzy", "given pair\ndo Wait(hero)", "the timer was set, but its moment never came: Jud"),
        ("Dazed", "given pair\ndo Wait(hero)\ndo Judge", "until after Judge\n    fired\n"),
    ],
)
def test_why_follows_timers(rule, body, reason, tested):
    status, shown = tested([body + "\nexpect true"], "--why", rule, extra=TIMERS)
    assert status == 0
    assert reason in shown


def test_why_suggests_a_name(tmp_path, capsys):
    assert run(["test", write_mod(tmp_path, ""), "--why", "Lcuky"]) == 2
    assert "did you mean `Lucky`?" in capsys.readouterr().err


TRAITS = """
    abilities:
      Needed: {rules: modify bearer.guard by +1}
      Unchecked: {rules: modify bearer.life by +1}
      Unused: {rules: modify bearer.life by +2}
      Optional: {rules: "before Hurt(foe = bearer), may: cancel"}
      Marked: {text: Other rules look for it.}
      Proud: {text_only: It is only flavour.}
    rules: |
      rule hunt: modify aim by +5 if foe has Marked
      rule idle: modify aim by +1 if foe has Proud and round > 9
"""
USE = """
    given pair
    for trait in [Needed, Unchecked, Optional, Marked, Proud]: give trait to foe
    do Hurt(foe, 1)
    expect foe.guard = 3 and foe.life > 0 and "Optional" is offered
    expect aim(hero, lance, foe) = 7
"""


def test_mutation_lists_only_what_no_example_misses(tested):
    status, shown = tested([USE], "--mutate", "--json", extra=TRAITS)
    document = json.loads(shown)
    assert (status, document["failed"], document["mutated"]) == (1, 0, 7)
    assert [x["name"] for x in document["untested"]] == ["Unchecked", "Unused", "idle"]


def test_mutation_says_whether_a_rule_fired(tested):
    lines = tested([USE], "--mutate", extra=TRAITS)[1].splitlines()
    assert lines[0].startswith("UNTESTED abilities: Unchecked")
    assert lines[0].endswith("it fires, but no example needs it")
    assert lines[1].endswith("it never fires")


def test_a_failing_example_is_no_witness(tested):
    extra = "abilities: {Needed: {rules: modify bearer.guard by +1}}"
    _, shown = tested(
        ["given pair\ngive Needed to foe\nexpect foe.guard = 9"], "--mutate", extra=extra
    )
    assert "UNTESTED abilities: Needed" in shown
    assert "it fires in an example that fails" in shown


def test_an_unmet_number_is_shown_as_its_sum(tested):
    assert "+1 fresh +1 Pierce = 2" in tested(["given pair\nexpect aim(hero, lance, foe) = 9"])[1]
