# tools/sweep.py adds this mod, beside that of mercs-2, for what only the first edition forbids.
format: 1
name: mercs-1-invariants
requires: [mercs-1]
rules: |
  before Volley, last:
    if target != none and in_melee(attacker, weapon, target): stop
    if weapon has Set & Rip and not weapon.anchored: refuse "{attacker} fires the {weapon} unset"
    if any(all Reloading where it.gun = weapon): refuse "{attacker} fires the {weapon} between shots"
    if target != none and range(attacker, target) = medium: refuse "{target} is at medium range"

  before Move.go if angle_between(merc.facing, bearing(merc, spot)) > 90:
    refuse "{merc} goes backwards without backpedaling"

  after Refresh, last:
    for merc in all Figure:
      if merc.armor not in 0..4: refuse "{merc} has armor {merc.armor}"
      if merc has Suppressed: refuse "{merc} is still held down when the round is over"
