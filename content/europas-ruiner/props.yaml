props:
  Ammunitionslåda:
    text: >-
      An action beside it loads a figure's guns with Explosiva patroner. If hit, it explodes under a 10 cm
      marker for 2d6 damage.
    source: "5. Utrustningslådor"
    height: 2
    rules: |
      modify vulnerable(unit = self) to true
      modify fair_game(unit = self) to true

      value refillable(figure: Figure) = figure.weapons where accepts(it, Explosiva Patroner)
      action Restock(figure: Figure) tagged handling, showing "Load explosive rounds":
        requires in_reach: in_contact(figure, self) else "it must stand beside the crate"
        requires suitable_gun: any(refillable(figure)) else "it has no gun that needs them"
        say "{figure} loads explosive rounds."
        for gun in refillable(figure): give Explosiva Patroner to gun

      instead of Damage(target = self):
        say "  {self} explodes."
        remove self
        do Blast(at, 10cm, 2, dealer = dealer)

  Androiddelar:
    text: An android in pieces. Putting it together is a simple task for a mechanic.
    source: "5. Fältlåda"
    rules: |
      action Assemble(figure: Figure) tagged handling, showing "Assemble the android":
        requires in_reach: in_contact(figure, self) else "it must stand beside the pieces"
        requires skilled: figure has Mekanik Och Elektronik else "it takes a mechanic"
        say "{figure} puts an android together."
        remove self
        do Unearth(figure, Android, at)

  Mina:
    text: Does 2d6 damage to whoever digs it up.
    source: "5. Skrothög"
    rules: |
      after Unearth if found = self:
        remove self
        do Damage(finder, 2)

  Fjärrmina:
    text: A mine that a control chip sets off, for 2d6 damage under a 10 cm marker.
    source: "5. Utrustning: Kontrollchip"
    assumption: The damage is that of a scrap heap's mine, and the marker the ordinary one.
    wired: true
    rules: |
      modify inviting(unit = self) to false
      after Signal(machine = self):
        remove self
        do Blast(at, 10cm, 2, dealer = figure)

  Gaskran:
    text: A tap that a control chip opens, letting out a cloud of gas.
    source: "5. Utrustning: Kontrollchip"
    assumption: The cloud is that of a gas grenade.
    wired: true
    rules: |
      modify inviting(unit = self) to false
      after Signal(machine = self): do Spread(Gasmoln, at, figure.player)

  Sjukhus:
    text: A hospital. Beside it, healing a botched operation is at +1.
    source: "2. Färdigheter: Medicin och Läkarvård"
    diameter: 6
    rules: |
      modify nursing_bonus at least 1 if in_contact(figure, self)

consoles:
  Kontrollpanel:
    text: A panel with a control chip.
    source: "2. Cyberelektronisk apparatur"
    cyber_level: 1
    chips: [Kontrollchip]

  Terminal:
    text: A computer station that holds chips. Its network covers the whole table.
    source: "5. Utrustning: Terminal"
    cyber_level: 2
    rules: |
      modify network at least table_width + table_depth if serves(self, figure)
      modify has_computer to true if figure.at != none and in_contact(figure, self)

laboratories:
  Laboratorium: {diameter: 6, text: A working laboratory.}
  Förfallet laboratorium: {diameter: 6, quality: -1, text: A decayed laboratory.}
  Nemesislaboratorium: {diameter: 6, quality: 1, text: An advanced laboratory.}

ruins:
  Port:
    text: >-
      A gate that a control chip lowers into the ground, or raises again. A mechanic beside it can hack
      the lock on a situation roll.
    source: "5. Utrustning: Kontrollchip"
    outline: [[0, 0], [1, 0], [1, 10], [0, 10]]
    height: 6
    wired: true
    rules: |
      after Signal(machine = self):
        if level = 0cm:
          set level to -height
          say "  {self} opens."
        else if any(overlapping(self, all Unit)): say "  {self} is blocked, and stays open."
        else:
          set level to 0cm
          say "  {self} shuts."

      source: "2. Färdigheter: Mekanik och Elektronik"
      action PickLock(figure: Figure) tagged handling, showing "Hack the lock of {self}":
        requires in_reach: distance(figure, self) <= 1cm else "it must stand beside the gate"
        requires skilled: figure has Mekanik Och Elektronik else "it takes a mechanic"
        say "{figure} works on the lock of {self}."
        let check = do Check(figure, "hack it")
        if check.passed: do Signal(figure, self)
