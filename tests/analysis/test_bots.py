from random import Random

import pytest

import rulewright
from rulewright.analysis.bots import BOTS, make_bot, play_out
from rulewright.analysis.bots.outlook import Outlook
from rulewright.engine import attempts
from rulewright.engine.errors import Refused
from rulewright.engine.seams.views import SeatView
from rulewright.game.game import log_of, run_of
from toys import toy

ONE_TURN = """
    extend Player:
      track gold = 0
    modify score to player.gold
    round:
      phase Play:
        turns for player in leading(players, 1): offer deed(player), or "Rest"
      phase End: draw
    tag deed(player: Player)
"""


def played(rules, names, seed):
    game = rulewright.Game(rules, seed)
    play_out(game, [make_bot(name, seed + seat) for seat, name in enumerate(names)])
    return game


def story(folder, rules, seed=1):
    return played(toy(folder, rules), ["smart", "smart"], seed).transcript


@pytest.fixture(scope="module")
def noughts():
    return rulewright.load("tic-tac-toe")


@pytest.mark.parametrize("name", BOTS)
def test_a_seed_decides_the_game(noughts, name):
    logs = [log_of(played(noughts, [name, name], seed)) for seed in (1, 1, 2, 3)]
    assert logs[0] == logs[1]
    assert len(set(map(tuple, logs))) > 1


def test_an_unknown_bot_gets_a_suggestion():
    with pytest.raises(Refused, match="did you mean `smart`"):
        make_bot("smrat", 1)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("moves", "best"),
    [
        (["top left", "middle left", "top centre", "middle centre"], "top right"),
        (["top left", "middle centre", "top centre"], "top right"),
    ],
    ids=["wins", "blocks"],
)
def test_without_a_score_it_wins_and_blocks(noughts, moves, best, seed):
    game = rulewright.Game(noughts, 1)
    for move in moves:
        game.answer(move)
    assert str(make_bot("smart", seed).choose(game)) == best


def test_it_sees_through_the_steps_of_an_action(tmp_path):
    lines = story(
        tmp_path,
        ONE_TURN
        + """
    action Beg(player: Player) tagged deed: add 1 to player.gold
    action Dig(player: Player, across in 1..4, down in 1..4) tagged deed:
      say "{across}, {down}"
      add (if across = 3 and down = 2 then 5 else -1) to player.gold
    """,
    )
    assert lines == ["3, 2"]


@pytest.mark.parametrize("seed", range(8))
def test_it_weighs_dice_and_cannot_see_the_real_ones(tmp_path, seed):
    lines = story(
        tmp_path,
        ONE_TURN
        + """
    action Bet(player: Player, needed in [2, 6]) tagged deed:
      say "needs {needed}"
      let face = roll(d6)
      if face >= needed: add 10 + needed to player.gold
    """,
        seed,
    )
    assert lines == ["needs 2"]


def test_it_uses_an_optional_rule_only_when_that_helps(tmp_path):
    lines = story(
        tmp_path,
        ONE_TURN
        + """
    action Work(player: Player) tagged deed: add 1 to player.gold
    rule tithe: after Work, may, by player: take 1 from player.gold
    rule bonus: after Work, may, by player: add 1 to player.gold
    """,
    )
    assert lines == ["  Player 1 uses bonus."]


def test_it_tries_once_what_the_score_cannot_value(tmp_path):
    rules = ONE_TURN.replace('offer deed(player), or "Rest"', "do Turn(player)")
    rules += """
    event Turn(player: Player):
      let busy = true
      while busy:
        let acted = offer deed(player), or "Rest"
        set busy to acted
    action Whistle(player: Player) tagged deed: say "toot"
    """
    assert story(tmp_path, rules) == ["toot"]


@pytest.mark.parametrize(("price", "lines"), [(0, ["sows"]), (1, [])])
def test_it_tries_what_leaves_something_behind_unless_the_score_objects(tmp_path, price, lines):
    rules = f"""{ONE_TURN}
    action Beg(player: Player) tagged deed: add 2 to player.gold
    action Sow(player: Player) tagged deed:
      say "sows"
      take {price} from player.gold
      before next End: add 9 to player.gold
    """
    assert story(tmp_path, rules) == lines


