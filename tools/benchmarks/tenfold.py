"""Writes a mod that brings mercs-2 to ten times its cards and abilities, rules and all."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

import yaml

from rulewright.paths import data_dir

_COPIES = range(2, 11)
_DECLARED = re.compile(r'(?:"|\\n)(?:action|event) ([A-Z]\w*)\(')


def write(scratch: Path) -> Path:
    folder = scratch / "tenfold"
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text("format: 1\nname: tenfold\nrequires: [mercs-2]\n", "utf-8")
    abilities: dict[str, Any] = {}
    cards: list[Any] = []
    for file in sorted((data_dir("content") / "mercs-2").glob("*/*.yaml")):
        sections = yaml.safe_load(file.read_text("utf-8"))
        abilities.update(sections.get("abilities", {}))
        cards += sections.get("cards", [])
    for number in _COPIES:
        text = yaml.dump(_copy(abilities, cards, number), Dumper=_Blocks, sort_keys=False)
        (folder / f"copy-{number}.yaml").write_text(text, "utf-8")
    return folder


def _copy(abilities: dict[str, Any], cards: list[Any], number: int) -> Any:
    """Every name that these declare gets the number, wherever it is used among them."""
    text = json.dumps({"abilities": abilities, "cards": cards}, ensure_ascii=False)
    names = {*abilities, *_DECLARED.findall(text), *(card["name"] for card in cards)}
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    whole_name = rf"(?<![A-Za-z&])(?<!& )({choices})(?!\w| [A-Z&])"
    # A keyword may share an ability's name, so lists of keywords are passed over.
    pattern = re.compile(rf'"keywords": \[[^]]*]|{whole_name}')
    return json.loads(pattern.sub(lambda x: f"{x[1]} Mk{number}" if x[1] else x[0], text))


class _Blocks(yaml.SafeDumper):
    """Writes text of several lines as a block, which is how rules must be written."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
