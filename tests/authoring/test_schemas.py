"""The JSON schemas that are derived from each game's kinds."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from make_schemas import games
from rulewright.compiler.check.entries.editors import schema_text
from rulewright.game.rules import analysed
from rulewright.paths import data_dir

STATS = "initiative: 1, reaction: 6, courage: 4, move: 3, blood: 3, armor: 1, interact: 6"


def validator(game):
    return Draft7Validator(json.loads((data_dir("schemas") / f"{game}.schema.json").read_bytes()))


@pytest.mark.parametrize("game", games())
def test_the_schema_is_fresh_and_fits_every_file_of_its_game(game):
    model = analysed([game], examples=False)
    written = (data_dir("schemas") / f"{game}.schema.json").read_text("utf-8")
    assert written == schema_text(model), "run tools/make_schemas.py"
    checker = validator(game)
    Draft7Validator.check_schema(checker.schema)
    for name, source in model.stack.named[0].files.items():
        if name.endswith(".yaml"):
            errors = checker.iter_errors(yaml.load(source.text, yaml.SafeLoader))
            assert [f"{name}: {x.json_path}: {x.message[:200]}" for x in errors] == []


def test_the_schema_for_any_pack_is_fresh():
    written = (data_dir("schemas") / "pack.schema.json").read_text("utf-8")
    assert written == schema_text(None), "run tools/make_schemas.py"


def test_a_mod_fits_the_schema_that_includes_its_own_fields():
    model = analysed(["mercs-2-stamina", "mercs-2-veterans"], examples=False)
    checker = Draft7Validator(json.loads(schema_text(model)))
    stamina, veterans = (yaml.safe_load(x.files["pack.yaml"].text) for x in model.stack.named)
    assert checker.is_valid(stamina)
    assert not validator("mercs-2").is_valid(stamina)
    assert validator("mercs-2").is_valid(veterans)


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        (f"cards: [{{name: A, faction: CCC, stats: {{{STATS}, armor_failure: 3}}}}]", True),
        (f"cards: [{{name: A, faction: CCC, stats: {{{STATS}}}}}]", False),
        (f"cards: [{{name: A, faction: CCC, stats: {{{STATS}, armor_failure: x}}}}]", False),
        ("cards: [{name: A, like: B, stats: {armor: null}}]", True),
        ("cards: [{name: A, like: B, stats: {armour: 1}}]", False),
        ("cards: [{name: A, like: B, ability: [Lucky]}]", False),
        ("cards: [{name: A, like: B, kit: [{name: Gun, ranges: [short]}]}]", True),
        ("cards: [{name: A, like: B, kit: [{name: Gun, ranges: [far]}]}]", False),
        ("cards: [{name: A, like: B, kit: [{name: Gun, dise: 2}]}]", False),
        ("patch: {cards: {A: {abilities: {add: [Lucky]}, kit: {Gun: {dice: 2}}}}}", True),
        ("patch: {cards: {A: {stats: {armour: 1}}}}", False),
        ("patch: {cards: {A: {kit: {Gun: {dise: 2}}}}}", False),
        ('keywords: {Blast: {size: 2, rules: "size: Number"}}', True),
        ('keywords: {Blast: {amount: 2, txet: Bang., rules: "amount: Number"}}', False),
        ("keywords: {Blast: {amount: 2}}", False),
        ("Cards: [{Name: A, Like: B, Stats: {Armor Failure: '2'}, source: 12}]", True),
        ('{format: 1, name: a, game: "yes", players: "2", title: 1984}', True),
        ("{format: 1, name: a, display: {cards: {subtitle: faction}}}", True),
        ("{format: 1, name: a, display: {cards: {subtitel: faction}}}", False),
        ("{format: 1, name: a, display: {badges: [statusses]}}", False),
        ("cardz: []", False),
        ("format: 1", False),
    ],
)
def test_an_editor_would_accept_only_what_is_right(text, is_valid):
    assert validator("mercs-2").is_valid(yaml.safe_load(text)) == is_valid
