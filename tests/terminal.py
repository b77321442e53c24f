"""Runs the command line as a person would, and holds the small games that its tests play."""

import io
import sys
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from rulewright import cli

HEADER = "format: 1\nname: toy\n"

# Each player names a number in secret, and then both are shown.
SEALED = """
extend Player:
  track bid = 0
modify caption to "bids {thing.bid}" if thing is Player and thing.bid > 0
round:
  phase Bidding:
    together for player in players:
      choose amount in [70, 80, 90], by player, asking "Your bid?": set player.bid to amount
      choose word in ["Sure", "Quite sure"], by player: say "{player} is {word}."
    win players highest by it.bid
"""

# The first player may cheer at each of three goals, and is asked one real question a round.
CHEERING = """
event Goal(player: Player)
rule cheer: after Goal, may, by player: say "Hurrah!"
round:
  phase Play:
    do Goal(first(players))
    choose way in ["Left", "Right"], by first(players): say "It goes {way}."
    if round = 3: draw
"""

TABLE = """
kind Pawn is Piece
kind Block is Terrain
modify symbol to "1" if thing is Pawn
modify roster to all Pawn where it.player = player
action Walk(pawn: Pawn, spot in [point(4in, 4in), point(16in, 8in), point(30in, 2in)]):
  requires near: distance(pawn.at, spot) <= 15in else "too far"
  step go:
    set pawn.at to spot
    say "The pawn walks to {spot}."
setup:
  phase Layout:
    set table_width to 32in
    set table_depth to 16in
    create Pawn(player = first(players), at = point(8in, 8in), facing = 90, height = 1in)
    create Pawn(player = last(players), at = point(24in, 12in), facing = 180, height = 1in)
    let corners = [point(20in, 3in), point(26in, 3in), point(26in, 6in), point(20in, 6in)]
    create Block(outline = corners, height = 2in)
round:
  phase Play:
    offer Walk(first(all Pawn))
    if round = 2: draw
"""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class _Stream(io.TextIOWrapper):
    def __init__(self, content=b"", *, encoding, live):
        super().__init__(io.BytesIO(content), encoding=encoding, newline="\n")
        self.live = live

    def isatty(self):
        return self.live

    def text(self):
        self.flush()
        return self.buffer.getvalue().decode(self.encoding)


def rulewright(*arguments, typed=(), live=False, encoding="utf-8"):
    """Runs a command with these lines typed. `live` makes its streams pass for a terminal."""
    lines = "".join(f"{line}\n" for line in typed).encode(encoding, "surrogateescape")
    stdin, out, err = (_Stream(x, encoding=encoding, live=live) for x in (lines, b"", b""))
    screen = {"COLUMNS": "100", "LINES": "40", "NO_COLOR": "1", "TERM": "dumb"}
    with patch.multiple(sys, stdin=stdin, stdout=out, stderr=err), patch.dict("os.environ", screen):
        status = cli.run([str(argument) for argument in arguments])
    return Outcome(status, out.text(), err.text())


def toy(rules, name="toy.yaml", header=HEADER):
    """Writes a one-file pack into the working directory."""
    block = "".join(f"  {line}\n" for line in rules.strip("\n").split("\n"))
    Path(name).write_text(f"{header}rules: |\n{block}", encoding="utf-8")
    return name
