"""The examples of the packs that an author is working on, and how they fared."""

from collections.abc import Iterator, Sequence

from rulewright.analysis.examples import run_example
from rulewright.compiler import analyse
from rulewright.diagnostics import Diagnostic, Report
from rulewright.engine.errors import Refused
from rulewright.engine.program import Example
from rulewright.game.rules import rules_from, uncollected
from rulewright.packs import read_stack
from rulewright.printing.deck import Deck
from rulewright.web.picture import Json
from rulewright.web.workbench.quoting import diagnostic_json, quoted
from rulewright.web.workbench.staging import staged

_LONGEST_QUOTE = 30  # lines of an example before the one that failed


class ExampleRun:
    """They are compiled apart from the rules in play, so that a broken one stops no game."""

    def __init__(self, packs: Sequence[str]) -> None:
        self._packs = packs
        self._deck: Deck | None = None
        self.mistakes: list[Diagnostic] = []
        self.results: list[tuple[Example, Diagnostic | None]] = []
        self._failed, self.is_done = 0, False

    def steps(self) -> Iterator[None]:
        """Runs them all. It yields wherever it may be given up for a later save."""
        with uncollected():
            stack = read_stack(self._packs, report := Report())
            # A mod may well break its game's examples, which its author cannot mend.
            stack.named = [pack for pack in stack.named if not pack.bundled] or stack.named
            texts = [file.text for pack in stack.named for file in pack.files.values()]
            model = analyse(stack, report) if any("example" in text for text in texts) else None
        yield
        if report.failed:
            self.mistakes = [own for own in report.diagnostics if own.severity == "error"]
        elif model and model.examples:
            self._deck = deck = Deck(rules_from(model), model)
            for example in deck.program.examples:
                yield
                failure = run_example(deck.rules, example).failure
                self.results.append((example, failure))
                self._failed += failure is not None
        self.is_done = True

    def summary(self) -> Json:
        counts = {"passed": len(self.results) - self._failed, "failed": self._failed}
        return counts | {"mistakes": len(self.mistakes), "is_done": self.is_done}

    def listing(self) -> Json:
        is_done = self.is_done  # read first, since another thread may be running them
        rows = [
            {
                "title": example.title,
                "pack": example.pack,
                "where": quoted(example.span)["where"],
                "failure": failure and failure.message,
            }
            for example, failure in self.results
        ]
        return {
            "examples": rows,
            "mistakes": [*map(diagnostic_json, self.mistakes)],
            "is_done": is_done,
        }

    def opened(self, number: int) -> Json:
        """The table as it stood when the example failed, or ended."""
        if self._deck is None or not 0 <= number < len(self.results):
            raise Refused("that example has not been run")
        example = self.results[number][0]
        result = run_example(self._deck.rules, example)
        shown: Json = {"title": example.title, "place": quoted(example.span), "dice": result.dice}
        if failure := result.failure:
            gap = failure.span.line - example.span.line
            is_inside = failure.span.source is example.span.source and 0 <= gap <= _LONGEST_QUOTE
            shown["failure"] = diagnostic_json(failure, gap if is_inside else 1)
        if position := result.position:
            shown |= staged(self._deck, position, position, result.transcript)
        return shown
