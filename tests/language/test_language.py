"""The language is tested in the language: by examples, and by comments on the faulty lines."""

import re
from pathlib import Path

import pytest

import rulewright
from arena import mod, mod_from
from rulewright.analysis.examples import run_example
from rulewright.game.rules import analysed, program_of, rules_from

HERE = Path(__file__).parent
EXPECTED = re.compile(r"  # ([a-z-]+)(?:: (.*))?$")


@pytest.mark.parametrize("path", sorted((HERE / "behaviour").iterdir()), ids=lambda x: x.stem)
def test_behaviour(path, tmp_path):
    rules = rules_from(analysed(mod_from(tmp_path, path)))
    results = [run_example(rules, example) for example in program_of(rules).examples]
    assert len(results) == path.read_text().count('example "')
    assert [f"{x.example.title}: {x.failure}" for x in results if x.failure] == []


@pytest.mark.parametrize("path", sorted((HERE / "mistakes").iterdir()), ids=lambda x: x.stem)
def test_each_mistake_gives_its_one_message(path, tmp_path):
    lines = enumerate(path.read_text().splitlines(), 1)
    expected = {n: match.groups("") for n, line in lines if (match := EXPECTED.search(line))}
    found = [x for x in rulewright.check(*mod_from(tmp_path, path)) if "arena" not in x.file]
    assert sorted({(x.line, x.code) for x in found}) == [(n, x[0]) for n, x in expected.items()]
    for diagnostic in found:
        assert expected[diagnostic.line][1] in str(diagnostic)
    assert len(found) == len(expected)


def test_two_unrelated_mods_cannot_change_the_same_step(tmp_path):
    one = mod(tmp_path, 'replace Wound.bleed: say "one"', name="one")
    two = mod(tmp_path, "disable Wound.bleed", name="two")
    (clash,) = rulewright.check(*one, two[-1])
    assert clash.code == "conflicting-rules"
    assert "two" in Path(clash.file).parts
    assert "one" in Path(clash.related[0].span.source.name).parts


def test_a_mod_cannot_hook_what_another_disables(tmp_path):
    one = mod(tmp_path, 'after Wound.bleed: say "ouch"', name="one")
    two = mod(tmp_path, "disable Wound.bleed", name="two")
    assert [x.code for x in rulewright.check(*one, two[-1])] == ["uses-removed"]


def test_the_latest_packs_instead_of_wins(tmp_path):
    early = mod(tmp_path, 'instead of Wound: add "early" to log', name="early")
    late = mod(
        tmp_path,
        """
        instead of Wound: add "late" to log
        example "late":
          given duel
          do Wound(a)
          expect log = ["late"]
        """,
        name="late",
    )
    (late[-1] / "pack.yaml").write_text("format: 1\nname: late\nrequires: [early]\n")
    rules = rules_from(analysed([*early, late[-1]]))
    assert run_example(rules, *program_of(rules).examples).failure is None


def test_pack_text_is_never_code(tmp_path):
    words = "'); import os #{{}} \\\\ \\\" __builtins__"
    rules = f"""
        value __import__ = "{words}"
        value ﬁre = 1
        value fire = 2
        after Round:
          say "{{__import__}} {{ﬁre}}{{fire}}"
          draw
    """
    game = rulewright.Game(rulewright.load(*mod(tmp_path, rules)))
    assert game.transcript == ["'); import os #{} \\ \" __builtins__ 12"]


def test_a_chain_too_long_to_check_is_a_diagnostic(tmp_path):
    chain = "\n".join(f"value v{n} = v{n + 1}" for n in range(2000)) + "\nvalue v2000 = 1"
    assert [x.code for x in rulewright.check(*mod(tmp_path, chain))] == ["too-complex"]


def test_a_failed_expectation_shows_the_modifiers(tmp_path):
    example = """
        example "wrong":
          given duel
          give Keen(2) to a
          expect strike(a, b) = 3
    """
    rules = rules_from(analysed(mod(tmp_path, example)))
    failure = run_example(rules, *program_of(rules).examples).failure
    assert "`strike(a, b)` is 3 +2 Keen = 5" in failure.hint


def test_a_game_is_not_blamed_for_what_its_mod_switches_off(tmp_path):
    assert "never-offered" in [x.code for x in rulewright.check(*mod(tmp_path, name="plain"))]
    assert rulewright.check(*mod(tmp_path, "disable Fight")) == []


def test_check_reads_the_display_key(tmp_path):
    packs = mod(tmp_path, "disable Fight")
    with (packs[-1] / "pack.yaml").open("a") as manifest:
        manifest.write("display: {badges: [talnets]}\n")
    (found,) = rulewright.check(*packs)
    assert (found.code, found.line, found.hint) == ("bad-display", 4, "did you mean `talents`?")


def test_a_mod_is_blamed_once_for_a_new_field_that_cards_lack(tmp_path):
    (found,) = rulewright.check(*mod(tmp_path, "extend Hero:\n  luck: Number"))
    assert (found.code, Path(found.file).name, found.line) == ("missing-field", "mod.rules", 2)


def test_a_mods_action_is_blamed_for_a_parameter_that_the_offer_lacks(tmp_path):
    game = mod(tmp_path, "after Round: offer deed(first(all Hero))", name="game")
    own = mod(tmp_path, "action Zap(hero: Hero, foe: Hero) tagged deed: do Wound(foe)")
    (found,) = rulewright.check(*game, own[-1])
    assert (Path(found.file).parent.name, found.column) == ("mod", 24)
    assert "`foe in`" in found.hint


def test_a_failed_negative_is_shown_as_false(tmp_path):
    example = 'example "wrong":\n  given duel\n  give Brave to a\n  expect a has no Brave'
    rules = rules_from(analysed(mod(tmp_path, example)))
    failure = run_example(rules, *program_of(rules).examples).failure
    assert failure.hint == "`a` is A; `a has no Brave` is false"


def test_a_failed_expectation_tells_two_of_one_card_apart(tmp_path):
    example = 'example "x":\n  let a = create Knight\n  let b = create Knight\n  expect a = b'
    rules = rules_from(analysed(mod(tmp_path, example)))
    failure = run_example(rules, *program_of(rules).examples).failure
    assert failure.hint == "`a` is Knight; `b` is Knight (2)"


@pytest.mark.parametrize("typed", ["Squire, Knight", "Squire and Knight"])
def test_a_list_setting_is_read_as_it_is_shown(typed, tmp_path):
    rules = 'setting guests: list of Hero = []\nafter Round:\n  say "{guests}"\n  draw'
    game = rulewright.Game(rulewright.load(*mod(tmp_path, rules)), settings={"guests": typed})
    assert game.transcript == ["Squire and Knight"]


def test_a_mods_value_does_not_take_over_its_games_arguments(tmp_path):
    game = mod(tmp_path, 'after Hit: add "{arguments(Hero)}" to log', name="game")
    own = mod(tmp_path, "value arguments(hero: Hero) = 3")
    assert [found for found in rulewright.check(*game, own[-1]) if found.severity == "error"] == []
