"""`diff` says what a player would notice, and nothing else."""

import pytest


@pytest.fixture
def diff(studio):
    def compare(*edits, flags=()):
        text = studio.game
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        studio.write("next/pack.yaml", text)
        return studio.run("diff", "game", "next", *flags)

    return compare


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("move: 3", "move: 2", "Scout: move 3 to 2"),
        ("{move: 2}", "{move: 2, armor: 4}", "Guard: armor 1 to 4"),
        ("dice: 3,", "dice: 4,", "Scout: Bow dice 3 to 4"),
        ("[Lucky, ", "[", "Scout: loses Lucky (abilities)"),
        (", Dagger]", ", {name: Net}]", "Scout: gains Net; loses Dagger (kit)"),
        (", Dagger]", ", {like: Dagger, uses: 1}]", "Scout: Dagger uses none to 1"),
        ("name: Guard", "name: Warden", "Warden: new\n  Guard: removed"),
        ('"1.0"', '"1.10"', "game: version 1.0 to 1.10"),
        ("Number = 3", "Number = 5", "last round: 3 to 5"),
        ("by +0", "by +2", "rule sturdy: changed\n    - modify Hero.armor by +0\n    + modify"),
        ('"Zzz."', '"Yawn."', "Rest.nap: changed"),
        (
            "  setting",
            "  event Wake:\n    step up: draw\n  setting",
            "event Wake: new\n    + event Wake",
        ),
        ("armor: Number = 1", "armor: Number = 2", "Hero.armor: changed"),
        ("Lucky: {text_only: a name}", "Lucky: {rules: modify bearer.move by +1}", "Lucky: rules"),
        ("\nitems:", "\ndisable: {abilities: [Lucky]}\nitems:", "Lucky: switched off"),
    ],
)
def test_a_change_is_told_in_a_players_words(diff, old, new, told):
    assert told in diff((old, new))


def test_another_way_to_write_the_same_is_no_change(diff):
    edits = [
        ("move: 3, armor: 2", "armor: 2.0, Move: 3"),
        ("{move: 2}", "{move: 2, armor: 1}\n    reach: 25.4mm"),
        ("[Lucky,", "[lucky,"),
        ("rule sturdy: modify", "rule sturdy:  # Why.\n    modify"),
    ]
    assert diff(*edits) == "Nothing has changed.\n"


def test_json(diff):
    changes = diff(("move: 3", "move: 2"), ("Number = 3", "Number = 5"), flags=["--json"])[
        "changes"
    ]
    assert [[x[key] for key in ("action", "subject", "field", "old", "new")] for x in changes] == [
        ["changed", "last_round", "default", 3, 5],
        ["changed", "Scout", "move", 3, 2],
    ]


def test_a_mod_against_its_bundle_and_its_game(studio):
    studio.mod("name,move\nScout,5", more="rules: |\n  replace setting last_round = 9\n")
    studio.run("bundle", "mod")
    studio.mod("name,move\nScout,6", more="rules: |\n  disable sturdy\n")
    told = studio.run("diff", "mod.zip", "mod")
    for line in ("Scout: move 5 to 6", "last round: 9 to 3", "rule sturdy: switched off"):
        assert line in told
    assert "Scout: move 3 to 6" in studio.run("diff", "game", "mod")
    assert "last_round was 3, is now 9" in studio.run("show", "mod.zip", "--changes")
