"""In MERCS 2.0, the order in which tied figures are resolved changes nothing.

Each scene is a tight brawl of random cards, some tied and some on overwatch. It is played twice,
with the seats and the order within each team swapped. Dice and answers depend only on who rolls or
what is asked, so anything that leaks from one figure's action into another's shows at the end.
"""

from pathlib import Path
from random import Random

import pytest

import rulewright
from rulewright.analysis.examples import run_example
from rulewright.game.game import run_of
from rulewright.game.rules import analysed, program_of, rules_from

SCENES = 100
BRAWL = """
format: 1
name: brawl
requires: [mercs-2]
# As a stranger would write them, knowing nothing of simultaneous actions.
abilities:
  Grudge:
    text: Has +1 to hit for each wound he has taken, and his hits push.
    rules: |
      track grudges = 0
      after Wound(target = bearer): add 1 to grudges
      modify attack_roll(attacker = bearer) by grudges
      after Wound during Activation(merc = bearer): add 1 to bearer.move
      after Attack(attacker = bearer) if successful and target is alive: do Push(target, bearer)
  Dazzler:
    text: His hits dazzle, and so can he as an action.
    rules: |
      after Attack(attacker = bearer) if successful: give Dazzled to target until after Refresh
      action Flare(merc = bearer, foe in enemies(bearer)) tagged act, provokes:
        give Dazzled to foe until after Refresh
        do Wound(foe, 1, merc)
  Mender:
    text: As an action, heals any wounded figure of his side.
    rules: |
      action Mend(merc = bearer, friend in figures where it is ally and it.wounds > 0) tagged act:
        do Recover(friend, 1)
  Gunslinger:
    text: Has a shot that pins, and one whose target he picks as he fires.
    rules: |
      action Trick Shot(merc = bearer, weapon in guns(bearer), target in enemies(bearer))
        tagged act, attack, targeting, provokes, once per Game:
        requires in_sight: can_see(merc, target) else "no line of sight"
        let shot = do Volley(merc, weapon, target.at, target)
        if target in shot.struck: give statuses.Pinned to target
      action Trick Snap(merc = bearer) tagged act:
        choose foe in enemies(merc) where any(guns(merc)), or "Nobody":
          do Attack(merc, first(guns(merc)), foe)
  Witch:
    text: Changes numbers directly.
    rules: |
      track warded = false
      modify bearer.armor by +2 if warded
      action Trick Drain(merc = bearer, foe in enemies(bearer) where within(medium, bearer, it))
        tagged act:
        add 2 to foe.wounds
        set merc.wounds to max(0, merc.wounds - 1)
        add 1 to merc.blood
      action Trick Rust(merc = bearer, foe in enemies(bearer)) tagged free, once per Game:
        set foe.armor to max(0, foe.armor - 2)
        set foe.facing to foe.facing + 180
        for gun in guns(foe): set gun.dice to 1
      action Trick Ward(merc = bearer) tagged act: set warded to true
  Bully:
    text: Shoves, robs and leaps.
    rules: |
      action Trick Shove(merc = bearer, foe in enemies(bearer)) tagged act, provokes:
        requires close: within(medium, merc, foe) else "too far"
        do Push(foe, merc)
      action Trick Rob(merc = bearer, foe in enemies(bearer) where any(it.kit)) tagged act:
        set first(foe.kit).owner to merc
        remove foe.abilities + foe.statuses
      action Trick Leap(merc = bearer, spot in around(bearer, 2in, 4)) tagged act:
        requires room: has_room(merc, spot, 0mm) else "no room"
        do Relocate(merc, spot, 0mm)
  Builder:
    text: Raises walls, and hands out abilities.
    rules: |
      action Trick Wall(merc = bearer) tagged act:
        create Feature(outline = around(toward(merc, merc.facing, 1.2in), 0.4in, 4), height = 3in)
      action Trick Bless(merc = bearer, friend in figures where it is ally) tagged act:
        give Civilian to friend
        give Dazzled(lasts = roll(die)) to nearest_enemy(merc)
statuses:
  Dazzled:
    text: Takes 3 off every roll, and has 1 less movement.
    rules: |
      modify check_roll(who = bearer) by -3
      modify bearer.move by -1
rules: |
  setting swapped: Truth = false
  extend Figure:
    track luck = 0

  value fixed(who: Figure, salt: Number) = [remainder(who.luck + 7 * salt, 10) + 1]
  modify die to
    if during Check then fixed(Check.who, Check.who.luck / 10)
    else if during Attack then fixed(Attack.attacker, Attack.target.luck + count(attack_faces))
    else [6]
  modify label to "{thing.name} {thing.luck}" if thing is Figure

  disable Muster
  disable RollOff
  disable Deployment
  disable Adjustment
  disable Initiative
  replace phase Action:
    let sides = if swapped then reversed(players) else players
    let spots = around(point(18in, 7.5in), 1.4in, 4) + around(point(18in, 4in), 5.5in, 5, 10)
    let group: list of Turn = []
    for side in sides: do JoinFaction(side, CCC)
    for spot in spots where ground_at(it) = 0mm:
      let model = roll(cards(Figure) where it is not Companion)
      let luck = roll(1..99)
      let side = item(sides, remainder(count(figures), 2) + 1)
      let merc = create model(player = side, luck = 100 * count(figures) + luck)
      if not has_room(merc, spot, 0mm):
        remove merc
      else:
        set merc.at to spot
        set merc.facing to bearing(merc, point(18in, 6in))
        let wounds = roll([0, 0, 1])
        set merc.wounds to wounds
        let extra = roll([Grudge, Dazzler, Mender, Gunslinger, Witch, Bully, Builder])
        give extra to merc
        let status = roll([Dazzled, Broken, Holding, Holding, statuses.Frozen, statuses.Pinned])
        give status to merc
        let role = roll(1..6)
        if role > 2:
          let turn = create Turn(merc = merc, initiative = 5)
          add turn to group
        else if role = 1: give Suppressing to merc
        else if any(guns(merc)): give On Overwatch(first(guns(merc))) to merc
    let everyone = figures
    if count(group) > 1: do Simultaneous(if swapped then reversed(group) else group)
    for merc in everyone:
      let statuses = merc.statuses sorted by position(cards(Status), it.card)
      say "End: {merc} {merc.in_play} {merc.at} {merc.facing} {merc.wounds} {merc.kit.uses}"
        "{statuses} {statuses.lasts} {merc.last_hurt_by} {merc.armor} {merc.move}"
        "{merc.blood} {merc.kit} {merc.kit.dice} {merc.abilities}"
    say "End: {(all Token each it.at) sorted by x_of(it)} {count(all Feature)} {count(all Figure)}"
    draw
"""
# The player says which attack these are spent on, so they follow the order of the questions.
SPENT_ON_THE_FIRST = ("Lucky", "Hot Potato")
FAVOURED = ("Shoot", "to act", "Trick")


