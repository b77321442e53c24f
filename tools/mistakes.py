"""Seeds single mistakes into the bundled packs, and measures how well `check` reports them.

A mistake counts as found if an error is on its line. An edit that changes nothing about the
compiled game, such as another indent for a continued line, is no mistake and is drawn again.
"""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import click

from rulewright.compiler import Model, analyse, build
from rulewright.diagnostics import Diagnostic, Report, Source
from rulewright.names import fold
from rulewright.packs import bundled_names, read_stack

ON_THE_LINE = 0.99
SUGGESTED = 0.90
_KEYWORD = r"^ *(modify|before|after|event|action|value|requires|choose|offer|expect|give) "


@dataclass(frozen=True)
class Site:
    source: Source
    line: int
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.line(self.line)[self.start : self.end]


@dataclass(frozen=True)
class Mistake:
    sort: str
    site: Site
    replacement: str

    @property
    def new_line(self) -> str:
        old = self.site.source.line(self.site.line)
        return old[: self.site.start] + self.replacement + old[self.site.end :]

    @property
    def new_text(self) -> str:
        lines = self.site.source.text.split("\n")
        lines[self.site.line - 1] = self.new_line
        return "\n".join(lines)


class Subject:
    """A pack, with every place where a mistake can go."""

    def __init__(self, name: str) -> None:
        self.name = name
        model = self.analysed({}, examples=True)
        self.sources = [*model.stack.named[0].files.values()]
        self.words = {fold(word) for x in self.sources for word in re.findall(r"\w+", x.text)}
        named = [
            Site(span.source, span.line, span.column - 1, span.end_column - 1)
            for span, _ in model.references
            if span.source in self.sources and span.line == span.end_line
        ]
        self.sites = {
            "misspelt name": [x for x in dict.fromkeys(named) if re.fullmatch(r"[\w ]+", x.text)],
            "misspelt keyword": [*self._matches(_KEYWORD, ".rules")],
            "wrong type": [
                *self._matches(r"^[^#\"]*(?:[<>]=?| by) ([+-]?\d+)\b(?!\.)", ".rules"),
                *self._matches(r"^[^#\"]*[{,] ?\w+: (\d+)[,}]", ".yaml"),
            ],
            "dropped colon": [
                *self._matches(r"^ *\w[^#\"]*(:)$", ".rules"),
                *self._matches(r"^[ -]*\w+(:)(?: |$)", ".yaml"),
            ],
            "bad indent": [*self._matches(r"^( +)[^ #]", ".rules", ".yaml")],
        }
        self._meanings: dict[bool, object] = {}

    def _matches(self, pattern: str, *suffixes: str) -> Iterator[Site]:
        for source in self.sources:
            for number, line in enumerate(source.text.split("\n"), 1):
                if source.name.endswith(suffixes) and (match := re.search(pattern, line)):
                    yield Site(source, number, *match.span(1))

    def analysed(self, overlay: dict[Path, str], *, examples: bool) -> Model:
        report = Report()
        return analyse(read_stack([self.name], report, overlay), report, examples=examples)

    def draw(self, random: Random) -> Mistake:
        while True:
            sort = random.choice([*self.sites, "misspelt name", "misspelt name"])
            if not self.sites[sort]:
                continue
            site = random.choice(self.sites[sort])
            if sort == "wrong type":
                return Mistake(sort, site, '"several"')
            if sort == "dropped colon":
                return Mistake(sort, site, "")
            if sort == "bad indent":
                return Mistake(sort, site, " " * (len(site.text) + random.choice([-1, 1])))
            if len(site.text) > 3 and fold(typo := _misspelt(site.text, random)) not in self.words:
                return Mistake(sort, site, typo)

    def errors(self, mistake: Mistake) -> list[Diagnostic] | None:
        """What `check` says, or `None` if the edit turns out to be harmless."""
        source = mistake.site.source
        examples = 'example "' in source.text
        model = self.analysed({Path(source.name).resolve(): mistake.new_text}, examples=examples)
        if not model.report.failed:
            if examples not in self._meanings:
                self._meanings[examples] = _meaning(self.analysed({}, examples=examples))
            if _meaning(model) == self._meanings[examples]:
                return None
        return [found for found in model.report.diagnostics if found.severity == "error"]


def _meaning(model: Model) -> object:
    program = build(model)
    return program and (program.code, program.cards)


def _misspelt(name: str, random: Random) -> str:
    places = [
        n
        for n in range(1, len(name) - 1)
        if name[n : n + 2].islower() and name[n : n + 2].isalpha()
    ]
    if not places:
        return name
    at = random.choice(places)
    before, letter, following, after = name[:at], name[at], name[at + 1], name[at + 2 :]
    typos = [
        following,
        following + letter,
        letter * 2 + following,
        random.choice("aeiost") + following,
    ]
    return before + random.choice(typos) + after


def measure(packs: list[str], count: int, seed: int, tell: Callable[[str], None]) -> Counter[str]:
    subjects, random = [Subject(name) for name in packs], Random(seed)
    tally: Counter[str] = Counter()
    while tally["mistakes"] < count:
        subject = subjects[tally["mistakes"] % len(subjects)]
        mistake = subject.draw(random)
        errors = subject.errors(mistake)
        if errors is None:
            continue
        site, is_typo = mistake.site, mistake.sort.startswith("misspelt")
        here = [x for x in errors if (x.file, x.line) == (site.source.name, site.line)]
        hints = [fold(word) for x in here for word in re.findall(r"`(.*?)`", x.hint or "")]
        verdicts = {
            "mistakes": True,
            "on the line": bool(here),
            "one message": len(errors) == 1,
            "misspellings": is_typo,
            "suggested": is_typo and fold(site.text) in hints[:1],
        }
        tally.update(name for name, holds in verdicts.items() if holds)
        if not here or len(errors) != 1 or is_typo != verdicts["suggested"]:
            told = "".join(f"\n    {error}" for error in errors[:3])
            tell(f"{site.source.name}:{site.line}: {mistake.sort}: {mistake.new_line}{told}")
    return tally


@click.command(help=__doc__)
@click.argument("packs", nargs=-1)
@click.option("--count", default=600, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(packs: tuple[str, ...], count: int, seed: int) -> None:
    tally = measure([*packs] or bundled_names(), count, seed, click.echo)
    for part, whole in (
        ("on the line", "mistakes"),
        ("one message", "mistakes"),
        ("suggested", "misspellings"),
    ):
        click.echo(
            f"{part}: {tally[part]} of {tally[whole]} ({tally[part] / max(tally[whole], 1):.1%})"
        )
    is_good = (
        tally["on the line"] >= ON_THE_LINE * count
        and tally["suggested"] >= SUGGESTED * tally["misspellings"]
    )
    sys.exit(0 if is_good else 1)


if __name__ == "__main__":
    main()
