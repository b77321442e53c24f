"""What reading produces: packs, their entries, and the stack that layers them."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from rulewright.diagnostics import Excerpt, Source, Span
from rulewright.names import fold
from rulewright.packs.attachments import Attachment
from rulewright.packs.merge import without_overridden
from rulewright.packs.nodes import Mapping, Scalar, members

Action = Literal["added", "patched", "replaced", "removed", "disabled"]


class Requirement(NamedTuple):
    """An item of `requires` or `conflicts`. `versions` is a range such as `>=1.0,<2`, or empty."""

    name: str
    versions: str
    span: Span

    def __str__(self) -> str:
        return f"{self.name} {self.versions}".strip()


class Edit(NamedTuple):
    """What a pack asks for one entry, before it is known whether that can be done."""

    action: Action
    section: Scalar
    name: Scalar
    body: Mapping


@dataclass(eq=False, repr=False)
class Pack:
    name: str
    span: Span
    version: str = "0"
    title: str = ""
    text: str = ""
    credits: str = ""
    license: str = ""
    requires: list[Requirement] = field(default_factory=list)
    ancestors: frozenset[str] = frozenset()
    """The names of the packs it requires, directly or not."""
    is_game: bool = False
    """It says `game: true`: it is a game of its own, even if it builds on another."""
    unit: str = "in"
    """That of its bare numbers: its own, or else that of what it builds on."""
    conflicts: list[Requirement] = field(default_factory=list)
    rules: list[Excerpt] = field(default_factory=list)
    bundled: bool = False
    files: dict[str, Source] = field(default_factory=dict)
    """By relative path, in reading order. The first is the manifest."""
    attachments: dict[str, Attachment] | None = None
    """Its other files, by relative path. A save does not carry them."""
    location: Path | None = None
    """Its folder, zip or file. A pack restored from a save has none."""
    manifest: Mapping | None = None
    """The manifest's keys that passed the schema."""
    section_keys: list[Scalar] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    incomplete: bool = False

    def __repr__(self) -> str:
        return f"<Pack {self.name} {self.version}>"

    def related_to(self, other: Pack) -> bool:
        return self is other or other.name in self.ancestors or self.name in other.ancestors


@dataclass(eq=False)
class Entry:
    section: str
    name: str
    span: Span
    pack: Pack
    """The pack that defined it, or last replaced it."""
    home: Pack
    """The pack whose name it is."""
    layers: list[tuple[Pack, Mapping]]
    """Its definition (which always has `name`), then each patch. `like:` comes before merging."""
    disabled: bool = False

    @property
    def standing(self) -> list[tuple[Pack, Mapping]]:
        """The layers, less what a sheet overrides."""
        layers = without_overridden([layer for _, layer in self.layers])
        return [(pack, layer) for (pack, _), layer in zip(self.layers, layers, strict=True)]


def namesake_key(name: str, pack: Pack) -> str:
    return f"{pack.name}.{fold(name)}"


class Change(NamedTuple):
    """What a pack did to an entry. A patch lists the keys it touches, as `stats.move`."""

    pack: Pack
    action: Action
    section: str
    name: str
    span: Span
    paths: tuple[str, ...] = ()


@dataclass(eq=False)
class Stack:
    packs: list[Pack] = field(default_factory=list)
    """Each after those it requires."""
    named: list[Pack] = field(default_factory=list)
    """Those that the user asked for."""
    sections: dict[str, dict[str, Entry]] = field(default_factory=dict)
    """By folded section, then folded name, in order of definition."""
    section_keys: dict[str, list[Scalar]] = field(default_factory=dict)
    """Where each section's key was written. Only the compiler knows which sections exist."""
    removed: dict[tuple[str, str], Span] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    seats: list[int] = field(default_factory=lambda: [2])
    unit: str = "in"
    """That in which lengths are shown, and typed by players."""
    team_sections: list[Scalar] = field(default_factory=list)
    default_teams: list[Scalar] = field(default_factory=list)
    display: Mapping | None = None
    incomplete: bool = False
    """Something could not be read, so further checks would only report what follows from that."""
    locations: list[Path] = field(default_factory=list)
    """Every folder, zip and file that was opened as a pack, readable or not."""

    @property
    def game(self) -> Pack:
        """The last pack that says it is a game, or else the first. Those after it are its mods."""
        return next((pack for pack in reversed(self.packs) if pack.is_game), self.packs[0])

    def entry_key(self, section: str, name: str, pack: Pack) -> str:
        """The key of the entry that a pack means. A namesake of a required pack's has its own."""
        nearest = [own for own in reversed(self.packs) if own is pack or own.name in pack.ancestors]
        keys = (namesake_key(name, own) for own in nearest)
        return next((key for key in keys if key in self.sections.get(section, ())), fold(name))

    @property
    def mods(self) -> list[Pack]:
        return self.packs[self.packs.index(self.game) + 1 :]

    def home_of(self, name: str) -> tuple[Entry, str] | None:
        """The first entry that writes out a list item of this name, and that list's key."""
        for entry in (entry for entries in self.sections.values() for entry in entries.values()):
            for key, value in (pair for _, layer in entry.layers for pair in layer.pairs.values()):
                names = (item.get("name") for item in members(value) if isinstance(item, Mapping))
                if fold(name) in (fold(node.text) for node in names if isinstance(node, Scalar)):
                    return entry, key.text
        return None
