# tools/sweep.py adds this mod, so that a game stops as soon as the table is in an impossible state.
format: 1
name: europas-ruiner-invariants
requires: [europas-ruiner]
rules: |
  after Round, last:
    for figure in all Figure where it is bulky:
      if not on_table(centre(figure)): refuse "{figure} is off the table"
      for ruin in overlapping(centre(figure), all Ruin) where it.top > figure.level:
        refuse "{figure} is inside the {ruin}"
    for gear in all Item where (it.uses otherwise 0) < 0: refuse "{gear} has {gear.uses} uses"
