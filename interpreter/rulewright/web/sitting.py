"""A game at the browser's table: who plays each seat, who is looking, and what undo means."""

from __future__ import annotations

from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from rulewright.analysis.bots import BOTS, make_bot
from rulewright.engine.actions import ParameterAsk
from rulewright.engine.errors import Refused
from rulewright.engine.program import CompiledRule
from rulewright.engine.questions import Ask
from rulewright.game import Game, run_of, saves
from rulewright.game.game import Answer, log_of, reopened, rewind, saved, seats_of, submit
from rulewright.game.scene import scene_of
from rulewright.game.setup import HUMAN, quick_start

_LONGEST_THOUGHT = 0.5  # seconds of silent answers before the page is brought up to date


class _Step(NamedTuple):
    """One answer of the log."""

    seat: int
    action: CompiledRule | None = None  # the action that it picks, or gives a parameter to
    level: int = -1  # that parameter's position
    follows: bool = False  # it carries on the action of the step before


class Sitting:
    def __init__(self, game: Game, players: Sequence[str]) -> None:
        seats = seats_of(game)
        if len(players) != seats:
            raise Refused(f"there are {len(players)} players for {seats} seats")
        self.game, self.players = game, tuple(players)
        self.humans = [seat for seat, who in enumerate(players) if who == HUMAN]
        self._bots = {
            seat: make_bot(who, game.seed + seat)
            for seat, who in enumerate(players)
            if who != HUMAN
        }
        self._looking: int | None = None  # who has the screen to themselves
        self._is_private = False  # the question is for one of several people to see alone
        self._steps: list[_Step] = []
        past = quick_start(game.rules, saved(game).setup, game.seed)
        for answer in log_of(game):
            assert past.ask is not None
            self._steps.append(self._step(past.ask, answer))
            past.answer(answer)
        self._pass_the_screen()

    @classmethod
    def opened(cls, save: saves.Save, name: str) -> Sitting:
        """Seats that the save does not give to a known bot go to people."""
        game = reopened(save, name)
        seats = seats_of(game)
        noted = save.extras.get("players")
        if not isinstance(noted, list) or len(noted) != seats:
            noted = [HUMAN] * seats
        return cls(game, [who if who in BOTS else HUMAN for who in noted])

    def save(self) -> saves.Save:
        return saved(self.game, {"players": list(self.players)})

    @property
    def ask(self) -> Ask | None:
        return run_of(self.game).ask

    @property
    def is_bots_turn(self) -> bool:
        return self.ask is not None and self.ask.seat in self._bots

    @property
    def is_curtained(self) -> bool:
        """Whether the screen must be handed over before the next question may be shown."""
        ask = self.ask
        return ask is not None and self._is_private and self._looking != ask.seat

    @property
    def is_asking(self) -> bool:
        return self.ask is not None and not self.is_bots_turn and not self.is_curtained

    @property
    def viewer(self) -> int | None:
        if len(self.humans) == 1:
            return self.humans[0]
        return self.ask.seat if self.ask is not None and self.is_asking else None

    @property
    def is_midway(self) -> bool:
        """Whether an action has been picked, and waits for its parameters."""
        return self.ask is not None and self._step(self.ask, 0).follows

    @property
    def can_undo(self) -> bool:
        return any(step.seat in self.humans for step in self._steps)

    def reveal(self) -> None:
        self._looking = self.ask.seat if self.ask else None

    def answer(self, answers: Sequence[Answer]) -> None:
        """Gives a person's answers to one action: all of them, or none."""
        before, looking = len(self._steps), self._looking
        try:
            for number, answer in enumerate(answers):
                ask = self.ask
                if ask is None or not self.is_asking or (number and not self.is_midway):
                    raise Refused("that question is not being asked")
                self._give(ask, answer)
        except Exception:
            self._rewind(before)
            self._looking = looking
            raise

    def let_bots_play(self) -> None:
        """Plays until there is something new to tell, or a person is asked."""
        told, deadline = len(self.game.transcript), monotonic() + _LONGEST_THOUGHT
        while (ask := self.ask) is not None and self.is_bots_turn:
            self._give(ask, self._bots[ask.seat].choose(self.game))
            if len(self.game.transcript) > told or monotonic() > deadline:
                return

    def undo(self) -> None:
        """Goes back to where a person last began something, past any answers of the bots."""
        for length in reversed(range(len(self._steps))):
            if self._steps[length].seat in self.humans and not self._steps[length].follows:
                self._rewind(length)
                return
        raise Refused("there is nothing to undo")

    def _rewind(self, length: int) -> None:
        if length < len(self._steps):
            rewind(self.game, length)
            del self._steps[length:]
            self._pass_the_screen()

    def _give(self, ask: Ask, answer: Answer) -> None:
        step = self._step(ask, answer)
        submit(self.game, answer)
        self._steps.append(step)
        self._pass_the_screen()

    def _pass_the_screen(self) -> None:
        ask = self.ask
        shared = len(self.humans) > 1 and not self.is_bots_turn
        self._is_private = ask is not None and shared and self._has_secrets(ask.seat)
        if ask is None or ask.seat != self._looking or not self._is_private:
            self._looking = None

    def _has_secrets(self, seat: int) -> bool:
        sealed = run_of(self.game).machine.seal is not None
        return sealed or scene_of(self.game, seat) != scene_of(self.game, None)

    def _step(self, ask: Ask, answer: Answer) -> _Step:
        if isinstance(ask, ParameterAsk):
            rule, last = ask.attempt.rule, self._steps[-1] if self._steps else None
            follows = last is not None and last.action is rule and last.level < ask.level
            return _Step(ask.seat, rule, ask.level, follows)
        if ask.topic == "action" and isinstance(answer, int) and 0 <= answer < len(ask.values):
            return _Step(ask.seat, ask.values[answer].rule)
        return _Step(ask.seat)
