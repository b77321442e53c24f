"""Watches rules fire, in a copy of the program. What is reported is what the engine itself did.

Less needs no watcher: `Machine.fired` counts each rule's uses, `Machine.lines` collects the
transcript, `Machine.explained` every sum that the rules `explain`, and `Machine.numerals` the
numbers in a caption.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import Any

from rulewright.diagnostics import Span
from rulewright.engine.attempts import Attempt
from rulewright.engine.layout import FIRST_PARAMETER, GAME, KIND, PROVIDER, TIED, TIMER_COUNT
from rulewright.engine.listings import uses_left
from rulewright.engine.machine import Machine
from rulewright.engine.program import BEARER, Asking, CompiledRule, Function, Program, Routine
from rulewright.engine.seams.things import made
from rulewright.engine.showing import NUMERAL_MARK
from rulewright.engine.traits import in_force

__all__ = [
    "NUMERAL_MARK",
    "Watcher",
    "in_force",
    "timer_count",
    "timer_owner",
    "uses_left",
    "watched",
]

_FIRST = (-9, 0, GAME, 0)  # ahead of every real rule, which might cancel the event


class Watcher(ABC):
    """Is told what becomes of one rule. It may read the machine, at no cost to the rules."""

    def __init__(self, rule: CompiledRule, is_modifier: bool, is_handler: bool) -> None:
        self.rule, self.is_modifier, self.is_handler = rule, is_modifier, is_handler
        self._is_busy = False

    @abstractmethod
    def moment_came(self, machine: Machine) -> None:
        """Whether or not anything bears the rule."""

    @abstractmethod
    def missed(self, machine: Machine, bearer: int, is_dash: bool) -> None:
        """It did not apply. `is_dash` says that a modifier had no number to change."""

    @abstractmethod
    def matched(self, machine: Machine, bearer: int, refusal: str | None) -> None:
        """It applies. A handler or an action has yet to run, and an action may be refused."""

    @abstractmethod
    def runs(self, machine: Machine, bearer: int) -> None: ...

    def bearers(self, machine: Machine) -> list[int]:
        """All that have borne the rule, in play or not."""
        rule, things = machine.program.rules[self.rule.index], (GAME, *made(machine))
        return [each for each in things if rule in machine.kinds[machine.things[each][KIND]].rules]

    def is_listed(self, machine: Machine, bearer: int) -> bool:
        """Whether this bearer's copy of the rule is in force."""
        rule = machine.program.rules[self.rule.index]
        cells = rule.cells if rule.pool is None else (rule.pool,)
        return not cells or (bearer, rule) in [each[BEARER:] for each in machine.cells[cells[0]]]

    def _wrapped(self) -> CompiledRule:
        rule = self.rule

        def run(machine: Machine, bearer: int, event: Any) -> Any:
            self.runs(machine, bearer)
            return rule.body and rule.body(machine, bearer, event)

        def take(machine: Machine, event: Any) -> Any:
            self.runs(machine, event[PROVIDER])
            return rule.action and rule.action.run(machine, event)

        action = rule.action and replace(rule.action, run=take)
        body = run if self.is_handler else rule.body
        return replace(rule, function=self._test, body=body, action=action)

    def _probe(self, machine: Machine, _bearer: int, *arguments: Any) -> Any:
        if not self._is_busy:
            self._aside(machine, lambda: self.moment_came(machine))
        return arguments[0] if self.is_modifier else False

    def _test(self, machine: Machine, bearer: int, *arguments: Any) -> Any:
        rule = self.rule
        if self._is_busy or not self.is_listed(machine, bearer):
            return rule.function(machine, bearer, *arguments)
        outer, machine.notes, count = machine.notes, [], machine.fired[rule.index]
        result = rule.function(machine, bearer, *arguments)

        def tell() -> None:
            if not (machine.fired[rule.index] > count if self.is_modifier else result):
                return self.missed(machine, bearer, self.is_modifier and arguments[0] is None)
            attempt = rule.action and Attempt(machine, rule, bearer, arguments[0])
            refusal = attempt.refusal().reason if attempt and not attempt.is_legal() else None
            return self.matched(machine, bearer, refusal)

        self._aside(machine, tell)
        machine.notes = outer
        return result

    def _aside(self, machine: Machine, tell: Callable[[], None]) -> None:
        """A watcher may run rules as it reads, which must not count or be watched."""
        fuel, checking, machine.checking, self._is_busy = machine.fuel, machine.checking, (), True
        try:
            tell()
        finally:
            machine.fuel, machine.checking, self._is_busy = fuel, checking, False


def watched(program: Program, watchers: Sequence[Watcher]) -> Program:
    """A probe that nothing bears listens beside each rule, to hear the moments that it misses."""
    if not watchers:
        return program
    rules, cells = program.rules[:], program.cells[:]
    for watcher in watchers:
        rule = watcher.rule
        rules[rule.index] = watcher._wrapped()
        probe = CompiledRule(rule.index, "", rule.span, watcher._probe)
        for cell in rule.cells:
            cells[cell] = ((_FIRST, probe.function, GAME, probe), *cells[cell])
    return _with(program, rules, cells)


Running = tuple[Span, list[Any]]  # an event's declaration, and its arguments and tracks
ActionWatcher = Callable[[Machine, CompiledRule, list[Any], Asking[Any]], Asking[Any]]


def watching_actions(program: Program, around: ActionWatcher) -> Program:
    """Each action's work is handed to `around` to run, with its provider and then its arguments."""

    def wrapped(rule: CompiledRule) -> CompiledRule:
        if (action := rule.action) is None:
            return rule

        def take(machine: Machine, event: Any) -> Asking[Any]:
            named = event[PROVIDER : FIRST_PARAMETER + len(action.parameters)]
            return around(machine, rule, named, action.run(machine, event))

        return replace(rule, action=replace(action, run=take))

    return _with(program, [*map(wrapped, program.rules)], program.cells)


def note_events(machine: Machine, spans: Container[Span]) -> Callable[[], list[Running]]:
    """Gives a function that lists the running events of those declared there, outermost first."""
    rows: list[tuple[Span, Any]] = []

    def noted(routine: Routine) -> Function:
        def run(machine: Machine, event: Any) -> Asking[Any]:
            rows.append((routine.span, event))
            result = yield from routine.function(machine, event)
            rows.pop()
            return result

        return run if routine.is_event and routine.span in spans else routine.function

    machine.routines = [*map(noted, machine.program.routines)]
    return lambda: [(span, row[FIRST_PARAMETER:]) for span, row in rows]


def _with(program: Program, rules: list[CompiledRule], cells: list[Any]) -> Program:
    kinds = [
        replace(kind, rules=tuple(rules[rule.index] for rule in kind.rules))
        for kind in program.kinds
    ]
    return replace(program, rules=rules, cells=cells, kinds=kinds, memo={})


def timer_count(machine: Machine, timer: int) -> int:
    """How many moments it still waits for."""
    return int(machine.things[timer][TIMER_COUNT])


def timer_owner(machine: Machine, timer: int) -> int | None:
    return next((thing for thing, row in enumerate(machine.things) if timer in row[TIED]), None)