def test_where_trials_are_cheap_no_habit_hides_a_win(tmp_path):
    rules = ONE_TURN.replace("phase End: draw", "phase End:\n        if round = 9: draw")
    rules += """
    action Beg(player: Player) tagged deed: add 1 to player.gold
    action Dig(player: Player, depth in 1..3) tagged deed:
      take 1 from player.gold
      if round = 8 and depth = 3: win player
    """
    assert played(toy(tmp_path, rules), ["smart"] * 2, 1).winners == [0]


def test_a_nested_offer_is_not_answered_from_the_outer_plan(tmp_path):
    lines = story(
        tmp_path,
        ONE_TURN
        + """
    action Hire(player: Player) tagged deed: offer Dig(player)
    action Dig(player: Player, across in 1..2, down in 1..3):
      say "{across}, {down}"
      add across * down to player.gold
    """,
    )
    assert lines == ["2, 3"]


def test_an_action_is_judged_without_the_options_that_come_before_its_dice(tmp_path):
    lines = story(
        tmp_path,
        ONE_TURN
        + """
    action Beg(player: Player) tagged deed: add 1 to player.gold
    action Work(player: Player) tagged deed:
      say "works"
      add 5 to player.gold
    rule tithe: before Work, may, by player: take 9 from player.gold
    """,
    )
    assert lines == ["works"]


def throws(folder, rule=""):
    """What it guesses for a target 50 cm away, in each of 30 games."""
    rules = toy(
        folder,
        ONE_TURN
        + f"""
    {rule}
    kind Post is Piece:
      diameter: Length = 2mm
    before Play:
      set measuring to false
      create Post(player = first(players), at = point(10cm, 10cm))
      create Post(player = last(players), at = point(60cm, 10cm))
    value gap = distance(centre(first(all Post)), centre(last(all Post)))
    action Beg(player: Player) tagged deed: add 1 to player.gold
    action Throw(player: Player) tagged deed:
      choose length in (6..14) each 5cm * it, by player, asking "How far? Under 99 cm.":
        say "{{length / 1cm}}"
        add 200 - abs(length - gap) / 1mm to player.gold
    """,
    )
    return [int(played(rules, ["smart"] * 2, seed).transcript[0]) for seed in range(30)]


def test_it_misjudges_a_length_that_it_may_not_measure(tmp_path):
    guesses = throws(tmp_path)
    assert 35 <= min(guesses) < 50 < max(guesses) <= 65
    assert 5 <= guesses.count(50) <= 20


def test_it_is_exact_where_it_may_measure(tmp_path):
    game = rulewright.Game(
        toy(
            tmp_path,
            """
            extend Player:
              track gap: Length = 1cm
            modify score to -(abs(player.gap - 50cm) / 1mm)
            round:
              phase Play:
                choose gap in (6..14) each 5cm * it, by first(players):
                  set first(players).gap to gap
                draw
            """,
        ),
        1,
    )
    assert {make_bot("smart", seed).choose(game).key for seed in range(30)} == {"length:50000"}


def test_it_is_exact_about_a_piece_that_is_measurable(tmp_path):
    assert set(throws(tmp_path, "modify measurable to true if piece.player != viewer")) == {50}


def test_it_misjudges_only_the_pieces_that_each_of_its_guesses_has(tmp_path):
    """A lurker that it imagines may be in plain view in one guess, and absent from the next."""
    rules = """
    kind Post is Piece:
      diameter: Length = 2mm
    kind Lurker is Piece:
      diameter: Length = 2mm
    modify hidden to true if thing is Lurker and distance(thing, first(all Post)) > 20cm
    before Play:
      set measuring to false
      create Post(player = first(players), at = point(roll(d2) * 50cm, 10cm))
      repeat roll(d4) - 1 times:
        create Lurker(player = last(players), at = point(roll(d2) * 50cm, 15cm))
    action Beg(player: Player) tagged deed: add roll(d6) to player.gold
    action Rob(player: Player) tagged deed: add 9 + roll(d6) to player.gold
    """
    rules = toy(tmp_path, ONE_TURN + rules)
    picks = {str(make_bot("smart", n).choose(rulewright.Game(rules, n))) for n in range(30)}
    assert picks == {"Rob"}


