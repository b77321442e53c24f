factions:
  USCR:
    text: Slow, heavily armored and frightening.
    source: "MegaCons: USCR"
    paint: "#dc2626"
    team_traits: [Intimidating]
    member_traits: [Dense]
    squad: [USCR Commissar, USCR Behemoth, USCR Sniper, USCR Medic, USCR Gunner]

cards:
  - name: USCR Commissar
    faction: USCR
    stats: {initiative: 1, reaction: 4, courage: 3, move: 1, blood: 3, armor: 3, armor_failure: 5, interact: 6}
    abilities: [Leadership, Flesh Wound]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2}
      - {name: Ice, uses: 3, ranges: [], dice: 1, firing_number: 5, strength: null,
         keywords: [Throw 2, Frozen 3, Template]}
    variants:
      Throw:
        text: "Card lengths it can be thrown at a figure: {card_lengths}. Each throw uses one up."
        rules:
          add: |
            modify item.grenade to false
    ruling:
      - The card explains Template but leaves it off the Ice's line. The Ice has it.
      - The range bands printed for the Ice disagree with its Throw number. The number decides.

  - name: USCR Gunner
    faction: USCR
    stats: {initiative: 2, reaction: 5, courage: 5, move: 2, blood: 4, armor: 2, armor_failure: 5, interact: 6}
    abilities: [Motivated, Tough As They Come]
    counted: [Tough As They Come]
    kit:
      - {name: Shotgun, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 1/2, Template, Load]}
      - {name: Gasmask, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Closed System]}

  - name: USCR Booster
    faction: USCR
    stats: {initiative: 2, reaction: 6, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 7}
    abilities: [From Hell's Hot Fire, Martyr]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Enhancers, uses: 4, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Boosted 2, Adrenaline 2]}

  - name: USCR Wrench
    faction: USCR
    stats: {initiative: 2, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 5}
    abilities: [Back Off, Move Your Ass]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2}
      - {name: Repair Kit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Repair, Act & Move]}

  - name: USCR Medic
    faction: USCR
    stats: {initiative: 1, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 5}
    abilities: [Eagle Eye, Rinse & Repeat]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2}
      - {name: Medkit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Heal 2]}

  - name: USCR Behemoth
    faction: USCR
    stats: {initiative: 0, reaction: 3, courage: 2, move: 1, blood: 3, armor: 4, armor_failure: 6, interact: 8}
    abilities: [Heavy, Speedy]
    counted: [Heavy, Speedy]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 3, firing_number: 7, strength: 3,
         keywords: [Set & Rip, Template]}
      - {name: Hammer, ranges: [base], dice: 1, firing_number: null, strength: 3,
         keywords: [Melee 1, Penetrate 2]}

  - name: USCR Sniper
    faction: USCR
    stats: {initiative: 1, reaction: 4, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 4, interact: 7}
    abilities: [Crack Shot, Lucky]
    kit:
      - {name: Single Shot, ranges: [base, short, medium, long], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim, Pinned]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}
    ruling: The movement example gives him 3 movement points. The card says 2, and decides.

  - name: USCR Heavy
    faction: USCR
    stats: {initiative: 1, reaction: 4, courage: 5, move: 1, blood: 3, armor: 3, armor_failure: 6, interact: 7}
    abilities: [Precision, Brick House]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 4, firing_number: 8, strength: 3,
         keywords: [Set & Rip, {like: Template, diagram: Twin Lanes}]}

  - name: USCR Engineer
    faction: USCR
    stats: {initiative: 2, reaction: 6, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 4}
    abilities: ["Be Careful, Very Careful", Eye For Cover]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2}
      - {name: Slam Ram, ranges: [base], dice: 1, firing_number: null, strength: 2,
         keywords: [Breach, Act 1, Act & Move, Melee 0]}

  - name: USCR Pathfinder
    faction: USCR
    stats: {initiative: 2, reaction: 4, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 6}
    abilities: [Heroic, I Know The Way]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Flash Bang, uses: 1, ranges: [base, short, medium], dice: null,
         firing_number: null, strength: null,
         keywords: [Throw 2, Stun 2, Template]}
    ruling: The card explains Template but leaves it off the Flash Bang's line. The Flash Bang has it.
