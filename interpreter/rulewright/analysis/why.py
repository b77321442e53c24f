"""Says why a rule did or did not fire in an example, from what the engine was seen to do."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rulewright.analysis.examples import Result, actual_values, run_example
from rulewright.compiler import Model
from rulewright.compiler.model.rules import Rule as CheckedRule
from rulewright.diagnostics import Span
from rulewright.engine.program import CompiledRule, Example
from rulewright.engine.seams import GAME, Machine, watching
from rulewright.engine.seams.things import deniers, info
from rulewright.game.rules import Rules, program_of
from rulewright.names import listed

_HANDLERS = ("before", "instead of", "after", "timer")


class Verdict(NamedTuple):
    fired: bool
    reason: str
    times: int = 1


Account = tuple[Span, list[Verdict]]  # what became of one line of the rule


@dataclass(frozen=True)
class Explanation:
    result: Result
    is_reached: bool  # its moment came at least once
    accounts: list[Account]  # for the lines that something bore


def rule_names(model: Model) -> list[str]:
    """Everything that can be asked about: named rules, actions, and kinds or entries with rules."""
    return list(dict.fromkeys(name for rule in model.rules for name in _names(model, rule)))


def explain(model: Model, rules: Rules, example: Example) -> Explanation:
    """Runs an example, watching the rule that the model was analysed for."""
    compiled = program_of(rules).rules
    watchers = [
        (_TimerWatcher if rule.setter else _Watcher)(rule, compiled[rule.index])
        for rule in sorted(model.rules, key=lambda rule: (rule.span.source.name, rule.span.line))
        if model.traces(_names(model, rule))
    ]
    result = run_example(rules, example, watchers=watchers)
    present = {*result.kinds, model.game.index}
    borne = [watcher for watcher in watchers if watcher.is_borne(present, model)]
    is_reached = any(watcher.verdicts for watcher in borne)
    return Explanation(result, is_reached, [watcher.account() for watcher in borne])


def _names(model: Model, rule: CheckedRule) -> list[str]:
    return rule.setter.all_names if rule.setter else rule.group.names(model.game)


class _Watcher(watching.Watcher):
    def __init__(self, checked: CheckedRule, rule: CompiledRule) -> None:
        super().__init__(rule, checked.verb == "modify", checked.verb in _HANDLERS)
        self.checked = checked
        self.verdicts: list[Verdict] = []
        self._pending: dict[int, tuple[int, str]] = {}  # by bearer: its verdict's place, and facts

    def is_borne(self, present: set[int], _model: Model) -> bool:
        return self.checked.group.owner.index in present

    def account(self) -> Account:
        verdicts = [each._replace(times=times) for each, times in Counter(self.verdicts).items()]
        return self.rule.span, verdicts or [Verdict(False, self._silence())]

    def _silence(self) -> str:
        subject = self.checked.hooks.name if self.checked.hooks else self.rule.label
        if self.is_handler:
            return f"its moment never came: {subject} did not happen, or did not get that far"
        if self.is_modifier:
            return f"`{subject}` was never read"
        if self.checked.verb in ("grant", "deny"):
            return "nothing asked whether that trait was in force"
        if self.checked.verb == "waive":
            return "the requirement never stood in the way"
        return f"{subject} was never offered"

    def moment_came(self, machine: Machine) -> None:
        bearers = self.bearers(machine)
        if not bearers:
            self.verdicts.append(Verdict(False, "its moment came, but nobody bore it"))
        elif not any(self.is_listed(machine, bearer) for bearer in bearers):
            names = listed(list(dict.fromkeys(_title(machine, bearer) for bearer in bearers)))
            self.verdicts.append(Verdict(False, f"its moment came, but {names} had left play"))

    def missed(self, machine: Machine, bearer: int, is_dash: bool) -> None:
        facts = actual_values(machine)
        self._record(False, self._obstacle(machine, bearer, is_dash), facts)

    def matched(self, machine: Machine, bearer: int, refusal: str | None) -> None:
        if refusal is not None:
            self._record(False, f"it was refused: {refusal}", "")
        elif self.rule.action is not None:
            self._pending[bearer] = len(self.verdicts), ""
            self._record(False, "it was allowed, but not taken", "")
        elif self.is_handler:
            facts = actual_values(machine)
            self._pending[bearer] = len(self.verdicts), facts
            self._record(False, self._hindrance(machine, bearer), facts)
        else:
            self._record(True, "", actual_values(machine))

    def runs(self, machine: Machine, bearer: int) -> None:
        place, facts = self._pending[bearer]
        self.verdicts[place] = Verdict(True, facts)

    def _obstacle(self, machine: Machine, bearer: int, is_dash: bool) -> str:
        if denials := [rule.label for rule, _ in deniers(machine, bearer)]:
            return f"{_title(machine, bearer)} was denied by {listed(denials)}"
        if (lender := info(machine, bearer).lender) and not watching.in_force(machine, bearer):
            return f"{lender.label} was not granting {_title(machine, bearer)} just then"
        if self.rule.action is not None:
            return f"the offer was not for {_title(machine, bearer)}"
        return "there was no number to change" if is_dash else "it did not match"

    def _hindrance(self, machine: Machine, bearer: int) -> str:
        """Why a handler that matches would not run. `runs` overrules this if it does."""
        rule = self.rule
        if rule.limit is not None and not watching.uses_left(machine, rule, bearer):
            uses = "once" if rule.limit.uses == 1 else f"{rule.limit.uses} times"
            return f"its limit was spent ({uses} per {rule.limit.period})"
        if not rule.reentrant and (rule.index, bearer) in machine.firing:
            return "it was already running, and is not marked `even within itself`"
        if rule.is_optional:
            return "it was offered, and declined"
        return "another bearer's copy fired, and it does not stack"

    def _record(self, fired: bool, reason: str, facts: str) -> None:
        self.verdicts.append(Verdict(fired, ": ".join(filter(None, (reason, facts)))))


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

    def moment_came(self, machine: Machine) -> None:
        timers = self.bearers(machine)
        if any(self.is_listed(machine, timer) for timer in timers):
            return
        if not timers:
            reason = "the timer had not been set"
        elif watching.timer_count(machine, timers[-1]) <= 0:
            reason = "the timer had already run out"
        else:
            owner = watching.timer_owner(machine, timers[-1])
            title = "its owner" if owner is None else _title(machine, owner)
            reason = f"the timer had ended when {title} left play"
        self.verdicts.append(Verdict(False, f"its moment came, but {reason}"))

    def runs(self, machine: Machine, bearer: int) -> None:
        super().runs(machine, bearer)
        if (left := watching.timer_count(machine, bearer) - 1) > 0:
            reason = f"the timer counted this moment, and waits for {left} more"
            self.verdicts[self._pending[bearer][0]] = Verdict(False, reason)


def _title(machine: Machine, thing: int) -> str:
    """A thing with whoever bears it: "Knight's Shield"."""
    if thing == GAME:
        return "the game"
    holder = info(machine, thing).holder
    label = str(machine.value("label", thing))
    return label if holder is None else f"{_title(machine, holder)}'s {label}"
