"""What spreadsheets do to text: how we keep them from it, and how we notice that they have."""

import re

from rulewright.packs.nodes import shown

_MONTH = r"(jan|feb|m[aä]r|apr|ma[yij]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"(\d{{4}}-\d\d-\d\d|\d\d?([/.-])\d\d?\2(\d\d|\d{{4}})|\d{{4}}/\d\d?/\d\d?)([ T]\d[\d:]+)?"
    rf"|\d\d?(-|\. ){_MONTH}(-\d+)?|{_MONTH}-\d\d|\d+:\d\d:\d\d( [ap]m)?",
    re.IGNORECASE,
)
_ERROR = re.compile(r"#(N/A|[A-Z][A-Z/0_]+[!?])|Err:\d+|#{3,}")
_FORMULA = re.compile(r"\s*[-=+@\uff1d\uff0b\uff0d\uff20]")
# Numbers, fractions, times, prices and truths, which come back spelt in another way.
_CONVERTED = re.compile(rf"[(.$€£]?\d[\d\s.,:/%)e+-]*|{_MONTH} \d+|true|false", re.IGNORECASE)


def is_formula(text: str) -> bool:
    return bool(_FORMULA.match(text))


def guarded(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for anything but text."""
    return f"'{text}" if _is_at_risk(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_at_risk(text) else text


def _is_at_risk(text: str) -> bool:
    bare = text.lstrip("'")
    is_converted = any(form.fullmatch(bare) for form in (_CONVERTED, _DATE, _ERROR))
    return is_formula(bare) or is_converted or (bare.startswith("# ") and "\n" not in bare)


def misreading(text: str) -> tuple[str, str] | None:
    """A message and a hint, for a cell that no longer holds what was typed."""
    if _DATE.fullmatch(text):
        return (
            f"{shown(text)} is a date or a time: a spreadsheet makes one of text such as `1/2`",
            "clear the cell's format and type it again; text takes an apostrophe in front: `'1/2`",
        )
    if _ERROR.fullmatch(text):
        return (
            f"{shown(text)} is what a spreadsheet shows for a formula that fails",
            "mend the formula; text that starts with `=`, `+` or `-` needs an apostrophe in front",
        )
    return None
