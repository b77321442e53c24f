"""Writes a checked expression as a Python one."""

from collections.abc import Iterable
from typing import assert_never

from rulewright.compiler.codegen import members
from rulewright.compiler.codegen.cells import Cell
from rulewright.compiler.codegen.writer import Writer, call, tuple_of
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Field, Value
from rulewright.compiler.model.types import (
    LENGTH,
    NONE,
    NUMBER,
    POINT,
    TEXT,
    TRUTH,
    Kind,
    ListType,
    Primitive,
    Scale,
    Type,
)
from rulewright.engine import layout
from rulewright.engine.program import Shape
from rulewright.names import spoken

_IMPLIED = {
    "self": "me",
    "provider": f"ev[{layout.PROVIDER}]",
    "event": "ev",
    "subject": "a0",
    "total": "total",
    "trait": "a1",
    "firing": "S.firing",
}
_ON_NUMBERS = {
    **{sign: f"({{}} {sign} {{}})" for sign in ("+", "-", "<", "<=", ">", ">=")},
    "*": "bounded({} * {})",
    "/": "({} // {})",
    "over": "({} / {})",
    "at least": "max({}, {})",
    "at most": "min({}, {})",
}
_ON_LISTS = {
    "+": "join",
    "-": "without",
    "..": "numbers",
    "union": "union",
    "without one": "without_one",
}
_ON_CARDS = {"-": "without_cards", "without one": "without_one_card"}
_QUERIES = {
    "where": "tuple([{member} for {member} in {items} if {body}])",
    "each": "tuple([{body} for {member} in {items}])",
    "each flattened": "flat(S, [{body} for {member} in {items}])",
    "sorted by": "tuple(sorted({items}, key=lambda {member}: {body}))",
    "highest by": "max({items}, key=lambda {member}: {body}, default=None)",
    "lowest by": "min({items}, key=lambda {member}: {body}, default=None)",
}
# Exact odds can do these to a pool of dice all at once.
_ON_POOLS = {
    "where": "where(S, {items}, lambda {member}: {body})",
    "each": "each(S, {items}, lambda {member}: {body})",
    "sorted by": "sorted_by(S, {items}, lambda {member}: {body})",
}
# And these, which roll for each member, can give them a pool.
_ROLLING = {
    "where": "where(S, {items}, lambda {member}: {body}, True)",
    "each": "each(S, {items}, lambda {member}: {body}, True)",
}
# Built-ins whose results keep to the limit on numbers.
_MEASURES = frozenset({"count", "column_of", "row_of", "x_of", "y_of", "distance", "sum"})
# Built-ins that cost less than a call to them would.
_INLINED = {
    "count": "len({})",
    "any": "(len({}) > 0)",
    "first": "({} or (None,))[0]",
    "last": "({} or (None,))[-1]",
}


def expression(writer: Writer, node: checked.Expr) -> str:
    """Lists of lists share their members, and could grow vast for a few steps unless weighed."""
    text = unweighed(writer, node)
    if node.type is not TRUTH and text not in writer.reading and (words := _words_for(node)):
        writer.reading[text] = words
    is_nested = isinstance(node.type, ListType) and isinstance(node.type.item, ListType)
    is_known = isinstance(
        node, checked.Constant | checked.Omitted | checked.Implied | checked.Noted
    )
    return call("weigh", text) if is_nested and not is_known else text


def _words_for(node: checked.Expr) -> str | None:
    """What to call it if it is `none`. An argument that was left out has no words of its own."""
    match node:
        case checked.Local():
            return node.name.text
        case checked.Parameter():
            return node.field.name
        case checked.Running():
            return node.event.name
        case checked.Read() if node.member.name not in node.span.text:
            return node.member.name
        case checked.Constant() | checked.Implied() | checked.Omitted() | checked.Text():
            return None
    return " ".join(node.span.text.split())


def expressions(writer: Writer, nodes: Iterable[checked.Expr]) -> list[str]:
    return [expression(writer, node) for node in nodes]


