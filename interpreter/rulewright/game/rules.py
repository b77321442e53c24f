"""Loads and checks packs. The reader and the compiler are imported only when they are needed."""

from __future__ import annotations

import gc
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from os import PathLike, fspath
from time import time_ns
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import Diagnostic, PackError, Report
from rulewright.engine.program import Program
from rulewright.game import cache

if TYPE_CHECKING:
    from rulewright.compiler import Model
    from rulewright.packs import Pack, Stack

Reference = str | PathLike[str]
Sources = dict[str, Any]  # the text of every file of every pack, as a save holds it

# Errors about packs that an earlier release accepted and that still play as they did then. In the
# sources of a save they are only warnings, so their checks must leave the model whole.
TOLERATED_IN_SAVES = {
    "baked-bonus",
    "conflicting-rules",
    "dice-arithmetic",
    "invalid",
    "no-such-name",
}


@dataclass(frozen=True, eq=False)
class Rules:
    """A checked and compiled stack of packs. Any number of games can share one."""

    name: str
    title: str
    seats: tuple[int, ...]  # the allowed numbers of players, the usual one first
    _program: Program = field(repr=False)
    _sources: Sources = field(repr=False)
    _team_sections: tuple[str, ...] = field(repr=False)
    _default_teams: tuple[str, ...] = field(repr=False)
    _warnings: tuple[Diagnostic, ...] = field(repr=False)
    _versions: dict[str, str] = field(repr=False)


def load(*packs: Reference) -> Rules:
    """Loads a game and any mods. Raises `PackError` if they have mistakes."""
    references, started = [fspath(pack) for pack in packs], time_ns()
    with uncollected():
        rules = cache.recall(references)
        if rules is None:
            model = analysed(packs, examples=False)
            rules = rules_from(model)
            cache.keep(references, model.stack, rules, started)
    return rules


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that makes many objects and few cycles. Collecting is a third of a compilation."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def check(*packs: Reference) -> list[Diagnostic]:
    """Every error and warning in these packs, taken together."""
    try:
        return analysed(packs).report.diagnostics
    except PackError as unknown:
        return unknown.diagnostics


@uncollected()
def analysed(packs: Sequence[Reference], *, examples: bool = True, why: str | None = None) -> Model:
    """The packs' symbols, with their mistakes in its report. Raises only for an unknown pack."""
    from rulewright.compiler import analyse
    from rulewright.packs import read_stack

    if not packs:
        raise TypeError("name at least one pack")
    report = Report()
    stack = read_stack([fspath(pack) for pack in packs], report)
    return analyse(stack, report, examples=examples, why=why)


@uncollected()
def carried_by(model: Model, why: str | None = None) -> list[Model]:
    """Each pack inside a named bundle, without the mods above it, which may break its examples."""
    from rulewright.compiler import analyse
    from rulewright.packs import restore, snapshot

    stack, models = model.stack, []
    for pack in () if model.report.failed else stack.packs:
        if pack.location is None and pack not in stack.named:
            line = [own for own in stack.packs if own is pack or own.name in pack.ancestors]
            alone = restore(snapshot(replace(stack, packs=line, named=[pack])), report := Report())
            models.append(analyse(alone, report, why=why))
    return models


_recent: deque[Rules] = deque(maxlen=8)


def remember(rules: Rules) -> None:
    """Spares `restored` from compiling these rules again, for a while."""
    forget(rules)
    _recent.appendleft(rules)  # A game that was just saved opens with its own rules.


def forget(rules: Rules) -> None:
    with suppress(ValueError):
        _recent.remove(rules)


def restored(sources: object, checked: Callable[[Any], Model] | None = None) -> Rules:
    """The rules whose sources a save or a job carries. `checked` stands in for `model_from`."""
    for rules in [*_recent]:
        if rules._sources == sources:
            return rules
    with uncollected():
        rules = cache.compiled(sources, lambda: rules_from((checked or model_from)(sources)))
    remember(rules)
    return rules


class TolerantReport(Report):
    def add(self, diagnostic: Diagnostic) -> None:
        is_tolerated = diagnostic.code in TOLERATED_IN_SAVES
        super().add(replace(diagnostic, severity="warning") if is_tolerated else diagnostic)


@uncollected()
def model_from(sources: object) -> Model:
    from rulewright.compiler import analyse
    from rulewright.packs import restore

    report = TolerantReport()
    return analyse(restore(sources, report), report, examples=False, advice=False)


def model_without(model: Model, packs: Sequence[Pack]) -> Model | None:
    """The rules as they are without these packs and those that require them, if any are left."""
    from rulewright.packs import snapshot

    names = {pack.name for pack in packs}
    left = [own for own in model.stack.packs if names.isdisjoint({own.name, *own.ancestors})]
    base = model_from(snapshot(replace(model.stack, packs=left, named=left))) if left else None
    return None if base is None or base.report.failed else base


@uncollected()
def rules_from(model: Model) -> Rules:
    from rulewright.compiler import build
    from rulewright.packs import snapshot

    program = build(model)
    if program is None:
        raise PackError(model.report.diagnostics)
    stack: Stack = model.stack
    game = stack.game
    return Rules(
        game.name,
        game.title or game.name,
        tuple(stack.seats),
        program,
        snapshot(stack),
        tuple(word.text for word in stack.team_sections),
        tuple(word.text for word in stack.default_teams),
        tuple(model.report.diagnostics),
        {pack.name: pack.version for pack in stack.packs},
    )


def program_of(rules: Rules) -> Program:
    return rules._program


def sources_of(rules: Rules) -> Sources:
    return rules._sources


def versions_of(rules: Rules) -> dict[str, str]:
    """By the name of each pack in force, the game's first."""
    return rules._versions


def warnings_of(rules: Rules) -> tuple[Diagnostic, ...]:
    return rules._warnings
