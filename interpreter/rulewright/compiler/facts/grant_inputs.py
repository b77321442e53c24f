"""Works out which statements could begin or end a grant that some rule listens for.

The engine looks at those grants after each such statement, and only then. It errs toward yes: a
field goes by its name alone.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING

from rulewright.compiler.facts.reach import reached_from
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Denial, Grant, Modifier, Rule
from rulewright.compiler.model.symbols import Event, Field, Model, Value
from rulewright.compiler.model.types import Kind, ListType, related

if TYPE_CHECKING:
    from rulewright.compiler.model.index import Owner

_MOST_BEARERS = 4


class GrantInputs:
    def __init__(self, model: Model, heard: set[Kind]) -> None:
        self._model = model
        self._fields: set[str] = set()
        # What reads each value or field by name. Built-ins count as one reader, `checked.Call`.
        self._readers: dict[Hashable, set[Hashable]] = defaultdict(set)
        self._kinds: set[Kind] = set()  # whose coming or going matters
        self._reads_anything = False  # such as which events are running
        self._modifiers: dict[str, list[Modifier]] = defaultdict(list)
        self._switches: list[tuple[Kind, Grant | Denial]] = []
        for rule in model.rules:
            if isinstance(rule, Modifier):
                self._modifiers[rule.hooks.name].append(rule)
            elif isinstance(rule, Denial):
                self._switches.append((rule.hooks, rule))
            elif isinstance(rule, Grant):
                cards = (own.card.type for own in rule.specimens)
                self._switches += [(kind, rule) for kind in cards if isinstance(kind, Kind)]
        reached_from([rule for kind in heard for rule in self._note_kind(kind)], self._note)
        self._bearers = {name: self._bearers_reading(name) for name in self._fields}
        self.bearers = {kind for kinds in self._bearers.values() for kind in kinds}

    def changed_by(self, node: checked.Node) -> bool:
        """An event's own statements answer for what they change."""
        match node:
            case _ if not self._kinds:
                return False
            case checked.Assign(place=checked.Read(member=member)):
                is_read = member.name in self._fields or member.word == "holder"
                return is_read or self._reads_anything
            case checked.Create():
                return self._matters(node.specimen.card.type)
            case checked.Command(verb="remove", operand=checked.ListOf(items=[thing])):
                return self._matters(thing.type)
            case checked.Command(verb="remove", operand=checked.Trait(trait=Kind() as trait)):
                return self._matters(trait)
            case checked.Command(verb="remove", operand=checked.Expr(type=ListType(item=item))):
                return self._matters(item)
            case checked.Command(verb="remove" | "expire") | checked.Invoke():
                return True
        return isinstance(node, checked.Effect) and self._reads_anything

    def only_with(self, node: checked.Node) -> list[Kind]:
        """The change can matter only with one of these in play. It is empty if that is unknown."""
        match node:
            case checked.Assign(place=checked.Read(member=member)) if member.word != "holder":
                return [] if self._reads_anything else self._bearers[member.name]
        return []

    def _bearers_reading(self, field: str) -> list[Kind]:
        roots: list[Hashable] = [field]
        readers = reached_from(roots, lambda read: self._readers.get(read, ()))
        kinds = {rule.group.owner for rule in readers if isinstance(rule, Rule)}
        if len(kinds) > _MOST_BEARERS or any(kind.is_game for kind in kinds):
            return []
        return sorted(kinds, key=lambda kind: kind.index)

    def _matters(self, type_: object) -> bool:
        if self._reads_anything or not isinstance(type_, Kind):
            return True
        return any(related(type_, kind) for kind in self._kinds)

    def _note_kind(self, kind: Kind | None) -> Iterator[Owner]:
        """A trait comes and goes with its holder, and with the rules that grant or deny it."""
        while kind is not None and not kind.is_game and kind not in self._kinds:
            self._kinds.add(kind)
            yield from (rule for trait, rule in self._switches if related(trait, kind))
            kind = kind.holder

    def _note(self, owner: Owner) -> Iterator[Owner]:
        """Notes what something reads, and gives whatever has a say in that."""
        if isinstance(owner, Grant | Denial | Modifier):
            yield from self._note_kind(owner.group.owner)
        for node in self._model.index.within(owner):
            match node:
                case checked.Read():
                    yield from self._note_read(node, owner)
                case checked.Every(kind=kind) | checked.Trait(trait=Kind() as kind):
                    yield from self._note_kind(kind)
                case checked.Trait(trait=checked.Expr(type=Kind() as kind)):
                    yield from self._note_kind(kind)
                case checked.Call() if node.builtin.name == "parts":
                    yield from self._note_kind(self._model.thing)
                case checked.Call() if node.builtin.needs_machine:
                    yield from self._note_built_ins(owner)
                case checked.Unary(operator="place"):
                    yield from self._note_built_ins(owner)
                case (
                    checked.Running()
                    | checked.Legality()
                    | checked.Unary(operator="shown" | "gone")
                ):
                    self._reads_anything = True

    def _note_read(self, read: checked.Read, reader: Owner) -> Iterator[Owner]:
        member = read.member
        yield from self._modifiers[member.name]
        if isinstance(member, Value):
            for owner in (member, *member.parameters):
                self._readers[owner].add(reader)
                yield owner
            return
        self._readers[member.name].add(reader)
        self._fields.add(member.name)
        if member.name == "in_play" and isinstance(kind := read.arguments[0].type, Kind):
            yield from self._note_kind(kind)
        listed = read.type.item if isinstance(read.type, ListType) else None
        if isinstance(listed, Kind) and listed.holder and not isinstance(member.owner, Event):
            yield from self._note_kind(listed)

    def _note_built_ins(self, reader: Owner) -> Iterator[Owner]:
        """One that is handed the machine, or a place, may read any field of the prelude's."""
        is_first = checked.Call not in self._readers
        self._readers[checked.Call].add(reader)
        for kind in self._model.kinds if is_first else ():
            for member in kind.members.values() if kind.pack is self._model.prelude else ():
                if isinstance(member, Field):
                    self._readers[member.name].add(checked.Call)
                    self._fields.add(member.name)
                    yield from self._modifiers[member.name]
