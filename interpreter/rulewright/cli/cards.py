"""`rulewright cards`: cards to print, or to load in Tabletop Simulator."""

from __future__ import annotations

import re
from pathlib import Path

import click

from rulewright.cli import console, options, outputs
from rulewright.diagnostics import Report
from rulewright.engine.errors import Refused
from rulewright.game.rules import analysed, rules_from
from rulewright.names import counted
from rulewright.printing.deck import Deck
from rulewright.printing.job import Job
from rulewright.printing.page import cards_page
from rulewright.printing.sheets import PAPERS

PDF = outputs.Format("a PDF", (".pdf",))
_PNG = outputs.Format("a PNG picture", (".png",))
_JSON = outputs.Format("a JSON file", (".json",))
_MOST_CARDS = 2000
_WEB_PAGES = (*outputs.PAGE.endings, "")

paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    help="The size of the paper. Default: a4.",
)


def require_typesetter() -> None:
    options.require_extra("print", "typst")


@click.command()
@options.pack
@click.argument("names", metavar="[NAME]...", nargs=-1)
@options.mods
@outputs.option(
    "-o", "--output", formats=(PDF, _PNG, outputs.PAGE), help="The .pdf, .png or .html to write."
)
@click.option(
    "--tts",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="FOLDER",
    help="Write a Tabletop Simulator deck into this folder.",
)
@paper_option
def command(
    pack: str,
    names: tuple[str, ...],
    mods: tuple[str, ...],
    output: Path | None,
    tts: Path | None,
    paper: str,
) -> None:
    """Write PACK's cards at true size, front and back.

    A NAME is a card, a section, or an entry that cards belong to, such as a faction. Without one,
    all of a game's cards are written, or those that a mod adds or changes.
    """
    _check_destinations(output, tts)
    model = analysed([pack, *mods], examples=False)
    deck, stack = Deck(rules_from(model), model), model.stack
    cards = _chosen(deck, names)
    job, report = Job.of(deck, cards), model.report
    files = {output: _rendered(job, output.suffix.lower(), paper, report)} if output else {}
    if tts:
        from rulewright.printing.tts import deck_files

        saved = deck_files(job, tts, re.sub(r"[^\w-]", "-", stack.named[0].name), report)
        tts.mkdir(parents=True, exist_ok=True)
        files |= {outputs.claim(path, _PNG, _JSON): saved[path] for path in saved}
    for path, content in files.items():
        outputs.write(path, content)
    console.print_diagnostics(report.diagnostics, err=True)
    for place in filter(None, (output, tts)):
        console.say(f"Wrote {counted(len(cards), 'card')} to {place}.")
    if tts:
        console.say(f"Copy {list(files)[-1]} into Tabletop Simulator's Saves/Saved Objects folder.")


def _chosen(deck: Deck, names: tuple[str, ...]) -> list[int]:
    counts = [(card, 1) for name in names for card in deck.named(name)] or [
        (card, deck.copies(card))
        for card in deck.cards_of(deck.model.stack.named[0], reworded=True)
    ]
    total = sum(count for _, count in counts)
    if not total:
        raise Refused(f"{deck.rules.title} has no cards to print")
    if total > _MOST_CARDS:
        raise Refused(f"that is {total:,} cards, and the most is {_MOST_CARDS:,}: name some")
    return [card for card, count in counts for _ in range(count)]


def _check_destinations(output: Path | None, tts: Path | None) -> None:
    if output is None and tts is None:
        raise click.UsageError("say where to write them, with `-o cards.pdf` or `--tts FOLDER`")
    if output and output.suffix.lower() not in (".pdf", ".png", *_WEB_PAGES):
        raise click.UsageError(f"the file's name ends in .pdf, .png or .html, unlike `{output}`")
    if tts or (output and output.suffix.lower() not in _WEB_PAGES):
        require_typesetter()


def _rendered(job: Job, ending: str, paper: str, report: Report) -> bytes:
    if ending in _WEB_PAGES:
        return cards_page(job, paper).encode()
    from rulewright.printing import typeset

    return typeset.pdf(job, paper, report) if ending == ".pdf" else typeset.png(job, report)
