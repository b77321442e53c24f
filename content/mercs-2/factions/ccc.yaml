factions:
  CCC:
    text: Steady all-rounders whose armor seldom fails and mends itself.
    source: "MegaCons: CCC"
    paint: "#eab308"
    member_traits: [Nanite Armor, Reliable]
    counted: [Reliable]
    squad: [CCC Leader, CCC Heavy, CCC Sniper, CCC Demo, CCC Medic]

cards:
  - name: CCC Leader
    faction: CCC
    stats: {initiative: 0, reaction: 7, courage: 3, move: 2, blood: 3, armor: 2, armor_failure: 2, interact: 5}
    abilities: [Leadership, Lucky]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: EMP, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, EMP, Template]}
    ruling: >-
      His Lucky cancels a die where the others cancel a success. Chosen after the roll, that is the same.

  - name: CCC Heavy
    faction: CCC
    stats: {initiative: 0, reaction: 4, courage: 5, move: 1, blood: 3, armor: 3, armor_failure: 3, interact: 6}
    abilities: [She'll Hold Together, Wall of Lead]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 3, firing_number: 8, strength: 3,
         keywords: [Set & Rip, Template]}

  - name: CCC Sniper
    faction: CCC
    stats: {initiative: 1, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 2, interact: 6}
    abilities: [Crack Shot, Precision]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 4, strength: 4,
         keywords: [Load, Aim]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}

  - name: CCC Incinerator
    faction: CCC
    stats: {initiative: 1, reaction: 4, courage: 5, move: 1, blood: 4, armor: 3, armor_failure: 4, interact: 7}
    abilities: [Escape Artist, Tough As They Come]
    counted: [Tough As They Come]
    kit:
      - {name: Flame Thrower, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 2,
         keywords: [Sweep, Template, Burning 2, Explosive]}
    ruling: The card explains Explosive but leaves it off the Flame Thrower's line. The Flame Thrower has it.

  - name: CCC Demo
    faction: CCC
    stats: {initiative: 2, reaction: 6, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 3, interact: 3}
    abilities: [Mobile, Heroic]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Frag, uses: 3, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 2, Template]}

  - name: CCC Medic
    faction: CCC
    stats: {initiative: 0, reaction: 6, courage: 5, move: 3, blood: 3, armor: 2, armor_failure: 3, interact: 7}
    abilities: [No One Left Behind, Speedy]
    counted: [Speedy]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Medkit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Heal 2, Act & Move]}

  - name: CCC Breacher
    faction: CCC
    stats: {initiative: 2, reaction: 6, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 3, interact: 4}
    abilities: [Doorman, They Shot Bill]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Breach, uses: 2, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Breach, Act 2]}

  - name: CCC Spotter
    faction: CCC
    stats: {initiative: 1, reaction: 4, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 2, interact: 8}
    abilities: [Light On Your Feet, Stay Frosty]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: Rangefinder, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Targeting]}

  - name: CCC Booster
    faction: CCC
    stats: {initiative: 2, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 4, interact: 6}
    abilities: [Hair Trigger, Martyr]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Enhancers, uses: 4, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Boosted 2, Adrenaline 2]}

  - name: CCC Gunner
    faction: CCC
    stats: {initiative: 1, reaction: 5, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 3, interact: 6}
    abilities: [Hot Potato, Tuck & Roll]
    kit:
      - {name: Shotgun, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 1/2, Template, Load]}
      - {name: Repair Kit, uses: 1, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Repair]}
