"""Takes the path of a folder, a zip or one YAML file, and gives the decoded files of that pack.

It stays inside the pack, and within the limits.
"""

from __future__ import annotations

import io
import os
import re
import stat
import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NoReturn

from rulewright.diagnostics import Report, Source, Span
from rulewright.packs import limits
from rulewright.packs.attachments import Attachment
from rulewright.packs.decoding import decode, printable, whole_file
from rulewright.packs.files import (
    CARRIED,
    MANIFESTS,
    Overlay,
    PackFiles,
    has_manifest,
    is_hidden_text,
    is_ignored,
    is_manifest,
    is_pack_file,
    is_yaml,
    pack_root,
    packs_in,
    walk,
)
from rulewright.paths import data_dir

# Editors add their own ending to a name, and file managers then hide it.
_MISNAMED = re.compile(r"\.((ya?ml|rules)\.(txt|rtf|docx?)|rule|yam|ymal|yalm)$", re.IGNORECASE)
_HIDDEN = "its name or its folder's starts with a dot", "rename it, or move it out of the pack"
_OUTSIDE = "it is not in the folder with pack.yaml", "move it there, and make the zip again"
_Open = Callable[[], IO[bytes] | IO[str]]


class _Refused(Exception):
    """The pack as a whole cannot be read, and the reason has been reported."""


def collect(path: Path, report: Report, overlay: Overlay) -> PackFiles | None:
    """The files of the pack at `path`, named from that path as it is written."""
    try:
        files = _Collector(path, report, overlay).collect()
    except _Refused:
        return None
    files.location = path
    files.bundled = path.resolve().parent == data_dir("content").resolve()
    return files


def _reading_order(relative: str) -> tuple[bool, str, str]:
    return not is_manifest(relative), unicodedata.normalize("NFC", relative).casefold(), relative


def _open_binary(path: Path) -> IO[bytes]:
    return path.open("rb")


def _open_member(path: Path, name: str) -> IO[bytes]:
    import zipfile

    with zipfile.ZipFile(path) as archive:
        return archive.open(name)


