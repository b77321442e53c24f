"""A sheet gives the cards that its author meant, or a message at the cell."""

import datetime
import io
import shutil
import zipfile
from pathlib import Path

import pytest

import rulewright
from rulewright.diagnostics import Report
from rulewright.editor.workspace import Workspace
from rulewright.packs import read_stack, watched_paths

CLEAN = (
    'name,move,reach,abilities,kit 1 name,kit 1 dice\nÅsa,4,1.5,"Lucky, ""Slow, Steady""",Axe,2\n'
)
ASA = {
    "name": "Åsa",
    "stats": {"move": 4, "armor": 1},
    "reach": "1.5in",
    "home": None,
    "motto": "",
    "abilities": ["Lucky", "Slow, Steady"],
    "kit": [{"name": "Axe", "dice": 2, "uses": None}],
}
ROWS = [
    ["name", "move", "reach", "abilities", "kit 1 name", "kit 1 dice"],
    ["Åsa", 4.0, 1.5, "Lucky\n“Slow, Steady”", "Axe", 2],
]


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Blad1">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def ods_row(*texts, row="", cell=""):
    start = f'<table:table-cell office:value-type="string" {cell}>'
    cells = "".join(f"{start}<text:p>{text}</text:p></table:table-cell>" for text in texts)
    return f"<table:table-row {row}>{cells}</table:table-row>"


def edited(workbook, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        "sep=;\nName;MP;Reach;Abilities;Kit1 Name;KIT_1_DICE\n"
        'Åsa;4,0;1,5;"lucky; „Slow, Steady“";Axe;2',
        "name\tstats.move\treach\tabilities\tkit 1 name\tkit 1 dice\n"
        "Åsa\t4.0\t1,5 in\tLucky, “Slow, Steady”\tAxe\t 2 \n".encode("utf-16"),
        "Our roster, second draft\n\n" + CLEAN.replace("\n", ",,\n,,,\n") + "# to do: more\n",
        CLEAN.replace("name,", "#cost,name,", 1).replace("Åsa", "12,Åsa") + "12,,,\n",
        CLEAN.replace("dice", "dice,Remarks").replace("1.5", "1.5E+00").replace(",2", ",2,Nice"),
        CLEAN + CLEAN.partition("\n")[0],
    ],
    ids=[
        "clean",
        "windows",
        "semicolons",
        "unicode text",
        "title",
        "notes",
        "remarks",
        "headings again",
    ],
)
def test_a_text_file_as_people_save_it(studio, content):
    studio.mod(content)
    assert studio.cards()["Åsa"] == ASA


def test_workbooks(studio):
    studio.mod(studio.workbook(Notes=[["Ideas"]], Blad1=[["Roster"], [], *ROWS]), "roster.xlsx")
    assert studio.cards()["Åsa"] == ASA
    padding = ods_row(row='table:number-rows-repeated="1048000"')
    rows = ods_row(*ROWS[0]) + ods_row("Åsa", 4, "1,5", "Lucky; “Slow, Steady”", "Axe", 2)
    studio.mod(ods(rows + padding), "roster.ods")
    assert studio.cards()["Åsa"] == ASA


def test_a_workbook_has_a_tab_for_each_section(studio):
    items, cards = [["name", "dice"], ["Club", 4]], [["name", "move", "kit"], ["Ogre", 1, "Club"]]
    studio.mod(
        studio.workbook(Items=items, Cards=cards), "all.xlsx", section="items: all.xlsx, cards"
    )
    assert studio.cards()["Ogre"]["kit"] == ["Club"]
    studio.mod(studio.workbook(Old=cards, New=cards), "all.xlsx")
    assert "`Old` and `New`" in studio.mistake().message


def test_a_merged_cell_belongs_to_each_of_its_rows(studio):
    book = studio.workbook(cards=[["name", "move", "armor"], ["A", 1, 5], ["B", 2]])
    merge = b'</sheetData><mergeCells><mergeCell ref="C2:C3"/></mergeCells>'
    studio.mod(edited(book, b"</sheetData>", merge), "roster.xlsx")
    assert studio.cards()["B"]["stats"] == {"move": 2, "armor": 5}


