"""`rulewright cards` and `handout`, and the `display:` key."""

import json
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from pypdf import PdfReader

from rulewright import cli

DUEL = Path(__file__).parents[1] / "web" / "duel.yaml"
POINTS_PER_MM = 72 / 25.4
MOD = """\
format: 1
name: club
title: Thursday club
requires: [duel]
credits: By Åsa.
license: CC BY 4.0
cards:
  Cid: {like: Ann, skills: [Sly], ruling: Cid is no relation of Ann.}
skills:
  Sly: {text: "Cheats a #little.", text_only: It is a matter of manners.}
patch:
  cards:
    Bob: {stats: {life: 5}}
rules: |
  # Everyone is quicker.
  modify Fighter.stride by +1cm
"""


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("duel").mkdir()
    write_duel()
    Path("club.yaml").write_text(MOD, "utf-8")


def write_duel(old="", new=""):
    Path("duel/pack.yaml").write_text(DUEL.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def cards(capsys):
    """Runs the command on the duel, with one piece of its text changed."""

    def run(*arguments, pack="duel", to="cards.html", old="", new=""):
        write_duel(old, new)
        status = cli.run(["cards", pack, *arguments, "-o", to])
        return status, Path(to).exists() and words_in(to), capsys.readouterr().err

    return run


def words_in(name):
    if name.endswith(".pdf"):
        return " ".join(" ".join(page.extract_text() for page in PdfReader(name).pages).split())
    return Path(name).read_text("utf-8", "replace")


def titles(page):
    return re.findall("front [^>]*><h2><span>(.*?)</span>", page)


def test_a_page_has_each_card_at_its_size(cards):
    status, page, warnings = cards()
    assert (status, warnings, titles(page)) == (0, "", ["Ann", "Bob"])
    assert "--width: 80.0mm; --height: 50.0mm" in page
    assert "<dt>stride</dt><dd>10cm</dd>" in page and "Adds 2 to each shot." in page


def test_pack_text_and_colours_cannot_change_the_page(cards):
    page = cards()[1]
    assert "&lt;img src=x&gt; &amp; co" in page and "--paint: #009900" in page
    assert "<img" not in page and "url(" not in page


def test_pack_text_is_never_typst(cards):
    markup = '#read("/x") *a* _b_ $c$ @d // e'
    status, words, _ = cards(to="x.pdf", old='"<img src=x> & co"', new=f"'{markup}'")
    assert status == 0 and markup in words


@pytest.mark.parametrize(("paper", "size"), [("a4", [210, 297]), ("Letter", [215.9, 279.4])])
def test_a_pdf_is_on_the_paper_asked_for(cards, paper, size):
    status, words, _ = cards(*["Ann"] * 7, "--paper", paper, to="x.pdf")
    first, _second = PdfReader("x.pdf").pages
    sides = sorted([first.mediabox.width, first.mediabox.height])
    assert [side / POINTS_PER_MM for side in sides] == pytest.approx(size, abs=0.1)
    assert status == 0 and words.count("Adds 2 to each shot.") == 7


def test_cards_too_wide_to_fold_are_glued_and_larger_ones_refused(cards):
    assert "glue" in cards(to="x.pdf", old="80mm, 50mm", new="170mm, 50mm")[1]
    status, _, errors = cards(to="y.pdf", old="80mm, 50mm", new="270mm, 270mm")
    assert status == 2 and "does not fit on A4" in errors


def test_a_png_shows_the_art_at_300_dots_to_the_inch(cards):
    Image.new("RGB", (30, 40), "magenta").save("duel/ann.png")
    change = {"old": "Ann: {", "new": "Ann: {art: ann.png, "}
    assert cards("Ann", to="x.png", **change)[0] == 0
    picture, dots = Image.open("x.png").convert("RGB"), 300 / 25.4
    assert picture.width == pytest.approx((3 + 160 + 3) * dots, abs=1)
    assert picture.getpixel((12 * dots, 30 * dots)) == pytest.approx((255, 0, 255), abs=4)
    assert "data:image/jpeg;base64," in cards(**change)[1]
    assert cards(to="duel/ann.png", **change)[0] == 2


def test_a_picture_that_breaks_off_is_an_error_at_its_line(cards):
    Image.effect_noise((64, 64), 50).save(path := Path("duel/ann.jpg"))
    path.write_bytes(path.read_bytes()[:-500])
    status, _, errors = cards(to="x.pdf", old="Ann: {", new="Ann: {art: ann.jpg, ")
    assert status == 1 and "bad-picture" in errors and "pack.yaml:11:" in errors


def test_greek_and_cyrillic_need_no_font_of_the_system(cards):
    assert "Жанна Ζωή" in cards(to="x.pdf", old="& co", new="Жанна Ζωή")[1]


def test_a_letter_that_no_font_has_is_an_error_at_its_card(cards):
    status, words, errors = cards(to="x.pdf", old="& co", new="é\U000f3fff")
    assert (status, words) == (1, False)
    assert "error[missing-font]" in errors and "pack.yaml:12:" in errors


def test_names_pick_cards_or_sections(cards):
    assert titles(cards("bob", "Bob", "marks")[1]) == ["Bob", "Bob", "Hurt"]


def test_a_hidden_hand_has_its_copies_and_backs_that_tell_nothing(cards):
    change = {"old": "color: paint", "new": "color: paint, copies: life, backs: alike"}
    _, page, warnings = cards(**change)
    assert (warnings, titles(page)) == ("", ["Ann"] * 2 + ["Bob"] * 3)
    [back] = set(re.findall('<section class="side back.*?</section>', page))
    assert "Ann" not in back and "Adds 2 to each shot." in page
    words = cards("Ann", to="x.pdf", **change)[1]
    assert "Adds 2 to each shot." in words.partition("DUEL")[0]
    assert "ANN" not in words.partition("DUEL")[2]


def test_a_bundle_prints_with_its_picture_and_holds_its_licence(cards):
    Image.new("RGB", (30, 40), "magenta").save("duel/ann.png")
    Path("duel/LICENSE").write_text("Share it.")
    page = cards(old="Ann: {", new="Ann: {art: ann.png, ")[1]
    assert cli.run(["bundle", "duel"]) == 0
    assert ZipFile("duel.zip").read("LICENSE") == b"Share it."
    assert cards(pack="duel.zip", to="zipped.html")[1] == page


def test_an_unknown_name_or_ending_is_explained(cards):
    status, page, errors = cards("Anne")
    assert (status, page) == (2, False) and "`Ann`" in errors
    assert cards(to="x.jpg")[:2] == (2, False)


def test_a_mod_prints_its_own_cards_and_a_game_prints_all(cards):
    assert titles(cards(pack="club.yaml")[1]) == ["Ann", "Bob", "Cid"]  # Ann is quicker too
    Path("club.yaml").write_text(MOD.partition("rules:")[0], "utf-8")
    assert titles(cards(pack="club.yaml")[1]) == ["Bob", "Cid"]
    assert titles(cards("--with", "club.yaml")[1]) == ["Ann", "Bob", "Cid"]


@pytest.mark.parametrize("name", ["x.html", "x.pdf"])
def test_cards_carry_the_credit_and_each_the_licence(cards, name):
    words = cards(pack="club.yaml", to=name)[1]
    assert "By Åsa." in words and words.count("CC BY 4.0") == 4


@pytest.mark.parametrize(
    "naming", ["sheets: {cards: more.csv}", "cards: {Cid: {like: Ann, text: a#1, art: CID.png}}"]
)
def test_a_picture_that_the_pack_names_is_never_written_over(cards, naming):
    Path("mod").mkdir()
    Path("mod/pack.yaml").write_text(f"format: 1\nname: mod\nrequires: [duel]\n{naming}", "utf-16")
    Path("mod/more.csv").write_text("name,like,art\nCid,Ann,cid.png\n")
    Image.new("RGB", (30, 40)).save("mod/cid.png")
    status, _, complaint = cards(pack="mod", to="mod/cid.png")
    assert status == 2 and "is part of a pack" in complaint


def test_a_replay_carries_the_credit():
    assert cli.run(["play", "club.yaml", "--json", "--seed", "1", "--save", "game.json"]) in (0, 1)
    assert cli.run(["replay", "game.json", "--html", "game.html"]) == 0
    assert "Licence of Thursday club: CC BY 4.0" in words_in("game.html")


def test_text_that_will_not_fit_is_a_warning_at_its_card(cards):
    status, _, warnings = cards(to="x.pdf", old="& co", new="and so on " * 300)
    assert "warning[card-overflow]: the front of Bob will not fit" in warnings
    assert "pack.yaml:12:" in warnings and (status, warnings.count("warning[")) == (0, 1)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("badges:", "bagdes:", "`badges`"),
        ("[marks]", "[mark]", "`marks`"),
        ("[marks]", "[[marks]]", "a word belongs here"),
        ("[80mm, 50mm]", "[80mm]", "a width and a height"),
        ("[80mm, 50mm]", "[80, 50]", "from 25mm to 280mm"),
        ("color: paint", "color: pain", "`paint`"),
        ("badges: [marks]", "formats: {life: '{lfe}+'}", "`life`"),
        ("color: paint", "backs: alik", "`alike`"),
        ("badges: [marks]", "labels: big", "`key: value` pairs belong here"),
    ],
)
def test_a_mistake_in_display_is_a_warning_at_its_line(cards, old, new, words):
    status, page, warnings = cards(old=old, new=new)
    assert warnings.count("warning[bad-display]") == 1 and words in warnings
    assert re.search(r"pack.yaml:[89]:", warnings) and (status, len(titles(page))) == (0, 2)


