# tools/sweep.py adds this mod, so that a game stops as soon as the board is in an impossible state.
format: 1
name: capital-offensive-invariants
requires: [capital-offensive]
rules: |
  after Round, last:
    for figure in all Character where it.square != none:
      if figure.square in solid_squares: refuse "{figure} is inside the infrastructure"
      if count(all Character where it.square = figure.square) > 1: refuse "{figure} shares a square"
      if figure.health <= 0 or figure.armour < 0: refuse "{figure} has too few markers"
    for weapon in all Weapon where (it.stock otherwise 0) < 0: refuse "{weapon} has {weapon.stock} left"
