"""Takes a campaign file, and gives its records and games, each with its place in the text.

Reading needs no packs, so nothing depends on which version of a mod wrote the file. `check` then
holds the records to the rules in force.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulewright.diagnostics import Report
from rulewright.engine.errors import Refused
from rulewright.engine.seams.tracks import SHARED, Address
from rulewright.game.kept import Keepers, Written
from rulewright.game.rules import Rules, program_of
from rulewright.names import closest, fold, suggest
from rulewright.packs import Items, Mapping, Node, Scalar, members
from rulewright.packs.documents import Form

FORMAT = 1
HAS = "has"  # a word of the language, so no track is called that
_MOST_COMPARED = 20  # players without records. With more, the packs keep nothing for players.
_KEYS = ("format", "campaign", "shared", "players", "games")
_GAME_KEYS = ("id", "seed", "players", "winners", "settings", "packs", "note")


class Entry(NamedTuple):
    """One track of one thing."""

    address: Address
    owner: Scalar  # the key that names the thing
    track: Scalar
    node: Node
    written: Written


class Result(NamedTuple):
    id: str
    players: list[str]
    winners: list[str]


@dataclass(frozen=True)
class Contents:
    root: Mapping
    game: str
    players: list[str]
    entries: list[Entry]
    results: list[Result]


def contents_of(root: Node | None, report: Report) -> Contents | None:
    """There are none if the file has the wrong shape."""
    form = Form("bad-campaign", report)
    if root is None:
        return None
    if not isinstance(root, Mapping) or not (game := form.word(root.get("campaign"))):
        hint = "a campaign starts with `format: 1`, and `campaign:` with the name of its game"
        form.error("this is not a campaign file", root, hint)
        return None
    if (number := form.word(root.get("format"))) != str(FORMAT):
        hint = "update Rulewright" if number.isdecimal() else f"write `format: {FORMAT}`"
        form.error(f"this is not format {FORMAT}", root.get("format") or root, hint)
        return None
    form.pairs(root, _KEYS)
    players, entries = form.pairs(root.get("players")), list[Entry]()
    if shared := root.pairs.get("shared"):
        entries += _entries(form, (SHARED,), *shared)
    for name, body in players:
        entries += _entries(form, (name.text,), name, body)
    results = [_result(form, each) for each in members(root.get("games"))]
    names = [name.text for name, _ in players]
    return None if report.failed else Contents(root, game, names, entries, results)


def _entries(form: Form, address: Address, owner: Scalar, body: Node) -> Iterator[Entry]:
    for key, node in form.pairs(body):
        if fold(key.text) == HAS:
            for name, inner in form.pairs(node):
                yield from _entries(form, (*address, name.text), name, inner)
        elif isinstance(node, Mapping):
            hint = f"put a card under `{HAS}:`, and give a track one value or a list"
            form.error(f"`{key.text}` cannot have keys of its own", key, hint)
        elif isinstance(node, Items):
            yield Entry(address, owner, key, node, [*map(_written, form.words(node))])
        else:
            yield Entry(address, owner, key, node, _written(node))


def _written(node: Scalar) -> str | None:
    return None if node.is_null else node.exact


def _result(form: Form, node: Node) -> Result:
    game = {fold(key.text): value for key, value in form.pairs(node, _GAME_KEYS)}
    players, winners = form.words(game.get("players")), form.words(game.get("winners"))
    names = [word.text for word in players]
    known = {*map(fold, names)}
    if stranger := next((winner for winner in winners if fold(winner.text) not in known), None):
        message = f"`{stranger.text}` is not one of this game's players"
        form.error(message, stranger, suggest(stranger.text, names))
    return Result(form.word(game.get("id")), names, [word.text for word in winners])


def check(contents: Contents, rules: Rules, report: Report) -> None:
    """A key that these rules do not keep may be another mod's, so it only gets a warning."""
    form, keepers = Form("bad-campaign", report), Keepers(program_of(rules))
    if fold(contents.game) != fold(rules.name):
        message = f"this is a campaign of `{contents.game}`, not of `{rules.name}`"
        form.error(message, contents.root.get("campaign") or contents.root, "name another file")
        return
    _check_players(contents, report)
    strangers: set[object] = set()
    for address, owner, track, node, written in contents.entries:
        tracks = keepers.tracks(address)
        if tracks and (key := tracks.get(fold(track.text))):
            is_list = key.shape.item is not None
            if is_list and isinstance(node, Scalar) and not node.text:
                form.error(f"`{track.text}` is left blank", track, "write `[]` for an empty list")
            for item in members(node) if is_list else [node]:
                try:
                    value = _written(item) if isinstance(item, Scalar) else written
                    keepers.value(value, key.shape.item or key.shape, key.name)
                    if isinstance(item, Scalar) and not item.text and not item.quoted:
                        raise Refused(f"`{key.name}` is left blank: give its value, or `null`")
                except Refused as problem:
                    form.error(str(problem), item)
        elif (stranger := owner if tracks is None else track).text not in strangers:
            strangers.add(stranger.text)
            known = keepers.names() if tracks is None else [key.name for key in tracks.values()]
            message = f"these packs keep nothing called `{stranger.text}`, so it is left as it is"
            report.warning("not-kept", message, stranger.span, suggest(stranger.text, known))


def _check_players(contents: Contents, report: Report) -> None:
    """A misspelt name would start its player afresh. A newcomer's is like nobody else's."""
    played = {fold(name): name for result in contents.results for name in result.players}
    recorded = {*map(fold, contents.players)}
    missing = [name for key, name in played.items() if key not in recorded]
    players = Form("bad-campaign", report).pairs(contents.root.get("players"))
    for name, _ in players if 0 < len(missing) <= _MOST_COMPARED else ():
        if fold(name.text) not in played and (meant := closest(name.text, missing)):
            message = f"nobody called `{name.text}` has played, so these records are not in use"
            report.warning("not-kept", message, name.span, f"did you mean `{meant}`?")
