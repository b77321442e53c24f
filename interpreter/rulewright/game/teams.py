"""What `--team` names: cards with commas between, or a file that a player has handed in."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rulewright.diagnostics import PackError, Report, Span
from rulewright.engine.errors import Refused
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, picks_of, require_few


class Team(NamedTuple):
    cards: str  # with commas between
    name: str = ""  # only a file gives one
    span: Span | None = None


def read_teams(rules: Rules, typed: Sequence[str]) -> list[Team]:
    """Raises `PackError` with the mistakes of all the files."""
    report = Report()
    teams = [read_team(rules, each, report) for each in typed]
    if report.failed:
        raise PackError(report.diagnostics)
    return teams


def setup_with(teams: Sequence[Team], seats: int | None, settings: Mapping[str, str]) -> Setup:
    names = tuple(team.name for team in teams)
    cards = tuple(team.cards for team in teams)
    return Setup(cards, seats, tuple(settings.items()), names if any(names) else ())


def read_team(rules: Rules, typed: str, report: Report) -> Team:
    """A file's mistakes are reported, and its team is then what could be read."""
    if not _names_a_file(typed):
        return Team(typed)
    from rulewright import packs
    from rulewright.packs.documents import Form, read_document

    form, path = Form("bad-team", report), Path(typed)
    name, listing = path.stem, (root := read_document(path, report))
    if isinstance(root, packs.Mapping):
        form.pairs(root, ["name", "team"])
        name, listing = form.word(root.get("name")) or name, root.get("team")
        if not root.pairs:
            form.error("this file is empty", root, "write `name: Ann`, and `team:` with a list")
    cards: list[int] = []
    words = form.words(listing)
    try:
        require_few(sum(1 + word.text.count(",") for word in words))
    except Refused as excess:
        form.error(str(excess), words[0])
        words = []
    for word in words:
        try:
            cards += () if word.is_null else picks_of(rules, word.text)
        except Refused as unknown:
            form.error(str(unknown), word)
    span = place.span if (place := listing or root) else None
    return Team(",".join(map(program_of(rules).card_name, cards)), name, span)


def _names_a_file(typed: str) -> bool:
    """A file without an ending never hides the faction of its name."""
    # Unlike `Path.is_file`, this takes a list of cards that is too long to name a file.
    is_file = "." in typed and os.path.isfile(typed)  # noqa: PTH113
    return is_file or typed.lower().endswith((".yaml", ".yml"))
