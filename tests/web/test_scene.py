"""What a seat sees, and how a question is tied to the board."""

import pytest

from rulewright import Game
from rulewright.game.colors import SEAT_COLORS, safe_color
from rulewright.game.scene import Area, choices_of, scene_of

CM = 1000


def after(deck, *answers, **setup):
    game = Game(deck.rules, 1, **setup)
    for answer in answers:
        game.answer(answer)
    return game


def captions(game, viewer):
    return [side.roster[0].caption for side in scene_of(game, viewer).sides]


def test_a_table_has_its_pieces_and_the_overlays_of_the_spotlight(duel):
    scene = scene_of(after(duel, "bold", "No", "meek", "No"), 0)
    assert (scene.table.width, scene.table.depth, scene.grid) == (60 * CM, 40 * CM, None)
    assert [piece.at for piece in scene.table.pieces] == [(20 * CM, 20 * CM), (45 * CM, 20 * CM)]
    assert [trait.label for trait in scene.spotlight.traits] == ["Keen"]
    assert scene.table.overlays == (Area((20 * CM, 20 * CM), 10 * CM),)


def test_a_sealed_change_shows_only_to_its_maker_until_the_seal_opens(duel):
    game = after(duel, "bold")
    assert captions(game, 0) == ["life 2 bold", "life 3"]
    assert captions(game, 1) == captions(game, None) == ["life 2", "life 3"]
    game = after(duel, "bold", "No", "meek")
    assert captions(game, 1) == ["life 2", "life 3 meek"]
    game.answer("No")
    assert captions(game, None) == ["life 2 bold", "life 3 meek"]


@pytest.mark.parametrize(("viewer", "owners"), [(0, [0]), (1, [1]), (None, [])])
def test_hidden_things_are_left_out(duel, viewer, owners):
    pieces = scene_of(after(duel, settings={"traps": True}), viewer).table.pieces
    assert [piece.thing.seat for piece in pieces if piece.thing.name == "Trap"] == owners


def test_a_colour_that_is_not_one_gives_way_to_the_seats(duel):
    pieces = scene_of(after(duel), 0).table.pieces
    assert [piece.thing.color for piece in pieces] == ["#00ff00", SEAT_COLORS[1]]


@pytest.mark.parametrize("text", ["", "#12", "#123456;x", "url(x)", "red blue", "#12345g"])
def test_only_known_colours_pass(text):
    assert safe_color(text) == ""


def test_choices_name_their_points_and_their_reasons(duel):
    game = after(duel, "bold", "No", "meek", "No")
    assert [(x.label, x.reason) for x in choices_of(game) if x.index is None] == [
        ("Fire", "out of range")
    ]
    game.answer("Walk")
    assert choices_of(game)[0].point == (25 * CM, 20 * CM)


def test_a_grid_ties_options_to_its_tiles(deck_of):
    game = after(deck_of("tic-tac-toe"))
    squares = {tile.thing.id: tile.square for tile in scene_of(game, 0).grid.tiles}
    assert {x.label: squares[x.thing] for x in choices_of(game)}["top left"] == (1, 3)
