"""`rulewright test`: runs examples, explains one rule in them, or finds rules that lack one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, takewhile
from typing import Any

import click

from rulewright.analysis.examples import Result, matching, run_example
from rulewright.analysis.mutation import Mutant, mutate
from rulewright.analysis.why import Explanation, explain, rule_names
from rulewright.cli import console, github, options
from rulewright.cli.check import watch
from rulewright.cli.console import file_and_line_json, located
from rulewright.cli.grouping import stacks
from rulewright.diagnostics import Diagnostic, PackError
from rulewright.engine.errors import Refused
from rulewright.game.rules import analysed, carried_by, program_of, rules_from
from rulewright.names import closest, counted, fold

_MOST_LINES = 40
_MOST_VERDICTS = 6
_MOST_SILENT = 3
_MOST_RUNAWAYS = 2  # each takes a whole budget


@dataclass
class _Outcome:
    warnings: list[Diagnostic] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    explanations: list[Explanation] = field(default_factory=list)
    mutants: list[Mutant] = field(default_factory=list)
    not_run: int = 0
    runaways: int = 0

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.failure]

    @property
    def untested(self) -> list[Mutant]:
        return [mutant for mutant in self.mutants if mutant.missed_by is None]


@click.command()
@options.packs
@click.option("-k", "words", metavar="TEXT", default="", help="Only examples with this title text.")
@click.option("--why", metavar="RULE", help="Say why a rule did or did not fire in each example.")
@click.option("--mutate", "mutating", is_flag=True, help="List the rules that no example tests.")
@click.option("--watch", "watching", is_flag=True, help="Test again whenever a file changes.")
@options.each
@options.form
@options.as_json
def command(
    packs: Sequence[str],
    words: str,
    why: str | None,
    mutating: bool,
    watching: bool,
    each: bool,
    form: str,
    as_json: bool,
) -> None:
    """Run the examples of packs. A mod's game is tested only if it is named or bundled too."""
    form = "json" if as_json else form
    if watching and form == "json":
        raise click.UsageError("--watch cannot print one JSON object: use one or the other")
    if mutating and words:
        raise click.UsageError("--mutate needs every example, so it does not go with -k")
    groups = stacks(packs, each)
    if watching:
        watch([*chain(*groups)], lambda: _print(_run(groups, words, why, mutating), mutating))
        return
    try:
        outcome = _run(groups, words, why, mutating)
    except PackError as failure:
        if form == "github":
            github.annotate(failure.diagnostics)
        raise
    if form == "github":
        github.annotate([*outcome.warnings, *_as_diagnostics(outcome)])
    if form == "json":
        console.print_json(_as_json(outcome, bool(why), mutating))
    else:
        _print(outcome, mutating)
    if outcome.failures or outcome.untested:
        raise click.exceptions.Exit(1)


def _run(groups: list[list[str]], words: str, why: str | None, mutating: bool) -> _Outcome:
    models = [analysed(stack, why=why) for stack in groups]
    models += [carried for model in models for carried in carried_by(model, why)]
    games = [(model, rules_from(model)) for model in models]
    if why:
        _require_rule(why, [name for model in models for name in rule_names(model)])
    outcome = _Outcome()
    for model, rules in games:
        console.print_diagnostics(model.report.diagnostics, err=True)
        outcome.warnings += model.report.diagnostics
        examples = matching(program_of(rules).examples, words)
        results: list[Result] = []
        for example in takewhile(lambda _: outcome.runaways < _MOST_RUNAWAYS, examples):
            if why:
                outcome.explanations.append(explain(model, rules, example))
            result = outcome.explanations[-1].result if why else run_example(rules, example)
            outcome.runaways += bool(result.failure and result.failure.code == "over-budget")
            results.append(result)
        outcome.results += results
        outcome.not_run += len(examples) - len(results)
        if mutating and not outcome.not_run:
            outcome.mutants += mutate(model, rules, results)
    if words and not outcome.results:
        raise Refused(f"no example has `{words}` in its title")
    return outcome


def _require_rule(name: str, known: list[str]) -> None:
    if fold(name) not in map(fold, known):
        containing = (each for each in known if fold(name) in fold(each))
        match = closest(name, known) or next(containing, None)
        hint = f"did you mean `{match}`?" if match else "name a trait, an action or a `rule`"
        raise Refused(f"nothing called `{name}` has rules in force: {hint}")


def _print(outcome: _Outcome, mutating: bool) -> None:
    _print_explanations(outcome.explanations)
    for result in outcome.failures:
        _print_failure(result)
    if mutating:
        _print_mutants(outcome)
    if not outcome.results:
        console.say("There are no examples here yet.")
    failed = len(outcome.failures)
    summary = f"{len(outcome.results) - failed} passed, {failed} failed"
    if outcome.not_run:
        summary += f", {outcome.not_run} not run: first mend those that go over a budget"
    console.say((summary, "bold red" if failed else "bold green"))