def unweighed(writer: Writer, node: checked.Expr) -> str:
    writer.count(node)
    match node:
        case checked.Read():
            return members.read(writer, node)
        case checked.IsLike():
            return call("is_like", *expressions(writer, [node.trait, node.other]))
        case checked.Implied():
            return _IMPLIED[node.role]
        case checked.Constant():
            return writer.constant(node.value)
        case checked.Local():
            return writer.local(node.name)
        case checked.Parameter(field=Field(owner=Value() as owner)):
            return f"a{owner.parameters.index(node.field)}"
        case checked.Binary():
            return _binary(writer, node)
        case checked.Junction():
            return junction(expressions(writer, node.tests), node.operator)
        case checked.Unary() if node in writer.caption_numbers:
            return members.numeral(writer, node.operand, _unary(writer, node))
        case checked.Unary():
            return _unary(writer, node)
        case checked.Call():
            return _call(writer, node)
        case checked.Query() if node.operator in _ON_POOLS and _treats_dice_alike(node):
            return _query(writer, node, _ON_POOLS[node.operator])
        case checked.Query() if node.operator in _ROLLING and _rolls_a_pool(node):
            return _query(writer, node, _ROLLING[node.operator])
        case checked.Query():
            return _query(writer, node, _QUERIES[node.operator])
        case checked.Trait():
            return _trait(writer, node)
        case checked.ListOf():
            return tuple_of(kept(writer, item) for item in node.items)
        case checked.Text():
            return call("text", *expressions(writer, node.pieces))
        case checked.Conditional():
            return "({} if {} else {})".format(
                *expressions(writer, [node.then, node.test, node.otherwise])
            )
        case checked.Omitted():
            return "Missing"
        case checked.Captured():
            return f"{writer.slot('me', layout.TIMER_CAPTURED)}[{node.position}]"
        case checked.Running():
            return writer.cell(Cell("running", node.event))
        case checked.Every():
            return members.counted(writer, writer.cell(Cell("things", node.kind)), node.kind)
        case checked.Arguments(type=ListType(item=item)):
            return call("arguments", "ev", writer.constant(shape_of(item)))
        case checked.Cancelled():
            return f"{expression(writer, node.event)}[{layout.CANCELLED}]"
        case checked.IsKind() if is_cheap(node.thing):
            thing = expression(writer, node.thing)
            lineage = f"S.kinds[{writer.slot(thing, layout.KIND)}].lineage"
            return f"({thing} is not None and {node.kind.index} in {lineage})"
        case checked.IsKind():
            return call("is_of", expression(writer, node.thing), node.kind.index)
        case checked.Narrowed(read=read, type=Kind() as kind):
            own, text = read.member, expression(writer, read)
            is_steady = isinstance(own, Field) and not own.is_set and not own.modifiers
            return text if is_steady else call("still", text, kind.index)
        case checked.Legality():
            helper = "refusal" if node.question == "refusal" else "is_allowed"
            return call(helper, proposal(writer, node.proposal))
        case checked.Explain():
            return members.explained(writer, node.amount)
        case checked.Noted():
            value, span = expression(writer, node.value), writer.constant(node.span)
            if node.with_terms:
                return call("note_sum", value, f"lambda: {members.terms(writer, node.value)}", span)
            return call("note", value, writer.constant(shape_of(node.type)), span)
    raise AssertionError(node)


def junction(tests: list[str], word: str = "and") -> str:
    if len(tests) == 1 and word == "and":
        return tests[0]
    return f"({f' {word} '.join(tests) or word == 'and'})"


def proposal(writer: Writer, node: checked.Proposal) -> str:
    """Two arguments: the cells that list the actions' providers, and the values allowed."""
    cells = [str(writer.cells.number(Cell("providers", target))) for target in node.targets]
    pairs = [
        f"{writer.constant(name)}: {expression(writer, own)}" for name, own in node.allowed.items()
    ]
    return f"{tuple_of(cells)}, {{{', '.join(pairs)}}}"


def shape_of(type_: Type) -> Shape:
    if isinstance(type_, ListType):
        return Shape("list", item=shape_of(type_.item))
    if isinstance(type_, Scale):
        return Shape("scale", members=tuple(map(spoken, type_.members)))
    if isinstance(type_, Kind):
        return Shape("thing", kind=type_.index)
    return Shape(type_.name.lower() if isinstance(type_, Primitive) else "other")


def is_cheap(node: checked.Expr) -> bool:
    """Whether it is a local or a parameter, which costs less to repeat than to pass."""
    return isinstance(node, checked.Local | checked.Implied) or bool(checked.parameter_of(node))


