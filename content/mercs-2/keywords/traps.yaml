# Traps that are placed on the table. Texico's hidden traps are in rules/trap-cup.rules.
keywords:
  Trap:
    text: Leaves caltrops where it lands.
    rules: |
      instead of Volley.attacks(weapon = item):
        create Caltrops(at = spot, level = ground_at(spot), player = bearer.player)

  Traps:
    text: Takes {amount} off his trap rolls, or off those of teammates in short range if it is shared.
    rules: |
      amount: Number
      shared: Truth = false
      modify trap_roll by -amount if merc = bearer or (shared and merc is close_by), not stacking

placed_traps:
  Caltrops:
    text: An enemy that moves within one card length loses 2 blood and 1 movement point.
    ruling: Most traps are removed when they go off. This one stays until it is disarmed, as its card says.
    assumption: It ignores armor, causes no armor check, and hurts a figure once in each activation.
    letter: "^"
    diameter: 8in
    height: 0.1in
    rules: |
      after Enter(thing = self):
        for merc in overlapping(self, figures): do Snag(merc, self)
      after Relocate if crosses(merc, origin, self): do Snag(merc, self)
      after Defuse(trap = self): remove self
      after Misfire(trap = self): do Wound(merc, 4)

  Thrown Trident:
    text: The ISS Heavy may fire at it until it is disarmed. Its owner picks it up by moving into base range.
    letter: "Y"
    rules: |
      track weapon: Item = none
      track stuck_in: Figure = none
      after Enter(thing = self): set level to ground_at(at)
      after Relocate(merc = stuck_in):
        set at to spot
        set level to altitude
      after Leave(thing = stuck_in): set stuck_in to none
      after Relocate(merc = weapon.owner) if within(base, merc, self):
        say "{merc} picks up the {weapon}."
        add 1 to weapon.uses
        remove self

statuses:
  Snagged:
    text: Has trodden on caltrops, and has 1 less movement for this activation.
    rules: |
      modify bearer.move by -1
      after Orders(merc = bearer): remove self
      before Perform.finish(actor = bearer), last: remove self

rules: |
  # It is as wide as the area it covers.
  kind PlacedTrap is Token in placed_traps:
    track armed = true
    # Who has set it off in the course of the move that he is making.
    track sprung_by: list of Figure = []
    after Orders if merc in sprung_by: take merc from sprung_by
    after ExtraMove if merc in sprung_by: take merc from sprung_by

  action Disarm(
    merc: Figure,
    trap in all PlacedTrap where it.armed and it.player != merc.player showing "{it} at {it.at}"
  ) tagged act, provokes, showing "Disarm a trap":
    source: "Placed Traps"
    track passed = false
    requires handy: merc.interact != none else "{merc} cannot interact"
    requires in_reach: within(base, merc, trap) or within(short, merc, trap.at) else "too far away"
    requires in_sight: overlaps(merc, trap) or can_see_spot(merc, trap.at) else "no line of sight"
    step check:
      let check = do Check(merc, interact)
      set passed to check.passed
    step outcome:
      if passed: do Defuse(merc, trap)
      else: do Misfire(merc, trap)

  event Defuse(merc: Figure, trap: PlacedTrap):
    set trap.armed to false
    say "{merc} disarms the {trap}."

  # A failed attempt. A trap that does damage hooks this to do double.
  event Misfire(merc: Figure, trap: PlacedTrap):
    say "{merc} fails to disarm the {trap}."

  # A figure that has just come from `origin` is in the trap's area, or has passed through it.
  value crosses(merc: Figure, origin: Point, trap: PlacedTrap) =
    merc.level = trap.level
    and (overlaps(merc, trap) or overlaps(standing(merc, origin), trap)
      or any(in_the_way(standing(merc, origin, merc.level), merc.at, [trap])))

  event Snag(merc: Figure, trap: PlacedTrap):
    if merc is in_play and merc.player != trap.player and merc.level = trap.level and merc not in trap.sprung_by:
      if during Orders(merc = merc) or during ExtraMove(merc = merc): add merc to trap.sprung_by
      say "{merc} treads on the {trap}."
      give Snagged to merc
      do Wound(merc, 2)

  value live_tridents(player: Player) = all Thrown Trident where it.armed and it.player = player

  value trident_spots(merc: Figure, weapon: Item) =
    leading(enemies(merc) sorted by distance(merc, it), 2)
      each toward(merc, bearing(merc, it), weapon.throw_range)
