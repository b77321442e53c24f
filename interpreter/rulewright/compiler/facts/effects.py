"""Works out what some statements may read and change, to tell whether their order can matter.

It follows every value, event and hook that they can reach, whether or not its bearer is in play.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from rulewright.compiler.facts.overlap import tests_of
from rulewright.compiler.facts.reach import reached_from, successors
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Rule
from rulewright.compiler.model.symbols import Member, Model
from rulewright.compiler.model.types import LENGTH, NUMBER, Kind, ListType, related

if TYPE_CHECKING:
    from rulewright.compiler.model.index import Owner

State = Member | Kind | str  # a field; which things of a kind are in play; or the outcome
_OUTCOME = "who wins"


@dataclass
class Effects:
    reads: set[State] = field(default_factory=set)
    changes: dict[State, set[Hashable]] = field(default_factory=lambda: defaultdict(set))
    """With the ways of each change. Two that are made in one way commute, unless that is None."""
    cancels: bool = False
    is_limited: bool = False

    def clash(self, other: Effects) -> str | None:
        """Why it matters which of the two comes first."""
        return min((*self._upsets(other), *other._upsets(self)), default=None)

    def _upsets(self, other: Effects) -> Iterator[str]:
        if self.cancels and (other.changes or other.is_limited):
            yield "one can cancel it before the other has its turn"
        for state, ways in self.changes.items():
            for same in _overlapping(state, other.changes):
                if None in ways or len(ways | other.changes[same]) > 1:
                    yield f"both change {_described(state)}"
            if any(_overlapping(state, other.reads)):
                yield f"one changes {_described(state)}, which the other reads"


class EffectFinder:
    def __init__(self, model: Model) -> None:
        self._model, self._successors = model, successors(model)
        self._notices = {model.events["enter"], model.events["leave"]}
        self._leads_to = cache(self._next)
        self.of, self._direct = cache(self._of), cache(self._direct_effects)

    def _of(self, owner: Owner) -> Effects:
        """Of a handler, step or phase, and of all that it sets off."""
        found = Effects(is_limited=isinstance(owner, Rule) and owner.limit is not None)
        for current in reached_from([owner], self._leads_to):
            direct = self._direct(current, current is owner)
            found.reads |= direct.reads
            found.cancels |= direct.cancels
            for state, ways in direct.changes.items():
                found.changes[state] |= ways
        return found

    def _next(self, owner: Owner) -> set[Owner]:
        """Of the many rules that hear things come and go, only those that listen for these."""
        found = self._successors(owner)
        kinds = [own for own in self._direct(owner, False).changes if isinstance(own, Kind)]
        hooks = (rule for notice in found & self._notices for rule in self._successors(notice))
        heard = (own for own in hooks if isinstance(own, Rule) and _listens(own, kinds))
        return (found - self._notices).union(heard)

    def _direct_effects(self, owner: Owner, is_outermost: bool) -> Effects:
        """An event that is started on the way keeps its fields and its `cancel` to itself."""
        found, stored = Effects(), set[checked.Node]()

        def is_shared(read: checked.Read) -> bool:
            return is_outermost or checked.parameter_of(read) is None

        if isinstance(owner, Rule) and not owner.group.owner.is_game:
            found.reads.add(owner.group.owner)
        for node in self._model.index.within(owner):
            match node:
                case checked.Assign(place=checked.Read() as place) if is_shared(place):
                    way, old = _way_of(node.value, place.member)
                    found.changes[place.member].add(way)
                    stored |= {place, old or place}
                case checked.Read(type=type_) if node not in stored and is_shared(node):
                    found.reads.add(node.member)
                    if isinstance(type_, ListType) and _is_trait(type_.item):
                        found.reads.add(type_.item)  # type: ignore[arg-type]
                case checked.Every(kind=asked) | checked.Trait(trait=Kind() as asked):
                    found.reads.add(asked)
                case checked.Create() if isinstance(kind := node.specimen.card.type, Kind):
                    found.changes[kind].add("give" if _is_trait(kind) else None)
                case checked.Command(_, "remove", checked.Expr(type=ListType(Kind() as removed))):
                    found.changes[removed].add("remove")
                case checked.Command(verb="win" | "draw" as verb):
                    found.changes[_OUTCOME].add(verb if verb == "draw" else None)
                case checked.Command(verb="cancel"):
                    found.cancels = is_outermost
        return found


def _way_of(value: checked.Expr, member: Member) -> tuple[Hashable, checked.Read | None]:
    """How a field is changed, with the read of its old value that a plain sum makes."""
    match value:
        case checked.Constant():
            return ("set", value.value), None
        case checked.Binary(operator="+" | "-", left=checked.Read() as old):
            if old.member is member and value.type in (NUMBER, LENGTH):
                return "add", old
    return None, None


def _listens(rule: Rule, kinds: list[Kind]) -> bool:
    """A thing's parts come and go with it."""
    for test in tests_of(rule):
        match test:
            case (
                checked.IsKind(thing=subject, kind=wanted)
                | checked.Binary(
                    operator="=", left=subject, right=checked.Expr(type=Kind() as wanted)
                )
            ) if checked.parameter_of(subject):
                holders = [wanted]
                while (holder := holders[-1].holder) and holder not in holders:
                    holders.append(holder)
                return any(related(own, kind) for own in holders for kind in kinds)
    return True


def _is_trait(type_: object) -> bool:
    return isinstance(type_, Kind) and type_.holder is not None


def _overlapping(state: State, among: set[State] | dict[State, set[Hashable]]) -> Iterator[State]:
    if isinstance(state, Kind):
        kinds = (own for own in among if isinstance(own, Kind))
        yield from (own for own in kinds if own.is_a(state) or state.is_a(own))
    elif state in among:
        yield state


def _described(state: State) -> str:
    if isinstance(state, Kind):
        return f"which `{state.name}` is in play"
    return state if isinstance(state, str) else f"`{state.name}`"
