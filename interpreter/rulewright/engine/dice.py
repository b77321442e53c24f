"""What may take the place of the machine's own dice, and the numbers that it may give."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol


class Dice(Protocol):
    def roll(self, faces: Sequence[Any]) -> Any: ...


class Pool(Protocol):
    """A list with unseen numbers, taken whole. It gives `None` for what it cannot do that way.

    `rolls` says that the function rolls dice of its own for each member.
    """

    def __contains__(self, value: object, /) -> bool: ...
    def where(self, test: Callable[[int], Any], rolls: bool) -> tuple[Any, ...] | None: ...
    def each(self, change: Callable[[int], Any], rolls: bool) -> tuple[Any, ...] | None: ...
    def sorted_by(self, key: Callable[[int], Any]) -> tuple[Any, ...] | None: ...
    def total(self) -> Any: ...
    def extreme(self, is_highest: bool) -> int: ...


class Branching(Dice, Protocol):
    """Dice that may give `Unseen` numbers, and run rules once for each way that they can go."""

    def roll_pool(self, faces: Sequence[Any], count: int) -> tuple[Any, ...]: ...
    def pool(self, items: Sequence[Any], rolls: bool) -> Pool | None: ...

    def read(self, value: Callable[..., Any], *arguments: Any) -> Any:
        """Reads a costly value. It sets the machine's `memo` meanwhile."""

    def follow(self, context: tuple[Any, ...], first: Any) -> Any:
        """Runs a body as `compiler/codegen/segments.py` writes it, and gives its results."""


class Unseen:
    """A number that depends on dice which nobody has looked at. Rules take it for an integer."""

    __slots__ = ()

    def __index__(self) -> int:
        raise NotImplementedError


def certain(value: Any) -> Any:
    """Looks at any unseen number. Geometry needs this, since it keeps results between games."""
    if type(value) is int:
        return value
    if type(value) is tuple:
        return tuple(map(certain, value))
    return int(value) if isinstance(value, Unseen) else value
