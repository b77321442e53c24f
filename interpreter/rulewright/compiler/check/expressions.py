"""Checks an expression, and gives its checked node. A mistake is reported, and checking goes on."""

from fractions import Fraction

from rulewright.compiler.check import calls, dice, fractions, lookup, operators, patterns
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Model, Value
from rulewright.compiler.model.types import (
    LENGTH,
    NONE,
    NUMBER,
    PLACE,
    POINT,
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
)
from rulewright.syntax import tree


def check(node: tree.Expr, scope: Scope, wanted: Type | None = None) -> checked.Expr:
    """`wanted` only settles what a name means. `require` insists on it."""
    found = _check(node, scope, wanted)
    found.span = node.span
    if scope.traced and not isinstance(found, checked.Constant) and _is_worth_noting(node):
        is_sum = found.type is NUMBER and checked.read_of(found) is not None
        return checked.Noted(node.span, found.type, found, is_sum and scope.mode != "rule")
    return found


def _is_worth_noting(node: tree.Expr) -> bool:
    if isinstance(node, tree.Unary):
        return _is_negated_within(node) and _is_worth_noting(node.operand)
    if isinstance(node, tree.Binary):
        return node.operator in ("is", "has", "in")
    return isinstance(node, tree.Name | tree.Member | tree.Call | tree.Query | tree.During)


def _is_negated_within(node: tree.Unary) -> bool:
    """Whether this is like `x has no Y`, where the test that is negated has no words of its own."""
    return node.operand.span == node.span


def converts(model: Model, actual: Type, wanted: Type) -> bool:
    if wanted is PLACE:
        return actual in (PLACE, POINT) or fits(actual, model.kind("Solid"))
    if isinstance(actual, ListType) and wanted == ListType(PLACE):
        return converts(model, actual.item, PLACE)
    return fits(actual, wanted)


def convert(model: Model, value: checked.Expr, wanted: Type) -> checked.Expr | None:
    """The value as the wanted type, if it can be one."""
    if fits(value.type, wanted):
        return value
    if wanted is LENGTH and value.type is NUMBER and checked.is_constant(value, 0):
        return value.copy(type_=LENGTH)
    if not converts(model, value.type, wanted):
        return None
    if not isinstance(value.type, ListType):
        return checked.Unary(value.span, PLACE, "place", value)
    member = checked.Local(value.span, value.type.item, checked.LocalName())
    place = checked.Unary(value.span, PLACE, "place", member)
    return checked.Query(value.span, wanted, "each", member.name, value, place)


def require(node: tree.Expr, scope: Scope, wanted: Type, subject: str) -> checked.Expr:
    value = check(node, scope, wanted)
    return convert(scope.model, value, wanted) or mismatch(
        scope, node, value, subject, described(wanted), _conversion_hint(node, value.type, wanted)
    )


def mismatch(
    scope: Scope,
    node: tree.Node,
    value: checked.Expr,
    subject: str,
    need: str,
    hint: str | None = None,
) -> checked.Expr:
    if value.type is not UNKNOWN:
        message = f"{subject} needs {need}, but this is {described(value.type)}"
        scope.report.error("wrong-type", message, node.span, hint)
    return checked.Broken(node.span)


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


def condition(node: tree.Expr, scope: Scope) -> tuple[checked.Expr, Scope]:
    """A test, and the scope in which it is known to have passed."""
    tests = []
    for part in _conjuncts(node):
        tests.append(require(part, scope, TRUTH, "a condition"))
        scope = operators.narrowed(part, scope)
    return checked.Junction(node.span, TRUTH, "and", tests), scope


def _conjuncts(node: tree.Expr) -> list[tree.Expr]:
    if isinstance(node, tree.Binary) and node.operator == "and":
        return _conjuncts(node.left) + _conjuncts(node.right)
    return [node]


def check_list(
    node: tree.Expr, scope: Scope, wanted: Type | None = None
) -> tuple[checked.Expr, Type]:
    """A list, and the type of its members."""
    items = check(node, scope, wanted)
    if isinstance(items.type, ListType):
        return items, items.type.item
    return mismatch(scope, node, items, "this", "a list"), UNKNOWN


def text(node: tree.Expr, scope: Scope) -> checked.Expr:
    """Words for a reader. They are only worked out when read, so they may not roll dice."""
    return require(node, scope.child(pure=True, traced=False), TEXT, "this")


