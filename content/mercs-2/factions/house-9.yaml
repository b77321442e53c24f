factions:
  House 9:
    text: Scavengers at home in rubble, who can hire from anyone.
    source: "MegaCons: House 9"
    paint: "#65a30d"
    team_traits: [Black Ops]
    member_traits: [Debris Crawl]
    squad: [House 9 Master, House 9 Boomer, House 9 Member, House 9 Saboteur, House 9 Liaison]

cards:
  - name: House 9 Master
    faction: House 9
    stats: {initiative: 0, reaction: 6, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 4}
    abilities: [Inspiring, Bounty]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Caltrops, uses: 2, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Template, Trap]}

  - name: House 9 Engineer
    faction: House 9
    stats: {initiative: 1, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 6, interact: 5}
    abilities: ["Be Careful, Very Careful", Hip Shot]
    counted: [Hip Shot]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 4, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Repair Kit, uses: 2, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Repair]}

  - name: House 9 Boomer
    faction: House 9
    stats: {initiative: 2, reaction: 4, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 6, interact: 5}
    abilities: [Lucky, Flesh Wound]
    kit:
      - {name: Heavy Gun, ranges: [short, medium], dice: 1, firing_number: 4, strength: 3,
         keywords: [Attack & Move 1/2, Load, Template, Mode (Frag Shell/Toxin Shell)]}

  - name: House 9 Juicer
    faction: House 9
    stats: {initiative: 1, reaction: 5, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 6, interact: 6}
    abilities: [Think About the Future, I Know The Way]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Enhancers, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Boosted 2, Adrenaline 2, Act & Move]}

  - name: House 9 Member
    faction: House 9
    stats: {initiative: 0, reaction: 6, courage: 6, move: 2, blood: 4, armor: 2, armor_failure: 5, interact: 5}
    abilities: [Heroic, Tough As They Come]
    counted: [Tough As They Come]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2, Melee 1, Universal 1]}
      - {name: Medkit, uses: 1, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Heal 2, Act & Move]}
    ruling: The kit line prints Universal without its number. The text below says Universal 1.

  - name: House 9 Spy
    faction: House 9
    stats: {initiative: 0, reaction: 7, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 6}
    abilities: [Fighter, Stay Frosty]
    kit:
      - {name: Machete, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 1]}
      - {name: EMP, uses: 2, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Template, Throw 1, EMP]}

  - name: House 9 Saboteur
    faction: House 9
    stats: {initiative: 1, reaction: 4, courage: 4, move: 3, blood: 3, armor: 0, armor_failure: 0, interact: 8}
    abilities: [Civilian, Resourceful]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Incendiary, uses: 2, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 2, Template, Burning 2]}

  - name: House 9 Bedouin
    faction: House 9
    stats: {initiative: 0, reaction: 6, courage: 8, move: 3, blood: 4, armor: 0, armor_failure: 0, interact: 6}
    abilities: [Rinse & Repeat, Sleight of Hand]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim], hidden_load: true}
      - {name: Smoke, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Smoke 2, Template]}
    ruling:
      - The card explains Template but leaves it off the Smoke's line. The Smoke has it.
      - He has one more blood than his teammates, with no ability to explain it. It is kept as printed.

  - name: House 9 Liaison
    faction: House 9
    stats: {initiative: 0, reaction: 4, courage: 7, move: 3, blood: 3, armor: 1, armor_failure: 7, interact: 6}
    abilities: [Communicator, Civilian]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: LDHF Barrier, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Cover]}

  - name: House 9 Shock
    faction: House 9
    stats: {initiative: 2, reaction: 6, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 6}
    abilities: [Hot Potato, Motivated]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Flash Bang, uses: 2, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Stun 2, Template]}
