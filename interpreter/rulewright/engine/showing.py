"""Values as a reader sees them, and sums with the reason for every term."""

from typing import Any

from rulewright.engine.listings import modified
from rulewright.engine.machine import Machine
from rulewright.engine.program import RULE, Shape
from rulewright.names import listed
from rulewright.units import format_length

# An amount, and what it is for.
Term = tuple[int, str]


def say(machine: Machine, line: str) -> None:
    assert machine.lines is not None
    machine.spend(len(line) // 16)
    machine.lines.append(line)


def plain(value: int | str | None) -> str:
    return "none" if value is None else str(value)


def show(machine: Machine, value: Any, shape: Shape) -> str:
    if value is None:
        return "none"
    unit = machine.program.unit
    match shape.name:
        case "thing":
            return str(machine.value("label", value))
        case "scale":
            return shape.members[int(value)]
        case "length":
            return format_length(value, unit)
        case "point":
            return f"({format_length(value[0], unit)}, {format_length(value[1], unit)})"
        case "square":
            return f"({value[0]}, {value[1]})"
        case "truth":
            return "true" if value else "false"
        case "list" if shape.item is not None:
            machine.spend(len(value))
            return listed([show(machine, item, shape.item) for item in value]) or "nothing"
        case "number" | "text":
            return str(value)
    return f"a {shape.name}"


def modifier_terms(machine: Machine, cell: int, total: Any, *arguments: Any) -> list[Term]:
    """What each modifier in force does to a value's base."""
    terms = []
    for listing in machine.cells[cell]:
        changed, bearer = modified(machine, listing, total, arguments)
        if changed != total:
            rule = listing[RULE]
            label = rule.showing(machine, bearer, *arguments) if rule.showing else rule.label
            terms.append(((changed or 0) - (total or 0), label))
        total = changed
    return terms


def negated(terms: list[Term]) -> list[Term]:
    return [(-amount, label) for amount, label in terms]


def explain(machine: Machine, terms: list[Term]) -> str:
    (start, _), *rest = terms
    if machine.explained is not None:
        machine.explained += rest
    reasons = [f"{amount:+} {label}".rstrip() for amount, label in rest if amount]
    if not reasons:
        return plain(start)
    return f"{plain(start)} {' '.join(reasons)} = {sum(amount or 0 for amount, _ in terms)}"
