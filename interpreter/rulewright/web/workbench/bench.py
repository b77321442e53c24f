"""Keeps the table's rules in step with the packs' files, and answers the workbench's requests."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from threading import Lock, Thread
from typing import Any, Literal
from zlib import crc32

from rulewright.analysis.bots.guessing import may_measure
from rulewright.analysis.catalogue.sentences import rule_changes, sentence, subject_of
from rulewright.analysis.catalogue.versions import Revision, revisions
from rulewright.analysis.moments import as_examples, moments_of
from rulewright.analysis.odds import May
from rulewright.compiler import Model
from rulewright.diagnostics import Diagnostic, PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams.views import visible
from rulewright.game import Rules, run_of
from rulewright.game.rules import analysed, rules_from, sources_of, uncollected, versions_of
from rulewright.packs import snapshot
from rulewright.printing.deck import Deck
from rulewright.web.host import Host
from rulewright.web.picture import Json
from rulewright.web.requests import NOT_UNDERSTOOD, checked, or_error, pair
from rulewright.web.workbench.captions import numbers_on
from rulewright.web.workbench.cards import Gallery
from rulewright.web.workbench.duel import Placement, duel, playable
from rulewright.web.workbench.examples import ExampleRun
from rulewright.web.workbench.following import Follower
from rulewright.web.workbench.numbers import story_sums
from rulewright.web.workbench.quoting import diagnostic_json

_Work = Literal["", "reading", "applying"]
_MOST_LISTED = 100  # changes or diagnostics
_HEAD_START = 0.5  # seconds
_MOST_UNCOLLECTED = 3  # readings in a hurry


class Workbench:
    def __init__(self, host: Host, packs: Sequence[str] = ()) -> None:
        """`packs` are the references that the host's rules were read from."""
        self._host, self._packs = host, packs
        self._follower: Follower | None = None
        self._edition = 0  # how many saves have been taken in
        self._readings = 0  # broken ones too
        self._work: _Work = ""
        self._listeners: list[Callable[[], object]] = []
        self._fault = ""
        self._changes: list[Json] = []
        self._diagnostics: list[Diagnostic] = host.deck.model.report.diagnostics
        self._examples: ExampleRun | None = None
        self._starting = Lock()
        self._gallery = lru_cache(maxsize=1)(Gallery)
        self._queries: dict[str, Callable[[Json], Json]] = {
            "status": self._status,
            "cards": lambda _: self._gallery(host.deck).listing(),
            "card": lambda sent: self._gallery(host.deck).numbers(checked(sent.get("key"), str)),
            "duel": self._duel,
            "examples": self._list_examples,
            "example": lambda sent: self._run().opened(checked(sent.get("number"), int)),
            "numbers": self._numbers,
            "sums": self._sums,
            "moment": self._moment,
        }

    def handle(self, name: str, sent: Json) -> Json:
        if name not in self._queries:
            return {"error": NOT_UNDERSTOOD}
        return or_error(lambda: self._queries[name](sent))

    def card_markup(self) -> str:
        with suppress(PackError, OSError):  # a picture has gone, which the next reading reports
            return self._gallery(self._host.deck).markup()
        return ""

    @contextmanager
    def following(self, since: int) -> Iterator[None]:
        """Takes in every save made after that time, in nanoseconds."""
        follower = self._follower = Follower(self._host.deck.model.stack, since)
        thread = Thread(target=self._follow, args=[follower], daemon=True)
        thread.start()
        try:
            yield
        finally:
            follower.stopping.set()
            thread.join()

    @contextmanager
    def listening(self, listener: Callable[[], object]) -> Iterator[None]:
        """It is called, from another thread, at each stage of taking in a save."""
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    def _follow(self, follower: Follower) -> None:
        for _ in follower.changes():
            try:
                with uncollected():
                    is_sound = self.read_again()
                    # The page gets the processor first, before the collector and the examples.
                    follower.stopping.wait(0 if follower.is_behind else _HEAD_START)
                if is_sound and not follower.is_behind:
                    self._finish(self._new_run())
            except Exception as fault:  # the next save must still be heard
                self._fault = f"Rulewright itself failed on that save: {fault!r}. Please report it."
            # An old model is full of cycles, and Python would let a dozen pile up.
            if not follower.is_behind or self._readings % _MOST_UNCOLLECTED == 0:
                gc.collect()

    def read_again(self) -> bool:
        """Says whether the packs could be used. If not, the last good rules play on."""
        self._fault, locations, deck = "", [], None
        self._turn_to("reading")
        try:
            model = analysed(self._packs, examples=False)
            locations = model.stack.locations
            if not model.report.failed:
                self._announce(model)
            deck = Deck(rules_from(model), model)
            self._host.follow(deck)
            self._examples = None
            self._edition += 1
        except PackError as failure:
            self._diagnostics = failure.diagnostics
            if self._examples and not self._examples.is_done:
                self._examples = None
        finally:
            self._readings += 1
            self._turn_to("")
        if self._follower:
            self._follower.has_read(locations, is_broken=deck is None)
        return deck is not None

    def _announce(self, model: Model) -> None:
        """What has changed is known well before the game can be played by it."""
        earlier = self._host.deck
        found = revisions(earlier.model, model)
        # An editor may write twice for one save, which must not wipe out the news.
        if found or sources_of(earlier.rules) != snapshot(model.stack):
            self._changes = [*map(_change_json, found)]
        self._diagnostics = model.report.diagnostics
        self._turn_to("applying")

    def _turn_to(self, work: _Work) -> None:
        self._work = work
        for listener in [*self._listeners]:
            listener()

    def _new_run(self) -> ExampleRun:
        run = self._examples = ExampleRun(self._packs)
        return run

    def _finish(self, run: ExampleRun) -> None:
        follower = self._follower
        try:
            for _ in run.steps():
                if run is not self._examples or (follower and follower.is_overtaken):
                    return
        except PackError as failure:
            run.mistakes, run.is_done = failure.diagnostics, True

    def _run(self) -> ExampleRun:
        """Before the first save, the examples wait until someone asks for them."""
        with self._starting:
            if (run := self._examples) is None:
                if not self._packs:
                    raise Refused("this table was not read from files")
                Thread(target=self._finish, args=[run := self._new_run()], daemon=True).start()
            return run

    def _list_examples(self, _: Json) -> Json:
        return self._run().listing()

    def stamp(self) -> int:
        """It changes whenever the status does, and costs next to nothing."""
        host, examples = self._host, self._examples
        packs = self._edition, self._readings, self._work, self._fault
        game = host.match and id(host.match.game.rules), host.edits.report()
        return crc32(repr((id(self), packs, game, examples and examples.summary())).encode())

    def _status(self, _: Json) -> Json:
        host, stamp = self._host, self.stamp()
        rules, match, edits = host.deck.rules, host.match, host.edits
        played = match.game.rules if match else rules
        is_other = played is not rules and sources_of(played) != sources_of(rules)
        diagnostics = sorted(self._diagnostics, key=lambda found: found.severity)
        return {
            "stamp": stamp,
            "title": rules.title,
            "packs": _packs(rules),
            "game_packs": _packs(played) if is_other else None,
            "edition": self._edition,
            "work": self._work,
            "fault": self._fault,
            "changes": self._changes[:_MOST_LISTED],
            "change_count": len(self._changes),
            "diagnostics": [*map(diagnostic_json, diagnostics[:_MOST_LISTED])],
            "errors": sum(found.severity == "error" for found in diagnostics),
            "replay": edits.report(),
            "examples": self._examples and self._examples.summary(),
            "has_game": match is not None,
        }

    def _duel(self, sent: Json) -> Json:
        keys = {
            key: checked(text, str) for key, text in checked(sent.get("keys", {}), dict).items()
        }
        moves = {
            number: _placement(move)
            for number, move in enumerate(checked(sent.get("moves", []), list))
        }
        name, deck = checked(sent.get("situation"), str), self._host.deck
        may: May = "always" if sent.get("may") else "never"
        chosen = playable(deck, name, keys, may) if sent.get("is_fresh") else keys
        return duel(deck, name, chosen, moves, may)

    def _moment(self, sent: Json) -> Json:
        with self._host.at_rest() as (match, deck):
            game, viewer = match.game.clone(), match.viewer
        moments = moments_of(deck.model, game, viewer)
        keys = [moment.key for moment in moments]
        if sent.get("key", keys[0]) not in keys:
            raise Refused("the game has gone back since that moment")
        moment = moments[keys.index(sent.get("key", keys[0]))]
        (example,) = as_examples(deck.model, game.rules, [moment])
        listing = [{"key": own.key, "title": own.title} for own in moments]
        is_telling = bool(game.question) and not may_measure(run_of(game).machine)
        return {"moments": listing, "key": moment.key, "is_telling": is_telling} | example._asdict()

    def _numbers(self, sent: Json) -> Json:
        with self._host.at_rest() as (match, deck):
            view, thing = visible(run_of(match.game), match.viewer), checked(sent.get("thing"), int)
            return {"numbers": numbers_on(deck, view, thing)}

    def _sums(self, _: Json) -> Json:
        with self._host.at_rest() as (match, deck):
            return {"sums": story_sums(deck, match.game, match.viewer)}


def _packs(rules: Rules) -> list[str]:
    versions = versions_of(rules).items()
    return [name if version == "0" else f"{name} {version}" for name, version in versions]


def _change_json(revision: Revision) -> Json:
    lines = [*rule_changes(revision)]
    return {"subject": subject_of(revision), "words": sentence(revision), "lines": lines}


def _placement(move: Any) -> Placement:
    facing = checked(move, dict).get("facing")
    return Placement(pair(move.get("at")), None if facing is None else checked(facing, int))
