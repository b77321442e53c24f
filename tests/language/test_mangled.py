"""Whatever is done to a pack, checking and playing it end only in diagnostics."""

import os
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

import mistakes
import rulewright
from arena import ARENA, mod_from
from rulewright.analysis.examples import run_example
from rulewright.compiler import analyse
from rulewright.diagnostics import Report
from rulewright.engine import limits
from rulewright.game.rules import program_of, rules_from
from rulewright.packs import read_stack

SAMPLES = sorted((Path(__file__).parent / "behaviour").iterdir())
WORD = re.compile(r'"[^"\n]*"|[A-Za-z_]+|\d+\w*|[<>!]?=|[-+*/]')
ROUNDS = int(os.environ.get("MANGLE_ROUNDS", "40"))
SEED = int(os.environ.get("MANGLE_SEED", "0"))


def mangled(text, vocabulary, chance):
    """Mostly swaps like for like, so that the result gets past the parser to the later passes."""
    if chance.random() < 0.25:
        lines = text.split("\n")
        moved = lines.pop(chance.randrange(len(lines)))
        if chance.random() < 0.7:
            at = chance.randrange(len(lines))
            lines.insert(at, re.match(" *", lines[at])[0] + moved.strip())
        return "\n".join(lines)
    word = chance.choice([*WORD.finditer(text)])
    alike = [x for x in vocabulary if x[0].isupper() == word[0][0].isupper()]
    other = chance.choice([*alike, "none", "[]", "0", "self", "it", "[none]"])
    return text[: word.start()] + other + text[word.end() :]


def exercise(packs, overlay):
    report = Report()
    model = analyse(read_stack(packs, report, overlay), report)
    with suppress(rulewright.PackError, rulewright.Refused):
        rules = rules_from(model)
        for example in program_of(rules).examples:
            run_example(rules, example)
        rulewright.Game(rules, seed=1)
    return report.diagnostics


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_mangled_rules_end_in_diagnostics(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 20_000)
    packs, chance = mod_from(tmp_path, sample), Random(f"{sample.name}{SEED}")
    (own,) = [path for path in packs[-1].iterdir() if path.name != "pack.yaml"]
    files = {path.resolve(): path.read_text() for path in (own, ARENA / "pack.yaml")}
    vocabulary = WORD.findall("\n".join(files.values()))
    reported = 0
    for _ in range(ROUNDS):
        path = chance.choice([*files, own.resolve()])
        text = mangled(files[path], vocabulary, chance)
        try:
            found = exercise(packs, {path: text})
        except Exception as crash:
            crash.add_note("\n".join(set(text.split("\n")) ^ set(files[path].split("\n"))))
            raise
        assert all(x.line >= 1 and x.column >= 1 and x.message for x in found)
        reported += any(x.severity == "error" for x in found)
    assert reported > ROUNDS // 2


def test_seeded_mistakes_are_reported_at_their_lines():
    misses = []
    tally = mistakes.measure(["tic-tac-toe", "capital-offensive"], 40, 1, misses.append)
    assert tally["on the line"] == 40, misses
    assert tally["suggested"] >= 0.9 * tally["misspellings"], misses
