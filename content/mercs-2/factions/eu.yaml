factions:
  EU:
    text: A close-knit team that buys its way out of trouble.
    source: "MegaCons: EU"
    paint: "#2563eb"
    team_traits: [Old Money]
    member_traits: [Tight]
    squad: [EU Leader, EU Heavy, EU Demo, EU Medic, EU Analyst]

cards:
  - name: EU Leader
    faction: EU
    stats: {initiative: 1, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 5}
    abilities: [Leadership, Connections]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Frag, uses: 1, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 2, Template]}

  - name: EU Heavy
    faction: EU
    stats: {initiative: 2, reaction: 4, courage: 4, move: 2, blood: 3, armor: 3, armor_failure: 7, interact: 6}
    abilities: [Speedy, Connections]
    counted: [Speedy]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 4, firing_number: 8, strength: 2,
         keywords: [Set & Rip, Template]}

  - name: EU Sniper
    faction: EU
    stats: {initiative: 0, reaction: 4, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 7}
    abilities: [Hair Trigger, Climb]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 4, strength: 3,
         keywords: [{like: Load, whole_round: true}, Aim]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}

  - name: EU Sergeant
    faction: EU
    stats: {initiative: 0, reaction: 6, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 6}
    abilities: [Chain of Command, Courageous]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Flash Bang, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Stun 2, Template]}

  - name: EU Demo
    faction: EU
    stats: {initiative: 0, reaction: 5, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 6}
    abilities: [Connections, Be My Guest]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: EMP, uses: 2, ranges: [base, short, medium], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Throw 2, EMP, Template]}
    ruling:
      - The card lists Throw without explaining it. It has its usual meaning.
      - Attack & Move is explained where Throw should be. None of his kit has it.

  - name: EU Medic
    faction: EU
    stats: {initiative: 1, reaction: 5, courage: 7, move: 2, blood: 4, armor: 2, armor_failure: 6, interact: 7}
    abilities: [Tough As They Come, Connections]
    counted: [Tough As They Come]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Medkit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Heal 2]}

  - name: EU Wrench
    faction: EU
    stats: {initiative: 0, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 4}
    abilities: [Hard Hearted, No One Left Behind]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Repair Kit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Repair]}

  - name: EU Spotter
    faction: EU
    stats: {initiative: 2, reaction: 7, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 7}
    abilities: [They Shot Bill, Connections]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: Rangefinder, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Targeting]}

  - name: EU Shock
    faction: EU
    stats: {initiative: 2, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 4, interact: 6}
    abilities: [Quick, Martyr]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Smoke, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Template, Smoke 2]}

  - name: EU Analyst
    faction: EU
    stats: {initiative: 0, reaction: 5, courage: 7, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 4}
    abilities: [Deep Pockets, Specialist]
    kit:
      - {name: I/O Spike, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 1, Penetrate 1]}
      - {name: Data Sync, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Resourceful]}
