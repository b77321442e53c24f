"""One campaign file: what a game takes from it, and how that game is counted, once."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, Any

from rulewright.campaign.merging import Update, updates
from rulewright.campaign.overtaking import changes_since
from rulewright.campaign.reading import Contents, check, contents_of
from rulewright.diagnostics import Diagnostic, PackError, Report
from rulewright.engine.errors import Refused
from rulewright.engine.seams.tracks import SHARED, Change, folded
from rulewright.game import Game, Rules, kept
from rulewright.game.game import log_of, setup_of
from rulewright.game.rules import program_of, versions_of
from rulewright.game.setup import Setup, owners, seating_of
from rulewright.names import fold
from rulewright.packs.documents import parse_document, read_document
from rulewright.paths import is_stream, real, require_writable, write_whole

if TYPE_CHECKING:
    from rulewright.campaign.writing import Draft

_PATIENCE = 30  # seconds to wait for another game that is being counted


class Campaign:
    def __init__(self, path: Path, sitting: str | None = None) -> None:
        """A saved game brings its `sitting`, which tells it from others with the same seed."""
        if is_stream(path):
            raise Refused(f"`{path}` cannot hold a campaign: name an ordinary file")
        self.path, self.sitting = path, sitting
        self.news = ""  # what a player should hear about the last thing done
        self._counted: list[Change] | None = None  # by this very object, which can take it back

    @property
    def is_begun(self) -> bool:
        return self.path.exists() and self.path.stat().st_size > 0

    def read(self, rules: Rules | None = None) -> tuple[Contents, list[Diagnostic]]:
        """With its warnings. Raises `PackError` if it has mistakes, or does not fit the rules."""
        report = Report()
        contents = contents_of(read_document(self.path, report), report)
        if contents and rules:
            check(contents, rules, report)
        if contents is None or report.failed:
            raise PackError(report.diagnostics)
        return contents, report.diagnostics

    def recall(self, rules: Rules, setup: Setup) -> tuple[Setup, list[Diagnostic]]:
        """The setup with all that is kept for its players, and the file's warnings."""
        contents, warnings = self.read(rules) if self.is_begun else (None, [])
        return with_records(setup, contents, owners(rules, setup)), warnings

    def admit(self, game: Game) -> None:
        """Makes the file if it is missing, and finds out now if the game could not be counted."""
        names = owners(game.rules, setup_of(game))
        for name, key in zip(names, folded(names), strict=True):
            if folded(names).count(key) > 1:
                hint = "give each a team file with its own `name`"
                raise Refused(f"a campaign cannot tell two players called `{name}` apart: {hint}")
        require_writable(self.path)
        with self._locked():
            if not self.is_begun:
                from rulewright.campaign.writing import first_text

                write_whole(self.path, first_text(game.rules.name).encode())
            contents, _ = self.read()
        if fold(contents.game) != fold(game.rules.name):
            raise Refused(f"`{self.path}` is a campaign of {contents.game}, not {game.rules.name}")

    def seat(self, game: Game, players: Sequence[str], *, has_humans: bool) -> str:
        """Gives the game's sitting. The same bots only repeat a game, but people play anew."""
        if self.sitting is None:
            self.sitting = token_hex(8) if has_humans else ",".join(players)
        if (place := _place(self.read()[0], game, self.sitting)) is not None:
            self._say_repeated(place)
        return self.sitting

    def settle(self, game: Game) -> None:
        """Counts a game that is over, or takes that back if its end has been undone."""
        is_over = game.question is None
        if is_over == (self._counted is not None):
            return
        with self._locked():
            contents, _ = self.read()
            place = _place(contents, game, self.sitting)
            if is_over and place is not None:
                self._say_repeated(place)
            elif is_over:
                self._count(contents, game)
            else:
                self._take_back(contents, place)

    def _count(self, contents: Contents, game: Game) -> None:
        made = changes_since(game, _records(contents, owners(game.rules, setup_of(game))))
        with self._changed(contents, made) as draft:
            draft.add_game(_result(game, self.sitting))
        self._counted, self.news = (
            made,
            f"Counted in {self.path}, as game {len(contents.results) + 1}.",
        )

    def _take_back(self, contents: Contents, place: int | None) -> None:
        if place is not None:  # or else a person has struck the game out already
            made = self._counted or []
            undone = [own._replace(before=own.after, after=own.before) for own in made]
            with self._changed(contents, undone) as draft:
                draft.drop_game(place)
        self._counted, self.news = None, ""

    def _say_repeated(self, place: int) -> None:
        self.news = (
            f"{self.path} has this game already, as game {place + 1}, so it does not count again. "
            "A new game between these teams needs another seed."
        )

    @contextmanager
    def _changed(self, contents: Contents, made: list[Change]) -> Iterator[Draft]:
        """Writes the file with these changes and the caller's, if it then reads as it should."""
        from ruamel.yaml.error import YAMLError

        from rulewright.campaign.writing import Draft

        report = Report()
        new = [*updates(contents, made, report)]
        if report.failed:
            raise PackError(report.diagnostics)
        try:
            draft = Draft(contents.root.span.source.text)
        except YAMLError as problem:
            raise Refused(f"`{self.path}` cannot be rewritten: {problem}") from None
        for update in new:
            draft.put(update)
        yield draft
        content = draft.text().encode()
        again = contents_of(parse_document(str(self.path), content, report), report)
        if again is None or _others(again, new) != _others(contents, new):
            causes = (found.message for found in report.diagnostics)
            cause = next(causes, "write out each `*alias` in it")
            raise Refused(f"`{self.path}` cannot take this game, and is left as it is: {cause}")
        write_whole(self.path, content)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The lock is a file of its own, since the campaign's is replaced at each change."""
        from filelock import FileLock, Timeout

        path = real(self.path)
        try:
            with FileLock(path.with_name(f".{path.name}.lock"), timeout=_PATIENCE):
                yield
        except Timeout:
            raise Refused(f"another game has been writing `{self.path}` for too long") from None
        except OSError as problem:
            raise Refused(f"`{self.path}` cannot be updated: {problem.strerror}") from None


