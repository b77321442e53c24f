"""`rulewright show`: what a pack holds, or one of its cards, rules, events or values."""

import shutil
import textwrap
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import click

from rulewright.analysis.catalogue import Catalogue, Sheet, alterations, printed_card, printed_cards
from rulewright.analysis.catalogue.printed import PrintedCard, in_words
from rulewright.cli import console, options
from rulewright.cli.console import file_and_line_json, located
from rulewright.compiler import Model
from rulewright.compiler.check.entries.editors import schema_text
from rulewright.engine.errors import Refused
from rulewright.engine.program import Program
from rulewright.game.rules import analysed, program_of, rules_from
from rulewright.names import counted, fold, listed, spoken
from rulewright.syntax.tree import Note

_WIDEST = 100
_BLANK: tuple[object, ...] = (None, [], "")
_MOST_SUGGESTIONS = 14
_OVERVIEW = {
    "setting": "settings",
    "phase": "phases",
    "action": "actions",
    "event": "events",
    "rule": "named rules",
    "situation": "situations",
}


@click.command()
@options.pack
@click.argument("name", nargs=-1)
@options.mods
@click.option("--source", is_flag=True, help="Print the YAML or rule text of NAME, to copy.")
@click.option("--find", "word", metavar="WORD", help="Search names, texts and rules.")
@click.option("--changes", is_flag=True, help="List what the mods alter.")
@click.option("--rulings", is_flag=True, help="List every ruling and assumption.")
@click.option("--schema", is_flag=True, help="Print a JSON schema of the YAML, for editors.")
@options.as_json
def command(
    pack: str,
    name: Sequence[str],
    mods: Sequence[str],
    source: bool,
    word: str | None,
    changes: bool,
    rulings: bool,
    schema: bool,
    as_json: bool,
) -> None:
    """Show what a pack holds, or the card, trait, rule, event or value called NAME."""
    if sum(map(bool, (name, word is not None, changes, rulings, schema))) > 1:
        raise click.UsageError("give only one of NAME, --find, --changes, --rulings and --schema")
    if source and not name:
        raise click.UsageError("--source needs the NAME of what to print")
    if word is not None and not fold(word):
        raise click.UsageError("--find needs a word to look for")
    model = analysed([pack, *mods], examples=False)
    program, catalogue = program_of(rules_from(model)), Catalogue(model)
    if name:
        _show_named(catalogue, program, " ".join(name), source, as_json)
    elif word is not None:
        _show_found(catalogue, word, as_json)
    elif changes:
        _show_changes(model, as_json)
    elif rulings:
        _show_rulings(catalogue, as_json)
    elif schema:
        console.print_json_text(schema_text(model))
    elif as_json:
        console.print_json({"cards": [card.data for card in printed_cards(model, program)]})
    else:
        _show_overview(catalogue)


def _show_overview(catalogue: Catalogue) -> None:
    model = catalogue.model
    for pack in model.stack.packs:
        console.say((pack.title or pack.name, "bold"), (f"  {pack.name} {pack.version}", "dim"))
        for text in (pack.text, pack.credits, pack.license and f"License: {pack.license}"):
            _paragraph(text, 2)
    seats = listed([str(count) for count in sorted(model.stack.seats)], "or")
    console.say(f"For {seats} player{'s' * (seats != '1')}.")
    groups = {
        kind.section or "": [entry.name for entry in model.stack.sections.get(key, {}).values()]
        for key, kind in model.sections.items()
    }
    for category, heading in _OVERVIEW.items():
        groups[heading] = [each.name for each in catalogue.sheets if each.category == category]
    for heading, names in groups.items():
        if names:
            console.say("\n", (heading, "bold cyan"), (f" ({len(names)})", "dim"))
            _paragraph(("; " if "," in "".join(names) else ", ").join(names), 2)
    console.say("\n", ("Add a name to see that one, or search with --find WORD.", "dim"))


def _show_named(
    catalogue: Catalogue, program: Program, name: str, source: bool, as_json: bool
) -> None:
    sheets = catalogue.named(name)
    if not sheets:
        similar = [f"`{near}`" for near in catalogue.similar(name)]
        if len(similar) > _MOST_SUGGESTIONS:
            similar[_MOST_SUGGESTIONS:] = [f"{len(similar) - _MOST_SUGGESTIONS} others"]
        hint = f"did you mean {listed(similar, 'or')}?" if similar else "search with --find"
        raise Refused(f"nothing is called `{name}`: {hint}")
    if fold(sheets[0].name.rpartition(".")[2]) not in fold(name):
        console.say(f"Nothing is called `{name}`. The nearest is `{sheets[0].name}`.", err=True)
    model = catalogue.model
    cards = [printed_card(model, program, sheet.card) if sheet.card else None for sheet in sheets]
    if as_json:
        console.print_json({"found": [*map(_sheet_json, sheets, cards)]})
        return
    if source:
        # A variant is only valid within the card that has it.
        wanted = [sheet for sheet in sheets if "only on" not in sheet.facts] or sheets
        texts = [sheet.source or f"# `{sheet.name}` is built in." for sheet in wanted]
        console.say_lines("\n\n".join(texts))
        return
    for place, (sheet, card) in enumerate(zip(sheets, cards, strict=True)):
        if place:
            console.say()
        _print_sheet(sheet, card)


