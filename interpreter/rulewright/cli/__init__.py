"""The command line."""

import random
import sys

import rulewright


def main() -> None:
    from rulewright.analysis.examples import run_example
    from rulewright.game.rules import analysed, program_of, rules_from

    verb, *args = sys.argv[1:]

    def option(flag: str) -> list[str]:
        found = []
        while flag in args:
            at = args.index(flag)
            found.append(args[at + 1])
            del args[at : at + 2]
        return found

    def tell(found: rulewright.Diagnostic) -> None:
        print(found, "\n    |", found.span.source.line(found.line).strip())
        for related in found.related:
            print("    ", related.span, related.message)

    keyword, seeds, teams, sets = option("-k"), option("--seed"), option("--team"), option("--set")
    try:
        if verb == "check":
            for found in rulewright.check(*args):
                tell(found)
        elif verb == "test":
            rules = rules_from(analysed(args))
            examples = [x for x in program_of(rules).examples if all(k in x.title for k in keyword)]
            failed = [r for x in examples if (r := run_example(rules, x)).failure]
            for result in failed:
                print("FAILED", result.example.title, *result.transcript[-12:], sep="\n  ")
                assert result.failure
                tell(result.failure)
            print(len(examples) - len(failed), "passed,", len(failed), "failed")
        else:
            seed = int(seeds[0]) if seeds else 1
            settings = dict(x.split("=") for x in sets)
            game = rulewright.Game(rulewright.load(*args), seed, teams=teams, settings=settings)
            chance = random.Random(seed)
            while game.question:
                game.answer(chance.choice(game.question.options))
            print(*game.transcript, game.winners, sep="\n")
    except rulewright.PackError as error:
        for found in error.diagnostics:
            tell(found)
