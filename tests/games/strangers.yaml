# Actions as a stranger would write them, knowing nothing of ties or overwatch.
format: 1
name: strangers
requires: [mercs-2]
abilities:
  Witch:
    text: Has a trick for every occasion.
    rules: |
      action Zap(merc = bearer, foe in enemies(bearer) where within(medium, bearer, it)) tagged act, once per Game:
        add 3 to foe.wounds
      action Rust(merc = bearer, foe in enemies(bearer)) tagged act, provokes: take 2 from foe.armor
      action Brace(merc = bearer) tagged act: add 1 to merc.armor
      action Disarm Foe(merc = bearer, foe in enemies(bearer)) tagged act: remove foe.kit
      action Barricade(merc = bearer) tagged act:
        create Feature(name = "Barricade", outline = box(14in, 8in, 0.5in, 8in), height = 3in)
      action Blink(merc = bearer, spot in [point(5in, 5in)]) tagged act: set merc.at to spot
      action Hit And Run(merc = bearer, foe in enemies(bearer)) tagged act:
        do Wound(foe, 1, merc)
        do MoveAfterwards(merc, 1)
      action Hex(merc = bearer) tagged act, once per Game:
        choose foe in enemies(merc), or "Nobody": do Wound(foe, 1, merc)
  Vengeful:
    text: Once per game, attacks when he is shot at.
    rules: |
      after Attack(target = bearer), once per Game: do ExtraAttack(bearer)
  Jumpy:
    text: Once per game, moves when he is shot at.
    rules: |
      after Attack(target = bearer), once per Game: do ExtraMove(bearer)
  King:
    text: His side loses when he dies, and wins when he claims the field.
    rules: |
      after Kill(target = bearer), even out of play: win players - [bearer.player]
      action Claim The Field(merc = bearer) tagged act: win merc.player
examples: |
  situation witches:
    given tie
    for merc in figures: give Witch to merc

  example "Blood that is taken directly goes at the same time on both sides":
    given witches
    answer to_act, to_act, "Zap", victim, "Zap", shooter
    do Action
    expect shooter.fallen and victim.fallen

  example "An action at a mover is judged half way, and keeps its use if he has got away":
    given witches
    set victim.facing to 90
    answer to_act, to_move, "Move", point(22in, 14in), "End", "Zap", victim
    do Action
    expect said("Zap is called off") and victim.wounds = 0
    set victim.at to point(16in, 12in)
    expect Zap(shooter) is allowed

  example "Armor that is added at the same moment stops no shot":
    given witches
    answer to_act, to_act, "Brace", "Shoot"
    dice 9, 1, 9
    do Action
    expect shooter.wounds = 1 and shooter.armor = 3

  example "Changes to one number add up":
    given witches
    answer to_act, to_act, "Brace", "Rust", shooter
    do Action
    expect shooter.armor = 1

  example "A gun that is taken away at the same moment still fires":
    given witches
    answer to_act, to_act, "Disarm Foe", victim, "Shoot"
    dice 9, 1, 9
    do Action
    expect shooter.wounds = 1 and victim.kit = []

  example "A wall that goes up at the same moment stops no shot":
    given witches
    answer to_act, to_act, "Barricade", "Shoot"
    dice 9, 1, 9
    do Action
    expect shooter.wounds = 1 and not can_see(victim, shooter)

  example "A figure that blinks away is shot where it stood":
    given witches
    answer to_act, to_act, "Blink", point(5in, 5in), "Shoot"
    dice 9, 1, 9
    do Action
    expect shooter.wounds = 1 and shooter.at = point(5in, 5in)

  example "A move that an action brings is not lost":
    given witches
    answer to_act, to_hold, "Hit And Run", victim, "Move", point(13in, 13in)
    do Action
    expect victim.wounds = 1 and shooter.at = point(13in, 13in)

  example "An action draws overwatch only if it is tagged so":
    given witches
    given backed_by(victim, CCC Medic, north = 3in)
    give On Overwatch(first(other.kit)) to other
    answer to_act, to_hold, "Zap", victim
    do Action
    expect not said("reacts from overwatch")

  example "What overwatch changes directly waits for the action that it answers":
    given drill
    do Watch(victim, carbine)
    after next Attack: set gun.dice to 1
    answer "Shoot"
    dice 1, 1, 1, 1
    do Activation(shooter)
    expect gun.dice = 1

  example "Backing out spends neither the use nor the action, in a tie too":
    given witches
    answer to_act, to_hold, "Hex", "Nobody", "Hex", victim
    do Action
    expect victim.wounds = 1

  example "An extra attack that is held and then declined is not spent":
    given tie
    give Vengeful to victim
    answer to_act, to_hold, "Shoot", "No extra attack"
    dice 1, 1
    do Action
    answer "Shoot"
    dice 1, 1, 1
    do Volley(shooter, gun, victim.at, victim)
    expect said("CCC Medic fires")

  example "Nor is an extra move that overwatch holds":
    given drill
    give Jumpy to victim
    do Watch(shooter, gun)
    answer "Overwatch", "Stay there"
    dice 1, 1
    do Activation(victim)
    do DropStance(victim)
    answer "Move", point(18in, 14in), "Stay there"
    dice 1, 1
    do Volley(shooter, gun, victim.at, victim)
    expect victim.at = point(18in, 14in)

  situation kings:
    given tie
    for merc in figures: give King to merc

  example "Kings who kill each other draw":
    given kings
    for merc in figures: set merc.wounds to 2
    answer to_act, to_act, "Shoot", "Shoot"
    dice 9, 1, 9, 9, 1, 9
    do Action
    expect game_over() and winners() = [] and shooter.fallen and victim.fallen

  example "Kings who claim the field at the same moment draw":
    given kings
    answer to_act, to_act, "Claim The Field", "Claim The Field"
    do Action
    expect game_over() and winners() = []

  example "A win in a tie waits for the other results":
    given kings
    answer to_act, to_act, "Claim The Field", "Shoot"
    dice 9, 1, 9
    do Action
    expect winners() = [shooter.player] and shooter.wounds = 1

  example "A win under fire from overwatch waits for the fire to land":
    given drill
    give King to shooter
    set shooter.wounds to 2
    after next Attack(attacker = shooter): win shooter.player
    do Watch(victim, carbine)
    answer "Shoot"
    dice 9, 1, 9, 1, 1
    do Activation(shooter)
    expect game_over() and winners() = [] and shooter.fallen
