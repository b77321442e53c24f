"""`rulewright diff`: what has changed between two versions of a pack, as a release note."""

from itertools import groupby

import click

from rulewright.analysis.catalogue.sentences import rule_changes, sentence, subject_of
from rulewright.analysis.catalogue.versions import revisions
from rulewright.cli import console, options
from rulewright.compiler import Model
from rulewright.diagnostics import PackError
from rulewright.game.rules import analysed
from rulewright.names import spoken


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
            console.say("  ", (subject_of(revision), "cyan"), f": {sentence(revision)}")
            for mark, line in rule_changes(revision):
                console.say((f"    {mark} {line}", "red" if mark == "-" else "green"))
    if not found:
        console.say("Nothing has changed.")


def _checked(pack: str) -> Model:
    model = analysed([pack], examples=False)
    if model.report.failed:
        raise PackError(model.report.diagnostics)
    return model