def is_pool(node: checked.Expr) -> bool:
    """Whether it is a list that may hold the faces of dice."""
    item = node.type.item if isinstance(node.type, ListType) else None
    is_fixed = isinstance(node, checked.Constant) or getattr(node, "operator", None) == ".."
    return (item in (NUMBER, LENGTH) or isinstance(item, Scale)) and not is_fixed


def _treats_dice_alike(node: checked.Query) -> bool:
    return is_pool(node.items) and not checked.rolls(node.body)


def _rolls_a_pool(node: checked.Query) -> bool:
    return is_pool(node) and checked.rolls(node.body)


def is_search(node: checked.Expr | None) -> bool:
    """Whether it goes over a list."""
    match node:
        case checked.Binary(operator="in"):
            return not isinstance(node.right, checked.Constant)
        case checked.Call():
            return _first_match(node) is not None
    return isinstance(node, checked.Query)


def _unary(writer: Writer, node: checked.Unary) -> str:
    operand, type_ = expression(writer, node.operand), node.operand.type
    match node.operator:
        case "-" | "not":
            return f"({node.operator} {operand})"
        case "exact" | "whole":
            return f"{node.operator}({operand})"
        case "gone":
            return call("have_left", operand)
        case "shown" if type_ in (NUMBER, TEXT):
            return f"plain({operand})"
        case "shown":
            return call("show", operand, writer.constant(shape_of(type_)))
        case "place" if type_ is POINT:
            return f"spot({operand})"
        case "place" if is_cheap(node.operand):
            return f"({writer.slot(operand, layout.BODY)} or {call('place', operand)})"
        case "place":
            return call("place", operand)
    assert_never(node.operator)


def _binary(writer: Writer, node: checked.Binary) -> str:
    operator = node.operator
    if operator == "otherwise":
        return _otherwise(writer, node.left, expression(writer, node.right))
    if isinstance(node.type, ListType) and operator in _ON_LISTS:
        # Taking away compares the members, and leaves a list that may weigh far less.
        side = unweighed if operator == "+" else expression
        right = side(writer, node.right)
        if operator == "without one" and isinstance(node.right.type, ListType):
            right = call("weigh", right)
        is_mixed = operator in _ON_CARDS and writer.mixes(node.left, node.right)
        helper = (_ON_CARDS if is_mixed else _ON_LISTS)[operator]
        if operator == "-" and is_pool(node.left):
            helper = "without_faces"
        return call(helper, side(writer, node.left), right)
    left = expression(writer, node.left)
    if operator == "=":
        return _equality(writer, left, node.left, node.right)
    if operator == "in":
        return _membership(writer, left, node.left, node.right)
    right = expression(writer, node.right)
    if isinstance(node.type, Scale) and operator in "+-":
        return f"clamp({left} {operator} {right}, {len(node.type.members) - 1})"
    return _ON_NUMBERS[operator].format(left, right)


def kept(writer: Writer, node: checked.Expr) -> str:
    """An expression whose result is handed on. Fed back, a sum would soon have endless digits."""
    text = expression(writer, node)
    may_grow = node.type in (NUMBER, LENGTH) and any(map(_may_double, checked.walk([node])))
    return f"bounded({text})" if may_grow else text


def _may_double(node: checked.Node) -> bool:
    match node:
        case checked.Binary(operator="+" | "-", left=left, right=right):
            return not (_is_bounded(left) or _is_bounded(right))
    return False


def _is_bounded(node: checked.Expr) -> bool:
    match node:
        case checked.Call(builtin=builtin):
            return builtin.name in _MEASURES
        case checked.Binary():
            return node.operator == "*"
    return isinstance(node, checked.Constant)


def _otherwise(writer: Writer, first: checked.Expr, fallback: str) -> str:
    """A piece or point is tested for `none` before it is made a place."""
    name = checked.LocalName()
    found: checked.Expr = checked.Local(first.span, first.type, name)
    match first:
        case checked.Binary(operator="otherwise"):
            return _otherwise(writer, first.left, _otherwise(writer, first.right, fallback))
        case checked.Unary(operator="place", operand=inner):
            found = checked.Unary(first.span, first.type, "place", found.copy(type_=inner.type))
            first = inner
    value, result = writer.local(name), unweighed(writer, found)
    choice = f"lambda {value}: {fallback} if {value} is None else {result}"
    return f"({choice})({expression(writer, first)})"


