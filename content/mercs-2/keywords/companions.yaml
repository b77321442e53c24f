# Keywords for the Camera Drone and the Turret.
keywords:
  LoS:
    text: Its team sees whatever it sees.
    rules: |
      modify can_see to true if viewer is ally and relays_sight(bearer, viewer, target)

  Overwatch:
    text: As an action, places a turret in base range or picks it up again. A destroyed turret is gone.
    rules: |
      track turret: Figure = none
      action PlaceTurret(merc = bearer, gear = item)
        tagged act, equipment, provokes, showing "Place the {item}":
        requires packed: turret = none or (turret is not in_play and not turret.fallen)
          else "it is not in the kit"
        step place: do Summon(gear.companion otherwise Turret, merc)
      after Summon(master = bearer) if figure != none and not figure.follows:
        if turret != none: set figure.wounds to turret.wounds
        set turret to figure
      action PackTurret(merc = bearer, gear = item)
        tagged act, equipment, provokes, showing "Pick up the {item}":
        requires in_reach: turret != none and turret is in_play and within(base, merc, turret)
          else "not in base range"
        step pack: remove turret

rules: |
  assumption: "Shared sight shows what is behind the viewer or behind other figures, but nothing"
    "shoots through walls."
  value relays_sight(eye: Figure, viewer: Figure, target: Figure) =
    eye != viewer and eye != target and viewer != target
    and faces(eye, target) and clear_line(eye, target) and no_wall_between(viewer, target)

  # An item prints its companion's attack and keywords, but only the companion's own kit uses them.
  modify Item.gun to false if it.companion != none
  deny [Melee, Penetrate, Explosive, LoS, keywords.Traps] if it.companion != none

  extend Companion:
    ruling: "A companion is no member of the team, so it has no corporate traits."
    after Enter(thing = self): remove corporate

    ruling: "A companion attacks with the numbers and keywords on its master's kit line. The range bands"
      "there mean something else, so its own weapon decides those."
    after Enter(thing = self) if master != none and any(kit):
      for line in master.kit where it.companion = card: do FollowKitLine(first(kit), line.card)

  # Both start as one entry of `weapons`, so whatever the line no longer shares with it was patched.
  event FollowKitLine(weapon: Item, line: Item):
    let usual = named(cards(Item), weapon.name)
    # A line may also leave the attack out.
    if usual = none or (line.dice = none and usual.dice != none): stop
    if base(line.dice) != base(usual.dice): set weapon.dice to base(line.dice)
    if base(line.firing_number) != base(usual.firing_number):
      set weapon.firing_number to base(line.firing_number)
    if base(line.strength) != base(usual.strength): set weapon.strength to base(line.strength)
    for keyword in usual.keywords - line.keywords: take keyword from weapon
    for keyword in line.keywords - usual.keywords:
      if keyword is not Overwatch: give keyword to weapon
