"""Options have keys, and a save names its answers by them."""

import copy
import json
import pickle
from random import Random

import pytest

import rulewright
from rulewright.game import record, saves
from rulewright.game.game import replayed
from toys import toy

CAMP = """
kind Scout in scouts:
  kit: list of Tool = []
kind Tool on Scout in tools
value tools_wanted = 2
action Use(scout: Scout, tool in scout.kit):
  requires wanted: position(scout.kit, tool) <= tools_wanted else "spare"
  say "{scout} uses {tool} and rolls {rolled}."
action Nap(scout: Scout):
  requires tired: round > 1 else "wide awake"
  say "{scout} naps."
track rolled = 0
setup:
  phase Muster:
    for side in players:
      repeat 2 times: create Grunt(player = side)
round:
  phase Day:
    set rolled to roll(d100)
    choose scout in all Scout, by first(players):
      say "Scout {position(all Scout, scout)} wakes."
      offer [Use, Nap](scout)
    if round = 3: win first(players)
"""
CARDS = "scouts: {Grunt: {kit: [Axe, Rope]}}\ntools: {Axe: {}, Rope: {}}\n"
DAYS = [
    *("thing:Player 2/Grunt#2", "thing:Player 2/Grunt#2/Rope#1"),
    *("thing:Player 1/Grunt#2", "action:Use", "thing:Player 1/Grunt#2/Axe#1"),
]


@pytest.fixture
def camp(tmp_path_factory):
    return lambda old="", new="": toy(
        tmp_path_factory.mktemp("camp"), CAMP.replace(old, new), CARDS
    )


@pytest.fixture
def game(camp):
    game = rulewright.Game(camp(), seed=3)
    for key in DAYS:
        game.answer(key)
    return game


def keys(game):
    return [option.key for option in game.question.options]


def edited(game, old, new):
    """Its save, as if the engine had come to read the packs differently."""
    text = game.dumps()
    assert old in text
    document = json.loads(text.replace(old, new))
    return json.dumps(document | {"checksum": saves._checksum(document)})


def test_options_that_share_a_label_have_keys_of_their_own(camp):
    game = rulewright.Game(camp())
    assert [*map(str, game.question.options)] == ["Grunt", "Grunt (2)", "Grunt (3)", "Grunt (4)"]
    assert keys(game) == [f"thing:Player {seat}/Grunt#{n}" for seat in (1, 2) for n in (1, 2)]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("[1, 1, 2]", ["number:1", "number:2"]),
        ('["a", "a", "a (2)"]', ["text:a", "text:a (2) (2)"]),
        ("[1in, none]", ["length:2540", "length:none"]),
        ("[true, false]", ["truth:true", "truth:false"]),
        ("[calm, wild]", ["scale:calm", "scale:wild"]),
        ("[[1, 2], [3]]", ["list:[1; 2]", "list:[3]"]),
        ("[square(1, 2), square(2, 1)]", ["square:1,2", "square:2,1"]),
        ("[point(1cm, 2cm)]", ["point:1000,2000"]),
        ("players", ["thing:Player 1", "thing:Player 2"]),
    ],
)
def test_each_kind_of_value_has_a_key(tmp_path, options, expected):
    rules = f"""
    scale Mood: calm, wild
    round:
      phase Play:
        choose pick in {options}, by first(players), or "Pass": say "{{pick}}"
        draw
    """
    game = rulewright.Game(toy(tmp_path, rules))
    assert keys(game) == [*expected, "answer:no"]
    for option in game.question.options:
        by_key, by_option = game.clone(), game.clone()
        by_key.answer(option.key)
        by_option.answer(option)
        assert by_key.transcript == by_option.transcript


def test_a_key_tells_nothing_of_a_hidden_thing(tmp_path):
    rules = """
    kind Card in cards:
      track shown = false
      modify hidden(thing = self) to not shown
    round:
      phase Play:
        repeat 3 times:
          let model = roll([Red, Black])
          create model
        create Red(shown = true)
        choose card in all Card, by first(players): draw
    """
    loaded = toy(tmp_path, rules, "cards: {Red: {}, Black: {}}")
    seen = {tuple(keys(rulewright.Game(loaded, seed))) for seed in range(20)}
    assert seen == {("thing:hidden", "thing:hidden (2)", "thing:hidden (3)", "thing:Red#1")}


