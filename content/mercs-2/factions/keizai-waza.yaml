factions:
  Keizai Waza:
    text: Warriors who fight better wounded, with a nuke in reserve.
    source: "MegaCons: Keizai Waza"
    paint: "#db2777"
    member_traits: [Nuclear Armor, Budo]
    squad: [Keizai Waza Daimyo, Keizai Waza Pathfinder, Keizai Waza Observer,
      Keizai Waza Heavy, Keizai Waza Spy]

cards:
  - name: Keizai Waza Daimyo
    faction: Keizai Waza
    stats: {initiative: 3, reaction: 7, courage: 3, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 7}
    abilities: [Leadership, Lucky]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Tac Nuke, uses: 1, ranges: [], dice: null, firing_number: null, strength: 3,
         keywords: [Nuke, {like: Toxin, rounds: 3, radius: 8in, hurts_friends: true},
           {like: Template, diagram: Mushroom Cloud}]}

  - name: Keizai Waza Pathfinder
    faction: Keizai Waza
    stats: {initiative: 2, reaction: 6, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 6, interact: 7}
    abilities: [I Know The Way, Vital Systems]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Tactical Laser, ranges: [base, short, medium, long], dice: null,
         firing_number: null, strength: null,
         keywords: [Target Acquisition, Targeting]}

  - name: Keizai Waza Demo
    faction: Keizai Waza
    stats: {initiative: 0, reaction: 5, courage: 7, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 8}
    abilities: [Flesh Wound, Hot Potato]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Toxin, uses: 3, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 1,
         keywords: [Throw 2, Template, {like: Toxin, rounds: 2, radius: 3in}]}

  - name: Keizai Waza Heavy
    faction: Keizai Waza
    stats: {initiative: 1, reaction: 4, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 6}
    abilities: [Precision, Eyes Behind]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Full Auto, ranges: [short, medium, long], dice: 3, firing_number: 8, strength: 2,
         keywords: [Set & Rip, Template]}

  - name: Keizai Waza Spy
    faction: Keizai Waza
    stats: {initiative: 1, reaction: 6, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 5}
    abilities: [Counterstrike, Fighter]
    kit:
      - {name: Sword, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 2, Penetrate 2]}
      - {name: Multi-Tool, ranges: [], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 2, Hack]}
    ruling: No range band is printed for the Multi-Tool. It works in base range, like all others.

  - name: Keizai Waza Sniper
    faction: Keizai Waza
    stats: {initiative: 0, reaction: 5, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 6, interact: 8}
    abilities: [Back Off, Head Hunter]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 4, strength: 3,
         keywords: [{like: Load, whole_round: true}, Aim, Punch]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}

  - name: Keizai Waza Observer
    faction: Keizai Waza
    stats: {initiative: 2, reaction: 4, courage: 7, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 8}
    abilities: [Observer, Civilian]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: SAT-Imager, ranges: [base, short, medium], dice: 1, firing_number: 3, strength: null,
         keywords: [Attack & Move 1/1, Launch Codes]}

  - name: Keizai Waza Spotter
    faction: Keizai Waza
    stats: {initiative: 0, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 6}
    abilities: [Marksman, Unnoticed]
    counted: [Marksman]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 2, strength: 2,
         keywords: [Aim]}
      - {name: Tactical Laser, ranges: [base, short, medium, long], dice: null,
         firing_number: null, strength: null,
         keywords: [Target Acquisition, Targeting]}

  - name: Keizai Waza Booster
    faction: Keizai Waza
    stats: {initiative: 1, reaction: 6, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 7}
    abilities: [Move Your Ass, Motivated]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Enhancers, uses: 4, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Boosted 2, Adrenaline 2]}

  - name: Keizai Waza Wrench
    faction: Keizai Waza
    stats: {initiative: 0, reaction: 6, courage: 7, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 3}
    abilities: [Hair Trigger, Heroic]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Repair Kit, uses: 3, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Repair]}
    ruling: No range band is printed for the Repair Kit. It works in base range, like all others.
