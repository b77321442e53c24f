"""Some rules used to roll other dice than they seemed to."""

from rulewright.compiler.model import checked
from rulewright.compiler.model.types import ListType
from rulewright.game.corrections.rewriting import Rewrite, one_line
from rulewright.game.rules import Sources
from rulewright.syntax import tree


def joined_faces(sources: Sources) -> Sources:
    """`+` still joins the faces of two dice, where it is not what `roll` is given."""
    rewrite = Rewrite(sources)
    totals = rewrite.model.index.every(checked.Binary) if rewrite.model else ()
    spans = {total.span for total, _ in totals if not isinstance(total.type, ListType)}
    for node in rewrite.nodes:
        match node:
            case tree.Call(callee=tree.Name(text="roll"), arguments=[tree.Argument(value=faces)]):
                if node.span in spans and isinstance(faces, tree.Binary):
                    rewrite.isolate(faces.span)
    return rewrite.sources()


def early_any(sources: Sources) -> Sources:
    """A loop ahead of the statement stops as `any` did."""
    rewrite = Rewrite(sources)
    for call, _ in rewrite.model.index.every(checked.Call) if rewrite.model else ():
        match call.builtin.name, call.arguments:
            case "any", [checked.Query(operator="where") as query] if checked.rolls(query.body):
                _loop_ahead(rewrite, call, query)
    return rewrite.sources()


def _loop_ahead(rewrite: Rewrite, call: checked.Call, query: checked.Query) -> None:
    around = rewrite.around(call.span)
    statement = next((node for node in around if isinstance(node, tree.Statement)), None)
    if (
        not isinstance(statement, tree.Let | tree.Change | tree.Command | tree.If)
        or any(isinstance(node, tree.Query) for node in around)
        or any(isinstance(node, tree.If) and node.otherwise == [statement] for node in around)
    ):
        return
    found, items = rewrite.fresh_name("found"), one_line(query.items.span)
    test = f"if not {found}: set {found} to {one_line(query.body.span)}"
    lines = [f"let {found} = false", f"for {query.member.text} in {items}: {test}"]
    rewrite.start_lines(statement.span, lines)
    rewrite.replace(call.span, found)


def two_owners(sources: Sources) -> Sources:
    """`add 1 to roll(heroes).wounds` rolled for whose to change, and again for whose to read."""
    rewrite = Rewrite(sources)
    lets = rewrite.model.index.every(checked.Let) if rewrite.model else ()
    rolled = {let.span for let, _ in lets}
    for assign, _ in rewrite.model.index.every(checked.Assign) if rewrite.model else ():
        change = rewrite.at.get(assign.span)
        if assign.span in rolled and isinstance(change, tree.Change) and change.verb != "set":
            place, amount = one_line(change.place.span), one_line(change.value.span)
            is_member = (
                any(
                    isinstance(node, checked.ListOf)
                    and node.items
                    and node.items[0].span == node.span
                    for node in checked.children(assign.value)
                )
                or getattr(assign.value, "operator", "") == "without one"
            )
            amount = f"[{amount}]" if is_member else amount
            text = f"set {place} to base{place} {'+' if change.verb == 'add' else '-'} {amount}"
            rewrite.replace(change.span.through(change.place.span), text)
    return rewrite.sources()
