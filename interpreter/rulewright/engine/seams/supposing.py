"""Copies of a position with something taken out: its secrets, or the rule that puts a move off."""

from collections.abc import Container
from contextlib import suppress
from typing import Any, NoReturn

from rulewright.engine.errors import GameOver, RuleError
from rulewright.engine.layout import GAME, IN_PLAY, KIND, TIMER_CAPTURED, TIMER_LENDS
from rulewright.engine.machine import Machine
from rulewright.engine.program import BEARER, RULE, CompiledRule
from rulewright.engine.run import forgiven, guarded
from rulewright.engine.seams import positions
from rulewright.engine.seams.chance import finish
from rulewright.engine.seams.dealing.unseen import bare_cards, in_play
from rulewright.engine.seams.parameters import Move
from rulewright.engine.seams.things import made
from rulewright.engine.secrets import is_masked
from rulewright.engine.things import remove

_TRIES = 4
_UNKNOWN: Any = object()  # a rule that looks into it breaks


class _Unordered(tuple[Any, ...]):
    def __getitem__(self, _: Any) -> NoReturn:
        raise RuleError("the order of this list is secret")


def without_secrets(view: Machine) -> Machine:
    """A seat's view as its rules would find it if nothing hidden were there. It is only to read.

    Hidden things and their rules are gone, and a read of what is left of them breaks. So whatever
    is worked out in it, or is `forgiven`, is the same in any two games that look the same.
    """
    if not view.viewers or (secrets := view.program.secrets) is None:
        return view
    hidden = {thing for thing in made(view) if _is_secret(view, thing)}
    blind = positions.copy(view)
    for thing in sorted(hidden):
        with forgiven(blind):
            remove(blind, [thing])
        for rule in blind.kinds[blind.things[thing][KIND]].rules:
            _unlist(blind, rule, hidden)
    cards = [*bare_cards(blind)] if secrets.hides_cards else []
    for thing in (GAME, *in_play(blind)):
        for slot in secrets.makeups[blind.things[thing][KIND]].piles:
            if pile := blind.things[thing][slot]:
                ordered = sorted(pile, key=lambda each: (each in hidden, repr(each)))
                blind.put(thing, slot, _Unordered(ordered))
    for thing, slot in {(thing, slot) for thing, slot, card in cards if _is_secret(view, card)}:
        held = blind.things[thing][slot]
        blind.put(thing, slot, (_UNKNOWN,) * len(held) if isinstance(held, tuple) else _UNKNOWN)
    for thing in hidden:
        blind.things[thing] = _UNKNOWN
    return blind


def _is_secret(view: Machine, thing: int) -> bool:
    with forgiven(view):
        return is_masked(view, thing)
    return True


def without_delay(position: Machine, move: Move) -> Machine | None:
    """If a rule puts the move off with `cancel until`: a copy that lacks that rule."""
    if (end := _put_off(position, move)) is None:
        return None
    for rule in position.program.rules:
        if rule.body and end.fired[rule.index]:
            _unlist(sooner := positions.copy(position), rule, range(len(position.things)))
            if _put_off(sooner, move) is None:
                return sooner
    return None


def _put_off(position: Machine, move: Move) -> Machine | None:
    """Where the move ends, if it is left waiting in a timer. It may have to pass a roll first."""
    for dice in range(_TRIES):
        end = positions.copy(position)
        end.random = dice
        with guarded(end), suppress(GameOver):
            finish(end, move.start(end), lambda ask: len(ask.values) * (ask.decline is not None))
        fresh = end.things[len(position.things) :]
        kept = [row[TIMER_CAPTURED] for row in fresh if row[IN_PLAY] and len(row) > TIMER_LENDS]
        if any(move.is_kept_in(each) for held in kept if type(held) is tuple for each in held):
            return end
        if end.random == dice:
            break
    return None


def _unlist(machine: Machine, rule: CompiledRule, bearers: Container[int]) -> None:
    for cell in rule.cells if rule.pool is None else (rule.pool,):
        listed = machine.cells[cell]
        kept = [each for each in listed if each[RULE] is not rule or each[BEARER] not in bearers]
        machine.cells[cell] = tuple(kept)
