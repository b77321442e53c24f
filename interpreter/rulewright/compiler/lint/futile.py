"""Warns of statements and conditions that are legal, but come too early, too late or at a card."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from rulewright.compiler.codegen import ir
from rulewright.compiler.model.symbols import Event, Field, Findings, Handing, Model, Part, Stage
from rulewright.compiler.model.types import Kind
from rulewright.diagnostics import Report, Span
from rulewright.names import closest
from rulewright.syntax import tree

_ENDINGS = ("stop", "cancel", "win", "draw", "refuse")
_ORDER = {"before": 1, "instead of": 2, "after": 3}


def stage_of(event: Event, step: Part | None, timing: str) -> Stage:
    """Numbers the moments of an event in the order in which they come."""
    if step is None:
        return Stage(event, 3 * len(event.steps) + 1 if timing == "after" else 0)
    return Stage(event, 3 * event.steps.index(step) + _ORDER[timing])


def hand(model: Model, thing: ir.Expr, span: Span, parameter: Field | None = None) -> None:
    """Notes a thing that must be in play, or must be if this parameter must."""
    is_traceable = thing.constant or thing in model.findings.parameters
    if is_traceable and isinstance(thing.type, Kind) and thing.type is not model.game:
        model.findings.handings.append(Handing(thing, span, parameter))


def check_reachable(model: Model, nodes: Sequence[tree.Node]) -> None:
    work = [node for node in nodes if not isinstance(node, tree.Note)]
    for ending, following in pairwise(work):
        if isinstance(ending, tree.Command) and ending.verb in _ENDINGS:
            message = f"this never happens, because `{ending.verb}` has ended the rule"
            hint = f"put `{ending.verb}` last"
            model.findings.report.warning("never-run", message, following.span, hint)
            return


def check_name(model: Model, subject: ir.Expr, text: ir.Expr, span: Span) -> None:
    """Rules may name things freely, so only a text that is nearly a card's name is suspect."""
    is_name = getattr(subject.origin, "member", None) is model.thing.members["name"]
    if is_name and text.constant and isinstance(typed := text.constant.value, str):
        names = dict.fromkeys(card.name for card in model.cards)
        if typed not in names and (meant := closest(typed, names)):
            message, hint = f'no card is called exactly "{typed}"', f'did you mean "{meant}"?'
            model.findings.report.warning("never-true", message, span, hint)


def check_not_added(model: Model, amount: tree.Expr, adding: str) -> None:
    """For what follows `to`, where a plus sign can only be a slip."""
    if isinstance(amount, tree.Unary) and amount.operator == "+":
        number = amount.operand.span.text
        message = f"`to` does not add: it puts {number} in place of what was there"
        hint = f"to add, write `{adding.replace('...', number)}`; otherwise drop the `+`"
        model.findings.report.warning("not-added", message, amount.span, hint)


def warn(findings: Findings, report: Report) -> None:
    for warning in findings.report.diagnostics:
        report.add(warning)
    _find_cards_changed(findings, report)
    _find_early_tests(findings, report)
    for field, stage, span in findings.writes:
        if (
            stage
            and stage == stage_of(stage.event, None, "after")
            and stage.event not in findings.kept
        ):
            message = f"by then `{stage.event.name}` is over, so its `{field.name}` is not used"
            report.warning("too-late", message, span, "use `before`, or hook one of its steps")


def _find_cards_changed(findings: Findings, report: Report) -> None:
    givers: dict[object, list[Handing]] = {}
    for handing in findings.handings:
        givers.setdefault(handing.parameter, []).append(handing)
    changed = [*{x.thing: x for x in givers.pop(None, [])}.values()]
    for thing, span, _ in changed:  # it grows, as each such parameter leads back to its callers
        if parameter := findings.parameters.get(thing):
            changed += givers.pop(parameter, [])
        else:
            message = f"`{thing.type.name}` is the printed card, not a copy of it in play"
            hint = f"name one in play, such as `first(all {thing.type.name})`"
            if getattr(thing.type, "holder", None):
                hint = f"say whose, as in `x.{thing.type.name}` or `take {thing.type.name} from x`"
            report.warning("not-in-play", message, span, hint)


def _find_early_tests(findings: Findings, report: Report) -> None:
    earliest: dict[Field, int] = {}
    for field, stage, _ in findings.writes:
        place = stage.place if stage else -1
        earliest[field] = min(place, earliest.get(field, place))
    for field, stage, span in findings.tests:
        is_blank = field.word == "track" and (field.base is None or field.base.constant)
        if is_blank and earliest.get(field, -1) > stage.place:
            event, steps = stage.event.name, stage.event.steps
            step = steps[min((earliest[field] - 1) // 3, len(steps) - 1)] if steps[1:] else None
            hint = f"use `after {event}`" + (f", or `after {event}.{step.name}`" if step else "")
            message = f"at this moment `{event}` has not yet worked out `{field.name}`"
            report.warning("too-early", message, span, hint)
