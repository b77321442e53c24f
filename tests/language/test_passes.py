"""`check` stops before code is generated, and what it passes can always be generated."""

import subprocess
import sys
from functools import cache

import pytest

import rulewright
from arena import mod
from rulewright.game.rules import analysed, program_of, rules_from

WRAPPERS = {
    "a list of lists": ("[[1]]", "({} where true)"),
    "sorting": ("[[1]]", "({} sorted by 1)"),
    "calls": ("[[1]]", "reversed({})"),
    "first": ("[1]", "[first({})]"),
    "texts": ("1", 'count(["{{1}}", signed({})])'),
    "membership": ("true", "({} in [true, any(players)])"),
    "traits": ("first(all Hero)", "(if {} has Brave then none else first(all Hero))"),
    "legality": ("first(all Hero)", "(if Hit({}) is allowed then none else first(all Hero))"),
    "explanations": ("1", "count([explain(1 - {})])"),
}


def nested(shape, depth):
    text, wrapper = WRAPPERS[shape]
    for _ in range(depth):
        text = wrapper.format(text)
    return f'value deep = {text}\nafter Round: say "{{deep}}"'


@pytest.mark.parametrize("shape", WRAPPERS)
def test_the_deepest_nesting_that_passes_check_can_be_generated(shape, tmp_path):
    @cache
    def analyse(depth):
        return analysed(mod(tmp_path, nested(shape, depth), name=f"deep{depth}"))

    passes, fails = 1, 64
    while fails - passes > 1:
        middle = (passes + fails) // 2
        passes, fails = (passes, middle) if analyse(middle).report.failed else (middle, fails)
    assert passes >= 12
    assert rules_from(analyse(passes))
    errors = [found for found in analyse(fails).report.diagnostics if found.severity == "error"]
    assert [(found.code, found.line) for found in errors] in (
        [("too-complex", 1)],
        [("too-deep", 1)],
    )


def test_a_sum_of_sixty_terms_is_not_too_deep(tmp_path):
    rules = f'value total = {" + ".join(["round"] * 59)}\nafter Round: say "{{total}}"'
    assert rulewright.load(*mod(tmp_path, rules))


def test_check_generates_no_code():
    probe = "import rulewright, sys; rulewright.check('tic-tac-toe'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout
    assert "compiler.lint" in modules
    assert "codegen" not in modules


def test_an_action_knows_what_it_can_lead_to(tmp_path):
    rules = """
        track luck = 0
        value odds = luck + 1
        event Pray: say "Please."
        after Pray if odds > 0: set luck to roll(d6)
        event Ponder(hero: Hero):
          may "Give up": stop
        action Nap(hero: Hero): say "Zzz."
        action Kneel(hero: Hero): do Pray
        action Think(hero: Hero): do Ponder(hero)
    """
    compiled = program_of(rulewright.load(*mod(tmp_path, rules))).rules
    facts = {rule.label: rule.action.facts for rule in compiled if rule.action}
    assert facts["Nap"][:2] == (False, False)
    assert facts["Kneel"][:2] == (True, False)
    assert facts["Think"][:2] == (False, True)
    assert facts["Kneel"].reads - facts["Nap"].reads == {"odds", "luck"}
