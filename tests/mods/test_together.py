"""Mods meet one another, travel as zips, and outlive their files in saves."""

import shutil
from pathlib import Path

import pytest

import rulewright
from joust import failures, write_mod
from rulewright.cli import run

CLASHES = {
    "one stat": ("patch: {cards: {Knight: {stats: {guard: 4}}}}",) * 2,
    "one name": ("cards: [{name: Baron, like: Knight}]",) * 2,
    "a patch and a removal": (
        "patch: {cards: {Page: {stats: {guard: 4}}}}",
        "remove: {cards: [Page]}",
    ),
    "one rule": ("rules: disable fresh", "rules: 'replace rule fresh: modify aim by +2'"),
    "one step": ("rules: disable Hurt.fall", "rules: 'replace Hurt.fall: remove foe'"),
    "one value": ("rules: replace value die = d8", "rules: replace value die = d10"),
    "one phase": ("rules: disable Judge", "rules: disable Judge.dusk"),
    "the number of players": ("players: 3", "players: 4"),
    "a trait that the other's card has": (
        "remove: {abilities: [Jinx]}",
        "cards: [{name: Witch, like: Squire, abilities: [Jinx]}]",
    ),
    "a card that the other's rule names": (
        "remove: {cards: [Page]}",
        "rules: 'after Setup: create Page'",
    ),
    "a step that the other hooks": (
        "rules: disable Hurt.fall",
        "rules: 'after Hurt.fall: say \"Ouch.\"'",
    ),
}


def two_mods(folder, one, other, requires="joust"):
    return write_mod(folder, one, "one"), write_mod(folder, other, "other", requires)


@pytest.mark.parametrize("subject", CLASHES)
def test_a_clash_is_one_error_that_names_both_places(subject, tmp_path):
    mods = two_mods(tmp_path, *CLASHES[subject])
    for order in (mods, mods[::-1]):
        [error] = [found for found in rulewright.check(*order) if found.severity == "error"]
        places = [error.span, *(related.span for related in error.related)]
        assert {(Path(x.source.name).name, x.line) for x in places} == {
            ("one.yaml", 4),
            ("other.yaml", 4),
        }


def test_mods_that_change_different_parts_combine(tmp_path, capsys):
    mods = two_mods(
        tmp_path,
        "patch: {cards: {Squire: {stats: {guard: 4}, abilities: {add: [Lucky]}}}}",
        "patch: {cards: {Squire: {stats: {life: 9}, abilities: {add: [Jinx]}}}}",
    )
    assert run(["show", mods[0], "Squire", "--with", mods[1]]) == 0
    shown = capsys.readouterr().out
    assert "life 9; guard 4" in shown
    assert "abilities: Lucky, Jinx" in shown


def test_a_mod_overrules_one_that_it_requires(tmp_path, capsys):
    patch = "patch: {cards: {Knight: {stats: {guard: %d}}}}"
    _, later = two_mods(tmp_path, patch % 4, patch % 5, requires="one")
    assert run(["show", later, "Knight"]) == 0
    assert "guard 5" in capsys.readouterr().out


@pytest.mark.parametrize(("versions", "fits"), [(">=1.0,<2", True), (">=2", False)])
def test_a_version_range_is_held_to(versions, fits, tmp_path):
    found = rulewright.check(write_mod(tmp_path, "", requires=f'"joust {versions}"'))
    assert [x.line for x in found if x.severity == "error"] == ([] if fits else [3])


def test_a_bundle_needs_nothing_beside_it(tmp_path, monkeypatch, capsys):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path)
    example = 'examples: |\n  example "d20":\n    expect count(die) = 20'
    mod = write_mod(tmp_path / "work", f"rules: replace value die = d20\n{example}")
    assert run(["bundle", mod]) == 0
    shutil.rmtree(tmp_path / "work")
    for command in (
        ["check"],
        ["test"],
        ["show"],
        ["play", "--players", "random,random"],
        ["sim", "--games", "2", "--jobs", "1", "--players", "random,random"],
        ["new", "next", "--from"],
    ):
        assert run([*command, "mod.zip"]) == 0, command
    assert "1 passed, 0 failed" in capsys.readouterr().out
    assert run(["check", "next", "--strict"]) == 0


