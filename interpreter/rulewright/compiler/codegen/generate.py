"""Writes the checked program as Python, remembering which line of a pack each line came from."""

from __future__ import annotations

import re
from collections.abc import Sequence
from types import CodeType
from typing import Any

from rulewright.compiler.codegen import ir
from rulewright.diagnostics import Span
from rulewright.engine.errors import GENERATED_FILE

_SHORTHANDS = (("T[", "T = S.things"), ("C[", "C = S.cells"))
# Python allows 20 nested loops and 200 nested brackets, so only a deep or a long line can fail.
_DOUBTFUL = re.compile(r"^(?: {16}|.{250})", re.MULTILINE)


class Generator:
    def __init__(self) -> None:
        self.constants: list[Any] = []
        self.cells: list[Any] = []
        self.spans: list[Span] = []
        self._text: list[str] = []
        self._doubtful: list[str] = []  # the same lines, with those of small functions blank
        self._functions: list[ir.Function] = []
        self._written = 0
        self.routines: dict[ir.Function, int] = {}

    def name(self, function: ir.Function) -> str:
        """The function's generated name. Asking for it is what gets the function written."""
        if function.name is None:
            function.name = f"f{len(self._functions)}"
            self._functions.append(function)
        return function.name

    def cell(self, cell: ir.Cell) -> int:
        if cell.index is None:
            cell.index = len(self.cells)
            self.cells.append(cell.initial)
        return cell.index

    def finish(self, *, only_doubtful: bool = False) -> CodeType:
        """With `only_doubtful`, it leaves out each function too small to reach Python's limits."""
        while self._written < len(self._functions):
            self._write(self._functions[self._written])
            self._written += 1
        lines = self._doubtful if only_doubtful else self._text
        return compile("\n".join(lines), GENERATED_FILE, "exec", dont_inherit=True)

    def _write(self, function: ir.Function) -> None:
        body = function.body() if callable(function.body) else function.body
        lines = self._block(body, 1, function.span)
        header = f"def {function.name}({', '.join(['S', *function.parameters])}):"
        opening = [(function.span, header)]
        whole = "\n".join([text for _, text in lines])
        opening += [(function.span, " " + short) for mark, short in _SHORTHANDS if mark in whole]
        is_doubtful = _DOUBTFUL.search(whole) is not None
        for span, text in (*opening, *lines):
            self.spans.append(span)
            self._text.append(text)
            self._doubtful.append(text if is_doubtful else "")

    def _block(self, body: Sequence[ir.Line], depth: int, span: Span) -> list[tuple[Span, str]]:
        lines = []
        for line in body:
            lines.append((line.span, " " * depth + self._operand(line.text)))
            if line.body is not None:
                lines += self._block(line.body, depth + 1, line.span)
        return lines or [(span, " " * depth + "pass")]

    def _operand(self, operand: Any) -> str:
        if type(operand) is ir.Expr:
            return operand.template.format(*map(self._operand, operand.operands))
        match operand:
            case ir.Const():
                return self._constant(operand.value)
            case int():
                return str(operand)
            case ir.Cell():
                return str(self.cell(operand))
            case ir.Function():
                return self.name(operand)
            case ir.Routine(ir.Function() as function):
                self.name(function)
                return f"S.routines[{self.routines.setdefault(function, len(self.routines))}]"
            case list():
                return ", ".join(map(self._operand, operand))
        return self._operand(operand())

    def _constant(self, value: Any) -> str:
        if value is None or type(value) in (bool, str):
            return ascii(value)
        if type(value) is int:
            return f"({value})" if value < 0 else str(value)
        self.constants.append(value)
        return f"K[{len(self.constants) - 1}]"
