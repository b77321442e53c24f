weapons:
  Handgranat:
    {guess: [5, 25], marker: 10, dice: 2, plus: 1, uses: 1, special: [Kastas],
     text: A fragmentation grenade., assumption: A profile with "handgranater" carries two.}
  Gasgranat: {guess: [5, 25], cloud: Gasmoln, uses: 1, special: [Kastas], text: A gas grenade.}
  Rökgranat: {guess: [5, 25], cloud: Rökmoln, uses: 1, special: [Kastas], text: A smoke grenade.}
  Molotovcocktail:
    like: Handgranat
    special: [Kastas, Antänder]
    text: A bottle of burning fuel.
    assumption: Not in the weapon list. It counts as a grenade that sets its victims alight.

  Granatkastare:
    {guess: [15, 40], marker: 10, dice: 2, plus: 1, spare_shells: [Gasgranat, Rökgranat],
     text: A grenade launcher. It also has one gas and one smoke grenade.}
  SGR-granatkastare: {like: Granatkastare, guess: [15, 50], text: A trench clearer's grenade launcher.}
  Raketgevär:
    {guess: [30, 100], marker: 10, dice: 2, plus: 3, special: [Medhjälpare], text: A rocket launcher.}
  Artellerikanon:
    {guess: [30, 120], marker: 15, dice: 3, text: The gun of an Artilleripjäs.}

  Liten sprängladdning:
    {marker: 10, dice: 3, uses: 1, special: [Placeras, Utlöses], text: A small demolition charge.,
     assumption: The profiles' small bomb is this.}
  Stor sprängladdning:
    {marker: 15, dice: 3, uses: 1, special: [Placeras, Utlöses], text: A large demolition charge.,
     assumption: The profiles' large bomb is this.}
  Gastuber: {cloud: Gasutsläpp, uses: 1, special: [Utlöses], text: Cylinders of gas.}
  EMP: {cloud: Elektromagnetisk puls, uses: 1, special: [Placeras, Utlöses], text: A pulse bomb.}

clouds:
  Gasmoln:
    text: For three rounds, anyone who passes through must make a situation roll or be knocked out.
    source: "4. Vapenregler: Handgranat"
    diameter: 15
    height: 10
    rounds: 3
    rules: |
      after Engulf(cloud = self):
        for figure in overlapping(self, fielded): do Gas(figure)

      modify hazards by [self]
      after Cross(hazard = self), even within itself:
        for figure in people(unit): do Gas(figure)

  Gasutsläpp:
    like: Gasmoln
    text: Everyone within 20 cm must make a situation roll or be knocked out.
    source: "4. Vapenregler: Gastuber"
    diameter: 40
    rounds: 0

  Rökmoln:
    text: For three rounds, nobody sees further than 5 cm into it, out of it or through it.
    source: "4. Vapenregler: Handgranat"
    diameter: 30
    height: 20
    rounds: 3
    rules: |
      modify can_see to false if not within(5cm, viewer, target)
        and (overlaps(viewer, self) or overlaps(target, self) or not sees(viewer, target, [self]))

  Elektromagnetisk puls:
    text: >-
      Within 1d6 x 10 cm it knocks out electronics, vehicles, drones, cyborgs and androids. Necromutants
      and the Nemesis project's creatures must make a situation roll.
    source: "4. Vapenregler: EMP"
    ruling: The weapon list gives it a 40 cm marker, but the rolled range of chapter 4 holds.
    rules: |
      after Engulf(cloud = self):
        let radius = 10cm * roll(d6)
        say "  The pulse reaches {radius}."
        for vehicle in overlapping(circle(at, radius), all Vehicle):
          if vehicle.up and vehicle.seats > 0: do Wound(vehicle)
        for figure in overlapping(circle(at, radius), fielded):
          for gear in figure.kit where it.electronic and it is not built_in: do Disable(gear)
          if figure is machine: do Wound(figure)
          else if figure.up and (figure has Nekrotisk Cellvävnad or figure has Lobotomering):
            let check = do Check(figure, "withstand the pulse")
            if not check.passed: do Wound(figure)

bombs:
  Laddning: {diameter: 1.5, text: A planted charge.}
