"""What can be chosen before a game starts, as JSON for the page's form."""

from functools import lru_cache
from itertools import chain

from rulewright.engine.program import Key
from rulewright.engine.seams import GAME, Machine, guarded, positions, show
from rulewright.engine.seams.things import field_of, info
from rulewright.game.setup import team_cards
from rulewright.game.typed import cards_of_kind
from rulewright.names import spoken
from rulewright.printing.deck import Deck
from rulewright.printing.faces import Face
from rulewright.web.picture import Json


def menu_of(deck: Deck, players: list[str]) -> Json:
    """`players` are those who can take a seat: a person first, then the best bot."""
    rules, program, pack = deck.rules, deck.program, deck.model.stack.game
    most = max(rules.seats)
    usual = [word.text for word in deck.model.stack.default_teams] or [""]
    machine = positions.empty(program, rules.seats[0])
    return {
        "title": rules.title,
        "text": pack.text,
        "credits": pack.credits,
        "seats": rules.seats,
        "players": players,
        "usual_players": [players[0], *[players[1]] * (most - 1)],
        "teams": [
            {"section": spoken(section), "names": [program.card_name(card) for card in cards]}
            for section, cards in team_cards(rules).items()
        ],
        "usual_teams": [usual[number % len(usual)] for number in range(most)],
        "settings": [_setting(machine, key) for key in program.settings],
    }


def _setting(machine: Machine, key: Key) -> Json:
    program, value = machine.program, field_of(machine, GAME, key.name)
    choices = ["true", "false"] if key.shape.name == "truth" else list(key.shape.members)
    with guarded(machine):
        # As it would be typed: a list has only commas.
        members = (value or ()) if key.shape.item else [value] * (value is not None)
        usual = ", ".join(show(machine, own, key.shape.item or key.shape) for own in members)
    if key.shape.name == "thing":
        choices = [program.card_name(card) for card in cards_of_kind(program, key.shape.kind)]
        usual = "" if value is None else info(machine, value).name
    if choices and usual not in choices:
        choices.insert(0, usual)
    return {"name": key.name, "label": spoken(key.name), "value": usual, "choices": choices}


@lru_cache(maxsize=1)
def cards_of(deck: Deck) -> Json:
    """What each entry that a team may name says, by its name, and the cards that belong to it."""
    program, stack = deck.program, deck.model.stack
    pickable = [card for cards in team_cards(deck.rules).values() for card in cards]
    modded = {deck.changed_by(change) for change in stack.changes if change.pack in stack.mods}
    belongs_to = {card: deck.references(card) for card in deck.cards_in(deck.display.sections)}
    members = {team: [card for card in belongs_to if team in belongs_to[card]] for team in pickable}
    return {
        program.card_name(card): _face(deck.face(card))
        | {
            "members": [program.card_name(member) for member in members.get(card, ())],
            "is_modded": deck.model.cards[card] in modded,
        }
        for card in dict.fromkeys(chain(pickable, *members.values()))
    }


def _face(face: Face) -> Json:
    return {
        "title": face.title,
        "subtitle": face.subtitle,
        "color": face.color,
        "text": face.text,
        "front": [block._asdict() for block in face.front],
        "back": [explanation._asdict() for explanation in face.back],
    }
