"""What may take the place of the machine's own dice, and the numbers that it may give."""

from collections.abc import Sequence
from typing import Any, Protocol


class Dice(Protocol):
    def roll(self, faces: Sequence[Any]) -> Any: ...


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
