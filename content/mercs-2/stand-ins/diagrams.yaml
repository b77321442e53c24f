# STAND-INS. If you own the game, measure your templates and type them in here.
diagrams:
  Lane:
    text: A straight lane one card wide, out to a card length beyond its target.
    assumption: Our text of the book does not show the template diagrams, so every shape here is a stand-in.
    width: 2.5in
  Twin Lanes:
    text: Two lanes side by side.
    assumption: A stand-in for the paired templates.
    width: 5in
  Quarter Circle:
    text: The ground that a lane passes over as it sweeps through 90 degrees.
    assumption: The sweep starts on the target, ends on it, or is centred on it.
    spread: 90
  Whirl:
    text: Everything in base range of the attacker.
    assumption: A stand-in for the 360 diagram.
    radius: 30mm
    around_attacker: true
  Blast:
    text: A circle around the grenade.
    assumption: The first edition puts a grenade's radius under one card length. We use 3 inches.
    radius: 3in
  Mushroom Cloud:
    text: A circle of two card lengths.
    assumption: A stand-in for the Nuke diagram.
    radius: 8in
