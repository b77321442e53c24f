"""Writes the code that reads, sets and explains fields and values.

A field that no rule modifies is a plain read.
"""

from collections.abc import Callable

from rulewright.compiler.check.members import listed_trait, parameter, shapes_body
from rulewright.compiler.codegen import expressions
from rulewright.compiler.codegen.cells import Cell
from rulewright.compiler.codegen.costs import A_STEP
from rulewright.compiler.codegen.writer import Line, Writer, call, spend
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Field, Member, Value
from rulewright.compiler.model.types import LENGTH, NUMBER, PLACE, POINT, TEXT, Kind, ListType, Type
from rulewright.engine import layout
from rulewright.names import spoken

_MANY_MODIFIERS = 8


def subjects(member: Member) -> list[str]:
    """The Python parameters that say whose member is meant."""
    return [f"a{n}" for n in range(len(member.parameters) if isinstance(member, Value) else 1)]


def read(writer: Writer, node: checked.Read) -> str:
    arguments = [expressions.kept(writer, argument) for argument in node.arguments]
    if node.member is writer.model.thing.members["player"]:
        own = f"S.player_of({arguments[0]})"
        is_cheap = expressions.is_cheap(node.arguments[0])
        return f"({writer.slot(arguments[0], layout.PLAYER)} or {own})" if is_cheap else own
    member = node.member
    if node.unmodified:
        return _unmodified(writer, member, arguments)
    if node.destination is not None and member.modifiers:
        owner, destination = writer.local(), expressions.expression(writer, node.destination)
        base, total = _unmodified(writer, member, [owner]), read_member(writer, member, [owner])
        return f"(lambda {owner}: {base} if {owner} == {destination} else {total})({arguments[0]})"
    text = read_member(writer, member, arguments)
    trait = listed_trait(writer.model, member)
    return counted(writer, text, trait) if trait else text


def counted(writer: Writer, traits: str, kind: Kind) -> str:
    """A list of things of a kind, without any granted copies that stand by."""
    is_granted = kind.holder is not None and any(own.is_a(kind) for own in writer.granted)
    return call("counted", traits) if is_granted else traits


def reader(writer: Writer, member: Member) -> str:
    """The function that gives a member with its modifiers."""
    return _function(writer, member, _modified)


def read_member(writer: Writer, member: Member, arguments: list[str]) -> str:
    if member.modifiers:
        return call(reader(writer, member), *arguments)
    return _unmodified(writer, member, arguments)


def _unmodified(writer: Writer, member: Member, arguments: list[str]) -> str:
    match member.base, arguments:
        case _, [owner] if isinstance(member.owner, Event):
            return f"{owner}[{writer.slots[member]}]"
        case _, [owner] if isinstance(member, Field):
            return writer.slot(owner, writer.slots[member])
        case checked.Every() as every, []:
            return expressions.expression(writer, every)
        case checked.Constant(value=value), []:
            # Boxed, because Python would warn of a literal in a test for `none`.
            return f"{writer.constant((value,))}[0]"
        case checked.Read(member=Value(base=checked.Constant(), modifiers=[]), arguments=[]), []:
            return expressions.expression(writer, member.base)
    return call(_function(writer, member, _plain), *arguments)


def store(writer: Writer, place: checked.Read, value: str) -> str:
    field, owner = place.member, expressions.expression(writer, place.arguments[0])
    if isinstance(field.owner, Event):
        return f"{owner}[{writer.slots[field]}] = {value}"
    if field.word == "holder":
        return call("hand_over", owner, value)
    if shapes_body(writer.model, field):
        return call("reshape", owner, writer.slots[field], value)
    return f"S.put({owner}, {writer.slots[field]}, {value})"


def defaults(writer: Writer, fields: list[Field]) -> list[Line]:
    """Fills in the arguments that were left out, and the tracks."""
    lines = []
    for field in fields:
        if field.base is not None and field.word in ("passed", "track"):
            here = expressions.unweighed(writer, parameter(writer.model, field, field.span))
            test = f"if {here} is Missing: " if field.word == "passed" else ""
            value = expressions.expression(writer, field.base)
            lines.append(Line(field.span, f"{test}{here} = {value}"))
    return lines


def bounds(writer: Writer, fields: list[Field]) -> list[Line]:
    """Brings the parameters within their `at least` and `at most`."""
    lines = []
    for field in fields:
        if field.bounded is not None:
            here = f"ev[{writer.slots[field]}]"
            value = expressions.expression(writer, field.bounded)
            lines.append(Line(field.span, f"if {here} is not None: {here} = {value}"))
    return lines


