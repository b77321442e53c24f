"""Plays quick games that field a pack's own cards, to find what only breaks in play."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from shlex import quote
from typing import NamedTuple

from rulewright.analysis.bots import RUNAWAYS, Bot, is_stalled, make_bot, stalled
from rulewright.compiler import Model
from rulewright.compiler.model.symbols import Card
from rulewright.compiler.model.types import Kind, ListType, Type
from rulewright.diagnostics import Diagnostic, PackError, Report, Span
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Run, guarded
from rulewright.engine.seams.things import field_of, info, made
from rulewright.engine.seams.views import SeatView
from rulewright.game.questions import label_of
from rulewright.game.rules import program_of, rules_from
from rulewright.game.scene import scene_in
from rulewright.game.setup import Setup, pickable, start, teams_of
from rulewright.game.typed import cards_of_kind

_TEAM_MATES = 3  # a team that names more cards than this is too often refused


class Unfired(NamedTuple):
    name: str
    span: Span


class Trials:
    def __init__(self, model: Model) -> None:
        self.model, self.rules = model, rules_from(model)
        self.program = program_of(self.rules)
        self.games = 0
        self.report = Report()
        self._fired = Counter[int]()
        self._fielded: set[int] = set()
        self._tried = Counter[int]()  # how often each card has been fielded, or been aimed at
        self._pickable = pickable(self.rules)
        self._users: dict[int, list[int]] = defaultdict(list)  # the cards that name each card
        for card in model.cards:
            for named in _named_by(card):
                self._users[named].append(card.id)
        self._own = [card.id for card in model.cards if card.data and self._is_own_card(card)]

    def play(self, games: int) -> None:
        """Each game is about the pack's least tried card."""
        for seed in range(1, games + 1):
            if any(found.code in RUNAWAYS for found in self.report.diagnostics):
                return  # each such game would take a whole budget
            refusal = None
            for setup in self._setups(seed):
                try:
                    self._play(setup, seed)
                    break
                except Refused as refused:
                    refusal = refused
            else:
                message = f"the game refuses its default teams and settings: {refusal}"
                self.report.error("refused", message, self.program.span)
                return

    def unfired(self) -> list[Unfired]:
        rules = [rule for rule in self.program.rules if self._is_own(rule.span)]
        idle = [rule for rule in rules if not self._fired[rule.index]]
        return [*dict.fromkeys(Unfired(rule.label, rule.span) for rule in idle)]

    def unfielded(self) -> list[str]:
        """The pack's own cards that a team could name, and no game had."""
        idle = [card for card in self._own if card in self._pickable and card not in self._fielded]
        return [self.program.card_name(card) for card in idle]

    def _is_own(self, span: Span) -> bool:
        return self.model.pack_of(span) in self.model.stack.named

    def _is_own_card(self, card: Card) -> bool:
        assert card.data is not None
        return any(self._is_own(node.span) for node in (card, *card.data.values()))

    def _setups(self, seed: int) -> Iterator[Setup]:
        """From the one that shows most of the pack, to the plainest."""
        settings, defaults = self._settings(seed), teams_of(self.rules, Setup())
        for team in self._teams():
            for turn in range(len(defaults)):
                seat = (seed - 1 + turn) % len(defaults)
                named = ",".join(map(self.program.card_name, team))
                yield Setup((*defaults[:seat], named, *defaults[seat + 1 :]), None, settings)
        yield Setup(settings=settings)
        yield Setup()

    def _settings(self, seed: int) -> tuple[tuple[str, str], ...]:
        """The pack's own maps, scenarios and the like take turns."""
        chosen = []
        for key in self.program.settings:
            cards = cards_of_kind(self.program, key.shape.kind) if key.shape.name == "thing" else []
            if own := [card for card in cards if card in self._own]:
                chosen.append((key.name, self.program.card_name(own[(seed - 1) % len(own)])))
        return tuple(chosen)

    def _teams(self) -> Iterator[list[int]]:
        waiting = sorted(self._own, key=self._tried.__getitem__)
        picks = ((card, pick) for card in waiting if (pick := self._bringer(card)))
        if first := next(picks, None):
            aim, pick = first
            self._tried[aim] += 1
            side = self._side(pick)
            mates = (own for _, own in picks if side and own != pick and self._side(own) == side)
            yield [*side, pick, *[*dict.fromkeys(mates)][:_TEAM_MATES]]
            yield [*side, pick]
            yield [pick]

    def _bringer(self, card: int) -> int | None:
        """The nearest thing that a team can name which brings this card into play."""
        waiting, seen = deque([card]), {card}
        while waiting:
            if (card := waiting.popleft()) in self._pickable:
                return card
            users = [user for user in self._users[card] if user not in seen]
            seen.update(users)
            waiting += sorted(users, key=self._tried.__getitem__)
        return None

    def _side(self, pick: int) -> list[int]:
        """What a card belongs to, such as its faction: one field of it names that."""
        card = self.model.cards[pick]
        named = [value for own, value in card.all_values().items() if isinstance(own.type, Kind)]
        section = card.kind.section
        return [
            other
            for other in named
            if other in self._pickable and self.model.cards[other].kind.section != section
        ][:1]

    def _play(self, setup: Setup, seed: int) -> None:
        run = None
        try:
            run = start(self.rules, setup, seed, narrated=True)
            seats = range(len(run.machine.all("Player")))
            play_aloud(run, [make_bot("random", seed + seat) for seat in seats], [])
        except PackError as fault:
            for diagnostic in fault.diagnostics:
                self.report.add(_with_replay(diagnostic, setup, seed))
        self.games += 1
        if run is not None:
            machine = run.machine
            self._fired.update(dict(enumerate(machine.fired)))
            cards = {info(machine, thing).card for thing in made(machine)}
            cards.update(*(field_of(machine, player, "picks") for player in machine.all("Player")))
            self._tried.update(cards)
            self._fielded |= cards


