"""Where things and running events keep their data.

A thing is a number that indexes `Machine.things`, where its row is a list. A stored row is never
changed, only replaced, so that copying the outer list is a complete checkpoint.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, Final

Row = list[Any]

KIND: Final = 0
NAME: Final = 1
IN_PLAY: Final = 2
HOLDER: Final = 3
PARTS: Final = 4  # the things it bears
MARKS: Final = 5  # every kind among its parts, for a quick `has`
CARD: Final = 6
PLAYER: Final = 7
BODY: Final = 8  # its geometry, kept in step with its fields
TIED: Final = 9  # timers and granted traits that end with it
LENDER: Final = 10  # for a granted trait: the rule's index and the rule's bearer
LOANS: Final = 11  # what keeps it in play, if that was ever an `until`
ACCOUNT: Final = 12  # the earlier copy of the same trait whose limits it shares
VERDICT: Final = 13  # whether it is in force, once that is no longer worked out
LAST: Final = 14  # once it has left play: its modified fields as they last stood
FIRST_FIELD: Final = 15

TIMER_COUNT: Final = FIRST_FIELD
TIMER_CAPTURED: Final = FIRST_FIELD + 1
TIMER_LENDS: Final = FIRST_FIELD + 2  # what its `until` keeps in play

GAME: Final = 0  # the thing that holds the game's tracks and bears the rules outside any kind

# A running event is a row too, but it lives only between checkpoints and is changed in place.
CANCELLED: Final = 0
PROVIDER: Final = 1  # the thing whose action it is
USE: Final = PROVIDER  # in a plain event: the limited rule and bearer that it asks for, or `GAME`
FIRST_PARAMETER: Final = 2


def changed(old: Sequence[Any], new: Sequence[Any]) -> Iterator[int]:
    """Where two lists differ. By identity, because comparing unseen numbers would look at them."""
    return compress(count(), map(is_not, old, new))


def blank_row(kind: int, name: str, card: int, size: int) -> Row:
    head = [kind, name, False, None, (), frozenset(), card, None, None, (), None]
    return head + [None] * (size - len(head))
