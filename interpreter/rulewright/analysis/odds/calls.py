"""Lets the analyses listen in on a program's own calls, at no cost to ordinary play.

Generated functions call each other by name, so for the length of a `with` block those names are
bound to wrappers. A wrapper passes on every call that belongs to another thread or machine.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import RLock, get_ident
from typing import Any

from rulewright.analysis.odds.explorer import Explorer, finish
from rulewright.analysis.odds.uncertain import certain
from rulewright.engine.layout import Row
from rulewright.engine.library import BUILTINS, chance, lists, numbers
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking, Function, Program
from rulewright.engine.showing import Term

_lock = RLock()
# Geometry remembers its results between games, so it may only ever see real numbers.
_TAKE_UNCERTAIN = {module.__name__ for module in (chance, lists, numbers)}
_NEED_CERTAINTY = {"create", "give", "reshape"} | {
    f"builtin_{name}"
    for name, builtin in BUILTINS.items()
    if builtin.function.__module__ not in _TAKE_UNCERTAIN
    and re.search(r"\b(Number|Length|N|T)\b.*\):", builtin.signature)
}


def merging(program: Program) -> AbstractContextManager[None]:
    """Sends the events and steps of any machine whose dice are an `Explorer` through it."""
    if merging not in program.memo:
        with _lock:
            wrappers = {name: _wrapper(name, x) for name, x in _names(program).items()}
        program.memo[merging] = {name: x for name, x in wrappers.items() if x is not None}
    return _bound(program, program.memo[merging])


@contextmanager
def explained_terms(program: Program) -> Iterator[list[Term]]:
    """Collects the terms of every sum that the rules `explain`."""
    heard: list[Term] = []
    explain, thread = _names(program)["explain"], get_ident()

    def listening(machine: Machine, terms: list[Term]) -> Any:
        if get_ident() == thread:
            heard.extend(terms[1:])
        return explain(machine, terms)

    with _bound(program, {"explain": listening}):
        yield heard


def _names(program: Program) -> dict[str, Any]:
    return program.values["score"].__globals__


@contextmanager
def _bound(program: Program, wrappers: dict[str, Function]) -> Iterator[None]:
    names = _names(program)
    with _lock:
        originals = {name: names[name] for name in wrappers}
        names.update(wrappers)
        try:
            yield
        finally:
            names.update(originals)


def _wrapper(name: str, function: Function) -> Function | None:
    return _with_certain_arguments(function) if name in _NEED_CERTAINTY else None


def merged_routines(program: Program) -> list[Function]:
    if merged_routines not in program.memo:
        program.memo[merged_routines] = [
            (_merged_asking if pauses else _merged)(function) if merges else function
            for function, pauses, merges in program.routines
        ]
    found: list[Function] = program.memo[merged_routines]
    return found


def _with_certain_arguments(function: Function) -> Function:
    return lambda *arguments: function(*map(certain, arguments))


def _merged(function: Function) -> Callable[[Machine, Row], Any]:
    def merged(machine: Machine, event: Row) -> Any:
        if type(machine.dice) is not Explorer:
            return function(machine, event)
        return machine.dice.call(lambda: function(machine, event), event)

    return merged


def _merged_asking(function: Function) -> Callable[[Machine, Row], Asking[Any]]:
    def merged(machine: Machine, event: Row) -> Asking[Any]:
        explorer = machine.dice
        if type(explorer) is not Explorer:
            return (yield from function(machine, event))
        return explorer.call(
            lambda: finish(machine, function(machine, event), explorer.policy), event
        )

    return merged
