"""Changes a campaign's text, and leaves a person's comments, order and spelling as they are."""

import io
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from rulewright.campaign.merging import Update
from rulewright.campaign.reading import FORMAT, HAS
from rulewright.engine.seams.tracks import SHARED
from rulewright.packs.nodes import key_of
from rulewright.units import TRUTHS

_HEADING = "# Correct anything here, and add comments. A game counts once, by its id under `games`."
_PLAIN = re.compile(r"[^\W\d]([\w ()'.-]*[\w)])?")


class _AsTyped(VersionedResolver):
    """As in a pack, a value is text until its track says otherwise: `007` stays `007`."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        is_text = kind is ScalarNode and value
        return self.DEFAULT_SCALAR_TAG if is_text else super().resolve(kind, value, implicit)


def first_text(game: str) -> str:
    draft = Draft(f"{_HEADING}\nformat: {FORMAT}\n")
    draft.root["campaign"] = _node(game)
    return draft.text()


class Draft:
    def __init__(self, text: str) -> None:
        """The text must have been read without a mistake."""
        self._yaml = yaml = YAML()
        yaml.Resolver, yaml.preserve_quotes, yaml.width = _AsTyped, True, 1_000_000
        yaml.indent(mapping=2, sequence=4, offset=2)
        self.root = yaml.load(text.replace("\t", " "))

    def text(self) -> str:
        self._yaml.dump(self.root, written := io.StringIO())
        return written.getvalue()

    def put(self, update: Update) -> None:
        (owner, *cards), track, value = update
        keys = ["shared"] if owner == SHARED else ["players", owner]
        place = self.root
        for key in (*keys, *(key for card in cards for key in (HAS, card))):
            place = _within(place, key, CommentedMap)
        key = _key(place, track)
        if isinstance(value, list) and isinstance(place.get(key), CommentedSeq):
            _refill(place[key], _node(value))
        else:
            # Or else a number would take over the quotes of what it replaces.
            place[key] = None
            place[key] = _node(value)

    def add_game(self, game: dict[str, Any]) -> None:
        games = _within(self.root, "games", CommentedSeq)
        games.append(CommentedMap({key: _node(value) for key, value in game.items()}))

    def drop_game(self, place: int) -> None:
        del _within(self.root, "games", CommentedSeq)[place]


def _key(mapping: CommentedMap, name: str) -> Any:
    return next((key for key in mapping if key_of(str(key)) == key_of(name)), _node(name))


def _within(mapping: CommentedMap, name: str, sort: type) -> Any:
    key = _key(mapping, name)
    if not isinstance(held := mapping.get(key), sort):
        # One game by itself is read as a list of one.
        mapping[key] = sort([held]) if isinstance(held, CommentedMap) else sort()
    elif not mapping[key] and not mapping.fa.flow_style():
        mapping[key].fa.set_block_style()
    return mapping[key]


def _refill(listing: CommentedSeq, wanted: list[str]) -> None:
    """Items that stay where they were keep their comments."""
    for place, item in enumerate(wanted):
        while place < len(listing) and listing[place] != item:
            if item not in listing[place:]:
                listing[place] = item
            else:
                del listing[place]
        if place == len(listing):
            listing.append(item)
    while len(listing) > len(wanted):
        del listing[len(listing) - 1]
    if not listing:
        listing.fa.set_flow_style()


def _node(value: Any) -> Any:
    node: Any
    match value:
        case None:
            return "null"
        case bool() | int():
            return str(value).lower()
        case list():
            node = CommentedSeq(map(_node, value))
        case dict():
            node = CommentedMap({_node(key): _node(held) for key, held in value.items()})
        case _:
            is_plain = _PLAIN.fullmatch(value) and value.lower() not in (*TRUTHS, "null")
            return value if is_plain else DoubleQuotedScalarString(value)
    node.fa.set_flow_style()
    return node
