"""Values as a reader sees them, and sums with the reason for every term."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from rulewright.diagnostics import Span
from rulewright.engine import limits
from rulewright.engine.listings import modified
from rulewright.engine.machine import Machine
from rulewright.engine.operators import bounded, room_for, room_for_text, whole
from rulewright.engine.program import RULE, Listing, Shape
from rulewright.engine.secrets import ABSENT, is_masked, name_of
from rulewright.names import listed
from rulewright.units import format_length

# An amount, and what it is for.
Term = tuple[int, str]
# Where an amount comes from: a line of the rules and, if that declares a field, whose and which.
Origin = tuple[Span, int | None, str]
Sourced = tuple[int, str, Origin | None]  # what is hidden has no origin


class Sum(NamedTuple):
    """What one `explain` listed after its first term, and the first value that it opened up."""

    terms: list[Term]
    name: str
    arguments: tuple[tuple[Any, Shape], ...]
    sources: list[Sourced]  # of every term, the first too
    text: str
    line: int  # how many lines the story had by then


class Numeral(NamedTuple):
    """A number in a caption."""

    name: str
    sources: list[Sourced]
    is_length: bool


NUMERAL_MARK = "\uffff"  # which Unicode keeps out of all text


def say(machine: Machine, line: str) -> None:
    """Takes a line that was worked out with the story's readers for viewers."""
    assert machine.lines is not None
    machine.spend(len(line) // 16)
    if machine.viewers and line.lstrip().startswith(ABSENT):
        line = line.replace(ABSENT, ABSENT.capitalize(), 1)
    if machine.on_say:
        machine.on_say(machine)
    machine.lines.append(line)
    machine.viewers = ()


def hears(machine: Machine, players: tuple[int, ...]) -> bool:
    """Whether a line for these players is worked out for this story."""
    return all(reader in players for reader in machine.readers)


def tell(machine: Machine, line: str) -> None:
    """Says a private line, which need not wait for the end of a `together`."""
    if machine.readers or machine.script is not None:  # a referee's story only tries it for faults
        say(machine, line)
    if (seal := machine.seal) and machine.lines and len(machine.readers) == 1:
        machine.lines.insert(seal.opening.lines, machine.lines.pop())
        machine.seal = seal._replace(opening=seal.opening._replace(lines=seal.opening.lines + 1))


def plain(value: int | str | None) -> str:
    return "none" if value is None else str(bounded(value))


def show(machine: Machine, value: Any, shape: Shape) -> str:
    if value is None:
        return "none"
    unit = machine.program.unit
    machine.fuel -= 8 if shape.name in ("length", "point") else 1
    match shape.name:
        case "thing":
            return name_of(machine, value)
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
            if machine.viewers and shape.item.name == "thing":
                return _joined(machine, _backs_counted(machine, value))
            return _joined(machine, (show(machine, item, shape.item) for item in value))
        case "number" | "text":
            return str(value)
    return f"a {shape.name}"


def _backs_counted(machine: Machine, things: tuple[int | None, ...]) -> list[str]:
    """Hidden things come last, since their place among the others may tell what they are."""
    names, backs = [], Counter[str]()
    for thing in things:
        if thing is not None and is_masked(machine, thing):
            backs[name_of(machine, thing)] += 1
        else:
            names.append("none" if thing is None else name_of(machine, thing))
    return names + [back + f" (x{count})" * (count > 1) for back, count in sorted(backs.items())]


def _joined(machine: Machine, members: Iterable[str]) -> str:
    words, length = [], 0
    for word in members:
        words.append(word)
        if (length := length + len(word) + 2) > limits.TEXT_LENGTH:
            break
    room_for_text(machine, length)
    return listed(words) or "nothing"


def modifier_terms(
    machine: Machine, listings: Iterable[Listing], total: Any, *arguments: Any
) -> list[Sourced]:
    """What each modifier in force does to a value's base."""
    terms: list[Sourced] = []
    for listing in listings:
        machine.spend(2)
        changed, bearer = modified(machine, listing, total, arguments)
        if changed != total:
            rule = listing[RULE]
            if is_masked(machine, bearer):
                label, origin = name_of(machine, bearer), None
            else:
                label = rule.showing(machine, bearer, *arguments) if rule.showing else rule.label
                origin = rule.span, None, ""
            terms.append((whole(changed or 0) - whole(total or 0), label, origin))
        total = changed
    return terms


def paid(machine: Machine, terms: list[Sourced]) -> list[Sourced]:
    """Charges for terms, which are copied at each level of the sum that they are part of."""
    room_for(machine, len(terms))
    return terms


def numeral(
    machine: Machine, words: str, total: int | None, terms: list[Sourced], about: tuple[Any, ...]
) -> str:
    """Notes a number's terms, and puts its place among `Machine.numerals` before its words."""
    assert machine.numerals is not None
    name, span, is_length = about
    if rest := (total or 0) - sum(amount or 0 for amount, _, _ in terms):
        terms = [*terms, (rest, "", (span, None, ""))]
    machine.numerals.append(Numeral(name, terms, is_length))
    return f"{NUMERAL_MARK}{len(machine.numerals) - 1}{NUMERAL_MARK}{words}"


def negated(terms: list[Sourced]) -> list[Sourced]:
    return [(-amount, label, origin) for amount, label, origin in terms]


def explain(machine: Machine, terms: list[Sourced], name: str = "", *arguments: Any) -> str:
    first, *others = paid(machine, terms)
    rest = [(amount, label) for amount, label, _ in others if amount]
    room_for_text(machine, sum([4 + len(label) for _, label in rest]))
    text = plain(first[0])
    if reasons := [f"{amount:+} {label}".rstrip() for amount, label in rest]:
        text = f"{text} {' '.join(reasons)} = {sum(term[0] or 0 for term in terms)}"
    if machine.explained is not None:
        sources = [
            (amount, label, None if origin and is_masked(machine, origin[1]) else origin)
            for amount, label, origin in (first, *(term for term in others if term[0]))
        ]
        machine.explained.append(
            Sum(rest, name, arguments, sources, text, len(machine.lines or ()))
        )
    return text
