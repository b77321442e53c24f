import io
import json
from pathlib import Path
from textwrap import dedent

import pytest

from rulewright.analysis.catalogue import printed_cards
from rulewright.cli import run
from rulewright.game.rules import analysed, program_of, rules_from

GAME = """\
format: 1
name: game
version: "1.0"
display: {labels: {move: MP}}
rules: |
  kind Hero in cards:
    stats:
      move: Number
      armor: Number = 1
    reach: Length = 1in
    home: Point = none
    motto: Text = ""
    flies: Truth = false
    abilities: list of Ability = []
    kit: list of Item = []
  kind Ability on Hero in abilities
  kind Item on Hero in items:
    dice: Number = 1
    uses: Number = none
  setting last_round: Number = 3
  rule sturdy: modify Hero.armor by +0
  round:
    phase Rest:
      step nap: say "Zzz."
      step stop:
        if round >= last_round: draw
abilities:
  Lucky: {text_only: a name}
  "Slow, Steady": {text_only: a name}
items:
  Dagger: {dice: 2}
cards:
  - name: Scout
    stats: {move: 3, armor: 2}
    motto: Onward
    abilities: [Lucky, "Slow, Steady"]
    kit: [{name: Bow, dice: 3, uses: 5}, Dagger]
  - name: Guard
    stats: {move: 2}
"""


class Studio:
    """A working directory with the pack `game`, and the folder `mod` that requires it."""

    game = GAME

    def __init__(self, capsys):
        self.capsys = capsys
        self.write("game/pack.yaml", GAME)

    def write(self, name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())

    def mod(self, content=None, file="roster.csv", more="", game="game", section="cards"):
        head = f"format: 1\nname: mod\nrequires: [{game}]\nsheets: {{{section}: {file}}}\n"
        self.write("mod/pack.yaml", head + dedent(more))
        if content is not None:
            self.write(f"mod/{file}", content)

    def workbook(self, **tabs):
        from openpyxl import Workbook

        book, file = Workbook(), io.BytesIO()
        book.remove(book.active)
        for name, rows in tabs.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(file)
        return file.getvalue()

    def cards(self, *packs):
        model = analysed(packs or ["mod"], examples=False)
        assert [str(x) for x in model.report.diagnostics if x.severity == "error"] == []
        return {x.name: x.data for x in printed_cards(model, program_of(rules_from(model)))}

    def mistake(self, *packs):
        found = analysed(packs or ["mod"]).report.diagnostics
        errors = [each for each in found if each.severity == "error"]
        assert len(errors) == 1, [str(each) for each in found]
        return errors[0]

    def run(self, *arguments, status=0):
        self.capsys.readouterr()
        result = run(arguments)
        printed = self.capsys.readouterr()
        assert result == status, printed
        return json.loads(printed.out) if "--json" in arguments else printed.out + printed.err


@pytest.fixture
def studio(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Studio(capsys)
