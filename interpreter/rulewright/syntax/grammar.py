"""Takes `grammar/rules.lark`, and gives Lark's LALR parser for it and a pattern for its tokens.

Lark keeps its table in the user's cache folder. It builds one that is stale or cut short again.
"""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, NamedTuple

from rulewright.paths import cache_dir, data_dir
from rulewright.syntax.builder import CALLBACKS

if TYPE_CHECKING:
    from lark import Lark

STRAY = "STRAY"


class Grammar(NamedTuple):
    """It never changes, so threads may share it."""

    lark: Lark
    terminals: dict[str, str]  # by the spelling of each keyword and sign
    next_token: re.Pattern[str]  # the group that matched names the terminal, unless it is a sign


@cache
def grammar() -> Grammar:
    lark = _load((data_dir("grammar") / "rules.lark").read_text(encoding="utf-8"))
    patterns = {terminal.name: terminal.pattern for terminal in lark.terminals}
    ignored = "|".join(patterns.pop(name).value for name in lark.lexer_conf.ignore)
    terminals = {pattern.value: name for name, pattern in patterns.items() if pattern.type == "str"}
    signs = sorted((sign for sign in terminals if not sign.isalpha()), key=len, reverse=True)
    groups = {name: pattern.value for name, pattern in patterns.items() if pattern.type == "re"}
    groups |= {"SIGN": "|".join(map(re.escape, signs)), STRAY: "."}
    token = "|".join(f"(?P<{name}>{pattern})" for name, pattern in groups.items())
    return Grammar(lark, terminals, re.compile(rf"(?:{ignored})*+(?:{token}|\Z)"))


def _load(text: str) -> Lark:
    from lark import Lark

    with suppress(OSError):
        cache_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    return Lark(
        text,
        parser="lalr",
        lexer="basic",
        keep_all_tokens=True,
        transformer=SimpleNamespace(**CALLBACKS),
        cache=str(cache_dir() / "parser.pickle"),
    )
