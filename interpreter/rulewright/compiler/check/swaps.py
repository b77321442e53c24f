"""Turns the messages about arguments in the wrong order into one, which gives the right order."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from typing import TypeVar

from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Diagnostic, Report
from rulewright.syntax import tree

_MOST_ARGUMENTS = 6
_MISFITS = ("wrong-type", "ambiguous-name")
_Arguments = Sequence[tree.Argument]
_Checked = TypeVar("_Checked")


def in_any_order(
    model: Model, callee: str, arguments: _Arguments, check: Callable[[_Arguments], _Checked]
) -> _Checked:
    """Checks the arguments. If some do not fit, looks for an order in which all do."""
    report = model.report
    known = report.count
    result = check(arguments)
    if report.count == known or model.is_guessing or len(arguments) > _MOST_ARGUMENTS:
        return result
    misfits = _misfits(report, arguments)
    for order in _orders(arguments) if misfits else ():
        model.report, model.is_guessing = Report(), True
        try:
            guessed = check(order)
            fits = not _misfits(model.report, order)
        finally:
            model.report, model.is_guessing = report, False
        if fits:
            for misfit in misfits:
                report.withdraw(misfit)
            span = arguments[0].span.through(arguments[-1].span)
            hint = f"write `{callee}({', '.join(map(_written, order))})`"
            report.error("wrong-order", f"the arguments of `{callee}` look swapped", span, hint)
            return guessed
    return result


def _misfits(report: Report, arguments: _Arguments) -> list[Diagnostic]:
    found = (report.at(x.value.span, code) for x in arguments for code in _MISFITS)
    return [x for x in found if x is not None]


def _orders(arguments: _Arguments) -> Iterator[_Arguments]:
    """With one argument moved, which keeps the others in their order; then with two exchanged."""
    places = range(len(arguments))
    orders = []
    for old, new in sorted(permutations(places, 2), key=lambda move: abs(move[0] - move[1])):
        others = [place for place in places if place != old]
        orders.append((*others[:new], old, *others[new:]))
    for one, other in combinations(places, 2):
        orders.append(tuple({one: other, other: one}.get(place, place) for place in places))
    for order in dict.fromkeys(orders):
        yield [
            tree.Argument(slot.span, slot.name, arguments[place].value)
            for slot, place in zip(arguments, order, strict=True)
        ]


def _written(argument: tree.Argument) -> str:
    value = " ".join(argument.value.span.text.split())
    return f"{argument.name.text} = {value}" if argument.name else value
