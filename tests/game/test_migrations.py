"""The frame in which a correction brings old saves along, tried with corrections made up here."""

import json

import pytest

import rulewright
from rulewright import cli
from rulewright.diagnostics import Span
from rulewright.game import corrections, rules, saves
from rulewright.game.corrections.rewriting import Rewrite
from rulewright.syntax import tree
from toys import toy, toy_pack

RULES = """
kind Coin in coins
round:
  phase Play:
    choose n in 1..3, by first(players):
      if n = 2: say "Two is worth {20}."
      if n = 3: say "Three is worth {Penny.worth}."
      say "Round {round}."
"""
COINS = "coins:\n  Penny:\n    rules: |\n      value worth = 30\n"


def once_meant(today, old):
    """A correction by which the number written `today` used to be read as `old`."""

    def restate(sources):
        rewrite = Rewrite(sources)
        for node in rewrite.nodes:
            if isinstance(node, tree.Constant) and node.value == today:
                rewrite.replace(node.span, str(old))
        return rewrite.sources()

    return corrections.Correction(f"{today} counts as {old}", restate)


@pytest.fixture
def old_save(tmp_path):
    """Makes a save as a release without the two corrections would have, and then adds them."""
    known = len(corrections.CORRECTIONS)

    def make(answers, format_):
        game = rulewright.Game(toy(tmp_path, RULES.replace("20", "21"), COINS.replace("30", "31")))
        for answer in answers:
            game.answer(answer)
        document = json.loads(game.dumps().replace("{21}", "{20}").replace("= 31", "= 30"))
        if format_ == 1:
            document |= {"format": 1, "answers": [int(answer) - 1 for answer in answers]}
        corrections.CORRECTIONS += [once_meant(20, 21), once_meant(30, 31)]
        return game, json.dumps(document | {"checksum": saves._checksum(document)})

    yield make
    del corrections.CORRECTIONS[known:]


@pytest.mark.parametrize("format_", [1, 2])
@pytest.mark.parametrize(
    ("answers", "two", "three"), [("11", 20, 30), ("12", 21, 30), ("31", 20, 31), ("23", 21, 31)]
)
def test_only_the_old_meanings_that_a_story_needs_are_kept(old_save, format_, answers, two, three):
    played, text = old_save(answers, format_)
    game = rulewright.Game.loads(text)
    assert game.transcript == played.transcript
    kept = [f"{worth - 1} counts as {worth}" for worth in (two, three) if worth % 10]
    assert game.notices == tuple(f"This game goes on as it began: {each}." for each in kept)

    game = rulewright.Game.loads(game.dumps())
    game.answer("2")
    game.answer("3")
    assert game.transcript[-4::2] == [f"Two is worth {two}.", f"Three is worth {three}."]


def test_the_player_is_told(old_save, tmp_path, capsys):
    path = tmp_path / "old.json"
    path.write_text(old_save("2", 1)[1])
    assert cli.run(["replay", str(path)]) == 0
    assert capsys.readouterr().err == "This game goes on as it began: 20 counts as 21.\n"


def test_a_new_complaint_stops_a_pack_but_not_its_save(tmp_path, monkeypatch):
    from rulewright.compiler import analyse

    def complaining(stack, report, **options):
        report.error("made-up", "this is no longer allowed", Span(stack.game.span.source))
        return analyse(stack, report, **options)

    game = rulewright.Game(toy(tmp_path, RULES, COINS))
    game.answer("2")
    text = game.dumps()
    rules._recent.clear()
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("rulewright.compiler.analyse", complaining)
    with pytest.raises(rulewright.SaveError, match="made-up"):
        rulewright.Game.loads(text)
    monkeypatch.setattr(rules, "TOLERATED_IN_SAVES", {"made-up"})
    assert rulewright.Game.loads(text).transcript == game.transcript
    assert ("error", "made-up") in [
        (x.severity, x.code) for x in rulewright.check(tmp_path / "toy")
    ]


@pytest.mark.parametrize(
    ("mod", "said", "old_meaning"),
    [
        ("unit: cm", "36cm|a|", "every pack's bare numbers are in the last pack's unit"),
        ("patch: {coins: {Penny: {motto: ' b '}}}", "36in|b|", "spaces at the ends of a quoted"),
    ],
)
def test_a_save_keeps_what_its_yaml_used_to_mean(mod, said, old_meaning, tmp_path):
    """`said` is what the first release printed."""
    rules = """
        kind Coin in coins:
          width: Length
          motto: Text
        round:
          phase Play:
            say "{Penny.width}|{Penny.motto}|"
            may "Go on", by first(players): draw
    """
    toy_pack(tmp_path, rules, "coins: {Penny: {width: 36, motto: a}}")
    (tmp_path / "mod.yaml").write_text(f"format: 1\nname: mod\nrequires: [toy]\n{mod}", "utf-8")
    document = json.loads(rulewright.Game(rulewright.load(tmp_path / "mod.yaml")).dumps())
    document |= {"format": 1, "answers": []}
    game = rulewright.Game.loads(json.dumps(document | {"checksum": saves._checksum(document)}))
    assert said in game.transcript
    assert [old_meaning in notice for notice in game.notices] == [True]
