equipment:
  Telelänk:
    text: >-
      Comrades with links share their sight for grenades, rockets and artillery. A hacker sees through
      it and shuts it down.
    source: "5. Utrustning: Telelänk; 2. Cybernetiska enheter"
    electronic: true
    cyber_level: 2
    rules: |
      modify has_bearings(figure = bearer) to true
        if any(comrades(bearer) where it.up and it has Telelänk and can_see(it, target))
      after Breach(device = self):
        do Eavesdrop(bearer)
        do Disable(self)

  Lysraket:
    text: A signal flare that shows even by day.
    source: "5. Utrustning: Lysraket"
    ruling: The book gives it no effect. It gives a hidden figure away.
    uses: 1
    rules: |
      action Flare(figure = bearer) tagged handling, showing "Send up a flare":
        say "{figure} sends up a flare."
        do Noise(figure)
        do Spend(self)

  Infrakikare:
    text: The figure may measure the distance to its target before guessing.
    source: "5. Utrustning: Infrakikare"
    electronic: true
    rules: |
      modify range_hint(figure = bearer) to " The Infrakikare reads {span(origin, target.at) / 1cm} cm."
      modify measurable(viewer = bearer.player) to true during Bombard(figure = bearer, target = piece)

  Cyberglasögon:
    text: Works as Robotöga and Lasersikte. If hacked, it gives -10 cm of range and -1 to hit instead.
    source: "5. Utrustning: Cyberglasögon; 2. Cybernetiska enheter"
    ruling: It does not add to a real Robotöga or Lasersikte.
    electronic: true
    cyber_level: 2
    rules: |
      modify range_of(attacker = bearer) by +10cm
        if not hacked and weapon.uses = none and bearer has no Robotöga
      modify to_hit(attacker = bearer) by +1
        if not hacked and steady(attacker, manner) and weapon has no Lasersikte
      modify range_of(attacker = bearer) by -10cm if hacked and weapon.uses = none
      modify to_hit(attacker = bearer) by -1 if hacked

  Handdator:
    text: >-
      A hand computer. It runs the chips that its bearer carries, and hacks cyber level 2 devices within
      10 cm. If hacked, it is lost to its bearer.
    source: "5. Utrustning: Handdator; 2. Cybernetiska enheter"
    ruling: Every chip that the figure carries counts as mounted. A hacker who controls it locks it.
    electronic: true
    cyber_level: 2
    rules: |
      modify has_computer(figure = bearer) to true if not hacked

  Nätverkssändare:
    text: A transmitter, whose network reaches 20 cm. If hacked, its range is cut to nothing.
    source: "5. Utrustning: Nätverkssändare; 2. Cybernetiska enheter"
    ruling: A comrade standing beside the bearer can plug in too.
    electronic: true
    cyber_level: 2
    rules: |
      modify network(figure = [bearer] + comrades(bearer)) at least 20cm
        if not hacked and bearer.at != none and in_contact(figure, bearer)

  Nemesischip:
    text: >-
      In a hand computer or a terminal, it can be activated at cyber level 3. It then takes control of
      every lobotomised figure, and hacks androids and cyborgs.
    source: "5. Utrustning: Nemesischip"
    electronic: true
    rules: |
      modify has_chip(figure = bearer, chip = card) to true if bearer is has_computer

  Kontrollchip:
    text: >-
      In a hand computer, a control panel or a terminal, it works the doors, mines, gas taps and guns of
      a building.
    source: "5. Utrustning: Kontrollchip"
    electronic: true
    rules: |
      modify has_chip(figure = bearer, chip = card) to true if bearer is has_computer

  Drönarkontroll:
    text: >-
      An activated control chip for its side's drones. A move moves a drone, and an action fires a
      drone's gun or calls down reinforcements.
    source: "5. Utrustning: Drönare; Drönarspindel"
    electronic: true
    rules: |
      ruling: "A hacker who takes the bearer's Handdator cuts it off from its drones."
      value cut_off = bearer has Handdator and bearer.Handdator.hacked
      value drones = if cut_off then [] else comrades(bearer) where it.up and it has Fjärrstyrd

      action Pilot(figure = bearer, drone in drones where it.förflyttning > 0cm) tagged movement,
          showing "Move a drone":
        requires free_to_go: drone is mobile else "it cannot move"
        do BonusMove(drone, optional = false)

      action DroneFire(figure = bearer, drone in drones where any(guns(it))) tagged deed,
          showing "Fire a drone's gun":
        requires target_in_sight: any(targets(drone) where can_see(drone, it)
          and in_range(drone, first(guns(drone)), it)) else "it has nothing to shoot at"
        set drone.may_act to true
        offer shooting(drone)

      action CallDown(figure = bearer, drone in drones where it has Flygande) tagged deed,
          showing "Call down reinforcements":
        requires something_to_send: any(reserves(figure.player)) or not any(all Fältlåda)
          else "a field crate is in play, and there are no paratroopers"
        say "{figure} calls for reinforcements."
        let check = do Check(figure, "raise headquarters")
        if check.passed: do Airdrop(drone)

extras:
  - name: Drönare
    text: A flying drone with a transmitter.
    source: "5. Utrustning: Drönare"
    stats: {pansar: 8, styrka: 10, förflyttning: 20}
    places: 0
    abilities: [Fjärrstyrd, Flygande]
    kit: [Telelänk]

  - name: Drönarspindel
    text: A walking drone with a gun.
    source: "5. Utrustning: Drönarspindel"
    assumption: Our copy gives only its Pansar.
    stats: {pansar: 6}
    places: 0
    abilities: [Fjärrstyrd]
    kit: [Monterad plasmapistol, Telelänk]

  - name: Eldtorn
    text: A remote gun on a stand. It serves whoever last worked it with a control chip.
    source: "4. Vapenregler: Fjärrstyrd eldenhet"
    assumption: The book gives a stand no profile. It is as tough as a drone.
    stats: {pansar: 8, styrka: 10, förflyttning: 0}
    places: 0
    wired: true
    abilities: [Fjärrstyrd]
    kit: [Dubbla plasmakarbiner]
    rules: |
      after Signal(machine = self):
        set owner to figure.player
        do Enlist(self, figure)

  - name: Android
    text: A robot that imprints on whoever wakes it.
    source: "2. Cybernetiska modifikationer: Cyborgkropp; 5. Lådor och skrothögar"
    assumption: It comes unarmed.
    stats: {pansar: 8, styrka: 10}
    abilities: [Androidkropp, Gasresistent]

  - name: Människa
    text: A person with no skills and no gear, for trying things out.
    source: "1. Grundregler: Vapen och pansar"
