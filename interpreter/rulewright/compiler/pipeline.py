"""Runs the compiler's passes in order."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from rulewright.compiler.check import events, members, rules
from rulewright.compiler.check import examples as scenes
from rulewright.compiler.check.cycles import report_cycles
from rulewright.compiler.check.entries.cards import Cards
from rulewright.compiler.codegen import rows
from rulewright.compiler.codegen.assemble import Assembler
from rulewright.compiler.declare import parents as headers
from rulewright.compiler.declare.amendments import Amender
from rulewright.compiler.declare.declarations import Declarer
from rulewright.compiler.declare.entries import Entries
from rulewright.compiler.lint import idle as lint
from rulewright.compiler.model.symbols import Model, Value
from rulewright.compiler.model.types import UNKNOWN
from rulewright.diagnostics import Excerpt, Report, Source, Span
from rulewright.engine.program import Program
from rulewright.names import fold
from rulewright.packs import Pack, Stack
from rulewright.syntax import parse, tree

_TOO_DEEP = "these rules build on one another too deeply to be checked"


@cache
def _prelude() -> tuple[Pack, list[tree.Node]]:
    source = Source("<built in>", Path(__file__).with_name("prelude.rules").read_text("utf-8"))
    return Pack("built in", Span(source)), parse(Excerpt(source, source.text), Report())


def analyse(
    stack: Stack, report: Report, *, examples: bool = True, why: str | None = None
) -> Model:
    """Checks everything that can be checked, however many mistakes there are.

    Only the examples of the packs that were asked for are read: a mod may well break its game's.
    The conditions of the rule named by `why` are made to record their values.
    """
    model = Model(stack, report, _prelude()[0])
    model.tested_packs = stack.named if examples else []
    model.traced = why and fold(why)
    try:
        _analyse(model)
    except RecursionError:
        report.error("too-complex", _TOO_DEEP, stack.packs[-1].span)
    return model


def _analyse(model: Model) -> None:
    report = model.report
    parsed = [_prelude()]
    for pack in model.stack.packs:
        wanted = pack in model.tested_packs
        parsed.append(
            (pack, [x for text in pack.rules for x in parse(text, report, examples=wanted)])
        )
    if model.stack.incomplete:
        return
    declarer = Declarer(model)
    declarer.declare_packs(headers.settled(model, parsed))
    entries = Entries(declarer)
    kinds = entries.declare_all()
    amender = Amender(declarer)
    amender.apply_all()
    Cards(entries).fill_all(kinds)
    amender.tag_all()
    _check_members(model)
    for event in (*model.events.values(), *model.tags.values()):
        events.check_event(model, event)
    for group in model.groups:
        if not group.disabled:
            rules.check_group(model, group)
    for situation in model.situations.values():
        scenes.check_situation(model, situation)
    for example in model.examples:
        scenes.check_example(model, example)
    report_cycles(model)
    lint.check_teams(model)
    if not report.failed:
        model.slots = rows.assign_slots(model)
        model.rows = [rows.build_row(model, card, model.slots) for card in model.cards]
        lint.warn(model)


def _check_members(model: Model) -> None:
    for kind in model.kinds[:]:
        for member in kind.members.values():
            for parameter in member.parameters if isinstance(member, Value) else ():
                members.type_of(model, parameter)
                members.settle(model, parameter)
            members.type_of(model, member)
            members.settle(model, member)
        for inherited, again in kind.defaults.items():
            wanted = members.type_of(model, inherited)
            members.settle(model, again, wanted)
            if members.type_of(model, again) not in (wanted, UNKNOWN):
                hint = "rename it, or give it the same type to change only its default"
                model.duplicate(again.name, again.span, inherited.span, hint)


def build(model: Model, *, only_to_check: bool = False) -> Program | None:
    """The program, unless the model's report has errors."""
    if model.report.failed:
        return None
    assembler = Assembler(model, model.rows, model.slots)
    try:
        if only_to_check:
            assembler.rehearse()
            return None
        return assembler.assemble()
    except (SyntaxError, RecursionError, MemoryError) as limit:
        line = getattr(limit, "lineno", None)
        span = assembler.generator.spans[line - 1] if line else model.stack.packs[-1].span
        model.report.error("too-complex", "this rule is nested too deeply", span, "split it up")
        return None
