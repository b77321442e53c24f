"""Stores Lark's parse table beside the grammar. Run it after changing grammar/rules.lark."""

import json

from rulewright.paths import data_dir
from rulewright.syntax.grammar import TABLE_FILE, tabulate


def main() -> None:
    folder = data_dir("grammar")
    table = tabulate((folder / "rules.lark").read_text(encoding="utf-8"))
    text = json.dumps(table, separators=(",", ":")) + "\n"
    (folder / TABLE_FILE).write_text(text, "utf-8", newline="\n")
    print(f"wrote {TABLE_FILE}")


if __name__ == "__main__":
    main()
