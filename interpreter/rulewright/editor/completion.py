"""Takes a cursor in rule text or in a pack's YAML, and gives what may be typed there."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulewright.compiler.model.namespaces import SPECIAL_FORMS
from rulewright.editor.probe import CAPITAL, LOWER, Probe, candidates
from rulewright.editor.suggestions import Suggestion, as_keywords
from rulewright.editor.workspace import Analysis, Cursor, Workspace
from rulewright.editor.yaml_completion import suggest_yaml
from rulewright.editor.yaml_place import place_after
from rulewright.engine.library import BUILTINS
from rulewright.names import fold, in_rules
from rulewright.packs.files import is_manifest, is_yaml
from rulewright.syntax import keywords

_RULE_WORD = re.compile(r"(?<![\w'])(?:[A-Z][\w']*(?: (?:& )?[A-Z0-9][\w']*)*|\w*)$")
_YAML_WORD = re.compile(r"(?:^[ -]*|[,\[{] *|: +)([^,\[\]{}:#]*)$")
_BEFORE_AN_ENTRY = re.compile(r"\b(?:all|create|deny|give|grant|has|has no) +$")
_LONGEST_LINE = 2000
_HOOKS = ("before", "after", "instead of")
_STATEMENTS = (*keywords.STATEMENT_KEYWORDS, "create", "do", "else", "give", "if", "offer")
_OPENERS = ("all", "during", "false", "if", "none", "not", "true")
_JOINERS = (*keywords.HARD_KEYWORDS, *keywords.CLAUSE_KEYWORDS, *keywords.KEYWORD_PHRASES)


class Completion(NamedTuple):
    start: int  # the column of the word that a suggestion replaces
    suggestions: list[Suggestion]
    analysis: Analysis | None = None


def complete(workspace: Workspace, cursor: Cursor) -> Completion:
    lines = workspace.texts[cursor.path].split("\n")
    row = cursor.line - 1
    nothing = Completion(cursor.column, [])
    root = workspace.root_of(cursor.path)
    if row >= len(lines) or cursor.column > _LONGEST_LINE:
        return nothing
    if not is_yaml(cursor.path.name):
        return _in_rules(workspace, cursor, lines, 0, len(lines))
    typed = lines[row][: cursor.column - 1]
    place = place_after("\n".join([*lines[:row], typed])) if root else None
    if place is None:
        return nothing
    if place.block_line is not None:
        if not {"rules", "examples"} & set(place.path[-2:]):
            return nothing
        last = _block_end(lines, place.block_line, row)
        return _in_rules(workspace, cursor, lines, place.block_line, last)
    word, analysis = _YAML_WORD.search(typed), workspace.best_analysis(cursor)
    if word is None or analysis is None:
        return nothing
    in_manifest = root == cursor.path or is_manifest(cursor.path.name)
    found = suggest_yaml(analysis.model, place, in_manifest=in_manifest)
    return Completion(word.start(1) + 1, found, analysis)


def _block_end(lines: list[str], first: int, row: int) -> int:
    top = next((line for line in lines[first:row] if line.strip()), lines[row])
    margin = top[: len(top) - len(top.lstrip())]
    for index in range(row + 1, len(lines)):
        if lines[index].strip() and not lines[index].startswith(margin):
            return index
    return len(lines)


def _in_rules(
    workspace: Workspace, cursor: Cursor, lines: list[str], first: int, last: int
) -> Completion:
    row, column = cursor.line - 1, cursor.column - 1
    word = _RULE_WORD.search(lines[row][:column])
    start = word.start() if word else column
    rest = re.match(r"\w*", lines[row][column:])
    probe = Probe(lines, first, last, row, start, column + (rest.end() if rest else 0))
    if not probe.is_in_code:
        return Completion(start + 1, [])
    root = workspace.root_of(cursor.path)
    found, analysis = _ask_checker(workspace, root, cursor.path, probe) if root else ([], None)
    if not found and probe.starts_line:
        words = [*keywords.DECLARATION_KEYWORDS, *keywords.NOTE_KEYWORDS, *_HOOKS]
        found = as_keywords([*words, *_STATEMENTS * probe.is_nested])
    elif not found and not probe.before.endswith("."):
        analysis = workspace.best_analysis(cursor)
        found = as_keywords([*_JOINERS, *_STATEMENTS * (":" in probe.before)])
        if analysis is not None and not re.search(r"[\w)\]\"] +$", probe.before):
            for name, symbol in analysis.catalogue.symbols:
                if "." not in name:
                    found.append(Suggestion(_spelled(name), symbol=symbol))
    unique: dict[str, Suggestion] = {}
    for suggestion in found:
        unique.setdefault(suggestion.text, suggestion)
    return Completion(start + 1, list(unique.values()), analysis)


def _ask_checker(
    workspace: Workspace, root: Path, path: Path, probe: Probe
) -> tuple[list[Suggestion], Analysis | None]:
    def ask(name: str, follower: str = "") -> tuple[list[Suggestion], Analysis | None]:
        text = probe.with_name_inserted(name, follower)
        if text is None:
            return [], None
        analysis = workspace.analyse(root, {path: text}, examples=probe.is_in_example)
        what, known = candidates(analysis.model, name)
        if what == "card or trait" and not wants_entry:  # `Attack.target` starts like a card.
            known |= {event.name: event for event in analysis.model.events.values()}
        return list(_suggestions(analysis, what, known)), analysis

    wants_entry = _BEFORE_AN_ENTRY.search(probe.before) is not None
    initial = probe.lines[probe.row][len(probe.before) :][:1]
    is_capital = initial.isupper() if initial.isalpha() else wants_entry
    found, analysis = ask(CAPITAL if is_capital else LOWER)
    if analysis is None:
        found, analysis = ask(LOWER if is_capital else CAPITAL)
    opens_argument = probe.before.rstrip()[-1:] in ("(", ",") and probe.brackets
    if opens_argument and not is_capital and not probe.after.lstrip().startswith("="):
        found = ask(LOWER, " = none")[0] + found
    return found, analysis


def _suggestions(analysis: Analysis, what: str, known: dict[str, object]) -> Iterator[Suggestion]:
    model = analysis.model
    is_local = what.startswith(("parameter of", "part of", "step of"))
    symbols = [] if is_local else analysis.catalogue.symbols
    shared = {_key(name): symbol for name, symbol in reversed(symbols)}
    # After a dot, a thing's own fields come before the values that merely take one.
    for name in sorted(known, key=lambda name: getattr(known[name], "owner", None) is model.game):
        yield Suggestion(_spelled(name), symbol=known[name] or shared.get(_key(name)))
    if what == "name here":
        yield from (Suggestion(name, symbol=builtin) for name, builtin in BUILTINS.items())
        yield from as_keywords([*SPECIAL_FORMS, *_OPENERS])
        for entry, *_ in model.entries.values():
            yield Suggestion(_spelled(entry.name, capital=True), symbol=entry)
        yield from (Suggestion(event.name, symbol=event) for event in model.events.values())


def _key(name: str) -> tuple[bool, str]:
    return name[:1].isupper(), fold(name)


def _spelled(name: str, *, capital: bool = False) -> str:
    return in_rules(name) if capital or name[:1].isupper() else name
