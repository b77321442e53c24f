"""Checks an expression and gives its type and code. A mistake is reported, and checking goes on."""

from __future__ import annotations

from rulewright.compiler.check import access, calls, lookup, operators, patterns
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Event, Member, Value
from rulewright.compiler.model.types import (
    LENGTH,
    NONE,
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
    fits,
    is_ordered,
    shape_of,
)
from rulewright.diagnostics import Span
from rulewright.engine.layout import CANCELLED
from rulewright.names import fold
from rulewright.syntax import tree

_FILTER = "tuple([{0} for {0} in scan(S, {1}) if {2}])"


def check(node: tree.Expr, scope: Scope, wanted: Type | None = None) -> ir.Expr:
    """`wanted` only settles what a name means. `require` insists on it."""
    found = weighed(_check(node, scope, wanted))
    if scope.traced and found.constant is None and _is_worth_noting(node):
        if scope.mode != "rule" and found.type is NUMBER and isinstance(found.origin, ir.Reading):
            terms = ir.late(NONE, lambda: access.terms(scope.model, found))
            return ir.op(
                NUMBER, "note_sum(S, {}, lambda: {}, {})", found, terms, ir.Const(node.span)
            )
        return noted(found, node.span)
    return found


def weighed(value: ir.Expr) -> ir.Expr:
    """Lists of lists share their members, so they could grow vast for the price of a few steps."""
    if not isinstance(getattr(value.type, "item", None), ListType) or value.constant:
        return value
    return ir.Expr(value.type, ir.WEIGHED, (value,), value.origin, value.local)


def noted(value: ir.Expr, span: Span) -> ir.Expr:
    """The value, recorded for the report on a failed `expect` or on `--why`."""
    shape = ir.Const(shape_of(value.type))
    return ir.op(value.type, "note(S, {}, {}, {})", value, shape, ir.Const(span))


def _is_worth_noting(node: tree.Expr) -> bool:
    if isinstance(node, tree.Unary):
        return _is_negated_within(node) and _is_worth_noting(node.operand)
    if isinstance(node, tree.Binary):
        return node.operator in ("is", "has", "in")
    return isinstance(node, tree.Name | tree.Member | tree.Call | tree.Query | tree.During)


def _is_negated_within(node: tree.Unary) -> bool:
    """Whether this is like `x has no Y`, where the test that is negated has no words of its own."""
    return node.operand.span == node.span


def require(node: tree.Expr, scope: Scope, wanted: Type, subject: str) -> ir.Expr:
    value = check(node, scope, wanted)
    if wanted is PLACE and fits(value.type, scope.model.kind("Piece")):
        futile.hand(scope.model, value, node.span)
    return calls.convert(scope.model, value, wanted) or mismatch(
        scope, node, value, subject, described(wanted), _conversion_hint(node, value.type, wanted)
    )


def mismatch(
    scope: Scope, node: tree.Expr, value: ir.Expr, subject: str, need: str, hint: str | None = None
) -> ir.Expr:
    if value.type is not UNKNOWN:
        message = f"{subject} needs {need}, but this is {described(value.type)}"
        scope.report.error("wrong-type", message, node.span, hint)
    return ir.broken()


def _conversion_hint(node: tree.Expr, actual: Type, wanted: Type) -> str | None:
    if wanted is LENGTH and actual is NUMBER:
        return "give it a unit, such as `4in`, or multiply it by a length"
    if wanted is TRUTH and isinstance(actual, ListType):
        return "write `any(...)` to ask whether it has members"
    if wanted is TRUTH and isinstance(actual, Scale | Kind):
        return "compare it with something; for one of several, write `x in [this, that]`"
    if wanted is TRUTH:
        return "compare it with something, such as `> 0` or `!= none`"
    if isinstance(wanted, Kind) and isinstance(actual, Kind) and wanted.is_a(actual):
        return f"test `{node.span.text} is {wanted.name}` first"
    if wanted == ListType(actual):
        return "put it in square brackets"
    return None


def condition(node: tree.Expr, scope: Scope) -> tuple[ir.Expr, Scope]:
    """A test, and the scope in which it is known to have passed."""
    tests, parts = [], _conjuncts(node)
    scope.model.conditions.append(parts)
    for part in parts:
        tests.append(require(part, scope, TRUTH, "a condition"))
        scope = operators.narrowed(part, scope)
    return ir.all_of(tests).retyped(TRUTH), scope


def _conjuncts(node: tree.Expr) -> list[tree.Expr]:
    if isinstance(node, tree.Binary) and node.operator == "and":
        return _conjuncts(node.left) + _conjuncts(node.right)
    return [node]


def check_list(node: tree.Expr, scope: Scope, wanted: Type | None = None) -> tuple[ir.Expr, Type]:
    """A list, and the type of its members."""
    items = check(node, scope, wanted)
    if isinstance(items.type, ListType):
        return items, items.type.item
    return mismatch(scope, node, items, "this", "a list"), UNKNOWN


