"""Patterns that match the arguments of an event or value, and the clauses after a comma."""

from collections.abc import Sequence

from rulewright.compiler.check import binding, expressions, lookup, members, operators
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Field
from rulewright.compiler.model.types import NONE, TRUTH, Kind, ListType, fits
from rulewright.names import listed
from rulewright.syntax import tree

_OPPOSITES = ({"first", "last"}, {"highest by", "lowest by"})


def match(scope: Scope, subject: checked.Expr, node: tree.Expr) -> tuple[checked.Expr, Kind | None]:
    """The test that a subject matches, and the kind that it is then known to be."""
    if isinstance(subject.type, Kind) and lookup.names_entry(scope, node):
        return operators.kind_test(scope, subject, node)
    wanted = subject.type
    if isinstance(node, tree.ListOf) and not isinstance(wanted, ListType):
        tests = [match(scope, subject, item)[0] for item in node.items]
        return checked.Junction(node.span, TRUTH, "or", tests), None
    value = expressions.check(node, scope, wanted)
    if isinstance(value.type, ListType) and not isinstance(wanted, ListType):
        return operators.membership(scope, node.span, subject, value), None
    known = value.type if isinstance(value.type, Kind) and not value.type.is_entry else None
    return operators.equality(scope, node.span, subject, value), known


def match_all(
    scope: Scope, callee: str, fields: list[Field], arguments: Sequence[tree.Argument]
) -> tuple[list[checked.Expr], Scope]:
    """The tests of a pattern, and the scope in which its parameters can be named."""
    names = [field.name for field in fields]
    arguments = [own for own in arguments if not _is_a_condition(own, names, scope)]
    labels = {own.name.text: own.name for own in arguments if own.name}

    def check(given: binding.Named) -> tuple[list[checked.Expr], Scope]:
        tests, inner = [], scope.with_fields(fields, matched=True)
        for field in (field for field in fields if field.name in given):
            node = given[field.name]
            if label := labels.get(field.name):
                scope.model.refer(label.span, field)
            subject = members.parameter(scope.model, field, (label or node).span)
            noted = checked.Noted(subject.span, subject.type, subject) if scope.traced else subject
            test, kind = match(scope, noted, node)
            tests.append(test)
            if kind is not None and fits(kind, subject.type):
                inner.names[field.name].value = operators.known_as(subject, kind)
        return tests, inner

    return binding.check_arguments(scope, callee, names, arguments, check)[0]


def _is_a_condition(argument: tree.Argument, parameters: list[str], scope: Scope) -> bool:
    """Reports `Wound(amount > 1)`, where the parameter is not yet in scope."""
    test = argument.value
    if argument.name or not isinstance(test, tree.Binary) or not isinstance(test.left, tree.Name):
        return False
    name = test.left.text
    if name not in parameters or name in lookup.names_in(scope):
        return False
    hint = f"write `{name} = ...` here, or put the test after the brackets, with `if`"
    scope.report.error("misplaced", "a test cannot stand in these brackets", test.span, hint)
    return True


def during(pattern: tree.Pattern, scope: Scope) -> checked.Expr:
    event = lookup.event_named(scope, pattern.name)
    if event is None:
        return checked.Broken(pattern.span)
    if pattern.part is not None:
        hint = f"write `during {event.name}`, or make the step an event of its own"
        scope.report.error("misplaced", "`during` cannot name a step", pattern.part.span, hint)
    span, running = pattern.span, checked.Running(pattern.span, event, event)
    names = [field.name for field in event.fields]

    def check(given: binding.Named) -> list[checked.Expr]:
        reads = [
            lookup.read(scope, own, span, running) for own in event.fields if own.name in given
        ]
        return [match(scope, read, given[read.member.name])[0] for read in reads]

    tests, _ = binding.check_arguments(scope, event.name, names, pattern.arguments, check)
    is_over = checked.Binary(span, TRUTH, "=", running, checked.Constant(span, NONE, None))
    return checked.Junction(span, TRUTH, "and", [operators.negation(is_over), *tests])


def clauses(
    nodes: Sequence[tree.Clause], allowed: Sequence[str], what: str, scope: Scope
) -> dict[str, tree.Clause]:
    found: dict[str, tree.Clause] = {}
    for clause in nodes:
        word = _spelled(clause.word)
        if clause.word not in allowed:
            hint = "it takes " + listed([_spelled(x) for x in allowed], "or") if allowed else None
            scope.report.error("wrong-clause", f"{word} does not go with {what}", clause.span, hint)
        elif clause.word in found:
            scope.report.error("wrong-clause", f"{word} is given twice", clause.span)
        elif rival := next((x for x in found if {x, clause.word} in _OPPOSITES), None):
            scope.report.error("wrong-clause", f"{word} contradicts `{rival}`", clause.span)
        else:
            found[clause.word] = clause
    return found


def _spelled(word: str) -> str:
    return "`once per`" if word == "per" else f"`{word}`"


def clause_text(found: dict[str, tree.Clause], word: str, scope: Scope) -> checked.Expr | None:
    value = found[word].value if word in found else None
    return expressions.text(value, scope) if value else None
