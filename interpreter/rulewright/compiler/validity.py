"""The last pass: runs the packs' `requires` lines on their cards, default settings and teams.

A breach is reported where the latest pack wrote something that the requirement read.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice

from rulewright.compiler.check.whole.teams import default_picks
from rulewright.compiler.codegen.assemble import assemble_requirements
from rulewright.compiler.codegen.rows import slots_of
from rulewright.compiler.model.symbols import Card, Field, Model
from rulewright.diagnostics import PackError, Related, Span
from rulewright.engine.run import Seating, guarded, seat
from rulewright.engine.validity import (
    Breach,
    breaches,
    fields_read,
    fill_defaults,
    seating_breaches,
)
from rulewright.packs import Items, Mapping, Node, limits, members


def check_validity(model: Model) -> None:
    try:
        _Judge(model).report()
    except PackError as fault:
        for diagnostic in fault.diagnostics:
            model.report.add(diagnostic)


class _Judge:
    def __init__(self, model: Model) -> None:
        self.model, self.slots = model, slots_of(model)
        teams = [*islice(cycle(model.stack.default_teams or [None]), model.stack.seats[0])]
        picks = tuple(default_picks(model, team) if team else () for team in teams)
        self.machine = seat(assemble_requirements(model), Seating(picks))
        self.teams = dict(zip(self.machine.all("Player"), teams, strict=True))

    def report(self) -> None:
        found: dict[Span, list[Breach]] = defaultdict(list)
        # One budget serves for all, so that many cards cannot make a costly requirement a hang.
        with guarded(self.machine):
            for breach in [*islice(self._breaches(), limits.MESSAGES * 10)]:
                if place := self._place(breach):
                    found[place].append(breach)
        for place, here in found.items():
            reasons = dict.fromkeys(
                self._message(own) for own in here if own.thing == here[0].thing
            )
            requirements = dict.fromkeys(own.requirement for own in here)
            related = [Related(own.span, f"`{own.name}` requires it") for own in requirements]
            self.model.report.error("invalid", "; ".join(reasons), place, None, related)

    def _breaches(self) -> Iterator[Breach]:
        judged = frozenset().union(*(own.kinds for own in self.machine.program.requirements))
        written = [own for own in self.model.cards if own.data and own.kind.index in judged]
        # An entry with parameters is judged wherever they are given.
        cards = [card for card in written if not (card.kind.parameters() and card.unfilled())]
        for card in cards:
            fill_defaults(self.machine, card.id)
        for card in cards:
            yield from breaches(self.machine, card.id)
        yield from seating_breaches(self.machine)

    def _message(self, breach: Breach) -> str:
        if breach.thing in self.teams or self.model.cards[breach.thing].kind.is_game:
            return breach.reason
        name = self.model.cards[breach.thing].name
        return breach.reason if name in breach.reason else f"{name}: {breach.reason}"

    def _place(self, breach: Breach) -> Span | None:
        """There is none if it is about teams, and the manifest leaves those to the players."""
        model, listed, places = self.model, [], []
        for thing, slot in dict.fromkeys(fields_read(self.machine, breach)):
            if thing in self.teams:
                if slot == self.machine.program.slots["picks"]:
                    if (team := self.teams[thing]) is None:
                        return None
                    listed.append(team.span)
            elif thing < len(model.cards):
                card = model.cards[thing]
                field = next((own for own in card.kind.fields() if self.slots[own] == slot), None)
                if field and field.word == "setting" and field.default:
                    places.append(field.default.span)
                elif field and (node := _written(card, field)):
                    item = _item(card, field, node, breach.members)
                    (listed if item else places).append((item or node).span)
        is_card = 0 < breach.thing < len(model.cards)
        last = model.cards[breach.thing].span if is_card else breach.requirement.span
        packs = [model.prelude, *model.stack.packs]
        return max([*listed, *places, last], key=lambda span: packs.index(model.pack_of(span)))


def _written(card: Card, field: Field) -> Node | None:
    """A parameter after a name has no node of its own."""
    place = card.data.get(field.group) if card.data and field.group else card.data
    return place.get(field.name) if isinstance(place, Mapping) else None


def _item(card: Card, field: Field, node: Node, looped: tuple[object, ...]) -> Node | None:
    """The item of a written list that one of a requirement's loops was at."""
    values = card.all_values().get(field)
    if isinstance(node, Items) and isinstance(values, tuple):
        pairs = zip(values, members(node), strict=False)
        return next((item for value, item in pairs if value in looped), None)
    return None
