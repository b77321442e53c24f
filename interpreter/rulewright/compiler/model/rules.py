"""Checked rules: what stays in force for as long as its bearer is in play."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from rulewright.compiler.model.checked import Assign, Block, Expr, LocalName, Read, Specimen, walk
from rulewright.compiler.model.types import Kind
from rulewright.diagnostics import Span
from rulewright.names import spoken

if TYPE_CHECKING:
    from rulewright.compiler.model.symbols import Event, Member, Part, RuleGroup


Timing = Literal["before", "instead of", "after"]
TIMINGS: tuple[Timing, ...] = ("before", "instead of", "after")


class Limit(NamedTuple):
    uses: int
    period: Event | None  # none for the whole game


class Setter(NamedTuple):
    """Where a timer comes from."""

    owner: Kind  # whose rules set it
    names: list[str]  # what `--why` may call those rules
    ends: Kind | None  # what its `until` removes

    @property
    def all_names(self) -> list[str]:
        return [*self.names, self.ends.name] if self.ends else self.names


@dataclass(eq=False, repr=False)
class Rule:
    span: Span
    verb: str
    hooks: Event | Member | Kind | None
    tests: list[Expr]  # it applies when all of them hold
    _: KW_ONLY
    group: RuleGroup = field(init=False)
    index: int = field(init=False)
    band: int = 0  # -1 for `first`, and 1 for `last`
    lasting: bool = False
    exclusive: bool = False  # `not stacking`
    limit: Limit | None = None
    showing: Expr | None = None  # its label, or a `forbid`'s reason
    setter: Setter | None = None  # only a timer has one

    @property
    def label(self) -> str:
        """What explanations call it."""
        group = self.group
        if group.action is not None:
            return group.action.name
        if group.name and not group.owner.is_entry:
            return spoken(group.name)
        return "a rule" if group.owner.is_game else group.owner.name


@dataclass(eq=False, repr=False)
class Modifier(Rule):
    hooks: Member
    operation: str
    total: Expr  # the new one
    is_fractional: bool = False  # the total is rounded once all modifiers have had their say


@dataclass(eq=False, repr=False)
class Handler(Rule):
    """A `before`, `instead of` or `after`: a standing one, or a timer's."""

    hooks: Event
    step: Part | None
    timing: Timing
    condition: Expr | None  # after `tests`, which are its pattern's
    body: Block = field(default_factory=list)
    choosers: list[Expr] | None = None  # only a `may` has them
    reentrant: bool = False
    lapsed: Expr | None = None  # for an `until`: whether it ends without waiting for its moment

    @property
    def redirections(self) -> list[Assign]:
        """Where a compulsory `before` changes which thing its event is about."""
        if self.timing != "before" or self.choosers is not None:
            return []
        return [
            change
            for change in walk(self.body)
            if isinstance(change, Assign)
            and isinstance(place := change.place, Read)
            and place.member in self.hooks.parameters
            and isinstance(place.type, Kind)
        ]


@dataclass(eq=False, repr=False)
class Grant(Rule):
    specimens: list[Specimen]


@dataclass(eq=False, repr=False)
class Denial(Rule):
    hooks: Kind


@dataclass(eq=False, repr=False)
class Permission(Rule):
    """A `forbid`, or the `waive` of some requirements."""

    hooks: Event
    level: int  # how many parameters must be known before it can be judged
    waives: tuple[Part, ...]


@dataclass(eq=False, repr=False)
class Provider(Rule):
    """An action is in force like any other rule, for as long as what provides it is in play."""

    action: Event
    actor: Expr | None  # who takes it, if the action fixes that


@dataclass(eq=False, repr=False)
class Requirement:
    """What must hold of a kind's cards, of each player's team, or of the game's settings."""

    span: Span
    group: RuleGroup
    members: tuple[LocalName, ...]  # of the `for` loops around it, the outermost first
    lists: list[Expr]
    condition: Expr
    reason: Expr
