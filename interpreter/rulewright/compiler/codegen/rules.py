"""Writes the functions of a standing rule. Each takes the rule's bearer, `me`, first."""

from rulewright.compiler.codegen import members, segments, statements
from rulewright.compiler.codegen.costs import A_FRACTION
from rulewright.compiler.codegen.expressions import expression, expressions, junction, proposal
from rulewright.compiler.codegen.guards import guards_first
from rulewright.compiler.codegen.writer import Line, Writer, call, tuple_of
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Denial, Grant, Handler, Modifier, Provider, Rule


def _parameters(rule: Rule) -> list[str]:
    if isinstance(rule, Modifier):
        return ["me", *members.subjects(rule.hooks)]
    if isinstance(rule, Denial):
        return ["me", "a0", "a1"]
    return ["me"] if isinstance(rule, Grant) else ["me", "ev"]


def main_function(writer: Writer, rule: Rule) -> str:
    """It gives a modifier's new total, or else whether the rule applies."""
    me, *others = _parameters(rule)
    if isinstance(rule, Modifier):
        return writer.function(
            rule, rule.span, [me, "total", *others], lambda: _modify(writer, rule)
        )
    parameters = [me, "given"] if isinstance(rule, Provider) else [me, *others]
    return writer.returning(rule, rule.span, parameters, lambda: _applies(writer, rule))


def showing(writer: Writer, rule: Rule) -> str | None:
    if (label := rule.showing) is None:
        return None
    return writer.returning(label, rule.span, _parameters(rule), lambda: expression(writer, label))


def chooser(writer: Writer, rule: Rule) -> str | None:
    if not isinstance(rule, Handler) or (things := rule.choosers) is None:
        return None
    key = chooser, rule
    return writer.returning(
        key, rule.span, ["me", "ev"], lambda: statements.seat_of(writer, things)
    )


def lapsed(writer: Writer, rule: Rule) -> str | None:
    if not isinstance(rule, Handler) or (test := rule.lapsed) is None:
        return None
    return writer.returning(test, rule.span, ["me"], lambda: expression(writer, test))


def body(writer: Writer, rule: Rule) -> str | None:
    """It runs a handler, or lists what a `grant` lends."""

    def lines() -> list[Line]:
        if isinstance(rule, Grant):
            lent = (tuple_of(statements.copied(writer, own)) for own in rule.specimens)
            return [Line(rule.span, f"return {tuple_of(lent)}")]
        assert isinstance(rule, Handler)
        counting = [Line(rule.span, "if not timer_rings(S, me): return")] if rule.setter else []
        handover = segments.handover(writer, rule.span, rule.body, _parameters(rule))
        return [*counting, *handover, *statements.block(writer, rule.body)]

    if isinstance(rule, Handler | Grant):
        return writer.function((body, rule), rule.span, _parameters(rule), lines)
    return None


def _guard(writer: Writer, rule: Rule, more: list[str]) -> str:
    """The tests, and last, since it costs most, whether the rule's trait is in force."""
    in_force = ["in_force(S, me)"] if writer.model.is_switched(rule.group.owner) else []
    return junction([*expressions(writer, guards_first(rule)), *more, *in_force])


def _modify(writer: Writer, rule: Modifier) -> list[Line]:
    span = rule.span
    test = _guard(writer, rule, [] if rule.operation == "to" else ["total is not None"])
    total = expression(writer, rule.total)
    applied = [Line(span, f"S.fired[{rule.index}] += 1"), Line(span, f"return {total}")]
    if members.is_fractional(rule.hooks):
        writer.owe(A_FRACTION)
        if rule.operation == "times":
            applied.insert(0, Line(span, "total = exact(total)"))
    return [Line(span, f"if {test}:", applied), Line(span, "return total")]


def _applies(writer: Writer, rule: Rule) -> str:
    match rule:
        case Handler():
            return _guard(writer, rule, _has_options(writer, rule))
        case Provider(actor=checked.Expr() as actor):
            name = writer.constant(rule.action.parameters[0].name)
            is_named = f"({name} not in given or {expression(writer, actor)} in given[{name}])"
            return _guard(writer, rule, [is_named])
        case Provider():
            return _guard(writer, rule, [])
    writer.owe(int(isinstance(rule, Denial)))  # the engine tries every one that is in force
    # The others have no body to count their firing.
    return f"({_guard(writer, rule, [])} and {call('fired', rule.index)})"


def _has_options(writer: Writer, rule: Handler) -> list[str]:
    """A `may` that opens with a choice is only asked when there is something to choose."""
    match rule.body if rule.choosers else []:
        case [checked.Choose(otherwise=[]) as choice, *_]:
            return [f"bool({expression(writer, choice.options)})"]
        case [checked.Offer() as offer, *_]:
            return [f"bool({call('is_allowed', proposal(writer, offer.proposal))})"]
    return []
