"""Saves and the cache: what is stored is whole, and what is damaged is never trusted."""

import json
import os
import shutil
import signal
import subprocess
import sys
from random import Random

import pytest

import rulewright
from arena import mod
from rulewright.game import cache, saves
from rulewright.game.rules import analysed, rules_from

COUNTING = """
replace phase Fight:
  choose n in 1..3, by first(players): say "{WORD} {n} and {roll_result}"
track roll_result = 0
before Fight: set roll_result to roll(d100)
"""


def counting(folder, word="old"):
    return mod(folder, COUNTING.replace("{WORD}", word))


@pytest.fixture
def saved(tmp_path):
    game = rulewright.Game(rulewright.load(*counting(tmp_path)), seed=5)
    for answer in "123":
        game.answer(answer)
    game.save(tmp_path / "game.json")
    return game, tmp_path / "game.json"


def test_a_save_opens_undoes_and_plays_on_without_its_mod(saved, tmp_path):
    game, path = saved
    shutil.rmtree(tmp_path / "mod")
    opened = rulewright.Game.open(path)
    for each in (game, opened):
        each.undo()
        each.undo()
        each.answer("3")
    assert opened.transcript == game.transcript
    assert [line[:5] for line in opened.transcript] == ["old 1", "old 3"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "[]", "not a Rulewright save"),
        (lambda text: text.replace('"seed": 5', '"seed": 6'), "changed since"),
        (lambda text: text.replace('"seed": 5', '"seed": "x"'), "`seed`"),
        (lambda text: text.replace('"format": 2', '"format": 3', 1), "format 3"),
    ],
)
def test_a_damaged_save_names_its_damage(saved, damage, words):
    _, path = saved
    path.write_text(damage(path.read_text()))
    with pytest.raises(rulewright.SaveError, match=words) as raised:
        rulewright.Game.open(path)
    assert [x.code for x in raised.value.diagnostics] == ["bad-save"]


def test_a_missing_save_is_a_diagnostic(tmp_path):
    with pytest.raises(rulewright.SaveError, match="no such file"):
        rulewright.Game.open(tmp_path / "nothing.json")


def test_mangled_saves_with_a_true_checksum_end_in_diagnostics(saved):
    _, path = saved
    original, chance = path.read_text(), Random(1)
    junk = [None, -1, 99, 1.0, "x", "\ud800", [], [[1, 2]], [99], {}, {"x": "y"}, True, ["x"]]
    refused = 0
    for _ in range(200):
        document = place = json.loads(original)
        key = chance.choice(list(document))
        while isinstance(place[key], list | dict) and place[key] and chance.random() < 0.8:
            place = place[key]
            key = chance.choice(list(place) if isinstance(place, dict) else range(len(place)))
        place[key] = chance.choice(junk)
        document["checksum"] = saves._checksum(document)
        path.write_text(json.dumps(document))
        try:
            rulewright.Game.open(path)
        except rulewright.SaveError:
            refused += 1
    assert refused > 100


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_kill_during_saving_leaves_the_earlier_save(saved):
    game, path = saved
    script = (
        "import os, signal, sys, rulewright\n"
        "game = rulewright.Game.open(sys.argv[1])\n"
        "game.answer('1')\n"
        "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)\n"
        "game.save(sys.argv[1])\n"
    )
    killed = subprocess.run([sys.executable, "-c", script, path], check=False)
    assert killed.returncode == -signal.SIGKILL
    assert rulewright.Game.open(path).transcript == game.transcript


def test_a_game_opens_with_its_own_rules_whatever_was_saved_before(tmp_path):
    packs = counting(tmp_path)
    games = [rulewright.Game(rules_from(analysed(packs))) for _ in range(2)]
    for game in games * 2:
        assert rulewright.Game.loads(game.dumps()).rules is game.rules


def first_line(packs):
    game = rulewright.Game(rulewright.load(*packs), seed=1)
    game.answer("1")
    return game.transcript[0]


def test_the_cache_is_used_only_while_it_is_fresh_and_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "cache").mkdir()
    packs = [str(path) for path in counting(tmp_path)]
    line = first_line(packs)
    assert cache.recall(packs) is not None
    assert first_line(packs) == line

    (entry,) = (tmp_path / "cache" / "rules").iterdir()
    entry.write_bytes(entry.read_bytes()[:-9] + b"something")
    assert cache.recall(packs) is None
    assert first_line(packs) == line

    rules = tmp_path / "mod" / "mod.rules"
    rules.write_text(rules.read_text().replace("old", "new"))
    assert first_line(packs) == line.replace("old", "new")

    (tmp_path / "mod" / "more.rules").write_text('after Setup: say "added"')
    assert first_line(packs) == "added"
