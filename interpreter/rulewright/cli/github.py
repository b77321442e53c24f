"""Diagnostics as GitHub workflow commands, which it shows beside the lines of a pull request."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from rulewright.cli import console
from rulewright.diagnostics import Diagnostic
from rulewright.paths import real

_SHOWN = 10  # errors for each step of a workflow, and as many warnings


def annotate(diagnostics: Sequence[Diagnostic]) -> None:
    """Where GitHub would drop some, the last that it shows lists the rest."""
    for severity, count in Counter(each.severity for each in diagnostics).items():
        alike = [each for each in diagnostics if each.severity == severity]
        own = count if count <= _SHOWN else _SHOWN - 1
        for found in alike[:own]:
            _command(severity, {**_place(found), "title": found.code}, _message(found))
        if rest := alike[own:]:
            lines = ["{file}:{line}: ".format_map(_place(each)) + _message(each) for each in rest]
            _command(severity, {"title": f"{len(rest)} more {severity}s"}, "\n".join(lines))


def _message(found: Diagnostic) -> str:
    message = found.placed_message
    return (f"{message} ({found.hint})" if found.hint else message).replace("\n", " ")


def _place(found: Diagnostic) -> dict[str, object]:
    return {"file": _in_repository(found.file), "line": found.line, "col": found.column}


def _in_repository(name: str) -> str:
    """GitHub knows a file by its path from the top of the repository, wherever a step runs."""
    path = real(name)
    checkouts = [folder for folder in path.parents if os.path.lexists(folder / ".git")]
    workspace = os.environ.get("GITHUB_WORKSPACE")
    for top in (*checkouts, *([real(workspace)] if workspace else ())):
        if path.is_relative_to(top):
            return path.relative_to(top).as_posix()
    return Path(name).as_posix()


def _command(name: str, properties: dict[str, object], message: str) -> None:
    listing = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in properties.items())
    console.print_command(f"::{name} {listing}::{_escaped(message)}")


def _escaped(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda special: quote(special[0]), text)
