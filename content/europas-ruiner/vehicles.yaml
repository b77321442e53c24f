vehicles:
  Motorcykel:
    text: A motorcycle. It is fast and hard to hit, but a hit may find the rider.
    source: "6. Fordon: Motorcykel"
    stats: {pansar: 10, styrka: 13, förflyttning: 30}
    diameter: 4
    height: 2
    seats: 1
    crash_dice: 3
    rules: |
      # A shot at either is a shot at both, so only the rider is listed.
      modify fair_game(unit = self) to false

      rule speeding_bike:
        modify to_hit by -1 if full_speed and manner != hand_to_hand and body(target) = self

      rule bike_or_rider:
        before Hit if manner != hand_to_hand and driver != none and body(target) = self:
          let result = do Consult(Träff På Motorcykel)
          set target to if result.row is Knutten then driver else self

      rule rider_in_melee:
        modify pinned to false if figure.vehicle = self
        before Salvo.fire(manner = hand_to_hand) if target = driver:
          set covered to true
          if not full_speed: stop
          let check = do Check(attacker, "strike before {self} whizzes past")
          if not check.passed: set shots to 0

      rule damaged_bike:
        after Wound(target = self): do KeepControl(self)

      rule fallen_rider:
        after LoseDriver(vehicle = self):
          do Skid(self)
          if figure.vehicle = self: do Disembark(figure)

      rule exploding_bike:
        assumption: "The marker is the ordinary one."
        after Kill(target = self), even out of play: do Blast(at, 10cm, 3)

      rule kick_start:
        after Embark(vehicle = self): set ignition to 2

  Polismotorcykel:
    like: Motorcykel
    text: A motorcycle with two machine guns, which its rider fires.
    source: "7. Militär- och Säkerhetspolis: Motorcykel"
    rules:
      add: |
        after Embark(vehicle = self): give Dubbla Maskingevär to figure
        after Disembark if vehicle = self: take Dubbla Maskingevär from figure

  Tankchassi:
    text: >-
      The stripped hull of a tank, which must be repaired before it runs. The driver sits in the open,
      and one passenger is safe inside.
    source: "6. Fordon: Tankchassi"
    stats: {pansar: 15, styrka: 17, förflyttning: 15}
    diameter: 9
    height: 2.5
    seats: 2
    deck: true
    wreck: true
    ram_dice: [3, 3]
    rules: |
      rule open_hatch:
        ruling: "The driver has no cover from someone standing on the hull."
        modify cover to (if body(viewer) = self then open else sheltered) if target = driver
        modify shielded_from to true if target = driver

      rule safe_inside:
        modify sealed_in to true if unit is Figure and unit.vehicle = self and unit.post = cabin
        modify enclosed to true if figure.vehicle = self and figure.post = cabin

      rule misses_strike_the_hull:
        after Shot if not hit and manner != hand_to_hand and target = driver:
          say "  The shot strikes {self}."
          do Damage(self, weapon.dice, weapon.plus, attacker, weapon, manner)

      rule thick_hull:
        ruling: "Here the book says that damage must exceed the number, and is taken at its word."
        modify wounded_at(unit = self) by +1
        modify killed_at(unit = self) by +1

      rule shaken_crew:
        after Wound(target = self):
          do Halt(self)
          for rider in riders where it.post != roof: do Damage(rider, 1, 3)

      rule burning_hull:
        before Kill.clear_away(target = self):
          say "  {self} overturns and burns."
          do Halt(self)
          for rider in riders where it.post != roof: do Damage(rider, 3)

      track coasting: Length = 0cm
      rule rolls_on:
        after LoseDriver(vehicle = self):
          set figure.post to roof
          set coasting to förflyttning * legs
        before BeginTurn(side = player) if coasting > 0cm:
          if driver = none and up:
            say "{self} rolls on with nobody at the controls."
            do Shift(self, slide(self, facing, coasting, traffic(self)))
          set coasting to 0cm

      rule leaping_onto_the_hull:
        modify hard_to_board(vehicle = self) to true if driven > 20cm

      rule needs_a_run_up:
        forbid RunOver if figure.vehicle = self and driven + förflyttning + slack < 30cm
          because "it must be doing 30 cm a turn"

  Lastbil:
    text: An armoured truck with room for four.
    source: "6. Fordon: Lastbil"
    stats: {pansar: 13, styrka: 15, förflyttning: 20}
    diameter: 9
    height: 4
    seats: 4
    deck: true
    crash_dice: 2
    ram_dice: [2, 3]
    rules: |
      value occupants = riders where it.post != roof
      value shields(unit: Unit) = unit is Figure and unit.vehicle = self and unit.post != roof

      rule closed_cab:
        modify enclosed to true if shields(figure)

      rule armoured_glass:
        ruling: "From on top of the truck, no aiming is needed and the penalty to hit is only -1. The"
          "glass softens a weapon's blast as it does a shot."
        modify to_hit by (if attacker.vehicle = self then -1 else -2)
          if shields(target) and not shields(attacker)
        modify damage_bonus by -2 if weapon != none and manner != hand_to_hand and shields(target)
        modify takes_aim to true if shields(target) and figure.vehicle != self

      rule quick_start:
        after Board(vehicle = self, post = wheel) if figure = driver and up:
          let check = do Check(figure, "start {self} at once")
          if check.passed: set ignition to legs + 1

      rule damaged_truck:
        assumption: "Randomly forward is up to 30 degrees to either side."
        modify veers(vehicle = self) to [-30, 0, 30]
        after Wound(target = self): do KeepControl(self)

      rule exploding_truck:
        ruling: "Here the book says that damage must exceed Styrka, and is taken at its word."
        modify killed_at(unit = self) by +1
        before Kill.clear_away(target = self):
          say "  {self} explodes."
          do Halt(self)
          let crew = occupants
          let bystanders = caught(circle(at, 10cm)) - crew - [self]
          for rider in crew: do Damage(rider, 3)
          for unit in bystanders: do Damage(unit, 2)

      rule passenger_grabs_the_wheel:
        after LoseDriver(vehicle = self) if moving:
          let mate = first(occupants where it.up)
          if mate != none:
            let check = do Check(mate, "grab the wheel")
            if check.passed:
              do Embark(mate, self, wheel)
              stop
          do Skid(self)

      rule leaping_onto_the_truck:
        modify hard_to_board(vehicle = self) to true if moving

      rule thrown_from_the_roof:
        after Motor(vehicle = self) if driven > 30cm:
          for rider in riders where it.post = roof and it is not sure_grip:
            let check = do Check(rider, "stay on {self}")
            if not check.passed:
              do Disembark(rider)
              do Damage(rider, 2)

      ruling: "An intruder squeezes in even if every seat is taken. One defender may try to push it out."
      action ClimbIn(figure: Figure) tagged deed, showing "Climb into {self}":
        requires on_top: figure.vehicle = self and figure.post = roof else "it is not on the truck"
        say "{figure} climbs into {self}."
        let defender = first(occupants where it.up and it in foes(figure))
        if defender != none:
          let check = do Check(defender, "push {figure} out")
          if check.passed:
            do Disembark(figure)
            if moving: do Damage(figure, if full_speed then 2 else 1)
            stop
        do Embark(figure, self, cabin)
        set figure.may_act to true
        offer Fight(figure), or "Do not attack"
        set figure.may_act to false

      rule cramped_cab:
        modify melee_bonus to false if shields(attacker)
        forbid Fight if shields(figure) and not weapon.small because "there is no room to swing it"

  Liten lastbil: {like: Lastbil, seats: 2, text: An armoured truck with room for two.}

  Artilleripjäs:
    text: >-
      An Artellerikanon on its carriage. One action loads it and another fires it. Two figures' actions
      haul it 10 cm, or one figure's with Styrka 11.
    source: "4. Vapenregler: Artellerikanon"
    stats: {pansar: 13, styrka: 17, förflyttning: 10}
    diameter: 6
    height: 2
    seats: 0
    rules: |
      track loaded = false
      value crew = nearby(self, 1cm, fielded) where it.up
      value mans(figure: Figure) = up and figure.vehicle = none and in_contact(figure, self)
      value mate(figure: Figure) =
        first(crew where it != figure and it.player = figure.player and it.may_act and not it.done
          and it is mobile and it is not pinned and it is takes_turns and it has no Lobotomering)
      modify fair_game(unit = self) to true if up and any(crew where it in known_foes(figure))
      modify bombardier to true if mans(figure)

      action LoadCannon(figure: Figure) tagged handling, showing "Load the cannon":
        requires manned: mans(figure) else "it must stand beside a working cannon"
        requires empty: not loaded else "it is loaded already"
        say "{figure} loads the cannon."
        set loaded to true

      action FireCannon(figure: Figure, target in if mans(figure) then targets(figure) where it.up else [])
          tagged handling, attack, shooting, showing "Fire the cannon":
        requires ready: loaded else "it is not loaded"
        requires in_sight: has_bearings(figure, target) else "nobody has it in sight for the gunner"
        set loaded to false
        do Bombard(figure, self, Artellerikanon, Artellerikanon, target)

      action Haul(figure: Figure,
          spot in if mans(figure) then fan(self, figure, förflyttning, barriers(self)) else []
          showing "{course(self, it)}") tagged handling, on_foot, showing "Haul the cannon":
        requires manned: mans(figure) else "it must stand beside a working cannon"
        requires unengaged: figure is not pinned else "it is in melee"
        requires muscle: figure.styrka >= 11 or mate(figure) != none else "it takes two"
        requires clear_road: span(self, spot) <= förflyttning + slack and on_table(standing(self, spot))
          and not any(in_the_way(self, spot, barriers(self))) else "it cannot be hauled there"
        let haulers = if figure.styrka >= 11 then [figure] else [figure, mate(figure)]
        say "The cannon is hauled {course(self, spot)} by {haulers}."
        do Shift(self, spot)
        for hauler in haulers:
          set hauler.may_act to false
          do Travel(hauler, room_near(hauler, touching(hauler, self)))

tables:
  Träff på motorcykel:
    source: "6. Fordon: Motorcykel 1"
    rows: [Hojen, Knutten]

results:
  Hojen: {faces: [1, 2, 3, 4], text: The shot hits the motorcycle.}
  Knutten: {faces: [5, 6], text: The shot hits the rider.}
