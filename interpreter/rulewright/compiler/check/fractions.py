"""Checks products that have a fraction in them, which are worked out exactly and rounded once."""

from fractions import Fraction

from rulewright.compiler.check import expressions, operators
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.types import LENGTH, NUMBER, UNKNOWN
from rulewright.syntax import tree


def is_literal(node: tree.Node) -> bool:
    """Whether it is like `1.5` or `3 / 2`."""
    match node:
        case tree.Constant(value=Fraction()):
            return True
        case tree.Binary(
            operator="/", left=tree.Constant(value=int(a)), right=tree.Constant(value=int(b))
        ):
            return b > 0 and a % b > 0
    return False


def terms(node: tree.Expr) -> list[tree.Expr]:
    """The expression, and the parts of it that its arithmetic is done on, at any depth."""
    found = [node]
    for term in found:
        match term:
            case tree.Binary(operator="+" | "-" | "*" | "/"):
                found += [term.left, term.right]
            case tree.Unary(operator="-" | "+"):
                found.append(term.operand)
            case tree.Conditional():
                found += [term.then, term.otherwise]
    return found


def is_fractional_product(node: tree.Node) -> bool:
    match node:
        case tree.Binary(operator="*" | "/"):
            return any(map(is_literal, terms(node)[1:]))
    return False


def is_fractional_factor(node: tree.Expr) -> bool:
    """After `times`, no division rounds."""
    return any(is_literal(term) or getattr(term, "operator", "") == "/" for term in terms(node))


def rounded(node: tree.Expr, scope: Scope) -> checked.Expr:
    product = exact(node, scope)
    return checked.Unary(node.span, product.type, "whole", product)


def exact(node: tree.Expr, scope: Scope) -> checked.Expr:
    span = node.span
    match node:
        case tree.Constant(value=Fraction() as value):
            return checked.Constant(span, NUMBER, value)
        case tree.Binary(operator="+" | "-" | "*" | "/" as sign):
            left, right = exact(node.left, scope), exact(node.right, scope)
            result = operators.arithmetic(scope, span, left, sign, right)
            if not isinstance(result, checked.Binary):
                return result
            result.operator = "over" if sign == "/" else result.operator
            return checked.Unary(span, result.type, "exact", result)  # which limits its digits
        case tree.Unary(operator="-" | "+"):
            operand = exact(node.operand, scope)
            is_minus = node.operator == "-"
            return checked.Unary(span, operand.type, "-", operand) if is_minus else operand
        case tree.Conditional() if is_fractional_factor(node):
            test, passed = expressions.condition(node.condition, scope)
            then = exact(node.then, passed)
            other = exact(node.otherwise, operators.failed(node.condition, scope))
            if then.type is not UNKNOWN and other.type is not then.type:
                need = "the same sort of number"
                return expressions.mismatch(scope, node.otherwise, other, "`else`", need)
            return checked.Conditional(span, then.type, then, test, other)
    term = expressions.check(node, scope)
    if term.type not in (NUMBER, LENGTH):
        return expressions.mismatch(scope, node, term, "a fraction", "a number or a length")
    return checked.Unary(span, term.type, "exact", term)


def report_alone(node: tree.Constant, scope: Scope) -> checked.Expr:
    text = node.span.text
    hint = f"multiply by it, as in `x * {text}` or `modify x times {text}`; a length is `{text}in`"
    message = f"numbers are whole, so `{text}` cannot stand by itself"
    scope.report.error("decimal-number", message, node.span, hint)
    return checked.Broken(node.span)
