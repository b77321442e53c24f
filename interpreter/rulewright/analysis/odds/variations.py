"""What `--vary` may name: a situation's key, or a field of the cards that its keys hold."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rulewright.analysis.links import are_linked, parts_of, paths_to_parts
from rulewright.analysis.odds.situations import situation_named
from rulewright.engine.errors import Refused
from rulewright.engine.program import Key, Program, Shape, Situation
from rulewright.engine.seams.reprints import Place, renumbered
from rulewright.game.rules import Rules, program_of
from rulewright.game.typed import cards_of_kind, read, read_keys, unknown
from rulewright.names import fold, listed
from rulewright.units import UNITS, format_length

MOST_VALUES = 200
_MOST_LENGTHS = 12
_MISWRITTEN_RANGE = re.compile(
    r"(-?[\w.]+) ?(?:[-:\N{EN DASH}\N{HORIZONTAL ELLIPSIS}]| to ) ?(\w[\w.]*)"
)


class Row(NamedTuple):
    label: str
    keys: dict[str, str]
    rules: Rules  # with a card reprinted, if a field is varied


def variations(
    rules: Rules, name: str, varied: str, keys: Mapping[str, str]
) -> tuple[str, list[Row]]:
    """A heading and the rows under it, from `NAME`, `NAME=A,B` or `NAME=1..5`."""
    program = program_of(rules)
    situation = situation_named(program, name)
    typed, _, values = (part.strip() for part in varied.partition("="))
    for key in situation.keys:
        if fold(key.name) == fold(typed):
            others = {own: value for own, value in keys.items() if fold(own) != fold(typed)}
            words = _words(program, key.name, key.shape, values)
            return key.name, [Row(word, others | {key.name: word}, rules) for word in words]
    heading, shape, places = _field(program, situation, keys, typed)
    rows = []
    for word in _words(program, heading, shape, values):
        value, changed = read(program, word, shape, heading), program
        for card, own in places.items():
            changed = renumbered(changed, card, [(place, value) for place in own])
        rows.append(Row(word, dict(keys), replace(rules, _program=changed)))
    return heading, rows


def _field(
    program: Program, situation: Situation, keys: Mapping[str, str], typed: str
) -> tuple[str, Shape, dict[int, list[Place]]]:
    """A bare name means the key whose card has it, and the kit of the first key that has some.

    Gives a heading, the field's shape, and the places to change on each card.
    """
    held = _cards_held(program, situation, keys)
    owner, _, wanted = typed.rpartition(".")
    if owner:
        if not (named := [key for key in held if fold(key.name) == fold(owner)]):
            raise unknown("key that holds a card", owner, [key.name for key in held])
        held = {named[0]: held[named[0]]}
    parts = {key: parts_of(program, card) for key, card in held.items()}
    fields = {
        fold(name): name
        for key, card in held.items()
        for own in (card, *parts[key])
        for name in program.card_kind(own).shapes
        if program.card_field(own, name) is not None
    }
    if (field := fields.get(fold(wanted))) is None:
        known = [*(key.name for key in situation.keys if not owner), *fields.values()]
        raise unknown("field" if owner else "key or field", wanted, known)

    def having(cards: list[int]) -> list[int]:
        shown = [card for card in cards if field in program.card_kind(card).shapes]
        return [card for card in shown if program.card_field(card, field) is not None]

    direct = [key for key, card in held.items() if having([card])]
    if len(direct) > 1:
        ways = listed([f"`{key.name}.{field}`" for key in direct], "or")
        raise Refused(f"say whose `{field}` to vary: {ways}")
    carrier = [key for key in held if having(parts[key])][:1]
    places = {held[key]: [Place((), field)] for key in direct}
    for key in carrier:
        paths = [path for path in paths_to_parts(program, held[key]) if having([path[-1]])]
        places.setdefault(held[key], []).extend(Place(path, field) for path in paths)
    first = (direct + carrier)[0]
    shape = program.card_kind(having([held[first], *parts[first]])[0]).shapes[field]
    return f"{first.name}.{field}", shape, places


def _cards_held(program: Program, situation: Situation, keys: Mapping[str, str]) -> dict[Key, int]:
    given = read_keys(program, situation.keys, dict(keys), "key")
    held = {}
    for key in situation.keys:
        if key.shape.name == "thing":
            with suppress(Refused):  # its default is no card
                card = given.get(key.position) or read(program, key.default or "", key.shape, "")
                held[key] = card
    return held


def _words(program: Program, name: str, shape: Shape, typed: str) -> list[str]:
    asked = [word.strip() for word in typed.split(",") if word.strip()]
    words = [own for word in asked for own in _spelled_out(program, name, shape, word)]
    if len(words) > MOST_VALUES:
        raise Refused(f"that is more than {MOST_VALUES} values of `{name}`")
    if words:
        return list(dict.fromkeys(words))
    match shape.name:
        case "scale":
            return list(shape.members)
        case "truth":
            return ["false", "true"]
        case "thing":
            return list(dict.fromkeys(map(program.card_name, cards_of_kind(program, shape.kind))))
    example = {"number": "1..6", "length": f"10{program.unit}..50{program.unit}"}
    raise Refused(
        f"say which values of `{name}` to try: --vary {name}={example.get(shape.name, 'A,B,C')}"
    )


def _spelled_out(program: Program, name: str, shape: Shape, word: str) -> list[str]:
    first, _, last = (part.strip() for part in word.partition(".."))
    has_ranges = shape.name in ("number", "length", "scale")
    if not (first and last and has_ranges):
        try:
            read(program, word, shape, name)
        except Refused as refusal:
            if shape.name == "thing":
                return _members(program, shape, name, word)
            if has_ranges and (ends := _MISWRITTEN_RANGE.fullmatch(word)):
                raise Refused(f"{refusal}: write a range as `{ends[1]}..{ends[2]}`") from None
            raise
        return [word]
    low, high = (read(program, end, shape, name) for end in (first, last))
    if low > high:
        raise Refused(f"`{word}` must run upwards: write `{last}..{first}`")
    if shape.name == "number" and high - low >= MOST_VALUES:
        raise Refused(f"that is more than {MOST_VALUES} values of `{name}`")
    if shape.name == "scale":
        return list(shape.members[low : high + 1])
    if shape.name == "number":
        return [str(number) for number in range(low, high + 1)]
    steps = (UNITS[program.unit] * size * 10**power for power in range(16) for size in (1, 2, 5))
    step = next(own for own in steps if high - low <= own * _MOST_LENGTHS)
    return [format_length(length, program.unit) for length in (*range(low, high, step), high)]


def _members(program: Program, shape: Shape, key: str, name: str) -> list[str]:
    """The cards that name an entry such as a faction, or that it lists."""
    cards = cards_of_kind(program, shape.kind)
    entries = [entry for section in program.sections.values() for entry in section]

    def members(group: int) -> list[str]:
        return [program.card_name(card) for card in cards if are_linked(program, card, group)]

    named = [entry for entry in entries if fold(program.card_name(entry)) == fold(name)]
    if found := [member for group in named for member in members(group)]:
        return found
    others = (own for own in entries if own not in cards and not program.card_kind(own).holder)
    raise unknown(key, name, map(program.card_name, [*cards, *filter(members, others)]))
