"""Who plays each seat, who may look, and what may be answered or taken back.

Every answer goes through `_give` and every step back through `_rewind`, whoever asked for it.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from rulewright.analysis.bots import BOTS, is_stalled, make_bot, stalled
from rulewright.engine.errors import Refused
from rulewright.engine.questions import Ask
from rulewright.engine.seams.menus import names_a_secret
from rulewright.game import Game, run_of, saves
from rulewright.game.game import log_of, rewind, saved, seats_of, story_of, submit
from rulewright.game.questions import index_of
from rulewright.game.record import Answer
from rulewright.game.scene import scene_of
from rulewright.game.setup import HUMAN
from rulewright.match.history import History, is_sealed
from rulewright.match.standing import StandingAnswers, Subject


def usual_players(game: Game, *, humans: bool = True) -> list[str]:
    return [HUMAN if humans and seat == 0 else "smart" for seat in range(seats_of(game))]


def saved_players(extras: Mapping[str, Any], defaults: Sequence[str]) -> list[str]:
    """Who played each seat of a save. A seat that it gives to nobody known gets its default."""
    names = extras.get("players")
    if not isinstance(names, list) or len(names) != len(defaults):
        return list(defaults)
    return [name if name in (HUMAN, *BOTS) else defaults[seat] for seat, name in enumerate(names)]


class Match:
    def __init__(
        self, game: Game, players: Sequence[str], extras: Mapping[str, Any] | None = None
    ) -> None:
        """`extras` are those of the save that the game came from. They are all saved again."""
        if len(players) != (seats := seats_of(game)):
            raise Refused(f"there are {len(players)} players for {seats} seats")
        self.game, self.players, self.extras = game, list(players), dict(extras or {})
        self.humans = [seat for seat, name in enumerate(players) if name == HUMAN]
        self.standing = StandingAnswers(game.rules, self.extras)
        self._bots = {
            seat: make_bot(name, game.seed + seat)
            for seat, name in enumerate(players)
            if name != HUMAN
        }
        self._history = History(game)
        self.unattended = 0  # answers since a person last gave one
        self._attended = 0  # the steps that the game had spent by then
        self._insists = False  # this question is put to its person, whatever the standing answers
        self._revealed_to: int | None = None
        self._arrive()

    def save(self) -> saves.Save:
        return saved(self.game, self.extras | {"players": self.players} | self.standing.extras())

    @property
    def ask(self) -> Ask | None:
        return run_of(self.game).ask

    @property
    def is_automatic(self) -> bool:
        """Whether a bot or a standing answer settles this question, by `play_automatic`."""
        if (ask := self.ask) is None or self._insists:
            return False
        return ask.seat in self._bots or self.standing.answer(ask) is not None

    @property
    def is_curtained(self) -> bool:
        """Whether the screen must be handed over, and `reveal` called, to show the question."""
        return self.is_private and not self.is_automatic and self._revealed_to is None

    @property
    def is_asking(self) -> bool:
        return self.ask is not None and not self.is_automatic and not self.is_curtained

    @property
    def is_midway(self) -> bool:
        """Whether an action has been picked, and waits for its parameters."""
        return self._history.is_midway(self.game)

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets the screen may show."""
        if len(self.humans) == 1:
            return self.humans[0]
        return self.ask.seat if self.ask is not None and self.is_asking else None

    @property
    def transcript(self) -> list[str]:
        """The story as the viewer is told it."""
        return story_of(self.game, self.viewer)

    def shared_story(self, since: int = 0) -> list[str]:
        """What may stay on the screen, whoever is asked, from that line on."""
        return story_of(self.game, self.humans[0] if len(self.humans) == 1 else None, since)

    def reveal(self) -> None:
        self._revealed_to = self.ask.seat if self.ask is not None and self.is_private else None

    def answer(self, *answers: Answer) -> None:
        """Gives a person's answers to one action: all of them, or none."""
        with self._all_or_nothing():
            for number, answer in enumerate(answers):
                if not self.is_asking or (number and not self.is_midway):
                    raise Refused("that question is not being asked")
                self._give(answer)
        self._insists, self.unattended = False, 0

    def settle(self, subjects: Sequence[Subject], wish: bool) -> bool:
        """Notes the asked person's `always` or `never`, and says if that answered the question."""
        ask = self.ask
        assert ask is not None
        self.standing.by_seat[ask.seat].update(dict.fromkeys(subjects, wish))
        self._insists = True
        if (answer := self.standing.answer(ask)) is not None:
            self.answer(answer)
        return answer is not None

    def thinking(self) -> Callable[[], Answer]:
        """The work of finding the automatic answer. It uses a copy, so another thread can do it."""
        ask = self.ask
        assert ask is not None and self.is_automatic
        if bot := self._bots.get(ask.seat):
            game = self.game.clone()
            return lambda: index_of(bot.choose(game))
        answer = self.standing.answer(ask)
        assert answer is not None
        return lambda: answer

    def play_automatic(self, answer: Answer | None = None) -> None:
        """Gives one answer for a bot or a standing answer, unless the game seems endless.

        Pass it what `thinking` found, or it thinks for itself.
        """
        ask = self.ask
        assert ask is not None and self.is_automatic
        if not self.unattended:
            self._attended = run_of(self.game).machine.spent
        if is_stalled(run_of(self.game), self.unattended, self._attended):
            raise stalled(run_of(self.game), self.unattended)
        if answer is None:
            bot = self._bots.get(ask.seat)
            answer = index_of(bot.choose(self.game)) if bot else self.standing.answer(ask)
        assert answer is not None
        with self._all_or_nothing():
            self._give(answer, is_automatic=True)
        self.unattended += 1

    @property
    def can_undo(self) -> bool:
        return self._history.last_decision(self.humans, self.viewer) is not None

    def undo(self) -> None:
        """Goes back to where a person last began something, but into nobody else's secret."""
        if (length := self._history.last_decision(self.humans, self.viewer)) is None:
            raise Refused("there is nothing of yours to undo")
        self._insists, self.unattended = True, 0
        self._rewind(length)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        length, revealed_to = len(log_of(self.game)), self._revealed_to
        try:
            yield
        except Exception:
            if length < len(log_of(self.game)):
                self._revealed_to = revealed_to
                self._rewind(length)
            raise

    def _give(self, answer: Answer, *, is_automatic: bool = False) -> None:
        step = self._history.step(self.game, answer, is_automatic=is_automatic)
        submit(self.game, answer)
        self._history.steps.append(step)
        self._arrive()

    def _rewind(self, length: int) -> None:
        rewind(self.game, length)
        del self._history.steps[length:]
        self._arrive()

    def _arrive(self) -> None:
        """Reads the new position at once, since a rule can break only when its words are read."""
        game, seat = self.game, self.ask.seat if self.ask else None
        self.shared_story(since=sys.maxsize)
        # The question is for one of several people at a screen to see alone.
        self.is_private = (
            len(self.humans) > 1
            and seat is not None
            and seat in self.humans
            and (is_sealed(game) or self._knows_more(seat))
        )
        if seat != self._revealed_to or not self.is_private:
            self._revealed_to = None

    def _knows_more(self, seat: int) -> bool:
        game = self.game
        return (
            story_of(game, seat) != self.shared_story()
            or scene_of(game, seat) != scene_of(game, None)
            or names_a_secret(run_of(game))
        )
