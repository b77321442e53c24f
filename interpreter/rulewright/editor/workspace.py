"""Takes the open files, and gives the analysis of each one's pack, kept until a file changes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulewright import compiler
from rulewright.analysis.catalogue import Catalogue
from rulewright.compiler import Model
from rulewright.diagnostics import Diagnostic, Excerpt, Report, Source, Span
from rulewright.packs import limits, pack_root, read_stack
from rulewright.packs.decoding import normalised, whole_file
from rulewright.packs.files import RULES_SUFFIX, is_manifest, is_yaml
from rulewright.paths import real
from rulewright.syntax import parse

_ONE_FILE_PACK = re.compile(r"^\{?\s*format\s*:\s*\d", re.MULTILINE)


class Cursor(NamedTuple):
    path: Path
    line: int
    column: int

    def is_in(self, span: Span) -> bool:
        """The place just after a word counts as in it."""
        start, end = (span.line, span.column), (span.end_line, span.end_column)
        return start <= (self.line, self.column) <= end and path_of(span.source) == self.path


def path_of(source: Source) -> Path:
    if source.name == "<built in>":
        return Path(compiler.__file__).with_name("prelude.rules")
    return real(source.name)


@dataclass
class Analysis:
    """What the checker made of a pack, with everything that it requires."""

    model: Model

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.model)

    @property
    def is_complete(self) -> bool:
        """Whether the checker got past the declarations."""
        return not self.model.stack.incomplete

    def reads(self, path: Path) -> bool:
        return any(path.is_relative_to(real(place)) for place in self.model.stack.locations)


class Workspace:
    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        self._current: dict[Path, Analysis] = {}  # by the pack's folder or file
        self._last_complete: dict[Path, Analysis] = {}

    def edit(self, path: Path, text: str) -> None:
        self.texts[path] = normalised(text)
        self.touch(path)

    def close(self, path: Path) -> None:
        self.texts.pop(path, None)
        self.touch(path)
        for root in self._last_complete.keys() - self.roots():
            del self._last_complete[root]

    def touch(self, path: Path) -> None:
        """Forgets what depends on a file. A pack that lacked something may have lacked this."""
        self._current = {
            root: analysis
            for root, analysis in self._current.items()
            if analysis.is_complete and not analysis.reads(path)
        }

    def forget(self) -> None:
        """A file that comes or goes may change which pack any `requires` finds."""
        self._current = {}

    def locations(self) -> set[Path]:
        """The folders and files of all the packs in use."""
        stacks = (analysis.model.stack for analysis in self._current.values())
        return {real(place) for stack in stacks for place in stack.locations}

    def copy(self) -> Workspace:
        """For another thread to check, while this one goes on being edited."""
        other = Workspace()
        other.texts, other._current = dict(self.texts), dict(self._current)
        return other

    def adopt(self, checked: Workspace, changed: set[Path]) -> None:
        """Takes over a copy's analyses, of which those that read a changed file are stale."""
        roots = self.roots()
        for root, analysis in checked._last_complete.items():
            if root in roots and root not in self._current:
                self._last_complete[root] = analysis
        for path in changed:
            checked.touch(path)
        self._current = checked._current | self._current

    def analysis_of_line(self, root: Path, cursor: Cursor) -> Analysis:
        """The last analysis, without waiting for a new one, if the cursor's line is as it was."""
        last = self._last_complete.get(root)
        if root in self._current or last is None:
            return self.analysis(root)
        now = Source("", self.texts[cursor.path]).line(cursor.line)
        files = (file for pack in last.model.stack.packs for file in pack.files.values())
        is_same = now in (file.line(cursor.line) for file in files if path_of(file) == cursor.path)
        return last if is_same else self.analysis(root)

    def root_of(self, path: Path) -> Path | None:
        """The pack that an open file belongs to. Other YAML is none of our business."""
        root = pack_root(path)
        if root != path:
            return root
        if is_manifest(path.name):
            return path.parent
        is_pack = is_yaml(path.name) and _ONE_FILE_PACK.search(self.texts.get(path, ""))
        return path if is_pack else None

    def roots(self) -> list[Path]:
        return list(dict.fromkeys(filter(None, map(self.root_of, self.texts))))

    def analyse(self, root: Path, changes: dict[Path, str], *, examples: bool = True) -> Analysis:
        report = Report()
        stack = read_stack([root], report, self.texts | changes)
        return Analysis(compiler.analyse(stack, report, examples=examples))

    def analysis(self, root: Path) -> Analysis:
        if root not in self._current:
            analysis = self._current[root] = self.analyse(root, {})
            if analysis.is_complete:
                self._last_complete[root] = analysis
        return self._current[root]

    def best_analysis(self, cursor: Cursor) -> Analysis | None:
        """An analysis to take names from while the cursor's line is half typed. It may be stale."""
        root = self.root_of(cursor.path)
        if root is None:
            return None
        if root not in self._last_complete and not self.analysis(root).is_complete:
            lines = self.texts[cursor.path].split("\n")
            lines[cursor.line - 1] = ""
            return self.analyse(root, {cursor.path: "\n".join(lines)}, examples=False)
        return self._last_complete[root]

    def diagnostics(self) -> dict[Path, list[Diagnostic]]:
        """What `check` says of each pack that has a file open, by file."""
        report = Report()
        for root in self.roots():
            for found in self.analysis(root).model.report.diagnostics:
                report.add(found)
        for path, text in self.texts.items():
            if path.suffix.lower() == RULES_SUFFIX and self.root_of(path) is None:
                _check_loose(path, text, report)
        by_file: dict[Path, dict[object, Diagnostic]] = {}
        for found in report.diagnostics:
            # Two packs may reach one file by different paths.
            same = found.span.line, found.span.column, found.code
            by_file.setdefault(path_of(found.span.source), {})[same] = found
        return {path: list(found.values()) for path, found in by_file.items()}


def _check_loose(path: Path, text: str, report: Report) -> None:
    if len(text) <= limits.FILE_BYTES:
        parse(Excerpt(Source(str(path), text), text), report)
    else:
        message = f"a file of rules may take at most {limits.FILE_BYTES // limits.MEGABYTE} MB"
        report.error("too-big", message, whole_file(str(path)), "split it into smaller ones")
