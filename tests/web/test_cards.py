"""`rulewright cards`, and the `display:` key."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright import cli


@pytest.fixture
def cards(tmp_path, duel_path, capsys):
    """Runs the command on the duel, with one piece of its text changed."""

    def run(*names, old="", new=""):
        pack, output = tmp_path / "duel.yaml", tmp_path / "cards.html"
        pack.write_text(Path(duel_path).read_text("utf-8").replace(old, new), "utf-8")
        status = cli.run(["cards", str(pack), *names, "-o", str(output)])
        return status, output.exists() and output.read_text("utf-8"), capsys.readouterr().err

    return run


def titles(page):
    return re.findall("<h2><span>(.*?)</span>", page)


def test_cards_have_their_size_their_numbers_and_filled_texts(cards):
    status, page, warnings = cards()
    assert (status, warnings, titles(page)) == (0, "", ["Ann", "Bob"])
    assert "width: 80.0mm; height: 50.0mm" in page
    assert "<dt>stride</dt><dd>10cm</dd>" in page
    assert "<b>Keen 2</b> Adds 2 to each shot." in page


def test_pack_text_and_colours_cannot_change_the_page(cards):
    page = cards()[1]
    assert "&lt;img src=x&gt; &amp; co" in page and "--paint: #00ff00" in page
    assert "<img" not in page and "url(" not in page


def test_names_pick_cards_or_sections(cards):
    assert titles(cards("bob", "Bob", "marks")[1]) == ["Bob", "Bob", "Hurt"]


def test_an_unknown_name_is_explained(cards):
    status, page, errors = cards("Anne")
    assert (status, page) == (2, False) and "`Ann`" in errors


def test_a_faction_names_its_cards(tmp_path):
    assert cli.run(["cards", "mercs-2", "USCR", "-o", str(tmp_path / "x.html")]) == 0
    found = titles((tmp_path / "x.html").read_text("utf-8"))
    assert "USCR Medic" in found and all(title.startswith("USCR ") for title in found)


def test_a_file_that_is_no_web_page_is_not_written_over(duel_path, tmp_path):
    (notes := tmp_path / "pack.yaml").write_text("mine")
    assert cli.run(["cards", duel_path, "-o", str(notes)]) == 2
    assert notes.read_text() == "mine"


def test_text_that_will_not_fit_is_a_warning_at_its_card(cards):
    status, page, warnings = cards(old="& co", new="and so on " * 300)
    assert "warning[card-overflow]: the back of Bob will not fit" in warnings
    assert "duel.yaml:12:" in warnings and (status, page.count('class="crowded"')) == (0, 1)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("badges:", "bagdes:", "`badges`"),
        ("[marks]", "[mark]", "`marks`"),
        ("[marks]", "[[marks]]", "a word belongs here"),
        ("[80mm, 50mm]", "[80mm]", "a width and a height"),
        ("[80mm, 50mm]", "[80, 50]", "from 25mm to 280mm"),
        ("color: paint", "color: pain", "`paint`"),
        ("badges: [marks]", "labels: big", "`key: value` pairs belong here"),
    ],
)
def test_a_mistake_in_display_is_a_warning_at_its_line(cards, old, new, words):
    status, page, warnings = cards(old=old, new=new)
    assert warnings.count("warning[bad-display]") == 1 and words in warnings
    assert re.search(r"duel.yaml:[89]:", warnings) and (status, len(titles(page))) == (0, 2)


def test_a_mercs_card_is_as_long_as_the_rules_measure(deck_of):
    assert deck_of("mercs-2").display.size == (4 * 2540, 6350)


def test_cards_and_replays_need_no_extra():
    program = (
        "import sys; sys.modules.update(starlette=None, uvicorn=None); "
        "import rulewright.printing.cards, rulewright.web.replay"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
