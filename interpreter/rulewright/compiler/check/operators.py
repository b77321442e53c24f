"""Checks arithmetic, comparisons, `is` and `has`."""

from rulewright.compiler.check import calls, decisions, dice, expressions, fractions, lookup
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    PLACE,
    TEXT,
    TRUTH,
    UNKNOWN,
    Kind,
    ListType,
    Scale,
    Type,
    common,
    described,
    is_ordered,
    related,
)
from rulewright.diagnostics import Span
from rulewright.engine.library import BUILTINS
from rulewright.names import fold
from rulewright.syntax import tree

_ARITHMETIC: dict[tuple[Type, str, Type], Type] = {
    **{(x, sign, x): x for x in (NUMBER, LENGTH) for sign in "+-"},
    (NUMBER, "*", NUMBER): NUMBER,
    (NUMBER, "*", LENGTH): LENGTH,
    (LENGTH, "*", NUMBER): LENGTH,
    (NUMBER, "/", NUMBER): NUMBER,
    (LENGTH, "/", NUMBER): LENGTH,
    (LENGTH, "/", LENGTH): NUMBER,
}


def negation(test: checked.Expr) -> checked.Expr:
    return checked.Unary(test.span, TRUTH, "not", test)


def unary(node: tree.Unary, scope: Scope) -> checked.Expr:
    if node.operator == "not":
        return negation(expressions.require(node.operand, scope, TRUTH, "`not`"))
    value = expressions.check(node.operand, scope)
    if value.type not in (NUMBER, LENGTH):
        return expressions.mismatch(scope, node.operand, value, f"`{node.operator}`", "a number")
    if node.operator == "+":
        return value
    if isinstance(value, checked.Constant) and isinstance(value.value, int):
        return checked.Constant(node.span, value.type, -value.value)
    return checked.Unary(node.span, value.type, "-", value)


def binary(node: tree.Binary, scope: Scope, wanted: Type | None) -> checked.Expr:
    span, sides = node.span, (node.left, node.right)
    match node.operator:
        case "and":
            return expressions.condition(node, scope)[0]
        case "or":
            left = expressions.require(node.left, scope, TRUTH, "`or`")
            right = expressions.require(node.right, failed(node.left, scope), TRUTH, "`or`")
            return checked.Junction(span, TRUTH, "or", [left, right])
        case "otherwise":
            type_, (left, right) = expressions.alike([(side, scope) for side in sides], wanted)
            return checked.Binary(span, type_, "otherwise", left, right)
        case "..":
            left, right = (expressions.require(side, scope, NUMBER, "`..`") for side in sides)
            return checked.Binary(span, ListType(NUMBER), "..", left, right)
        case "is":
            return _is(node, scope)
        case "has":
            return _has(node, scope)
        case "in":
            return _in(node, scope)
        case "=":
            return equality(scope, span, *_compared(node, scope))
        case "!=":
            return negation(equality(scope, span, *_compared(node, scope)))
        case "<" | "<=" | ">" | ">=" as sign:
            return _ordering(node, sign, scope)
        case _ if fractions.is_fractional_product(node):
            return fractions.rounded(node, scope)
        case "+" | "-" | "*" | "/" as sign:
            left = expressions.check(node.left, scope, wanted)
            guide = left.type if isinstance(left.type, ListType) or left.type is UNKNOWN else None
            return arithmetic(scope, span, left, sign, expressions.check(node.right, scope, guide))
    raise AssertionError(node)


def _result_of(a: Type, sign: str, b: Type) -> Type | None:
    if isinstance(a, Scale) and sign in "+-":
        return a if b is NUMBER else NUMBER if sign == "-" and b is a else None
    if isinstance(a, ListType) and isinstance(b, ListType) and (shared := common(a, b)):
        return {"+": shared, "-": a}.get(sign)
    return _ARITHMETIC.get((a, sign, b))


def arithmetic(
    scope: Scope, span: Span, left: checked.Expr, sign: checked.Operator, right: checked.Expr
) -> checked.Expr:
    a, b = left.type, right.type
    if UNKNOWN in (a, b):
        return checked.Broken(span)
    if result := _result_of(a, sign, b):
        total = checked.Binary(span, result, sign, left, right)
        if isinstance(result, ListType):
            dice.check_faces(total, scope)
        return total
    message = f"`{sign}` does not work on {described(a)} and {described(b)}"
    scope.report.error("wrong-type", message, span, _arithmetic_hint(left, sign, right))
    return checked.Broken(span)


