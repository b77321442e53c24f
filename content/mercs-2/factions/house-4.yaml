factions:
  House 4:
    text: Irregulars who stun their enemies and carry them off.
    source: "MegaCons: House 4"
    paint: "#92400e"
    team_traits: [Hostage]
    member_traits: [Unpredictable]
    squad: [House 4 Steward, House 4 Heavy, House 4 Member, House 4 Priest, House 4 Sapper]

cards:
  - name: House 4 Steward
    faction: House 4
    stats: {initiative: 2, reaction: 5, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 6}
    abilities: [Heroic, Stay Frosty]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Smoke, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Template, Smoke 2]}

  - name: House 4 Engineer
    faction: House 4
    stats: {initiative: 0, reaction: 4, courage: 7, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 4}
    abilities: ["Be Careful, Very Careful", Thorough]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Axe, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 2, Penetrate 3]}

  - name: House 4 Heavy
    faction: House 4
    stats: {initiative: 0, reaction: 4, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 4, interact: 7}
    abilities: [Close Encounter, Feel The Glory]
    counted: [Close Encounter]
    kit:
      - {name: Full Auto, ranges: [base, short, medium, long], dice: 3, firing_number: 8, strength: 3,
         keywords: [Set & Rip, Template]}

  - name: House 4 Survivalist
    faction: House 4
    stats: {initiative: 1, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 4}
    abilities: [Observer, I Know The Way]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Enhancers, uses: 2, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Boosted 2, Adrenaline 2]}

  - name: House 4 Member
    faction: House 4
    stats: {initiative: 0, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 8}
    abilities: [Hot Potato, Strong Arm]
    counted: [Strong Arm]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Flash Bang, uses: 4, ranges: [base, short, medium, long], dice: null,
         firing_number: null, strength: null,
         keywords: [Throw 3, Stun 2, Template]}
    ruling: The card explains Template but leaves it off the Flash Bang's line. The Flash Bang has it.

  - name: House 4 Priest
    faction: House 4
    stats: {initiative: 1, reaction: 6, courage: 4, move: 3, blood: 3, armor: 1, armor_failure: 3, interact: 4}
    abilities: [Bless, Last Rites]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: Shovel, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 1, Traps 4]}

  - name: House 4 Sapper
    faction: House 4
    stats: {initiative: 0, reaction: 5, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 7}
    abilities: [Civilian, Resourceful]
    kit:
      - {name: Shotgun, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Load, Mode (Stun Shell/Breaching Shell), Template]}
    ruling: The card lists Template without explaining it. It has its usual meaning.

  - name: House 4 Sniper
    faction: House 4
    stats: {initiative: 1, reaction: 4, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 7}
    abilities: [Marksman, Height Makes Right]
    counted: [Marksman]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 2, strength: 2,
         keywords: [Load, Aim]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 2, strength: 1,
         keywords: [Aim]}

  - name: House 4 Medic
    faction: House 4
    stats: {initiative: 1, reaction: 5, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 8}
    abilities: [Escape Artist, Be My Guest]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Medkit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Heal 2]}

  - name: House 4 Shock
    faction: House 4
    stats: {initiative: 2, reaction: 6, courage: 6, move: 3, blood: 3, armor: 2, armor_failure: 5, interact: 6}
    abilities: [Mobile, Speedy]
    counted: [Speedy]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Frag, uses: 2, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 2, Template]}
