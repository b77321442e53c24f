"""`rulewright handout`: a mod's house rules on paper."""

from pathlib import Path

import click

from rulewright.cli import console, options, outputs
from rulewright.cli.cards import PDF, paper_option, require_typesetter
from rulewright.game.rules import analysed, rules_from
from rulewright.printing.deck import Deck
from rulewright.printing.sheets import PAPERS


@click.command()
@options.pack
@options.mods
@outputs.option("-o", "--output", formats=(PDF,), required=True, help="The PDF file to write.")
@paper_option
def command(pack: str, mods: tuple[str, ...], output: Path, paper: str) -> None:
    """Write what the mod PACK changes in its game, its new keywords and its rulings, as a PDF."""
    if output.suffix.lower() != ".pdf":
        raise click.UsageError(f"a handout's name ends in .pdf, unlike `{output}`")
    require_typesetter()
    from rulewright.printing.handout import handout_pdf

    model = analysed([pack, *mods], examples=False)
    outputs.write(output, handout_pdf(Deck(rules_from(model), model), PAPERS[paper]))
    console.print_diagnostics(model.report.diagnostics, err=True)
    console.say(f"Wrote the handout to {output}.")
