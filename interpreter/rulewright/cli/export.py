"""`rulewright export`: writes cards as a spreadsheet, for a manifest's `sheets:` to read."""

import json
import re
from pathlib import Path

import click

from rulewright.analysis.export import as_csv, as_xlsx, table_of
from rulewright.cli import console, options, outputs
from rulewright.compiler.model.symbols import Card
from rulewright.engine.errors import Refused
from rulewright.game.rules import analysed, rules_from
from rulewright.names import counted, fold, listed
from rulewright.packs import pack_root
from rulewright.paths import real
from rulewright.printing.deck import Deck

_SHEET = outputs.Format("a spreadsheet", (".csv", ".xlsx"))
_MOST_NAMED = 5


@click.command()
@options.pack
@click.argument("names", metavar="[NAME]...", nargs=-1)
@options.mods
@outputs.option(
    "-o", "--output", formats=(_SHEET,), required=True, help="The .csv or .xlsx file to write."
)
@click.option("--force", is_flag=True, help="Write over a sheet that is already there.")
def command(
    pack: str, names: tuple[str, ...], mods: tuple[str, ...], output: Path, force: bool
) -> None:
    """Write PACK's cards as a spreadsheet, one to a row, for a pack's `sheets:` to read.

    A NAME is a card, a section, or an entry that cards belong to, such as a faction. Without one,
    all of a game's cards are written, or those that a mod adds or changes.
    """
    ending = output.suffix.lower()
    if ending not in _SHEET.endings:
        raise click.UsageError(f"the file's name ends in .csv or .xlsx, unlike `{output}`")
    model = analysed([pack, *mods], examples=False)
    sections = _chosen(Deck(rules_from(model), model), names)
    tables = [table_of(model, model.sections[key], cards) for key, cards in sections.items()]
    if ending == ".csv" and len(tables) > 1:
        which = listed([f"`{table.section}`" for table in tables])
        raise Refused(f"a CSV file holds one section, but these are in {which}: use .xlsx")
    content = as_csv(tables[0]) if ending == ".csv" else as_xlsx(tables)
    if output.is_file() and not force and output.read_bytes() not in (b"", content):
        raise Refused(f"`{output}` may hold your edits: add --force to write over it")
    outputs.write(output, content)
    count = counted(sum(len(table.rows) for table in tables), "row")
    line = ", ".join(f"{table.section}: {_path_in_pack(output)}" for table in tables)
    console.say(f"Wrote {count} to {output}. To use it, add this line to pack.yaml:")
    console.say(f"sheets: {{{line}}}")
    root = pack_root(real(output))
    cards = (card for cards in sections.values() for card in cards)
    if own := [card.name for card in cards if real(card.span.source.name).is_relative_to(root)]:
        which = listed(own if len(own) <= _MOST_NAMED else [own[0], f"{len(own) - 1} others"])
        console.say(f"That pack already has {which}: keep each either there or in this sheet.")


def _chosen(deck: Deck, names: tuple[str, ...]) -> dict[str, list[Card]]:
    """By section. Each name gives one: a faction's cards, say, and not its vehicles too."""
    groups = [deck.named(name) for name in names] or [deck.cards_of(deck.model.stack.named[0])]
    if not groups[0]:
        raise Refused(f"{deck.rules.title} has no cards: name the section to export")
    sections: dict[str, dict[Card, None]] = {}
    for numbers in groups:
        cards = [deck.model.cards[number] for number in numbers]
        first = cards[0].kind.section
        alike = (card for card in cards if card.kind.section == first)
        sections.setdefault(fold(first or ""), {}).update(dict.fromkeys(alike))
    return {key: [*cards] for key, cards in sections.items()}


def _path_in_pack(output: Path) -> str:
    path = real(output)
    root = pack_root(path)
    name = path.name if root == path else path.relative_to(root).as_posix()
    return name if re.fullmatch(r"\w[\w ./-]*", name) else json.dumps(name, ensure_ascii=False)
