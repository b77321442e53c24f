"""A card in one of the pack's situations, with its figures wherever the author has put them.

The situation sets the scene as always. Each figure that was moved is put in its place as soon as it
is made, so that every later line of the situation, and each of its refusals, finds it there.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from math import dist
from random import Random
from typing import Any, NamedTuple

from rulewright.analysis.odds.situations import Odds, Outcome, odds_of, situation_named, trial_of
from rulewright.analysis.odds.weighing import May, Trial, played, weigh
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.program import Asking, Key, Program, Situation
from rulewright.engine.seams import Machine, positions
from rulewright.engine.seams.things import body_of, field_of, info, set_field, stand_at, turn_to
from rulewright.game.typed import cards_of_kind
from rulewright.names import fold, spoken
from rulewright.printing.deck import Deck
from rulewright.web.odds import percentages
from rulewright.web.picture import Json
from rulewright.web.workbench.numbers import Story, modifiers_json, rules_applied
from rulewright.web.workbench.quoting import diagnostic_json, quoted
from rulewright.web.workbench.staging import staged

_STEPS, _SAMPLES = 2_000_000, 1_000  # someone is waiting
_PLAYS, _MOST_TRIES = 8, 150


class Placement(NamedTuple):
    at: tuple[int, int]  # a point, or a square
    facing: int | None = None


def duels_for(program: Program, card: int) -> list[tuple[str, str]]:
    """Each situation with odds that takes this card, once for each of its keys that does."""
    lineage = program.card_kind(card).lineage
    return [
        (situation.name, key.name)
        for situation in program.situations.values()
        if situation.outcomes
        for key in situation.keys
        if key.shape.name == "thing" and key.shape.kind in lineage
    ]


def duel(
    deck: Deck, name: str, keys: Mapping[str, str], moves: Mapping[int, Placement], may: May
) -> Json:
    """`moves` counts the figures as they are made. A refusal is part of the reply."""
    situation = situation_named(deck.program, name)
    known = {key.name: keys[key.name] for key in situation.keys if key.name in keys}
    fields = [_key(deck.program, key, known) for key in situation.keys]
    overruled = _placing(deck, situation, known, fields) if moves else []
    reply: Json = {"keys": fields, "given": known, "overruled": overruled}
    rehearsal = None
    try:
        plain = trial_of(deck.rules, situation, known, may)
        rehearsal = _Rehearsal(plain, moves)
        rehearsal.play()
        trial = plain._replace(work=lambda machine: _work(plain, machine, moves))
        reply |= _odds(deck, odds_of(situation, trial, weigh(trial, _STEPS, _SAMPLES)))
        reply["rolls"] = rehearsal.rolls(deck)
    except Refused as refusal:
        reply["refusal"] = str(refusal)
    except PackError as fault:
        reply["fault"] = diagnostic_json(fault.diagnostics[0])
    if rehearsal:
        narrator, scene = rehearsal.narrator, rehearsal.scene
        reply |= staged(deck, scene, narrator, narrator.lines or []) | {"figures": _figures(scene)}
    return reply


def playable(deck: Deck, name: str, keys: Mapping[str, str], may: May) -> Mapping[str, str]:
    """These keys, and one more if the rules refuse them without it, such as a short range."""
    situation = situation_named(deck.program, name)
    others = [_key(deck.program, key, {}) for key in situation.keys if key.name not in keys]
    others.sort(key=lambda key: len(key["choices"]))
    changes = [{key["name"]: choice} for key in others for choice in key["choices"]]
    for change in [{}, *changes[:_MOST_TRIES]]:
        with suppress(Refused, PackError):
            trial = trial_of(deck.rules, situation, {**keys, **change}, may)
            played(trial, positions.copy(trial.start))
            return {**keys, **change}
    return keys


def _placing(
    deck: Deck, situation: Situation, given: Mapping[str, str], fields: list[Json]
) -> list[str]:
    """The keys that say where the figures stand: each value that is tried puts them elsewhere."""

    def places(change: Mapping[str, str]) -> tuple[Any, ...]:
        run = None
        with suppress(Refused, PackError):
            run = _Rehearsal(trial_of(deck.rules, situation, {**given, **change}, "never"), {})
            run.play(times=1)
        return tuple(_place_of(run.scene, own) for own in _figures(run.scene)) if run else ()

    def is_placing(field: Json) -> bool:
        tried = (places({field["name"]: own}) for own in field["choices"][:4] or ("1", "2"))
        found = [*filter(None, tried)]
        return len(found) == len(set(found)) > 1

    return [field["name"] for field in fields if not field["is_card"] and is_placing(field)]


def _place_of(scene: Machine, figure: int) -> tuple[Any, ...]:
    names = ["square"] if figure in scene.all("Tile") else ["at", "facing"]
    return tuple(field_of(scene, figure, name) for name in names)


def _key(program: Program, key: Key, given: Mapping[str, str]) -> Json:
    choices = ["true", "false"] if key.shape.name == "truth" else list(key.shape.members)
    if key.shape.name == "thing":
        choices = [*dict.fromkeys(map(program.card_name, cards_of_kind(program, key.shape.kind)))]
    usual = (key.default or "").strip('"')
    usual = next((choice for choice in choices if fold(choice) == fold(usual)), usual)
    return {
        "name": key.name,
        "label": spoken(key.name),
        "usual": usual,
        "value": given.get(key.name, usual),
        "choices": choices,
        "is_card": key.shape.name == "thing",
    }


def _figures(machine: Machine) -> list[int]:
    things = sorted((*machine.all("Piece"), *machine.all("Tile")))
    return [thing for thing in things if machine.player_of(thing) is not None]


def _place(machine: Machine, moves: Mapping[int, Placement]) -> None:
    for number, figure in enumerate(_figures(machine) if moves else ()):
        if (move := moves.get(number)) and figure in machine.all("Tile"):
            set_field(machine, figure, "square", move.at)
        elif move:
            stand_at(machine, figure, move.at)
            if move.facing is not None:
                turn_to(machine, figure, move.facing % 360)


def _work(trial: Trial, machine: Machine, moves: Mapping[int, Placement]) -> Asking[Any]:
    machine.on_staging = lambda own: _place(own, moves)
    return trial.work(machine)


class _Rehearsal:
    """Plays the situation a few times, for its scene before the first roll and for its story."""

    def __init__(self, trial: Trial, moves: Mapping[int, Placement]) -> None:
        self._trial, self._moves, self._chance = trial, moves, Random(0)
        self.scene = self.narrator = trial.start
        self._plays: list[Machine] = []
        self._has_rolled = False

    def play(self, times: int = _PLAYS) -> None:
        for _ in range(times):
            machine = positions.copy(self._trial.start)
            machine.lines, machine.explained = Story(machine.program), []
            machine.dice, machine.on_staging = self, self._hear
            self._has_rolled = False
            try:
                played(self._trial, machine)
            finally:
                if self._moves:
                    _refuse_overlap(self.scene)
            self._plays.append(machine)
        self.narrator = max(self._plays, key=lambda own: len(own.lines or ()))

    def roll(self, faces: Sequence[Any]) -> Any:
        self._has_rolled = True
        return self._chance.choice(faces)

    def _hear(self, machine: Machine) -> None:
        _place(machine, self._moves)
        if not self._has_rolled and not self._plays:
            self.scene = positions.copy(machine)

    def rolls(self, deck: Deck) -> list[Json]:
        """Each sum that has modifiers, once."""
        found = {}
        for machine in self._plays:
            for own in machine.explained or ():
                if own.terms and (key := (own.name, *own.terms)) not in found:
                    found[key] = {"name": own.name} | modifiers_json(deck, machine, own.sources[1:])
        return [*found.values()]


def _refuse_overlap(scene: Machine) -> None:
    for one, other in combinations(_figures(scene), 2):
        is_clash = False
        if (first := body_of(scene, one)) and (second := body_of(scene, other)):
            gap = dist((first.x, first.y), (second.x, second.y)) - first.radius - second.radius
            is_clash = gap < -1 and first.level == second.level
        elif one in scene.all("Tile") and other in scene.all("Tile"):
            is_clash = field_of(scene, one, "square") == field_of(scene, other, "square")
        if is_clash:
            names = info(scene, one).name, info(scene, other).name
            raise Refused(f"{names[0]} and {names[1]} cannot stand in the same place.") from None


def _odds(deck: Deck, found: Odds) -> Json:
    weights, rules = found.weights, deck.program.rules
    optional = [spoken(own.label) for own in rules if own.is_optional and weights.fired[own.index]]
    return {
        "assumed": list(dict.fromkeys(optional)),
        "outcomes": [_outcome(deck, found, outcome) for outcome in found.outcomes],
        "samples": weights.samples,
        "applied": rules_applied(deck.program, weights.fired),
    }


def _outcome(deck: Deck, found: Odds, outcome: Outcome) -> Json:
    chances = outcome.chances
    if outcome.shape == "truth":
        chances = {value: chances.get(value, Fraction(0)) for value in ("true", "false")}
    shares = percentages([*chances.values()])
    rows = [
        {"value": value, "percent": share, "fraction": str(chance)}
        for (value, chance), share in zip(chances.items(), shares, strict=True)
    ]
    span = found.situation.span
    with suppress(KeyError):
        situations = {own.name: own for own in deck.model.situations.values()}
        span = (situations[found.situation.name].exports or {})[outcome.name].span
    mean = None if outcome.mean is None else f"{float(outcome.mean):.2f}"
    return {
        "name": spoken(outcome.name),
        "is_truth": outcome.shape == "truth",
        "mean": mean,
        "rows": rows,
        "place": quoted(span),
    }
