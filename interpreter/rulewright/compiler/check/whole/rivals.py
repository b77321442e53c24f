"""Refuses a name that two required packs both declare, where neither requires the other."""

from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Related


def report_rival_names(model: Model) -> None:
    rivals = {id(one): other for pair in model.rivals for one, other in (pair, pair[::-1])}
    for span, symbol in model.references if rivals else ():
        if (other := rivals.get(id(symbol))) is None:
            continue
        view, one = model.view(span), rivals[id(other)]
        if view.sees(one) == view.sees(other):
            message = f"both `{one.home.name}` and `{other.home.name}` have a `{one.name}`"
            hint = "rename it in one of them, or let the one that should win require the other"
            places = [Related(own.span, "one is declared here") for own in (one, other)]
            model.report.error("ambiguous-name", message, span, hint, places)
