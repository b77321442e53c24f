"""A small game with one of everything that a mod can change, and a way to write mods for it."""

from textwrap import dedent

from rulewright.analysis.examples import run_example
from rulewright.game.rules import analysed, program_of, rules_from

GAME = """\
format: 1
name: joust
version: "1.2"
players: 2

cards:
  - name: Knight
    stats: {life: 6, guard: 3}
    abilities: [Sturdy, Lucky]
    counted: [Sturdy]
    kit:
      - {name: Lance, power: 2, keywords: [Pierce 1]}
      - {name: Dagger, power: 1}
    ruling: The lance is couched.
  - name: Squire
    stats: {life: 4, guard: 2}
    kit: [{name: Staff, power: 1}]
  - name: Page
    like: Squire

abilities:
  Sturdy:
    text: Has 1 more life.
    rules: |
      modify bearer.life by +1
  Lucky:
    text: Once per game, may ignore a wound.
    assumption: It is chosen after the roll.
    rules: |
      before Hurt(foe = bearer), once per Game, may: cancel
  Jinx:
    text: Foes are not lucky.
    rules: |
      deny Lucky if it != bearer

keywords:
  Pierce:
    text: Adds {amount} to the roll.
    rules: |
      amount: Number
      modify aim(weapon = item) by amount

rules: |
  kind Rider in cards:
    stats:
      life: Number
      guard: Number
    abilities: list of Ability = []
    kit: list of Weapon = []
    track wounds = 0
  kind Ability on Rider in abilities
  kind Weapon on Rider as owner in weapons:
    power: Number
    keywords: list of Keyword = []
  kind Keyword on Weapon as item in keywords

  track log: list of Text = []
  value die = d6
  # What is added to a roll to hit.
  value aim(rider: Rider, weapon: Weapon, foe: Rider) = 0
  rule fresh: modify aim by +1 if rider.wounds = 0

  action Charge(rider: Rider, weapon in rider.kit, foe in all Rider where it != rider):
    requires able: rider.wounds < 3 else "too hurt"
    track hit = false
    step roll:
      let face = roll(die)
      set hit to face + aim >= foe.guard
      say "{rider} rolls {explain(face + aim)}."
    step land:
      if hit: do Hurt(foe, weapon.power)

  action Wait(rider: Rider): say "{rider} waits."

  event Hurt(foe: Rider, amount: Number):
    step mark: add amount to foe.wounds
    step fall:
      if foe.wounds >= foe.life: remove foe

  setup:
    phase Muster:
      for player in players: create Knight(player = player)

  round:
    phase Fight:
      turns for rider in all Rider:
        add "{rider.player}" to log
        offer [Charge, Wait](rider)
    phase Judge:
      step last_rider:
        if count(all Rider) = 1: win first(all Rider).player
      step dusk:
        if round = 5: draw

  situation pair(ours: Rider = Knight, theirs: Rider = Squire):
    let hero = create ours(player = first(players))
    let foe = create theirs(player = last(players))
    let lance = first(hero.kit)
"""


def write_mod(folder, body, name="mod", requires="joust"):
    """Writes the game and a mod beside it, and returns the mod's path."""
    (folder / "joust.yaml").write_text(GAME, "utf-8")
    path = folder / f"{name}.yaml"
    path.write_text(f"format: 1\nname: {name}\nrequires: [{requires}]\n{dedent(body)}", "utf-8")
    return str(path)


def failures(*packs):
    """What is wrong with packs: their errors, or else their failed examples."""
    model = analysed(packs)
    if model.report.failed:
        return [str(found) for found in model.report.diagnostics]
    rules = rules_from(model)
    results = [run_example(rules, example) for example in program_of(rules).examples]
    assert results, "there are no examples"
    return [f"{x.example.title}: {x.failure}" for x in results if x.failure]
