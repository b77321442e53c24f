"""What a name means in one pack's text: its own, then those of the packs it requires, then the
prelude's. Declaring a name thus never changes what another pack's text means.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from rulewright.engine.library import BUILTINS
from rulewright.names import fold
from rulewright.packs import Pack

if TYPE_CHECKING:
    from rulewright.compiler.model.symbols import Event, Field, Member, Model
    from rulewright.compiler.model.types import Kind, Scale

SPECIAL_FORMS = ("base", "explain", "cards", "refusal", "arguments")


class Declared(Protocol):
    home: Pack  # the pack that declared it, whichever has replaced it since


Symbol = TypeVar("Symbol", bound=Declared)


class Namespace(dict[str, Symbol], Generic[Symbol]):
    """Symbols by name. The first to take a name has that key, and a later pack's has its own."""

    def __init__(self) -> None:
        self.named: dict[str, list[Symbol]] = {}

    def add(self, key: str, symbol: Symbol) -> None:
        self[f"{symbol.home.name}.{key}" if key in self else key] = symbol
        self.named.setdefault(key, []).append(symbol)

    def all(self, key: str) -> Sequence[Symbol]:
        return self.named.get(key, ())


class View:
    """The model's names, as one pack sees them."""

    def __init__(self, model: Model, pack: Pack) -> None:
        self._model = model
        seen = [own for own in model.stack.packs if own is pack or own.name in pack.ancestors]
        self._nearness = {own: place for place, own in enumerate([model.prelude, *seen])}

    def sees(self, symbol: Declared) -> bool:
        return symbol.home in self._nearness

    def visible(self, name: str, found: Iterable[Symbol]) -> list[Symbol]:
        """A pack may use an unrelated pack's name, if it sees no such name of any sort."""
        found = [*found]
        own = [symbol for symbol in found if symbol.home in self._nearness]
        if own or not found or name in BUILTINS or name in SPECIAL_FORMS:
            return own
        return found if self._nearness.keys().isdisjoint(self._model.homes[fold(name)]) else []

    def nearest(self, found: list[Symbol]) -> list[Symbol]:
        """Those from the pack whose names hide the others'."""
        best = max((self._nearness.get(symbol.home, -1) for symbol in found), default=0)
        return [symbol for symbol in found if self._nearness.get(symbol.home, -1) == best]

    def pick(self, name: str, found: Sequence[Symbol]) -> Symbol | None:
        if len(found) == 1 and found[0].home in self._nearness:  # as nearly always
            return found[0]
        seen = self.visible(name, found)
        return next(iter(self.nearest(seen) if len(seen) > 1 else seen), None)

    def type(self, name: str) -> Kind | Scale | None:
        return self.pick(name, self._model.types.all(fold(name)))

    def section(self, name: str) -> Kind | None:
        return self.pick(name, self._model.sections.all(fold(name)))

    def event(self, name: str) -> Event | None:
        return self.pick(name, self._model.events.all(fold(name)))

    def tag(self, name: str) -> Event | None:
        return self.pick(name, self._model.tags.all(fold(name)))

    def situation(self, name: str) -> Event | None:
        return self.pick(name, self._model.situations.all(fold(name)))

    def entries(self, name: str) -> list[Kind]:
        """The nearest pack's come first."""
        found = self.visible(name, self._model.entries.get(fold(name), ()))
        return sorted(found, key=lambda entry: -self._nearness.get(entry.home, -1))

    def scales_with(self, step: str) -> list[Scale]:
        found = self._model.scale_steps.all(step)
        return [*dict.fromkeys(own.scale for own in self.visible(step, found))] if found else []

    def member(self, kind: Kind, name: str) -> Member | None:
        return self.pick(name, kind.namesakes(name))

    def shared(self, name: str) -> Member | None:
        """A value, track or setting of the whole game."""
        return self.pick(name, self._model.game.members.all(name))

    def field(self, event: Event, name: str) -> Field | None:
        return self.pick(name, [own for own in event.fields if own.name == name])
