"""No copy or cache stands in for an author's files, and none of them is dropped without a word."""

import zipfile
from pathlib import Path

import pytest

import rulewright
from rulewright.packs import limits, write_bundle

GAME = 'format: 1\nname: duel\nrules: |\n  round:\n    phase A:\n      say "old"\n      draw\n'


def story(pack):
    return rulewright.Game(rulewright.load(pack)).transcript


def make_zip(members, old=b"", new=b""):
    """Swapping bytes afterwards gives names that `zipfile` would not write."""
    with zipfile.ZipFile("g.zip", "w") as archive:
        for name, text in members.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    Path("g.zip").write_bytes(Path("g.zip").read_bytes().replace(old, new))
    return "g.zip"


def test_a_bundle_does_not_hide_its_source(desk):
    write_bundle(desk.clean(desk.write("duel.yaml", GAME)), Path("duel.zip"))
    desk.write("duel.yaml", GAME.replace("old", "new"))
    assert story(desk.mod("mod", requires="duel")) == ["new"]
    Path("duel.yaml").rename("draft.yaml")
    assert desk.mistake("mod.yaml").code == "duplicate-pack"


def test_a_carried_copy_does_not_hide_its_source(desk):
    write_bundle(desk.clean(desk.mod("middle")), Path("middle.zip"))
    Path("middle.yaml").unlink()
    desk.clean(top := desk.mod("top", requires="middle, game"))
    desk.write("game/more.rules", "value a = 1")
    assert desk.mistake(top).code == "duplicate-pack"
    desk.clean("middle.zip")


@pytest.mark.parametrize("name", ["__wip/a.rules", "#1 house rule.rules"])
def test_every_file_is_read_and_is_in_the_caches_key(desk, name):
    desk.write("duel/pack.yaml", GAME)
    for word in ("one", "two"):
        desk.write(f"duel/{name}", f'setup:\n  phase B: say "{word}"\n')
        assert story("duel") == [word, "old"]


def test_the_cache_sees_a_neighbour_become_a_pack(desk, monkeypatch):
    desk.write("duel.yaml", GAME)
    desk.write("mod/pack.yaml", "format: 1\nname: mod\nrequires: [duel]\n")
    Path("duel").mkdir()
    monkeypatch.chdir("mod")
    assert story(".") == ["old"]
    desk.write("duel/pack.yaml", GAME.replace("old", "new"))
    assert story(".") == ["new"]


def test_a_carried_folder_without_a_manifest_is_blamed_itself(desk):
    desk.write("game/_required/lost/a.rules", "")
    assert Path(desk.mistake("game").file) == Path("game/_required/lost")


def test_what_is_passed_over_is_named(desk):
    desk.write("game/.pre-commit-config.yaml", "")
    desk.write("game/.github/dependabot.yml", "")
    for name in (".45 Colt.yaml", ".house.yaml", ".wip/a.rules", ".wip/deep/b.yml"):
        desk.write(f"game/{name}", "")
        assert Path(desk.mistake("game").file) == Path("game", name)
        Path("game", name).unlink()
    for name in ("beside.rules", "game/.more.rules", "game/.wip/a.rules"):
        assert desk.mistake(make_zip({"game/pack.yaml": GAME, name: ""})).code == "ignored-file"


@pytest.mark.parametrize("name", ["\u8868".encode("shift_jis"), "\u00e5".encode()])
def test_a_zipped_name_needs_no_flag(desk, name):
    stack = desk.clean(make_zip({"pack.yaml": GAME, "XX.rules": ""}, b"XX.", name + b"."))
    assert len(stack.packs[0].files) == 2


def test_odd_zips_are_refused(desk):
    assert desk.mistake(make_zip({"pack.yaml": GAME, "": ""})).code == "bad-zip"
    listing = {f"{number:060000}": "" for number in range(60)}
    assert desk.mistake(make_zip({"pack.yaml": GAME} | listing)).code == "too-big"


def test_a_bundle_opens_or_is_not_written(desk, monkeypatch):
    monkeypatch.setattr(limits, "PACK_FILES", 1)
    stack = desk.clean(desk.mod("mod"))
    write_bundle(stack, Path("fits.zip"))
    desk.clean("fits.zip")
    monkeypatch.setattr(limits, "PACK_BYTES", len(desk.game.encode()))
    with pytest.raises(OSError, match="would not open: a pack's YAML and rules may take"):
        write_bundle(stack, Path("more.zip"))
    assert not Path("more.zip").exists()