@pytest.mark.parametrize(
    ("content", "code", "cell", "words"),
    [
        ("name,move\nA,fast", "wrong-value", "B2", "`fast`"),
        ("Title\n\nname,armor,move\nA,1,", "missing-field", "C4", "A has no `move`"),
        ("name,mvoe\nA,1", "bad-column", "B1", "did you mean `move`"),
        ("name,move,kit 1 dise\nA,1,1", "bad-column", "C1", "did you mean `kit 1 dice`"),
        ("name,move,MP\nA,1,2", "bad-column", "C1", "two columns"),
        ("name,move\nA,1,Lucky", "bad-column", "C2", "no heading"),
        ("name,move\n,1", "bad-entry", "A2", "no name"),
        ("name,move,kit 1 name,kit 1 dice\nA,1,,2", "bad-entry", "C2", "Item has no name"),
        ("name,move\nA,1\na,2", "duplicate-entry", "A3", "two entries"),
        ("name,move\nScout,1\nScout,2", "duplicate-entry", "A3", "two entries"),
        ('name,move,abilities\nA,1,"Lucky, Luky"', "unknown-name", "C2", "did you mean `Lucky`"),
        ("name,move,motto\nA,1,02-Jan", "ambiguous-cell", "C2", "date"),
        ("name,move\nA,01/02/2025", "ambiguous-cell", "B2", "date"),
        ("name,move,motto\nA,1,#NAME?", "ambiguous-cell", "C2", "formula"),
        ("name;move\nA;1.000", "ambiguous-cell", "B2", "thousands"),
        ("name;move;reach\nA;1;1,250", "ambiguous-cell", "C2", "thousands"),
        ("name;move;home\nA;1;1,5, 2", "ambiguous-cell", "C2", "decimals"),
        ("name,move,kit\nA,1,{name: Axe", "yaml-unclosed", "C2", ""),
        ('name,move,rules\nA,1,"# Tough.\nmodify self.amor by +1"', "unknown-name", "C2", "armor"),
    ],
)
def test_a_mistake_names_its_cell(studio, content, code, cell, words):
    studio.mod(content)
    found = studio.mistake()
    assert (found.code, f"{found.span.cell.letters}{found.span.cell.row}") == (code, cell)
    assert words in str(found)


def test_what_a_workbook_made_of_a_cell_is_reported(studio):
    def mistake(value):
        rows = [["name", "move", "motto"], ["A", 1, value]]
        studio.mod(studio.workbook(Roster=rows), "roster.xlsx")
        return str(studio.mistake())

    assert 'sheet "Roster", row 2, column C (motto)' in mistake(datetime.date(2025, 1, 2))
    assert "a time" in mistake(datetime.time(1, 2))
    assert "formula that fails" in mistake("#DIV/0!")
    assert "C2 has no result" in mistake("=1+1")


def test_every_front_end_gives_the_cell(studio):
    studio.mod('name,motto,move\nA,"two\nlines",1\nB,,fast\n')
    place = "row 3, column C (move)"
    assert f"roster.csv, {place}\n3 |  fast" in studio.run("check", "mod", status=1)
    (found,) = studio.run("check", "mod", "--json", status=1)["diagnostics"]
    assert [found[key] for key in ("line", "column", "row", "cell")] == [4, 3, 3, "C3"]
    annotation = studio.run("check", "mod", "--format", "github", status=1)
    assert f"roster.csv,line=4,col=3,title=wrong-value::{place}: " in annotation
    editor, manifest = Workspace(), Path("mod/pack.yaml").resolve()
    editor.edit(manifest, manifest.read_text())
    (shown,) = editor.diagnostics()[manifest.with_name("roster.csv")]
    assert (shown.line, shown.placed_message[: len(place)]) == (4, place)


