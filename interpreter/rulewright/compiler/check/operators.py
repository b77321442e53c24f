"""Checks arithmetic, comparisons, `is` and `has`."""

from __future__ import annotations

from rulewright.compiler.check import calls, decisions, expressions, lookup
from rulewright.compiler.check.scope import Scope, Variable
from rulewright.compiler.codegen import ir
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Bound, Field, Model
from rulewright.compiler.model.types import (
    LENGTH,
    NONE,
    NUMBER,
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
from rulewright.engine.layout import KIND, MARKS
from rulewright.engine.library import BUILTINS
from rulewright.names import fold
from rulewright.syntax import tree

_COMPARISONS = {"=": "==", "!=": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
_ARITHMETIC: dict[tuple[Type, str, Type], Type] = {
    **{(x, sign, x): x for x in (NUMBER, LENGTH) for sign in "+-"},
    (NUMBER, "*", NUMBER): NUMBER,
    (NUMBER, "*", LENGTH): LENGTH,
    (LENGTH, "*", NUMBER): LENGTH,
    (NUMBER, "/", NUMBER): NUMBER,
    (LENGTH, "/", NUMBER): LENGTH,
    (LENGTH, "/", LENGTH): NUMBER,
}
_TEMPLATES = {"+": "({} + {})", "-": "({} - {})", "*": "bounded({} * {})", "/": "({} // {})"}


def unary(node: tree.Unary, scope: Scope, wanted: Type | None) -> ir.Expr:
    if node.operator == "not":
        return ir.op(TRUTH, "(not {})", expressions.require(node.operand, scope, TRUTH, "`not`"))
    value = expressions.check(node.operand, scope)
    if value.type not in (NUMBER, LENGTH):
        return expressions.mismatch(scope, node.operand, value, f"`{node.operator}`", "a number")
    if node.operator == "+":
        return value
    if value.constant and value.constant.value is not None:
        return ir.const(value.type, -value.constant.value)
    negative = ir.op(value.type, "(-{})", value)
    negative.origin = ir.Sum(ir.const(NUMBER, 0), value, True)
    return negative


def binary(node: tree.Binary, scope: Scope, wanted: Type | None) -> ir.Expr:
    match node.operator:
        case "and":
            return expressions.condition(node, scope)[0]
        case "or":
            left = expressions.require(node.left, scope, TRUTH, "`or`")
            right = expressions.require(node.right, failed(node.left, scope), TRUTH, "`or`")
            return ir.op(TRUTH, "({} or {})", left, right)
        case "otherwise":
            type_, (left, right) = expressions.alike(
                [(node.left, scope), (node.right, scope)], wanted
            )
            template = "(lambda {0}: {2} if {0} is None else {0})({1})"
            return ir.op(type_, template, ir.code(scope.model.fresh()), left, right)
        case "..":
            ends = [expressions.require(x, scope, NUMBER, "`..`") for x in (node.left, node.right)]
            return ir.op(ListType(NUMBER), "numbers(S, {})", ends)
        case "is":
            return _is(node, scope)
        case "has":
            return _has(node, scope)
        case "in":
            return _in(node, scope)
        case sign if sign in _COMPARISONS:
            return _comparison(node, sign, scope)
    left = expressions.check(node.left, scope, wanted)
    guide = left.type if isinstance(left.type, ListType) or left.type is UNKNOWN else None
    right = expressions.check(node.right, scope, guide)
    return arithmetic(scope, node.span, left, node.operator, right)


def arithmetic(scope: Scope, span: Span, left: ir.Expr, sign: str, right: ir.Expr) -> ir.Expr:
    a, b = left.type, right.type
    if UNKNOWN in (a, b):
        return ir.broken()
    if result := _ARITHMETIC.get((a, sign, b)):
        known = [x.constant.value or 0 for x in (left, right) if x.constant]
        if sign == "/" and len(known) == 2 and 0 < known[0] < known[1]:
            advice = "numbers are whole, so multiply first: half of `x` is `x * 1 / 2`"
            scope.report.warning("rounds-to-zero", "this rounds down to 0", span, advice)
        found = ir.op(result, _TEMPLATES[sign], left, right)
        found.origin = ir.Sum(left, right, sign == "-") if sign in "+-" else None
        return found
    if isinstance(a, Scale) and sign in "+-" and b is NUMBER:
        return ir.op(a, f"clamp({{}} {sign} {{}}, {{}})", left, right, len(a.members) - 1)
    if isinstance(a, Scale) and sign == "-" and b is a:
        return ir.op(NUMBER, "({} - {})", left, right)
    if isinstance(a, ListType) and isinstance(b, ListType) and (shared := common(a, b)):
        if sign == "+":
            return ir.op(shared, ir.JOINED, left, right)
        if sign == "-":
            return ir.op(a, "without(S, {}, {})", left, right)
    hint = None
    if {a, b} == {NUMBER, LENGTH}:
        hint = "give the number a unit, such as `4in`"
    elif isinstance(a, ListType) and related(a.item, b):
        hint = "put the second in square brackets"
    elif TEXT in (a, b):
        hint = 'build text with braces: "{who} takes {amount}"'
    message = f"`{sign}` does not work on {described(a)} and {described(b)}"
    scope.report.error("wrong-type", message, span, hint)
    return ir.broken()


def _comparison(node: tree.Binary, sign: str, scope: Scope) -> ir.Expr:
    if lookup.is_only_a_step(scope, node.left) or lookup.names_entry(scope, node.left):
        right = expressions.check(node.right, scope)
        left = expressions.check(node.left, scope, right.type)
    else:
        left = expressions.check(node.left, scope)
        right = expressions.check(node.right, scope, left.type)
    if right.constant and isinstance(right.constant.value, int):
        subject = "".join(node.left.span.text.split())
        scope.model.bounds[node] = Bound(subject, sign, right.constant.value, left.type)
    if sign in ("=", "!="):
        if scope.mode == "rule":
            futile.check_name(scope.model, left, right, node.right.span)
        same = equality(scope, node.span, left, right)
        return same if sign == "=" else ir.op(TRUTH, "(not {})", same)
    if not _comparable(scope, node.span, left, right):
        return ir.broken()
    if not is_ordered(left.type):
        return expressions.mismatch(scope, node.left, left, f"`{sign}`", "a number or a length")
    return ir.op(TRUTH, f"({{}} {_COMPARISONS[sign]} {{}})", left, right)


def _comparable(scope: Scope, span: Span, left: ir.Expr, right: ir.Expr) -> bool:
    model = scope.model
    if related(left.type, right.type) or any(
        b.type is LENGTH and calls.convert(model, a, LENGTH)
        for a, b in ((left, right), (right, left))
    ):
        return True
    hint = None
    if {left.type, right.type} == {NUMBER, LENGTH}:
        hint = "give the number a unit, such as `4in`"
    elif any(x.type is TEXT and x.constant for x in (left, right)):
        hint = "a name or a number takes no quotes"
    elif left.type == ListType(NUMBER) and left.constant:
        hint = "a die is the list of its faces: roll it first, as in `let face = roll(d6)`"
    elif isinstance(left.type, ListType) and right.type is NUMBER:
        hint = "`count(...)` says how many members a list has"
    elif any(x.template == "me" for x in (left, right)):
        hint = "`self` is the trait itself, not the thing that has it"
    elif related(ListType(left.type), right.type) or related(left.type, ListType(right.type)):
        hint = "to look for something in a list, write `x in list`"
    message = f"this compares {described(left.type)} with {described(right.type)}"
    scope.report.error("wrong-type", message, span, hint)
    return False


def equality(scope: Scope, span: Span, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    if isinstance(left.type, Kind) and left.constant and not right.constant:
        left, right = right, left
    if not _comparable(scope, span, left, right):
        return ir.broken()
    if right.type is NONE and right.constant:
        return ir.op(TRUTH, "({} is None)", left)
    if isinstance(right.type, Kind) and right.constant:
        return _is_among_cards(scope.model, left, (right.constant.value,))
    if isinstance(left.type, ListType):
        left = ir.code("weigh(S, {})", left)
    return ir.op(TRUTH, "({} == {})", left, right)


def _is_among_cards(model: Model, thing: ir.Expr, cards: tuple[int | None, ...]) -> ir.Expr:
    """A thing in play equals the card that it was made from, or the test could never pass."""
    kinds = tuple(model.cards[card].kind.index for card in cards if card is not None)
    return ir.op(TRUTH, "is_exactly(S, {}, {})", thing, ir.Const(kinds))


def _in(node: tree.Binary, scope: Scope) -> ir.Expr:
    if lookup.is_only_a_step(scope, node.left) or lookup.names_entry(scope, node.left):
        items, item = expressions.check_list(node.right, scope)
        member = expressions.check(node.left, scope, item)
    else:
        member = expressions.check(node.left, scope)
        items, _ = expressions.check_list(node.right, scope, ListType(member.type))
    return membership(scope, node.span, member, items)


def membership(scope: Scope, span: Span, member: ir.Expr, items: ir.Expr) -> ir.Expr:
    if not isinstance(items.type, ListType):
        return ir.broken()
    each = ir.op(items.type.item, scope.model.fresh())
    if not _comparable(scope, span, member, each):
        return ir.broken()
    if isinstance(each.type, Kind) and items.constant:
        return _is_among_cards(scope.model, member, items.constant.value)
    if isinstance(member.type, Kind) and member.constant:
        same = equality(scope, span, each, member)
        return ir.op(TRUTH, "any({} for {} in scan(S, {}))", same, each, items)
    return ir.op(TRUTH, "({} in {})" if items.constant else "({} in scan(S, {}))", member, items)


def _is(node: tree.Binary, scope: Scope) -> ir.Expr:
    right = node.right
    word = right.text if isinstance(right, tree.Name) else None
    if word in ("allowed", "refused") and decisions.names_action(node.left, scope):
        allowed = decisions.legality("is_allowed", TRUTH, node.left, scope)
        if scope.traced:
            allowed = decisions.with_reason(allowed, node.left, scope)
        return allowed if word == "allowed" else ir.op(TRUTH, "(not {})", allowed)
    if word == "offered" and isinstance(node.left, tree.Text):
        argument = tree.Argument(node.left.span, None, node.left)
        return calls.call_builtin(BUILTINS["offered"], [argument], node.span, scope)
    left = expressions.check(node.left, scope)
    if lookup.names_entry(scope, right):
        return kind_test(scope, left, right)[0]
    name = right.callee if isinstance(right, tree.Call) else right
    if not isinstance(name, tree.Name) or (
        isinstance(left.type, Scale) and name.text not in lookup.members_of(scope.model, left.type)
    ):
        return equality(scope, node.span, left, expressions.check(right, scope, left.type))
    if scope.variable(name.text) and name.text not in lookup.members_of(scope.model, left.type):
        return equality(scope, node.span, left, expressions.check(right, scope, left.type))
    arguments = right.arguments if isinstance(right, tree.Call) else None
    found = expressions.member_of(left, name, scope, arguments)
    if found.type is TRUTH:
        return found
    hint = "use `=` to compare two things"
    return expressions.mismatch(scope, right, found, "`is`", "a kind, a card or a truth", hint)


def kind_test(scope: Scope, thing: ir.Expr, name: tree.Expr) -> tuple[ir.Expr, Kind | None]:
    kind = lookup.kind_named(scope.model, name, thing.type)
    if kind is None:
        return ir.broken(), None
    if not related(thing.type, kind):
        message = f"{described(thing.type)} is never {described(kind)}"
        hint = f"use `has` to ask about a trait: `has {name.span.text}`" if kind.holder else None
        for member in thing.type.all_members() if isinstance(thing.type, Kind) else ():
            if isinstance(member.type, Kind) and member.type is kind.parent and not hint:
                hint = f"compare its field: `.{member.name} = {name.span.text}`"
        scope.report.error("wrong-type", message, name.span, hint)
    kind.tested = kind.tested or name.span
    return ir.op(TRUTH, "is_of(S, {}, {})", thing, kind.index), kind


def narrowed(test: tree.Expr, scope: Scope) -> Scope:
    """The scope after `x is Kind` has passed."""
    if not (
        isinstance(test, tree.Binary)
        and test.operator == "is"
        and isinstance(test.left, tree.Name)
        and isinstance(test.right, tree.Name)
        and test.right.capitalised
    ):
        return scope
    key = fold(test.right.text)
    value = lookup.implicit(scope, test.left.text, test.left.span)
    if key in scope.model.unreadable and key not in scope.model.types:
        return narrow(scope, test.left.text, test.left.span, ir.broken())
    for kind in (scope.model.types.get(key), *scope.model.entries.get(key, ())):
        if (
            value
            and isinstance(kind, Kind)
            and isinstance(value.type, Kind)
            and kind.is_a(value.type)
        ):
            return narrow(scope, test.left.text, test.left.span, known_as(value, kind))
    return scope


def known_as(value: ir.Expr, kind: Kind) -> ir.Expr:
    """A thing that has passed a test of its kind. One that a rule may change is tested again."""
    if not isinstance(value.origin, ir.Reading) or value.type is kind:
        return value.retyped(kind)
    member = value.origin.member

    def decide() -> ir.Expr:
        is_steady = isinstance(member, Field) and not member.is_set and member.modifiers is None
        return value if is_steady else ir.code("still(S, {}, {})", value, kind.index)

    return ir.Expr(kind, "{}", (decide,), value.origin)


def narrow(scope: Scope, name: str, span: Span, value: ir.Expr) -> Scope:
    inner = scope.child()
    inner.names[name] = Variable(span, value)
    return inner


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


def is_switched(model: Model, kind: Kind) -> bool:
    """Whether a trait of this kind can be borne and yet not be in force."""
    return kind in model.above_switched or not model.switched.isdisjoint(kind.lineage())


def _has(node: tree.Binary, scope: Scope) -> ir.Expr:
    holder = expressions.require(node.left, scope, scope.model.thing, "`has`")
    if not lookup.names_entry(scope, node.right):
        card = expressions.require(node.right, scope, scope.model.thing, "`has`")
        return ir.op(TRUTH, "(borne(S, {}, T[{}][{}]) is not None)", holder, card, KIND)
    trait = trait_named(node.right, holder.type, scope)
    if trait is None:
        return ir.broken()

    def decide() -> ir.Expr:
        if is_switched(scope.model, trait):
            return ir.code("(borne(S, {}, {}) is not None)", holder, trait.index)
        return ir.code("({} in T[{}][{}])", trait.index, holder, MARKS)

    return ir.late(TRUTH, decide)
