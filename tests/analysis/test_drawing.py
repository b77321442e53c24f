"""The `random` bot and a clone leave some actions untested, and that must change nothing."""

import pickle
from collections import Counter

import pytest

import rulewright
from rulewright.engine.action_menus import UnlistedMenu
from rulewright.game.game import log_of, run_of, setup_of
from rulewright.game.record import Recorder
from toys import toy

# In round n, the first n deeds are legal.
DEEDS = """
    tag deed(player: Player)
    round:
      phase Play:
        turns for player in players: offer deed(player){decline}
      phase End:
        if round = 9: draw
"""
DEED = """
    action Deed{number}(player: Player) tagged deed:
      requires due: {test} else "too early"
      step tell: say "{{player}} does {number}."
"""


def deeds(folder, decline=', or "Rest"', last="round >= 8"):
    tests = [*(f"round >= {number}" for number in range(1, 8)), last]
    actions = (DEED.format(number=number, test=test) for number, test in enumerate(tests, 1))
    return toy(folder, DEEDS.format(decline=decline) + "".join(actions))


def played(rules, seed, answer_of, rounds=99):
    game, bot = rulewright.Game(rules, seed), rulewright.bot("random", seed)
    while game.question and game.rounds < rounds:
        game.answer(answer_of(bot.choose(game)))
    return game


def as_it_is(option):
    return option


@pytest.mark.parametrize("decline", ["", ', or "Rest"'])
def test_a_game_is_the_same_as_with_every_menu_listed(tmp_path, decline):
    rules = deeds(tmp_path, decline)
    for seed in range(5):
        drawn, by_key = played(rules, seed, as_it_is), played(rules, seed, lambda own: own.key)
        assert drawn.dumps() == by_key.dumps()


def test_so_is_a_game_of_mercs():
    rules = rulewright.load("mercs-2")
    drawn, by_label = (played(rules, 3, answer_of, rounds=4) for answer_of in (as_it_is, str))
    assert drawn.dumps() == by_label.dumps()


def test_a_menu_that_was_left_unlisted_reads_as_any_other(tmp_path):
    game = played(deeds(tmp_path), 1, as_it_is, rounds=3)
    assert isinstance(run_of(game).ask, UnlistedMenu)
    for twin in (game.clone(), game.clone(seed=2), pickle.loads(pickle.dumps(game)), game):
        assert [*map(str, twin.question.options)] == ["Deed1", "Deed2", "Deed3", "Rest"]
        assert len(twin.question.refusals) == 5
        twin.answer("Deed3")
        assert twin.transcript[-1] == "Player 1 does 3."
    game.undo()
    assert rulewright.bot("random", 1).choose(game) in game.question.options


def test_every_option_is_as_likely_as_the_next(tmp_path):
    game, bot = played(deeds(tmp_path), 1, as_it_is, rounds=3), rulewright.bot("random", 1)
    counts = Counter(str(bot.choose(game)) for _ in range(2000))
    assert len(counts) == 4
    assert all(440 < count < 560 for count in counts.values())  # three standard deviations


def test_a_broken_requirement_is_reported_at_its_line_when_the_menu_is_read(tmp_path):
    slow = "count((1..30) where it > 0) > 0"  # so that it is tested last
    rules = deeds(tmp_path, last=f"{slow} and 6 / (3 - round) > 0")
    game = played(rules, 1, as_it_is, rounds=3)
    with pytest.raises(rulewright.PackError) as raised:
        assert game.question.options
    assert (
        "6 / (3 - round)"
        in raised.value.diagnostics[0].span.source.text.splitlines()[
            raised.value.diagnostics[0].line - 1
        ]
    )
    report = rulewright.simulate(rules, ["random", "random"], games=3, seed=1)
    assert report["errors"] == 3


@pytest.mark.parametrize("menus", [3, 150])
def test_a_clone_in_a_long_turn_plays_on_as_its_original_does(tmp_path, menus):
    rules = toy(
        tmp_path,
        f"""
        track done = 0
        tag deed(player: Player)
        action Odd(player: Player) tagged deed:
          requires due: remainder(done, 2) = 1 and count((1..500) where it > 0) > 0 else "no"
          step count: add 1 to done
        action Third(player: Player) tagged deed:
          requires due: remainder(done, 3) = 0 else "no"
          step count: add 1 to done
        action Any(player: Player) tagged deed: add 1 to done
        round:
          phase Play:
            while done < {menus + 6}: offer deed(first(players))
            draw
        """,
    )
    game = rulewright.Game(rules, 1)
    while len(log_of(game)) < menus * 2 // 3:
        game.answer(game.question.options[0])
    twin = game.clone().clone()
    assert run_of(twin).machine.spent < run_of(game).machine.spent / 2
    while game.question:
        assert [*map(str, twin.question.options)] == [*map(str, game.question.options)]
        for each in (game, twin):
            each.answer(each.question.options[0])
    assert twin.question is None


def test_a_fork_of_a_game_that_records_its_forced_answers_has_the_same_menu(tmp_path):
    rules = toy(
        tmp_path,
        """
        tag deed(player: Player)
        action Wake(player: Player): say "Awake."
        action Walk(player: Player) tagged deed: say "A walk."
        action Swim(player: Player) tagged deed: say "A swim."
        round:
          phase Play:
            offer Wake(first(players))
            offer deed(first(players))
            draw
        """,
    )
    ask = Recorder(rules, setup_of(rulewright.Game(rules, 1)), 1).run.fork().ask
    assert [*map(ask.label, ask.values)] == ["Walk", "Swim"]
