"""Writes the first file of a new pack.

A game may ship a `starter.yaml.in` beside its `pack.yaml`, with a card, an ability and an example
in its own terms. A starter is tried before it is handed over, because a mod between the game and
the new pack may have broken it. The one in this folder fits any game.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rulewright.analysis.examples import run_example
from rulewright.compiler.check.entries.editors import schema_text
from rulewright.diagnostics import PackError, Report
from rulewright.engine.errors import Refused
from rulewright.game.rules import analysed, load, program_of, rules_from
from rulewright.names import fold
from rulewright.packs import Pack, bundled_names, limits, read_stack

STARTER = "starter.yaml.in"
_NAME = re.compile(r"[^\W_][\w -]{0,59}")


class Start(NamedTuple):
    text: str
    schema: str
    base: Pack | None


def start(name: str, base: str | None, schema_file: str) -> Start:
    """A mod of the pack `base`, or else a whole game, that passes `check` and `test`."""
    if not _NAME.fullmatch(name):
        raise Refused(f"`{name}` cannot name a pack: use up to 60 letters, digits and hyphens")
    stack = _packs_of(base) if base else []
    if fold(name) in map(fold, [*bundled_names(), *(pack.name for pack in stack)]):
        raise Refused(f"there is already a pack called `{name}`: choose another name")
    words = [word.capitalize() for word in re.findall(r"[^\W_]+", name)]
    # Cards and kinds are named after the pack, so that two new packs can be used together.
    title = " ".join(word for word in words if word[0].isupper() or word.isdecimal())
    title = title if title[:1].isupper() else f"New {title}".strip()
    header = [
        f"# yaml-language-server: $schema={schema_file}",
        "format: 1",
        f"name: {_quoted(name)}",
        'version: "0.1"',
        *([f"requires: [{_quoted(stack[-1].name)}]"] if stack else []),
    ]
    values = {
        "Title": title,
        "Kind": title.replace(" ", ""),
        "key": title.lower().replace(" ", "_"),
    }
    # The trial finds a bundled pack by itself, and is then spared reading its examples.
    beside = [base] if base and not stack[-1].bundled else []
    for template in _templates(stack):
        text = "\n".join(header) + "\n\n" + Template(template).safe_substitute(values)
        if schema := _trial(text, beside):
            return Start(text, schema, stack[-1] if stack else None)
    if base:
        load(base)  # Its own mistakes are the likelier cause.
    raise Refused(f"the names made from `{name}` are taken in `{base}`: choose another name")


def _packs_of(base: str) -> list[Pack]:
    report = Report()
    stack = read_stack([base], report)
    if report.failed:
        raise PackError(report.diagnostics)
    return stack.packs


def _quoted(name: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w -]*", name) and name.lower() != "null"
    return name if is_plain else json.dumps(name, ensure_ascii=False)


def _templates(stack: list[Pack]) -> Iterator[str]:
    for pack in reversed(stack):
        path = pack.location and pack.location / STARTER
        # As with any file of a pack, no link may lead out of it.
        if path and path.is_file() and not path.is_symlink():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                yield file.read(limits.FILE_BYTES)
    yield Path(__file__).with_name("mod.yaml.in" if stack else "game.yaml.in").read_text("utf-8")


def _trial(text: str, beside: list[str]) -> str | None:
    """The schema of a pack with this text, provided that nothing is wrong with it."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "trial.yaml")
        path.write_text(text, "utf-8")
        model = analysed([*beside, path])
    try:
        rules = rules_from(model)
    except PackError:
        return None
    own = model.stack.named[-1]
    warned = any(found.span.source is own.span.source for found in model.report.diagnostics)
    examples = [example for example in program_of(rules).examples if example.pack == own.name]
    if warned or any(run_example(rules, example).failure for example in examples):
        return None
    return schema_text(model)
