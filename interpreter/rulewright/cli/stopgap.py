"""Plain `test` and `play`."""

import random
from typing import Any

import click

import rulewright
from rulewright.cli import console, options


@click.command()
@options.packs
@click.option("-k", "keyword", default="")
def test(packs: Any, keyword: str) -> None:
    from rulewright.analysis.examples import run_example
    from rulewright.game.rules import analysed, program_of, rules_from

    rules = rules_from(analysed(packs))
    examples = [x for x in program_of(rules).examples if keyword in x.title]
    failed = [r for x in examples if (r := run_example(rules, x)).failure]
    for result in failed:
        print("FAILED", result.example.title, *result.transcript[-12:], sep="\n  ")
        assert result.failure
        console.print_diagnostics([result.failure])
    print(len(examples) - len(failed), "passed,", len(failed), "failed")


@click.command()
@options.packs
@options.teams
@options.settings
@options.seed
def play(packs: Any, teams: Any, settings: Any, seed: Any) -> None:
    game = rulewright.Game(rulewright.load(*packs), seed or 1, teams=teams, settings=settings)
    chance = random.Random(seed or 1)
    while game.question:
        game.answer(chance.choice(game.question.options))
    print(*game.transcript, game.winners, sep="\n")


commands = {"test": test, "play": play}
