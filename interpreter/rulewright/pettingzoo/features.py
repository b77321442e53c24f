"""A seat's view as a vector of fixed length, by hashing each of its facts to a place."""

from collections.abc import Iterator
from math import asinh
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

BOUND = 1_000
_UNORDERED = ("contents", "traits", "options")


def features_of(view: dict[str, Any], size: int) -> NDArray[np.float32]:
    question = view["question"] and {key: view["question"][key] for key in ("prompt", "options")}
    vector = np.zeros(size, np.float32)
    for fact, amount in _facts("", view | {"transcript": None, "question": question}):
        vector[crc32(fact.encode()) % size] += amount
    return vector.clip(-BOUND, BOUND)


def _facts(path: str, part: Any) -> Iterator[tuple[str, float]]:
    if isinstance(part, dict):
        for key, held in part.items():
            yield from _facts(f"{path}/{key}", held)
    elif isinstance(part, list):
        for place, held in enumerate(part):
            yield from _facts(path if path.endswith(_UNORDERED) else f"{path}/{place}", held)
    elif isinstance(part, int):
        yield path, asinh(part)  # lengths would dwarf all else
    elif part:
        yield f"{path}={part}", 1