def _equality(writer: Writer, text: str, left: checked.Expr, right: checked.Expr) -> str:
    if isinstance(right, checked.Constant) and right.type is NONE:
        return f"({text} is None)"
    if isinstance(right, checked.Constant) and isinstance(right.type, Kind):
        return _is_among_cards(writer, text, [right.value])
    if isinstance(left.type, ListType):
        text = call("weigh", text)
    elif writer.mixes(left, right):
        return call("is_same", text, expression(writer, right))
    return f"({text} == {expression(writer, right)})"


def _membership(writer: Writer, text: str, member: checked.Expr, items: checked.Expr) -> str:
    match member, items:
        case _, checked.Constant(type=ListType(Kind())):
            return _is_among_cards(writer, text, items.value)
        case checked.Constant(type=Kind()), _:
            each = writer.local()
            same = _is_among_cards(writer, each, [member.value])
            return f"any({same} for {each} in {call('scan', expression(writer, items))})"
        case _ if isinstance(member.type, Kind) and writer.mixes(member, items):
            return call("is_among", text, expression(writer, items))
        case _, checked.Constant():
            return f"({text} in {expression(writer, items)})"
    return f"({text} in {call('scan', expression(writer, items))})"


def _is_among_cards(writer: Writer, thing: str, cards: Iterable[int | None]) -> str:
    """A thing in play equals the card that it was made from, or the test could never pass."""
    kinds = tuple(card and writer.model.cards[card].kind.index for card in cards)
    return call("is_exactly", thing, writer.constant(kinds))


def _trait(writer: Writer, node: checked.Trait) -> str:
    holder, trait = expression(writer, node.holder), node.trait
    if node.question == "own" and isinstance(trait, Kind):
        return call("borne_by", holder, trait.index)
    if not isinstance(trait, Kind):
        card = expression(writer, trait)
        if node.question == "own":
            return call("matching_parts", holder, card)
        return call("has_like", holder, card)
    if node.question == "has" and not writer.model.is_switched(trait):
        return f"({trait.index} in {writer.slot(holder, layout.MARKS)})"
    first = call("borne", holder, trait.index)
    return first if node.question == "first" else f"({first} is not None)"


def _query(writer: Writer, node: checked.Query, template: str) -> str:
    items = expression(writer, node.items)
    write = kept if node.operator == "each" else expression
    body, steps = writer.priced(lambda: write(writer, node.body))
    if node.operator.endswith(" by") and isinstance(node.body.type, ListType):
        body = call("weigh", body)  # keys are compared member by member
    scanned = call("scan", items, 1 + steps)
    return template.format(member=writer.local(node.member), items=scanned, body=body)


def deferred(writer: Writer, node: checked.Expr) -> str:
    """An expression that pays its own way, for a lambda that may be called any number of times."""
    text, steps = writer.priced(lambda: expression(writer, node))
    return f"(S.spend({steps}) or {text})" if steps else text


def _first_match(node: checked.Call) -> checked.Query | None:
    """The query in `any(list where c)`, which can stop at its first pass unless it rolls."""
    match node.builtin.name, node.arguments:
        case "any", [checked.Query(operator="where") as query] if not checked.rolls(query.body):
            return query
    return None


def _call(writer: Writer, node: checked.Call) -> str:
    if query := _first_match(node):
        return _query(writer, query, "any(True for {member} in {items} if {body})")
    match node.builtin.name, node.arguments:
        # Things cannot make a pool, unless all that is asked is how many there are.
        case "count", [checked.Query(operator="where") as query] if checked.rolls(query.body):
            return f"len({_query(writer, query, _ROLLING['where'])})"
    name, machine = node.builtin.name, ["S"] if node.builtin.needs_machine else []
    arguments = ", ".join([*machine, *expressions(writer, node.arguments)])
    text = _INLINED.get(name, f"builtin_{name}({{}})").format(arguments)
    return call("forget", text) if name == "shuffled" and holds_things(node.type) else text


def holds_things(type_: Type | None) -> bool:
    return holds_things(type_.item) if isinstance(type_, ListType) else isinstance(type_, Kind)
