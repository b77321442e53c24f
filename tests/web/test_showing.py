"""What the bundled games tell the table, and the figures in a tip. No browser is needed."""

import re
from fractions import Fraction

import pytest

from clicking import labels, reached
from rulewright import Game
from rulewright.game.game import seats_of
from rulewright.game.scene import scene_of
from rulewright.match import Match
from rulewright.web.host import Host
from rulewright.web.odds import odds_after, percentages
from rulewright.web.pointing import Target, ways_at
from toys import toy_pack


def state_of(deck, game):
    host = Host(deck)
    host.match = Match(game, ["human"] * seats_of(game))
    host.match.reveal()
    return host, host.state()["state"]


def lit_piece(game):
    scene = scene_of(game, None)
    return next(piece for piece in scene.table.pieces if piece.thing == scene.spotlight)


@pytest.mark.parametrize(
    ("weights", "shown"),
    [
        ([1, 1, 1], ["34", "33", "33"]),
        ([405, 305, 290], ["41", "30", "29"]),
        ([999, 1], [">99", "<1"]),
        ([1, 0], ["100", "0"]),
    ],
)
def test_percentages_add_up(weights, shown):
    assert percentages([Fraction(weight, sum(weights)) for weight in weights]) == shown


def test_a_turn_is_labelled_with_the_way_that_it_ends(deck_of):
    game = reached(deck_of("mercs-2").rules, lambda game: "Turn on the spot" in labels(game))
    assert scene_of(game, None).turn_note.startswith("Movement points left: ")
    game.answer("Turn on the spot")
    (x, y), facing = lit_piece(game).at, lit_piece(game).facing
    behind = x + 2000, y + (-9000 if facing == 90 else 9000)
    [way] = ways_at(game, Target(point=behind))
    assert facing in (90, 270) and way.detail == "east, as far as it can turn"


def test_any_point_has_odds(deck_of, tmp_path):
    rules = """
        extend Player:
          track gold = 0
        modify roster to [player]
        modify caption to "{thing.gold} gold" if thing is Player
        action Dig(player: Player, spot in [point(1cm, 1cm)]):
          let face = roll(d6)
          if face * 1cm <= x_of(spot): add 1 to player.gold
        setup:
          phase Field:
            set table_width to 10cm
            set table_depth to 10cm
        round:
          phase Play:
            turns for player in players: offer Dig(player)
    """
    deck = deck_of(toy_pack(tmp_path, rules))
    [fate] = odds_after(deck, Game(deck.rules, 1), [(4000, 1000)])["fates"]
    assert fate["outcomes"] == [("1 gold", "67"), ("no change", "33")]
    assert fate["fractions"] == [("1 gold", "2/3"), ("no change", "1/3")]


@pytest.mark.parametrize("is_put_off", [True, False])
def test_an_action_that_is_put_off_has_odds_and_one_that_is_cancelled_has_none(
    deck_of, tmp_path, is_put_off
):
    rules = f"""
        extend Player:
          track gold = 0
        modify roster to [player]
        modify caption to "{{thing.gold}} gold" if thing is Player
        event Dusk
        action Dig(player: Player):
          if roll(d6) > 4: add 1 to player.gold
        before Dig if not during Dusk:
          {"if roll(d6) > 0: cancel until after Dusk" if is_put_off else "cancel"}
        round:
          phase Play:
            turns for player in players: offer Dig(player), or "Rest"
          phase Evening:
            do Dusk
    """
    deck = deck_of(toy_pack(tmp_path, rules))
    odds = odds_after(deck, Game(deck.rules, 1), [0])
    if is_put_off:
        assert odds["is_put_off"] and ("1 gold", "33") in odds["fates"][0]["outcomes"]
    else:
        assert odds is None


def test_a_guess_shows_its_target_and_then_its_blast(deck_of):
    deck = deck_of("europas-ruiner")
    game = reached(deck.rules, lambda game: game.question.prompt.startswith("How far"))
    host, state = state_of(deck, game)
    [(start, end)] = state["scene"]["marks"]["arrows"]
    [target] = [piece for piece in scene_of(game, None).table.pieces if piece.at == end]
    assert start == lit_piece(game).at and target.thing.label in game.question.prompt
    after = host.handle("answer", {"revision": state["revision"], "answers": [0]})["state"]
    assert after["trail"][0]["highlights"][0]["radius"] > 0


def test_deployment_is_about_the_figure_being_placed(deck_of):
    deck = deck_of("europas-ruiner")
    game = reached(deck.rules, lambda game: game.question.prompt.startswith("Deploy"))
    _, state = state_of(deck, game)
    figure = state["scene"]["things"][state["question"]["about"][-1]]
    assert figure["label"] in game.question.prompt
    assert len(state["scene"]["marks"]["highlights"]) == 2


def test_a_drones_turn_note_has_the_commands_that_are_left(deck_of):
    def is_a_drones_turn(game):
        return "What does Drone" in game.question.prompt

    game = reached(deck_of("capital-offensive").rules, is_a_drones_turn)
    note = scene_of(game, None).turn_note
    assert re.fullmatch(r"Movement \d+, actions left: \d, commands left: \d+", note)


def test_a_card_has_its_present_numbers(deck_of):
    deck = deck_of("capital-offensive")
    game = reached(deck.rules, lambda game: any(" is down to " in line for line in game.transcript))
    name, armour = next(line for line in game.transcript if " is down to " in line).split(
        " is down to "
    )
    things = state_of(deck, game)[1]["scene"]["things"].values()
    [stats] = [dict(thing["stats"]) for thing in things if thing["label"] == name]
    assert armour == f"{stats['armour']} armour and {stats['health']} health."
