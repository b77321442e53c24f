"""Runs the examples that packs carry, scripting their dice and answers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from rulewright.diagnostics import Diagnostic, PackError, Related, Report, Span
from rulewright.engine import limits
from rulewright.engine.errors import Refused
from rulewright.engine.program import Example, Feature
from rulewright.engine.seams import Ask, Machine, Run, guarded, positions, show
from rulewright.engine.seams.chance import Script, Scripted, Unmet
from rulewright.engine.seams.things import info, kinds_made
from rulewright.engine.seams.watching import Watcher, watched
from rulewright.game.questions import labels_of
from rulewright.game.rules import Rules, program_of
from rulewright.names import fold

_MOST_STEPS = 5 * limits.STEPS
_STEPS_A_QUESTION = 1_000


@dataclass(frozen=True)
class Result:
    example: Example
    failure: Diagnostic | None
    transcript: list[str]
    dice: list[str]  # the scripted dice that were rolled
    fired: list[int]  # by rule
    kinds: frozenset[int]  # those that had a thing, with their ancestors
    position: Machine | None = None  # where it ended, or failed


def run_example(
    rules: Rules,
    example: Example,
    muted: Feature | None = None,
    watchers: Sequence[Watcher] = (),
    unmet: list[Span] | None = None,
) -> Result:
    """Runs one example, without the `muted` feature.

    Given a list for them, it notes the expectations that are `unmet`, and goes on.
    """
    program = watched(program_of(rules), watchers)
    try:
        machine = positions.empty(program, rules.seats[0], muted=muted)
    except PackError as fault:
        return Result(example, fault.diagnostics[0], [], [], [0] * len(program.rules), frozenset())
    machine.script = machine.dice = script = Script()
    script.unmet = unmet
    lines: list[str] = []
    machine.lines, machine.explained = lines, []
    report = Report()
    try:
        _drive(machine, script, example, report)
    except Unmet as stop:
        with guarded(machine):
            hint = actual_values(machine) or None
        report.error("unmet-expectation", "this is not so", stop.span, hint)
    except PackError as fault:
        report.add(fault.diagnostics[0])
    except Refused as refusal:
        script.refusals[str(refusal)] = False
    # Whatever else went wrong followed from a refusal that the example did not expect.
    for reason in [reason for reason, is_named in script.refusals.items() if not is_named][:1]:
        report, hint = Report(), 'if that is meant, add `expect refused_with("some of its words")`'
        report.error("example-refused", f"the rules refuse this: {reason}", example.span, hint)
    failure = next(iter(report.diagnostics), None)
    dice = [show(machine, die.value, die.shape) for die in script.rolled] if failure else []
    kinds = frozenset[int]().union(*(program.kinds[kind].lineage for kind in kinds_made(machine)))
    return Result(example, failure, lines, dice, machine.fired, kinds, machine)


def matching(examples: list[Example], words: str) -> list[Example]:
    """Those with the words in their title, or in a file of that name, however it is spelled."""
    wanted = fold(words)
    return [
        example
        for example in examples
        if wanted in fold(example.title) or wanted == fold(PurePath(example.span.source.name).stem)
    ]


def actual_values(machine: Machine) -> str:
    """What the parts of the last watched condition came to. Namesakes are numbered, as in menus."""
    notes, machine.notes = machine.notes, []
    facts, namesakes = [], defaultdict[str, list[int]](list)
    for span, value, shape in notes:
        shown = show(machine, value, shape)
        if shape.name == "thing" and value is not None:
            alike = namesakes[shown]
            alike += [value] * (value not in alike)
            shown += f" ({alike.index(value) + 1})" * (alike[0] != value)
        facts.append(f"`{' '.join(span.text.split())}` is {shown}")
    return "; ".join(dict.fromkeys(facts))


def _drive(machine: Machine, script: Script, example: Example, report: Report) -> None:
    run = Run(machine, example.run(machine))
    budget = _MOST_STEPS
    while run.ask is not None:
        budget -= _STEPS_A_QUESTION + limits.STEPS - machine.fuel
        if budget < 0:
            report.error("over-budget", "this example never runs out of questions", example.span)
            return
        with guarded(machine):
            answer = _answer(machine, run.ask, script, example, report)
        if answer is None:
            return
        run.answer(answer)
    if script.dice:
        message = f"{len(script.dice)} of the scripted dice were never rolled, starting here"
        report.error("unused-script", message, script.dice[0].span)
    elif script.answers:
        offered = ", ".join(dict.fromkeys(script.offered))
        hint = f"these were offered: {offered}" if script.offered else None
        report.error("unused-script", "no question took this answer", script.answers[0].span, hint)
    elif not script.expectations:
        message = "this example expects nothing"
        report.error("no-expectation", message, example.span, "add an `expect` line")


def _answer(
    machine: Machine, ask: Ask, script: Script, example: Example, report: Report
) -> int | tuple[int, int] | None:
    labels = [*labels_of(ask, range(ask.size)).values()]
    script.offered += labels
    wanted = script.answers[0] if script.answers else None
    refusal = None
    if wanted is not None:
        answer: int | tuple[int, int] | None = _fitting(ask, labels, wanted, machine)
        if answer is None and ask.judge and wanted.shape.name == "point":
            refusal = ask.judge(wanted.value)
            answer = None if refusal else wanted.value
        if answer is not None:
            script.answers.popleft()
            return answer
    if refusal is None and ask.decline is not None:
        return len(ask.values)
    # An option that needs an unsuggested point is no choice unless it is scripted.
    if refusal is None and (ask.proven == 1 or (ask.proven == 0 and ask.judge is None)):
        return 0
    hint = f"the options are {', '.join(labels)}"
    if refused := [f"{ask.label(value)} ({reason})" for value, reason in ask.refusals()]:
        hint += f"; refused: {', '.join(refused)}"
    if wanted is None:
        message = f"no answer is scripted for “{ask.prompt()}”"
        report.error("unscripted-question", message, example.span, hint)
    else:
        message = f"this does not answer “{ask.prompt()}”"
        related = [Related(example.span, "in this example")]
        report.error("unscripted-question", message, wanted.span, refusal or hint, related)
    return None


def _fitting(ask: Ask, labels: list[str], wanted: Scripted, machine: Machine) -> int | None:
    if wanted.shape.name == "text":
        words = wanted.value
        for fits in (
            lambda label: label == words,
            lambda label: fold(label) == fold(words),
            lambda label: label.startswith(words + " "),
            lambda label: fold(label).startswith(fold(words)),
        ):
            for index, label in enumerate(labels):
                if fits(label):
                    return index
    elif (wanted.shape.name, wanted.shape.members) == (ask.shape.name, ask.shape.members):
        if wanted.value in ask.values:
            return ask.values.index(wanted.value)
        if ask.shape.name == "thing":
            cards = [info(machine, thing).card for thing in ask.values]
            return cards.index(wanted.value) if wanted.value in cards else None
    return None
