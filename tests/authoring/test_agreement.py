"""An editor, which has the published schema and plainly loaded YAML, agrees with `check`."""

import copy
import json
import random

import pytest
import yaml
from jsonschema import Draft7Validator

from rulewright.compiler.check.entries.editors import schema_text
from rulewright.game.rules import analysed

GAME = """\
format: 1
name: game
heroes:
  Knight: {stats: {might: 3, long_reach: 2in}, gear: [Sword], talents: [Brave]}
gear:
  Sword: {edge: 2}
talents:
  Brave: {text_only: flavour}
rules: |
  scale Mood: calm, cut_and_thrust, rädd
  kind Hero in heroes:
    stats:
      might: Number
      long_reach: Length
    mood: Mood = calm
    moods: list of Mood = []
    flies: Truth = false
    motto: Text = ""
    cries: list of Text = []
    home: Point = none
    path: list of Point = []
    seat: Square = none
    rolls: list of Number = []
    heirloom: Gear = none
    gear: list of Gear = []
    talents: list of Talent = []
  kind Talent on Hero in talents
  kind Gear on Hero as owner in gear:
    edge: Number
  round:
    phase Rest: say "rest"
"""
MOD = """\
format: 1
name: mod
version: "1.0"
title: A mod
credits: [Ann, Bo]
requires: [game]
game: false
players: [2, 3]
unit: cm
teams: {from: [heroes], default: [Knight]}
display:
  badges: [talents]
  labels: {might: M}
  hide: [motto]
  cards: {from: heroes, subtitle: mood, front: [stats, gear]}
heroes:
  - name: Giant
    text: Big.
    source: [Page 1]
    stats: {might: 5, long_reach: 4in}
    mood: calm
    moods: [rädd, cut_and_thrust]
    flies: true
    motto: Fee
    cries: [Fi, Fo]
    home: [1, 2.5]
    path: [[1, 2], [3, 4]]
    seat: [1, 2]
    rolls: [1, 2]
    heirloom: {name: Harp, edge: 0}
    gear: [Sword, {name: Club, edge: 1}, {like: Sword, edge: 3}]
    talents: [Brave, Keen 2]
    counted: [Brave]
    variants: {Brave: {text: Very.}}
  - name: Squire
    like: Knight
    stats: {might: 1}
    talents: {add: [Keen]}
talents:
  Keen: {amount: 1, again: stack, rules: "amount: Number"}
patch:
  heroes:
    Knight: {stats: {might: 4}, gear: {Sword: {edge: 5}}}
disable: {talents: [Brave]}
"""
VALUES = [
    *(None, "-", "", True, "yes", "Off", 0, 2, "2", "+2", -1, 2.0, 2.5, "3+", 65, 1984, 10**16),
    *("4 IN", '4"', "4ft", "MM", "CALM", "Cut & Thrust", "RA\u0308DD", "Stack", "Sword", "a/b"),
    *([], [None], ["-"], [1], [1, 2], [1, 2, 3], [[1, 2]], ["Sword"], {}, {"x": 1}, {"edge": 1}),
]
# What it takes other entries or packs to know.
NAMES = {
    *("unknown-name", "no-such-entry", "no-such-item", "duplicate-entry", "missing-pack"),
    *("unknown-section", "bad-requirement"),
}


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutant(rng):
    document = yaml.safe_load(MOD)
    holder, key = rng.choice(list(places(document)))
    way = rng.choice(["value"] * 4 + ["drop", "wrap"] + ["typo", "respell"] * isinstance(key, str))
    if way == "value":
        holder[key] = copy.deepcopy(rng.choice(VALUES))
    elif way == "wrap":
        holder[key] = [holder[key]]
    else:
        value = holder.pop(key)
        if way != "drop":
            holder[key + "x" if way == "typo" else key.title().replace("_", " ")] = value
    return document, f"{way} {key!r} in {holder!r:.300}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    (folder / "game.yaml").write_text(GAME, "utf-8")
    return folder


def model_of(folder, document):
    text = yaml.dump(document, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=999)
    (folder / "mod.yaml").write_text(text, "utf-8")
    return analysed([folder / "mod.yaml"])


def complaints(model):
    return [x for x in model.report.diagnostics if x.severity == "error" or x.code == "bad-display"]


def test_an_editor_and_check_agree_on_mutants(folder):
    model = model_of(folder, yaml.safe_load(MOD))
    editor = Draft7Validator(json.loads(schema_text(model)))
    assert complaints(model) == [] and editor.is_valid(yaml.safe_load(MOD))
    rng, verdicts, disagreements = random.Random(11), [], []
    for _ in range(200):
        document, change = mutant(rng)
        found = complaints(model_of(folder, document))
        verdicts.append(editor.is_valid(document))
        of_form = [x for x in found if x.code not in NAMES and "Keen needs" not in x.message]
        if of_form if verdicts[-1] else not found:
            disagreements.append(f"{change}: {[(x.code, x.message) for x in found]}")
    assert disagreements == []
    assert 50 < sum(verdicts) < 150


def test_a_value_is_the_same_however_it_is_spelt(folder):
    def giant(**changes):
        document = yaml.safe_load(MOD)
        document["heroes"][0] |= changes
        model = model_of(folder, document)
        assert complaints(model) == []
        return {x.name: value for x, value in model.entries["giant"][0].card.values.items()}

    spelt = {"moods": ["RA\u0308DD", "Cut & Thrust"], "flies": "Yes", "rolls": ["+1", 2.0]}
    assert giant(**spelt) == giant()
    assert [giant()[key] for key in spelt] == [(2, 1), True, (1, 2)]


@pytest.mark.parametrize(("key", "is_valid"), [("charges", True), ("txet", False)])
def test_a_new_field_does_not_excuse_a_mistyped_key(tmp_path, key, is_valid):
    (tmp_path / "game.yaml").write_text(GAME, "utf-8")
    schema = json.loads(schema_text(analysed([tmp_path / "game.yaml"])))
    talent = {"rules": "charges: Number = 1", "text": "Has charges.", key: 2}
    assert Draft7Validator(schema).is_valid({"talents": {"Wand": talent}}) == is_valid
