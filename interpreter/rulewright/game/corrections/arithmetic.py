"""Numbers used to be rounded at every `/`, and stored by `set` with their modifiers."""

from rulewright.compiler.check.fractions import is_fractional_product, is_literal, terms
from rulewright.compiler.model import checked
from rulewright.game.corrections.rewriting import Rewrite, one_line
from rulewright.game.rules import Sources
from rulewright.syntax import tree


def fractions(sources: Sources) -> Sources:
    """A division that stands alone is still rounded."""
    rewrite = Rewrite(sources)
    divisions: dict[tree.Expr, None] = {}
    for node in rewrite.nodes:
        if isinstance(node, tree.Modify) and node.operation == "times":
            found = [term for term in terms(node.amount) if getattr(term, "operator", "") == "/"]
            divisions |= dict.fromkeys(found)
        elif isinstance(node, tree.Expr) and is_fractional_product(node):
            divisions |= dict.fromkeys(filter(is_literal, terms(node)))
    for division in divisions:
        rewrite.isolate(division.span)
    return rewrite.sources()


def baked_bonuses(sources: Sources) -> Sources:
    """A `let` still reads the modifiers. `check` objects, but not in a save."""
    rewrite = Rewrite(sources)
    reads = rewrite.model.index.every(checked.Read) if rewrite.model else ()
    spans = [read.span for read, _ in reads if read.destination and read.member.modifiers]
    changes = [own for span in spans for own in rewrite.around(span) if type(own) is tree.Change]
    for change in dict.fromkeys(changes):
        name = rewrite.fresh_name("total")
        rewrite.start_lines(change.span, [f"let {name} = {one_line(change.value.span)}"])
        rewrite.replace(change.value.span, name)
    return rewrite.sources()


def false_lengths(sources: Sources) -> Sources:
    """`if c then false else 1in` used to pass for a length."""
    rewrite = Rewrite(sources)
    for found in rewrite.model.report.diagnostics if rewrite.model else ():
        is_mismatch = found.code == "wrong-type" and "length" in found.message
        match rewrite.around(found.span)[1:] if is_mismatch else ():
            case [tree.Conditional(then=first), *_] | [tree.ListOf(items=[first, *_]), *_]:
                if isinstance(first, tree.Constant) and first.value is False:
                    rewrite.replace(first.span, "0mm")
    return rewrite.sources()
