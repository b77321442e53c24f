"""Lays out a scene: the board, beside or above each side's roster and the zones."""

import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest

from rich.text import Text

from rulewright.cli import console
from rulewright.cli.terminal.canvas import ink, paint, tags_of
from rulewright.cli.terminal.grid import draw_grid
from rulewright.cli.terminal.table import around, draw_table, terrain_key
from rulewright.game.scene import Pair, Scene, Side, Thing, Trait, Zone
from rulewright.names import fold
from rulewright.units import format_length

_ROWS_FOR_THE_MENU = 12
_BOARD_ROWS = 13, 26  # the least and the most
_NARROWEST_ROSTER = 36
_WIDEST_TITLE = 40
_GAP = 2
_INDENT = 6
_BREAK = "  "  # between a name and its caption


class Position:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        pieces = scene.table.pieces if scene.table else ()
        tiles = scene.grid.tiles if scene.grid else ()
        self.pieces = {piece.thing.id: piece for piece in pieces}
        self.places = {piece.thing.id: piece.at for piece in pieces}
        self.places |= {tile.thing.id: tile.square for tile in tiles}
        self.on_board = [piece.thing for piece in pieces] + [tile.thing for tile in tiles]
        self.tags = tags_of(self.on_board)
        self.screen = console.rich_console()

    def show(self, marks: Mapping[int, Pair] | None = None, *, close: bool = False) -> None:
        """Draws it all. `marks` puts options' numbers on places; crowded ones get a close view."""
        board = self.board(marks or {}, close)
        board_width = max((line.cell_len for line in board), default=0)
        spare = self.screen.width - board_width - _GAP
        lines = board + ([] if marks else self.wrapped(self.listing(), self.screen.width))
        if board and spare >= _NARROWEST_ROSTER:
            rows = zip_longest(board, self.wrapped(self.listing(), spare), fillvalue=Text())
            beside = [
                left + " " * (board_width + _GAP - left.cell_len) + rest for left, rest in rows
            ]
            lines = min(beside, lines, key=len)
        lines += self.flowed(self.key())
        for line in lines:
            line.rstrip()
        if lines:
            console.draw(Text("\n").join([Text(), *lines]).split())

    def board(self, marks: Mapping[int, Pair], close: bool) -> list[Text]:
        scene, width = self.scene, self.screen.width
        if scene.table is None:
            grid = scene.grid
            return draw_grid(grid, self.tags, marks, scene.spotlight, width) if grid else []
        least, most = _BOARD_ROWS
        rows = max(least, min(most, shutil.get_terminal_size().lines - _ROWS_FOR_THE_MENU))
        subject = scene.table, scene.unit, self.tags, marks, scene.spotlight
        lines, is_crowded = draw_table(*subject, (width, rows))
        focus = list(marks.values())
        if scene.spotlight and scene.spotlight.id in self.places:
            focus.append(self.places[scene.spotlight.id])
        if focus and (close or is_crowded):
            room = max(lines[-1].cell_len, min(width, 80)), len(lines) - 3
            lines, _ = draw_table(*subject, room, around(focus, scene.table))
        return lines

    def key(self) -> list[Text]:
        """What the board shows that is on no roster."""
        scene = self.scene
        listed = {thing.id for side in scene.sides for thing in side.roster}
        others = {
            (self.tags[thing.id], thing.label, thing.caption): thing
            for thing in self.on_board
            if thing.id not in listed and (self.tags[thing.id] or scene.table)
        }
        if not listed:  # Without rosters, a bare tag on a grid speaks for itself.
            others = {key: thing for key, thing in others.items() if scene.table or thing.caption}
        key = [self.entry(thing, located=False) for thing in others.values()]
        return (terrain_key(scene.table) if scene.table else []) + key

    def listing(self) -> Iterator[Text]:
        scene = self.scene
        for seat, side in enumerate(scene.sides):
            zones = [zone for zone in scene.zones if zone.thing.seat == seat]
            if side.roster or side.thing.caption or zones:
                yield self.heading(side)
            yield from (self.entry(each) for each in side.roster if each.label != side.thing.label)
            yield from self.zones(zones, f"{side.thing.label}'s ")
        yield from self.zones([zone for zone in scene.zones if zone.thing.seat is None], "")

    def heading(self, side: Side) -> Text:
        """A member of the roster that has the side's own name speaks for the side."""
        label = side.thing.label
        speakers = (thing for thing in (side.thing, *side.roster) if thing.label == label)
        captions = [thing.caption for thing in speakers if thing.caption]
        return Text.assemble(
            (label, f"bold {ink(side.thing)}"), _BREAK, "; ".join(dict.fromkeys(captions))
        )

    def entry(self, thing: Thing, *, located: bool = True) -> Text:
        lit = thing == self.scene.spotlight
        line = Text(("> " if lit else "  ") * located)
        tag = self.tags.get(thing.id)
        if tag is not None:
            line.append(tag or "*", paint(thing)).append(" ")
        line.append(thing.label.removesuffix(f" {tag}"), "bold" if lit else "")
        if located and (place := self.place_of(thing)):
            line.append(f" {place}", "dim")
        return line.append((_BREAK + thing.caption) * bool(thing.caption), "" if located else "dim")

    def place_of(self, thing: Thing) -> str:
        scene = self.scene
        if scene.table is None or (piece := self.pieces.get(thing.id)) is None:
            return str(self.places.get(thing.id, ""))
        shown = piece.at if piece.is_measurable else ()
        words = [format_length(length, scene.unit).removesuffix(scene.unit) for length in shown]
        words += [f"{piece.level_label} up"] * bool(piece.level)
        return f"({', '.join(words)})" if words else ""

    def zones(self, zones: Sequence[Zone], owner: str) -> Iterator[Text]:
        names = [zone.thing.label.removeprefix(owner) for zone in zones]
        notes = [f" ({zone.thing.caption})" * bool(zone.thing.caption) for zone in zones]
        titles = [name + note for name, note in zip(names, notes, strict=True)]
        width = max((len(title) for title in titles if len(title) <= _WIDEST_TITLE), default=0)
        for zone, title in zip(zones, titles, strict=True):
            alike = Counter((thing.label, thing.caption, ink(thing)) for thing in zone.contents)
            contents = [
                Text(f"{label} {caption}".strip() + f" x{number}" * (number > 1), color)
                for (label, caption, color), number in alike.items()
            ]
            line = Text("  " * bool(owner) + title.ljust(width) + _BREAK)
            yield line + Text(", ").join(contents)

    def find(self, name: str) -> list[Thing]:
        """The things with this tag or label, or else with it in their label."""
        scene = self.scene
        sides = (thing for side in scene.sides for thing in (side.thing, *side.roster))
        zones = (thing for zone in scene.zones for thing in (zone.thing, *zone.contents))
        terrain = [block.thing for block in scene.table.terrain] if scene.table else []
        things = list(dict.fromkeys([*self.on_board, *sides, *zones, *terrain]))
        key = fold(name) or name
        tags = {number: tag.lower() for number, tag in self.tags.items()}
        exact = [thing for thing in things if key in (tags.get(thing.id, ""), fold(thing.label))]
        return exact or [thing for thing in things if key in fold(thing.label)]

    def describe(self, thing: Thing) -> None:
        groups: dict[str, list[str]] = {}
        for trait in thing.traits:
            groups.setdefault(trait.group, []).append(_trait_text(trait))
        lines = [
            Text.assemble((f"    {name}: ", "dim"), "; ".join(groups[name])) for name in groups
        ]
        for line in self.wrapped([self.entry(thing), *lines], self.screen.width):
            self.screen.print(line, soft_wrap=True)

    def wrapped(self, lines: Iterable[Text], width: int) -> list[Text]:
        """A long line continues further in, from its caption if that keeps the caption whole."""
        result = []
        for line in lines:
            line.rstrip()
            head = line.plain.rfind(_BREAK, len(_BREAK), width)
            if line.cell_len <= width:
                result.append(line)
                continue
            if head < 0 or len(line) - head > width - _INDENT:
                head = len(line.wrap(self.screen, width)[0])
            rest = line[len(line) - len(line.plain[head:].lstrip()) :]
            parts = rest.wrap(self.screen, max(1, width - _INDENT))
            result += [line[:head], *(Text(" " * _INDENT) + part for part in parts)]
        return result

    def flowed(self, items: Sequence[Text]) -> list[Text]:
        lines: list[Text] = []
        for item in items:
            if lines and lines[-1].cell_len + 3 + item.cell_len <= self.screen.width:
                lines[-1] += Text("   ") + item
            else:
                lines.append(item)
        return self.wrapped(lines, self.screen.width)


def _trait_text(trait: Trait) -> str:
    details = [trait.caption] * bool(trait.caption) + list(map(_trait_text, trait.traits))
    return f"{trait.label} ({', '.join(details)})" if details else trait.label
