"""Finds the rules that come too early or too late in an event, or wait for what never comes."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler
from rulewright.compiler.model.symbols import Event, Member, Model, Part
from rulewright.diagnostics import Related, Report

_ORDER = {"before": 1, "instead of": 2, "after": 3}
_ANY_TIME = -1


class _Write(NamedTuple):
    """A change to a parameter or track of an event."""

    statement: checked.Assign
    field: Member
    event: Event
    moment: int


def _moment(event: Event, step: Part | None, timing: str) -> int:
    """Numbers the moments of an event in the order in which they come."""
    if step is None:
        return 3 * len(event.steps) + 1 if timing == "after" else 0
    return 3 * event.steps.index(step) + _ORDER[timing]


def _handlers(model: Model) -> list[Handler]:
    return [rule for rule in model.rules if isinstance(rule, Handler)]


def _writes(model: Model) -> Iterator[_Write]:
    for change, owner in model.index.every(checked.Assign):
        place = change.place
        if isinstance(place, checked.Read) and isinstance(event := place.member.owner, Event):
            moment = _ANY_TIME
            if isinstance(owner, Handler) and owner.hooks is event:
                moment = _moment(event, owner.step, owner.timing)
            elif isinstance(owner, Part) and owner.event is event:
                moment = _moment(event, owner, "instead of")
            yield _Write(change, place.member, event, moment)


def hooks_on_the_disabled(model: Model, report: Report) -> None:
    for rule in _handlers(model):
        event = rule.hooks
        if removal := (rule.step and rule.step.disabled) or (
            event.word != "event" and event.disabled
        ):
            related = [Related(removal.span, "it is disabled here")]
            message = "this waits for something that is disabled"
            report.warning("never-run", message, rule.span, None, related)


def notices_taken_as_running(model: Model, report: Report) -> None:
    for running, _ in model.index.every(checked.Running):
        event = running.event
        if event.word == "event" and event.pack is model.prelude:
            message = f"`{event.name}` only gives notice, so it is never running"
            hint = f"hook it with `after {event.name}`, and write just `thing` there"
            report.warning("never-true", message, running.span, hint)


def handlers_after_removal(model: Model, report: Report) -> None:
    """Finds a moment by which a step has always removed what the pattern says is the bearer."""
    for rule in _handlers(model):
        event = rule.hooks
        if event.word != "event" or rule.lasting or rule.setter or rule.group.owner.disabled:
            continue
        moment = _moment(event, rule.step, rule.timing)
        passed = [step for step in event.steps if _moment(event, step, "instead of") < moment]
        removed = {
            checked.parameter_of(thing)
            for step in passed
            for line in step.body or ()
            if isinstance(line, checked.Command) and line.verb == "remove"
            for thing in checked.children(line.operand)
        }
        if any(_matched_with_bearer(test) in removed - {None} for test in rule.tests):
            hint = "use `before`, or add `, even out of play`"
            message = f"by then `{event.name}` has removed the bearer, and its rules have stopped"
            report.warning("too-late", message, rule.span, hint)


def _matched_with_bearer(test: checked.Expr) -> Member | None:
    if isinstance(test, checked.Binary) and test.right.span.text in ("bearer", "self"):
        return checked.parameter_of(test.left)
    return None


def tests_too_early(model: Model, report: Report) -> None:
    earliest: dict[Member, int] = {}
    for _, field, _, moment in _writes(model):
        earliest[field] = min(moment, earliest.get(field, moment))
    for rule in _handlers(model):
        event, steps = rule.hooks, rule.hooks.steps
        tested = set(map(checked.parameter_of, checked.walk([rule.condition])))
        for track in event.tracks:
            is_blank = track.base is None or isinstance(track.base, checked.Constant)
            is_early = earliest.get(track, _ANY_TIME) > _moment(event, rule.step, rule.timing)
            if rule.condition and track in tested and is_blank and is_early:
                step = steps[min((earliest[track] - 1) // 3, len(steps) - 1)] if steps[1:] else None
                hint = f"use `after {event.name}`"
                hint += f", or `after {event.name}.{step.name}`" if step else ""
                message = f"at this moment `{event.name}` has not yet worked out `{track.name}`"
                report.warning("too-early", message, rule.condition.span, hint)


def changes_too_late(model: Model, report: Report) -> None:
    kept = [let.value.type for let, _ in model.index.every(checked.Let)]
    for change, field, event, moment in _writes(model):
        is_over = moment == _moment(event, None, "after") and event not in kept
        if is_over and not _is_read_later(model, change, field):
            message = f"by then `{event.name}` is over, so its `{field.name}` is not used"
            hint = "use `before`, or hook one of its steps"
            report.warning("too-late", message, change.span, hint)


def _is_read_later(model: Model, change: checked.Assign, field: Member) -> bool:
    """By its own rule, or by another `after` that does not come in an earlier band."""
    rules = [
        rule
        for rule in _handlers(model)
        if (rule.hooks, rule.timing, rule.step) == (field.owner, "after", None)
    ]
    own = next(rule for rule in rules if change in model.index.within(rule))
    nodes = model.index.within(own)
    later = nodes[nodes.index(change) + len([*checked.walk([change])]) :]
    for rule in rules:
        later += model.index.within(rule) if rule is not own and rule.band >= own.band else []
    return any(isinstance(node, checked.Read) and node.member is field for node in later)
