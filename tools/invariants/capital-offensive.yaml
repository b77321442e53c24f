# tools/sweep.py adds this mod, so that a game stops as soon as the board is in an impossible state.
format: 1
name: capital-offensive-invariants
requires: [capital-offensive]
rules: |
  after Activation, last: do Audit
  after command, last: do Audit

  event Audit:
    for figure in all Character where it.square != none:
      if figure.square in solid_squares: refuse "{figure} is inside the infrastructure"
      if count(all Character where it.square = figure.square) > 1: refuse "{figure} shares a square"
      if figure.health <= 0 or figure.armour < 0: refuse "{figure} has too few markers"
    for weapon in all Weapon where it.uses != none and it.stock not in 0..it.uses:
      refuse "{weapon} has {weapon.stock} left"
    if reserve < 0 or count(distinct(drones.number)) < count(drones): refuse "two drones share a token"
    if any(waiting where not it.in_play): refuse "a detained Tough still holds a turn marker"
    if not any(toughs) or not (any(drones) or any(open_gates)): refuse "the game goes on after a victory"

  before Travel.walk, last:
    if count(way) not in 1..steps or last(way) != destination: refuse "{character} takes the way {way}"
    if any(way where it in obstacles(character)): refuse "{character} walks through an obstacle"

  before Teraport if gate is blockaded: refuse "a drone arrives through a blockade"

  track latest_turn: Player = none
  before ToughsTurn: set latest_turn to mercenaries
  before CollectiveTurn:
    if latest_turn = collective: refuse "the Collective goes twice running"
    set latest_turn to collective
