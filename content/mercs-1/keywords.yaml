# The combat class maneuvers. Write them among a weapon's keywords.
keywords:
  Fire & Move:
    like: Attack & Move
    text: May fire before or after moving, with 1 less movement point and +2 to the firing number.
    source: Fire & Move
    rules: |
      modify move_cost(weapon = item) by +1
      modify hit_number(weapon = item) by +2 if bearer is on_the_move and aimed_shot
      before attack(merc = bearer, weapon = item)
        if could_move_afterwards(merc, move_cost) and not during Strike,
        may, showing "Fire & Move: take +2 FN and move afterwards":
        do MoveAfterwards(merc, move_cost)

  Load & Aim:
    text: Needs 2 rounds between shots.
    source: Load & Aim
    rules: |
      grant Load
      grant Aim

replace:
  keywords:
    Load:
      text: Needs 1 round between shots.
      source: Load or Aim
      ruling: The round passes by itself, whatever the figure does, as the book says of Load & Aim.
      rules: |
        # 2.0 cards say whether it counts rounds. Here it always does.
        whole_round: Truth = true
        modify item.downtime by +1
    Aim:
      text: Needs 1 round between shots, or 2 together with Load.
      source: Load or Aim
      assumption: The stand-in rifles keep 2.0's Aim. The pistols lose it, as a sniper fires one between shots.
      rules: |
        modify item.downtime by +1

  statuses:
    Reloading:
      text: The {gun} cannot be used yet.
      source: Load & Aim
      again: stack
      rules: |
        gun: Item
        # A gun that is also a melee weapon can still be swung.
        forbid attack(weapon = gun) if gun has no Melee because "it is between shots"
        forbid Shoot(weapon = gun) because "it is between shots"
        forbid equipment(gear = gun) because "it is being loaded"
        forbid Watch(weapon = gun) because "it is between shots"
        modify gun.ready_to_fire to false
    Braced:
      text: May fire the {gun} until he moves, turns or snaps to cover.
      source: Set & Rip
      ruling: Being pushed is a movement too.
      rules: |
        gun: Item
        modify gun.anchored to true
        after Spend(merc = bearer): do LoseFooting(bearer)
        after Relocate(merc = bearer): do LoseFooting(bearer)
        after Face(merc = bearer): do LoseFooting(bearer)

patch:
  keywords:
    Heal:
      ruling: Only a Medic can use a Medkit, so only a Medic's card lists one. Kit never changes hands.
    Repair:
      ruling: Only a Monkeywrench can use a Repair Kit, so only a Monkeywrench's card lists one.
    Set & Rip:
      text: Cannot be fired until he has spent an action setting.
      source: Set & Rip
      rules:
        add: |
          forbid Shoot(weapon = item) if not item.anchored because "it must be set first"
          forbid ShootGround(weapon = item) if not item.anchored because "it must be set first"
          forbid Watch(weapon = item) if not item.anchored because "it must be set first"
          modify item.ready_to_fire to false if not item.anchored
    Mode:
      text: May choose standard or special ammunition. A weapon that loads must name its next round as it does so.
      source: Load or Aim
      rules:
        add: |
          track declared = false
          after Volley(weapon = item) if bearer is alive:
            set declared to any(loading(item))
            if declared:
              choose ammo in choices, or "{item.chambered} again", asking "What does {bearer} load next?":
                do Chamber(item, ammo)
          forbid SwitchAmmo(merc = bearer) if declared because "the ammunition was named when it was loaded"

rules: |
  extend Item:
    # The rounds that must pass between two uses.
    value downtime = 0
    value anchored = false

  rule shots_start_the_downtime: after Volley.spend if not melee: do StartDowntime(weapon)
  rule uses_start_the_downtime: after Use: do StartDowntime(gear)

  event StartDowntime(gear: Item):
    if gear.downtime > 0: give Reloading(gear) to gear.owner until after next(gear.downtime + 1) Refresh
