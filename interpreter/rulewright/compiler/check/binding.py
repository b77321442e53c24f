"""Matches arguments to parameters. Arguments in the wrong order get one message, with the right."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from typing import TypeVar

from rulewright.compiler.check import expressions, lookup, members
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Field
from rulewright.compiler.model.types import described
from rulewright.diagnostics import Diagnostic, Report, Span
from rulewright.names import closest, fold
from rulewright.syntax import tree

_MOST_ARGUMENTS = 6
_MISFITS = ("wrong-type", "ambiguous-name")
_Arguments = Sequence[tree.Argument]
_Checked = TypeVar("_Checked")
Named = dict[str, tree.Expr]


def check_arguments(
    scope: Scope,
    callee: str,
    names: list[str],
    arguments: _Arguments,
    check: Callable[[Named], _Checked],
    order: list[str] | None = None,
) -> tuple[_Checked, bool]:
    """Checks the arguments under their parameters' names, and says whether each found one.

    Those without a name go by `order`. If some do not fit, it looks for an order in which all do.
    """
    model, report, order = scope.model, scope.report, names if order is None else order
    known = report.count
    given = _named(scope, callee, names, arguments, order)
    result, is_sound = check(given), len(given) == len(arguments)
    if report.count == known or model.is_guessing or len(arguments) > _MOST_ARGUMENTS:
        return result, is_sound
    misfits = _misfits(report, arguments)
    for guess in _orders(arguments) if misfits else ():
        model.report, model.is_guessing = Report(), True
        try:
            guessed = check(_named(scope, callee, names, guess, order))
            fits = not _misfits(model.report, guess)
        finally:
            model.report, model.is_guessing = report, False
        if fits:
            for misfit in misfits:
                report.withdraw(misfit)
            span = arguments[0].span.through(arguments[-1].span)
            hint = f"write `{callee}({', '.join(map(_written, guess))})`"
            report.error("wrong-order", f"the arguments of `{callee}` look swapped", span, hint)
            return guessed, is_sound
    return result, is_sound


def bind(
    scope: Scope, callee: str, fields: list[Field], arguments: _Arguments, span: Span
) -> list[checked.Expr]:
    """One expression for each parameter."""
    types = {field.name: members.type_of(scope.model, field) for field in fields}

    def check(given: Named) -> dict[str, checked.Expr]:
        return {
            name: expressions.require(node, scope, types[name], f"`{name}` of `{callee}`")
            for name, node in given.items()
        }

    values, is_sound = check_arguments(scope, callee, [*types], arguments, check)
    for field in fields:
        if field.name not in values and field.default is None and is_sound:
            values[field.name] = left_out(scope, callee, field, span)
    return [values.get(name) or checked.Omitted(span, type_) for name, type_ in types.items()]


def left_out(scope: Scope, callee: str, field: Field, span: Span) -> checked.Expr:
    wanted = members.type_of(scope.model, field)
    nearby = lookup.implicit(scope, field.name, span)
    if found := nearby and expressions.convert(scope.model, nearby, wanted):
        return found
    if nearby is None and fold(field.name) in scope.model.unreadable:
        return checked.Broken(span)
    hint = f"write `{callee}({field.name} = ...)`"
    if nearby is not None:
        hint = f"the `{field.name}` here is {described(nearby.type)}, not {described(wanted)}"
    scope.report.error("wrong-arguments", f"`{callee}` needs its `{field.name}`", span, hint)
    return checked.Broken(span)


def _named(
    scope: Scope, callee: str, names: list[str], arguments: _Arguments, order: list[str]
) -> Named:
    found: Named = {}
    for place, argument in enumerate(arguments):
        name = argument.name.text if argument.name else order[place] if place < len(order) else None
        if name is None:
            takes = f"takes ({', '.join(order)})" if order else "takes no arguments here"
            scope.report.error("wrong-arguments", f"`{callee}` {takes}", argument.span)
        elif argument.name and name not in names:
            other = argument.value.span.text
            hint = f"the parameter comes first: `{other} = {name}`" if other in names else None
            hint = None if closest(name, names) else hint
            scope.model.unknown(f"parameter of `{callee}`", name, argument.name.span, names, hint)
        elif name in found:
            scope.report.error("wrong-arguments", f"`{name}` is given twice", argument.span)
        else:
            found[name] = argument.value
    return found


def _misfits(report: Report, arguments: _Arguments) -> list[Diagnostic]:
    found = (report.at(own.value.span, code) for own in arguments for code in _MISFITS)
    return [misfit for misfit in found if misfit is not None]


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
