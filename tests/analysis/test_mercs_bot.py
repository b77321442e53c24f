"""Each kind of MERCS figure plays its part in the hands of `smart`."""

import pytest

import rulewright
from rulewright.analysis.bots import make_bot
from rulewright.game.game import run_of

SCENE = """
format: 1
name: scene
requires: [mercs-2]
rules: |
  disable Muster
  disable RollOff
  disable Deployment
  disable Adjustment
  replace Initiative.assign: do SetInitiative(first(all Figure), 10)
  phase Scene after Battlefield:
    if {bare}: remove all Feature + all Ladder
    let hero = create {hero}(player = first(players), at = point({start}), facing = 90)
    let foe = create {foe}(player = last(players), at = point({end}), facing = 270)
    {then}
{more}
"""

FOCUS = """
abilities:
  Focus:
    text: As an action, gains 2 dice.
    rules: |
      track focused = false
      action Concentrate(merc = bearer) tagged act:
        say "{merc} concentrates."
        set focused to true
      modify attack_dice(attacker = bearer) by +2 if focused
"""


def story(folder, hero, foe, *, gap, then="", more="", bare=True, rounds=1, scenario="Elimination"):
    """The hero's activations, from 4 inches up the middle of the table. The foe never acts."""
    places = {"start": "18in, 4in", "end": f"18in, {4 + gap}in"}
    text = SCENE.format(hero=hero, foe=foe, then=then, more=more, bare=str(bare).lower(), **places)
    (folder / "pack.yaml").write_text(text, "utf-8")
    game = rulewright.Game(rulewright.load(folder), 1, settings={"scenario": scenario})
    bot = make_bot("smart", 1)
    while run_of(game).ask and game.rounds <= rounds:
        bot.play(game)
    return "\n".join(game.transcript)


def test_a_sniper_aims_while_he_reloads(tmp_path):
    told = story(tmp_path, "CCC Sniper", "USCR Medic", gap=16, rounds=3)
    assert "takes aim" in told
    assert "+2 Aimed" in told


def test_a_heavy_sets_rather_than_take_a_poor_shot(tmp_path):
    then = "give Frozen(1) to hero"
    assert "sets the Full Auto" in story(tmp_path, "CCC Heavy", "KemVar Leader", gap=16, then=then)


def test_an_assassin_charges_and_finishes_his_target(tmp_path):
    then = (
        "set foe.wounds to 2\n    create USCR Medic(player = last(players), at = point(2in, 22in))"
    )
    told = story(tmp_path, "KemVar Assassin", "CCC Spotter", gap=11, then=then, rounds=3)
    assert "strikes at CCC Spotter" in told
    assert "CCC Spotter is killed" in told


def test_a_sapper_stuns_what_he_cannot_hurt(tmp_path):
    told = story(tmp_path, "House 4 Sapper", "USCR Behemoth", gap=4, rounds=3)
    assert "USCR Behemoth is stunned" in told


def test_smoke_shields_a_figure_that_is_outgunned(tmp_path):
    then = "give Pinned to hero\n    set hero.interact to none"
    assert "throws the Smoke" in story(tmp_path, "EU Shock", "USCR Behemoth", gap=9, then=then)


def test_a_figure_finds_its_way_round_a_building(tmp_path):
    told = story(tmp_path, "CCC Demo", "USCR Medic", gap=11, bare=False, rounds=3)
    assert "USCR Medic loses" in told


@pytest.mark.parametrize("scenario", ["Control", "Capture"])
def test_a_handy_figure_secures_an_objective(tmp_path, scenario):
    told = story(
        tmp_path, "EU Analyst", "USCR Medic", gap=19, bare=False, rounds=6, scenario=scenario
    )
    assert "EU Analyst secures the" in told


def test_a_new_ability_is_valued_by_what_it_does_to_attacks(tmp_path):
    told = story(
        tmp_path, "CCC Booster", "USCR Medic", gap=16, then="give Focus to hero", more=FOCUS
    )
    assert "CCC Booster concentrates" in told
