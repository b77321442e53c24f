"""Finds a declaration that takes a required pack's name, and was probably meant to replace it."""

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Related, Report


def missing_replace(model: Model, report: Report) -> None:
    """A name that its own pack goes on to use is plainly meant to be its own."""
    if not model.shadowings:
        return
    used = {id(symbol) for _, symbol in model.references}
    used |= {id(kind.parent) for kind in model.kinds}
    used |= {id(read.member) for read, _ in model.index.every(checked.Read)}
    for own, hidden, change in model.shadowings:
        if id(own) not in used:
            whose = "every game" if hidden.home is model.prelude else f"`{hidden.home.name}`"
            report.warning(
                "same-name",
                f"{whose} has a `{own.name}` already, which this one does not change",
                own.span,
                f"to change that one, {change}; otherwise give this one another name",
                [Related(hidden.span, "the other is declared here")],
            )
