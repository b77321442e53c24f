"""Runs the compiler's passes in order."""

from functools import cache
from pathlib import Path

from rulewright.compiler.check import events, examples, rules
from rulewright.compiler.check.bonuses import report_baked_bonuses
from rulewright.compiler.check.cycles import report_cycles
from rulewright.compiler.check.entries.cards import Cards
from rulewright.compiler.check.members import check_members
from rulewright.compiler.check.whole.art import check_art, report_unused_files
from rulewright.compiler.check.whole.display import read_display
from rulewright.compiler.check.whole.kept import check_kept
from rulewright.compiler.check.whole.names import report_unknown_names
from rulewright.compiler.check.whole.nesting import report_deep_nesting
from rulewright.compiler.check.whole.outlines import check_outlines
from rulewright.compiler.check.whole.rivals import report_rival_names
from rulewright.compiler.check.whole.teams import check_teams
from rulewright.compiler.declare import parents
from rulewright.compiler.declare.amendments import Amender
from rulewright.compiler.declare.declarations import Declarer
from rulewright.compiler.declare.entries import Entries
from rulewright.compiler.declare.rows import read_rows
from rulewright.compiler.lint import lint
from rulewright.compiler.lint.mod_order import report_mod_order
from rulewright.compiler.model.symbols import Model, TooManyMisses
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
    stack: Stack,
    report: Report,
    *,
    examples: bool = True,
    advice: bool = True,
    why: str | None = None,
) -> Model:
    """Declares, checks and lints: it finds every mistake, and generates only what `requires` runs.

    Only the examples of the packs that were asked for are read: a mod may well break its game's.
    Without `advice`, it stops at what it takes to play, which is all that a save needs.
    The conditions of the rule named by `why` are made to record their values.
    """
    model = Model(stack, report, _prelude()[0])
    model.tested_packs = stack.named if examples else []
    model.traced = why and fold(why)
    parsed = [_prelude(), *((pack, _parse(model, pack)) for pack in stack.packs)]
    if stack.incomplete:
        return model
    try:
        if not _declare(model, parsed):
            stack.incomplete = True
            return model
        _check(model)
        if not report.failed:
            check_outlines(model)
            read_display(model, report)
            if advice:
                lint(model)
                report_mod_order(model)
                report_unused_files(model)
        if advice and model.requirements and not report.failed:
            from rulewright.compiler.validity import check_validity

            check_validity(model)
    except TooManyMisses as stop:
        message = f"checking stops here, after {len(model.misses):,} unknown names"
        report.error("too-complex", message, stop.args[0], "mend those, and check again")
    except RecursionError:
        report.error("too-complex", _TOO_DEEP, stack.packs[-1].span)
    return model


def _parse(model: Model, pack: Pack) -> list[tree.Node]:
    wanted = pack in model.tested_packs
    return [node for text in pack.rules for node in parse(text, model.report, examples=wanted)]


def _declare(model: Model, parsed: parents.Parsed) -> bool:
    """Whether there is enough to check."""
    declarer = Declarer(model)
    declarer.declare_packs(parents.settled(model, parsed))
    if not read_rows(model):
        return False
    entries = Entries(declarer)
    kinds = entries.declare_all()
    amender = Amender(declarer)
    amender.apply_all()
    # Reading a card's values declares its variants and inline parts, which may have actions.
    Cards(entries).fill_all(kinds)
    amender.tag_all()
    return True


def _check(model: Model) -> None:
    check_members(model)
    for event in (*model.events.values(), *model.tags.values()):
        events.check_event(model, event)
    for group in model.groups:
        if not group.disabled:
            rules.check_group(model, group)
    for situation in model.situations.values():
        examples.check_situation(model, situation)
    for example in model.examples:
        examples.check_example(model, example)
    report_rival_names(model)
    report_cycles(model)
    report_deep_nesting(model)
    report_baked_bonuses(model)
    report_unknown_names(model)
    check_teams(model)
    check_kept(model)
    check_art(model)


def build(model: Model) -> Program | None:
    """Generates the program, unless the model has errors."""
    from rulewright.compiler.codegen.assemble import assemble

    return None if model.report.failed else assemble(model)
