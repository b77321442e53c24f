"""Everything that the page can ask for, as JSON in and JSON out. It knows nothing of HTTP."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path, PureWindowsPath
from secrets import token_hex
from threading import Lock, Thread
from time import monotonic

from rulewright.analysis.bots import BOTS
from rulewright.campaign import Campaign
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams.views import visible
from rulewright.game import Game, run_of, saves
from rulewright.game.game import log_of, reopened, seats_of
from rulewright.game.record import Answer
from rulewright.game.rules import forget, program_of
from rulewright.game.scene import choices_of, scene_in, things_meant
from rulewright.game.setup import HUMAN
from rulewright.game.teams import Team, setup_with
from rulewright.match import Match, saved_players
from rulewright.match.history import is_sealed
from rulewright.match.standing import names_of
from rulewright.match.starting import campaign_of, new_game, remembered
from rulewright.match.storage import Keeper, cut_off, set_aside
from rulewright.paths import real
from rulewright.printing.deck import Deck
from rulewright.web.edits import Edits
from rulewright.web.menu import cards_of, menu_of
from rulewright.web.odds import odds_after
from rulewright.web.picture import Json, Painter, marks_json
from rulewright.web.pointing import Target, areas_after, things_asked_about, ways_at
from rulewright.web.requests import NOT_UNDERSTOOD, checked, list_in, or_error, pair
from rulewright.web.trail import Trail

_MOST_BEATS = 4
_LONGEST_THOUGHT = 0.5  # seconds of silent answers before the page is brought up to date


class _Thought:
    """A bot at work in a thread of its own, which neither a request nor Ctrl-C waits for."""

    def __init__(self, match: Match) -> None:
        self.log = list(log_of(match.game))
        self.answer: Future[Answer] = Future()
        Thread(target=self._think, args=[match.thinking()], daemon=True).start()

    def _think(self, work: Callable[[], Answer]) -> None:
        try:
            self.answer.set_result(work())
        except Exception as failure:
            self.answer.set_exception(failure)


class Host:
    """Holds one game at a time. Its revision goes up with every change to it."""

    def __init__(
        self,
        deck: Deck,
        *,
        keeps: bool = False,
        teams: Sequence[Team] = (),
        campaign_file: Path | None = None,
    ) -> None:
        """If it `keeps` its games, each is on disk after every answer, and in the campaign."""
        self.deck, self._keeps = deck, keeps
        self._teams, self._campaign_file = teams, campaign_file
        self.match: Match | None = None
        self._keeper: Keeper | None = None
        self._thought: _Thought | None = None
        self.unfinished = cut_off(deck.rules) if keeps else None  # from an earlier run
        self._shown = deck  # a save that is opened brings its own packs
        self._revision = 0
        self._sitting = token_hex(4)  # tells a tab that is left over from an earlier run
        self._trail: Trail | None = None
        self._news = ""  # for the next reply only
        self._lock = Lock()
        self.edits = Edits()
        self._changes: dict[str, Callable[[Json], None]] = {
            "start": self._start,
            "open": self._open,
            "resume": self._resume,
            "answer": self._answer,
            "bots": self._let_bots_play,
            "reveal": lambda _: self._seated().reveal(),
            "undo": lambda _: self._seated().undo(),
            "forget": self._forget,
            "replay": lambda _: self._replay(),
            "go_back": self._go_back,
        }
        self._queries = {"point": self._point, "foresee": self._foresee}

    def menu(self) -> Json:
        with self._lock:
            teams = [{"name": team.name or team.cards, "cards": team.cards} for team in self._teams]
            offer = {"unfinished": self.unfinished and self.unfinished.name, "handed_in": teams}
            return or_error(lambda: menu_of(self.deck, [HUMAN, *reversed(BOTS)]) | offer)

    def teams(self) -> Json:
        """It reads only the packs, so the game need not wait for it."""
        return or_error(lambda: {"cards": cards_of(self.deck)})

    def state(self) -> Json:
        with self._lock:
            return self._state()

    def save(self) -> tuple[str, str] | None:
        """The game's name, and the text of its save."""
        with self._lock:
            match = self.match
            return (match.game.rules.name, saves.encode(match.save())) if match else None

    def handle(self, name: str, sent: Json) -> Json:
        """A failure is a reply with an `error`, and leaves the game as it was."""
        with self._lock:
            is_ours = sent.get("sitting", self._sitting) == self._sitting
            is_current = is_ours and sent.get("revision") == self._revision
            if name in self._queries:
                if not (is_current and self.match and self.match.is_asking):
                    return {"error": "that question is not being asked"}
                return or_error(lambda: self._queries[name](sent))
            if name not in self._changes:
                return {"error": "the table does not know that request"}
            if not is_current and name not in ("start", "open", "resume"):
                return self._state()  # a second click, or a tab that has fallen behind
            self._revision += 1
            try:
                self._changes[name](sent)
                if name in ("answer", "undo", "forget"):
                    self.edits.is_played_on = True
                    self._keep()
            except (Refused, PackError, OSError) as failure:
                return self._state() | {"error": str(failure)}
            return self._state()

    @contextmanager
    def at_rest(self) -> Iterator[tuple[Match, Deck]]:
        """The match and its cards, to read while nothing changes them."""
        with self._lock:
            yield self._seated(), self._shown

    def follow(self, deck: Deck) -> None:
        """Takes the packs as they have been saved, for new games and for the one in progress."""
        with self._lock:
            earlier, self.deck = self.deck, deck
            self._revision += 1
            if self.match is None:
                self._shown = deck
            elif self.edits.is_meant_for(self.match, earlier.rules):
                with suppress(Refused):  # a disk that is full is reported at the next answer
                    self._replay()
            forget(earlier.rules)

    def _replay(self) -> None:
        old, edits, keeper = self._seated(), self.edits, self._keeper
        if (match := edits.replayed(old, self._shown, self.deck.rules)) is None:
            return
        self.match, self._shown, self._thought = match, self.deck, None
        if keeper and edits.before and edits.before[0] is old and old.humans:
            self._keeper = self._keeper_of(match)
            with suppress(OSError):
                edits.kept_in = keeper.store()
        elif keeper:
            keeper.match = match
        if log_of(match.game):
            self._keep()

    def _go_back(self, _: Json) -> None:
        if self.edits.before is None:
            raise Refused("no edit has changed this game")
        self._seat(*self.edits.before, None)
        self._keep()

    def close(self) -> Path | None:
        """Gives the file that holds an unfinished game."""
        with self._lock:
            keeper = self._keeper
            if keeper and keeper.match.ask and log_of(keeper.match.game):
                return keeper.store(is_cut_off=True)
            return None

    def _keep(self) -> None:
        try:
            if self._keeper:
                self._keeper.keep()
        except OSError as problem:
            raise Refused(f"the game cannot be kept on disk: {problem.strerror}") from None

    def _seat(
        self, match: Match, shown: Deck, campaign: Campaign | None, source: Path | None = None
    ) -> None:
        if self._keeper and self._keeper.path:
            set_aside(self._keeper.path)
            if self._keeper.match.ask:
                self._news = f"The game that you left is kept in {real(self._keeper.path)}."
        self.match, self._shown, self._thought = match, shown, None
        self.edits = Edits()
        self._keeper = self._keeper_of(match, source, campaign) if self._keeps else None
        if self._keeper:
            self._keeper.count()

    def _keeper_of(
        self, match: Match, source: Path | None = None, campaign: Campaign | None = None
    ) -> Keeper:
        packs = self.deck.model.stack.locations
        return Keeper(match, source, is_source=True, campaign=campaign, outside=packs)

    def _seated(self) -> Match:
        if self.match is None:
            raise Refused("no game has been started")
        return self.match

    def _start(self, sent: Json) -> None:
        players, teams = list_in(sent, "players", str), list_in(sent, "teams", str)
        settings = checked(sent.get("settings", {}), dict)
        seed = None if sent.get("seed") is None else checked(sent["seed"], int)
        names = dict(enumerate(list_in(sent, "names", str)))
        if not {*names.values()} <= {"", *(team.name or team.cards for team in self._teams)}:
            raise Refused(NOT_UNDERSTOOD)
        named = [Team(cards, names.get(seat, "")) for seat, cards in enumerate(teams)]
        setup = setup_with(
            named, len(players), {key: str(value) for key, value in settings.items()}
        )
        game, campaign, _ = new_game(self.deck.rules, setup, seed, self._campaign_file)
        self._seat(Match(game, players), self.deck, campaign)

    def _open(self, sent: Json) -> None:
        name, text = checked(sent.get("name"), str), checked(sent.get("text"), str)
        self._carry_on(saves.decode(text, name), name)

    def _resume(self, _: Json) -> None:
        if (path := self.unfinished) is None:
            raise Refused("there is no unfinished game")
        self._carry_on(saves.read(path), str(path), path)
        self.unfinished = None

    def _carry_on(
        self, save: saves.Save | saves.NumberedSave, name: str, source: Path | None = None
    ) -> None:
        game = reopened(save, name)
        # The page cannot change seats, so those that the save says nothing of go to people.
        players = saved_players(save.extras, [HUMAN] * seats_of(game))
        # A game of this campaign may have been begun on another computer.
        own, ours = remembered(save.extras), self._campaign_file
        is_ours = own and ours and PureWindowsPath(own).name == real(ours).name
        campaign = campaign_of(game, save.extras, ours if is_ours else None)
        self._seat(Match(game, players, save.extras), Deck(game.rules), campaign, source)

    def _answer(self, sent: Json) -> None:
        self._seated().answer(*_answers(sent))
        if self._trail:
            self._trail.forget()

    def _let_bots_play(self, _: Json) -> None:
        """Plays until there is something new to tell, or a person is asked."""
        match, deadline = self._seated(), monotonic() + _LONGEST_THOUGHT
        if self._trail and not match.humans:
            self._trail.forget()
        told, given = len(match.transcript), len(log_of(match.game))
        while match.is_automatic and len(match.transcript) == told and monotonic() < deadline:
            thought = self._thought = self._thought or _Thought(match)
            if not wait([thought.answer], deadline - monotonic()).done:
                # While nothing has changed, a click on the page as it stands still counts.
                self._revision -= given == len(log_of(match.game))
                return
            self._thought = None
            if thought.log == log_of(match.game):  # or else something was undone meanwhile
                match.play_automatic(thought.answer.result())
                self._keep()

    def _forget(self, _: Json) -> None:
        if (seat := self._seated().viewer) is not None:
            self._seated().standing.forget(seat)

    def _point(self, sent: Json) -> Json:
        point, square = (pair(sent[key]) if sent.get(key) else None for key in ("point", "square"))
        game = self._seated().game
        target = Target(things_meant(game, list_in(sent, "things", int)[:16]), point, square)
        return {"ways": [way._asdict() for way in ways_at(game, target)]}

    def _foresee(self, sent: Json) -> Json:
        game, answers = self._seated().game, _answers(sent)
        areas = [area._asdict() for area in areas_after(game, answers)]
        return {"areas": areas, "odds": odds_after(self._shown, game, answers)}

    def _state(self) -> Json:
        state: Json = {
            "sitting": self._sitting,
            "revision": self._revision,
            "title": self._shown.rules.title,
        }
        return {"state": state} | or_error(lambda: {"state": state | self._position()})

    def _position(self) -> Json:
        if (match := self.match) is None:
            return {}
        game, ask, painter = match.game, match.ask, Painter(self._shown)
        campaign = self._keeper.campaign if self._keeper else None
        waiting = "bot" if match.is_automatic else "asking" if match.is_asking else "curtain"
        view, news, self._news = visible(run_of(game), match.viewer), self._news, ""
        return {
            "scene": painter.paint(scene_in(view, match.viewer), view),
            "trail": self._recent_marks(game),
            "news": news,
            "is_under_way": bool(ask and log_of(game)),
            "glossary": painter.glossary,
            "transcript": match.transcript,
            "status": waiting if ask else "over",
            "seat": ask and ask.seat,
            "question": _question(match) if match.is_asking else None,
            "winners": game.winners,
            "payoffs": game.payoffs if program_of(game.rules).has_payoffs else None,
            "notices": [*game.notices, *filter(None, [campaign and campaign.news])],
            "is_sealed": is_sealed(game),
            "can_undo": match.can_undo,
            "has_humans": bool(match.humans),
        }

    def _recent_marks(self, game: Game) -> list[Json]:
        """Those of what has happened since a person last answered."""
        trail, self._trail = self._trail, None  # a rule that breaks would spoil it
        trail = trail if trail and trail.leads_to(game) else Trail(game)
        trail.follow()
        del trail.beats[:-_MOST_BEATS]
        self._trail = trail
        return [marks_json(beat.marks) for beat in trail.beats]


def _question(match: Match) -> Json:
    question, ask = match.game.question, match.ask
    assert question is not None and ask is not None
    choices = [asdict(choice) for choice in choices_of(match.game)]
    return {
        "prompt": question.prompt,
        "options": [choice for choice in choices if choice["index"] is not None],
        "refusals": [choice for choice in choices if choice["index"] is None],
        "takes_points": question.takes_points,
        "is_menu": ask.topic == "action",
        "about": things_asked_about(match.game),
        "is_midway": match.is_midway,
        "standing": names_of(match.standing.by_seat[ask.seat]),
    }


def _answers(sent: Json) -> Sequence[Answer]:
    answers = checked(sent.get("answers"), list)
    if not answers:
        raise Refused("there is no answer in that request")
    return [answer if type(answer) is int else pair(answer) for answer in answers]
