"""Takes references to packs, and gives a stack in which each comes after all that it requires."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.diagnostics import PackError, Related, Report
from rulewright.names import closest, fold, suggest
from rulewright.packs import limits
from rulewright.packs.collector import collect
from rulewright.packs.decoding import printable, whole_file
from rulewright.packs.files import (
    Overlay,
    PackFiles,
    calls_itself,
    is_manifest,
    pack_files_in,
    packs_in,
)
from rulewright.packs.layering import layer
from rulewright.packs.manifest import satisfies
from rulewright.packs.model import Pack, Requirement, Stack
from rulewright.packs.nodes import shown
from rulewright.packs.pack import read_pack
from rulewright.paths import data_dir, real


class UnknownPack(PackError):
    """A reference names no file, folder or bundled pack: the command is wrong, not the content."""


def read_stack(
    references: Sequence[str | Path], report: Report, overlay: Overlay | None = None
) -> Stack:
    """Reads packs with all they require. `overlay` holds unsaved text, by resolved path."""
    finder = Finder(report, overlay or {})
    paths = [_locate(reference, finder.overlay) for reference in references]
    for path in paths:
        if pack := finder.register(finder.open(path)):
            finder.stack.named += [pack] * (pack not in finder.stack.named)
    return finder.finish(finder.stack.named)


def watched_paths(stack: Stack) -> list[Path]:
    """The paths whose change could change the stack. A folder changes when a file is added."""
    paths = (pack_files_in(path) if path.is_dir() else [path] for path in stack.locations)
    return list(dict.fromkeys(path for group in paths for path in group))


def _bundled() -> dict[str, Path]:
    """The bundled packs, by paths as short as the working directory allows."""
    folder, here = data_dir("content"), Path.cwd()
    return packs_in(folder.relative_to(here) if folder.is_relative_to(here) else folder)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _named(name: str, packs: dict[str, Path]) -> list[Path]:
    found = [known for known in packs if fold(known) == fold(name)]
    return [
        packs[known] for known in sorted(found, key=lambda at: (_is_zip(packs[at]), at != name))
    ]


def _locate(reference: str | Path, overlay: Overlay) -> Path:
    written = str(reference)
    path = Path(written)
    # Unlike `Path.exists`, this answers for names that are too long or cannot be names at all.
    if written and (os.path.exists(path) or (overlay and real(path) in overlay)):  # noqa: PTH110
        return path.parent if is_manifest(path.name) else path
    bundled = _bundled()
    if path.name == written and (found := _named(written, bundled)):
        return found[0]
    nearby = [str(near) for near in packs_in(path.parent).values()] if "\0" not in written else []
    suffixed = (near for near in nearby if Path(near).with_suffix("") == path)
    match = next(suffixed, None) or closest(written, [*bundled, *nearby])
    report = Report()
    message = f"there is no file, folder or bundled pack called `{printable(written)}`"
    hint = f"did you mean `{match}`?" if match else f"the bundled packs are {', '.join(bundled)}"
    report.error("unknown-pack", message, whole_file(written), hint)
    raise UnknownPack(report.diagnostics)


@dataclass
class Finder:
    """Builds one stack. Packs without a location, as from a save, never send it to the disk."""

    report: Report
    overlay: Overlay = field(default_factory=dict)
    on_disk: bool = True
    stack: Stack = field(default_factory=Stack)
    by_name: dict[str, Pack] = field(default_factory=dict)
    by_path: dict[Path, Pack | None] = field(default_factory=dict)
    carried: dict[str, PackFiles] = field(default_factory=dict)
    luggage: dict[Pack, dict[str, PackFiles]] = field(default_factory=dict)  # each one's bundle's
    unpacked: dict[PackFiles, Pack | None] = field(default_factory=dict)
    some_unreadable: bool = False

    def open(self, path: Path) -> Pack | None:
        resolved = real(path)
        if resolved not in self.by_path:
            self.stack.locations.append(path)
            self.by_path[resolved] = self.read(collect(path, self.report, self.overlay))
        return self.by_path[resolved]

    def read(self, files: PackFiles | None) -> Pack | None:
        pack = read_pack(files, self.report) if files else None
        if files is None or pack is None:
            self.stack.incomplete = self.some_unreadable = True
            return None
        self.luggage[pack] = {fold(name): inner for name, inner in files.carried.items()}
        for key, inner in self.luggage[pack].items():
            inner.room = files.room
            self.carried.setdefault(key, inner)
        return pack

    def unpack(self, files: PackFiles) -> Pack | None:
        """Reads a pack that a bundle carries. What it requires travels with it."""
        if files not in self.unpacked:
            bundle = next(own for own in self.luggage.values() if files in own.values())
            self.unpacked[files] = pack = self.read(files)
            if pack:
                self.luggage[pack] = bundle
        return self.unpacked[files]

    def register(self, pack: Pack | None) -> Pack | None:
        """Makes a pack the one of its name, unless a different one has that name already."""
        if pack is None:
            return None
        first = self.by_name.setdefault(fold(pack.name), pack)
        ours, theirs = ([file.text for file in each.files.values()] for each in (pack, first))
        if ours == theirs:
            return first
        message = f"two different packs are named `{pack.name}`"
        if pack.version != first.version:
            message += f", at versions {first.version} and {pack.version}"
        hint = "use only one of them, or give this one another name"
        if first not in self.stack.named:
            hint = "name the one that you want in the command too, or give this one another name"
        related = [Related(first.span, "the other is here")]
        self.report.error("duplicate-pack", message, pack.span, hint, related)
        self.stack.incomplete = True
        return None

    def finish(self, packs: Sequence[Pack]) -> Stack:
        for pack in packs:
            self.place(pack, [])
        layer(self.stack, self.report)
        return self.stack

    def place(self, pack: Pack, waiting: list[Pack]) -> None:
        """Puts a pack on the stack, after everything that it requires."""
        if pack in self.stack.packs:
            return
        waiting = [*waiting, pack]
        for requirement in pack.requires:
            needed = self.find(requirement, pack) if self.has_room(requirement) else None
            if needed is None or self.closes_cycle(requirement, needed, waiting):
                self.stack.incomplete = True
                continue
            self.check_same_copy(needed, pack)
            self.check_not_stale(needed, pack)
            self.check_version(requirement, needed)
            self.place(needed, waiting)
            pack.ancestors |= needed.ancestors | {needed.name}
        self.stack.packs.append(pack)

    def has_room(self, requirement: Requirement) -> bool:
        if len(self.by_name) < limits.STACK_PACKS or fold(requirement.name) in self.by_name:
            return True
        message = f"a game may use at most {limits.STACK_PACKS} packs"
        self.report.error("too-big", message, requirement.span)
        return False

    def find(self, requirement: Requirement, wanted_by: Pack) -> Pack | None:
        key = fold(requirement.name)
        if key in self.by_name:
            return self.by_name[key]
        misnamed = None
        for pack in self.candidates(requirement.name, wanted_by):
            if pack is None:
                return None
            if fold(pack.name) == key:
                return self.register(pack)
            misnamed = misnamed or (pack if pack is not wanted_by else None)
        # A pack that could not be read has no name yet, and may be the one that is wanted.
        if not self.some_unreadable:
            self.report_missing(requirement, wanted_by, misnamed)
        return None

    def candidates(self, name: str, wanted_by: Pack) -> Iterator[Pack | None]:
        if fold(name) in self.carried:
            yield self.unpack(self.carried[fold(name)])
        for packs in self.search_places(wanted_by):
            for path in _named(name, packs):
                yield self.open(path)

    def search_places(self, pack: Pack) -> Iterator[dict[str, Path]]:
        """Where a pack's requirements are looked for on disk: beside it, then among the bundled."""
        if pack.location is not None:
            location = pack.location
            yield packs_in(location / ".." if location.name in ("", "..") else location.parent)
        if self.on_disk:
            yield _bundled()

    def check_same_copy(self, needed: Pack, wanted_by: Pack) -> None:
        """What another pack brought must be what this one would have found by itself."""
        if needed in self.stack.named:
            return
        if files := self.luggage[wanted_by].get(fold(needed.name)):
            self.register(self.unpack(files))
            return
        for packs in self.search_places(wanted_by):
            for own in map(self.open, _named(needed.name, packs)):
                if own is None or fold(own.name) == fold(needed.name):
                    self.register(own)
                    return

    def check_not_stale(self, needed: Pack, wanted_by: Pack) -> None:
        """A copy in a bundle may not stand in for different files beside the author's own."""
        is_copy = needed.location is None or _is_zip(needed.location)
        is_authors = wanted_by.location is not None and not _is_zip(wanted_by.location)
        if is_copy and is_authors and needed not in self.stack.named:
            for path in next(self.search_places(wanted_by)).values():
                if calls_itself(path, needed.name):
                    self.register(self.open(path))

    def report_missing(self, requirement: Requirement, pack: Pack, misnamed: Pack | None) -> None:
        known = [other.name for other in self.by_name.values()]
        known += [name for packs in self.search_places(pack) for name in packs]
        taken = fold(pack.name), fold(requirement.name)
        known = [name for name in known if fold(name) not in taken]
        hint = "put its folder, zip or YAML file beside this pack, under that name"
        if misnamed:
            hint = f"the file of that name holds a pack called `{misnamed.name}`"
        elif closest(requirement.name, known):
            hint = suggest(requirement.name, known) or hint
        message = f"`{pack.name}` requires {shown(requirement.name)}, which cannot be found"
        related = [Related(misnamed.span, "named here")] if misnamed else []
        self.report.error("missing-pack", message, requirement.span, hint, related)

    def closes_cycle(self, requirement: Requirement, needed: Pack, waiting: list[Pack]) -> bool:
        if needed not in waiting:
            return False
        cycle = [pack.name for pack in (*waiting[waiting.index(needed) :], needed)]
        message = f"packs cannot require each other in a circle: {' requires '.join(cycle)}"
        hint = "a mod needs a name of its own; move what two packs share into a third"
        self.report.error("requires-cycle", message, requirement.span, hint)
        return True

    def check_version(self, requirement: Requirement, found: Pack) -> None:
        if not satisfies(found.version, requirement.versions):
            message = f"this asks for `{requirement}`, but that pack is at version {found.version}"
            hint = "get a version that fits, or widen the range"
            related = [Related(found.span, "this is the pack that was found")]
            self.report.error("wrong-version", message, requirement.span, hint, related)
