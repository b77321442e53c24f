# Weapons that fire more than one sort of ammunition. Ammunition lends its keywords to the weapon.
keywords:
  Mode:
    text: Before acting, may switch between standard and special ammunition for free.
    ruling: >-
      The glossary lets all special ammunition ignore Load. Only the Repulsor's card does, and it decides.
    assumption: The cards give no numbers for special ammunition, so it uses the weapon's.
    rules: |
      special: Ammo = none
      other_special: Ammo = none
      value choices = [Standard Ammo, special, other_special] where it != none and it != item.chambered
      action SwitchAmmo(merc = bearer, ammo in choices)
        tagged free, once per Activation, showing "Switch ammunition":
        requires not_yet: not merc.acted else "the action is over"
        step switch: do Chamber(item, ammo)

ammo:
  Standard Ammo:
    text: The weapon as printed.
    text_only: It changes nothing.

  Stun Shell:
    text: Draws no blood, but has Stun 2.
    rules: |
      modify item.strength to none
      grant Stun(2)

  Breaching Shell:
    text: Cannot be fired at figures. Breaches a wall up to two card lengths away, with Act 1.
    rules: |
      modify item.gun to false
      grant Breach(reach = 8in)
      grant Act(1)

  Frag Shell:
    text: Bursts around the target like a grenade.
    rules: |
      modify item.template to Blast

  Toxin Shell:
    text: Bursts around the target like a grenade, with Toxin 2 that hurts friend and foe.
    rules: |
      modify item.template to Blast
      grant Toxin(2, hurts_friends = true)

  Repulsor Round:
    text: Draws no blood, but has Repulsor, and needs no loading.
    rules: |
      modify item.strength to none
      grant Repulsor
      deny Load to item

rules: |
  kind Ammo on Item as item in ammo

  extend Item:
    track chambered: Ammo = Standard Ammo

  event Chamber(weapon: Item, ammo: Ammo):
    remove all Ammo where it.item = weapon
    give ammo to weapon
    set weapon.chambered to ammo
    say "{weapon.owner} loads the {weapon} with {ammo}."