def test_a_deck_keeps_to_the_limits_of_tabletop_simulator():
    write_duel("  Bob: {", '  Bob: {like: Ann}\n  "Bob [b]": {')
    assert cli.run(["cards", "duel", *["Ann"] * 34, "Bob [b]", "--tts", "out/deck"]) == 0
    [deck] = json.loads(Path("out/deck/duel.json").read_text())["ObjectStates"]
    assert deck["Name"] == "DeckCustom" and deck["DeckIDs"] == [*range(100, 134), 200]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    assert deck["ContainedObjects"][-1]["Nickname"] == "Bob (b)"
    for sheet, grid in zip(deck["CustomDeck"].values(), [(5, 7), (2, 2)], strict=True):
        assert (sheet["NumWidth"], sheet["NumHeight"]) == grid and sheet["UniqueBack"]
        for key in ("FaceURL", "BackURL"):
            path = Path("out/deck", sheet[key].rpartition("/")[2])
            assert sheet[key].startswith("file:///") and sheet[key].endswith(path.as_posix())
            with Image.open(path) as picture:
                assert picture.size == (816 * grid[0], 510 * grid[1])


def test_one_card_is_no_deck():
    assert cli.run(["cards", "duel", "Ann", "--tts", "."]) == 0
    [card] = json.loads(Path("duel.json").read_text())["ObjectStates"]
    assert (card["Name"], card["CardID"], list(card["CustomDeck"])) == ("Card", 100, ["1"])


