"""Writes the schemas for editors: one for any pack, and one for each bundled game."""

from __future__ import annotations

import sys

from rulewright.compiler.check.entries.editors import schema_text
from rulewright.diagnostics import Report
from rulewright.game.rules import analysed
from rulewright.packs import bundled_names, read_stack
from rulewright.paths import data_dir


def games() -> list[str]:
    """The bundled packs that are not mods."""
    return [name for name in bundled_names() if read_stack([name], Report()).game.name == name]


def main() -> int:
    status = 0
    (data_dir("schemas") / "pack.schema.json").write_text(schema_text(None), "utf-8", newline="\n")
    for game in games():
        model = analysed([game], examples=False)
        path = data_dir("schemas") / f"{game}.schema.json"
        if model.report.failed:
            print(f"{game} has mistakes: see `rulewright check {game}`", file=sys.stderr)
            status = 1
        else:
            path.write_text(schema_text(model), "utf-8", newline="\n")
            print(f"wrote {path.name}")
    return status


if __name__ == "__main__":
    sys.exit(main())
