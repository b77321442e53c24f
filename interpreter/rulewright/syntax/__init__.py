"""Turns rule text into a syntax tree.

`outline` cuts the text into declarations, which are read one by one so that a single run finds a
mistake in each. `words`, `layout` and `quoted` make their words, `reader` feeds those to `parser`,
which runs Lark's table for the grammar, and `builder` makes the nodes. `explain` words failures,
and `salvage` keeps what it can of a broken kind.
"""

from __future__ import annotations

import re
from functools import lru_cache

from rulewright.diagnostics import Excerpt, Report
from rulewright.syntax import outline, salvage
from rulewright.syntax.explain import explain
from rulewright.syntax.keywords import (
    CLAUSE_KEYWORDS,
    DECLARATION_KEYWORDS,
    HARD_KEYWORDS,
    KEYWORD_PHRASES,
    NOTE_KEYWORDS,
    SOFT_KEYWORDS,
    STATEMENT_KEYWORDS,
)
from rulewright.syntax.outline import declared_names
from rulewright.syntax.reader import read
from rulewright.syntax.shape import well_shaped
from rulewright.syntax.tree import Node, Note, Unreadable

__all__ = [
    "CLAUSE_KEYWORDS",
    "DECLARATION_KEYWORDS",
    "HARD_KEYWORDS",
    "KEYWORD_PHRASES",
    "NOTE_KEYWORDS",
    "SOFT_KEYWORDS",
    "STATEMENT_KEYWORDS",
    "declared_names",
    "parse",
]

_EXAMPLE = re.compile(r'example *"')
# Looking for a repair means reading a declaration again and again, so only this much text gets it.
_REPAIRED_LETTERS = 50_000
# The editor and `--watch` read the same files again and again. No pass changes a tree.
_read = lru_cache(maxsize=4096)(read)


def parse(excerpt: Excerpt, report: Report, *, examples: bool = True) -> list[Node]:
    """The declarations in `excerpt`. A broken one gets one error, and becomes an `Unreadable`.

    Without `examples`, those are skipped unread, together with the notes that describe them.
    """
    nodes: list[Node] = []
    broken_letters = 0
    for declaration in outline.declarations(excerpt):
        if not examples and _EXAMPLE.match(declaration.text):
            while nodes and isinstance(nodes[-1], Note):
                nodes.pop()
            continue
        reading = _read(declaration)
        if reading.nodes is None:
            broken_letters += len(declaration.text)
            explain(declaration, reading, report, thorough=broken_letters <= _REPAIRED_LETTERS)
        elif well_shaped(reading.nodes, report):
            nodes += reading.nodes
            continue
        names, kind = declared_names(declaration), salvage.kind_in(declaration)
        nodes.append(Unreadable(outline.extent(declaration), names, kind))
    return nodes
