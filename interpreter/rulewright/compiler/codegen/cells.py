"""Decides which cells the machine has, and numbers them. What no rule uses gets none."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Denial, Handler, Modifier, Permission, Provider, Rule
from rulewright.compiler.model.symbols import Event, Model, Part
from rulewright.compiler.model.types import Kind

# The kinds whose things the engine and the front ends list.
LISTED_KINDS = ("Player", "Piece", "Terrain", "Tile", "Zone")


class Cell(NamedTuple):
    holds: Literal[
        "before", "instead of", "after", "modifiers", "pool", "denials", "waivers",
        "prohibitions", "providers", "things", "running", "uses", "ledger",
        "watched", "heard", "lapsing", "drafts",
    ]  # fmt: skip
    of: object
    at: Part | int | None = None  # the step of a handler, or the level of a prohibition


def cells_of(rule: Rule) -> list[Cell]:
    """Where a rule is listed while it is in force."""
    match rule:
        case Modifier():
            return [Cell("modifiers", rule.hooks)]
        case Handler():
            return [Cell(rule.timing, event, rule.step) for event in rule.hooks.actions]
        case Denial():
            return [Cell("denials", rule.hooks)]
        case Permission(verb="waive"):
            return [Cell("waivers", part) for part in rule.waives]
        case Permission():
            return [Cell("prohibitions", action, rule.level) for action in rule.hooks.actions]
        case Provider():
            return [Cell("providers", event) for event in (rule.action, *rule.action.tags)]
    return []


class Cells:
    def __init__(self, model: Model, listed: Iterable[Kind]) -> None:
        self.initial: list[Any] = []
        self._numbers: dict[Cell, int] = {}
        self._used = {
            *(cell for rule in model.rules for cell in cells_of(rule)),
            *(Cell("uses", rule.limit.period) for rule in model.rules if rule.limit),
            *(Cell("running", node.event) for node, _ in model.index.every(checked.Running)),
            *(Cell("things", node.kind) for node, _ in model.index.every(checked.Every)),
            *(Cell("things", kind) for kind in (*map(model.kind, LISTED_KINDS), *listed)),
        }

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._used

    def reach(self, rule: Rule) -> bool:
        """Whether the code that is written so far looks where this rule is listed."""
        return any(cell in self._numbers for cell in cells_of(rule))

    def is_hooked(self, event: Event) -> bool:
        return Cell("before", event) in self or Cell("after", event) in self

    def number(self, cell: Cell) -> int:
        if cell not in self._numbers:
            self._numbers[cell] = len(self.initial)
            # Outside its event, a limit does not bind.
            is_passing = isinstance(cell.of, Event) and cell.of.word != "phase"
            is_none = cell.holds == "running" or (cell.holds == "uses" and is_passing)
            self.initial.append(None if is_none else ())
        return self._numbers[cell]

    def find(self, cell: Cell) -> int | None:
        return self.number(cell) if cell in self else None

    def find_all(self, cells: list[Cell]) -> tuple[int, ...]:
        return tuple(self.number(cell) for cell in cells if cell in self)
