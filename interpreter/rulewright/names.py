"""How names are compared and suggested, so that every part forgives the same slips."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

# In a card's text: a doubled brace, or the name of a field to show.
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([\w\u0300-\u17ff]+)\}")

_CLOSE_ENOUGH = 0.7
_SLIP_SCORE = 0.9
_SURE = _SLIP_SCORE - 0.01
_LONGEST_COMPARED = 80
_WIDE = re.compile("[\uff00-\uffef]+")
_DASH = "[-\u2010-\u2014]"
# Where punctuation says something, it is first turned into a sign that is kept.
_TELLING = [
    (re.compile(r"(?<![^\s(/-])\.(?=\d)"), "0."),  # Range .5
    (re.compile(rf"(?<![^\s(/,]){_DASH}(?=\d)|(?<=\w){_DASH}(?=\)?\s*$)"), "\N{MINUS SIGN}"),
    (re.compile(r"(?<=\w)#(?!\d)"), "\N{MUSIC SHARP SIGN}"),
    (re.compile(rf"(?<=\d)(?:,?[\s_(]+|\s*{_DASH}\s*)(?=\d)"), "_"),  # 1-2 is not 12
]
_DROPPABLE = re.compile(r"(?<=\d)[.,:/_](?=\d)|(?P<sign>[\W_])")
_KEPT = "%*\u2020\u2021\u2032\u2033"
_DECORATIONS = "\u2122\u00ae\u00a9\ufe0e\ufe0f"
_RULE_WORD = re.compile(r"[\w&']+")


def fold(name: str) -> str:
    """The key of a name: `Attack & Move`, `attack and move` and `AttackAndMove` share one.

    Case, width, spaces and mere punctuation go. Accents, vowel signs and symbols stay.
    """
    return _remembered_key(name) if len(name) <= _LONGEST_COMPARED else _key(name)


def _key(name: str) -> str:
    spelled = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), name)
    spelled = unicodedata.normalize("NFC", spelled).casefold().replace("&", "and")
    spelled = spelled.replace("i\N{COMBINING DOT ABOVE}", "i")
    for pattern, sign in _TELLING:
        spelled = pattern.sub(sign, spelled)
    return _DROPPABLE.sub(lambda found: found[0] * _has_meaning(found["sign"]), spelled)


_remembered_key = lru_cache(maxsize=8192)(_key)


def _has_meaning(sign: str | None) -> bool:
    if sign is None or sign in _KEPT:
        return True
    category = unicodedata.category(sign)
    return sign not in _DECORATIONS and (category[0] == "M" or category in ("Sm", "Sc", "So"))


def is_uncased(name: str) -> bool:
    """Whether it starts in a script that has no capitals to mark the name of a card with."""
    return name[0].isalpha() and name[0].title() == name[0] == name[0].lower()


def in_rules(name: str) -> str:
    """An entry's name as a rule writes it: `Above the Law` is `Above The Law`."""
    words = [word[0].upper() + word[1:] for word in _RULE_WORD.findall(name)]
    is_run = all(word[0].isupper() or word[0] == "&" or word.isdecimal() for word in words)
    run = " ".join(words) or "?"
    is_plain = (is_run and run[0].isupper()) or (len(words) == 1 and is_uncased(run))
    return run if is_plain and fold(run) == fold(name) else f"`{name.strip('`')}`"


def closest(name: str, known: Iterable[str], *, is_sure: bool = False) -> str | None:
    """The known name that `name` is most likely a misspelling of; or, if `is_sure`, plainly is."""
    typed = fold(name)[:_LONGEST_COMPARED]
    matcher = SequenceMatcher(b=typed)
    best, best_score = None, _SURE if is_sure else _CLOSE_ENOUGH
    for candidate in known:
        key = fold(candidate)[:_LONGEST_COMPARED]
        matcher.set_seq1(key)
        if matcher.real_quick_ratio() < best_score:
            continue
        score = _SLIP_SCORE if _is_one_slip(typed, key) else 0.0
        if matcher.quick_ratio() > max(score, best_score):  # a bound on what costs far more
            score = max(score, matcher.ratio())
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
