"""Loads and checks packs. The reader and the compiler are imported only when they are needed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import Diagnostic, PackError, Report
from rulewright.engine.program import Program

if TYPE_CHECKING:
    from rulewright.compiler import Table
    from rulewright.packs import Stack

Reference = str | PathLike[str]


@dataclass(frozen=True, eq=False)
class Rules:
    """A checked and compiled stack of packs. Any number of games can share one."""

    name: str
    title: str
    seats: tuple[int, ...]  # the allowed numbers of players, the usual one first
    _program: Program = field(repr=False)
    _sources: dict[str, Any] = field(repr=False)
    _team_sections: tuple[str, ...] = field(repr=False)
    _default_teams: tuple[str, ...] = field(repr=False)


def load(*packs: Reference) -> Rules:
    """Loads a game and any mods. Raises `PackError` if they have mistakes."""
    return rules_from(analysed(packs, examples=False))


def check(*packs: Reference) -> list[Diagnostic]:
    """Every error and warning in these packs, taken together."""
    from rulewright.compiler import build

    try:
        table = analysed(packs)
    except PackError as unknown:
        return unknown.diagnostics
    build(table)
    return table.report.diagnostics


def analysed(packs: Sequence[Reference], *, examples: bool = True, why: str | None = None) -> Table:
    """The packs' symbols, with their mistakes in its report. Raises only for an unknown pack."""
    from rulewright.compiler import analyse
    from rulewright.packs import read_stack

    if not packs:
        raise TypeError("name at least one pack")
    report = Report()
    stack = read_stack([fspath(pack) for pack in packs], report)
    return analyse(stack, report, examples=examples, why=why)


def restored(sources: object) -> Rules:
    """The rules whose sources a save or a job carries."""
    from rulewright.compiler import analyse
    from rulewright.packs import restore

    report = Report()
    return rules_from(analyse(restore(sources, report), report, examples=False))


def rules_from(table: Table) -> Rules:
    from rulewright.compiler import build
    from rulewright.packs import snapshot

    program = build(table)
    if program is None:
        raise PackError(table.report.diagnostics)
    stack: Stack = table.stack
    game = stack.packs[0]
    return Rules(
        game.name,
        game.title or game.name,
        tuple(stack.seats),
        program,
        snapshot(stack),
        tuple(word.text for word in stack.team_sections),
        tuple(word.text for word in stack.default_teams),
    )


def program_of(rules: Rules) -> Program:
    return rules._program


def sources_of(rules: Rules) -> dict[str, Any]:
    return rules._sources