def test_bundle_keeps_an_earlier_zip_and_refuses_a_broken_pack(tmp_path):
    output = tmp_path / "out.zip"
    output.write_text("precious")
    mod = write_mod(tmp_path, "")
    assert run(["bundle", mod, "-o", str(output)]) == 2
    broken = write_mod(tmp_path, "rules: disable nothing", "broken")
    assert run(["bundle", broken, "-o", str(output), "--force"]) == 1
    assert output.read_text() == "precious"
    assert run(["bundle", mod, "-o", str(output), "--force"]) == 0
    assert run(["check", str(output)]) == 0


@pytest.mark.parametrize("fate", ["edited", "deleted"])
def test_a_save_outlives_its_mod(fate, tmp_path):
    mod = Path(write_mod(tmp_path, "rules: 'before Fight: say \"Trumpets.\"'"))
    game = rulewright.Game(rulewright.load(mod), seed=3)
    for _ in range(4):
        game.answer(game.question.options[0])
    game.save(tmp_path / "save.json")
    if fate == "edited":
        mod.write_text("format: 1\nname: mod\nrules: nonsense")
    else:
        mod.unlink()
        (tmp_path / "joust.yaml").unlink()
    reopened = rulewright.Game.open(tmp_path / "save.json")
    for each in (game, reopened):
        each.undo()
        while each.question:
            each.answer(each.question.options[0])
    assert reopened.transcript == game.transcript
    assert reopened.transcript.count("Trumpets.") > 1


def test_replacing_what_a_required_pack_disabled_brings_it_back(tmp_path):
    write_mod(tmp_path, "rules: |\n  disable fresh\n  disable Hurt.mark\n  disable Wait", "lean")
    body = """
        rules: |
          replace rule fresh: modify aim by +2
          replace Hurt.mark: add 2 to foe.wounds
          replace action Wait(rider: Rider): say "{rider} dozes."
        examples: |
          example "all three are back":
            given pair
            do Hurt(foe, 1)
            expect aim(foe, first(foe.kit), hero) = 2 and foe.wounds = 2 and Wait(hero) is allowed
    """
    assert failures(write_mod(tmp_path, body, requires="lean")) == []


def test_a_fault_leads_with_the_mod_and_names_what_was_none(tmp_path):
    rule = "rules: |\n  after Setup: do Hurt(first(all Rider where it.wounds > 9), 1)"
    with pytest.raises(rulewright.PackError) as fault:
        rulewright.Game(rulewright.load(write_mod(tmp_path, rule)))
    [found] = fault.value.diagnostics
    assert (found.file[-8:], found.line) == ("mod.yaml", 5)
    assert found.message == "`first(all Rider where it.wounds > 9)` is `none`"
    assert [place.message for place in found.related] == ["it breaks here: `foe` is `none`"]


@pytest.mark.parametrize(("conflict", "count"), [("other", 1), ("other <1", 1), ("other >=1", 0)])
def test_a_mod_can_declare_a_conflict(conflict, count, tmp_path):
    mods = two_mods(tmp_path, f"conflicts: [{conflict}, absent]", "")
    assert rulewright.check(mods[0]) == []
    for order in (mods, mods[::-1]):
        assert [(x.code, x.line) for x in rulewright.check(*order)] == [
            ("pack-conflict", 4)
        ] * count


def test_a_game_may_have_a_section_called_conflicts(tmp_path):
    body = "rules: kind Feud in conflicts\nconflicts: {Roses: {}}"
    assert rulewright.check(write_mod(tmp_path, body)) == []


@pytest.mark.parametrize("as_zips", [True, False])
@pytest.mark.parametrize("second", ["d8", "d10"])
def test_two_copies_of_a_required_pack_must_be_the_same(as_zips, second, tmp_path):
    mods = []
    for name, die in (("one", "d8"), ("other", second)):
        (folder := tmp_path / f"of-{name}").mkdir()
        write_mod(folder, f"rules: replace value die = {die}", "dice")
        mods.append(write_mod(folder, "", name, "dice"))
        if as_zips:
            assert run(["bundle", mods[-1], "-o", str(tmp_path / f"{name}.zip")]) == 0
            mods[-1] = tmp_path / f"{name}.zip"
    for order in (mods, mods[::-1]):
        codes = [found.code for found in rulewright.check(*order)]
        assert codes == ([] if second == "d8" else ["duplicate-pack"])
    assert rulewright.check(tmp_path / "of-one" / "dice.yaml", *mods) == []
