"""Takes a cursor, and gives the description, the definition and the uses of the name there."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.analysis.catalogue import Sheet
from rulewright.compiler.check.scope import Variable
from rulewright.compiler.model.types import UNKNOWN, Scale
from rulewright.diagnostics import Source, Span
from rulewright.editor.workspace import Analysis, Cursor, Workspace
from rulewright.names import fold
from rulewright.packs import Pack

_WORDS = re.compile(r"[A-Z][\w']*(?: (?:& )?[A-Z0-9][\w']*)*|\w+")
_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>()#!|~&]")
_RULE_LINES = 20
_FACTS = 8
_HEADINGS = (
    *("disabled", "parameters", "fields", "tracks", "base", "requires", "steps", "phases"),
    *("actions", "gives", "outcomes", "has no rules", "modified by", "hooked by"),
)


class Meaning(NamedTuple):
    span: Span  # the name as it is written here
    symbol: object
    analysis: Analysis


def meaning_at(workspace: Workspace, cursor: Cursor, *, at_once: bool = False) -> Meaning | None:
    root = workspace.root_of(cursor.path)
    if root is None:
        return None
    analysis = workspace.analysis_of_line(root, cursor) if at_once else workspace.analysis(root)
    found = [(span, symbol) for span, symbol in _names(analysis) if cursor.is_in(span)]
    if found:
        span, symbol = min(found, key=lambda pair: len(pair[0].text))
        return Meaning(span, symbol, analysis)
    model = analysis.model
    is_sound = analysis.is_complete and not (model.unreadable or model.report.failed)
    return None if is_sound else _guess(workspace, cursor)


def _names(analysis: Analysis) -> Iterator[tuple[Span, object]]:
    """Every place where a symbol is named, its own declaration included."""
    model = analysis.model
    yield from model.references
    packs = {fold(pack.name): pack for pack in model.stack.packs}
    for wanted in (wanted for pack in model.stack.packs for wanted in pack.requires):
        if required := packs.get(fold(wanted.name)):
            yield wanted.span, required
    for change in model.stack.changes:
        for kind in model.entries.get(fold(change.name), ()):
            if fold(kind.section or "") == fold(change.section):
                yield change.span, kind
    symbols = [symbol for _, symbol in (*analysis.catalogue.symbols, *model.references)]
    for symbol in {id(symbol): symbol for symbol in symbols}.values():
        if (span := getattr(symbol, "span", None)) and span.line == span.end_line:
            yield span, symbol


def _guess(workspace: Workspace, cursor: Cursor) -> Meaning | None:
    """In text that cannot be read, a name means the only thing that goes by it."""
    source = Source(str(cursor.path), workspace.texts[cursor.path])
    analysis = workspace.best_analysis(cursor)
    for word in _WORDS.finditer(source.line(cursor.line)):
        if analysis and word.start() < cursor.column <= word.end() + 1:
            alike = [
                symbol for name, symbol in analysis.catalogue.symbols if fold(name) == fold(word[0])
            ]
            span = Span(source, cursor.line, word.start() + 1, cursor.line, word.end() + 1)
            return Meaning(span, alike[0], analysis) if len(alike) == 1 else None
    return None


def definition_of(meaning: Meaning) -> Span | None:
    symbol = meaning.symbol
    if isinstance(symbol, Scale) and meaning.span.text in symbol.members:
        return symbol.members[meaning.span.text]
    return getattr(symbol, "span", None)


def uses_of(meaning: Meaning) -> list[Span]:
    home, uses = definition_of(meaning), []
    for span, symbol in meaning.analysis.model.references:
        # A local gets a new `Variable` each time that a test narrows its type.
        other = definition_of(Meaning(span, symbol, meaning.analysis))
        if other == home if home else symbol is meaning.symbol:
            uses.append(span)
    return list(dict.fromkeys(uses))


def describe(symbol: object, name: str, analysis: Analysis) -> str:
    """Markdown. A pack's own words are escaped, so that they cannot link to or load anything."""
    if isinstance(symbol, Variable):
        type_ = symbol.value.type if symbol.value else UNKNOWN
        return _code(name if type_ is UNKNOWN else f"{name}: {type_.name}")
    if isinstance(symbol, Pack):
        parts = [_code(f"{symbol.name} {symbol.version}"), _plain(symbol.text)]
    else:
        parts = _sheet(sheet) if (sheet := analysis.catalogue.describe(symbol)) else []
    return "\n\n".join(filter(None, parts))


def _sheet(sheet: Sheet) -> list[str]:
    parts = [_code(sheet.signature), _plain(sheet.text)]
    if rules := "\n".join(fact.text for fact in sheet.facts.get("rules", ())):
        parts.append(_code(_first(rules.split("\n"), _RULE_LINES)))
    for heading in _HEADINGS:
        if facts := sheet.facts.get(heading):
            lines = _first([fact.text for fact in facts], _FACTS)
            parts.append(f"**{heading.capitalize()}**\n{_code(lines)}")
    parts += [f"*{note.word.capitalize()}:* {_plain(note.text)}" for note in sheet.notes[:_FACTS]]
    return parts


def _first(lines: list[str], most: int) -> str:
    return "\n".join(lines[:most] + [f"# and {len(lines) - most} more"] * (len(lines) > most))


def _plain(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def _code(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}rulewright\n{text}\n{fence}"