def is_fractional(member: Member) -> bool:
    return any(rule.is_fractional for rule in member.modifiers)


def _function(writer: Writer, member: Member, body: Callable[[Writer, Member], list[Line]]) -> str:
    return writer.function(
        (body, member), member.span, subjects(member), lambda: body(writer, member)
    )


def _base(writer: Writer, member: Member) -> list[Line]:
    span = member.span
    if not isinstance(member, Value):
        return [Line(span, f"total = {_unmodified(writer, member, ['a0'])}")]
    assert member.base is not None
    # Values that read values can multiply their work without any loop.
    calls_others = any(isinstance(own.member, Value) for own in writer.model.index.reads(member))
    base, parameters = member.base, member.parameters

    def lines() -> list[Line]:
        filled = defaults(writer, parameters)
        return [*filled, Line(span, f"total = {expressions.expression(writer, base)}")]

    return writer.paid(span, lines, int(calls_others or expressions.is_search(base)))


def _plain(writer: Writer, member: Member) -> list[Line]:
    lines = _base(writer, member)
    if _is_dear(writer, member):
        return _remembered(writer, member, lines)
    return [*lines, Line(member.span, "return total")]


def _modified(writer: Writer, member: Member) -> list[Line]:
    span, lines = member.span, _base(writer, member)
    modify = call("modify", "me", "total", *subjects(member))
    body = [
        *spend(span, "len(listed)"),
        Line(span, f"for _, modify, me, _ in listed: total = {modify}"),
    ]
    body += [Line(span, "total = whole(total)")] if is_fractional(member) else []
    if isinstance(member, Value):
        listed, opening = _listed(writer, member), _handover(writer, member)
    else:
        listed, opening = writer.cell(Cell("modifiers", member)), []
    if _is_dear(writer, member):
        lines.append(Line(span, f"if listed := {listed}:", body))
        return [*opening, *_remembered(writer, member, lines)]
    if isinstance(member, Field) and member.owner is not writer.model.game:
        last, in_play = call("last_stood", "a0", writer.slots[member]), layout.IN_PLAY
        lines.append(Line(span, f"if not {writer.slot('a0', in_play)}: return {last}"))
    # Most have no modifier in force, and then cost less to read than to remember.
    lines.append(Line(span, f"if not (listed := {listed}): return total"))
    return [*opening, *lines, *_remembered(writer, member, body)]


def _is_dear(writer: Writer, member: Member) -> bool:
    """Whether its base costs more to work out than to look up."""
    if not isinstance(member, Value):
        return False
    nodes = writer.model.index.within(member)
    is_long = sum(map(writer.cost_of, nodes)) >= A_STEP // 2
    return is_long or any(isinstance(node, checked.Call | checked.Query) for node in nodes)


def _handover(writer: Writer, value: Value) -> list[Line]:
    """Several modifiers often read the same values. Exact odds can spare more of the work still."""
    if len(value.modifiers) < 2:
        return []
    in_force, read = writer.cell(Cell("modifiers", value)), _function(writer, value, _modified)
    arguments = ", ".join([read, *subjects(value)])
    ways = {
        f"S.is_branching and S.memo is None and len({in_force}) > 1": f"S.dice.read({arguments})"
    }
    if len(value.modifiers) >= _MANY_MODIFIERS:
        test = f"S.memo is None and len({in_force}) >= {_MANY_MODIFIERS}"
        ways[test] = call("remembering", arguments)
    return [Line(value.span, f"if {test}: return {way}") for test, way in ways.items()]


def _listed(writer: Writer, member: Member) -> str:
    """The modifiers in force, with those that left play along with what is asked about."""
    cell = Cell("modifiers", member)
    types = [own.type for own in member.parameters] if isinstance(member, Value) else [member.owner]
    things = [f"a{n}" for n, type_ in enumerate(types) if isinstance(type_, Kind)]
    if not things or all(rule.group.owner.is_game for rule in member.modifiers):
        return writer.cell(cell)
    stay = " and ".join(f"(not {own} or {writer.slot(own, layout.LAST)} is None)" for own in things)
    departed = call("with_departed", writer.cells.number(cell), *things)
    return f"({writer.cell(cell)} if {stay} else {departed})"


