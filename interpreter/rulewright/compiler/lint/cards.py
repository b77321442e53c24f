"""Finds a printed card where only a copy of it in play would do, also by way of parameters."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Field, Model, Value
from rulewright.compiler.model.types import Kind, fits
from rulewright.diagnostics import Report


def cards_used_as_copies(model: Model, report: Report) -> None:
    passed: dict[Field, list[checked.Expr]] = defaultdict(list)
    for parameter, argument in _arguments(model):
        passed[parameter].append(argument)
    things = [*_needed_in_play(model)]
    for thing in things:  # it grows, as each parameter leads back to its callers
        kind = thing.type
        if not isinstance(kind, Kind) or kind.is_game:
            continue
        if own := checked.parameter_of(thing):
            things += passed.pop(own, [])
        elif isinstance(thing, checked.Constant):
            message = f"`{kind.name}` is the printed card, not a copy of it in play"
            hint = f"name one in play, such as `first(all {kind.name})`"
            if kind.holder:
                hint = f"say whose, as in `x.{kind.name}` or `take {kind.name} from x`"
            report.warning("not-in-play", message, thing.span, hint)


def _needed_in_play(model: Model) -> Iterator[checked.Expr]:
    piece = model.kind("Piece")
    for node in model.index.branches:
        match node:
            case (
                checked.Read(member=Field(word="track"), arguments=[checked.Constant() as thing])
                | checked.Assign(place=checked.Read(arguments=[thing]))
                | checked.Trait(question="own", holder=thing)
                | checked.Create(specimen=checked.Specimen(holder=checked.Expr() as thing))
                | checked.Command(verb="win" | "remove", operand=checked.ListOf(items=[thing]))
            ):
                yield thing
            case checked.Unary(operator="place", operand=thing) if fits(thing.type, piece):
                yield thing


def _arguments(model: Model) -> Iterator[tuple[Field, checked.Expr]]:
    for read, _ in model.index.every(checked.Read):
        if isinstance(read.member, Value):
            yield from zip(read.member.parameters, read.arguments, strict=True)
    for do, _ in model.index.every(checked.Do):
        yield from zip(do.event.parameters, do.arguments, strict=True)
    for given, _ in model.index.every(checked.RunSituation):
        yield from zip(given.situation.parameters, given.arguments, strict=True)
