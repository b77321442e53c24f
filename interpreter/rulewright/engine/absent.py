"""Finds what was `none` when generated code failed, at no cost until it does.

Python says which part of a line failed. Its operands are worked out again in the frame that failed,
and only those that `codegen` noted, so nothing runs here that it did not write.
"""

import ast
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from types import TracebackType

from rulewright.engine.program import Program


def absent_names(place: TracebackType, program: Program) -> list[str]:
    """The operands of what failed here that are `none`, in the pack's own words."""
    frame, number = place.tb_frame, place.tb_lineno - 1
    _, _, start, end = next(islice(frame.f_code.co_positions(), place.tb_lasti // 2, None))
    names = []
    # This only adds to a message, so whatever stops it leaves the message plainer.
    with suppress(Exception):
        failed = ast.parse(program.text.split("\n")[number][start:end].strip()).body[0]
        operands = {*map(ast.dump, _operands(failed))}
        for text, name in program.readings[number].items():
            if ast.dump(ast.parse(text, mode="eval").body) in operands:
                with suppress(Exception):
                    names += [name] * (eval(text, frame.f_globals | frame.f_locals) is None)
    return [*dict.fromkeys(names)]


def _operands(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if isinstance(node, ast.Expr | ast.YieldFrom) or isinstance(child, ast.List | ast.Tuple):
            yield from _operands(child)
