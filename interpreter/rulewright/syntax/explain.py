"""Says why a declaration could not be read."""

from rulewright.diagnostics import Excerpt, Report
from rulewright.syntax.reader import Reading


def explain(declaration: Excerpt, reading: Reading, report: Report, *, thorough: bool) -> None:
    found = reading.report.diagnostics
    if found and (found[0].line, found[0].column) == reading.reached:
        report.add(found[0])
    else:
        word = reading.taken[-1]
        shown = f"`{word.text}`" if word.text else "the end of the line"
        report.error("unexpected-word", f"{shown} does not fit here", word.span)