def with_records(setup: Setup, contents: Contents | None, players: Sequence[str]) -> Setup:
    return setup._replace(kept=kept.encode(_records(contents, players) if contents else []))


def _records(contents: Contents, players: Sequence[str]) -> list[kept.Record]:
    wanted = folded((SHARED, *players))
    theirs = [entry for entry in contents.entries if folded(entry.address)[0] in wanted]
    return [(entry.address, entry.track.text, entry.written) for entry in theirs]


def _others(contents: Contents, new: list[Update]) -> dict[object, object]:
    changed = {(folded(update.address), fold(update.track)) for update in new}
    held = {(folded(own.address), fold(own.track.text)): own.written for own in contents.entries}
    return {key: written for key, written in held.items() if key not in changed}


def _place(contents: Contents, game: Game, sitting: str | None) -> int | None:
    marks = set(_marks(game, sitting))
    known = (not marks.isdisjoint(result.id.split("-")) for result in contents.results)
    return next((place for place, is_same in enumerate(known) if is_same), None)


def _marks(game: Game, sitting: str | None) -> list[str]:
    """A game is the same if it comes from the same sitting, or if every answer is the same.

    Both leave out the records and the packs' versions, which differ when a game is replayed.
    """
    rules, setup = game.rules, setup_of(game)
    teams = [
        sorted(map(program_of(rules).card_name, own)) for own in seating_of(rules, setup).picks
    ]
    settings = sorted((fold(key), value.strip().lower()) for key, value in setup.settings)
    facts = game.seed, folded(owners(rules, setup)), teams, settings, sorted(versions_of(rules))
    ways = [sitting or "", log_of(game)] if game.question is None else [sitting or ""]
    return [sha256(json.dumps([facts, way]).encode()).hexdigest()[:12] for way in ways]


def _result(game: Game, sitting: str | None) -> dict[str, Any]:
    setup = setup_of(game)
    names = owners(game.rules, setup)
    return {
        "id": "-".join(_marks(game, sitting)),
        "seed": game.seed,
        "players": [*names],
        "winners": [names[seat] for seat in game.winners],
        **({"settings": dict(setup.settings)} if setup.settings else {}),
        "packs": versions_of(game.rules),
    }
