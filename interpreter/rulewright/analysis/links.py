"""How entries refer to one another, as they are written."""

from collections.abc import Iterator

from rulewright.engine.program import Program

_MOST_PATHS = 10_000  # shared parts can multiply them


def parts_of(program: Program, card: int) -> list[int]:
    """The traits that it lists, and theirs."""
    return [*dict.fromkeys(path[-1] for path in paths_to_parts(program, card))]


def paths_to_parts(program: Program, card: int) -> list[tuple[int, ...]]:
    """Each way to one of its parts: a trait that it lists, one that that lists, and so on."""
    paths: list[tuple[int, ...]] = [()]
    for path in paths:
        for own in dict.fromkeys(linked(program, (card, *path)[-1], lists_only=True)):
            is_part = program.card_kind(own).holder and own not in (card, *path)
            if is_part and len(paths) < _MOST_PATHS:
                paths.append((*path, own))
    return paths[1:]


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
