# Keywords for aiming, loading and firing a weapon.
keywords:
  Aim:
    text: May spend an action aiming, for +2 to hit with this weapon's next attack.
    ruling: The bonus belongs to the weapon, as the cards say. The glossary gives it to the figure.
    rules: |
      action TakeAim(merc = bearer, weapon = item) tagged act, showing "Aim the {item}":
        requires not_yet: merc has no Aimed or merc.Aimed.gun != weapon else "already aimed"
        step aim: give Aimed(weapon) to merc

  Targeting:
    text: As an action, gives a teammate in short range +2 to hit with his next attack.
    ruling: It reaches short range, whatever bands the item prints.
    rules: |
      action CallShot(merc = bearer, gear = item, friend in friends_near(bearer) where it has no Aimed)
        tagged act, equipment, provokes, showing "Call a shot for a teammate":
        step call:
          do Use(merc, gear)
          give Aimed to friend

  Set & Rip:
    text: May spend an action setting, for +1 to hit with this weapon until he moves.
    rules: |
      action SetWeapon(merc = bearer, weapon = item) tagged act, provokes, showing "Set the {item}":
        requires not_yet: merc has no Braced else "already set"
        step brace:
          give Braced(weapon) to merc
          say "{merc} sets the {weapon}."

  Pivot:
    text: Stays set through one turn of up to 90 degrees in each activation.
    rules: |
      before LoseFooting(merc = bearer) during Rotate(merc = bearer), once per Activation: cancel

  Load:
    text: >-
      After it is used, cannot be used in the next activation, or in the next round if the card says round.
    ruling: It never holds up overwatch, which already rests between shots.
    rules: |
      whole_round: Truth = false
      after Volley.spend(weapon = item): do Unload(bearer, item, whole_round)
      after Use(gear = item): do Unload(bearer, item, whole_round)

  Sharpshooter:
    text: Can be fired at long range, at -2 to hit.
    rules: |
      modify item.ranges by [long]
      modify attack_roll(weapon = item) by -2 if range = long

  Skilled:
    text: May fire one die at each of two targets instead of both at one.
    rules: |
      after Volley.aim(weapon = item) if not during ExtraAttack and not during OverwatchFire:
        choose other in enemies(bearer) - [target]
          where in_range(bearer, item, it) and can_see(bearer, it) and PickTarget(bearer, item, it) is allowed,
          or "Both at {target}", asking "Fire the second die at whom?":
          add other to targets
      modify attack_dice(weapon = item) to 1 if during Volley(weapon = item) and count(Volley.targets) > 1

  Sweep:
    text: May sweep its template through 90 degrees, attacking everyone it passes over.
    rules: |
      before Volley(weapon = item) if catches_more(attacker, weapon, spot, Quarter Circle), may:
        set diagram to Quarter Circle

  Universal:
    text: Can be used in melee, with 1 die and strength {strength}.
    rules: |
      strength: Number = 1
      modify attack_dice(weapon = item) to 1 if in_melee
      modify attack_strength(weapon = item) to strength if in_melee

  Punch:
    text: +2 to hit a target in weak cover.
    rules: |
      modify attack_roll(weapon = item) by +2 if cover = weak

  ETA:
    text: +2 to hit a target that the Sefadu Leader's spear has tagged.
    rules: |
      modify attack_roll(weapon = item) by +2 if target has Tagged

  Overpower:
    text: After hitting with it, may make a melee attack at once.
    rules: |
      after Volley(weapon = item) if any(struck) and not melee: do ExtraAttack(bearer, melee_only = true)

  Kinetic Pulse:
    text: +2 to hit at strength 0. After 2 or more movement points, +5 to hit at strength 1, with Force 1.
    ruling: Melee has no firing number to lower, so the table's -2 and -5 are added to the roll.
    rules: |
      value charged = bearer.spent >= 2
      modify attack_roll(weapon = item) by (if charged then 5 else 2)
      modify item.strength to (if charged then 1 else 0)
      grant Force(1) if charged

statuses:
  Aimed:
    text: +2 to hit with the next attack.
    rules: |
      # The weapon that was aimed, or none for any.
      gun: Item = none
      after Enter(thing = self): say "{bearer} takes aim."
      modify attack_roll(attacker = bearer) by +2 if gun = none or weapon = gun
      after Volley.attacks(attacker = bearer) if gun = none or weapon = gun: remove self

  Braced:
    text: +1 to hit with the {gun} until he moves or is pushed.
    rules: |
      gun: Item
      modify attack_roll(weapon = gun) by +1, showing "set"
      after Spend(merc = bearer): do LoseFooting(bearer)
      after Push(target = bearer): do LoseFooting(bearer)

  Reloading:
    text: The {gun} cannot be used yet.
    ruling: An empty gun cannot start overwatch or suppression.
    again: stack
    rules: |
      gun: Item
      forbid attack(weapon = gun) if gun has Load and not from_overwatch(bearer) because "it is being loaded"
      forbid equipment(gear = gun) if gun has Load because "it is being loaded"
      forbid Watch(weapon = gun) if gun has Load because "it is being loaded"
      forbid Suppress(merc = bearer) if gun has Load and guns(bearer) = [gun]
        because "his gun is being loaded"

  Tagged:
    text: ETA weapons have +2 to hit this figure, for the rest of the game.
    again: ignore
    rules: |
      after Enter(thing = self): say "{bearer} is tagged."

rules: |
  event LoseFooting(merc: Figure):
    take Braced from merc

  value loading(gear: Item) = all Reloading where it.gun = gear

  event Unload(merc: Figure, gear: Item, whole_round: Truth):
    remove loading(gear)
    if whole_round: give Reloading(gear) to merc until after 2nd Refresh
    else: give Reloading(gear, lasts = 1) to merc

  extend Item:
    # It has Load, which the card does not print because its owner has Sleight of Hand.
    hidden_load: Truth = false
    grant Load to self if hidden_load
