"""Takes a place in YAML, and gives the keys and names that the packs' kinds allow there."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from rulewright.compiler import Model
from rulewright.compiler.check.entries.schemas import ENTRY_KEYS
from rulewright.compiler.model.types import TRUTH, Kind, ListType, Scale, Type
from rulewright.editor.suggestions import Suggestion
from rulewright.editor.yaml_place import ITEM, Place
from rulewright.names import fold
from rulewright.packs import bundled_names
from rulewright.packs.manifest import MANIFEST_KEYS
from rulewright.paths import data_dir
from rulewright.units import UNITS

Found = Iterator[Suggestion]
_LIST_CHANGES = ("add", "remove")


def suggest_yaml(model: Model, place: Place, *, in_manifest: bool) -> list[Suggestion]:
    found = _Keys(model).top(place.path, in_manifest)
    return [each for each in found if (place.may_be_key if each.is_key else place.may_be_value)]


@cache
def _top_level() -> dict[str, Any]:
    schema = json.loads((data_dir("schemas") / "pack.schema.json").read_text("utf-8"))
    return dict(schema["properties"])


def _words(words: Iterable[str], *, as_keys: bool = False) -> Found:
    return (Suggestion(word, as_keys) for word in words)


class _Keys:
    def __init__(self, model: Model) -> None:
        self.model = model

    def top(self, path: Sequence[str], in_manifest: bool) -> Found:
        sections = self.model.sections
        match path:
            case []:
                for key, schema in _top_level().items():
                    if in_manifest or key not in MANIFEST_KEYS:
                        yield Suggestion(key, True, detail=schema.get("description", ""))
                yield from self.sections(as_keys=True)
            case ["requires", *_]:
                yield from _words(bundled_names())
            case ["unit"]:
                yield from _words(UNITS)
            case ["teams"]:
                yield from _words(_top_level()["teams"]["properties"], as_keys=True)
            case ["teams", "from", *_]:
                yield from self.sections(as_keys=False)
            case ["teams", "default", *_]:
                for word in self.model.stack.team_sections:
                    yield from self.entries(sections.get(fold(word.text)))
            case ["patch" | "replace" | "remove" | "disable"]:
                yield from self.sections(as_keys=True)
            case ["patch" | "replace", section]:
                yield from self.entries(sections.get(section), as_keys=True)
            case ["remove" | "disable", section, *_]:
                yield from self.entries(sections.get(section))
            case ["patch" | "replace", section, _, *rest] | [section, _, *rest] if (
                section in sections
            ):
                yield from self.entry(sections[section], rest)

    def sections(self, *, as_keys: bool) -> Found:
        for kind in self.model.sections.values():
            yield Suggestion(kind.section or "", as_keys, kind)

    def entries(self, wanted: Kind | None, *, as_keys: bool = False) -> Found:
        for kinds in self.model.entries.values():
            for kind in kinds:
                if wanted and kind.is_a(wanted):
                    is_awkward = any(letter in kind.name for letter in ",:#[]{}")
                    name = json.dumps(kind.name, ensure_ascii=False) if is_awkward else kind.name
                    yield Suggestion(name, as_keys, kind)

    def traits(self, *, as_keys: bool) -> Found:
        every = self.entries(self.model.thing, as_keys=as_keys)
        return (entry for entry in every if isinstance(entry.symbol, Kind) and entry.symbol.holder)

    def entry(self, kind: Kind, path: Sequence[str], group: str | None = None) -> Found:
        fields = kind.card_fields()
        here = {fold(field.name): field for field in fields if field.group == group}
        groups = {
            fold(field.group): field.group for field in fields if field.group and group is None
        }
        match path:
            case []:
                yield from (Suggestion(field.name, True, field) for field in here.values())
                yield from _words([*groups.values(), *(() if group else ENTRY_KEYS)], as_keys=True)
            case [key, *rest] if key in here:
                yield from self.value(here[key].type, rest)
            case [key, *rest] if key in groups:
                yield from self.entry(kind, rest, groups[key])
            case ["like"]:
                yield from self.entries(kind)
            case ["again"]:
                yield from _words(ENTRY_KEYS["again"]["examples"])
            case ["counted", *_]:
                yield from self.traits(as_keys=False)
            case ["variants"]:
                yield from self.traits(as_keys=True)
            case ["variants", name, *rest] if name in self.model.entries:
                yield from self.entry(self.model.entries[name][0], rest)

    def value(self, wanted: Type | None, path: Sequence[str]) -> Found:
        match wanted, path:
            case ListType(item), []:
                yield from (each for each in self.value(item, []) if not each.is_key)
                yield from _words(_LIST_CHANGES, as_keys=True)
            case ListType(), [key, *rest] if key in _LIST_CHANGES:
                yield from self.value(wanted, rest or [ITEM])
            case ListType(item), [_, *rest]:  # an item, or in a patch its name
                yield from self.value(item, rest)
            case Kind() as kind, _:
                yield from self.entries(None if path else kind)
                yield from self.entry(kind, path)
            case Scale() as scale, []:
                yield from (Suggestion(step, symbol=scale) for step in scale.members)
            case _, [] if wanted is TRUTH:
                yield from _words(["true", "false"])