def test_what_it_imagines_from_a_misjudged_position_is_misjudged_too(tmp_path):
    rules = """
    kind Post is Piece:
      diameter: Length = 2mm
    before Play:
      set measuring to false
      for player in players: create Post(player = player, at = point(player.seat * 50cm, 10cm))
    action Beg(player: Player) tagged deed: add 1 to player.gold
    """
    run = run_of(rulewright.Game(toy(tmp_path, ONE_TURN + rules), 1))
    forks = [Outlook(SeatView(run), Random(seed)).fork(Random(1)) for seed in range(9)]
    assert any(fork.machine.things != run.machine.things for fork in forks)
    assert all(fork.fork().machine.things == fork.machine.things for fork in forks)


def test_it_seldom_searches_again_for_a_point_that_it_could_not_find(tmp_path, monkeypatch):
    rules = """
    extend Player:
      track gold = 0
    modify score to player.gold
    tag deed(player: Player)
    action Beg(player: Player) tagged deed: add 1 to player.gold
    action Dig(player: Player, spot in [point(1cm, 1cm)]) tagged deed:
      requires rich: x_of(spot) > 900cm else "there is nothing there"
      step dig: add 9 to player.gold
    round:
      phase Play:
        turns for player in leading(players, 1): offer deed(player)
      phase End:
        if round = 16: draw
    """
    searches, search = [], attempts.found_points
    monkeypatch.setattr(attempts, "found_points", lambda *all_: searches.append(1) or search(*all_))
    assert played(toy(tmp_path, rules), ["smart"] * 2, 1).rounds == 16
    assert len(searches) == 4  # in the first three rounds, and the ninth


def test_it_cannot_see_a_sealed_choice(tmp_path):
    rules = toy(
        tmp_path,
        """
        extend Player:
          track hand = 0
        modify score to (if count(distinct(players.hand)) = 1 then 1 else 0)
        round:
          phase Play:
            together for player in players:
              choose hand in 1..5, by player: set player.hand to hand
            draw
        """,
    )
    for seed in range(4):
        replies = set()
        for secret in range(5):
            game = rulewright.Game(rules, 1)
            game.answer(game.question.options[secret])
            replies.add(make_bot("smart", seed).choose(game).key)
        assert len(replies) == 1


def test_it_avoids_and_remembers_a_rule_that_breaks(tmp_path):
    rules = toy(
        tmp_path,
        ONE_TURN
        + "    action Split(player: Player) tagged deed: set player.gold to 1 / player.gold",
    )
    game, bot = rulewright.Game(rules, 1), make_bot("smart", 1)
    bot.play(game)
    assert game.question is None
    assert bot.foreseen.diagnostics[0].message == "this divides by zero"


def test_a_game_that_never_ends_is_reported(tmp_path):
    rules = toy(tmp_path, 'round:\n  phase Play:\n    may "Wait", by first(players): say "..."')
    with pytest.raises(rulewright.PackError, match=r"stalled.*50 answers.*Wait"):
        play_out(rulewright.Game(rules, 1), [make_bot("random", 1)] * 2, most=50)


def test_looking_ahead_leaves_the_game_untouched():
    game = rulewright.Game(rulewright.load("mercs-2"), 3)
    smart, random = make_bot("smart", 1), make_bot("random", 1)
    while game.rounds < 3:
        random.play(game)
    for _ in range(25):
        assert game.question.options  # `random` may have left the menu unlisted
        machine = run_of(game).machine
        before = repr((machine.things, machine.fired, machine.random, machine.depth))
        events = [cell[:] for cell in machine.cells if type(cell) is list]
        smart.choose(game)
        assert repr((machine.things, machine.fired, machine.random, machine.depth)) == before
        assert [cell for cell in machine.cells if type(cell) is list] == events
        random.play(game)


@pytest.mark.parametrize(
    ("pack", "seat"),
    [
        ("mercs-2", 0),
        ("mercs-2", 1),
        ("mercs-1", 0),
        ("capital-offensive", 0),
        ("mercs-conflict", 1),
        ("europas-ruiner", 0),
        ("tic-tac-toe", 0),
    ],
)
def test_smart_beats_random(pack, seat):
    names = ["random", "random"]
    names[seat] = "smart"
    assert played(rulewright.load(pack), names, 1).winners == [seat]