def text(node: tree.Expr, scope: Scope) -> ir.Expr:
    """Words for a reader. They are only worked out when read, so they may not roll dice."""
    return require(node, scope.child(pure=True, traced=False, reads=[]), TEXT, "this")


def shown(value: ir.Expr) -> ir.Expr:
    if value.type is NUMBER or value.type is TEXT:
        return ir.op(TEXT, "plain({})", value)
    return ir.op(TEXT, "show(S, {}, {})", value, ir.Const(shape_of(value.type)))


def _check(node: tree.Expr, scope: Scope, wanted: Type | None) -> ir.Expr:
    match node:
        case tree.Constant(value=value):
            plain = NONE if value is None else TRUTH if isinstance(value, bool) else NUMBER
            return ir.const(plain, value)
        case tree.Length():
            return ir.const(LENGTH, node.hundredths_of_mm)
        case tree.Text(parts=parts) if all(isinstance(part, str) for part in parts):
            return ir.const(TEXT, "".join(map(str, parts)))
        case tree.Text(parts=parts):
            pieces = [ir.Const(x) if isinstance(x, str) else shown(check(x, scope)) for x in parts]
            return ir.op(TEXT, "text({})", pieces)
        case tree.Name() | tree.Member() if lookup.names_entry(scope, node):
            kind = lookup.entry_named(scope.model, node, wanted)
            for ancestor in kind.lineage() if kind else ():
                ancestor.obtainable = True
            return lookup.card_of(kind) if kind else ir.broken()
        case tree.Name():
            return lookup.lower_name(node, scope, wanted)
        case tree.Member():
            return _member(node, scope)
        case tree.ListOf():
            item = wanted.item if isinstance(wanted, ListType) else None
            return _list(node, scope, UNKNOWN if wanted is UNKNOWN else item)
        case tree.Call():
            return calls.check_call(node, scope, wanted)
        case tree.Unary() if _is_negated_within(node):
            return ir.op(TRUTH, "(not {})", _check(node.operand, scope, TRUTH))
        case tree.Unary():
            return operators.unary(node, scope, wanted)
        case tree.Binary():
            return operators.binary(node, scope, wanted)
        case tree.Conditional():
            test, passed = condition(node.condition, scope)
            type_, (then, otherwise) = alike(
                [(node.then, passed), (node.otherwise, operators.failed(node.condition, scope))],
                wanted,
            )
            return ir.op(type_, ir.CONDITIONAL, then, test, otherwise)
        case tree.Query():
            return _query(node, scope, wanted)
        case tree.All():
            kind = lookup.kind_named(scope.model, node.kind)
            if kind is None:
                return ir.broken()
            kind.listed = kind.listed or ir.Cell()
            kind.tested = kind.tested or node.span
            return ir.op(ListType(kind), ir.ALL, kind.listed)
        case tree.During():
            return patterns.during(node.pattern, scope)
    raise AssertionError(node)


def alike(nodes: list[tuple[tree.Expr, Scope]], wanted: Type | None) -> tuple[Type, list[ir.Expr]]:
    """Checks expressions that must share a type, and finds that type."""
    if wanted in (PLACE, ListType(PLACE)) and wanted is not None:
        return wanted, [require(node, scope, wanted, "this") for node, scope in nodes]
    shared: Type = NONE
    values: dict[tree.Expr, ir.Expr] = {}
    for node, scope in sorted(nodes, key=lambda pair: lookup.is_only_a_step(*pair[::-1])):
        value = check(node, scope, wanted or (None if shared is NONE else shared))
        value = calls.convert(scope.model, value, shared) or value
        if value.type is LENGTH and all(x.constant == ir.Const(0) for x in values.values()):
            shared = LENGTH
        joined = common(shared, value.type)
        if joined is None:
            mismatch(scope, node, value, "to go with the others, this", described(shared))
        shared, values[node] = joined or UNKNOWN, value
    return shared, [values[node] for node, _ in nodes]


def _list(node: tree.ListOf, scope: Scope, item: Type | None) -> ir.Expr:
    type_, items = alike([(x, scope) for x in node.items], item)
    constants = [x.constant.value for x in items if x.constant]
    if len(constants) == len(items):
        return ir.const(ListType(type_), tuple(constants))
    return ir.tuple_of(ListType(type_), items)


def _member(node: tree.Member, scope: Scope) -> ir.Expr:
    owner, model = node.owner, scope.model
    if isinstance(owner, tree.Name) and not scope.variable(owner.text):
        key = fold(owner.text)
        event = model.events.get(key) if owner.capitalised else None
        if event and (event.field_named(node.name.text) or key not in model.entries):
            model.refer(owner.span, event)
            return member_of(patterns.innermost(event), node.name, scope)
        if owner.capitalised and key not in model.entries and key not in model.types:
            known = [x.name for x in model.events.values()]
            known += [kinds[0].name for kinds in model.entries.values()]
            known += lookup.names_in(scope)
            model.unknown("event or card", owner.text, owner.span, known)
            return ir.broken()
    return member_of(check(owner, scope.child(traced=False)), node.name, scope)