def _print_failure(result: Result) -> None:
    assert result.failure is not None
    example = result.example
    console.say(("FAILED ", "bold red"), (example.title, "bold"), located(example.span))
    if result.dice:
        console.say(("  rolled: ", "cyan"), ", ".join(result.dice))
    if (earlier := len(result.transcript) - _MOST_LINES) > 0:
        console.say((f"  | ({counted(earlier, 'earlier line')})", "dim"))
    for line in result.transcript[-_MOST_LINES:]:
        console.say(("  | ", "dim"), line)
    console.print_diagnostics([result.failure])


def _print_explanations(explanations: list[Explanation]) -> None:
    silent = [each for each in explanations if not each.is_reached]
    is_brief = len(silent) > _MOST_SILENT
    for explanation in explanations:
        if is_brief and explanation in silent:
            continue
        example = explanation.result.example
        console.say((example.title, "bold"), located(example.span))
        if explanation.accounts:
            _print_accounts(explanation)
        else:
            console.say(("  did not fire", "yellow"), ": nobody bore it")
        console.say()
    if is_brief:
        unborne = sum(not each.accounts for each in silent)
        counts = {"nobody bore it": unborne, "its moment never came": len(silent) - unborne}
        for reason, count in counts.items():
            if count:
                console.say(f"In {counted(count, 'other example')}, {reason}.")


def _print_accounts(explanation: Explanation) -> None:
    for span, verdicts in explanation.accounts:
        console.say(
            (f"  {console.file_and_line(span)}  ", "blue"), span.source.line(span.line).strip()
        )
        fired_first = sorted(verdicts, key=lambda verdict: not verdict.fired)
        for fired, reason, times in fired_first[:_MOST_VERDICTS]:
            word = ("    fired", "green") if fired else ("    did not fire", "yellow")
            console.say(word, f" ({times} times)" * (times > 1), f": {reason}" * bool(reason))
        if (more := len(verdicts) - _MOST_VERDICTS) > 0:
            console.say((f"    ({more} more; --json has them all)", "dim"))


def _print_mutants(outcome: _Outcome) -> None:
    for mutant in outcome.untested:
        feature = mutant.feature
        name = f"{feature.category}: {feature.name}"
        console.say(
            ("UNTESTED ", "bold red"), (name, "bold"), located(feature.span), f"  {_gap(mutant)}"
        )
    tested = len(outcome.mutants) - len(outcome.untested)
    console.say(f"An example fails without {tested} of {len(outcome.mutants)} traits and rules.")


def _gap(mutant: Mutant) -> str:
    if mutant.was_tried:
        return "it fires in an example that fails: mend that first"
    return "it fires, but no example needs it" if mutant.was_used else "it never fires"


def _as_diagnostics(outcome: _Outcome) -> list[Diagnostic]:
    failed = [
        replace(failure, message=f"{result.example.title}: {failure.message}")
        for result in outcome.results
        if (failure := result.failure)
    ]
    return failed + [
        Diagnostic("error", "untested", f"{each.feature.name}: {_gap(each)}", each.feature.span)
        for each in outcome.untested
    ]


def _as_json(outcome: _Outcome, explaining: bool, mutating: bool) -> dict[str, Any]:
    failed = len(outcome.failures)
    document: dict[str, Any] = {"passed": len(outcome.results) - failed, "failed": failed}
    if outcome.not_run:
        document["not_run"] = outcome.not_run
    document["examples"] = [_result_json(result) for result in outcome.results]
    if explaining:
        document["why"] = [_explanation_json(each) for each in outcome.explanations]
    if mutating:
        document["mutated"] = len(outcome.mutants)
        document["untested"] = [
            {"name": feature.name, "category": feature.category, **file_and_line_json(feature.span)}
            for feature in (mutant.feature for mutant in outcome.untested)
        ]
    return document


def _result_json(result: Result) -> dict[str, Any]:
    example, failure = result.example, result.failure
    found = {"title": example.title, **file_and_line_json(example.span), "passed": failure is None}
    if failure is not None:
        found |= {"dice": result.dice, "transcript": result.transcript}
        found["failure"] = console.diagnostic_json(failure)
    return found


def _explanation_json(explanation: Explanation) -> dict[str, Any]:
    rules = [
        {**file_and_line_json(span), "verdicts": [verdict._asdict() for verdict in verdicts]}
        for span, verdicts in explanation.accounts
    ]
    title = explanation.result.example.title
    return {"example": title, "borne": bool(explanation.accounts), "rules": rules}
