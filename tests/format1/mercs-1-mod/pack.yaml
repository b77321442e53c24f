format: 1
name: mercs-1-mod
version: "0.1"
requires: [mercs-1]

cards:
  - name: Mercs 1 Mod Recruit
    faction: CCC
    stats: {reaction: 6, courage: 4, move: 3, blood: 3, armor: 1, armor_failure: 3, interact: 6}
    abilities: [Mercs 1 Mod Instinct]
    kit:
      - {name: Long Rifle, ranges: [long], dice: 1, firing_number: 6, strength: 3, keywords: [Load & Aim]}

abilities:
  Mercs 1 Mod Instinct:
    text: -1 FN against a target that is already wounded.
    rules: |
      modify hit_number(attacker = bearer) by -1 if target.wounds > 0

examples: |
  example "Mercs 1 Mod Instinct helps against a wounded target":
    given duel(attacker = Mercs 1 Mod Recruit, range = long)
    set victim.wounds to 1
    # FN 6, -1 for no cover, -1 for the ability. Then the victim's armor check.
    dice 4, 10
    do Shoot(shooter, gun, victim)
    expect victim.wounds = 2
