"""What one seat may know: no hidden thing, no sealed choice of another, and no dice to come."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any

from rulewright.diagnostics import PackError
from rulewright.engine.layout import GAME, IN_PLAY, KIND
from rulewright.engine.machine import Machine
from rulewright.engine.program import LOOSE_PILES, Held
from rulewright.engine.questions import Ask
from rulewright.engine.run import Deal, Run, guarded
from rulewright.engine.seams import positions
from rulewright.engine.seams.dealing import Dealt, bare_cards, deal, hidden_from, outside
from rulewright.engine.seams.menus import Drawn, offered_to, place_among_options, shown_options
from rulewright.engine.secrets import ABSENT, back_of, hand_of, is_hidden, is_masked, name_of

__all__ = [
    "ABSENT",
    "SeatView",
    "back_of",
    "hand_of",
    "is_hidden",
    "is_masked",
    "name_of",
    "visible",
]

_GUESSES = 20
_GUESSES_OUT_OF_TURN = 500  # each must happen on all that another has been seen to do this turn


def visible(run: Run, seat: int | None) -> Machine:
    """A copy to draw for that seat, or with none for all. Hidden things are only masked in it."""
    view, seal = positions.copy(run.machine), run.machine.seal
    if seal is not None:
        view.things, view.cells = seal.opening.things, seal.opening.cells
        if run.ask is not None and run.ask.seat == seat:
            view.things = _own_changes(view.things, seal.share.things, run.machine.things)
            view.cells = _own_changes(view.cells, seal.share.cells, run.machine.cells)
            for thing in range(len(seal.opening.things), len(seal.share.things)):
                view.put(thing, IN_PLAY, False)
        view = positions.copy(view)
    if view.program.secrets:
        players = view.all("Player")
        view.readers = view.viewers = players if seat is None else players[seat : seat + 1]
        view.offered = offered_to(run.ask, seat)
    return view


def _own_changes(opening: list[Any], share: list[Any], now: list[Any]) -> list[Any]:
    own = opening + now[len(opening) :]
    for place in positions.changed(share[: len(opening)], now):
        own[place] = _own_change(opening[place], share[place], now[place])
    return own


def _own_change(old: Any, mid: Any, new: Any) -> Any:
    """What became `mid` by the others' doing and then `new`, as this seat alone has left it."""
    if new is mid or mid is old:
        return old if new is mid else new
    if type(old) is type(mid) is type(new) is list:
        return _own_changes(old, mid, new)
    if type(old) is type(mid) is type(new) is tuple:
        kept = [each for each in old if each in new or each not in mid]
        return (*kept, *(each for each in new if each not in mid))
    return old


