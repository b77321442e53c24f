"""Plays a game again, and notes how things stood before and after each of its last actions."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulewright.compiler import Model
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event
from rulewright.diagnostics import Span
from rulewright.engine.errors import GameOver
from rulewright.engine.program import Asking, CompiledRule, Shape
from rulewright.engine.seams import Machine, Run, guarded, positions
from rulewright.engine.seams.chance import rolling_at
from rulewright.engine.seams.menus import Drawn, place_among_options
from rulewright.engine.seams.things import made
from rulewright.engine.seams.views import is_masked, visible
from rulewright.engine.seams.watching import note_events, watching_actions
from rulewright.game import Game, run_of
from rulewright.game.game import log_of, setup_of
from rulewright.game.questions import label_of
from rulewright.game.record import Logged
from rulewright.game.rules import program_of
from rulewright.game.setup import seated

_MOST_MOMENTS = 40
_LONGEST_TITLE = 90
NOW = -1  # the key of the position as it stands


@dataclass
class Deed:
    rule: CompiledRule
    arguments: list[Any]
    within: list[
        tuple[Event, list[Any]]
    ]  # the events that were running, and that some rule asks after
    after: Machine
    lines: list[str] = field(default_factory=list)
    dice: list[tuple[Any, Span]] = field(default_factory=list)
    answers: list[tuple[Any, Shape, str]] = field(default_factory=list)  # with their labels


@dataclass
class Moment:
    """Its positions have the reader for their viewers, so that what is hidden is masked in them."""

    key: int
    title: str
    position: Machine
    deed: Deed | None = None
    shown: frozenset[int] = frozenset()  # the hidden things that the deed shows, as they were


def moments_of(model: Model, game: Game, viewer: int | None) -> list[Moment]:
    """The latest first. Until the game is over, they hold only what that seat may see."""
    run = run_of(game)
    now = visible(run, viewer)
    if run.ask is None:
        now.viewers = now.readers = ()
    recorder = _Recorder(model, game, now.viewers)
    for answer in log_of(game):
        recorder.answer(answer)
    moments = [*reversed(recorder.moments)]
    moments.insert(min(1, len(moments)), Moment(NOW, _title(now, "the position as it stands"), now))
    return moments


def _title(position: Machine, words: str) -> str:
    number = position.game_field("round")
    title = f"{f'Round {number}' if number else 'Setup'}: {words.strip().rstrip('.')}"
    return title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"


def _shown_by(before: Machine, after: Machine) -> frozenset[int]:
    """One that has changed meanwhile is left out, since what it was is still a secret."""
    with guarded(before), guarded(after):
        hidden = {thing for thing in made(before) if is_masked(before, thing)}
        hidden -= {*positions.changed(before.things, after.things)} if hidden else set()
        return frozenset(thing for thing in hidden if not is_masked(after, thing))


class _Recorder:
    def __init__(self, model: Model, game: Game, readers: tuple[int, ...]) -> None:
        self.moments: deque[Moment] = deque(maxlen=_MOST_MOMENTS)
        self._readers, self._count = readers, 0
        self._deed: Deed | None = None
        self._has_asked_another = self._was_sealed = False
        self._tells_privately = any(
            node.verb == "say" and node.audience for node, _ in model.index.every(checked.Command)
        )
        program = watching_actions(program_of(game.rules), self._around)
        self._machine = seated(replace(game.rules, _program=program), setup_of(game), game.seed)
        self._machine.lines, self._machine.readers, self._machine.dice = [], readers, self
        asked_after = (node.event for node, _ in model.index.every(checked.Running))
        self._events = {event.span: event for event in asked_after if event.word == "event"}
        self._running = note_events(self._machine, self._events)
        self._run = Run(self._machine)

    def roll(self, faces: Sequence[Any]) -> Any:
        face = faces[self._machine.below(len(faces))]
        if self._deed and not isinstance(faces, range):  # an example's `shuffled` takes no dice
            self._deed.dice.append((face, rolling_at(self._machine.program)))
        return face

    def answer(self, answer: Logged) -> None:
        ask, machine = self._run.ask, self._machine
        if ask and (deed := self._deed):
            answer = place_among_options(ask, answer) if isinstance(answer, Drawn) else answer
            self._has_asked_another |= self._readers != (machine.all("Player")[ask.seat],)
            self._was_sealed |= machine.seal is not None
            with guarded(machine):
                if isinstance(answer, int):
                    value = ask.values[answer] if answer < len(ask.values) else None
                    deed.answers.append((value, ask.shape, label_of(ask, answer)))
                else:
                    deed.answers.append((answer, ask.shape, ""))
        self._run.answer(answer)

    def _around(
        self, machine: Machine, rule: CompiledRule, named: list[Any], work: Asking[Any]
    ) -> Asking[Any]:
        if self._deed:  # it is part of another action
            return (yield from work)
        before, told = self._view(), len(machine.lines or ())
        within = [(self._events[span], values) for span, values in self._running()]
        deed = self._deed = Deed(rule, named[1:], within, before)
        self._has_asked_another, self._was_sealed = False, machine.seal is not None
        try:
            result = yield from work
        except GameOver:
            self._close(before, named[0], deed, told)
            raise
        self._close(before, named[0], deed, told)
        return result

    def _view(self) -> Machine:
        view = positions.copy(self._machine)
        view.viewers = view.readers = self._readers
        return view

    def _close(self, before: Machine, provider: int, deed: Deed, told: int) -> None:
        self._deed, deed.after = None, self._view()
        deed.lines = [line.strip() for line in (self._machine.lines or [])[told:]]
        deed.lines = [line for line in deed.lines if line and not line.startswith("#")]
        shown = _shown_by(before, deed.after)
        if self._is_open(before, provider, deed, shown):
            self._count += 1
            title = _title(before, deed.lines[0] if deed.lines else deed.rule.label)
            self.moments.append(Moment(self._count, title, before, deed, shown))

    def _is_open(self, before: Machine, provider: int, deed: Deed, shown: frozenset[int]) -> bool:
        """Whether its arguments, dice and answers are all things that the reader has seen."""
        if self._was_sealed or not self._readers:
            return not self._was_sealed
        assert deed.rule.action is not None
        shapes = [parameter.shape.name for parameter in deed.rule.action.parameters]
        given = zip(deed.arguments, shapes, strict=True)
        things = [provider, *(value for value, shape in given if shape == "thing")]
        with guarded(before), guarded(deed.after):
            views = before, deed.after
            if not any(is_masked(view, thing) for view in views for thing in made(view)):
                is_plain = not self._tells_privately or not (deed.dice or self._has_asked_another)
            else:
                is_plain = not deed.dice and not self._has_asked_another and "list" not in shapes
            return is_plain and not any(is_masked(before, thing) for thing in {*things} - shown)
