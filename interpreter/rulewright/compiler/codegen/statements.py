"""Writes checked statements as lines of Python. One that can wait at a question yields."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from rulewright.compiler.codegen import events, members
from rulewright.compiler.codegen.cells import Cell
from rulewright.compiler.codegen.expressions import (
    deferred,
    expression,
    expressions,
    kept,
    proposal,
    shape_of,
    unweighed,
)
from rulewright.compiler.codegen.writer import Line, Writer, call, spend, tuple_of
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Provider, Rule
from rulewright.compiler.model.types import LENGTH, NUMBER, ListType
from rulewright.engine import layout

_FOR_READERS = "S.viewers = S.readers"
_PREPAID = 2  # steps: a `for` with so short a body pays for all its turns as it begins

Branching = checked.If | checked.Choose | checked.May
Write = Callable[[checked.Block], list[Line]]


def block(writer: Writer, statements: checked.Block, staged: bool = False) -> list[Line]:
    """In a `staged` block, that of an example or situation, the end of the game stops nothing."""
    lines = []
    for statement in statements:
        own = _statement(writer, statement, staged)
        if staged and isinstance(statement, checked.Effect | checked.Assign):
            hook = Line(statement.span, "if S.on_staging: S.on_staging(S)")
            arranges = isinstance(statement, checked.Create | checked.Assign)
            own = [*own, hook] if arranges else [hook, *own]
        lines += own
        if catching_up := _catching_up(writer, statement):
            lines.append(Line(statement.span, catching_up))
    return lines


def _catching_up(writer: Writer, node: checked.Node) -> str | None:
    """A loan may now lapse, or a grant that some rule listens for may begin or end."""
    lapsing = Cell("lapsing", None)
    if writer.grant_inputs.changed_by(node):
        watched = [Cell("things", kind) for kind in writer.grant_inputs.only_with(node)]
        waiting = " or ".join(map(writer.cell, [*(watched or [Cell("watched", None)]), lapsing]))
        return f"if {waiting}: yield from {call('catch_up', True)}"
    if _may_lapse(writer, node):
        return f"if {writer.cell(lapsing)}: yield from {call('catch_up', False)}"
    return None


def _may_lapse(writer: Writer, node: checked.Node) -> bool:
    match node:
        case checked.Create(until=checked.Timer(rule=rule)) if rule.lapsed:
            return True
        case checked.Create(specimen=checked.Specimen(holder=None)):
            return False
        case checked.Command(verb="remove" | "expire") | checked.Effect():
            return writer.may_lapse
    return False


def pauses(writer: Writer, node: checked.Node) -> bool:
    """Whether a statement yields. Entering, leaving and ending only do if some rule hooks them."""
    match node:
        case _ if writer.grant_inputs.changed_by(node) or _may_lapse(writer, node):
            return True
        case checked.Command(verb="expire"):
            return True
        case checked.Invoke():
            return False
        case checked.Create(specimen=checked.Specimen(holder=None), until=None):
            return writer.cells.is_hooked(writer.model.events["enter"])
        case checked.Command(verb="win" | "draw"):
            ending = writer.model.events["gameend"]
            return bool(ending.steps) or writer.cells.is_hooked(ending)
        case checked.Command(verb="remove"):
            return writer.cells.is_hooked(writer.model.events["leave"])
    return isinstance(node, checked.Effect | checked.Choose | checked.May | checked.RunSituation)


def _statement(writer: Writer, node: checked.Statement, staged: bool) -> list[Line]:
    span = node.span
    writer.count(node)
    match node:
        case checked.Let():
            return [Line(span, f"{writer.local(node.name)} = {kept(writer, node.value)}")]
        case checked.Assign():
            return [Line(span, _assignment(writer, node))]
        case checked.Effect():
            result = writer.local(node.result)
            refund = _refund(writer, node) if isinstance(node, checked.Offer) else []
            done = Line(span, f"{result} = {_effect(writer, node, staged)}")
            return [done, Line(span, f"if not {result}:", refund)] if refund else [done]
        case checked.Command():
            return [Line(span, text) for text in _command(writer, node)]
        case checked.If() | checked.Choose() | checked.May():
            return branches(writer, node, partial(block, writer, staged=staged))
        case checked.Loop():
            return [_loop(writer, node, staged)]
        case checked.StartTimer():
            owner = expression(writer, node.owner)
            return [Line(span, call("start_timer", owner, *_timer(writer, node.timer)))]
        case checked.RunSituation():
            names = ", ".join(map(writer.local, node.names))
            work = call(events.routine(writer, node.situation), _row(writer, node.arguments))
            return [Line(span, f"[{names}] = yield from {call('given', work, len(node.names))}")]
        case checked.Script():
            values = ", ".join(_scripted(writer, value) for value in node.values)
            return [Line(span, call("lay_down", writer.constant(node.verb), f"[{values}]"))]
    raise AssertionError(node)


def seat_of(writer: Writer, choosers: list[checked.Expr]) -> str:
    return f"S.seat_of({', '.join(expressions(writer, choosers))})"


def copied(writer: Writer, specimen: checked.Specimen) -> list[str]:
    """The card, and the slots that its copy starts with."""
    values = {layout.HOLDER: specimen.holder} if specimen.holder else {}
    values |= {writer.slots[field]: value for field, value in specimen.fields.items()}
    pairs = [f"{slot}: {kept(writer, value)}" for slot, value in values.items()]
    return [expression(writer, specimen.card), f"{{{', '.join(pairs)}}}"]


def _timer(writer: Writer, timer: checked.Timer) -> list[str]:
    assert timer.rule.group.owner.card is not None
    count, *held = expressions(writer, [timer.count, *timer.captured])
    return [str(timer.rule.group.owner.card.id), count, tuple_of(held)]


def _row(
    writer: Writer, arguments: list[checked.Expr], tracks: int = 0, use: str | None = None
) -> str:
    given = [kept(writer, own) for own in arguments]
    values = ["False", use or str(layout.GAME), *given, *["None"] * tracks]
    return f"[{', '.join(values)}]"


def _scripted(writer: Writer, value: checked.Expr) -> str:
    about = map(writer.constant, (shape_of(value.type), value.span))
    return tuple_of([expression(writer, value), *about])


def _assignment(writer: Writer, node: checked.Assign) -> str:
    value = expression(writer, node.value)
    if node.value.type in (NUMBER, LENGTH) and not isinstance(node.value, checked.Constant):
        value = f"bounded({value})"
    if isinstance(node.place, checked.Local):
        return f"{writer.local(node.place.name)} = {value}"
    return members.store(writer, node.place, value)


def _effect(writer: Writer, node: checked.Effect, staged: bool) -> str:
    match node:
        case checked.Create(specimen=specimen, until=checked.Timer() as timer):
            verb, until = "lend" if specimen.holder else "enter_until", _timer(writer, timer)
            return f"(yield from {call(verb, *copied(writer, specimen), tuple_of(until))})"
        case checked.Create(specimen=specimen):
            if not pauses(writer, node):
                return call("create", *copied(writer, specimen))
            verb = "give" if specimen.holder else "enter"
            return f"(yield from {call(verb, *copied(writer, specimen))})"
        case checked.Do(event=event) if event.word == "phase":
            work = call("play", writer.constant(event.full_name))
        case checked.Do(event=event):
            row = _row(writer, node.arguments, len(event.tracks), _use(writer, node))
            work = call(events.routine(writer, event), row)
        case checked.Resume():
            work = call("run_within", expression(writer, node.within), _resumed(writer, node))
        case checked.Invoke():
            return expression(writer, node.call)
        case checked.Perform():
            name = writer.constant(node.proposal.targets[0].name)
            work = call("perform", proposal(writer, node.proposal), name)
        case checked.Offer():
            who, prompt, decline = expressions(writer, [node.choosers, node.prompt, node.decline])
            work = call("offer", proposal(writer, node.proposal), who, f"lambda: {prompt}", decline)
    return f"(yield from {call('outlive', work) if staged else work})"


def _resumed(writer: Writer, node: checked.Resume) -> str:
    event, earlier = node.event, expression(writer, node.earlier)
    if event.word != "event":
        return call("resume", earlier)
    given = f"*{earlier}[{layout.USE}:{layout.FIRST_PARAMETER + len(event.parameters)}]"
    routine, row = events.routine(writer, event), f"[False, {given}{', None' * len(event.tracks)}]"
    is_ending = event is writer.model.events["gameend"]
    return call("conclude", routine, row) if is_ending else call(routine, row)


def _command(writer: Writer, node: checked.Command) -> list[str]:
    operand = expression(writer, node.operand) if node.operand else "()"
    match node.verb:
        case "stop":
            return ["return"]
        case "cancel":
            return [f"ev[{layout.CANCELLED}] = True", "return"]
        case "draw" | "win" if pauses(writer, node):
            ending = writer.model.events["gameend"]
            row = f"[False, {layout.GAME}, {operand}{', None' * len(ending.tracks)}]"
            return [f"yield from {call('conclude', events.routine(writer, ending), row)}", "return"]
        case "draw" | "win":
            return [call("end_game", operand)]
        case "remove" if pauses(writer, node):
            return [f"yield from {call('leave', operand)}"]
        case "remove":
            return [call("remove", operand)]
        case "expire":
            return [f"yield from {call('end_loan', 'me')}"]
        case "say" if node.audience:
            hears = call("hears", expression(writer, node.audience))
            return [f"if S.lines is not None and {hears}: {_FOR_READERS}; {call('tell', operand)}"]
        case "say":
            return [f"if S.lines is not None: {_FOR_READERS}; {call('say', operand)}"]
        case "reveal":
            players = expression(writer, node.audience) if node.audience else 'S.all("Player")'
            return [call("reveal", operand, players)]
        case "refuse":
            return [call("refuse", operand, writer.constant(node.span))]
        case "expect":
            claim = writer.constant((node.operand or node).span)
            return ["S.notes = []", call("expect", operand, claim)]
    assert_never(node.verb)


def branches(writer: Writer, node: Branching, write: Write) -> list[Line]:
    """`write` writes each block that it holds."""
    if isinstance(node, checked.If):
        return _if(writer, node, "if", write)
    if isinstance(node, checked.Choose):
        return _choose(writer, node, write)
    ask = f"may({seat_of(writer, node.choosers)}, {expression(writer, node.label)})"
    taken = Line(node.span, f"if (yield from {ask}):", write(node.body))
    return [taken, *_else(writer, node, write)]


def _if(writer: Writer, node: checked.If, word: str, write: Write) -> list[Line]:
    test = expression(writer, node.test)
    first = Line(node.span, f"{word} {test}:", writer.branch(node.span, lambda: write(node.body)))
    match node.otherwise:
        case [checked.If() as following] if node not in writer.refunds:
            return [first, *_if(writer, following, "elif", write)]
    return [first, *_else(writer, node, write)]


def _else(writer: Writer, node: Branching, write: Write) -> list[Line]:
    body = writer.branch(node.span, lambda: write(node.otherwise))
    refund = _refund(writer, node)
    return [Line(node.span, "else:", [*body, *refund])] if node.otherwise or refund else []


def _refund(writer: Writer, node: checked.Statement) -> list[Line]:
    use = _use(writer, node)
    return [Line(node.span, f"yield from {call('back_out', use)}")] if use else []


def _use(writer: Writer, node: checked.Statement) -> str | None:
    """The limited rule or the action that one backs out of here, with its bearer."""
    owner = writer.refunds.get(node)
    if not isinstance(owner, Rule):
        return None if owner is None else f"ev[{layout.USE}]"
    bearer = f"ev[{layout.PROVIDER}]" if isinstance(owner, Provider) else "me"
    return tuple_of([str(owner.index), bearer])


def _loop(writer: Writer, node: checked.Loop, staged: bool) -> Line:
    # A list that is kept was weighed when it was made, and a loop adds nothing to it.
    is_kept = isinstance(node.control.type, ListType) and checked.read_of(node.control)
    work = partial(block, writer, node.body, staged)
    if node.verb == "while":
        test, steps = writer.priced(lambda: expression(writer, node.control))
        writer.owe(steps)  # for the test that fails
        return Line(node.span, f"while {test}:", writer.paid(node.span, work, 1 + steps))
    control = (unweighed if is_kept else expression)(writer, node.control)
    if node.member is None:
        return Line(node.span, f"for _ in range({control}):", writer.paid(node.span, work, 1))
    header = f"for {writer.local(node.member)} in"
    if node.verb == "together":
        listed = call("together", control)
        return Line(node.span, f"{header} {listed}:", writer.paid(node.span, work))
    body, steps = writer.priced(work)
    if steps <= _PREPAID:
        return Line(node.span, f"{header} {call('scan', control, 1 + steps)}:", body)
    body = [*spend(node.span, str(steps)), *body]
    return Line(node.span, f"{header} {call('scan', control)}:", body)


def _choose(writer: Writer, node: checked.Choose, write: Write) -> list[Line]:
    span, picked, listed = node.span, writer.local(), node.options.type
    assert isinstance(listed, ListType)
    ask = call(
        "choose",
        seat_of(writer, node.choosers),
        expression(writer, node.options),
        writer.constant(shape_of(listed.item)),
        f"lambda: {expression(writer, node.prompt)}",
        f"lambda {writer.local(node.option)}: {deferred(writer, node.label)}",
        expression(writer, node.decline),
    )
    body = [Line(span, f"{writer.local(node.pick)} = {picked}[0]"), *write(node.body)]
    asked = Line(span, f"{picked} = (yield from {ask})")
    return [asked, Line(span, f"if {picked}:", body), *_else(writer, node, write)]
