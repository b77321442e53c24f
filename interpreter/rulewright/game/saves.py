"""The save formats, as docs/saves.md describes them. `migrations` plays a save again."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.diagnostics import PackError, Report, Source, Span
from rulewright.game import kept
from rulewright.game.record import Answer, Named, Standing
from rulewright.game.rules import Sources
from rulewright.game.setup import Setup
from rulewright.paths import data_dir, write_whole

FORMAT = 2
_SCHEMAS = {1: "save-1.schema.json", 2: "save.schema.json"}
LARGEST = 64 * 1024 * 1024
_START = re.compile(rb'\s*\{\s*"format":\s*\d+,\s*"seed":')


class SaveError(PackError):
    """A save is missing, damaged, or from a later release."""


class Save(NamedTuple):
    sources: Sources
    setup: Setup
    seed: int
    revision: int
    answers: list[Named]
    transcript: list[str]
    standing: Standing
    extras: dict[str, Any]  # a front end's own notes, such as who plays which seat


class NumberedSave(NamedTuple):
    """Format 1, which knew an answer only by its position in the menu."""

    sources: Sources
    setup: Setup
    seed: int
    answers: list[Answer]
    extras: dict[str, Any]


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
        "revision": save.revision,
        "teams": save.setup.teams,
        "seats": save.setup.seats,
        "settings": dict(save.setup.settings),
        **({"names": save.setup.names} if save.setup.names else {}),
        **({"kept": json.loads(save.setup.kept)} if save.setup.kept else {}),
        "answers": [
            (key, question, "forced") if is_forced else (key, question)
            for key, question, is_forced in save.answers
        ],
        "transcript": save.transcript,
        "question": save.standing.question,
        "winners": save.standing.winners,
        "extras": save.extras,
        "sources": save.sources,
    }
    document["checksum"] = _checksum(document)
    return json.dumps(document) + "\n"


def decode(content: bytes | str, name: str) -> Save | NumberedSave:
    document = _document(content, name)
    sources, seed, extras = document["sources"], int(document["seed"]), document["extras"]
    seats = document["seats"] and int(document["seats"])
    setup = Setup(tuple(document["teams"]), seats, tuple(document["settings"].items()))
    if document["format"] == 1:
        numbers: list[Answer] = [
            (int(each[0]), int(each[1])) if isinstance(each, list) else int(each)
            for each in document["answers"]
        ]
        return NumberedSave(sources, setup, seed, numbers, extras)
    names, records = tuple(document.get("names", ())), document.get("kept", [])
    setup = setup._replace(names=names, kept=kept.encode(records))
    answers = [Named(key, question, bool(rest)) for key, question, *rest in document["answers"]]
    standing = Standing(document["question"], tuple(document["winners"]))
    revision, transcript = int(document["revision"]), document["transcript"]
    return Save(sources, setup, seed, revision, answers, transcript, standing, extras)


def _document(content: bytes | str, name: str) -> dict[str, Any]:
    from jsonschema import Draft202012Validator

    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        raise damaged(name, "it is cut short, or it is not a save") from None
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise damaged(name, "it is not a Rulewright save")
    if document["format"] not in _SCHEMAS:
        raise damaged(name, f"it has format {document['format']}", "update Rulewright")
    schema = json.loads((data_dir("schemas") / _SCHEMAS[document["format"]]).read_text("utf-8"))
    for problem in Draft202012Validator(schema).iter_errors(document):
        part = f"its `{problem.path[0]}` part" if problem.path else "part of it"
        raise damaged(name, f"{part} is missing or damaged")
    if document["checksum"] != _checksum(document):
        raise damaged(name, "it has changed since it was written")
    return document


def is_save(path: Path) -> bool:
    """Whether a file starts as a save does, damaged or not."""
    with path.open("rb") as file:
        return _START.match(file.read(100)) is not None


def read(path: Path) -> Save | NumberedSave:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
    except OSError as problem:
        raise damaged(str(path), (problem.strerror or "").lower(), "check its name") from None
    if len(content) > LARGEST:
        raise damaged(str(path), f"it takes more than {LARGEST >> 20} MB")
    return decode(content, str(path))


def write(path: Path, save: Save) -> None:
    write_whole(path, encode(save).encode())
