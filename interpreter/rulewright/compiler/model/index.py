"""Finds checked nodes by their class or by where they stand, from one walk over them all."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from rulewright.compiler.model import checked
from rulewright.compiler.model.checked import Block, Node, Read, children

if TYPE_CHECKING:
    from rulewright.compiler.model.rules import Requirement, Rule
    from rulewright.compiler.model.symbols import Event, Example, Member, Part

    # What holds checked nodes. An event holds only a situation's.
    Owner = Member | Part | Rule | Requirement | Event | Example

Found = TypeVar("Found", bound=Node)
_LEAVES = {checked.Constant, checked.Local, checked.Implied, checked.Parameter}


class Index:
    def __init__(self, roots: Iterable[tuple[Owner, list[Node]]]) -> None:
        self._by_class: dict[type[Node], list[tuple[Node, Owner]]] = defaultdict(list)
        self._by_owner: dict[Owner, list[Node]] = defaultdict(list)
        self.depths: dict[Node, int] = {}  # how many levels deep each node stands
        self.branches: list[Node] = []  # the nodes that may hold others, which are about half
        for owner, nodes in roots:
            waiting = [(node, 0) for node in reversed(nodes)]
            while waiting:
                node, depth = waiting.pop()
                self.depths[node] = depth = depth + node.levels
                self._by_class[type(node)].append((node, owner))
                self._by_owner[owner].append(node)
                if type(node) not in _LEAVES:
                    self.branches.append(node)
                    for child in reversed(children(node)):
                        waiting.append((child, depth))

    def every(self, sort: type[Found]) -> Iterator[tuple[Found, Owner]]:
        """Each node of a class, with the member, step, rule, situation or example it stands in."""
        return iter(self._by_class[sort])  # type: ignore[arg-type]

    def blocks(self) -> Iterator[Block]:
        statements = [node for node in self.branches if not isinstance(node, checked.Expr)]
        for holder in (*self._by_owner, *statements):
            for name in ("body", "otherwise"):
                yield getattr(holder, name, None) or []

    def within(self, owner: Owner) -> list[Node]:
        return self._by_owner[owner]

    def reads(self, *owners: Owner) -> list[Read]:
        return [node for owner in owners for node in self.within(owner) if type(node) is Read]
