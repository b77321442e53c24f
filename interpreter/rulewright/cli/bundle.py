"""`rulewright bundle`: zips packs into one file to share."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from rulewright.cli import console, options, outputs
from rulewright.engine.errors import Refused
from rulewright.game.rules import analysed, rules_from
from rulewright.packs import write_bundle
from rulewright.paths import real


@click.command()
@options.packs
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Where to write the zip. Default: the pack's name with .zip.",
)
@click.option("--force", is_flag=True, help="Write over a file that is already there.")
def command(packs: Sequence[str], output: Path | None, force: bool) -> None:
    """Zip packs, with the mods that they require, into one file that every command accepts."""
    model = analysed(packs)
    rules_from(model)
    stack = model.stack
    names = "-and-".join(pack.name for pack in stack.named)
    path = output or Path(re.sub(r"[^\w. -]", "-", names) + ".zip")
    if path.suffix.lower() != ".zip":
        raise click.UsageError(f"a bundle's name ends in .zip, unlike `{path}`")
    if path.exists() and not force:
        raise Refused(
            f"`{path}` already exists: add --force to write over it, or name another with -o"
        )
    outputs.reserve(path)
    if real(path) in map(real, stack.locations):
        raise Refused(f"`{path}` is one of the packs to bundle: name another file with -o")
    console.print_diagnostics(model.report.diagnostics, err=True)
    write_bundle(stack, path)
    carried = [pack.name for pack in stack.packs if not pack.bundled or pack in stack.named]
    console.say("Wrote ", (str(path), "bold"), f", which holds {', '.join(carried)}.")
