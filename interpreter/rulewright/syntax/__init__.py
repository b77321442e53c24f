"""Takes rule text, and gives a syntax tree, with one error for each declaration that is broken.

`outline` cuts the text into declarations. `lexer`, `layout` and `quoted` make their tokens,
`parser` feeds those to Lark, `builder` makes the nodes, and `nesting` bounds their depth. For a
broken one, `explain` words the error, and `recovery` keeps what it can of a kind.
"""

import re
from functools import lru_cache

from rulewright.diagnostics import Decoded, Diagnostic, Excerpt, Report
from rulewright.syntax import outline, recovery
from rulewright.syntax.explain import explain
from rulewright.syntax.keywords import HARD_KEYWORDS, SOFT_KEYWORDS
from rulewright.syntax.nesting import nesting_error
from rulewright.syntax.outline import declared_names
from rulewright.syntax.parser import ParseResult, parse_declaration
from rulewright.syntax.relocation import relocate, relocated
from rulewright.syntax.tree import Node, Note, Unreadable

__all__ = ["HARD_KEYWORDS", "SOFT_KEYWORDS", "declared_names", "parse"]

_EXAMPLE = re.compile(r'example *"')
# Looking for a repair means reading a declaration again and again, so only this much text gets it.
_REPAIR_BUDGET = 50_000


def parse(excerpt: Excerpt, report: Report, *, examples: bool = True) -> list[Node]:
    """The declarations in `excerpt`. A broken one gets one error, and becomes an `Unreadable`.

    Without `examples`, those are skipped unread, together with the notes that describe them.
    """
    if not isinstance(excerpt.source, Decoded):
        return _parse(excerpt, report, examples)
    nodes = _parse(excerpt, found := Report(), examples)
    relocate(nodes)
    for diagnostic in found.diagnostics:
        report.add(relocated(diagnostic))
    return nodes


@lru_cache(maxsize=8192)
def _parse_once(declaration: Excerpt) -> tuple[ParseResult, Diagnostic | None]:
    """The editor and `--watch` read the same files again and again. No pass changes a tree."""
    result = parse_declaration(declaration)
    return result, nesting_error(result.nodes or [])


def _parse(excerpt: Excerpt, report: Report, examples: bool) -> list[Node]:
    nodes: list[Node] = []
    broken_length = 0
    for declaration in outline.declarations(excerpt):
        if not examples and _EXAMPLE.match(declaration.text):
            while nodes and isinstance(nodes[-1], Note):
                nodes.pop()
            continue
        result, badly_nested = _parse_once(declaration)
        if result.nodes is None:
            broken_length += len(declaration.text)
            report.add(explain(declaration, result, thorough=broken_length <= _REPAIR_BUDGET))
        elif badly_nested:
            report.add(badly_nested)
        else:
            nodes += result.nodes
            continue
        names, kind = declared_names(declaration), recovery.recover_kind(declaration)
        nodes.append(Unreadable(outline.extent(declaration), names, kind))
    return nodes
