"""Finds symbols by name or by a word, however they are typed."""

import re
from functools import cached_property

from rulewright.analysis.catalogue.sheets import Describer, Sheet
from rulewright.compiler import Model
from rulewright.compiler.model.symbols import Field
from rulewright.diagnostics import Span
from rulewright.engine.library import BUILTINS
from rulewright.names import closest, fold
from rulewright.syntax.tree import Note

_PARAMETERS = re.compile(r"\s*(\(.*|[-+\d/ ]+)$")


class Catalogue(Describer):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        game = model.game
        events = [*model.events.values(), *model.tags.values(), *model.situations.values()]
        entries = [kind for kind in model.kinds if kind.is_entry]
        kinds = [kind for kind in model.kinds if not kind.is_entry and kind is not game]
        parts = [(f"{event.name}.{part.name}", part) for event in events for part in event.parts]
        self.symbols: list[tuple[str, object]] = [
            *((symbol.name, symbol) for symbol in (*entries, *events, *model.types.values())),
            *((group.name, group) for group in model.groups if group.name),
            *game.members.items(),
            *(
                (f"{kind.name}.{name}", member)
                for kind in kinds
                for name, member in kind.members.items()
                if not (isinstance(member, Field) and member.word in ("builtin", "holder"))
            ),
            *((name, part) for name, part in parts if part.name != "main"),
            *BUILTINS.items(),
        ]

    @cached_property
    def sheets(self) -> list[Sheet]:
        return self._sheets([symbol for _, symbol in self.symbols])

    def named(self, name: str) -> list[Sheet]:
        """All that go by this name. Failing that, what it is the end of, or its only near miss."""
        section, _, rest = name.partition(".")
        if rest and fold(section) in self.model.sections:
            return [sheet for sheet in self.named(rest) if fold(sheet.category) == fold(section)]
        for key in dict.fromkeys([fold(name), fold(_PARAMETERS.sub("", name))]):
            alike = [(known, symbol) for known, symbol in self.symbols if key == fold(known)]
            # Spelled just as typed comes first. A tag is only a list of other names.
            alike.sort(key=lambda pair: (pair[0] != name, pair[1] in self.model.tags.values()))
            pairs = alike or [pair for pair in self.symbols if key == fold(pair[0].split(".")[-1])]
            if found := [symbol for _, symbol in pairs]:
                return self._sheets(found)
        similar = self.similar(name, is_sure=True)
        return self.named(similar[0]) if len(similar) == 1 else []

    def similar(self, name: str, *, is_sure: bool = False) -> list[str]:
        """The names that have all these words in them, or else the closest one."""
        known = list(dict.fromkeys(known for known, _ in self.symbols if fold(known)))
        words = [fold(word) for word in name.split() if fold(word)]
        holding = [each for each in known if words and all(word in fold(each) for word in words)]
        match = closest(name, known, is_sure=is_sure)
        return holding or ([match] if match else [])

    def search(self, words: str) -> list[tuple[Sheet, str]]:
        """What mentions the words, each with the line that does. Matching names come first."""
        key = fold(words)
        named = [(sheet, sheet.text) for sheet in self.sheets if key in fold(sheet.name)]
        mentions = []
        for sheet in self.sheets:
            if key in fold(sheet.name) or sheet.category in ("step", "requirement"):
                continue
            lines = [sheet.text, *sheet.source.split("\n")]
            if line := next((line for line in lines if key in fold(line)), None):
                mentions.append((sheet, line.strip()))
        return named + mentions

    def rulings(self) -> list[tuple[str, Note]]:
        """Every ruling and assumption, with the name of what it is about, if that has one."""
        subjects: dict[Span, str] = {}
        for sheet in reversed(self.sheets):
            subjects |= {note.span: sheet.name for note in sheet.notes}
        return [(subjects.get(note.span, ""), note) for note in self.notes if note.word != "source"]

    def _sheets(self, symbols: list[object]) -> list[Sheet]:
        return [sheet for symbol in symbols if (sheet := self.describe(symbol))]
