"""Takes parsed nodes, and guarantees that later passes can recurse over them safely."""

from rulewright.diagnostics import Diagnostic
from rulewright.syntax import tree as t
from rulewright.syntax.builder import Else

DEEPEST_BLOCK = 12
DEEPEST_EXPRESSION = 60


def nesting_error(nodes: list[t.Node]) -> Diagnostic | None:
    """For the first stray `else`, or the first thing that is nested too deeply."""
    pending = [(node, 0, 0) for node in reversed(nodes)]
    while pending:
        node, blocks, branches = pending.pop()
        if isinstance(node, Else):
            return Diagnostic(
                "error",
                "stray-else",
                "this `else` has no `if`, `choose` or `may` to belong to",
                node.span._replace(end_line=node.span.line, end_column=node.span.column + 4),
                "put it straight after one, and start both lines in the same column",
            )
        if blocks > DEEPEST_BLOCK or branches > DEEPEST_EXPRESSION:
            message = f"blocks can be nested at most {DEEPEST_BLOCK} deep"
            if branches > DEEPEST_EXPRESSION:
                message = f"an `if` can have at most {DEEPEST_EXPRESSION} `else if` lines"
            hint = "move a part into an event of its own"
            return Diagnostic("error", "too-deep", message, node.span, hint)
        if _is_shallow(node) and not hasattr(node, "body") and not isinstance(node, t.Replace):
            continue
        inner = []
        for name, child in _children(node):
            is_else_if = name == "otherwise" and isinstance(child, t.If)
            if is_else_if and len(getattr(node, name)) == 1:
                inner.append((child, blocks, branches + 1))
            elif name in ("body", "otherwise"):
                inner.append((child, blocks + 1, branches))
            elif name == "declaration":
                inner.append((child, blocks, branches))
            elif _too_deep(child):
                return Diagnostic(
                    "error",
                    "too-deep",
                    f"this is too much to work out in one piece: over {DEEPEST_EXPRESSION} levels",
                    child.span,
                    "name parts of it with `let` or `value`",
                )
        pending += reversed(inner)
    return None


def _is_shallow(node: t.Node, depth: int = 0) -> bool:
    """Whether it is too short to go too deep from here. Each level takes at least one letter."""
    _, line, column, end_line, end_column = node.span
    return line == end_line and end_column - column <= DEEPEST_EXPRESSION - depth


def _too_deep(root: t.Node) -> bool:
    pending = [(root, 0)]
    while pending:
        node, depth = pending.pop()
        if _is_shallow(node, depth):
            continue
        depth += node.depth if isinstance(node, t.TypeName) else isinstance(node, t.Expr)
        if depth > DEEPEST_EXPRESSION:
            return True
        pending += [(child, depth) for _, child in _children(node)]
    return False


def _children(node: t.Node) -> list[tuple[str, t.Node]]:
    children = []
    for name in node.__dataclass_fields__:
        value = getattr(node, name)
        if isinstance(value, t.Node):
            children.append((name, value))
        elif type(value) is list:
            children += [(name, child) for child in value if isinstance(child, t.Node)]
    return children
