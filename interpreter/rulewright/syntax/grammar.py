"""Loads `grammar/rules.lark` into Lark, once, on first use."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from rulewright.paths import data_dir
from rulewright.syntax.builder import callbacks

if TYPE_CHECKING:
    from lark import Lark


@cache
def grammar() -> Lark:
    """The parser. It keeps nothing between parses, so threads may share it."""
    from lark import Lark

    return Lark(
        (data_dir("grammar") / "rules.lark").read_text(encoding="utf-8"),
        parser="lalr",
        lexer="basic",
        keep_all_tokens=True,
        transformer=callbacks(),
    )