def member_of(
    owner: ir.Expr, name: tree.Name, scope: Scope, arguments: list[tree.Argument] | None = None
) -> ir.Expr:
    model, type_ = scope.model, owner.type
    if type_ is UNKNOWN:
        return ir.broken()
    if name.capitalised and isinstance(type_, Kind):
        trait = operators.trait_named(name, type_, scope)
        return ir.op(trait, "borne(S, {}, {})", owner, trait.index) if trait else ir.broken()
    if isinstance(type_, Event) and name.text == "cancelled":
        return ir.op(TRUTH, "{}[{}]", owner, CANCELLED)
    member: Member | None = None
    if isinstance(type_, Kind | Event):
        member = (
            type_.member(name.text) if isinstance(type_, Kind) else type_.field_named(name.text)
        )
    shared = model.game.members.get(name.text)
    if member is None and isinstance(shared, Value) and lookup.takes_first(model, shared, type_):
        member = shared
    if member is not None:
        model.refer(name.span, member)
        if arguments and not isinstance(member, Value):
            scope.report.error("wrong-arguments", f"`{name.text}` takes no arguments", name.span)
        if owner.constant and getattr(member, "word", "") == "track":
            futile.hand(model, owner, name.span)
        return lookup.read(scope, member, name.span, owner, arguments)
    if isinstance(type_, ListType):
        each = ir.op(type_.item, model.fresh())
        found = member_of(each, name, scope, arguments)
        if isinstance(found.type, ListType):
            return ir.op(found.type, "flat(S, [{} for {} in scan(S, {})])", found, each, owner)
        listed = UNKNOWN if found.type is UNKNOWN else ListType(found.type)
        return ir.op(listed, "tuple([{} for {} in scan(S, {})])", found, each, owner)
    if not (isinstance(type_, Kind) and type_.has_gaps):
        known = lookup.members_of(model, type_)
        model.unknown(
            f"field of {described(type_)}",
            name.text,
            name.span,
            known,
            _field_hint(scope, type_, name.text),
        )
    return ir.broken()


def _field_hint(scope: Scope, type_: Type, name: str) -> str | None:
    for kind in scope.model.kinds:
        if name in kind.members and isinstance(type_, Kind) and kind.is_a(type_):
            return f"only {described(kind)} has one: test `is {kind.name}` on a named thing first"
    is_plain = type_ in (NUMBER, LENGTH, TRUTH, TEXT)
    return f"what stands before the dot is already {described(type_)}" if is_plain else None


def member_scope(
    scope: Scope, name: tree.Name | None, at: tree.Node, item: Type
) -> tuple[ir.Expr, Scope]:
    """A scope with a name, or `it`, for each member of a list."""
    inner = scope.child(traced=False)
    return inner.bind(name.text if name else "it", (name or at).span, item), inner


def sort_key(node: tree.Expr, scope: Scope) -> ir.Expr:
    """Something to order by. A bracketed key may mix types: like is compared with like."""
    if isinstance(node, tree.ListOf):
        return ir.tuple_of(NONE, [sort_key(item, scope) for item in node.items])
    key = check(node, scope)
    type_ = key.type.item if isinstance(key.type, ListType) else key.type
    if is_ordered(type_) or type_ in (TRUTH, TEXT):
        return key
    return mismatch(scope, node, key, "ordering", "a number, a length or a step of a scale")


def _query(node: tree.Query, scope: Scope, wanted: Type | None) -> ir.Expr:
    keeps_list = node.operator in ("where", "sorted by")
    items, item = check_list(node.items, scope, wanted if keeps_list else None)
    each, inner = member_scope(scope, node.variable, node, item)
    if node.operator == "where":
        test, passed = condition(node.body, inner)
        known = lookup.variable(passed, node.variable.text if node.variable else "it") or each
        found = ir.op(ListType(known.type), _FILTER, each, items, test)
    elif node.operator == "each":
        result = check(node.body, inner, wanted.item if isinstance(wanted, ListType) else None)
        found = ir.op(
            ListType(result.type), "tuple([{} for {} in scan(S, {})])", result, each, items
        )
    elif node.operator == "sorted by":
        template = "tuple(sorted(scan(S, {}), key=lambda {}: {}))"
        found = ir.op(items.type, template, items, each, sort_key(node.body, inner))
    else:
        pick = "max" if node.operator == "highest by" else "min"
        template = pick + "(scan(S, {}), key=lambda {}: {}, default=None)"
        found = ir.op(item, template, items, each, sort_key(node.body, inner))
    return ir.broken() if items.type is UNKNOWN else found


def first_match(items: ir.Expr) -> ir.Expr | None:
    """`any(list where c)`, stopping at the first member that passes."""
    if items.template != _FILTER:
        return None
    return ir.op(TRUTH, "any(True for {0} in scan(S, {1}) if {2})", *items.operands)
