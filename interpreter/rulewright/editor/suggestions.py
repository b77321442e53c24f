"""What completion offers, in no editor's terms."""

from collections.abc import Iterable
from typing import NamedTuple


class Suggestion(NamedTuple):
    text: str
    is_key: bool = False  # a YAML key, which a colon follows
    symbol: object = None
    detail: str = ""
    is_keyword: bool = False


def as_keywords(words: Iterable[str]) -> list[Suggestion]:
    return [Suggestion(word, is_keyword=True) for word in sorted(words)]
