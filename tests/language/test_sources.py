"""Random stories of traits and timers, held against a plain model of what the manual says."""

from dataclasses import dataclass, field
from random import Random

import pytest

from arena import mod
from rulewright.analysis.examples import run_example
from rulewright.game.rules import analysed, program_of, rules_from

TRAITS = """
talents:
  Mentor:
    rules: |
      grant Brave if bearer.wounds = 0
  Patron:
    rules: |
      grant Brave
  Cowed:
    rules: |
      deny Brave to bearer
heroes:
  Veteran: {like: Knight, talents: [Brave]}
"""
RULES = """
event Act(hero: Hero)
track gained = 0
track rung: list of Number = []
"""
LISTENERS = """
after Enter if thing is Brave: add 1 to gained
after Leave if thing is Brave: take 1 from gained
"""
DEEDS = ["give", "take", "wound", "time", "kill", *["lend", "other", "pass"] * 2]
STORIES, STEPS = 20, 25


@dataclass
class Hero:
    """A wait is a list of a moment and how many of them are still to come."""

    is_own: bool
    borne: set = field(default_factory=set)
    loans: list = field(default_factory=list)
    wounds: int = 0

    @property
    def has_source(self):
        is_granted = "Patron" in self.borne or ("Mentor" in self.borne and not self.wounds)
        return self.is_own or bool(self.loans) or is_granted


def _counted_down(waits, moment):
    for wait in waits:
        wait[1] -= wait[0] == moment
    return [wait for wait in waits if wait[1]]


def _story(chance, others):
    hero, timers, rung = Hero(chance.random() < 0.5), [], []
    markers = ["b", "c"]
    yield f"given duel({'Veteran' if hero.is_own else 'Knight'})"
    yield "let c = create Squire"
    for number in range(STEPS):
        moment = chance.choice(["Rest", *(f"Act(hero = {name})" for name in markers)])
        count, other = chance.randint(1, 3), chance.choice(others)
        match chance.choice(DEEDS):
            case "give":
                hero.is_own, hero.loans = True, []
                yield "give Brave to a"
            case "take":
                hero.is_own, hero.loans = False, []
                yield "take Brave from a"
            case "lend":
                hero.loans.append([moment, count])
                yield f"give Brave to a until after next({count}) {moment}"
            case "other":
                hero.borne ^= {other}
                yield f"give {other} to a" if other in hero.borne else f"take {other} from a"
            case "wound":
                hero.wounds ^= 1
                yield f"set a.wounds to {hero.wounds}"
            case "time":
                timers.append([moment, count, number])
                yield f"after next({count}) {moment}: add {number} to rung"
            case "pass":
                hero.loans, waiting = _counted_down(hero.loans, moment), timers
                timers = _counted_down(waiting, moment)
                rung += [timer[2] for timer in waiting if timer not in timers]
                yield f"do {moment}"
            case "kill" if markers:
                gone = markers.pop()
                hero.loans = [loan for loan in hero.loans if loan[0] != f"Act(hero = {gone})"]
                yield f"remove {gone}"
        has = int(hero.has_source and "Cowed" not in hero.borne)
        stands = f"expect a has {'' if has else 'no '}Brave and a.might = {3 + has}"
        yield f"{stands} and rung = {rung}"
        if "Cowed" not in others:
            yield f"expect gained = {has} and count(a.talents where it is Brave) = {has}"
    yield "remove a"
    yield stands
    if "Cowed" not in others:
        yield "expect gained = 0"


@pytest.mark.parametrize(
    ("others", "listeners"),
    [(["Mentor", "Patron"], LISTENERS), (["Mentor", "Patron", "Cowed"], "")],
    ids=["announced", "denied"],
)
def test_a_trait_counts_once_while_any_source_lasts(others, listeners, tmp_path):
    stories = ["\n  ".join(_story(Random(seed), others)) for seed in range(STORIES)]
    examples = "".join(f'example "{seed}":\n  {story}\n' for seed, story in enumerate(stories))
    rules = rules_from(analysed(mod(tmp_path, RULES + listeners + examples, yaml=TRAITS)))
    assert len(program_of(rules).examples) == STORIES
    for example, story in zip(program_of(rules).examples, stories, strict=True):
        assert (failure := run_example(rules, example).failure) is None, f"{failure}\n{story}"
