format: 1
name: mercs-2-mod
version: "0.1"
requires: [mercs-2]

cards:
  - name: Mercs 2 Mod Recruit
    faction: CCC
    stats: {initiative: 1, reaction: 6, courage: 4, move: 3, blood: 3, armor: 1, armor_failure: 3, interact: 6}
    abilities: [Mercs 2 Mod Instinct]
    kit:
      - {name: Long Rifle, ranges: [medium, long], dice: 1, firing_number: 5, strength: 3, keywords: [Aim]}

abilities:
  Mercs 2 Mod Instinct:
    text: +1 to hit a target that is already wounded.
    rules: |
      modify attack_roll(attacker = bearer) by +1 if target.wounds > 0

examples: |
  example "Mercs 2 Mod Instinct helps against a wounded target":
    given duel(attacker = Mercs 2 Mod Recruit, range = long)
    set victim.wounds to 1
    # To hit: 3, +1 for no cover, +1 for the ability. Then the victim's armor check.
    dice 3, 10
    do Shoot(shooter, gun, victim)
    expect victim.wounds = 2
