# tools/sweep.py adds this mod, so that a game stops as soon as the table is in an impossible state.
format: 1
name: mercs-2-invariants
requires: [mercs-2]
rules: |
  after TakeTurns, last: do Audit
  after Refresh, last: do Audit
  after Deployment, last: do Audit

  event Audit:
    for merc in all Figure where it.at != none:
      if not on_table(merc): refuse "{merc} is off the table"
      for other in overlapping(merc, all Figure where it != merc and it.at != none):
        if other.level = merc.level: refuse "{merc} overlaps {other}"
      for wall in overlapping(merc, all Feature) where it.top > merc.level:
        refuse "{merc} is inside the {wall}"
      if merc.level != ground_at(merc.at): refuse "{merc} is standing on air"
      if merc.wounds < 0: refuse "{merc} has {merc.wounds} wounds"
      if merc.health <= 0 and not merc.fallen: refuse "{merc} is alive without blood"
    for gear in all Item where (it.uses otherwise 0) < 0: refuse "{gear} has {gear.uses} uses"