def _arithmetic_hint(left: checked.Expr, sign: str, right: checked.Expr) -> str | None:
    a, b, first, second = left.type, right.type, left.span.text, right.span.text
    if {a, b} == {NUMBER, LENGTH}:
        return "give the number a unit, such as `4in`" if sign in "+-" else None
    if NUMBER in (a, b) and (dice.is_die(left) or dice.is_die(right)):
        die, number = (first, second) if b is NUMBER else (second, first)
        rolled = f"roll({first}) {sign} {second}" if b is NUMBER else f"{first} {sign} roll({die})"
        several = f", or `sum(roll_pool({die}, {number}))` for that many dice" * (sign == "*")
        return f"roll the die first: `{rolled}`{several}"
    if isinstance(a, ListType) and related(a.item, b) and sign in "+-":
        one = f"`{first} + [{second}]`" if sign == "+" else f"`take {second} from {first}`"
        hint = f"for one member {'more' if sign == '+' else 'fewer'}, write {one}"
        if b in (NUMBER, LENGTH):
            return f"{hint}; for the total, `sum({first}) {sign} {second}`"
        return hint if sign == "+" else f"{hint}; to leave out all such, `{first} - [{second}]`"
    return 'build text with braces: "{who} takes {amount}"' if TEXT in (a, b) else None


def _compared(node: tree.Binary, scope: Scope) -> tuple[checked.Expr, checked.Expr]:
    """Both sides. One that is only a name may take its meaning from the other."""
    if lookup.is_only_a_step(scope, node.left) or lookup.names_entry(scope, node.left):
        right = expressions.check(node.right, scope)
        return expressions.check(node.left, scope, right.type), right
    left = expressions.check(node.left, scope)
    return left, expressions.check(node.right, scope, left.type)


def _ordering(node: tree.Binary, sign: checked.Operator, scope: Scope) -> checked.Expr:
    left, right = _compared(node, scope)
    if not _comparable(scope, node.span, left, right):
        return checked.Broken(node.span)
    if not is_ordered(left.type):
        return expressions.mismatch(scope, node.left, left, f"`{sign}`", "a number or a length")
    return checked.Binary(node.span, TRUTH, sign, left, right)


def _comparable(scope: Scope, span: Span, left: checked.Expr, right: checked.Expr) -> bool:
    model = scope.model
    if related(left.type, right.type) or any(
        b.type is LENGTH and expressions.convert(model, a, LENGTH)
        for a, b in ((left, right), (right, left))
    ):
        return True
    hint = None
    if {left.type, right.type} == {NUMBER, LENGTH}:
        hint = "give the number a unit, such as `4in`"
    elif any(side.type is TEXT and isinstance(side, checked.Constant) for side in (left, right)):
        hint = "a name or a number takes no quotes"
    elif left.type == ListType(NUMBER) and isinstance(left, checked.Constant):
        hint = "a die is the list of its faces: roll it first, as in `let face = roll(d6)`"
    elif isinstance(left.type, ListType) and right.type is NUMBER:
        hint = "`count(...)` says how many members a list has"
    elif PLACE in (left.type, right.type):
        hint = "a place only says where something is: compare `centre(...)` of each"
    elif any(isinstance(side, checked.Implied) and side.role == "self" for side in (left, right)):
        hint = "`self` is the trait itself, not the thing that has it"
    elif related(ListType(left.type), right.type) or related(left.type, ListType(right.type)):
        hint = "to look for something in a list, write `x in list`"
    message = f"this compares {described(left.type)} with {described(right.type)}"
    scope.report.error("wrong-type", message, span, hint)
    return False


def equality(scope: Scope, span: Span, left: checked.Expr, right: checked.Expr) -> checked.Expr:
    is_card = isinstance(left.type, Kind) and isinstance(left, checked.Constant)
    if is_card and not isinstance(right, checked.Constant):
        left, right = right, left
    if not _comparable(scope, span, left, right):
        return checked.Broken(span)
    return checked.Binary(span, TRUTH, "=", left, right)


def _in(node: tree.Binary, scope: Scope) -> checked.Expr:
    if lookup.is_only_a_step(scope, node.left) or lookup.names_entry(scope, node.left):
        items, item = expressions.check_list(node.right, scope)
        member = expressions.check(node.left, scope, item)
    else:
        member = expressions.check(node.left, scope)
        items, _ = expressions.check_list(node.right, scope, ListType(member.type))
    return membership(scope, node.span, member, items)


def membership(scope: Scope, span: Span, member: checked.Expr, items: checked.Expr) -> checked.Expr:
    if isinstance(items.type, ListType):
        each = checked.Local(span, items.type.item, checked.LocalName())
        if _comparable(scope, span, member, each):
            return checked.Binary(span, TRUTH, "in", member, items)
    return checked.Broken(span)


