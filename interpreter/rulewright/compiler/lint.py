"""Looks at the checked whole for what is legal but would silently do nothing."""

from __future__ import annotations

from rulewright.compiler.symbols import Table
from rulewright.names import fold


def check_teams(table: Table) -> None:
    stack = table.stack
    sections = {key: kind.section or "" for key, kind in table.sections.items()}
    for word in stack.team_sections:
        if fold(word.text) not in sections:
            table.unknown("section", word.text, word.span, sections.values())


def warn(table: Table) -> None:
    pass
