"""Each kind of MERCS figure plays its part in the hands of `smart`."""

import pytest

import rulewright
from rulewright.analysis.bots import make_bot
from rulewright.game.game import run_of

# The hero starts 4 inches up the middle of the table, with the foe so many inches ahead.
SCENES = {
    "sniper": ("CCC Sniper", "USCR Medic", 16, ""),
    "heavy": ("CCC Heavy", "KemVar Leader", 16, "give Frozen(1) to hero"),
    "assassin": ("KemVar Assassin", "CCC Spotter", 11, "set foe.wounds to 2; do Join(foe, 2in)"),
    "sapper": ("House 4 Sapper", "USCR Behemoth", 4, ""),
    "outgunned": ("EU Shock", "USCR Behemoth", 9, "give Pinned to hero; set hero.interact to none"),
    "blades": ("Sefadu Pathfinder", "USCR Behemoth", 16, "do Join(hero, 16in, Sefadu Berserker)"),
    "building": ("CCC Demo", "USCR Medic", 11, ""),
    "objective": ("EU Analyst", "USCR Medic", 19, ""),
    "slow": ("USCR Behemoth", "CCC Medic", 19, "do Join(hero, 15in)"),
    "pinned": ("CCC Medic", "USCR Medic", 19, "give Pinned to hero"),
    "watched": ("USCR Medic", "CCC Leader", 11, "give On Overwatch(first(foe.kit)) to foe"),
    "focus": ("CCC Booster", "USCR Medic", 16, "give Focus to hero"),
    "dread": ("CCC Booster", "USCR Sniper", 7, "give Dread to hero; do Join(foe, 21in)"),
    "shield": ("CCC Booster", "USCR Medic", 16, "give Bulwark to hero"),
    "theft": ("CCC Booster", "USCR Medic", 7, "give Mimic to hero"),
}

PACK = """
format: 1
name: scenes
requires: [mercs-2]
abilities:
  Focus:
    text: As an action, gains 2 dice.
    rules: |
      track focused = false
      action Concentrate(merc = bearer) tagged act:
        say "{merc} concentrates."
        set focused to true
      modify attack_dice(attacker = bearer) by +2 if focused
  Dread:
    text: As an action, makes enemies in medium range check courage.
    rules: |
      action Howl(merc = bearer) tagged act:
        say "{merc} howls."
        for foe in enemies(merc) where within(medium, merc, it): do CourageTest(foe)
  Bulwark:
    text: Once, as an action, puts down a shield.
    rules: |
      action PlaceShield(merc = bearer) tagged act, once per Game:
        say "{merc} puts down a shield."
        let ahead = toward(merc, merc.facing, 1in)
        let outline = box(x_of(ahead) - 1in, y_of(ahead), 2in, 2mm)
        create Feature(name = "Shield", height = 1in, outline = outline)
  Mimic:
    text: Once, as an action, takes an ability from an enemy in medium range.
    rules: |
      action Steal(merc = bearer, loot in nearby(bearer, medium_range, enemies(bearer)).abilities)
        tagged act, once per Game:
        say "{merc} steals {loot}."
        set loot.bearer to merc
rules: |
  setting scene: Number = 0
  setting bare: Truth = true
  disable Muster
  disable RollOff
  disable Deployment
  disable Adjustment
  replace Initiative.assign:
    for merc in members(first(players)): do SetInitiative(merc, 11 - position(all Figure, merc))
  event Join(beside: Figure, across: Length, recruit: Figure = USCR Medic):
    let spot = point(across, y_of(beside.at))
    create recruit(player = beside.player, at = spot, facing = beside.facing)
  phase Scene after Battlefield:
    if bare: remove all Feature + all Ladder
"""

CAST = """
    if scene = {number}:
      let hero = create {hero}(player = first(players), at = point(18in, 4in), facing = 90)
      let foe = create {foe}(player = last(players), at = point(18in, {far}in), facing = 270)
      {then}
"""


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    """Tells the activations of the hero's side. The foes never act."""
    folder, text = tmp_path_factory.mktemp("scenes"), PACK
    for number, (hero, foe, gap, then) in enumerate(SCENES.values()):
        lines = then.replace("; ", "\n      ")
        text += CAST.format(number=number, hero=hero, foe=foe, far=4 + gap, then=lines)
    (folder / "pack.yaml").write_text(text, "utf-8")
    rules = rulewright.load(folder)

    def told(scene, rounds=1, **settings):
        game = rulewright.Game(rules, 1, settings={"scene": [*SCENES].index(scene), **settings})
        bot = make_bot("smart", 1)
        while run_of(game).ask and game.rounds <= rounds:
            bot.play(game)
        assert bot.foreseen is None
        return "\n".join(game.transcript)

    return told


def test_a_sniper_aims_while_he_reloads(story):
    told = story("sniper", rounds=3)
    assert "takes aim" in told
    assert "+2 Aimed" in told


def test_a_heavy_sets_rather_than_take_a_poor_shot(story):
    assert "sets the Full Auto" in story("heavy")


def test_an_assassin_charges_and_finishes_his_target(story):
    told = story("assassin", rounds=3)
    assert "strikes at CCC Spotter" in told
    assert "CCC Spotter is killed" in told


def test_a_sapper_stuns_what_he_cannot_hurt(story):
    assert "USCR Behemoth is stunned" in story("sapper", rounds=3)


@pytest.mark.parametrize("scene", ["outgunned", "blades"])
def test_smoke_shields_the_outgunned_and_those_who_must_cross_open_ground(story, scene):
    assert "throws the Smoke" in story(scene)


def test_a_figure_finds_its_way_round_a_building(story):
    assert "USCR Medic loses" in story("building", rounds=3, bare=False)


@pytest.mark.parametrize("scenario", ["Control", "Capture"])
def test_a_handy_figure_secures_an_objective(story, scenario):
    assert "EU Analyst secures the" in story("objective", rounds=6, bare=False, scenario=scenario)


def test_a_slow_figure_bounds(story):
    assert "USCR Behemoth bounds" in story("slow", bare=False)


def test_a_pinned_figure_frees_itself(story):
    assert "CCC Medic checks interact" in story("pinned")


def test_overwatch_is_braved_in_the_end(story):
    told = story("watched", rounds=7, bare=False)
    assert "USCR Medic fires" in told, told


@pytest.mark.parametrize(
    ("scene", "deed"),
    [("focus", "concentrates"), ("dread", "howls"), ("shield", "a shield"), ("theft", "steals")],
)
def test_an_ability_that_pays_later_is_used_with_no_score_of_its_own(story, scene, deed):
    assert deed in story(scene, rounds=2)


def test_it_picks_its_own_team_and_every_card_gets_to_play():
    rules, teams = rulewright.load("mercs-2"), []
    for seed in range(30):
        game = rulewright.Game(rules, seed, teams=[["CCC"], ["USCR"]])
        bot = make_bot("smart", seed)
        while game.question.player == 0 and "team" in game.question.prompt:
            bot.play(game)
        teams.append(next(line for line in game.transcript if " fields " in line))
    roles = "Leader Heavy Sniper Incinerator Demo Medic Breacher Spotter Booster Gunner"
    fielded = {role: sum(role in team for team in teams) for role in roles.split()}
    assert all(fielded.values())
    assert fielded["Heavy"] > fielded["Spotter"]