def _is(node: tree.Binary, scope: Scope) -> checked.Expr:
    right = node.right
    word = right.text if isinstance(right, tree.Name) else None
    if word in ("allowed", "refused") and decisions.names_action(node.left, scope):
        allowed = decisions.is_allowed(node.left, scope)
        return allowed if word == "allowed" else negation(allowed)
    if word == "offered" and isinstance(node.left, tree.Text):
        argument = tree.Argument(node.left.span, None, node.left)
        return calls.call_builtin(BUILTINS["offered"], [argument], node.span, scope)
    left = expressions.check(node.left, scope)
    is_field = isinstance(right, tree.Name) and not lookup.is_proper(scope, right, left.type)
    if lookup.names_entry(scope, right) and not is_field:
        return kind_test(scope, left, right)[0]
    name = right.callee if isinstance(right, tree.Call) else right
    if not isinstance(name, tree.Name) or (
        isinstance(left.type, Scale) and not lookup.after_dot(scope, left.type, name.text)
    ):
        return equality(scope, node.span, left, expressions.check(right, scope, left.type))
    if scope.variable(name.text) and not lookup.after_dot(scope, left.type, name.text):
        return equality(scope, node.span, left, expressions.check(right, scope, left.type))
    arguments = right.arguments if isinstance(right, tree.Call) else None
    found = expressions.member_of(left, name, scope, arguments)
    if found.type is TRUTH:
        return found
    hint = "use `=` to compare two things"
    return expressions.mismatch(scope, right, found, "`is`", "a kind, a card or a truth", hint)


def kind_test(
    scope: Scope, thing: checked.Expr, name: tree.Expr
) -> tuple[checked.Expr, Kind | None]:
    kind = lookup.kind_named(scope.model, name, thing.type)
    if kind is None:
        return checked.Broken(name.span), None
    if not related(thing.type, kind):
        message = f"{described(thing.type)} is never {described(kind)}"
        hint = f"use `has` to ask about a trait: `has {name.span.text}`" if kind.holder else None
        for member in thing.type.all_members() if isinstance(thing.type, Kind) else ():
            if isinstance(member.type, Kind) and member.type is kind.parent and not hint:
                hint = f"compare its field: `.{member.name} = {name.span.text}`"
        scope.report.error("wrong-type", message, name.span, hint)
    kind.tested = kind.tested or name.span
    return checked.IsKind(name.span, TRUTH, thing, kind), kind


def narrowed(test: tree.Expr, scope: Scope) -> Scope:
    """The scope after `x is Kind` has passed."""
    if not (
        isinstance(test, tree.Binary)
        and test.operator == "is"
        and isinstance(test.left, tree.Name)
        and isinstance(test.right, tree.Name)
        and lookup.is_proper(scope, test.right)
    ):
        return scope
    name, view = test.right.text, scope.view
    value = lookup.implicit(scope, test.left.text, test.left.span)
    if fold(name) in scope.model.unreadable and not view.type(name):
        return scope.with_name(test.left.text, test.left.span, checked.Broken(test.span))
    for kind in (view.type(name), *view.entries(name)):
        if (
            value
            and isinstance(kind, Kind)
            and isinstance(value.type, Kind)
            and kind.is_a(value.type)
        ):
            return scope.with_name(test.left.text, test.left.span, known_as(value, kind))
    return scope


def known_as(value: checked.Expr, kind: Kind) -> checked.Expr:
    """A thing that has passed a test of its kind. One that a rule may change is tested again."""
    read = checked.read_of(value)
    if read is None or value.type is kind:
        return value.copy(type_=kind)
    return checked.Narrowed(value.span, kind, read)


def failed(test: tree.Expr, scope: Scope) -> Scope:
    """The scope after `x is not Kind` has failed."""
    if isinstance(test, tree.Unary) and test.operator == "not":
        return narrowed(test.operand, scope)
    return scope


def trait_named(name: tree.Expr, holder: Type, scope: Scope) -> Kind | None:
    trait = lookup.kind_named(scope.model, name, holder=holder)
    if trait is None or not can_bear(scope, holder, trait, name.span):
        return None
    trait.tested = trait.tested or name.span
    return trait


def can_bear(scope: Scope, holder: Type, trait: Kind, span: Span) -> bool:
    if trait.holder is not None and related(holder, trait.holder):
        return True
    if trait.holder is None:
        message, hint = f"`{trait.name}` is not a trait", "use `is` to ask what something is"
    else:
        message, hint = (
            f"`{trait.name}` is borne by {described(trait.holder)}, not {described(holder)}",
            None,
        )
    scope.report.error("wrong-type", message, span, hint)
    return False


def _has(node: tree.Binary, scope: Scope) -> checked.Expr:
    holder = expressions.require(node.left, scope, scope.model.thing, "`has`")
    trait: Kind | checked.Expr | None
    if lookup.names_entry(scope, node.right):
        trait = trait_named(node.right, holder.type, scope)
    else:
        trait = expressions.require(node.right, scope, scope.model.thing, "`has`")
    if trait is None:
        return checked.Broken(node.span)
    return checked.Trait(node.span, TRUTH, "has", holder, trait)
