"""Loads packs for a command, and passes on their warnings to those who never run `check`."""

from __future__ import annotations

from rulewright.cli import console
from rulewright.game.rules import Rules, load, warnings_of


def load_aloud(*packs: str) -> Rules:
    rules = load(*packs)
    console.print_diagnostics(warnings_of(rules), err=True)
    return rules