class SeatView:
    """A game as one seat knows it, and all that a bot gets. What it gives out is dealt anew.

    In a game without secrets, or one that is itself imagined, that costs no more than a copy.
    """

    def __init__(self, run: Run, seat: int | None = None, *, is_imagined: bool = False) -> None:
        assert run.ask is not None
        self.ask: Ask = run.ask
        self.seat = run.ask.seat if seat is None else seat
        self.is_imagined = is_imagined
        self._run, self._secrets = run, None if is_imagined else run.machine.program.secrets
        self._turn, self._answers = run.machine.checkpoint, run.machine.answers
        # Why this seat cannot honestly look past something, in a player's words.
        self.gaps: set[str] = set()
        self.is_uncertain = False  # the deals so far were random, so that others may differ

    @property
    def has_secrets(self) -> bool:
        return self._secrets is not None

    @property
    def is_sealed(self) -> bool:
        return self._run.machine.seal is not None

    def is_in_turn_of(self, earlier: SeatView) -> bool:
        return self._turn is earlier._turn

    def follows(self, earlier: SeatView, answer: int | None) -> bool:
        """Whether that answer to the earlier question is all that has happened since."""
        return self.is_in_turn_of(earlier) and self._answers == (*earlier._answers, answer)

    @property
    def answered(self) -> int:
        """How many answers this turn has had."""
        return len(self._answers)

    @property
    def options(self) -> Sequence[int]:
        """The answers that a person would be shown: one for all the copies of a card."""
        return shown_options(self._run.machine, self.ask)

    def position(self, chance: Random) -> Machine:
        """One that the game may be in, for all this seat knows: to read, or to try a move on."""
        if self._secrets is None:
            return visible(self._run, self.seat)
        dealt = self._dealt(self._seen, self._hidden, chance).position
        dealt.readers = self._seen.readers
        return dealt

    def imagine(self, chance: Random) -> Run | None:
        """A game that waits at this question, with fresh dice and all that is secret guessed.

        There is none if no guess leads back to the question.
        """
        run, seal = self._run, self._run.machine.seal
        if self.is_blind:
            return None
        if seal is not None and seal.opening.random != seal.share.random:
            self.gaps.add("dice that another player has rolled in secret")
            return None
        held = [*self._held()] if self._secrets else []
        is_stale = bool(self._secrets) and self.ask.seat != self.seat and bool(self._hidden)
        for _ in range(_GUESSES if self.ask.seat == self.seat else _GUESSES_OUT_OF_TURN):
            if seal is not None:
                fork = self._guess_sealed(chance)
            elif held or is_stale:
                fork = self._play_turn_again(chance, self._is_of_this_turn(held))
            else:
                fork = run.fork()
            if fork is not None:
                is_dealt = seal is None and bool(held or is_stale)
                fork.deal(self._deal_for(fork, chance, only_new=is_dealt))
                return fork
        if held:
            self.gaps.add(f"the secret that a name holds at {held[0].span}")
        return None

    @cached_property
    def is_blind(self) -> bool:
        """Whether the options are themselves hidden cards, which no deal could replace."""
        machine, ask = self._run.machine, self.ask
        if not (self._secrets and self._secrets.hides_cards and ask.shape.name == "thing"):
            return False
        cards = [card for card in ask.values if card and card < len(machine.program.cards)]
        with guarded(machine):
            if not any(is_hidden(machine, card, [self._viewer]) for card in cards):
                return False
        self.gaps.add("a choice among hidden cards that were never created")
        return True

    @cached_property
    def _holds_hidden_cards(self) -> bool:
        seen = self._seen
        with guarded(seen):
            return any(is_hidden(seen, card, [self._viewer]) for _, _, card in bare_cards(seen))

    @cached_property
    def _seen(self) -> Machine:
        return visible(self._run, self.seat)

    @cached_property
    def _viewer(self) -> int:
        return self._run.machine.all("Player")[self.seat]

    @cached_property
    def _hidden(self) -> list[int]:
        with guarded(self._seen):
            return hidden_from(self._seen, self._viewer)

    def _dealt(
        self, position: Machine, hidden: list[int], chance: Random, *, may_add: bool = True
    ) -> Dealt:
        offered = offered_to(self.ask, self.seat)
        dealt = deal(position, self._viewer, hidden, offered, chance, may_add=may_add)
        self.is_uncertain |= dealt.is_random
        self.gaps.update(f"a hidden {kind}" for kind in dealt.left_out)
        return dealt

    def _deal_for(self, fork: Run, chance: Random, *, only_new: bool) -> Deal:
        machine = fork.machine
        if self._secrets is None:
            return Deal(chance.getrandbits(64))
        with guarded(machine):
            hidden = hidden_from(machine, self._viewer)
        made = len(machine.checkpoint.things) + machine.checkpoint.left_out
        if only_new and all(thing < made for thing in hidden):
            return Deal(chance.getrandbits(64))
        dealt = self._dealt(machine, hidden, chance).position
        things = [*positions.changed(machine.things, dealt.things)]
        things += range(len(machine.things), len(dealt.things))
        cells = positions.changed(machine.cells, dealt.cells)
        return Deal(
            chance.getrandbits(64),
            tuple([(thing, dealt.things[thing]) for thing in things]),
            tuple([(n, dealt.cells[n]) for n in cells if type(machine.cells[n]) is not list]),
        )

    def _held(self) -> Iterator[Held]:
        """Where a waiting rule may have a secret in one of its names, which no deal would reach."""
        assert self._secrets is not None
        things, makeups = self._seen.things, self._secrets.makeups
        families = {makeups[things[thing][KIND]].family for thing in self._hidden}
        if self._secrets.is_innate:  # that there is none of a family may be the secret
            families |= {makeups[kind].family for kind in self._secrets.concealing}
        families.add(LOOSE_PILES)
        if self._secrets.hides_cards and self._holds_hidden_cards:
            families |= {makeup.family for makeup in makeups}
        for at in self._run.waiting_at():
            for held in self._secrets.held:
                is_within = held.span.line <= at.line <= held.span.end_line
                if held.family in families and is_within and held.span.source is at.source:
                    yield held

    def _is_of_this_turn(self, held: list[Held]) -> bool:
        """Whether this turn's own dice or answers may have made what the names hold."""
        machine = self._run.machine
        start = Machine(machine.program, machine.checkpoint)
        is_loose = any(each.family == LOOSE_PILES for each in held)
        is_loose |= bool(self._secrets and self._secrets.hides_cards and self._holds_hidden_cards)
        return (
            any(each.is_source for each in held)
            or (start.random != machine.random and is_loose)
            or any(start.things[n : n + 1] != [machine.things[n]] for n in self._hidden if held)
        )

    def _play_turn_again(self, chance: Random, afresh: bool) -> Run | None:
        """From a new deal, if it then looks the same. `afresh`: with other dice and guesses too."""
        machine = self._run.machine
        start = Machine(machine.program, machine.checkpoint)
        hidden = [n for n in self._hidden if n < len(start.things) and start.things[n][IN_PLAY]]
        dealt = self._dealt(start, hidden, chance, may_add=not afresh).position
        dealt.random = chance.getrandbits(64) if afresh else start.random
        with suppress(PackError):
            fork = Run(dealt)
            for answer in machine.answers:
                if type(answer) is Deal:
                    dealt.random = dealt.random if afresh else answer.random
                    continue
                if afresh and fork.ask and fork.ask.seat != self.seat:
                    answer = chance.randrange(fork.ask.size)
                if not _fits(fork, answer):
                    return None
                fork.answer(answer)
            return fork if self._is_asked_in(fork) and self._looks_like(dealt) else None
        return None

    def _looks_like(self, other: Machine) -> bool:
        ours, viewers = self._seen, (self._viewer,)
        made = range(len(ours.program.cards), len(ours.things))
        with guarded(ours):
            seen = [n for n in made if ours.things[n][IN_PLAY] and not is_hidden(ours, n, viewers)]
            return all(
                thing < len(other.things)
                and outside(other, thing, *viewers) == outside(ours, thing, *viewers)
                for thing in (GAME, *seen)
            )

    def _is_asked_in(self, fork: Run) -> bool:
        ask, asked = self.ask, fork.ask
        if asked is None or asked.seat != ask.seat:
            return False
        return ask.seat != self.seat or asked.size == ask.size

    def _guess_sealed(self, chance: Random) -> Run | None:
        """Gives this seat's own sealed answers again, and random ones for the others."""
        machine, seal = self._run.machine, self._run.machine.seal
        assert seal is not None
        public = machine.answers[: seal.opening.answers]
        fork, own = Run.resume(machine.program, machine.checkpoint, public), self._own_sealed[:]
        while (ask := fork.ask) and (now := fork.machine.seal):
            if now.member >= seal.member and not own:
                break
            answer = own.pop(0) if ask.seat == self.seat and own else chance.randrange(ask.size)
            if not _fits(fork, answer):
                return None
            fork.answer(answer)
        return fork if self._is_asked_in(fork) else None

    @cached_property
    def _own_sealed(self) -> list[Any]:
        machine, seal = self._run.machine, self._run.machine.seal
        assert seal is not None
        public, sealed = (
            machine.answers[: seal.opening.answers],
            machine.answers[seal.opening.answers :],
        )
        past, own = Run.resume(machine.program, machine.checkpoint, public), []
        for answer in sealed:
            if type(answer) is Deal:
                past.deal(answer)
                continue
            if past.ask and past.ask.seat == self.seat:
                is_drawn = type(answer) is Drawn
                own.append(place_among_options(past.ask, answer) if is_drawn else answer)
            past.answer(answer)
        return own


def _fits(run: Run, answer: Any) -> bool:
    if run.ask is None:
        return False
    return answer < run.ask.size if isinstance(answer, int) else run.ask.judge is not None
