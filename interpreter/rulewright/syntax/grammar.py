"""Turns `grammar/rules.lark` into a pattern that finds words and a table that parses them.

Lark takes half a second to work out the table, so `tools/make_table.py` stores it beside the
grammar. A table made from another grammar is ignored, which only costs that time.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.paths import data_dir
from rulewright.syntax.builder import BUILDERS

END = "$END"
STRAY = "STRAY"
TABLE_FILE = "rules.table.json"

Build = Callable[[list[Any]], Any]
# For each terminal or rule: the state to go on to, or else a rule to finish, as its name, its
# number of children and its builder. A rule that only passes its one child on has no builder.
State = dict[str, Any]


class Grammar(NamedTuple):
    """It never changes, so threads may share it."""

    start: State
    spellings: dict[str, str]  # the terminal of each keyword and sign
    next_word: re.Pattern[str]  # the group that matched names the terminal, unless it is a sign


@cache
def grammar() -> Grammar:
    return load(data_dir("grammar"))


def load(folder: Path) -> Grammar:
    text = (folder / "rules.lark").read_text(encoding="utf-8")
    with suppress(OSError, ValueError):
        table = json.loads((folder / TABLE_FILE).read_bytes())
        if table["grammar"] == fingerprint(text):
            return _linked(table)
    return _linked(tabulate(text))


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def tabulate(text: str) -> dict[str, Any]:
    """Lark's analysis of a grammar, as plain data in a fixed order."""
    from lark import Lark
    from lark.parsers.lalr_analysis import Shift

    lark: Any = Lark(text, parser="lalr", lexer="basic", keep_all_tokens=True)
    analysis = lark.parser.parser.parser.parse_table
    rules = {rule: number for number, rule in enumerate(lark.rules)}
    order, states = [analysis.start_states["start"]], []
    for state in order:
        shifts, reductions = {}, dict[int, list[str]]()
        for symbol, (action, target) in sorted(analysis.states[state].items()):
            if action is not Shift:
                reductions.setdefault(rules[target], []).append(symbol)
                continue
            if target not in order:
                order.append(target)
            shifts[symbol] = order.index(target)
        states.append([shifts, [[rule, " ".join(ahead)] for rule, ahead in reductions.items()]])
    words = [x for x in lark.terminals if x.name not in lark.ignore_tokens]
    return {
        "grammar": fingerprint(text),
        "ignored": "|".join(lark.get_terminal(x).pattern.to_regexp() for x in lark.ignore_tokens),
        "patterns": {x.name: x.pattern.to_regexp() for x in words if x.pattern.type == "re"},
        "spellings": {x.pattern.value: x.name for x in words if x.pattern.type == "str"},
        "rules": [_described(rule) for rule in rules],
        "states": states,
    }


def _described(rule: Any) -> list[Any]:
    """A rule's name, its builder's name, whether it has a `?`, and a letter for each child.

    `c` is a child, `*` an inlined rule's children, and `-` an optional part that was left out.
    """
    children = ("*" if x.name[0] == "_" and not x.is_term else "c" for x in rule.expansion)
    gaps = rule.options.empty_indices or [False] * len(rule.expansion)
    layout = "".join(["-" if is_gap else next(children) for is_gap in gaps])
    name = rule.origin.name
    return [name, rule.alias or name, rule.options.expand1 and not rule.alias, layout]


def _linked(table: dict[str, Any]) -> Grammar:
    rules = [_reduction(*rule) for rule in table["rules"]]
    states: list[State] = [{} for _ in table["states"]]
    for state, (shifts, reductions) in zip(states, table["states"], strict=True):
        state.update({symbol: states[target] for symbol, target in shifts.items()})
        for rule, ahead in reductions:
            state.update(dict.fromkeys(ahead.split(), rules[rule]))
    states[0]["start"][END] = {}
    signs = sorted((x for x in table["spellings"] if not x.isalpha()), key=len, reverse=True)
    words = [f"(?P<{name}>{pattern})" for name, pattern in table["patterns"].items()]
    words += [f"(?P<SIGN>{'|'.join(map(re.escape, signs))})", f"(?P<{STRAY}>.)", r"\Z"]
    next_word = re.compile(f"(?:{table['ignored']})*+(?:{'|'.join(words)})")
    return Grammar(states[0], table["spellings"], next_word)


def _reduction(
    name: str, builder: str, is_optional: bool, layout: str
) -> tuple[str, int, Build | None]:
    size = len(layout) - layout.count("-")
    if is_optional and layout == "c":
        return name, size, None
    build = _unchanged if name[0] == "_" else BUILDERS[builder]
    if set(layout) <= {"c"}:
        return name, size, build
    return name, size, lambda values: build(_children(layout, values))


def _unchanged(children: list[Any]) -> list[Any]:
    return children


def _children(layout: str, values: Sequence[Any]) -> list[Any]:
    children: list[Any] = []
    remaining = iter(values)
    for letter in layout:
        if letter != "*":
            children.append(next(remaining) if letter == "c" else None)
        elif children:
            children += next(remaining)
        else:
            children = next(remaining)  # not copied, or a long list would take quadratic time
    return children
