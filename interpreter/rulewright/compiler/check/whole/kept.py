"""Checks that each track marked `kept` is one that a campaign file could hold."""

from rulewright.compiler.check.members import part_lists, type_of
from rulewright.compiler.model.symbols import Field, Model
from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    TEXT,
    TRUTH,
    UNKNOWN,
    Kind,
    ListType,
    Scale,
    described,
)
from rulewright.diagnostics import Related
from rulewright.names import fold


def kept_tracks(kind: Kind) -> list[Field]:
    """A kind may also keep an inherited track, by declaring it again."""
    again = {field for own in kind.lineage() for field, new in own.defaults.items() if new.is_kept}
    return [field for field in kind.fields() if field.is_kept or field in again]


def check_kept(model: Model) -> None:
    declared = [own for event in model.events.values() for own in event.tracks]
    for kind in model.kinds:
        members = (*kind.members.values(), *kind.defaults.values())
        declared += [own for own in members if isinstance(own, Field)]
    marked = [field for field in declared if field.is_kept]
    for field in marked:
        if problem := _problem(model, field):
            reason, hint = problem
            message = f"`{field.name}` cannot be kept: {reason}"
            model.report.error("cannot-keep", message, field.span, hint)
    for kind in model.kinds if marked else ():
        by_name: dict[str, Field] = {}
        for field in kept_tracks(kind):
            if (first := by_name.setdefault(fold(field.name), field)) is not field:
                message = f"a campaign file could not tell this `{field.name}` from another"
                related = [Related(first.span, "this is kept too")]
                model.report.error("cannot-keep", message, field.span, "rename one", related)


def _problem(model: Model, field: Field) -> tuple[str, str] | None:
    if field.word != "track" or not isinstance(field.owner, Kind):
        return "it is not a track of the game or of a kind", "copy it to such a track"
    whole = type_of(model, field)
    held = whole.item if isinstance(whole, ListType) else whole
    if held in (NUMBER, TRUTH, TEXT, LENGTH, UNKNOWN) or isinstance(held, Scale):
        return None
    if not (isinstance(held, Kind) and any(own.section for own in held.lineage())):
        hint = "keep a number, truth, text, length, step of a scale or card, or a list of those"
        return f"{described(whole)} means nothing in the next game", hint
    if field in part_lists(model, field.owner):
        for kind in model.kinds:
            if kind.is_entry and kind.is_a(held) and kind.parameters():
                reason = f"a trait is kept by its name alone, and {kind.name} has parameters"
                return reason, "keep a second list, and `give` its members `after Enter`"
    return None