def test_a_handout_has_the_changes_keywords_rulings_and_licence():
    assert cli.run(["handout", "club.yaml", "-o", "club.pdf"]) == 0
    words = words_in("club.pdf")
    for wanted in (
        "life 3 to 5",
        "Everyone is quicker.",
        "modify Fighter.stride by +1cm",
        "stride 11cm, life 2",
        "Cheats a #little.",
        "Cid is no relation of Ann.",
        "CC BY 4.0",
    ):
        assert wanted in words
    assert "Adds" not in words


def test_a_handout_says_what_a_list_gains_and_what_is_switched_off():
    Path("club.yaml").write_text(
        MOD.replace("Bob: {stats: {life: 5}}", "Ann: {skills: {add: [Sly]}}")
        + "disable: {skills: [Keen]}",
        "utf-8",
    )
    assert cli.run(["handout", "club.yaml", "-o", "club.pdf"]) == 0
    assert "gains Sly (skills)" in words_in("club.pdf") and "Switched off." in words_in("club.pdf")


def test_the_samples_of_the_manual_print(cards):
    manual = (Path(__file__).parents[2] / "docs" / "cards.md").read_text("utf-8")
    samples = "".join(re.findall(r"```yaml\n(.*?)```", manual, re.S))
    Path("mod/art").mkdir(parents=True)
    Path("mod/pack.yaml").write_text(f"format: 1\nname: mod\nrequires: [mercs-2]\n{samples}")
    Image.new("RGB", (30, 40)).save("mod/art/leader.jpg")
    _, page, warnings = cards("CCC Leader", pack="mod")
    assert (warnings, titles(page)[0]) == ("", "CCC Leader") and "<td>6+</td>" in page


def test_without_the_extra_a_page_is_written_and_a_pdf_says_what_to_install():
    program = (
        "import sys; sys.modules.update(starlette=None, uvicorn=None, typst=None); "
        "import rulewright.web.replay; from rulewright.cli import run; "
        "print([run(['cards', 'duel', '-o', name]) for name in ('x.html', 'x.pdf')])"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "[0, 2]" in done.stdout and "rulewright[print]" in done.stderr
