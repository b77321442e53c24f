"""Reads sums of dice as a player would, though a die is only the list of its faces."""

from rulewright.compiler.check import expressions, operators
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.types import DIE, NUMBER, UNKNOWN, ListType
from rulewright.diagnostics import Span
from rulewright.engine.library import BUILTINS
from rulewright.syntax import tree


def check_roll(node: tree.Binary, span: Span, scope: Scope) -> checked.Expr:
    """A sum in `roll(...)`: a list to pick from, or a total in which each die is rolled."""
    found = _sum(node, scope)
    if isinstance(found.type, ListType):
        return checked.Call(span, found.type.item, BUILTINS["roll"], [found])
    if checked.rolls(found):
        return found
    return expressions.mismatch(scope, node, found, "`roll`", "a die, or a list")


def _sum(node: tree.Expr, scope: Scope) -> checked.Expr:
    if not isinstance(node, tree.Binary) or node.operator not in ("+", "-"):
        return expressions.check(node, scope)
    left = _sum(node.left, scope)
    is_list = isinstance(left.type, ListType) or left.type is UNKNOWN
    if isinstance(node.right, tree.Binary):
        right = _sum(node.right, scope)
    else:
        right = expressions.check(node.right, scope, left.type if is_list else None)
    sign: checked.Operator = "+" if node.operator == "+" else "-"
    if _is_total(left, sign, right):
        left, right = _rolled(left), _rolled(right)
    return operators.arithmetic(scope, node.span, left, sign, right)


def _is_total(left: checked.Expr, sign: str, right: checked.Expr) -> bool:
    """`d6 + [6]` and `d6 - used` make a die with other faces."""
    if NUMBER in (left.type, right.type) or (is_die(left) and is_die(right)):
        return True
    other = right if is_die(left) else left
    is_named = isinstance(checked.unnoted(other), checked.Local | checked.Read | checked.Parameter)
    return sign == "+" and (is_die(left) or is_die(right)) and is_named and other.type == DIE


def _rolled(term: checked.Expr) -> checked.Expr:
    return checked.Call(term.span, NUMBER, BUILTINS["roll"], [term]) if term.type == DIE else term


def is_die(value: checked.Expr) -> bool:
    read = checked.read_of(checked.unnoted(value))
    base = read.member.base if read and read.member.word != "track" else None
    return value.type is DIE or (base is not None and base.type is DIE)


def check_faces(total: checked.Binary, scope: Scope) -> None:
    """Reports arithmetic on lists of faces that a player would read otherwise."""
    match total.operator, total.right:
        case _ if is_die(total.left) and is_die(total.right):
            message = f"`{total.operator}` works on the faces of these dice, not on their rolls"
            hint = f"for the total, write `roll({total.span.text.strip('()')})`"
        case "-", checked.ListOf(items=[checked.Call() as end]) if _is_end_of(end, total.left):
            pool = total.left.span.text
            message = f"this leaves out every member that ties for {end.builtin.name}"
            hint = (
                f"to drop just one, write `take {end.span.text} from {pool}`; "
                f"to drop them all, `{pool} where it != {end.span.text}`"
            )
        case _:
            return
    scope.report.error("dice-arithmetic", message, total.span, hint)


def _is_end_of(call: checked.Call, items: checked.Expr) -> bool:
    is_end = call.builtin.name in ("lowest", "highest")
    return is_end and checked.meaning(call.arguments[0]) == checked.meaning(items)


def check_order(query: checked.Query, scope: Scope) -> None:
    """Ties keep their order, so sorting by a bare roll favours the first members."""
    key = checked.unnoted(query.body)
    names = [node.name for node in checked.walk([key]) if isinstance(node, checked.Local)]
    if isinstance(key, checked.Call) and key.builtin.name == "roll" and query.member not in names:
        fair = "shuffled" if query.operator == "sorted by" else "roll"
        message = "this is not fair: members whose rolls tie stay in the order that they had"
        hint = f"write `{fair}({query.items.span.text})`"
        scope.report.error("dice-arithmetic", message, query.span, hint)
