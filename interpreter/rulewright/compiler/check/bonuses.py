"""Keeps a field's modifiers out of what `set` stores in it, where they would count twice."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Field, Model, Value
from rulewright.compiler.model.types import TRUTH, UNKNOWN, Kind
from rulewright.diagnostics import Related


def _carried(value: checked.Expr) -> Iterator[checked.Expr]:
    """The parts whose amount ends up in the result, unlike those that are only tested."""
    yield value
    parts: list[checked.Expr] = []
    match value:
        case checked.Conditional():
            parts = [value.then, value.otherwise]
        case checked.Query(operator="where" | "sorted by" | "highest by" | "lowest by"):
            parts = [value.items]
        case checked.Binary() if value.type is not TRUTH:
            parts = [value.left, value.right]
        case checked.Call(arguments=parts) | checked.ListOf(items=parts):
            pass
        case checked.Unary(operand=part) | checked.Noted(value=part) | checked.Narrowed(read=part):
            parts = [part]
    for part in parts:
        yield from _carried(part)


def leave_out(value: checked.Expr, place: checked.Read) -> None:
    """Has the value read the field that it is stored in without modifiers."""
    for read in _carried(value) if isinstance(place.member.owner, Kind) else ():
        if isinstance(read, checked.Read) and read.member is place.member and not read.unmodified:
            read.destination = place.arguments[0]


def report_baked_bonuses(model: Model) -> None:
    """A modified number that comes by way of a `let` or a value may have other uses too."""
    held: dict[checked.LocalName, list[checked.Expr]] = defaultdict(list)
    for let, _ in model.index.every(checked.Let):
        held[let.name].append(let.value)
    changes = [change for change, _ in model.index.every(checked.Assign)]
    for change in changes:
        if isinstance(change.place, checked.Local):
            held[change.place.name].append(change.value)
    for change in changes:
        place = change.place
        if not isinstance(place, checked.Read) or not place.member.modifiers:
            continue
        is_step = place in checked.children(change.value)  # `add` and `take` start from the base
        if not is_step and (read := _modified_read(change.value, place, held)):
            name = place.span.text
            model.report.error(
                "baked-bonus",
                f"this stores the modifiers of `{name}` in it, and they would then count twice",
                change.span,
                f"start from `base({name})`, or change it with `add` or `take`",
                [
                    Related(read.span, "it is read with its modifiers here"),
                    Related(place.member.modifiers[-1].span, "it is modified here"),
                ],
            )


def _modified_read(
    value: checked.Expr, place: checked.Read, held: dict[checked.LocalName, list[checked.Expr]]
) -> checked.Read | None:
    # Each part is followed with what the place's owner is called there.
    waiting = [(value, checked.meaning(place.arguments[0]))]
    seen = {*waiting}
    for whole, owner in waiting:
        for part in _carried(whole):
            further = []
            if isinstance(part, checked.Local):
                further = [(own, owner) for own in held.get(part.name, ())]
            elif isinstance(part, checked.Read):
                names = [checked.meaning(own) for own in part.arguments]
                if part.member is place.member and names == [owner]:
                    if not (part.unmodified or part.destination):
                        return part
                elif isinstance(member := part.member, Value) and member.base:
                    passed = zip(member.parameters, names, strict=False)
                    inner = [_as_parameter(own) for own, name in passed if name == owner]
                    further = [(member.base, name) for name in inner]
            waiting += [each for each in further if each not in seen]
            seen.update(further)
    return None


def _as_parameter(field: Field) -> Hashable:
    return checked.meaning(checked.Parameter(field.span, UNKNOWN, field))
