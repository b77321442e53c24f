"""Pictures, licences and the other files of a pack."""

import zipfile

import pytest
from PIL import Image

import rulewright
from rulewright import cli
from rulewright.game.rules import analysed, restored, sources_of
from rulewright.packs import limits

PACK = """\
format: 1
name: club
requires: [tic-tac-toe]
rules: |
  kind Hero in cards
cards:
  Jarl:
    art: {}
"""


@pytest.fixture
def club(tmp_path):
    def write(art="art/jarl.png"):
        folder = tmp_path / "club"
        (folder / "art").mkdir(parents=True, exist_ok=True)
        (folder / "pack.yaml").write_text(PACK.format(art))
        Image.new("RGB", (8, 8), "red").save(folder / "art/jarl.png")
        return folder

    return write


def found(*packs):
    return [(each.code, each.line) for each in rulewright.check(*packs)]


@pytest.mark.parametrize("art", ["art/jarl.png", "./art/jarl.png", r"Art\Jarl.PNG"])
def test_a_picture_is_found_however_its_path_is_typed(club, art):
    assert found(club(art)) == []


@pytest.mark.parametrize(
    ("art", "code"),
    [
        ("jarl.png", "missing-file"),
        ("../secret.png", "outside-pack"),
        ("/secret.png", "outside-pack"),
        (r"C:\secret.png", "outside-pack"),
        ("link.png", "outside-pack"),
        ("words.png", "bad-picture"),
        ("short.png", "bad-picture"),
        ("[a, b]", "wrong-value"),
    ],
)
def test_a_wrong_picture_is_an_error_at_its_line(club, tmp_path, art, code):
    folder = club(art)
    Image.new("RGB", (8, 8)).save(tmp_path / "secret.png")
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    (folder / "words.png").write_text("<svg/>")
    (folder / "short.png").write_bytes((folder / "art/jarl.png").read_bytes()[:-20])
    assert found(folder) == [(code, 8)]


@pytest.mark.parametrize("limit", ["ATTACHMENT_BYTES", "ATTACHED_BYTES", "PICTURE_PIXELS"])
def test_a_picture_past_a_limit_is_refused_at_its_line(club, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 10)
    assert found(club()) == [("too-big", 8)]


def test_only_a_file_that_nothing_uses_gets_a_warning(club):
    folder = club()
    for name in ("LICENSE", "Readme.md", "game.save.json", "art/Thumbs.db", "art/spare.png"):
        (folder / name).write_text("x")
    [warning] = rulewright.check(folder)
    assert warning.code == "unused-file" and warning.span.source.name.endswith("spare.png")


def test_a_picture_that_a_mod_replaces_is_still_used(club, tmp_path):
    (mod := tmp_path / "mod.yaml").write_text(
        "{format: 1, name: mod, requires: [club], patch: {cards: {Jarl: {art: null}}}}"
    )
    assert found(club(), mod) == []


def test_a_field_called_art_keeps_its_meaning(club):
    folder = club("3")
    (folder / "art/jarl.png").unlink()
    (folder / "more.rules").write_text("extend Hero:\n  art: Number = 0\n")
    assert found(folder) == []


def test_a_bundle_carries_pictures_and_the_licence_of_each_pack(club, tmp_path):
    folder, bundle = club(), tmp_path / "out" / "mod.zip"
    bundle.parent.mkdir()
    (folder / "LICENSE.txt").write_text("Share alike.")
    (folder / "notes.docx").write_text("private")
    (mod := tmp_path / "mod.yaml").write_text("{format: 1, name: mod, requires: [club]}")
    assert cli.run(["bundle", str(mod), "-o", str(bundle)]) == 0
    inside = ["LICENSE.txt", "art/jarl.png", "pack.yaml"]
    with zipfile.ZipFile(bundle) as archive:
        assert archive.namelist() == [*(f"_required/club/{name}" for name in inside), "pack.yaml"]
    model = analysed([bundle])
    [art] = [card.art for card in model.cards if card.art]
    assert not model.report.diagnostics
    assert art.file.read() == (folder / "art/jarl.png").read_bytes()


def test_a_save_opens_without_its_pictures(club):
    sources = sources_of(rulewright.load(club()))
    assert [name for name, _ in sources["packs"][1]["files"]] == ["pack.yaml"]
    assert restored(sources).name == "tic-tac-toe"