@pytest.mark.parametrize(
    ("file", "content", "code"),
    [
        ("roster.csv", "card,move\nA,1", "bad-sheet"),
        ("roster.csv", 'name,move\n"A,1\nB,2', "bad-sheet"),
        ("roster.csv", "name,move\nÅsa,1".encode("cp1252"), "bad-encoding"),
        ("roster.xlsx", "name,move", "bad-sheet"),
        ("roster.xls", "", "bad-sheet"),
        ("roster.csv", None, "missing-file"),
        ("../roster.csv", "name,move", "outside-pack"),
        ("{a: b}", None, "unknown-section"),
        ("roster.csv", "name,move\n" + "\n" * 10_000 + "A,1", "too-big"),
        ("roster.ods", ods(ods_row("x", row='table:number-rows-repeated="99999999"')), "too-big"),
        ("roster.ods", ods(ods_row("x", cell='table:number-columns-repeated="9999"')), "too-big"),
        ("roster.ods", ods(ods_row('<text:s text:c="2000000000"/>')), "too-big"),
        ("roster.csv", "name,motto\nA," + "x" * 200_000, "too-big"),
        ("roster.csv", "name" + ",a" * 400 + "\nA" * 1000, "too-big"),
        ("roster.ods", ods("<table:table-row>" * 9999 + "</table:table-row>" * 9999), "bad-sheet"),
        ("roster.ods", ods(" " * 11_000_000), "too-big"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 16 else "",
)
def test_a_file_that_cannot_be_read(studio, file, content, code):
    studio.mod(content, file)
    assert studio.mistake().code == code


def test_a_far_cell_is_refused_before_it_is_laid_out(studio):
    studio.mod(edited(studio.workbook(cards=ROWS), b'r="F2"', b'r="XFD1048576"'), "roster.xlsx")
    assert studio.mistake().code == "too-big"


def test_a_row_changes_the_games_card(studio):
    studio.mod(
        "name,move,armor,abilities,kit 1 name,kit 1 dice,kit 2\nscout,5,,,Bow,4,\nGuard,2,,,,,"
    )
    scout = studio.cards()["Scout"]
    assert scout["stats"] == {"move": 5, "armor": 1}  # An emptied cell has its default.
    assert (scout["abilities"], scout["kit"]) == ([], [{"name": "Bow", "dice": 4, "uses": 5}])
    assert scout["motto"] == "Onward"  # It has no column.
    changes = studio.run("show", "mod", "--changes", "--json")["changes"]
    assert [each["subject"] for each in changes] == ["cards: Scout"]
    assert "stats.armor was 2, is now empty" in changes[0]["details"]
    assert "move: 5" in studio.run("show", "mod", "Scout", "--source")


def test_a_row_meets_other_mods_only_where_it_changes_something(studio):
    head = "format: 1\nname: other\nrequires: [game]\n"
    studio.write("other.yaml", head + "patch: {cards: {Scout: {stats: {armor: 7}}}}")
    studio.mod("name,move,armor\nScout,5,2")
    for packs in (("mod", "other.yaml"), ("other.yaml", "mod")):
        assert studio.cards(*packs)["Scout"]["stats"] == {"move": 5, "armor": 7}
    studio.mod("name,move,armor\nScout,5,")
    assert studio.mistake("mod", "other.yaml").code == "pack-conflict"
    studio.mod("name,move\nScout,5", more="patch: {cards: {Scout: {stats: {move: 7}}}}")
    assert studio.mistake().code == "duplicate-entry"


def test_yaml_builds_on_a_row(studio):
    more = "cards: {B: {like: A, abilities: {remove: [Lucky]}}}\n"
    more += "patch: {cards: {A: {stats: {armor: 3}}}}"
    studio.mod('name,move,abilities\nA,1,"Lucky, Lucky"', more=more)
    assert [studio.cards()["B"][key] for key in ("stats", "abilities")] == [
        {"move": 1, "armor": 3},
        ["Lucky"],
    ]


def test_a_game_may_still_have_a_section_called_sheets(studio):
    rules = "rules: |\n  kind Sheet in sheets\n"
    studio.write("own.yaml", f"format: 1\nname: own\n{rules}sheets: {{Linen: {{text: Soft.}}}}")
    assert "Soft." in studio.run("show", "own.yaml", "Linen")


def test_a_workbook_is_watched_bundled_and_saved(studio):
    def book(move):
        rules = 'after Enter(thing = self): say "Åsa has {self.move}."'
        return studio.workbook(cards=[["name", "move", "rules"], ["Åsa", move, rules]])

    studio.mod(book(4), "roster.xlsx", "rules: |\n  after Setup: create Åsa\n")
    assert Path("mod/roster.xlsx") in watched_paths(read_stack(["mod"], Report()))
    assert "Åsa has 4." in studio.run("play", "mod", "--players", "random,random")
    studio.write("mod/roster.xlsx", content := book(5))
    assert "Åsa has 5." in studio.run(
        "play", "mod", "--players", "random,random", "--save", "a.json"
    )
    studio.run("bundle", "mod")
    assert zipfile.ZipFile("mod.zip").read("roster.xlsx") == content
    shutil.rmtree("mod")
    assert studio.cards("mod.zip")["Åsa"]["stats"]["move"] == 5
    rulewright.game.rules._recent.clear()
    assert "Åsa has 5." in studio.run("replay", "a.json")


def test_a_sheet_that_nothing_names_gets_a_warning(studio):
    studio.write("game/roster.csv", CLEAN)
    (found,) = [each for each in rulewright.check("game") if each.code == "unused-file"]
    assert "`sheets: {cards: roster.csv}`" in found.hint
