"""Finds the quoted names that nothing in the game could ever have."""

from collections.abc import Iterator

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Example, Model
from rulewright.names import closest, fold


def report_unknown_names(model: Model) -> None:
    cards = dict.fromkeys(card.name for card in model.cards)
    given = [*_given_names(model)]
    removed = {key for _, key in model.stack.removed}
    for quoted, text, is_exact in _sought_names(model):
        spelt = str if is_exact else fold
        starts = [spelt(start) for start, is_whole in given if not is_whole]
        known = [*cards, *(start for start, is_whole in given if is_whole)]
        if spelt(text) in map(spelt, known) or spelt(text).startswith((*starts,)):
            continue
        if fold(text) not in removed:
            meant = closest(text, known)
            hint = f'did you mean "{meant}"?' if meant else "name an entry of a loaded pack"
            model.report.error("no-such-name", f'nothing is called "{text}"', quoted.span, hint)


def _sought_names(model: Model) -> Iterator[tuple[checked.Expr, str, bool]]:
    """Each text that a name is compared with, and whether case and spacing count."""
    name = model.thing.members["name"]
    for test, owner in model.index.every(checked.Binary):
        sides = [checked.unnoted(side) for side in (test.left, test.right)]
        for read, quoted in (sides, sides[::-1]) if not isinstance(owner, Example) else ():
            match test.operator, read, quoted:
                case "=", checked.Read(), checked.Constant(value=str(text)) if read.member is name:
                    yield quoted, text, True
                case "in", checked.Read(), checked.Constant(value=[*texts]) if read.member is name:
                    yield from ((quoted, text, True) for text in texts if text is not None)
    for call, owner in model.index.every(checked.Call):
        match call.builtin.name, call.arguments:
            case "named", [_, checked.Constant(value=str(text)) as quoted]:
                if not isinstance(owner, Example):
                    yield quoted, text, False


def _given_names(model: Model) -> Iterator[tuple[str, bool]]:
    """How the names that rules give begin, and whether that is the whole name."""
    name = model.thing.members["name"]
    made = model.index.every(checked.Specimen)
    values = [value for each, _ in made for own, value in each.fields.items() if own is name]
    for change, _ in model.index.every(checked.Assign):
        if isinstance(change.place, checked.Read) and change.place.member is name:
            values.append(change.value)
    yield "Player ", False
    for value in values:
        match value:
            case checked.Constant(value=str(text)):
                yield text, True
            case checked.Text(pieces=[checked.Constant(value=str(text)), *_]):
                yield text, False
            case _:
                yield "", False
