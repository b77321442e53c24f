"""The manifest, the shape of sections, and finding required packs."""

import json

import jsonschema
import pytest
import yaml

from rulewright.packs import TOP_LEVEL_KEYS
from rulewright.paths import data_dir

HEAD = "format: 1\nname: mod\n"


def test_the_schema_serves_editors(desk):
    schema = json.loads((data_dir("schemas") / "pack.schema.json").read_text(encoding="utf-8"))
    assert tuple(schema["properties"]) == TOP_LEVEL_KEYS
    jsonschema.validate(yaml.safe_load(desk.game), schema)
    jsonschema.validate({"Format": "1", "Name": 1984, "game": "yes", "players": "2"}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(HEAD + "display: {bagdes: [marks]}"), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(HEAD + "cards: [Scout]"), schema)


def test_later_packs_override_settings(desk):
    settings = "players: [3, 2]\nunit: CM\nteams: {from: cards, default: [A]}\ndisplay: {a: 1}\n"
    desk.write("game/pack.yaml", desk.game + settings)
    assert desk.clean("game").seats == [3, 2]
    stack = desk.clean(desk.mod("mod", "Players: '4'\nteams: {default: [B]}\ndisplay: {b: 2}"))
    assert (stack.seats, stack.unit, list(stack.display.pairs)) == ([4], "cm", ["a", "b"])
    assert [name.text for name in stack.team_sections + stack.default_teams] == ["cards", "B"]


def test_the_game_is_the_last_pack_that_says_so_or_else_the_first(desk):
    assert desk.clean(desk.mod("mod", "game: no")).game.name == "game"
    desk.mod("sequel", "game: true")
    assert desk.clean(desk.mod("house-rule", requires="sequel")).game.name == "sequel"
    assert desk.clean(desk.mod("third", "game: Yes", requires="sequel")).game.name == "third"


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        (HEAD + "game: chess", "bad-manifest-value", 3, "`requires`"),
        ("format: 2\nname: [new]", "unknown-format", 1, "reads format 1"),
        ("name: mod", "missing-manifest-key", 1, "`format: 1`"),
        ("", "missing-manifest-key", 1, "`format` and `name`"),
        ("format: 1\nnmae: mod", "unknown-manifest-key", 2, "`name`?"),
        ("format: 1\nname: ../up", "bad-manifest-value", 2, "`my-pack`"),
        (HEAD + "requirs: [game]", "unknown-manifest-key", 3, "`requires`?"),
        (HEAD + "teams: {form: [cards]}", "unknown-manifest-key", 3, "`from`?"),
        (HEAD + "players:\n  - 2\n  - true", "bad-manifest-value", 5, "`true`"),
        (HEAD + "players: .nan", "bad-manifest-value", 3, "from 1 to 64"),
        (HEAD + "players: " + "9" * 5000, "bad-manifest-value", 3, "from 1 to 64"),
        (HEAD + "unit: feet", "bad-manifest-value", 3, "`in`, `cm` or `mm`"),
        (HEAD + "version: first", "bad-manifest-value", 3, "dots"),
        (HEAD + "requires: [game >= one]", "bad-requirement", 3, "range"),
        (HEAD + "requires: [gmae]", "missing-pack", 3, "`game`?"),
        (HEAD + "requires: [../game2]", "missing-pack", 3, "cannot be found"),
        (HEAD + "requires: ['game >=2']", "wrong-version", 3, "version 1.2"),
        (HEAD + "requires: [game >=1, <2]", "bad-requirement", 3, "quotes"),
        (HEAD + "requires: [mod]", "requires-cycle", 3, "mod requires mod"),
        ("- a", "bad-section", 1, "a list"),
        (HEAD + "author: me", "bad-section", 3, "`author`"),
        (HEAD + "remove: [Scout]", "bad-section", 3, "which section"),
        (HEAD + "cards:\n  - nme: A", "bad-entry", 4, "`name`?"),
        (HEAD + "cards:\n  - name: A\n  - B", "bad-entry", 5, "`B`"),
        (HEAD + "cards:\n  A: {name: B}", "bad-entry", 4, "already named"),
        (HEAD + "cards:\n  - name: A b\n  - name: ab", "duplicate-entry", 5, "two entries"),
        (HEAD + "cards:\n  A:\n    x: 1\n    B:\n    x: 2", "yaml-indent", 6, "too far"),
        (HEAD + "  cards:\n  A:\n    x: 1", "yaml-indent", 3, "too far"),
    ],
    ids=lambda value: ascii(value)[-24:],
)
def test_one_mistake_is_one_message(desk, text, code, line, words):
    found = desk.mistake(desk.write("mod.yaml", text))
    assert (found.code, found.line) == (code, line)
    assert words in str(found)


def test_manifest_keys_stay_in_the_manifest(desk):
    desk.write("game/more.yaml", "players: 3")
    assert desk.mistake("game").code == "misplaced-manifest-key"


def test_an_unknown_section_is_left_to_the_compiler(desk):
    stack = desk.clean(desk.mod("mod", "Units:\n  Tank:\nspells:"))
    assert [key.span.line for key in stack.section_keys["units"]] == [4]
    assert stack.sections["units"]["tank"].layers[0][1].get("name").text == "Tank"
    assert stack.sections["spells"] == {}


def test_packs_follow_what_they_require(desk):
    desk.mod("left", requires="'game >=1.0,<2'")
    stack = desk.clean(desk.mod("top", requires="Left, right"), desk.mod("right"), "./top.yaml")
    assert [pack.name for pack in stack.packs] == ["game", "left", "right", "top"]
    assert [pack.name for pack in stack.named] == ["top", "right"]
    assert stack.packs[-1].ancestors == {"game", "left", "right"}


def test_a_given_pack_wins_over_one_beside_the_mod(desk):
    other = desk.write("elsewhere/next.yaml", desk.game.replace("1.2", "1.3"))
    assert desk.clean(desk.mod("mod"), other).packs[0].version == "1.3"
    assert desk.mistake("game", other).code == "duplicate-pack"


def test_beside_the_current_folder(desk, monkeypatch):
    desk.write("mod/pack.yaml", HEAD + "requires: game")
    monkeypatch.chdir("mod")
    assert desk.clean(".").packs[0].span.source.name == "../game/pack.yaml"


def test_a_circle_of_two(desk):
    desk.mod("b", requires="a")
    assert "a requires b requires a" in desk.mistake(desk.mod("a", requires="b")).message


def test_an_unreadable_file_does_not_cascade(desk):
    desk.write("game/more.yaml", "cards: [{name: Spy}")
    stack, found = desk.read(desk.mod("mod", "remove: {cards: [Spy]}"))
    assert ([mistake.code for mistake in found], stack.incomplete) == (["yaml-unclosed"], True)
