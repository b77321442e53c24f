"""`rulewright diff`: what has changed between two versions of a pack, as a release note."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

import click

from rulewright.analysis.catalogue.excerpts import rule_lines
from rulewright.analysis.catalogue.sentences import is_rules, sentence
from rulewright.analysis.catalogue.versions import Revision, revisions
from rulewright.cli import console, options
from rulewright.compiler import Model
from rulewright.diagnostics import PackError
from rulewright.game.rules import analysed
from rulewright.names import spoken

_MOST_LINES = 12


@click.command()
@click.argument("old")
@click.argument("new")
@options.as_json
def command(old: str, new: str, as_json: bool) -> None:
    """Say what has changed between two versions of a pack. Or between a game and its mod."""
    found = revisions(_checked(old), _checked(new))
    if as_json:
        keys = ("action", "subject", "field", "old", "new", "section")
        console.print_json({"changes": [{key: getattr(x, key) for key in keys} for x in found]})
        return
    for section, own in groupby(found, key=lambda revision: revision.section):
        console.say((spoken(section).capitalize(), "bold"))
        for revision in own:
            subject = revision.subject if revision.topic != "settings" else spoken(revision.subject)
            console.say("  ", (subject, "cyan"), f": {sentence(revision)}")
            for mark, line in _rule_changes(revision):
                console.say((f"    {mark} {line}", "red" if mark == "-" else "green"))
    if not found:
        console.say("Nothing has changed.")


def _checked(pack: str) -> Model:
    model = analysed([pack], examples=False)
    if model.report.failed:
        raise PackError(model.report.diagnostics)
    return model


def _rule_changes(revision: Revision) -> Iterator[tuple[str, str]]:
    if not is_rules(revision) or revision.action not in ("added", "changed"):
        return
    old, new = (rule_lines(text or "") for text in (revision.old, revision.new))
    lines = []
    for verb, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if verb != "equal":
            lines += [("-", line) for line in old[start:end]] + [("+", x) for x in new[first:last]]
    yield from lines[:_MOST_LINES]
    if lines[_MOST_LINES:]:
        yield " ", f"and {len(lines) - _MOST_LINES} more"