def shown(value: checked.Expr) -> checked.Expr:
    return checked.Unary(value.span, TEXT, "shown", value)


def _check(node: tree.Expr, scope: Scope, wanted: Type | None) -> checked.Expr:
    span = node.span
    match node:
        case tree.Name() | tree.Member() if lookup.names_entry(scope, node):
            kind = lookup.entry_named(scope.model, node, wanted)
            for ancestor in kind.lineage() if kind else ():
                ancestor.obtainable = True
            return lookup.card_of(kind, span) if kind else checked.Broken(span)
        case tree.Name():
            return lookup.lower_name(node, scope, wanted)
        case tree.Member():
            return _member(node, scope)
        case tree.Call():
            return calls.check_call(node, scope, wanted)
        case tree.Binary():
            return operators.binary(node, scope, wanted)
        case tree.Constant(value=Fraction()):
            return fractions.report_alone(node, scope)
        case tree.Constant(value=value):
            plain = NONE if value is None else TRUTH if isinstance(value, bool) else NUMBER
            return checked.Constant(span, plain, value)
        case tree.Length():
            return checked.Constant(span, LENGTH, node.hundredths_of_mm)
        case tree.Text():
            return _text(node, scope)
        case tree.ListOf():
            item = wanted.item if isinstance(wanted, ListType) else None
            return _list(node, scope, UNKNOWN if wanted is UNKNOWN else item)
        case tree.Unary() if _is_negated_within(node):
            return operators.negation(_check(node.operand, scope, TRUTH))
        case tree.Unary():
            return operators.unary(node, scope)
        case tree.Conditional():
            test, passed = condition(node.condition, scope)
            failed = operators.failed(node.condition, scope)
            type_, (then, other) = alike([(node.then, passed), (node.otherwise, failed)], wanted)
            return checked.Conditional(span, type_, then, test, other)
        case tree.Query():
            return _query(node, scope, wanted)
        case tree.All():
            if (kind := lookup.kind_named(scope.model, node.kind)) is None:
                return checked.Broken(span)
            kind.tested = kind.tested or span
            return checked.Every(span, ListType(kind), kind)
        case tree.During():
            return patterns.during(node.pattern, scope)
    raise AssertionError(node)


def _text(node: tree.Text, scope: Scope) -> checked.Expr:
    if all(isinstance(part, str) for part in node.parts):
        return checked.Constant(node.span, TEXT, "".join(map(str, node.parts)))
    pieces = [
        checked.Constant(node.span, TEXT, part)
        if isinstance(part, str)
        else shown(check(part, scope))
        for part in node.parts
    ]
    return checked.Text(node.span, TEXT, pieces)


def alike(
    nodes: list[tuple[tree.Expr, Scope]], wanted: Type | None
) -> tuple[Type, list[checked.Expr]]:
    """Checks expressions that must share a type, and finds that type."""
    if wanted in (PLACE, ListType(PLACE)) and wanted is not None:
        return wanted, [require(node, scope, wanted, "this") for node, scope in nodes]
    shared: Type = NONE
    values: dict[tree.Expr, checked.Expr] = {}
    for node, scope in sorted(nodes, key=lambda pair: lookup.is_only_a_step(*pair[::-1])):
        value = check(node, scope, wanted or (None if shared is NONE else shared))
        value = convert(scope.model, value, shared) or value
        if value.type is LENGTH and shared is NUMBER and all(map(_is_zero, values.values())):
            shared = LENGTH
        joined = common(shared, value.type)
        if joined is None:
            mismatch(scope, node, value, "to go with the others, this", described(shared))
        shared, values[node] = joined or UNKNOWN, value
    return shared, [values[node] for node, _ in nodes]


def _is_zero(value: checked.Expr) -> bool:
    return checked.is_constant(value, 0)


def _list(node: tree.ListOf, scope: Scope, item: Type | None) -> checked.Expr:
    type_, items = alike([(x, scope) for x in node.items], item)
    constants = [each.value for each in items if isinstance(each, checked.Constant)]
    if len(constants) == len(items):
        return checked.Constant(node.span, ListType(type_), tuple(constants))
    return checked.ListOf(node.span, ListType(type_), items)


