"""Files as people save them read like clean ones, and nothing outside a pack is read."""

import os
import unicodedata
import zipfile
from pathlib import Path

import pytest

import rulewright
from rulewright.packs import UnknownPack, bundled_names, limits, pack_root, watched_paths


def make_zip(name, members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(name, "w", compression) as archive:
        for member, text in members.items():
            archive.writestr(member, text)
    return name


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_line_ends_and_accents(desk, encoding, line_end):
    saved = unicodedata.normalize("NFD", desk.game).replace("\n", line_end).encode(encoding)
    [pack] = desk.clean(desk.write("Other/PACK.YML", saved)).packs
    assert pack.files["PACK.YML"].text == desk.game


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_legacy_encoding_is_reported_at_its_first_letter(desk, mark):
    found = desk.mistake(desk.write("old.yaml", mark + desk.game.encode("cp1252")))
    assert (found.code, found.line, found.column) == ("bad-encoding", 9, 16)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32"])
def test_a_file_cut_inside_a_letter_is_reported_there(desk, encoding):
    found = desk.mistake(desk.write("cut.yaml", "format: 1\nname: cut".encode(encoding)[:-1]))
    assert (found.code, found.line, found.column) == ("bad-encoding", 2, 9)


@pytest.mark.parametrize("character", ["\x1b", "\u2028", "\x85", "\0"])
def test_a_control_character_is_reported_and_never_shown(desk, character):
    desk.write("game/a.rules", f"# one\n# {character}two")
    found = desk.mistake("game")
    assert (found.code, found.line, found.column) == ("bad-character", 2, 3)
    assert character not in found.span.source.text


def test_files_are_read_in_order_without_litter(desk):
    desk.write("game/b/z.RULES", "third")
    desk.write("game/C.yml", "rules: fourth\nexamples: fifth")
    desk.write("game/a.rules", "second")
    desk.write("game/empty.yaml", "# nothing yet")
    desk.write("game/pack.yaml", desk.game + "rules: first")
    for litter in ("._a.rules", "C.yml~", "#C.yml#", ".git/x.yaml", "__MACOSX/x.yaml", "a.png"):
        desk.write(f"game/{litter}", b"\xff[")
    rules = desk.clean("game").packs[0].rules
    assert [excerpt.text for excerpt in rules] == ["first", "second", "third", "fourth", "fifth"]


@pytest.mark.parametrize("wrapper", ["", "game/", "game-main/game/", "game\\"])
def test_a_zip_may_be_wrapped_and_littered(desk, wrapper):
    members = {f"{wrapper}pack.yaml": desk.game, f"{wrapper}a.rules": "x", "__MACOSX/._a.yaml": "["}
    [pack] = desk.clean(make_zip("g.ZIP", members)).packs
    assert list(pack.files) == ["pack.yaml", "a.rules"]
    assert Path(pack.span.source.name) == Path("g.ZIP", wrapper.replace("\\", "/"), "pack.yaml")


def test_a_zip_may_hold_a_one_file_pack(desk):
    assert desk.clean(make_zip("g.zip", {"g.yaml": desk.game})).packs[0].name == "game"


@pytest.mark.parametrize(
    ("members", "code"),
    [
        ({"../a.rules": ""}, "outside-pack"),
        ({"/a.rules": ""}, "outside-pack"),
        ({"a.rules": " " * (limits.FILE_BYTES + 1)}, "too-big"),
        ({f"{n}.rules": " " * limits.FILE_BYTES for n in range(9)}, "too-big"),
        ({f"{n}.rules": "" for n in range(limits.PACK_FILES)}, "too-big"),
        ({"pack.yml": ""}, "not-a-pack"),
    ],
)
def test_zips_that_are_refused(desk, members, code):
    assert desk.mistake(make_zip("g.zip", {"pack.yaml": desk.game} | members)).code == code


def test_a_damaged_or_unusual_zip(desk):
    assert desk.mistake(desk.write("a.zip", "not a zip")).code == "bad-zip"
    unusual = make_zip("b.zip", {"pack.yaml": desk.game}, zipfile.ZIP_BZIP2)
    assert desk.mistake(unusual).code == "bad-zip"


@pytest.mark.parametrize(("link", "target"), [("a.rules", "../away/a.rules"), ("more", "../away")])
def test_no_link_leads_out(desk, link, target):
    desk.write("away/a.rules", "private")
    Path("game", link).symlink_to(target)
    assert desk.mistake("game").code == "outside-pack"


def test_a_link_that_loops_is_not_followed(desk):
    Path("game/again").symlink_to(".")
    assert list(desk.clean("game").packs[0].files) == ["pack.yaml"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(desk):
    os.mkfifo("game/a.rules")
    assert desk.mistake("game").code == "unreadable-file"


def test_a_part_of_a_pack_points_to_the_whole(desk):
    part = desk.write("game/deep/a.rules", "")
    found = desk.mistake(part)
    assert (found.code, "`game`" in found.hint) == ("not-a-pack", True)
    assert pack_root(Path(part)) == Path("game")
    assert pack_root(Path(desk.mod("mod"))) == Path("mod.yaml")


def test_an_unknown_reference_gets_a_suggestion(desk):
    desk.mod("ghost")
    with pytest.raises(UnknownPack) as raised:
        desk.read("gohst.yaml")
    [found] = raised.value.diagnostics
    assert (found.code, found.hint) == ("unknown-pack", "did you mean `ghost.yaml`?")


def test_a_file_named_without_its_ending_is_suggested(desk):
    desk.mod("war")
    with pytest.raises(UnknownPack, match=r"did you mean `war\.yaml`"):
        desk.read("war")


def test_a_path_wins_over_a_bundled_name(desk):
    name = bundled_names()[0]
    assert desk.read(name)[0].named[0].bundled
    desk.write(f"{name}/pack.yaml", desk.game)
    assert not desk.clean(name).named[0].bundled


def test_unsaved_text_stands_in_for_files(desk):
    overlay = {
        Path("game/pack.yaml").resolve(): desk.game.replace("Scout", "Spy"),
        Path("game/new.rules").resolve(): "unsaved",
    }
    stack = desk.clean(desk.mod("mod"), overlay=overlay)
    assert "spy" in stack.sections["cards"]
    assert stack.packs[0].rules[0].text == "unsaved"


def test_a_broken_pack_is_still_watched(desk):
    desk.write("game/pack.yaml", "[")
    stack, _ = desk.read(desk.mod("mod"))
    assert watched_paths(stack) == [Path("mod.yaml"), Path("game"), Path("game/pack.yaml")]


def test_accents_heaped_on_one_letter_are_cut_short(desk):
    desk.write("game/a.rules", "x" + "\u0301\u0323" * 100_000 + "\u4e00" * 50)
    assert len(desk.clean("game").packs[0].rules[0].text) == 1 + 30 + 50


@pytest.mark.parametrize("name", ["more.yaml.txt", "more.rule"])
def test_a_misnamed_file_is_not_passed_over_in_silence(desk, name):
    files = {"pack.yaml": "format: 1\nname: mine\n", name: "", "README.txt": ""}
    for file, text in files.items():
        desk.write(f"mine/{file}", text)
    for pack in ("mine", make_zip("mine.zip", files)):
        (found,) = rulewright.check(pack)
        assert (found.code, Path(found.file).name) == ("ignored-file", name)