class _Collector:
    def __init__(self, path: Path, report: Report, overlay: Overlay) -> None:
        self.path, self.report, self.overlay = path, report, overlay
        self.span = whole_file(str(path))
        self.bytes_read = 0
        self.others: list[tuple[Path, int, Callable[[], IO[bytes]] | None]] = []

    def collect(self) -> PackFiles:
        try:
            if self.path.is_dir():
                return self.assemble(self.folder_contents(), self.path)
            if self.path.suffix.lower() == ".zip":
                return self.zip()
            if is_yaml(self.path.name):
                return self.single(self.path.name, self.path, partial(self.open_file, self.path))
        except OSError as error:
            self.refuse_unreadable(error)
        root = pack_root(self.path)
        as_json = "a pack may be JSON, if its name ends in .yaml"
        hint = as_json if self.path.suffix.lower() == ".json" else None
        return self.refuse(
            "not-a-pack",
            "a pack is a folder with a pack.yaml, a .zip of that folder, or one .yaml file",
            self.span,
            f"this file is part of the pack `{root}`; name that" if root != self.path else hint,
        )

    def folder_contents(self) -> dict[str, _Open]:
        root = self.path.resolve()
        if not has_manifest(root) and not any(root / name in self.overlay for name in MANIFESTS):
            self.refuse_without_manifest([str(inner) for inner in packs_in(self.path).values()])
        contents: dict[str, _Open] = {}
        for count, path in enumerate(walk(self.path, self.refuse_unreadable)):
            self.check_count(count, limits.LISTED_FILES, "files and folders")
            relative = path.relative_to(self.path).as_posix()
            if any(map(is_ignored, relative.split("/"))):
                self.warn_unread(relative, *_HIDDEN)
                continue
            is_folder = path.is_dir()
            is_inside = Path(os.path.realpath(path)).is_relative_to(root)
            if not is_folder and not is_pack_file(path.name):
                if is_inside and path.is_file():
                    self.list_other(relative, path.stat().st_size, partial(_open_binary, path))
                elif not is_inside:
                    self.list_other(relative, 0, None)
                continue
            if not is_inside:
                self.refuse_escape(relative)
            if not is_folder:
                contents[relative] = partial(self.open_file, path)
        for path in self.overlay:
            if path.is_relative_to(root) and is_pack_file(path.name):
                inner = path.relative_to(root)
                if not any(map(is_ignored, inner.parts)):
                    contents[inner.as_posix()] = partial(self.open_file, path)
        return contents

    def list_other(self, relative: str, size: int, opener: Callable[[], IO[bytes]] | None) -> None:
        if not _MISNAMED.search(relative):
            self.others.append((self.path / relative, size, opener))
        else:
            hint = "save it as plain text, with a name that ends in `.yaml` or `.rules`"
            self.warn_unread(relative, "of how its name ends", hint)

    def warn_unread(self, relative: str, reason: str, hint: str) -> None:
        span = whole_file(str(self.path / relative))
        self.report.warning("ignored-file", f"this file is not read, because {reason}", span, hint)

    def open_file(self, path: Path) -> IO[bytes] | IO[str]:
        if (unsaved := self.overlay.get(Path(os.path.realpath(path)))) is not None:
            return io.StringIO(unsaved)
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise OSError(0, "it is not an ordinary file", str(path))
        return path.open("rb")

    def zip(self) -> PackFiles:
        import zipfile
        import zlib

        from rulewright.packs import zips

        if self.path.stat().st_size > limits.ZIP_BYTES:
            self.refuse_size("a zip", limits.ZIP_BYTES, self.path)
        try:
            if not self.path.is_file():
                raise zipfile.BadZipFile
            with zips.opened(self.path) as archive:
                self.check_count(len(archive.infolist()), limits.LISTED_FILES, "files and folders")
                contents: dict[str, _Open] = {}
                for member in archive.infolist():
                    name = PurePosixPath(written := zips.name_of(member))
                    if name.is_absolute() or ".." in name.parts:
                        self.refuse_escape(member.filename)
                    if is_hidden_text(name):
                        self.warn_unread(str(name), *_HIDDEN)
                    if written.endswith("/") or any(map(is_ignored, name.parts)):
                        continue
                    is_link = stat.S_ISLNK(member.external_attr >> 16)
                    # The other methods cannot be told to stop expanding at the limit.
                    usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
                    if not is_pack_file(name.name):
                        opener = partial(_open_member, self.path, member.filename)
                        if usual:
                            self.list_other(
                                str(name), member.file_size, None if is_link else opener
                            )
                        continue
                    if is_link:
                        self.refuse_escape(member.filename)
                    if not usual or str(name) in contents:
                        raise zipfile.BadZipFile
                    contents[str(name)] = partial(archive.open, member)
                return self.unwrap(contents)
        except zips.TooManyMembers:
            self.refuse_count(limits.LISTED_FILES, "files and folders")
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            self.refuse(
                "bad-zip",
                "this zip is damaged, has a password, or is compressed in an unusual way",
                self.span,
                "unpack it and name the folder, or make it again with `rulewright bundle`",
            )

    def unwrap(self, contents: dict[str, _Open]) -> PackFiles:
        """Finds the pack in a zip, however many folders it was wrapped in."""
        manifests = [path for path in map(PurePosixPath, contents) if is_manifest(path.name)]
        if not manifests and len(contents) == 1 and is_yaml(only := next(iter(contents))):
            return self.single(PurePosixPath(only).name, self.path / only, contents[only])
        root = min((path.parent for path in manifests), key=lambda at: len(at.parts), default=None)
        if root is None or not all(path.is_relative_to(root) for path in manifests):
            self.refuse_without_manifest([str(path.parent) for path in manifests])
        inside = {}
        for path in map(PurePosixPath, contents):
            if path.is_relative_to(root):
                inside[str(path.relative_to(root))] = contents[str(path)]
            else:
                self.warn_unread(str(path), *_OUTSIDE)
        return self.assemble(inside, self.path / root)

    def single(self, name: str, label: Path, opener: _Open) -> PackFiles:
        if (source := self.source(label, opener)) is None:
            raise _Refused
        return PackFiles({name: source}, {})

    def assemble(self, contents: dict[str, _Open], label: Path) -> PackFiles:
        own: dict[str, _Open] = {}
        carried: dict[str, dict[str, _Open]] = {}
        for relative, opener in contents.items():
            match relative.split("/", 2):
                case [folder, name, inner] if folder == CARRIED:
                    carried.setdefault(name, {})[inner] = opener
                case _:
                    own[relative] = opener
        files = self.decode_all(own, label)
        for name, inner_contents in sorted(carried.items()):
            files.carried[name] = self.decode_all(inner_contents, label / CARRIED / name)
        return files

    def decode_all(self, contents: dict[str, _Open], label: Path) -> PackFiles:
        self.check_count(len(contents), limits.PACK_FILES, "YAML and rules files")
        manifests = sorted(filter(is_manifest, contents))
        if not manifests:
            self.refuse_without_manifest([], label)
        if len(manifests) > 1:
            self.refuse(
                "not-a-pack",
                f"this pack has both {manifests[0]} and {manifests[1]}",
                whole_file(str(label / manifests[1])),
                "keep one of them",
            )
        files = PackFiles({}, self.attachments_in(label))
        for relative in sorted(contents, key=_reading_order):
            if (source := self.source(label / relative, contents[relative])) is not None:
                name = unicodedata.normalize("NFC", printable(relative))
                if files.sources.setdefault(name, source) is not source:
                    message = "two files have this name, in spellings that look the same"
                    self.refuse("not-a-pack", message, whole_file(source.name), "rename one")
            elif is_manifest(relative):
                raise _Refused
            else:
                files.incomplete = True
        return files

    def attachments_in(self, folder: Path) -> dict[str, Attachment]:
        found = {}
        for path, size, opener in self.others:
            if path.is_relative_to(folder) and not path.is_relative_to(folder / CARRIED):
                name = unicodedata.normalize("NFC", printable(path.relative_to(folder).as_posix()))
                found[name] = Attachment(name, printable(str(path)), size, opener)
        return found

    def source(self, label: Path, opener: _Open) -> Source | None:
        with opener() as file:
            # One byte over the limit is enough to refuse a file, whatever size it claims to be.
            content = file.read(limits.FILE_BYTES + 1)
        self.bytes_read += len(content)
        if len(content) > limits.FILE_BYTES:
            self.refuse_size("a file in a pack", limits.FILE_BYTES, label)
        if self.bytes_read > limits.PACK_BYTES:
            self.refuse_size("a pack's YAML and rules", limits.PACK_BYTES, self.path)
        return decode(str(label), content, self.report)

    def check_count(self, count: int, limit: int, what: str) -> None:
        if count > limit:
            self.refuse_count(limit, what)

    def refuse_count(self, limit: int, what: str) -> NoReturn:
        self.refuse("too-big", f"a pack may hold at most {limit:,} {what}", self.span)

    def refuse(self, code: str, message: str, span: Span, hint: str | None = None) -> NoReturn:
        self.report.error(code, message, span, hint)
        raise _Refused

    def refuse_size(self, what: str, limit: int, label: Path) -> NoReturn:
        message = f"{what} may take at most {limit // limits.MEGABYTE} MB"
        self.refuse("too-big", message, whole_file(str(label)), "split it into smaller ones")

    def refuse_escape(self, name: str) -> NoReturn:
        self.refuse(
            "outside-pack",
            f"`{printable(name)}` is a link or path that leads out of the pack",
            self.span,
            "put a copy of the file in the pack, or list the other pack under `requires`",
        )

    def refuse_unreadable(self, error: OSError) -> NoReturn:
        reason = (error.strerror or "it is damaged").lower()
        span = whole_file(str(error.filename or self.path))
        self.refuse("unreadable-file", f"this cannot be read: {reason}", span)

    def refuse_without_manifest(
        self, inner_packs: list[str], label: Path | None = None
    ) -> NoReturn:
        hint = "add a pack.yaml with `format: 1` and `name:`"
        if inner_packs:
            hint += f", or name a pack inside it, such as `{printable(inner_packs[0])}`"
        span = whole_file(str(label or self.path))
        self.refuse("not-a-pack", "there is no pack.yaml at the top of this", span, hint)
