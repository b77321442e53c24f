from textwrap import dedent

import pytest

from rulewright.diagnostics import Report
from rulewright.packs import read_stack

GAME = """\
format: 1
name: game
version: "1.2"
cards:
  - name: Scout
    stats: {move: 3, armor: 1}
    abilities: [Lucky, Precision]
    kit: [Pistol, {name: Rifle, dice: 1}]
  - name: Robotöga
abilities:
  Lucky:
    rules: |
      before Hit: cancel
"""


class Desk:
    """A working directory that holds the pack `game`."""

    game = GAME

    def __init__(self, folder):
        self.folder = folder
        self.write("game/pack.yaml", GAME)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return name

    def mod(self, name, body="", requires="game"):
        """A one-file pack whose body starts on line 4."""
        head = f"format: 1\nname: {name}\nrequires: [{requires}]\n"
        return self.write(f"{name}.yaml", head + dedent(body))

    def read(self, *references, **options):
        report = Report()
        return read_stack(references, report, **options), report.diagnostics

    def clean(self, *references, **options):
        stack, found = self.read(*references, **options)
        assert [str(diagnostic) for diagnostic in found] == []
        assert not stack.incomplete
        return stack

    def mistake(self, *references):
        _, found = self.read(*references)
        assert len(found) == 1, [str(diagnostic) for diagnostic in found]
        return found[0]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path)
