"""`rulewright cards`: a page of cards to print."""

from pathlib import Path

import click

from rulewright.cli import console, options, outputs
from rulewright.engine.errors import Refused
from rulewright.game.rules import analysed, rules_from
from rulewright.game.typed import unknown
from rulewright.names import counted, fold
from rulewright.printing.cards import sheet
from rulewright.printing.faces import Deck


@click.command()
@options.pack
@click.argument("names", metavar="[NAME]...", nargs=-1)
@options.mods
@outputs.option(
    "-o", "--output", formats=(outputs.PAGE,), required=True, help="The HTML file to write."
)
def command(pack: str, names: tuple[str, ...], mods: tuple[str, ...], output: Path) -> None:
    """Write PACK's cards as a page to print at true size, front and back.

    A NAME is a card, a section, or an entry that cards belong to, such as a faction. Without one,
    every card is written.
    """
    model = analysed([pack, *mods], examples=False)
    deck = Deck(rules_from(model), model)
    cards = [card for name in names for card in _named(deck, name)]
    if not (cards := cards or deck.cards_in(deck.display.sections)):
        raise Refused(f"{deck.rules.title} has no cards to print")
    outputs.write(output, sheet(deck, cards, deck.report))
    console.print_diagnostics(deck.report.diagnostics, err=True)
    console.say(f"Wrote {counted(len(cards), 'card')} to {output}.")


def _named(deck: Deck, name: str) -> list[int]:
    printed = deck.cards_in(deck.display.sections)
    every = deck.cards_in(tuple(deck.model.sections))
    alike = [card for card in every if fold(deck.model.cards[card].name) == fold(name)]
    found = (
        [card for card in printed if card in alike]
        or [card for card in printed if {*alike} & deck.references(card)]
        or deck.cards_in((fold(name),))
        or alike
    )
    if not found:
        raise unknown("card", name, [deck.model.cards[card].name for card in every])
    return found