def _with_replay(fault: Diagnostic, setup: Setup, seed: int) -> Diagnostic:
    """Says how to see that game."""
    flags = [f"--team {quote(team)}" for team in setup.teams if team]
    flags += [f"--set {quote(f'{key}={value}')}" for key, value in setup.settings]
    replay = " ".join(["play it with", *flags, f"--players random --seed {seed}"])
    return replace(fault, hint=f"{fault.hint}; {replay}" if fault.hint else replay)


def play_aloud(run: Run, bots: Sequence[Bot], answers: list[int]) -> None:
    """Plays to the end, working out all that a person would be shown. It notes the answers."""
    machine, rounds = run.machine, None
    while (ask := run.ask) is not None:
        if is_stalled(run, len(answers)):
            raise stalled(run, len(answers))
        with guarded(machine):
            ask.prompt()
            for option in range(ask.size):
                label_of(ask, option)
        if rounds != (rounds := machine.game_field("round")):
            scene_in(machine, ask.seat)
            with guarded(machine):
                machine.value("score", machine.all("Player")[ask.seat])
        answer = bots[ask.seat].pick(SeatView(run))
        run.answer(answer)
        answers.append(answer)


def _named_by(card: Card) -> Iterator[int]:
    """The cards in its fields, and the entries that it is a version of."""
    for field, value in card.all_values().items():
        yield from _cards_in(value, field.type)
    versions = (kind.card for kind in card.kind.lineage() if kind.is_entry)
    yield from (other.id for other in versions if other and other is not card)


def _cards_in(value: object, type_: Type | None) -> Iterator[int]:
    if isinstance(type_, Kind) and isinstance(value, int):
        yield value
    elif isinstance(type_, ListType) and isinstance(value, tuple):
        for item in value:
            yield from _cards_in(item, type_.item)
