"""Walks an action's parameters without taking it, by the same steps as the game itself."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from rulewright.diagnostics import Span
from rulewright.engine.attempts import Attempt, ParameterAsk
from rulewright.engine.errors import Refused
from rulewright.engine.layout import FIRST_PARAMETER, GAME, HOLDER, IN_PLAY, PROVIDER, Row
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking, CompiledRule, Missing, Situation
from rulewright.engine.questions import Ask, Point
from rulewright.engine.run import guarded
from rulewright.engine.seams import positions


class Move:
    """An action with all its parameters filled in. It can be made in any copy of its position."""

    __slots__ = ("_attempt", "_row", "action")

    def __init__(self, attempt: Attempt) -> None:
        self._attempt, self._row, self.action = attempt, attempt.row[:], attempt.action

    def start(self, machine: Machine) -> Asking[Any]:
        return self._attempt.copy(machine, self._row).run()

    @property
    def things(self) -> list[int]:
        """Those that it names, in the order of its parameters."""
        return _things(self._attempt, self._row, len(self.action.parameters))

    @property
    def span(self) -> Span:
        return self._attempt.rule.span

    def is_kept_in(self, held: Any) -> bool:
        """Whether this is the row of a running event with the move's provider and arguments."""
        end = FIRST_PARAMETER + len(self.action.parameters)
        return type(held) is list and held[PROVIDER:end] == self._row[PROVIDER:end]

    def under_way(self, position: Machine) -> Machine:
        """A copy in which the rules `during` the action hold, though none of it has happened."""
        twin = positions.copy(position)
        if self.action.running is not None:
            twin.cells[self.action.running] = self._row[:]
        return twin

    @property
    def is_from_a_mod(self) -> bool:
        standing = self._attempt.machine.program.standing
        return standing.get(self._attempt.rule.span.source, 0) > 0

    def leaves_something(self, start: Machine, end: Machine) -> bool:
        """Whether it made or changed a thing, other than whoever and whatever it was made with."""
        means = {GAME, *self._row[FIRST_PARAMETER:][:1], start.things[self._row[PROVIDER]][HOLDER]}
        return any(row[IN_PLAY] for row in end.things[len(start.things) :]) or any(
            thing not in means and start.things[thing] != end.things[thing]
            for thing in positions.changed(start.things, end.things)
        )

    def answer_to(self, ask: Ask) -> int | None:
        """The option that carries on with this move, if the question is about it."""
        if not isinstance(ask, ParameterAsk) or ask.attempt.rule is not self._attempt.rule:
            return None
        row, settled = self._row, FIRST_PARAMETER + ask.level
        if ask.attempt.row[:settled] != row[:settled] or row[settled] not in ask.values:
            return None
        return ask.values.index(row[settled])


def part_of(ask: Ask, answer: object = None) -> tuple[CompiledRule | None, int]:
    """The action that an answer picks or carries on, and which parameter it gives, or else -1."""
    if isinstance(ask, ParameterAsk):
        return ask.attempt.rule, ask.level
    if ask.topic == "action" and isinstance(answer, int) and 0 <= answer < len(ask.values):
        return ask.values[answer].rule, -1
    return None, -1


def things_named(ask: Ask) -> list[int]:
    """Those that an action's earlier parameters have settled on."""
    if not isinstance(ask, ParameterAsk):
        return []
    return _things(ask.attempt, ask.attempt.row, ask.level)


def _things(attempt: Attempt, row: Row, settled: int) -> list[int]:
    given = zip(attempt.action.parameters[:settled], row[FIRST_PARAMETER:], strict=False)
    return [value for parameter, value in given if parameter.shape.name == "thing" and value]


def moves_after(position: Machine, ask: Ask, option: int | Point, most: int) -> list[Move]:
    """The legal ways to finish an action after this answer. Other questions have none."""
    if ask.topic not in ("action", "parameter"):
        return []
    with guarded(position):
        return list(islice(_completions(*_answered(position, ask, option)), most))


def follow(machine: Machine, ask: Ask, answers: Sequence[int | Point]) -> Ask | Move:
    """What an action would ask after these answers, or else the move that they make."""
    for answer in answers:
        attempt, level = _answered(machine, ask, answer)
        if (following := attempt.question(ask.seat, level)) is None:
            return Move(attempt)
        ask = following
    return ask


def is_dead_end(machine: Machine, ask: Ask, option: int) -> bool:
    """Whether an option is offered only in hope of a point, and a search for one finds none."""
    if ask.topic not in ("action", "parameter") or not ask.proven <= option < len(ask.values):
        return False
    following = follow(machine, ask, [option])
    return isinstance(following, Ask) and all(
        is_dead_end(machine, following, later) for later in range(len(following.values))
    )


def _answered(machine: Machine, ask: Ask, answer: int | Point) -> tuple[Attempt, int]:
    """A copy of the attempt that this answer starts or continues, and its next parameter."""
    if isinstance(answer, int) and 0 <= answer < len(ask.values):
        value = ask.values[answer]
    elif isinstance(answer, int) or not isinstance(ask, ParameterAsk):
        raise Refused("that is not one of the options")
    elif ask.judge is None or ask.judge(value := answer) is not None:
        raise Refused("that point is not allowed")
    if not isinstance(ask, ParameterAsk):
        return value.copy(machine, value.row), 0
    attempt = ask.attempt.copy(machine, ask.attempt.row)
    attempt.row[FIRST_PARAMETER + ask.level] = value
    return attempt, ask.level + 1


def _completions(attempt: Attempt, level: int) -> Iterator[Move]:
    if level == len(attempt.action.parameters):
        yield Move(attempt)
        return
    values, _ = attempt.options(level, attempt.candidates(level))
    for value in values:
        attempt.row[FIRST_PARAMETER + level] = value
        yield from _completions(attempt, level + 1)


def refusal_about(refused: Attempt, things: Sequence[int], widest: int) -> str | None:
    """Why one of a menu's refusals will not take one of these, if it gets as far as them.

    No more than `widest` values are tried for each parameter on the way.
    """
    attempt = refused.copy(refused.machine, refused.row)

    def search(level: int) -> str | None:
        if level == len(attempt.action.parameters):
            return None
        parameter, candidates = attempt.action.parameters[level], attempt.candidates(level)
        if parameter.is_chosen and parameter.shape.name == "thing":
            for thing in things:
                if thing in candidates and not attempt.is_masked(level, thing):
                    return attempt.refusal_of(level, thing).reason
        for value in candidates[:widest]:
            if attempt.is_masked(level, value):
                continue
            if attempt.failure(level, value) is None and (reason := search(level + 1)):
                return reason
        return None

    return search(0) if attempt.refusal().depth else None


def start_situation(machine: Machine, situation: Situation, given: dict[int, Any]) -> Asking[Any]:
    """`given` has values by their keys' positions. The other keys take their defaults."""
    row: Row = [False, GAME, *[given.get(key.position, Missing) for key in situation.keys]]
    work: Asking[Any] = situation.run(machine, row)
    return work
