"""Short ways to parse a text and to look at the result."""

from dataclasses import fields

import pytest

from rulewright.diagnostics import Excerpt, Report, Source
from rulewright.syntax import parse
from rulewright.syntax import tree as t


def _read(text, **options):
    report = Report()
    nodes = parse(Excerpt(Source("test.rules", text), text), report, **options)
    return nodes, report.diagnostics


def _sketch(node):
    """A tree on one line. Parts that are absent or empty are left out."""
    match node:
        case list():
            return f"[{' '.join(map(_sketch, node))}]"
        case t.Name():
            return node.text
        case t.Constant():
            return str(node.value)
        case t.Binary():
            return f"({_sketch(node.left)} {node.operator} {_sketch(node.right)})"
        case t.Argument():
            return (f"{node.name.text}=" if node.name else "") + _sketch(node.value)
        case t.TypeName():
            return node.name.text + "*" * node.depth
        case t.Node():
            parts = [getattr(node, field.name) for field in fields(node)[1:]]
            shown = " ".join(_sketch(part) for part in parts if part not in (None, []))
            return f"{type(node).__name__}({shown})"
    return str(node)


@pytest.fixture(scope="session")
def read():
    return _read


@pytest.fixture(scope="session")
def sketch():
    def sketch_text(text):
        nodes, diagnostics = _read(text)
        assert diagnostics == []
        return " ".join(map(_sketch, nodes))

    return sketch_text