def _remembered(writer: Writer, member: Member, lines: list[Line]) -> list[Line]:
    """Returns the total. A value of things and places is kept while nothing can change."""
    span, result = member.span, Line(member.span, "return total")
    parameters = member.parameters if isinstance(member, Value) else []
    if _is_text(member.type) or not all(map(_is_key, parameters)):
        return [*lines, result]
    key = ", ".join([writer.constant(object()), *subjects(member)])
    look = [Line(span, f"key = ({key},)"), Line(span, "if key in memo: return memo[key]")]
    return [
        Line(span, "memo = None if S.checking else S.memo"),
        Line(span, "if memo is not None:", look),
        *lines,
        Line(span, "if memo is not None: memo[key] = total"),
        result,
    ]


def _is_text(type_: Type | None) -> bool:
    """It depends on who reads it: the rules see the name of a hidden thing, and a player not."""
    return _is_text(type_.item) if isinstance(type_, ListType) else type_ is TEXT


def _is_key(parameter: Field) -> bool:
    """Numbers are not: to look one up would be to look at the dice in it."""
    return isinstance(parameter.type, Kind) or parameter.type in (PLACE, POINT)


def explained(writer: Writer, amount: checked.Expr) -> str:
    """Also passes on what the sum is about, so that odds can say whose roll it is."""
    about = []
    if own := _first_value(amount):
        about.append(writer.constant(spoken(own.member.name)))
        for argument in own.arguments:
            if (shape := expressions.shape_of(argument.type)).name in ("thing", "scale"):
                value = expressions.expression(writer, argument)
                about.append(f"({value}, {writer.constant(shape)})")
    return call("explain", terms(writer, amount), *about)


def numeral(writer: Writer, amount: checked.Expr, words: str) -> str:
    """A number in a caption, which gives its terms to whoever collects `Machine.numerals`."""
    inner = amount
    if isinstance(amount, checked.Call) and amount.builtin.name in ("min", "max"):
        inner = next((own for own in amount.arguments if _first_value(own)), amount)
    value = _first_value(inner)
    name = spoken(value.member.name) if value else amount.span.text
    about = writer.constant((name, amount.span, amount.type is LENGTH))
    noting, _ = writer.priced(  # play never runs this, and so does not pay for it
        lambda: call(
            "numeral", words, expressions.expression(writer, amount), terms(writer, inner), about
        )
    )
    return f"({words} if S.numerals is None else {noting})"


def _first_value(amount: checked.Expr) -> checked.Read | None:
    if sides := _sides(amount):
        return _first_value(sides[0]) or _first_value(sides[2])
    own = checked.read_of(amount)
    return own if own and not isinstance(own.member.owner, Event) else None


def terms(writer: Writer, amount: checked.Expr, label: str = "") -> str:
    """A sum as a list of amounts and their reasons, opening up every value in it."""
    if sides := _sides(amount):
        left, right = (terms(writer, side, label) for side in (sides[0], sides[2]))
        return f"{left} + {right}" if sides[1] == "+" else f"{left} + negated({right})"
    if own := checked.read_of(amount):
        if not isinstance(own.member.owner, Event):
            arguments = expressions.expressions(writer, own.arguments)
            return call(_function(writer, own.member, _terms), *arguments)
        label = spoken(own.member.name)
    origin = writer.constant((amount.span, None, ""))
    return f"[({expressions.expression(writer, amount)}, {writer.constant(label)}, {origin})]"


def _sides(amount: checked.Expr) -> tuple[checked.Expr, str, checked.Expr] | None:
    match amount:
        case checked.Unary(operator="-"):
            return checked.Constant(amount.span, NUMBER, 0), "-", amount.operand
        case checked.Binary(operator="+" | "-") if amount.left.type in (NUMBER, LENGTH):
            return amount.left, amount.operator, amount.right
    return None


def _terms(writer: Writer, member: Member) -> list[Line]:
    label, lines = spoken(member.name), _base(writer, member)
    owner = "a0" if isinstance(member, Field) else "None"
    origin = f"({writer.constant(member.span)}, {owner}, {writer.constant(member.name)})"
    found = f"[(total, {writer.constant(label)}, {origin})]"
    if isinstance(member, Value) and member.base is not None and _is_worth_opening(member.base):
        found = terms(writer, member.base, label)
    if member.modifiers:
        found += " + " + call("modifier_terms", _listed(writer, member), "total", *subjects(member))
    return [*lines, Line(member.span, f"return {call('paid', found)}")]


def _is_worth_opening(base: checked.Expr) -> bool:
    if own := checked.read_of(base):
        return isinstance(own.member, Value) or bool(own.member.modifiers)
    return _sides(base) is not None
