"""What `export` writes reads back as the same cards."""

import csv
import json
from itertools import compress
from pathlib import Path

import pytest
from openpyxl import load_workbook

from rulewright.analysis.catalogue.differences import differences
from rulewright.analysis.export import as_csv, as_xlsx, table_of
from rulewright.game.rules import analysed

GAMES = [
    "mercs-2",
    "mercs-1",
    "mercs-conflict",
    "capital-offensive",
    "europas-ruiner",
    "night-market",
]
TEXTS = [
    *("=1+1", "+1 to hit", "-2", "@home", "'=quoted", "'tis", "1/2", "007", "1.10", "TRUE"),
    *("2025-01-02", "#N/A", "# one", 'say "hi", twice; ok', "two\nlines", "_x0041_", "null", "[a]"),
]


@pytest.mark.parametrize("game", GAMES)
def test_every_section_of_a_game_reads_back(studio, game):
    """As the game's own entries, which it leaves alone, and its cards also under new names."""
    model = analysed([game], examples=False)
    kinds = [kind for kinds in model.entries.values() for kind in kinds]
    tables = {
        key: table_of(model, section, [x.card for x in kinds if x.section == section.section])
        for key, section in model.sections.items()
    }
    cards = tables["cards"]
    is_ruled = [heading == "rules" for heading in cards.headings]  # Those may name their own card.
    plain = [row for row in cards.rows if not any(compress(row, is_ruled))]
    copies = cards._replace(rows=[[f"{name} Copy", *rest] for name, *rest in plain])
    files = [f"{table.section}: all.xlsx" for key, table in tables.items() if key != "cards"]
    studio.write("mod/all.xlsx", as_xlsx([*tables.values()]))
    studio.write("mod/copies.csv", as_csv(copies))
    studio.mod(file="[all.xlsx, copies.csv]", game=game, section=", ".join([*files, "cards"]))

    mod = analysed(["mod"], examples=False)
    assert [str(x) for x in mod.report.diagnostics if x.severity == "error"] == []
    own = [x for x in mod.stack.changes if x.pack.name == "mod"]
    assert [(x.name, x.paths) for x in own if x.action != "added"] == []
    assert len(own) == len(plain) > 0
    data = {
        x.name: x.card.data for each in mod.entries.values() for x in each if x.section == "cards"
    }
    for name, *_ in plain:
        found = differences(data[name], data[f"{name} Copy"], mod.stack.unit)
        assert [each.path for each in found] == [("name",)]


def test_a_faction_is_laid_out_for_a_designer(studio):
    studio.write("mod/pack.yaml", "format: 1\nname: mod\n")
    assert "sheets: {cards: ccc.csv}" in studio.run(
        "export", "mercs-2", "House 9", "-o", "mod/ccc.csv"
    )
    rows = list(csv.DictReader(Path("mod/ccc.csv").read_text("utf-8-sig").splitlines()))
    wanted = {
        "name": "House 9 Master",
        "armor failure": "5",
        "abilities": "Inspiring, Bounty",
        "art": "",
        "kit 1 name": "Semi Auto",
        "kit 1 ranges": "short, medium, long",
        "kit 1 keywords": "Attack & Move 1/2",
        "kit 2 dice": "-",
    }
    assert len(rows) == 10
    assert {key: rows[0][key] for key in wanted} == wanted


@pytest.mark.parametrize("file", ["roster.csv", "roster.xlsx"])
def test_text_never_becomes_a_formula_and_survives(studio, file):
    cards = {f"=C{n}": {"stats": {"move": -1}, "motto": text} for n, text in enumerate(TEXTS)}
    studio.write(
        "own.yaml", json.dumps({"format": 1, "name": "own", "requires": ["game"], "cards": cards})
    )
    studio.mod(file=file)

    studio.run("export", "own.yaml", "-o", file)
    if file.endswith("csv"):
        cells = [cell for row in csv.reader(Path(file).open(encoding="utf-8")) for cell in row]  # noqa: SIM115
        assert {cell for cell in cells if cell.startswith(tuple("=+-@"))} == {"-1"}
    else:
        assert {cell.data_type for row in load_workbook(file).active for cell in row} == {"s", "n"}
    Path(file).rename(f"mod/{file}")
    assert studio.cards() == studio.cards("own.yaml")


def test_an_edited_sheet_is_not_written_over(studio):
    studio.write("roster.csv", "my edits")
    assert "--force" in studio.run("export", "game", "-o", "roster.csv", status=2)
    studio.run("export", "game", "-o", "roster.csv", "--force")
    assert "use .xlsx" in studio.run("export", "game", "cards", "items", "-o", "a.csv", status=2)


def test_cards_that_the_pack_would_have_twice_are_named(studio):
    assert "already has Scout and Guard" in studio.run("export", "game", "-o", "game/all.csv")
    assert "already has" not in studio.run("export", "game", "-o", "all.csv")
