"""How numbers, truths and lengths are typed and shown. A length is hundredths of a millimetre."""

import re
from fractions import Fraction

UNITS = {"in": 2540, "cm": 1000, "mm": 100}
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[+-]?[0-9]{1,15}")
_LENGTH = re.compile(r'([+-]?(?:[0-9]{1,9}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}))\s*(in|cm|mm|"|)')


def parse_length(text: str, unit: str) -> int | None:
    """Reads `4in`, `4"` or a bare number of `unit`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if match is None:
        return None
    return round(Fraction(match[1]) * UNITS[match[2].replace('"', "in") or unit])


def format_length(length: int, unit: str) -> str:
    tenths = round(Fraction(length * 10, UNITS[unit]))
    whole, tenth = divmod(abs(tenths), 10)
    return f"{'-' if tenths < 0 else ''}{whole}{f'.{tenth}' if tenth else ''}{unit}"


def parse_number(text: str) -> int | None:
    digits = text.strip().replace("\N{MINUS SIGN}", "-")
    return int(digits) if _NUMBER.fullmatch(digits) else None
