"""Saves written by the first release open with the same story, undo, and play on.

Beside each `NAME.save.json` in the archive, `NAME.told.json` has what that release made of it: the
transcript, the winners and the waiting question. The `mod-` saves rely on results that were wrong.
"""

import json
import tarfile
from pathlib import Path
from random import Random

import pytest

import rulewright
from rulewright.game.game import log_of

with tarfile.open(Path(__file__).parents[1] / "format1" / "saves.tar.xz") as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive}
NAMES = [name.removesuffix(".save.json") for name in FILES if name.endswith(".save.json")]
FURTHER_ANSWERS = 30


def pack_names(name):
    return [pack["name"] for pack in json.loads(FILES[f"{name}.save.json"])["sources"]["packs"]]


def test_the_archive_is_whole():
    assert len(NAMES) == 106


@pytest.mark.parametrize("name", sorted(NAMES, key=pack_names))  # to compile each stack once
def test_it_opens_with_the_same_story_undoes_and_plays_on(name):
    game = rulewright.Game.loads(FILES[f"{name}.save.json"])
    if name.startswith("mod-"):  # what a migration made of it must last when it is saved again
        game = rulewright.Game.loads(game.dumps())
    told = json.loads(FILES[f"{name}.told.json"])
    assert (game.transcript, game.winners) == (told["transcript"], told["winners"])
    if waiting := told["question"]:
        assert (game.question.player, game.question.prompt) == (
            waiting["player"],
            waiting["prompt"],
        )
        assert set(waiting["options"]) <= set(map(str, game.question.options))
    else:
        assert game.question is None

    for _ in log_of(game)[-3:]:
        game.undo()
    kept = game.transcript
    assert kept == told["transcript"][: len(kept)]

    chance = Random(1)
    for number in range(10 * FURTHER_ANSWERS):
        if not game.question or (number >= FURTHER_ANSWERS and game.transcript != kept):
            break
        game.answer(chance.choice(game.question.options))
    assert game.transcript[: len(kept)] == kept
    assert len(game.transcript) > len(kept)
