"""How names are compared and suggested, so that every part forgives the same slips."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

# In a card's text: a doubled brace, or the name of a field to show.
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)\}")

_CLOSE_ENOUGH = 0.7
_SLIP_SCORE = 0.9
_LONGEST_COMPARED = 80


def fold(name: str) -> str:
    """The key of a name: `Attack & Move`, `attack and move` and `AttackAndMove` share one."""
    return _remembered_key(name) if len(name) <= _LONGEST_COMPARED else _key(name)


def _key(name: str) -> str:
    spelled = unicodedata.normalize("NFC", name).casefold().replace("&", "and")
    return "".join(letter for letter in spelled if letter.isalnum())


_remembered_key = lru_cache(maxsize=8192)(_key)


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a misspelling of."""
    typed = fold(name)[:_LONGEST_COMPARED]
    matcher = SequenceMatcher(b=typed)
    best, best_score = None, _CLOSE_ENOUGH
    for candidate in known:
        key = fold(candidate)[:_LONGEST_COMPARED]
        matcher.set_seq1(key)
        if matcher.real_quick_ratio() < best_score:
            continue
        score = max(matcher.ratio(), _SLIP_SCORE if _is_one_slip(typed, key) else 0.0)
        if score > best_score:
            best, best_score = candidate, score
    return best


def _is_one_slip(typed: str, key: str) -> bool:
    """Swapped or mistyped letters are the commonest slips, and they score badly in a short word."""
    if len(typed) != len(key) or len(key) < 3:
        return False
    return sorted(key) == sorted(typed) or (len(key) > 3 and sum(map(str.__ne__, typed, key)) == 1)


def suggest(name: str, known: Iterable[str]) -> str | None:
    """A hint for an unknown name: the closest one, or all of them when they are few."""
    choices = list(dict.fromkeys(known))
    if match := closest(name, choices):
        return f"did you mean `{match}`?"
    if 0 < len(choices) <= 12:
        return "use " + listed([f"`{choice}`" for choice in choices], "or")
    return None


def listed(words: Sequence[str], last: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spoken(name: str) -> str:
    """A name from the rule language as a reader would say it: `high_ground` is "high ground"."""
    return name.replace("_", " ")
