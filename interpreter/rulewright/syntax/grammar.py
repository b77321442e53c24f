"""Loads `grammar/rules.lark` into Lark, once, on first use.

Working out the LALR table takes half a second, so it is kept in the user's cache folder. It is
stored as JSON: Lark's own cache is a pickle, which can run code when it is loaded.
"""

from __future__ import annotations

import hashlib
import json
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulewright.paths import cache_dir, data_dir
from rulewright.syntax.builder import callbacks

if TYPE_CHECKING:
    from lark import Lark

_OPTIONS: dict[str, Any] = {"parser": "lalr", "lexer": "basic", "keep_all_tokens": True}


@cache
def grammar() -> Lark:
    """The parser. It keeps nothing between parses, so threads may share it."""
    return load(cache_dir())


def load(cache_folder: Path) -> Lark:
    import lark

    text = (data_dir("grammar") / "rules.lark").read_text(encoding="utf-8")
    version = hashlib.sha256(f"{lark.__version__}{_OPTIONS}{text}".encode()).hexdigest()
    table = cache_folder / f"grammar-{version[:16]}.json"
    # A missing, damaged or unwritable table only costs time.
    with suppress(Exception):
        restored: Lark = _restore(lark.Lark, table)
        return restored
    parser = lark.Lark(text, transformer=callbacks(), **_OPTIONS)
    with suppress(OSError, TypeError):
        _store(parser, table)
    return parser


def _restore(lark_class: Any, table: Path) -> Any:
    data, memo = json.loads(table.read_bytes())
    # JSON made text of the numbers that were keys.
    states = data["parser"]["parser"]
    states["tokens"] = _numbered(states["tokens"])
    states["states"] = {int(state): _numbered(row) for state, row in states["states"].items()}
    return lark_class._load_from_dict(data, _numbered(memo), transformer=callbacks())


def _numbered(entries: dict[str, Any]) -> dict[int, Any]:
    return dict(zip(map(int, entries), entries.values(), strict=True))


def _store(parser: Lark, table: Path) -> None:
    from lark.grammar import Rule
    from lark.lexer import TerminalDef

    data, memo = parser.memo_serialize([TerminalDef, Rule])
    data["options"] = {**data["options"], "transformer": None}
    text = json.dumps([data, memo], separators=(",", ":"))
    table.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=table.parent, delete=False) as draft:
        draft.write(text)
    Path(draft.name).replace(table)
