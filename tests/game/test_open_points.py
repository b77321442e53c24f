"""An action that takes any point is offered whenever a point might do, and strands nobody."""

import json
import tarfile
from pathlib import Path

import pytest

import rulewright
from rulewright.analysis.bots import BOTS, make_bot, play_out
from rulewright.game import saves
from rulewright.game.scene import choices_of
from toys import toy

FIELD = """
kind Runner is Piece
value runner = first(all Runner)
value goal = point(61.37cm, 48.11cm)
setting near: Length = 8cm
setting rested: Truth = true
tag move(who: Runner)
action Leap(who: Runner, spot in [point(1cm, 1cm)]) tagged move:
  requires fresh: rested else "too tired"
  requires close: distance(goal, spot) <= near else "too far from the goal"
  say "Leaps to {spot}."
  win who.player
action Wait(who: Runner) tagged move: say "Waits."
setup:
  phase Start:
    set table_width to 100cm
    set table_depth to 100cm
    create Runner(player = first(players), at = point(50cm, 50cm))
round:
  phase Run:
    offer move(runner), or "Pass"
    say "Allowed: {Leap(runner) is allowed}, {refusal(Leap(runner))}."
"""
POLES = """who: Runner, pole in ["short", "long", "bent"],
  spot in [if pole = "long" then goal else who.at]"""


@pytest.fixture
def field(tmp_path_factory):
    def start(*changes, **settings):
        text = FIELD
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        rules = toy(tmp_path_factory.mktemp("field"), text, "unit: cm")
        return rulewright.Game(rules, 1, settings=settings)

    return start


def from_format_1(game, answers):
    document = json.loads(game.dumps()) | {"format": 1, "answers": answers}
    return rulewright.Game.loads(json.dumps(document | {"checksum": saves._checksum(document)}))


def labels(game):
    return [str(option) for option in game.question.options]


def test_it_is_offered_though_only_one_point_in_the_world_would_do(field):
    game = field(near="0cm")
    assert (labels(game), game.question.refusals) == (["Wait", "Leap", "Pass"], [])
    game.answer("Leap")
    assert labels(game) == ["Go back"]
    assert game.question.refusals == [("(1cm, 1cm)", "too far from the goal")]
    with pytest.raises(rulewright.Refused, match="too far from the goal"):
        game.answer("61, 48")
    game.answer("61.37, 48.11")
    assert rulewright.Game.loads(game.dumps()).winners == [0]


def test_what_no_point_could_mend_is_refused_for_its_own_reason(field):
    game = field(rested=False)
    assert (labels(game), game.question.refusals) == (["Wait", "Pass"], [("Leap", "too tired")])


def test_going_back_costs_nothing_and_cannot_go_in_circles(field):
    game = field(near="-1cm")
    game.answer("Leap")
    game.answer("Go back")
    assert (labels(game), game.transcript) == (["Wait", "Pass"], [])
    assert game.question.refusals == [("Leap", "you have just gone back from it")]
    game.answer("Wait")
    assert game.transcript == ["Waits.", "Allowed: false, too far from the goal."]
    assert "Leap" in labels(game)


def test_legal_points_are_found_for_those_who_cannot_name_one(field):
    game = field()
    game.answer("Pass")
    assert game.transcript == ["Allowed: true, none."]
    game.answer("Leap")
    *found, back = game.question.options
    assert (len(found), str(back)) == (4, "Go back")
    for option in found:
        twin = game.clone()
        twin.answer(option)
        assert twin.winners == [0]


def test_a_rule_that_does_the_action_gives_no_way_back(field):
    game = field(('offer move(runner), or "Pass"', "do Leap(runner)"))
    assert len(labels(game)) == 4
    assert "Go back" not in labels(game)


def test_an_earlier_parameter_is_listed_on_the_same_terms(field):
    game = field(
        ("who: Runner, spot in [point(1cm, 1cm)]", POLES),
        ("requires fresh: rested else", 'requires sound: pole != "bent" else'),
    )
    game.answer("Leap")
    assert (labels(game), game.question.refusals) == (["long", "short"], [("bent", "too tired")])
    for answer in ("short", "Go back", "Leap"):
        game.answer(answer)
    assert labels(game) == ["(61.4cm, 48.1cm)"]


