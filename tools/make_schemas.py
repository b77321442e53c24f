"""Writes schemas/<game>.schema.json for each bundled game. Run it after changing a `kind`."""

from __future__ import annotations

from rulewright.compiler.schemas import schema_text
from rulewright.diagnostics import Report
from rulewright.game.rules import analysed, rules_from
from rulewright.packs import bundled_names, read_stack
from rulewright.paths import data_dir


def games() -> list[str]:
    """The bundled packs that are whole games, not house rules."""
    return [name for name in bundled_names() if read_stack([name], Report()).game.name == name]


def main() -> None:
    for game in games():
        table = analysed([game], examples=False)
        rules_from(table)
        path = data_dir("schemas") / f"{game}.schema.json"
        path.write_text(schema_text(table), "utf-8", newline="\n")
        print(f"wrote {path.name}")


if __name__ == "__main__":
    main()
