"""Stores Lark's parse table beside the grammar, after a change to the grammar or to Lark."""

from pathlib import Path

from rulewright.syntax.table import store

if __name__ == "__main__":
    store(Path(__file__).resolve().parents[1] / "grammar")
