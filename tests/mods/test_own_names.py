"""Names resolve per pack, so declaring one never changes what another pack's text means."""

import re
import shutil

import pytest

import rulewright
from arena import ARENA, mod
from rulewright.analysis.examples import run_example
from rulewright.compiler import pipeline
from rulewright.diagnostics import Excerpt, Report, Source, Span
from rulewright.game.rules import analysed, program_of, rules_from
from rulewright.packs import Pack
from rulewright.syntax import parse

GAME = """
    scale Size: small, large
    setting bonus: Number = 1
    value reach(hero: Hero) = hero.speed + bonus
    value place_of(hero: Hero) = position(all Hero, hero)
    value limit: Size = small
    value huge: Size = large
    extend Hero:
      value stride = speed + bonus
    event Probe(hero: Hero):
      track seen = 0
      step look: set seen to reach(hero) + hero.stride + bonus + place_of(hero)
      step size: add huge - limit to seen
    after Probe if hero has Brave: add bonus to hero.wounds
    phase Dusk after Rest: add "dusk" to log
    situation probed:
      given duel
      give Brave to a
      let result = do Probe(a)
      do Dusk
      let found = [result.seen, a.wounds, count(log)]
"""
# Each takes a name that the game above declares or reads. The test shows that the mod has its own.
NAMESAKES = {
    "value reach(hero: Hero) = 100": "reach(a) = 100",
    "value bonus = 100": "bonus = 100",
    "setting bonus: Number = 100": "bonus = 100",
    "value position(items: list of Hero, hero: Hero) = 100": "position([a], a) = 100",
    "value small: Size = large": "(small otherwise large) = limit + 1",
    "extend Hero:\n  track bonus = 100": "a.bonus = 100",
    "extend Hero:\n  track stride = 100": "a.stride = 100",
    "extend Thing:\n  value speed = 100": "a.speed = 100",
    "extend Probe:\n  track bonus = 100": "result.bonus = 100",
    "extend Probe:\n  track seen = 100": "result.seen = 100",
    "extend scale Size: huge": "large + 1 != large",
    "scale Size: tiny, vast": "vast - tiny = 1",
    "kind Hero": "count(all Hero) = 0",
    "kind Brave on Hero": "a has no Brave",
    "kind Zone:\n  track depth = 0": "count(all Zone where it.depth = 0) = 0",
    "event Probe: stop": "not during Probe",
    "event Dusk: stop": "not during Dusk",
    "tag deed(nobody: Number)": "true",
    "situation duel: let nothing = 0": "true",
}


def failures(packs):
    rules = rules_from(analysed(packs))
    results = [run_example(rules, example) for example in program_of(rules).examples]
    assert results
    return [str(result.failure) for result in results if result.failure]


def mod_of_game(folder, rules, yaml="", name="own", requires="game"):
    own = mod(folder, rules, yaml=yaml, name=name)[-1]
    (own / "pack.yaml").write_text(f"format: 1\nname: {name}\nrequires: [{requires}]\n")
    return own


def example(test):
    return f'\nexample "own":\n  given probed\n  expect found = [9, 1, 1]\n  expect {test}\n'


@pytest.mark.parametrize("declaration", NAMESAKES)
def test_a_mods_name_is_its_own_and_the_game_keeps_its_meaning(declaration, tmp_path):
    game = mod(tmp_path, GAME, name="game")
    own = mod_of_game(tmp_path, declaration + example(NAMESAKES[declaration]))
    assert failures([*game, own]) == []


@pytest.mark.parametrize("section", ["talents", "gear"])
def test_a_mods_entry_is_its_own(section, tmp_path):
    fields = "{edge: 1}" if section == "gear" else "{text_only: flavour}"
    game = mod(tmp_path, GAME, name="game")
    own = mod_of_game(tmp_path, example("a has no Brave"), f"{section}:\n  Brave: {fields}")
    assert failures([*game, own]) == []


def test_a_mod_patches_and_names_its_own_namesake(tmp_path):
    yaml = """
        heroes:
          Knight: {stats: {might: 9, speed: 9}}
          Page: {like: Knight}
        patch:
          heroes:
            Knight: {stats: {speed: 7}}
    """
    test = "[Knight.speed, Page.speed, Squire.speed, a.speed] = [7, 7, 2, 2]"
    packs = [*mod(tmp_path, GAME, name="game"), mod_of_game(tmp_path, example(test), yaml)]
    assert failures(packs) == []
    assert "redefined-entry" in [found.code for found in rulewright.check(*packs)]


def test_unrelated_mods_each_keep_their_own(tmp_path):
    game = mod(tmp_path, GAME, name="game")
    one = mod_of_game(tmp_path, "value mine = 1" + example("mine = 1"), name="one")
    two = mod_of_game(tmp_path, "value mine = 2" + example("mine = 2"), name="two")
    assert failures([*game, one, two]) == failures([*game, two, one]) == []
    both = mod_of_game(tmp_path, example("mine = 1"), name="both", requires="one, two")
    errors = [found for found in rulewright.check(*game, both) if found.severity == "error"]
    assert [(found.code, len(found.related)) for found in errors] == [("ambiguous-name", 2)]


@pytest.mark.parametrize(
    ("declaration", "advice"),
    [
        ("value strike(attacker: Hero, target: Hero) = 9", "`replace value`"),
        ("value score(player: Player) = 9", "`modify`"),
        ("extend Wound:\n  step bleed: stop", "`replace Wound.bleed:`"),
        ("event Wound(target: Hero): stop", "`replace event`"),
        ("kind Hero:\n  track luck = 0", "`extend Hero:`"),
    ],
)
def test_a_namesake_that_nothing_uses_was_meant_to_replace(declaration, advice, tmp_path):
    found = rulewright.check(*mod(tmp_path, declaration))
    (warning,) = [each for each in found if each.code == "same-name"]
    assert advice in warning.hint


def test_a_hidden_setting_is_chosen_by_its_packs_name(tmp_path):
    game = mod(tmp_path, 'setting rounds = 1\nafter Round: say "{rounds}"', name="game")
    own = mod_of_game(tmp_path, 'setting rounds = 2\nafter Round:\n  say "{rounds}"\n  draw')
    settings = {"rounds": 5, "game.rounds": 4}
    assert rulewright.Game(rulewright.load(*game, own), settings=settings).transcript == ["4", "5"]


def test_the_prelude_can_gain_every_name_that_a_game_has(tmp_path, monkeypatch):
    (game := tmp_path / "arena").mkdir()
    shutil.copy(ARENA / "pack.yaml", game)
    (game / "more.rules").write_text(re.sub(r"(?m)^    ", "", GAME) + example("true"))
    gained = "value strike = 0\ntrack log = 0\nvalue wounds = 0\nkind Hero\nevent Wound\ntag deed\n"
    text = pipeline._prelude()[0].span.source.text + gained + "scale Size: large, small\n"
    source = Source("<built in>", text)
    prelude = Pack("built in", Span(source)), parse(Excerpt(source, text), Report())
    monkeypatch.setattr(pipeline, "_prelude", lambda: prelude)
    assert failures([game]) == []
