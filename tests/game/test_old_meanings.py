"""Corrections that the frozen saves do not meet, or meet in only one form."""

import json
from pathlib import Path
from textwrap import indent

import pytest
import yaml

import rulewright
from rulewright.game import saves

OLD = yaml.safe_load(Path(__file__).with_name("old_meanings.yaml").read_text("utf-8"))


@pytest.mark.parametrize("name", OLD["stories"])
def test_a_save_keeps_the_story_that_today_would_be_another(name):
    story = OLD["stories"][name]
    text = OLD["game"] + indent(story["rules"], "  ")
    pack = {"name": "old", "bundled": False, "files": [["old.yaml", text]]}
    save = {"format": 1, "seed": 1, "teams": [], "seats": None, "settings": {}, "answers": []}
    save |= {"extras": {}, "sources": {"packs": [pack], "named": ["old"]}}
    game = rulewright.Game.loads(json.dumps(save | {"checksum": saves._checksum(save)}))
    assert game.transcript == story["told"]
    assert game.notices
    assert rulewright.Game.loads(game.dumps()).transcript == story["told"]
