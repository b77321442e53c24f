"""Says why a rule did or did not fire in an example.

The rule's own compiled functions are wrapped, so the reasons are the engine's and cannot drift
from it. A probe that nothing bears listens at the same moments, and hears those that the rule
itself misses because its bearer is absent.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rulewright.analysis.examples import Result, actual_values, run_example
from rulewright.compiler import Model
from rulewright.compiler.model.symbols import Rule as CheckedRule
from rulewright.diagnostics import Span
from rulewright.engine.actions import Attempt
from rulewright.engine.layout import GAME, HOLDER, KIND, LENDER, PROVIDER, TIED, TIMER_COUNT
from rulewright.engine.listings import uses_left
from rulewright.engine.machine import Machine
from rulewright.engine.program import CompiledRule, Example, Function
from rulewright.engine.traits import in_force
from rulewright.game.rules import Rules, program_of
from rulewright.names import listed

_FIRST = (-9, 0, GAME, 0)  # ahead of every real rule, which might cancel the event


class Verdict(NamedTuple):
    fired: bool
    reason: str
    times: int = 1


class Account(NamedTuple):
    """What became of one line of the rule."""

    span: Span
    verdicts: list[Verdict]


@dataclass(frozen=True)
class Explanation:
    result: Result
    is_reached: bool  # its moment came at least once
    accounts: list[Account]  # for the lines that something bore

    @property
    def is_borne(self) -> bool:
        return bool(self.accounts)


def rule_names(model: Model) -> list[str]:
    """Everything that can be asked about: named rules, actions, and kinds or entries with rules."""
    return list(dict.fromkeys(name for x in model.rules for name in _names(model, x)))


def explain(model: Model, rules: Rules, example: Example) -> Explanation:
    """Runs an example, watching the rule that the model was analysed for."""
    compiled = program_of(rules).rules
    watchers = [
        (_TimerWatcher if rule.setter else _Watcher)(rule, compiled[rule.index])
        for rule in sorted(model.rules, key=lambda x: (x.span.source.name, x.span.line))
        if model.traces(_names(model, rule))
    ]

    def plant_probes(machine: Machine) -> None:
        for watcher in watchers:
            watcher.plant_probe(machine)

    with _watching(watchers):
        result = run_example(rules, example, prepare=plant_probes)
    present = {*result.kinds, model.game.index}
    borne = [watcher for watcher in watchers if watcher.is_borne(present, model)]
    is_reached = any(watcher.verdicts for watcher in borne)
    return Explanation(result, is_reached, [watcher.account() for watcher in borne])


def _names(model: Model, rule: CheckedRule) -> list[str]:
    return rule.setter.all_names if rule.setter else rule.group.names(model.game)


@contextmanager
def _watching(watchers: list[_Watcher]) -> Iterator[None]:
    for watcher in watchers:
        watcher.wrap()
    try:
        yield
    finally:
        for watcher in watchers:
            watcher.unwrap()


class _Watcher:
    def __init__(self, checked: CheckedRule, rule: CompiledRule) -> None:
        self.checked, self.rule = checked, rule
        self.original = replace(rule)
        self.verdicts: list[Verdict] = []
        self._pending: dict[int, tuple[int, str]] = {}  # by bearer: its verdict's place, and facts
        self._is_describing = False

    def wrap(self) -> None:
        rule = self.rule
        rule.function = self._test
        if rule.action is not None:
            rule.action = replace(rule.action, run=self._take)
        elif self._is_handler:
            rule.body = self._run

    def unwrap(self) -> None:
        rule, original = self.rule, self.original
        rule.function, rule.body, rule.action = original.function, original.body, original.action

    def plant_probe(self, machine: Machine) -> None:
        probe = CompiledRule(self.rule.index, "", self.rule.span, self._hear)
        for cell in self.rule.cells:
            machine.cells[cell] = ((_FIRST, self._hear, GAME, probe), *machine.cells[cell])

    def is_borne(self, present: set[int], _model: Model) -> bool:
        return self.checked.group.owner.index in present

    def account(self) -> Account:
        verdicts = [x._replace(times=times) for x, times in Counter(self.verdicts).items()]
        return Account(self.rule.span, verdicts or [Verdict(False, self._silence())])

    @property
    def _is_handler(self) -> bool:
        return self.checked.verb in ("before", "instead of", "after", "timer")

    def _silence(self) -> str:
        subject = self.checked.hooks.name if self.checked.hooks else self.rule.label
        if self._is_handler:
            return f"its moment never came: {subject} did not happen, or did not get that far"
        if self.checked.verb == "modify":
            return f"`{subject}` was never read"
        if self.checked.verb in ("grant", "deny"):
            return "nothing asked whether that trait was in force"
        if self.checked.verb == "waive":
            return "the requirement never stood in the way"
        return f"{subject} was never offered"

    def _hear(self, machine: Machine, _: int, *arguments: Any) -> Any:
        if not self._is_describing:
            with self._describing(machine):
                self._note_absences(machine)
        return arguments[0] if self.checked.verb == "modify" else False

    def _bearers(self, machine: Machine) -> list[int]:
        return [
            thing
            for thing in (GAME, *range(len(machine.program.cards), len(machine.things)))
            if self.rule in machine.kinds[machine.things[thing][KIND]].rules
        ]

    def _note_absences(self, machine: Machine) -> None:
        bearers = self._bearers(machine)
        if not bearers:
            self.verdicts.append(Verdict(False, "its moment came, but nobody bore it"))
        elif not any(self._is_listed(machine, bearer) for bearer in bearers):
            names = listed(list(dict.fromkeys(_title(machine, bearer) for bearer in bearers)))
            self.verdicts.append(Verdict(False, f"its moment came, but {names} had left play"))

    def _is_listed(self, machine: Machine, bearer: int) -> bool:
        cells = self.rule.cells if self.rule.pool is None else (self.rule.pool,)
        return not cells or any(x[2:] == (bearer, self.rule) for x in machine.cells[cells[0]])

    def _test(self, machine: Machine, bearer: int, *arguments: Any) -> Any:
        test: Function = self.original.function
        if self._is_describing or not self._is_listed(machine, bearer):
            return test(machine, bearer, *arguments)
        outer, machine.notes = machine.notes, []
        count = machine.fired[self.rule.index]
        result = test(machine, bearer, *arguments)
        is_modifier = self.checked.verb == "modify"
        holds = machine.fired[self.rule.index] > count if is_modifier else bool(result)
        with self._describing(machine):
            facts = actual_values(machine)
            if not holds:
                is_dash = is_modifier and arguments[0] is None
                self._record(False, self._obstacle(machine, bearer, is_dash), facts)
            elif self.rule.action is not None:
                self._judge_action(machine, bearer, arguments[0])
            elif self._is_handler:
                self._pending[bearer] = len(self.verdicts), facts
                self._record(False, self._hindrance(machine, bearer), facts)
            else:
                self._record(True, "", facts)
        machine.notes = outer
        return result

    def _obstacle(self, machine: Machine, bearer: int, is_dash: bool) -> str:
        checking, machine.checking = machine.checking, ()
        row = machine.things[bearer]
        deniers = [
            rule.label
            for cell in machine.kinds[row[KIND]].denials
            for _, denies, denier, rule in machine.cells[cell]
            if denies(machine, denier, row[HOLDER])
        ]
        is_off = not in_force(machine, bearer)
        machine.checking = checking
        if deniers:
            return f"{_title(machine, bearer)} was denied by {listed(deniers)}"
        if is_off and row[LENDER] is not None:
            lender = machine.program.rules[row[LENDER][0]].label
            return f"{lender} was not granting {_title(machine, bearer)} just then"
        if self.rule.action is not None:
            return f"the offer was not for {_title(machine, bearer)}"
        return "there was no number to change" if is_dash else "it did not match"

    def _hindrance(self, machine: Machine, bearer: int) -> str:
        """Why a handler that matches would not run. `_run` overrules this if it does."""
        rule = self.rule
        if rule.limit is not None and not uses_left(machine, rule, bearer):
            uses = "once" if rule.limit.uses == 1 else f"{rule.limit.uses} times"
            return f"its limit was spent ({uses} per {rule.limit.period})"
        if not rule.reentrant and (rule.index, bearer) in machine.firing:
            return "it was already running, and is not marked `even within itself`"
        if rule.chooser is not None:
            return "it was offered, and declined"
        return "another bearer's copy fired, and it does not stack"

    def _judge_action(self, machine: Machine, bearer: int, given: Any) -> None:
        attempt = Attempt(machine, self.rule, bearer, given)
        if attempt.is_legal():
            self._pending[bearer] = len(self.verdicts), ""
            self._record(False, "it was allowed, but not taken", "")
        else:
            self._record(False, f"it was refused: {attempt.refusal()[1]}", "")

    def _record(self, fired: bool, reason: str, facts: str) -> None:
        self.verdicts.append(Verdict(fired, ": ".join(filter(None, (reason, facts)))))

    def _confirm(self, machine: Machine, bearer: int) -> None:
        place, facts = self._pending[bearer]
        self.verdicts[place] = Verdict(True, facts)

    def _run(self, machine: Machine, bearer: int, event: Any) -> Any:
        assert self.original.body is not None
        self._confirm(machine, bearer)
        return self.original.body(machine, bearer, event)

    def _take(self, machine: Machine, event: Any) -> Any:
        assert self.original.action is not None
        self._confirm(machine, event[PROVIDER])
        return self.original.action.run(machine, event)

    @contextmanager
    def _describing(self, machine: Machine) -> Iterator[None]:
        """Putting a verdict into words may run rules, which must not count or be watched."""
        fuel, self._is_describing = machine.fuel, True
        try:
            yield
        finally:
            machine.fuel, self._is_describing = fuel, False


class _TimerWatcher(_Watcher):
    """A timer is a thing of its own, which another rule creates and which counts down."""

    _was_set = False

    def is_borne(self, present: set[int], model: Model) -> bool:
        setter = self.checked.setter
        assert setter is not None
        self._was_set = self.checked.group.owner.index in present
        return self._was_set or (model.traces(setter.names) and setter.owner.index in present)

    def _silence(self) -> str:
        if self._was_set:
            return f"the timer was set, but {super()._silence()}"
        return "the timer was never set: nothing reached this line"

    def _note_absences(self, machine: Machine) -> None:
        timers = self._bearers(machine)
        if any(self._is_listed(machine, timer) for timer in timers):
            return
        if not timers:
            reason = "the timer had not been set"
        elif machine.things[timers[-1]][TIMER_COUNT] <= 0:
            reason = "the timer had already run out"
        else:
            owners = (n for n, row in enumerate(machine.things) if timers[-1] in row[TIED])
            owner = next((_title(machine, thing) for thing in owners), "its owner")
            reason = f"the timer had ended when {owner} left play"
        self.verdicts.append(Verdict(False, f"its moment came, but {reason}"))

    def _confirm(self, machine: Machine, bearer: int) -> None:
        super()._confirm(machine, bearer)
        if (left := machine.things[bearer][TIMER_COUNT] - 1) > 0:
            reason = f"the timer counted this moment, and waits for {left} more"
            self.verdicts[self._pending[bearer][0]] = Verdict(False, reason)


def _title(machine: Machine, thing: int) -> str:
    """A thing with whoever bears it: "Knight's Shield"."""
    if thing == GAME:
        return "the game"
    holder = machine.things[thing][HOLDER]
    label = str(machine.value("label", thing))
    return label if holder is None else f"{_title(machine, holder)}'s {label}"