def _member(node: tree.Member, scope: Scope) -> checked.Expr:
    owner, model = node.owner, scope.model
    if isinstance(owner, tree.Name) and not scope.variable(owner.text):
        view, name = scope.view, owner.text
        event = view.event(name) if lookup.is_proper(scope, owner) else None
        if event and (view.field(event, node.name.text) or not view.entries(name)):
            model.refer(owner.span, event)
            return member_of(checked.Running(owner.span, event, event), node.name, scope)
        if owner.capitalised and not view.entries(name) and not view.type(name):
            known = [x.name for x in model.events.values()]
            known += [kinds[0].name for kinds in model.entries.values()]
            known += lookup.names_in(scope)
            model.unknown("event or card", owner.text, owner.span, known)
            return checked.Broken(node.span)
    return member_of(check(owner, scope.child(traced=False)), node.name, scope)


def member_of(
    owner: checked.Expr, name: tree.Name, scope: Scope, arguments: list[tree.Argument] | None = None
) -> checked.Expr:
    model, type_, span = scope.model, owner.type, owner.span.through(name.span)
    if type_ is UNKNOWN:
        return checked.Broken(span)
    if isinstance(type_, Kind) and lookup.is_proper(scope, name, type_):
        trait = operators.trait_named(name, type_, scope)
        return checked.Trait(span, trait, "first", owner, trait) if trait else checked.Broken(span)
    if isinstance(type_, Event) and name.text == "cancelled":
        return checked.Cancelled(span, TRUTH, owner)
    if member := lookup.after_dot(scope, type_, name.text):
        model.refer(name.span, member)
        if arguments and not isinstance(member, Value):
            scope.report.error("wrong-arguments", f"`{name.text}` takes no arguments", name.span)
        return lookup.read(scope, member, name.span, owner, arguments)
    if isinstance(type_, ListType):
        each = checked.Local(span, type_.item, checked.LocalName())
        found = member_of(each, name, scope, arguments)
        if isinstance(found.type, ListType):
            return checked.Query(span, found.type, "each flattened", each.name, owner, found)
        listed = UNKNOWN if found.type is UNKNOWN else ListType(found.type)
        return checked.Query(span, listed, "each", each.name, owner, found)
    if not (isinstance(type_, Kind) and type_.has_gaps):
        known, hint = lookup.members_of(model, type_), _field_hint(scope, type_, name.text)
        model.unknown(f"field of {described(type_)}", name.text, name.span, known, hint)
    return checked.Broken(span)


def _field_hint(scope: Scope, type_: Type, name: str) -> str | None:
    for kind in scope.model.kinds:
        if name in kind.members and isinstance(type_, Kind) and kind.is_a(type_):
            return f"only {described(kind)} has one: test `is {kind.name}` on a named thing first"
    is_plain = type_ in (NUMBER, LENGTH, TRUTH, TEXT)
    return f"what stands before the dot is already {described(type_)}" if is_plain else None


def member_scope(
    scope: Scope, name: tree.Name | None, at: tree.Node, item: Type
) -> tuple[checked.LocalName, Scope]:
    """A scope with a name, or `it`, for each member of a list."""
    inner = scope.child(traced=False)
    return inner.bind(name.text if name else "it", (name or at).span, item), inner


def sort_key(node: tree.Expr, scope: Scope) -> checked.Expr:
    """Something to order by. A bracketed key may mix types: like is compared with like."""
    if isinstance(node, tree.ListOf):
        return checked.ListOf(node.span, NONE, [sort_key(item, scope) for item in node.items])
    key = check(node, scope)
    type_ = key.type.item if isinstance(key.type, ListType) else key.type
    if is_ordered(type_) or type_ in (TRUTH, TEXT):
        return key
    return mismatch(scope, node, key, "ordering", "a number, a length or a step of a scale")


def _query(node: tree.Query, scope: Scope, wanted: Type | None) -> checked.Expr:
    keeps_list = node.operator in ("where", "sorted by")
    items, item = check_list(node.items, scope, wanted if keeps_list else None)
    member, inner = member_scope(scope, node.variable, node, item)
    type_: Type
    if node.operator == "where":
        body, passed = condition(node.body, inner)
        narrowed = passed.variable(member.text)
        type_ = ListType((narrowed and narrowed.type) or item)
    elif node.operator == "each":
        body = check(node.body, inner, wanted.item if isinstance(wanted, ListType) else None)
        type_ = ListType(body.type)
    else:
        body, type_ = sort_key(node.body, inner), items.type if keeps_list else item
    if items.type is UNKNOWN:
        return checked.Broken(node.span)
    query = checked.Query(node.span, type_, node.operator, member, items, body)
    if node.operator.endswith(" by"):
        dice.check_order(query, scope)
    return query
