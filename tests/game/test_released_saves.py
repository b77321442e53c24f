"""Saves written by the first release open with the same story, undo, and play on.

Beside each `NAME.save.json` in the archive, `NAME.told.json` has what that release made of it: the
transcript, the winners and the waiting question. The `mod-` saves rely on results that were wrong.
"""

import json
import tarfile
from functools import cache
from pathlib import Path
from random import Random

import pytest

from rulewright.game import game as games
from rulewright.game import rules, saves

with tarfile.open(Path(__file__).parents[1] / "format1" / "saves.tar.xz") as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive}
NAMES = [name.removesuffix(".save.json") for name in FILES if name.endswith(".save.json")]
FURTHER_ANSWERS = 60


@cache
def compiled(sources):
    return rules.restored(json.loads(sources))


def opened(name):
    save = saves.decode(FILES[f"{name}.save.json"], name)
    return games.reopened(save, name, compiled(json.dumps(save.sources)))


def test_the_archive_is_whole():
    assert len(NAMES) == 106


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_with_the_same_story_undoes_and_plays_on(name):
    game, told = opened(name), json.loads(FILES[f"{name}.told.json"])
    assert (game.transcript, game.winners) == (told["transcript"], told["winners"])
    if waiting := told["question"]:
        assert (game.question.player, game.question.prompt) == (
            waiting["player"],
            waiting["prompt"],
        )
        assert set(waiting["options"]) <= set(map(str, game.question.options))
    else:
        assert game.question is None

    for _ in games.log_of(game)[-3:]:
        game.undo()
    kept = game.transcript
    assert kept == told["transcript"][: len(kept)]

    chance = Random(1)
    for _ in range(FURTHER_ANSWERS):
        if game.question:
            game.answer(chance.choice(game.question.options))
    assert game.transcript[: len(kept)] == kept
    assert len(game.transcript) > len(kept)
