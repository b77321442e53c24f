"""Runs the compiler's passes in order."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from rulewright.compiler import events, headers, lint, members, rows, rules, scenes
from rulewright.compiler.amend import Amender
from rulewright.compiler.assemble import Assembler
from rulewright.compiler.cards import Cards
from rulewright.compiler.cycles import report_cycles
from rulewright.compiler.declare import Declarer
from rulewright.compiler.entries import Entries
from rulewright.compiler.symbols import Table, Value
from rulewright.compiler.types import UNKNOWN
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
) -> Table:
    """Checks everything that can be checked, however many mistakes there are.

    Only the examples of the packs that were asked for are read: a mod may well break its game's.
    The conditions of the rule named by `why` are made to record their values.
    """
    table = Table(stack, report, _prelude()[0])
    table.tested_packs = stack.named if examples else []
    table.traced = why and fold(why)
    try:
        _analyse(table)
    except RecursionError:
        report.error("too-complex", _TOO_DEEP, stack.packs[-1].span)
    return table


def _analyse(table: Table) -> None:
    report = table.report
    parsed = [_prelude()]
    for pack in table.stack.packs:
        wanted = pack in table.tested_packs
        parsed.append(
            (pack, [x for text in pack.rules for x in parse(text, report, examples=wanted)])
        )
    if table.stack.incomplete:
        return
    declarer = Declarer(table)
    declarer.declare_packs(headers.settled(table, parsed))
    entries = Entries(declarer)
    kinds = entries.declare_all()
    amender = Amender(declarer)
    amender.apply_all()
    Cards(entries).fill_all(kinds)
    amender.tag_all()
    _check_members(table)
    for event in (*table.events.values(), *table.tags.values()):
        events.check_event(table, event)
    for group in table.groups:
        if not group.disabled:
            rules.check_group(table, group)
    for situation in table.situations.values():
        scenes.check_situation(table, situation)
    for example in table.examples:
        scenes.check_example(table, example)
    report_cycles(table)
    lint.check_teams(table)
    if not report.failed:
        table.slots = rows.assign_slots(table)
        table.rows = [rows.build_row(table, card, table.slots) for card in table.cards]
        lint.warn(table)


def _check_members(table: Table) -> None:
    for kind in table.kinds[:]:
        for member in kind.members.values():
            for parameter in member.parameters if isinstance(member, Value) else ():
                members.type_of(table, parameter)
                members.settle(table, parameter)
            members.type_of(table, member)
            members.settle(table, member)
        for inherited, again in kind.defaults.items():
            wanted = members.type_of(table, inherited)
            members.settle(table, again, wanted)
            if members.type_of(table, again) not in (wanted, UNKNOWN):
                hint = "rename it, or give it the same type to change only its default"
                table.duplicate(again.name, again.span, inherited.span, hint)


def build(table: Table, *, only_to_check: bool = False) -> Program | None:
    """The program, unless the table's report has errors."""
    if table.report.failed:
        return None
    assembler = Assembler(table, table.rows, table.slots)
    try:
        if only_to_check:
            assembler.rehearse()
            return None
        return assembler.assemble()
    except (SyntaxError, RecursionError, MemoryError) as limit:
        line = getattr(limit, "lineno", None)
        span = assembler.generator.spans[line - 1] if line else table.stack.packs[-1].span
        table.report.error("too-complex", "this rule is nested too deeply", span, "split it up")
        return None
