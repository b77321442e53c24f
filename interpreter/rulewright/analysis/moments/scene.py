"""Writes a position as the statements of an example.

Each statement is carried out as it is written, since making one thing may set off rules that make
or change others. Timers, spent limits, and whatever stays hidden or is out of play are left out.
"""

import re
from collections.abc import Iterator
from typing import Any

from rulewright.analysis.moments.recording import Moment
from rulewright.analysis.moments.writing import Words, text_of
from rulewright.compiler.check.members import part_lists
from rulewright.compiler.model.symbols import Field
from rulewright.compiler.model.types import Kind, ListType, Type
from rulewright.engine.seams import GAME, Machine, guarded
from rulewright.engine.seams.arranging import Arranger, is_pile, is_tally, stored
from rulewright.engine.seams.things import info, made
from rulewright.engine.seams.views import back_of, is_masked
from rulewright.names import fold

_UNKNOWN = object()  # a value that names a thing which the scene does not have


def _names_in(statement: str) -> list[str]:
    return [*filter(None, re.findall(r'"(?:\\.|[^"\\])*"|(\w+)', statement))]


class Scene:
    """Things go by their numbers in the game. `_twins` has the arranged thing for each."""

    def __init__(self, words: Words, moment: Moment) -> None:
        position, self._shown = moment.position, moment.shown
        self.words, self.position, self._model = words, position, words.model
        self._after = moment.deed.after if moment.deed else position
        self.names: dict[int, str] = {}
        self.kinds: dict[int, Kind] = {GAME: self._model.game}  # as the checker knows them
        self._arranger = Arranger(position.program, self._model.stack.seats[0])
        self._twins = {GAME: GAME}
        self._lines: list[tuple[str, str, bool]] = []  # a name, a statement, and if it only names
        with guarded(position):
            self._wanted = [thing for thing in self._things(position) if self.is_seen(thing)]
        with guarded(after := self._after):
            zones = [zone for zone in after.all("Zone") if not is_masked(after, zone)]
            self._on_show = [after.value("contents", zone) for zone in zones]  # order and all
        for player in position.all("Player"):
            self._make(player)
        for _ in range(2):  # what could not be made at first may need what came after it
            self._set_fields(is_last=False)
            for thing in self._wanted:
                if thing not in self._twins:
                    self._make(thing)
        self._remove_strays()
        self._set_fields(is_last=True)

    def lines(self, later: list[str]) -> list[str]:
        """Only the names that these statements or the `later` ones use are given."""
        kept, used = list[str](), {word for line in later for word in _names_in(line)}
        for name, statement, only_names in reversed(self._lines):
            if name in used or not only_names:
                kept.append(f"let {name} = {statement}" if name in used else statement)
                used.update(_names_in(statement))
        return kept[::-1]

    def is_seen(self, thing: int, position: Machine | None = None) -> bool:
        position = position or self.position
        with guarded(position):
            return thing in self._shown or not is_masked(position, thing)

    def stand_ins(self) -> Iterator[str]:
        """Statements that make up each list's face-down things with copies of some card."""
        for thing in self._twins:
            for field in self.fields_of(thing):
                kind = field.type.item if isinstance(field.type, ListType) else None
                if not isinstance(kind, Kind):
                    continue
                listed = stored(self.position, thing, field.name) or ()
                unseen = [own for own in listed if own is not None and not self.is_seen(own)]
                with guarded(self.position):
                    count = sum(bool(back_of(self.position, own)) for own in unseen)
                entries = (own for own in self._model.kinds if own.is_entry and own.is_a(kind))
                if count and (card := next(filter(None, map(self.words.kind, entries)), None)):
                    name = self.words.fresh_name("stand in", self.names)
                    yield f"repeat {count} times:"
                    yield f"  let {name} = create {card}"
                    yield f"  add {name} to {self.place(thing, field)}"

    def fields_of(self, thing: int) -> list[Field]:
        """Those that an example can set, and that play depends on."""
        kind = self.kinds[thing]
        lists = part_lists(self._model, kind)
        return [
            field
            for field in kind.fields()
            if not field.is_read_only and field.word != "holder" and field not in lists
            if not is_tally(self.position, thing, field.name)
            if field.pack is not self._model.prelude or field.name not in ("seat", "revealed")
        ]

    def is_shuffled(self, thing: int, field: Field) -> bool:
        return bool(self.position.viewers) and is_pile(self.position, thing, field.name)

    def place(self, thing: int, field: Field) -> str:
        return field.name if thing == GAME else f"{self.names[thing]}.{field.name}"

    def _things(self, position: Machine) -> Iterator[int]:
        """In play, and each after its holder. Timers and granted traits come of themselves."""
        timers = {kind.index for kind in self._model.timers}
        roots = [thing for thing in made(position) if info(position, thing).holder is None]
        waiting = roots[::-1]
        while waiting:
            own = info(position, thing := waiting.pop())
            if own.in_play and own.lender is None and own.kind not in timers:
                yield thing
                waiting += own.parts[::-1]

    def _value(self, thing: int, field: Field, *, is_last: bool) -> Any:
        """As far as the scene has the things that it names. At last it does without the others."""
        value = self._known(stored(self.position, thing, field.name), field.type, is_last)
        is_secret = self.is_shuffled(thing, field) and value not in self._on_show
        if isinstance(value, tuple) and is_secret:
            # The order of what the action takes from it is no longer a secret.
            left = stored(self._after, thing, field.name) or ()
            taken = [own for own in value if own not in left]
            return (*taken, *sorted((own for own in value if own in left), key=repr))
        return None if value is _UNKNOWN and is_last else value

    def _known(self, value: Any, type_: Type | None, is_last: bool) -> Any:
        if value is not None and isinstance(type_, ListType):
            items = [self._known(item, type_.item, is_last) for item in value]
            known = tuple(item for item in items if item is not _UNKNOWN)
            # What will never come must not hold up the rest, or the order would give it away.
            is_due = isinstance(type_.item, ListType) or any(
                item in self._wanted for item in value if item not in self._twins
            )
            return _UNKNOWN if len(known) < len(items) and is_due and not is_last else known
        is_hidden = isinstance(type_, Kind) and value is not None and not self.is_seen(value)
        is_unwritable = self.words.value(value, type_, self.names) is None
        return _UNKNOWN if is_hidden or is_unwritable else value

    def _arranged(self, value: Any, type_: Type | None) -> Any:
        if value is not None and isinstance(type_, ListType):
            return tuple(self._arranged(item, type_.item) for item in value)
        return self._twins.get(value, value) if isinstance(type_, Kind) else value

    def _make(self, thing: int) -> None:
        own, machine = info(self.position, thing), self._arranger.machine
        if own.holder is not None and own.holder not in self._twins:
            return
        holder = None if own.holder is None else self._twins[own.holder]
        taken = {*self._twins.values()}
        for twin in made(machine) if holder is None else info(machine, holder).parts:
            other = info(machine, twin)
            is_alike = (other.card, other.holder, other.lender) == (own.card, holder, None)
            if is_alike and other.in_play and twin not in taken:
                self._adopt(thing, twin)
                return
        self._create(thing, holder)

    def _adopt(self, thing: int, twin: int) -> None:
        """Names what is there already: a player, a part of a card, or what a rule has made."""
        found, self.kinds[thing] = self._found(twin, info(self.position, thing).holder)
        name = self.words.fresh_name(info(self._arranger.machine, twin).name, self.names)
        self._twins[thing], self.names[thing] = twin, name
        self._lines.append((name, found, True))

    def _found(self, twin: int, holder: int | None) -> tuple[str, Kind]:
        """An expression for an arranged thing, and the kind that the checker takes that for."""
        machine = self._arranger.machine
        own = info(machine, twin)
        kind = self._model.kinds[own.kind]
        if kind is self._model.kind("Player"):
            return f"item(players, {machine.all('Player').index(twin) + 1})", kind
        has_own_fields = any(each.is_entry and each.members for each in kind.lineage())
        if holder is not None and not has_own_fields:
            for field, listed in part_lists(self._model, self.kinds[holder]).items():
                parts = stored(machine, self._twins[holder], field.name)
                alike = [part for part in parts if fold(info(machine, part).name) == fold(own.name)]
                if alike[:1] == [twin]:
                    return f"named({self.place(holder, field)}, {text_of(own.name)})", listed
        kind, name = next(
            (each, name) for each in kind.lineage() if (name := self.words.kind(each))
        )
        every = [
            other
            for other in made(machine)
            if (found := info(machine, other)).in_play and not found.lender
            if kind.index in machine.kinds[found.kind].lineage
        ]
        return f"item(all {name}, {every.index(twin) + 1})", kind

    def _create(self, thing: int, holder: int | None) -> None:
        own, model = info(self.position, thing), self._model
        card = model.cards[own.card]
        ancestors = [kind.card for kind in card.kind.lineage() if kind.card]
        card, (word, kind) = next(
            (each, found)
            for each in (card.base or card, *ancestors)
            if (found := self.words.card(each))
        )
        self.kinds[thing] = kind
        fields = self.fields_of(thing)
        if kind is model.kind("Player"):
            fields = [own for own in kind.fields() if own.name == "seat"]
        values, is_itself = {}, card.id == own.card
        for field in fields:
            value = self._value(thing, field, is_last=False)
            is_needed = field in kind.parameters() or (
                field in card.unfilled() and not kind.is_entry
            )
            is_news = value not in (_UNKNOWN, stored(self.position, card.id, field.name))
            # A printed number is left to its card, so that the example follows an edit of that.
            if is_needed or (is_news and not (is_itself and field.word == "field")):
                values[field] = None if value is _UNKNOWN else value
        arranged = {
            field.name: self._arranged(value, field.type) for field, value in values.items()
        }
        twin = made(self._arranger.machine).stop
        if not self._arranger.create(card.id, arranged, holder) or twin not in made(
            self._arranger.machine
        ):
            del self.kinds[thing]
            return
        name = self.words.fresh_name(own.name, self.names)
        pairs = [
            f"{field.name} = {self.words.value(value, field.type, self.names)}"
            for field, value in values.items()
        ]
        if "(" in word and pairs:
            self._lines.append((f"{name}_card", word, True))
            word = f"{name}_card"
        word += f"({', '.join(pairs)})" * bool(pairs)
        self._write(
            f"create {word}" if own.holder is None else f"give {word} to {self.names[own.holder]}",
            name,
        )
        self._twins[thing], self.names[thing] = twin, name

    def _write(self, statement: str, name: str = "") -> None:
        dice, answers = self._arranger.dice, self._arranger.answers
        if dice:
            self._lines.append(("", self.words.dice(dice, {}), False))
        if answers:
            self._lines.append(("", f"answer {', '.join(map(text_of, answers))}", False))
        self._lines.append((name, statement, False))

    def _set_fields(self, *, is_last: bool) -> None:
        for thing, twin in [*self._twins.items()]:
            for field in self.fields_of(thing):
                value = self._value(thing, field, is_last=is_last)
                if value is _UNKNOWN:
                    continue
                arranged = self._arranged(value, field.type)
                is_same = stored(self._arranger.machine, twin, field.name) == arranged
                if not is_same and self._arranger.set(twin, field.name, arranged):
                    written = self.words.value(value, field.type, self.names)
                    self._write(f"set {self.place(thing, field)} to {written}")

    def _remove_strays(self) -> None:
        """What a card came with, or a rule has made, that the game no longer has."""
        machine, real = self._arranger.machine, {twin: thing for thing, twin in self._twins.items()}
        for twin in [*self._things(machine)]:
            own = info(self._arranger.machine, twin)
            if twin in real or not own.in_play or (own.holder and own.holder not in real):
                continue
            found, _ = self._found(twin, own.holder and real[own.holder])
            if self._arranger.remove(twin):
                self._write(f"remove {found}")
