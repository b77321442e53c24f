"""How entries refer to one another, as they are written."""

from collections.abc import Iterator

from rulewright.engine.program import Program


def parts_of(program: Program, card: int) -> list[int]:
    """The traits that it lists, and theirs."""
    found = [card]
    for holder in found:
        traits = linked(program, holder, lists_only=True)
        found += [own for own in traits if program.card_kind(own).holder and own not in found]
    return found[1:]


def are_linked(program: Program, card: int, group: int) -> bool:
    """Whether a card names an entry such as a faction, or that entry lists it."""
    return group in linked(program, card) or card in linked(program, group)


def linked(program: Program, card: int, lists_only: bool = False) -> Iterator[int]:
    """The entries that its fields name."""
    for name, shape in program.card_kind(card).shapes.items():
        value = program.card_field(card, name)
        if shape.item and shape.item.name == "thing":
            yield from value or ()
        elif shape.name == "thing" and value is not None and not lists_only:
            yield value