def test_a_first_point_is_not_refused_for_want_of_a_suggested_second(field):
    game = field(("who: Runner, spot in", "who: Runner, via in [who.at], spot in"))
    for answer in ("Leap", "20, 20", "61, 48"):
        game.answer(answer)
    assert game.winners == [0]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("score", ["", "modify score to -round - 1\n"])
@pytest.mark.parametrize(("near", "winners"), [("8cm", [0]), ("-1cm", [])])
def test_a_bot_finds_a_point_or_goes_back(field, bot, score, near, winners):
    game = field(
        ('offer move(runner), or "Pass"', "offer Leap(runner)\n    if round = 30: draw"),
        ("setup:", score + "setup:"),
        near=near,
    )
    play_out(game, [make_bot(bot, 1)] * 2, 100)
    assert game.winners == winners


def test_reading_a_prompt_does_not_change_who_acts(tmp_path):
    rules = """
    action Shout(who: Player, times_over in 1..2), showing "Shout as {who}": say "{who} shouts."
    round:
      phase Play:
        offer Shout(players)
        draw
    """
    game = rulewright.Game(toy(tmp_path, rules))
    game.answer("Player 2")
    assert game.question.prompt == "Shout as Player 2: choose the times over"
    game.answer("1")
    assert game.transcript == ["Player 2 shouts."]


@pytest.mark.parametrize(
    ("test", "old"),
    [
        ("Leap(runner) is allowed", "false"),
        ("Leap(who = runner,) is refused", "true"),
        ("refusal(Leap(runner))", "too far from the goal"),
        ("jump(runner) is allowed", "false"),
        ("Hop is allowed", "false"),
    ],
)
def test_a_format_1_save_keeps_what_its_tests_meant(field, test, old):
    game = field(
        ("{Leap(runner) is allowed}, {refusal(Leap(runner))}", f"{{{test}}}"),
        ("1cm)]) tagged move", "1cm)]) tagged move, jump"),
        ("setup:", "tag jump(who: Runner)\naction Hop(spot in [goal] - [goal]): stop\nsetup:"),
    )
    opened = from_format_1(game, [1])
    assert opened.transcript == [f"Allowed: {old}."]
    assert len(opened.notices) == 1
    assert "Leap" in labels(opened)


@pytest.mark.parametrize(
    ("body", "answers", "story"),
    [
        ("offer Leap(runner)", [0, 0], ["Waits.", "Waits."]),
        ("let leapt = offer Leap(runner)", [0, 0], ["Waits.", "Waits."]),
        ("if rested: offer Leap(runner)", [0, 0], ["  Player 1 uses dash.", "Waits."]),
    ],
)
def test_format_1_was_not_asked_about_a_rule_that_opens_with_it(field, body, answers, story):
    game = field(
        ("setup:", f"rule dash:\n  before Run, may, by runner:\n    {body}\nsetup:"),
        ('say "Allowed', '# say "Allowed'),
    )
    assert game.question.prompt == "Use dash?"
    assert from_format_1(game, answers).transcript == story


@pytest.mark.parametrize(
    ("name", "action"), [("no-grenade", "Throw a grenade"), ("no-move", "Move")]
)
def test_the_actions_that_the_first_release_withheld_can_be_taken(name, action):
    with tarfile.open(Path(__file__).parents[1] / "format1" / "saves.tar.xz") as archive:
        game = rulewright.Game.loads(archive.extractfile(f"table-{name}.save.json").read())
    told = len(game.transcript)
    game.answer(action)
    while len(game.transcript) == told:
        assert labels(game) != ["Go back"]
        game.answer(game.question.options[0])
    assert game.notices == ()


@pytest.mark.parametrize(("near", "marked"), [("8cm", []), ("0cm", ["Leap"])])
def test_a_menu_marks_an_action_for_which_no_point_is_found(field, near, marked):
    assert [choice.label for choice in choices_of(field(near=near)) if choice.is_dead_end] == marked