def test_a_save_names_forced_answers_too(game):
    document = json.loads(game.dumps())
    assert [(key, *rest) for key, _, *rest in document["answers"]] == [
        (DAYS[0],),
        ("action:Use", "forced"),
        *zip(DAYS[1:]),
    ]
    assert document["transcript"] == game.transcript


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("scout in all Scout,", "scout in reversed(all Scout),"),
        ("tool in scout.kit", "tool in reversed(scout.kit)"),
        ("[Use, Nap]", "[Nap, Use]"),
        ("kind Tool", "kind Newcomer\\ntrack mark = 0\\nkind Tool"),
        ("{Grunt:", "{Cook: {}, Grunt:"),
        ("round > 1", "round > 0"),  # a forced answer becomes a question
        ("round > 1", "round > 2"),  # and the other way round
    ],
)
def test_other_menus_and_numbering_leave_a_saved_game_alone(game, old, new):
    opened = rulewright.Game.loads(edited(game, old, new))
    assert opened.transcript == game.transcript
    assert sorted(keys(opened)) == sorted(keys(game))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("repeat 2 times", "repeat 1 times", "answer 1, `thing:Player 2/Grunt#2`, does not fit"),
        ("wanted = 2", "wanted = 1", "answer 3, `thing:Player 2/Grunt#2/Rope#1`, does not fit"),
        ("by first(players)", "by last(players)", "answer 1, .* asks another question"),
        ("round = 3", "round = 1", "answer 4, .* the game is over"),
        ("roll(d100)", "100 + roll(d6)", "after answer 3, .* said “Grunt uses Rope and rolls"),
        ("round = 3", "round = 2", "after 6 answers, the game is not where it was left"),
        ('"revision": ', '"revision": 9', "later release"),
    ],
)
def test_a_mismatch_is_reported_at_its_answer(game, old, new, words):
    with pytest.raises(rulewright.SaveError, match=words):
        rulewright.Game.loads(edited(game, old, new))


def test_answers_are_replayed_under_other_rules_as_far_as_they_fit(game, camp):
    again, misfit = replayed(game, camp("uses", "swings"))
    assert misfit is None
    assert again.transcript == [line.replace("uses", "swings") for line in game.transcript]

    again, misfit = replayed(game, camp("wanted = 2", "wanted = 1"))
    assert (misfit.number, misfit.key) == (3, DAYS[1])
    assert keys(again) == ["thing:Player 2/Grunt#2/Axe#1"]

    again, misfit = replayed(game, camp('rolls {rolled}."', 'x"\n  set rolled to 1 / (round - 2)'))
    assert (misfit.number, "divides by zero" in misfit.reason) == (6, True)
    again.undo()
    assert keys(again) == ["action:Use", "action:Nap"]


def test_saving_along_the_way_names_each_answer_once(camp, monkeypatch):
    rules, chance, named = camp("round = 3", "round = 40"), Random(1), []
    play = record.Recorder.play
    monkeypatch.setattr(record.Recorder, "play", lambda *args: named.append(play(*args)))
    often, once, answers = rulewright.Game(rules, 1), rulewright.Game(rules, 1), 0
    while often.question:
        index = chance.randrange(len(often.question.options))
        often.answer(often.question.options[index])
        once.answer(once.question.options[index])
        answers += 1
        often.dumps()
        if chance.random() < 0.2:
            often.undo()
            once.undo()
    assert len(named) == answers
    assert often.dumps() == once.dumps()


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_by_itself(game, copied):
    twin, before = copied(game), game.dumps()
    while twin.question:
        twin.answer(twin.question.options[0].key)
    assert game.dumps() == before
    while game.question:
        game.answer(game.question.options[0])
    assert (twin.dumps(), twin.winners) == (game.dumps(), [0])


def test_a_broken_text_does_not_keep_a_game_from_being_saved(tmp_path):
    rules = """
    round:
      phase Play:
        choose n in [1, 0], by first(players), asking "{6 / (2 - round)}?": say "{6 / n}"
    """
    game = rulewright.Game(toy(tmp_path, rules))
    game.answer("number:1")
    game.answer("number:0")
    opened = rulewright.Game.loads(game.dumps())
    opened.undo()
    assert opened.transcript == ["6"]
