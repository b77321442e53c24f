"""Refuses a rule that is nested too deeply for any back end to be sure of running it."""

from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Source, Span

DEEPEST = 180


def report_deep_nesting(model: Model) -> None:
    lines: dict[tuple[Source, int], Span] = {}
    for node, depth in model.index.depths.items():
        if depth > DEEPEST:
            lines.setdefault((node.span.source, node.span.line), node.span)
    for span in lines.values():
        model.report.error("too-complex", "this rule is nested too deeply", span, "split it up")
