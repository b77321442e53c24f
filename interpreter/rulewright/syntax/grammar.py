"""Takes `grammar/rules.lark`, and gives Lark's LALR parser for it and a pattern for its tokens."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from rulewright.paths import data_dir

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
    from rulewright.syntax.table import load

    lark = load(data_dir("grammar"))
    patterns = {terminal.name: terminal.pattern for terminal in lark.terminals}
    ignored = "|".join(patterns.pop(name).value for name in lark.lexer_conf.ignore)
    terminals = {pattern.value: name for name, pattern in patterns.items() if pattern.type == "str"}
    signs = sorted((sign for sign in terminals if not sign.isalpha()), key=len, reverse=True)
    groups = {name: pattern.value for name, pattern in patterns.items() if pattern.type == "re"}
    groups |= {"SIGN": "|".join(map(re.escape, signs)), STRAY: "."}
    token = "|".join(f"(?P<{name}>{pattern})" for name, pattern in groups.items())
    return Grammar(lark, terminals, re.compile(rf"(?:{ignored})*+(?:{token}|\Z)"))
