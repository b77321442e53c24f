"""The save format: JSON with the packs' sources, the setup, the seed and the answers.

It holds no engine state. Opening one replays it, so it depends only on what the language means.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.diagnostics import PackError, Report, Source, Span
from rulewright.game.setup import Setup
from rulewright.paths import data_dir, write_whole

FORMAT = 1
_LARGEST = 64 * 1024 * 1024


class SaveError(PackError):
    """A save is missing, damaged, or from a later release."""


class Save(NamedTuple):
    sources: dict[str, Any]
    setup: Setup
    seed: int
    answers: list[Any]
    extras: dict[str, Any]  # a front end's own notes, such as who plays which seat


def damaged(name: str, cause: str, hint: str = "open an earlier save") -> SaveError:
    report = Report()
    report.error("bad-save", f"this save cannot be opened: {cause}", Span(Source(name, "")), hint)
    return SaveError(report.diagnostics)


def _checksum(document: dict[str, Any]) -> str:
    from hashlib import sha256

    content = {key: value for key, value in document.items() if key != "checksum"}
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def encode(save: Save) -> str:
    document = {
        "format": FORMAT,
        "seed": save.seed,
        "teams": save.setup.teams,
        "seats": save.setup.seats,
        "settings": dict(save.setup.settings),
        "answers": save.answers,
        "extras": save.extras,
        "sources": save.sources,
    }
    document["checksum"] = _checksum(document)
    return json.dumps(document) + "\n"


def decode(content: bytes | str, name: str) -> Save:
    from jsonschema import Draft202012Validator

    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        raise damaged(name, "it is cut short, or it is not a save") from None
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise damaged(name, "it is not a Rulewright save")
    if document["format"] > FORMAT:
        raise damaged(name, f"it has format {document['format']}", "update Rulewright")
    schema = json.loads((data_dir("schemas") / "save.schema.json").read_text("utf-8"))
    for problem in Draft202012Validator(schema).iter_errors(document):
        part = f"its `{problem.path[0]}` part" if problem.path else "part of it"
        raise damaged(name, f"{part} is missing or damaged")
    if document["checksum"] != _checksum(document):
        raise damaged(name, "it has changed since it was written")
    seats = document["seats"] and int(document["seats"])
    setup = Setup(tuple(document["teams"]), seats, tuple(document["settings"].items()))
    answers = [tuple(map(int, x)) if isinstance(x, list) else int(x) for x in document["answers"]]
    return Save(document["sources"], setup, int(document["seed"]), answers, document["extras"])


def read(path: Path) -> Save:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST + 1)
    except OSError as problem:
        raise damaged(str(path), (problem.strerror or "").lower(), "check its name") from None
    if len(content) > _LARGEST:
        raise damaged(str(path), "it is larger than any save")
    return decode(content, str(path))


def write(path: Path, save: Save) -> None:
    write_whole(path, encode(save).encode())
