factions:
  EIC:
    text: Six fragile soldiers who grow tougher on salvaged tech.
    source: "MegaCons: EIC"
    paint: "#0d9488"
    team_traits: [Assimilation, Numbers]
    squad: [EIC Leader, EIC Heavy, EIC Sniper, EIC Assimilator, EIC Demo, EIC Pathfinder]

cards:
  - name: EIC Leader
    faction: EIC
    stats: {initiative: 1, reaction: 5, courage: 5, move: 2, blood: 2, armor: 2, armor_failure: 6, interact: 5}
    abilities: [Inspiring, Last Stand]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: EMP, uses: 1, ranges: [base, short, medium], dice: null, firing_number: null, strength: null,
         keywords: [Throw 2, EMP, Template]}

  - name: EIC Heavy
    faction: EIC
    stats: {initiative: 0, reaction: 4, courage: 6, move: 1, blood: 3, armor: 3, armor_failure: 7, interact: 6}
    abilities: [Tough As They Come, I See You]
    counted: [Tough As They Come]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 4, firing_number: 8, strength: 3,
         keywords: [Set & Rip, Template]}

  - name: EIC Sniper
    faction: EIC
    stats: {initiative: 0, reaction: 4, courage: 5, move: 3, blood: 2, armor: 1, armor_failure: 5, interact: 6}
    abilities: [Flesh Wound, Sleight of Hand]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 4, strength: 3,
         keywords: [Aim], hidden_load: true}
      - {name: Smoke, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Smoke 2, Template]}

  - name: EIC Assimilator
    faction: EIC
    stats: {initiative: 2, reaction: 6, courage: 5, move: 3, blood: 2, armor: 2, armor_failure: 4, interact: 3}
    abilities: [Civilian, Speedy]
    counted: [Speedy]
    kit:
      - {name: Claw, ranges: [base], dice: 1, firing_number: null, strength: 2,
         keywords: [Melee 2, Assimilate]}
      - {name: Combat Link, ranges: [base, short, medium, long], dice: null,
         firing_number: null, strength: null,
         keywords: [MCP, Act & Move]}

  - name: EIC Demo
    faction: EIC
    stats: {initiative: 0, reaction: 5, courage: 4, move: 2, blood: 2, armor: 2, armor_failure: 6, interact: 6}
    abilities: [No One Left Behind, Stay Frosty]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Incendiary, uses: 2, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Act & Move, Throw 2, Template, Burning 2]}
    ruling:
      - The card lists Throw without explaining it. It has its usual meaning.
      - His Attack & Move raises the firing number by 2, which is the same as taking 2 off the roll.

  - name: EIC Engineer
    faction: EIC
    stats: {initiative: 1, reaction: 4, courage: 6, move: 2, blood: 2, armor: 2, armor_failure: 4, interact: 4}
    abilities: ["Be Careful, Very Careful", Think About the Future]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Repair Kit, uses: 2, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Repair]}

  - name: EIC Breacher
    faction: EIC
    stats: {initiative: 2, reaction: 6, courage: 4, move: 2, blood: 2, armor: 2, armor_failure: 6, interact: 6}
    abilities: [Doorman, Eagle Eye]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Breach, uses: 2, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Breach, Act 2]}

  - name: EIC Pathfinder
    faction: EIC
    stats: {initiative: 1, reaction: 6, courage: 8, move: 3, blood: 2, armor: 1, armor_failure: 6, interact: 7}
    abilities: [Head Hunter, Hard Hearted]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Attack & Move 1/2, Aim]}
      - {name: Caltrops, uses: 2, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Template, Trap]}
    ruling: The range bands printed for the Caltrops disagree with its Throw number. The number decides.

  - name: EIC Booster
    faction: EIC
    stats: {initiative: 0, reaction: 4, courage: 5, move: 2, blood: 2, armor: 2, armor_failure: 6, interact: 8}
    abilities: [Vault, You Want Some]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Enhancers, uses: 4, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Boosted 2, Adrenaline 2]}

  - name: EIC Shock
    faction: EIC
    stats: {initiative: 1, reaction: 5, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 3, interact: 6}
    abilities: [Move Your Ass, Unnoticed]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1, Sweep, Template]}
      - {name: Medkit, uses: 1, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Heal 2]}
    ruling:
      - The card explains Template but leaves it off the Machine Pistol's line. The Machine Pistol has it.
      - He has one more blood than his teammates, with no ability to explain it. It is kept as printed.
