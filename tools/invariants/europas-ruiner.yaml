# tools/sweep.py adds this mod, so that a game stops as soon as the table is in an impossible state.
format: 1
name: europas-ruiner-invariants
requires: [europas-ruiner]
rules: |
  after Activation, last: do Audit
  after Dusk, last: do Audit

  event Audit:
    for figure in fielded:
      if not on_table(centre(figure)): refuse "{figure} is off the table"
      if figure.vehicle = none:
        if figure.level != footing(figure.at): refuse "{figure} is in the air, or inside a ruin"
      else if not figure.vehicle.in_play or figure.at != figure.vehicle.at:
        refuse "{figure} has lost its {figure.vehicle}"
      if figure.up and figure has Burning: refuse "{figure} is up, and still burns"
    for body in all Figure where it.dead and (not it.down or it.vehicle != none):
      refuse "{body} is dead, and stands or rides"
    for vehicle in all Vehicle:
      if count(vehicle.riders where it.post = wheel) > 1: refuse "{vehicle} has two drivers"
      if vehicle.driver != none and not vehicle.driver.up: refuse "{vehicle}'s driver is out of action"
      if vehicle.legs > 2: refuse "{vehicle} has made {vehicle.legs} moves"
    for gear in all Item where (it.uses otherwise 1) < 1: refuse "{gear} has {gear.uses} uses"

  extend Unit:
    track deaths = 0
  before Kill.announce if target is intact:
    add 1 to target.deaths
    if target.deaths > 1: refuse "{target} dies twice"
  after Revive: set corpse.deaths to 0

  before Activation if not figure.up: refuse "{figure} acts while it is out of action"
  before Attack if attacker.dead or attacker is sealed_in: refuse "{attacker} attacks, and cannot"
  before Travel if figure.vehicle != none: refuse "{figure} walks while aboard {figure.vehicle}"
