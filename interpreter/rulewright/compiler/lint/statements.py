"""Finds the statements and sums that do nothing, or not what they seem to."""

import re
from itertools import pairwise

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Modifier
from rulewright.compiler.model.symbols import Event, Example, Model
from rulewright.compiler.model.types import NUMBER
from rulewright.diagnostics import Report

_ENDINGS = ("stop", "cancel", "win", "draw", "refuse")
_SIGNED = re.compile(r"\+\s*([\w.]*(?:\(.*\))?)")


def unreachable_statements(model: Model, report: Report) -> None:
    for block in model.index.blocks():
        for ending, following in pairwise(block):
            if isinstance(ending, checked.Command) and ending.verb in _ENDINGS:
                message = f"this never happens, because `{ending.verb}` has ended the rule"
                report.warning("never-run", message, following.span, f"put `{ending.verb}` last")
                break


def unused_names(model: Model, report: Report) -> None:
    used = {local.name for local, _ in model.index.every(checked.Local)}
    for let, owner in model.index.every(checked.Let):
        names_a_result = isinstance(let.value, checked.Local) and not let.value.name.text
        is_excused = names_a_result or isinstance(owner, Example | Event)
        if (name := let.name.text) and not (let.name in used or is_excused):
            hint = f"`let` only names something new; to change something, write `set {name} to`"
            report.warning("never-read", f"nothing uses this `{name}`", let.name_span, hint)


def plus_signs_that_do_not_add(model: Model, report: Report) -> None:
    """After `to`, a plus sign can only be a slip."""
    changes = model.index.every(checked.Assign)
    amounts = [(change.value, f"add ... to {change.place.span.text}") for change, _ in changes]
    amounts += [(rule.total, "by +...") for rule in model.rules if isinstance(rule, Modifier)]
    for amount, adding in amounts:
        if signed := _SIGNED.fullmatch(amount.span.text):
            message = f"`to` does not add: it puts {signed[1]} in place of what was there"
            hint = f"to add, write `{adding.replace('...', signed[1])}`; otherwise drop the `+`"
            report.warning("not-added", message, amount.span, hint)


def fractions_rounded_away(model: Model, report: Report) -> None:
    for sum_, owner in model.index.every(checked.Binary):
        match sum_.left, sum_.operator, sum_.right:
            case checked.Constant(value=int(a)), "/", checked.Constant(value=int(b)) if b > 0:
                if a % b and sum_.left.type is NUMBER and not isinstance(owner, Example):
                    hint = f"multiply by it in place: `x * {a} / {b}`, or `times {a} / {b}`"
                    message = f"numbers are whole, so this is just {a // b}"
                    report.warning("rounds-to-zero", message, sum_.span, hint)
