"""Stores Lark's parse table beside the grammar, since working it out would be a tenth of a `check`.

A table from another grammar or another version of Lark is ignored, which only costs time.
"""

import json
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import lark
from lark.grammar import Rule
from lark.lexer import TerminalDef

from rulewright.syntax.builder import CALLBACKS

GRAMMAR_FILE, TABLE_FILE = "rules.lark", "rules.table.json"


class _QuickRule(Rule):
    """Lark hashes and compares a rule at each step. By identity, that runs no Python."""

    __hash__, __eq__ = object.__hash__, object.__eq__


def fingerprint(folder: Path) -> str:
    return sha256((folder / GRAMMAR_FILE).read_text("utf-8").encode()).hexdigest()[:16]


def store(folder: Path) -> None:
    parser = _built(folder)
    for rule in parser.rules:
        if rule.options.expand1 and len(rule.expansion) == 1:
            rule.alias = rule.alias or "first"  # It does what Lark would, and sooner.
    data, memo = parser.memo_serialize([TerminalDef, Rule])
    stored = {"grammar": fingerprint(folder), "lark": lark.__version__, "data": data, "memo": memo}
    (folder / TABLE_FILE).write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")


def load(folder: Path) -> lark.Lark:
    builder, stored = SimpleNamespace(**CALLBACKS), json.loads((folder / TABLE_FILE).read_bytes())
    if (stored["grammar"], stored["lark"]) != (fingerprint(folder), lark.__version__):
        return _built(folder, transformer=builder)
    # JSON has turned the numbers that were keys into text.
    table = stored["data"]["parser"]["parser"]
    table["states"] = {int(number): state for number, state in table["states"].items()}
    memo = {
        int(number): _QuickRule.deserialize(part, {}) if part["__type__"] == "Rule" else part
        for number, part in stored["memo"].items()
    }
    # Lark's own standalone parsers start this way. `Lark.load` takes no transformer.
    return lark.Lark._load_from_dict(stored["data"], memo, transformer=builder)  # type: ignore


def _built(folder: Path, **options: Any) -> lark.Lark:
    text = (folder / GRAMMAR_FILE).read_text("utf-8")
    return lark.Lark(text, parser="lalr", lexer="basic", keep_all_tokens=True, **options)