@pytest.fixture(scope="module")
def brawl(tmp_path_factory):
    path = tmp_path_factory.mktemp("brawl") / "brawl.yaml"
    path.write_text(BRAWL, "utf-8")
    return rulewright.load(path)


def played(rules, seed, swapped):
    game = rulewright.Game(rules, seed, settings={"swapped": str(swapped).lower()})
    while question := game.question:
        labels = [str(option) for option in question.options]
        weights = [
            0 if label.startswith(SPENT_ON_THE_FIRST) else 6 if label.startswith(FAVOURED) else 1
            for label in labels
        ]
        chance = Random(f"{seed} {question.prompt} {labels}")
        game.answer(chance.choices(question.options, weights)[0])
    return game.transcript


def ending(transcript):
    return [line for line in transcript if line.startswith("End: ")]


def test_swapping_the_order_of_tied_figures_changes_nothing(brawl):
    told = ""
    for seed in range(SCENES):
        one, other = played(brawl, seed, swapped=False), played(brawl, seed, swapped=True)
        assert ending(one) == ending(other), "\n".join([f"seed {seed}", *one, "", *other])
        told += "\n".join(one)
    for happened in ("is killed", "recovers", "knocked back", "from overwatch", "the way taken"):
        assert happened in told
    for happened in ("will act against", "will act at"):
        assert happened in told


def test_a_strangers_actions_need_no_rule_for_ties():
    rules = rules_from(analysed([Path(__file__).with_name("strangers.yaml")]))
    examples = [own for own in program_of(rules).examples if own.pack == "strangers"]
    results = [run_example(rules, example) for example in examples]
    assert results
    assert [f"{own.example.title}: {own.failure}" for own in results if own.failure] == []


def test_what_waits_offstage_is_not_drawn_and_is_no_secret(tmp_path):
    """A game with secrets is dealt again for every look ahead, which is many times slower."""
    (tmp_path / "pack.yaml").write_text(
        "format: 1\nname: wings\nrequires: [mercs-2]\n"
        'rules: |\n  after RollOff: create Offstage(name = "Understudy")\n',
        "utf-8",
    )
    game = rulewright.Game(rulewright.load(tmp_path), 1, teams=[["CCC Leader"], ["USCR Medic"]])
    while game.rounds < 1:
        game.answer(game.question.options[0])
    assert "Understudy" not in str(game.view(0))
    assert run_of(game).machine.program.secrets is None