def _print_sheet(sheet: Sheet, card: PrintedCard | None) -> None:
    category = f"  ({sheet.category})" * (not sheet.signature.startswith(sheet.category + " "))
    console.say((sheet.signature, "bold"), (category, "dim"), located(sheet.span))
    _paragraph(sheet.text, 2)
    if card is not None:
        _print_card(card)
    for heading, facts in sheet.facts.items():
        console.say((f"  {heading}:", "cyan"))
        for text, span in facts:
            if heading == "borne by":
                _paragraph(text, 4)
            else:
                *earlier, last = textwrap.indent(text, "    ").split("\n")
                for line in earlier:
                    console.say(line)
                console.say(last, located(span))
    told = [note for trait in card.traits for note in trait.notes] if card else []
    for note in sheet.notes:
        if note not in told:
            _print_note(note, 2)


def _print_card(card: PrintedCard) -> None:
    shown = [each for each in card.fields if each.is_written or each.value not in _BLANK]
    for group, members in groupby(shown, key=lambda field: field.group or field.name):
        fields = list(members)
        value = fields[0].value
        heading = (f"  {spoken(group)}:", "cyan")
        if fields[0].group:
            console.say(heading, " " + _in_a_row({field.name: field.value for field in fields}))
        elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
            console.say(heading)
            for item in value:
                _paragraph(_part_in_a_row(item), 4, hanging=True)
        else:
            console.say(heading, " " + (_part_in_a_row(value) or "none"))
    if card.traits:
        console.say(("  traits:", "cyan"))
    for trait in card.traits:
        _paragraph(f"{trait.label}: {trait.text}".rstrip(": "), 4, hanging=True)
        for note in trait.notes:
            if note.word != "source":
                _print_note(note, 6)


def _part_in_a_row(value: Any) -> str:
    if not isinstance(value, dict):
        return in_words(value)
    fields = {key: value[key] for key in value if key != "name" and value[key] not in _BLANK}
    return f"{value['name']}: {_in_a_row(fields)}".rstrip(": ")


def _in_a_row(fields: dict[str, Any]) -> str:
    def words(value: Any) -> str:
        is_group = isinstance(value, dict) and "name" not in value
        return f"({_in_a_row(value)})" if is_group else in_words(value)

    return "; ".join(f"{spoken(name)} {words(value)}" for name, value in fields.items())


def _show_found(catalogue: Catalogue, word: str, as_json: bool) -> None:
    found = catalogue.search(word)
    if as_json:
        console.print_json({"found": [_heading_json(hit) | {"match": line} for hit, line in found]})
        return
    for sheet, line in found:
        console.say((sheet.name, "bold"), (f"  ({sheet.category})", "dim"), located(sheet.span))
        _paragraph(line, 2)
    console.say(f"{counted(len(found), 'match', 'matches')} for `{word}`.")


def _show_changes(model: Model, as_json: bool) -> None:
    found = alterations(model)
    if as_json:
        listing = [
            {"pack": pack, "action": action, "subject": subject, "details": details}
            | file_and_line_json(span)
            for pack, action, subject, span, details in found
        ]
        console.print_json({"changes": listing})
        return
    for pack, own in groupby(found, key=lambda alteration: alteration.pack):
        console.say((pack, "bold"))
        for _, action, subject, span, details in own:
            console.say((f"  {action:8} ", "cyan"), subject, located(span))
            for detail in details:
                _paragraph(detail, 13, hanging=True)
    if not found:
        console.say("Nothing here changes another pack. Name a mod, or add one with --with.")


def _show_rulings(catalogue: Catalogue, as_json: bool) -> None:
    found = catalogue.rulings()
    if as_json:
        rulings = [{"subject": name} | _note_json(note) for name, note in found]
        console.print_json({"rulings": rulings})
        return
    for (subject, _), notes in groupby(found, key=lambda pair: (pair[0], pair[1].span.source)):
        for place, (_, note) in enumerate(notes):
            if not place:
                title = f"{subject}  " * bool(subject), "bold"
                console.say(title, (console.file_and_line(note.span), "dim"))
            _print_note(note, 2)
    counts = [sum(note.word == word for _, note in found) for word in ("ruling", "assumption")]
    console.say(f"{counted(counts[0], 'ruling')}, {counted(counts[1], 'assumption')}.")


def _print_note(note: Note, margin: int) -> None:
    _paragraph(f"{note.word}: {note.text}", margin, hanging=True)


def _paragraph(text: str, margin: int, *, hanging: bool = False) -> None:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    first, rest = " " * margin, " " * (margin + 2 * hanging)
    for line in textwrap.wrap(
        text, max(width, 40), initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    ):
        console.say(line)


def _note_json(note: Note) -> dict[str, Any]:
    return {"kind": note.word, "text": note.text, **file_and_line_json(note.span)}


def _heading_json(sheet: Sheet) -> dict[str, Any]:
    return {"name": sheet.name, "category": sheet.category, **file_and_line_json(sheet.span)}


def _sheet_json(sheet: Sheet, card: PrintedCard | None) -> dict[str, Any]:
    return _heading_json(sheet) | {
        "signature": sheet.signature,
        "text": sheet.text,
        "card": card and card.data,
        "facts": {
            heading: [{"text": text, **file_and_line_json(span)} for text, span in facts]
            for heading, facts in sheet.facts.items()
        },
        "notes": [_note_json(note) for note in sheet.notes],
        "source": sheet.source,
    }
