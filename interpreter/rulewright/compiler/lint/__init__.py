"""The third pass: reads the checked tree for what is legal, but would silently do nothing.

It only runs when there is no error. A warning is one function of the model, listed in `_WARNINGS`.
"""

from rulewright.compiler.lint import (
    aim,
    cards,
    conditions,
    defaults,
    idle,
    names,
    statements,
    timing,
)
from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Report

_WARNINGS = (
    idle.idle_traits,
    idle.idle_rules,
    idle.actions_never_offered,
    idle.drafts_never_applied,
    idle.nothing_to_disable,
    names.missing_replace,
    aim.rules_for_everyone,
    cards.cards_used_as_copies,
    conditions.contradictions,
    statements.unreachable_statements,
    statements.unused_names,
    statements.plus_signs_that_do_not_add,
    statements.fractions_rounded_away,
    timing.hooks_on_the_disabled,
    timing.notices_taken_as_running,
    timing.handlers_after_removal,
    timing.tests_too_early,
    timing.changes_too_late,
    defaults.circular_defaults,
    defaults.defaults_before_seating,
)


def lint(model: Model) -> None:
    """A pack is not blamed for what falls idle because a later pack switched something off."""
    stack, found = model.stack, Report()
    for find in _WARNINGS:
        find(model, found)
    cutters = [pack for pack, verb, *_ in model.amendments if verb != "extended"]
    cutters += [change.pack for change in stack.changes if change.action != "added"]
    cut = {name for pack in cutters for name in pack.ancestors}
    excused = {file for pack in stack.packs if pack.name in cut for file in pack.files.values()}
    for warning in (*found.diagnostics, *model.warnings.diagnostics):
        if warning.span.source not in excused:
            model.report.add(warning)
