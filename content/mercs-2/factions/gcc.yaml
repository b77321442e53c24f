factions:
  GCC:
    text: The police of the corporations, who switch off what others rely on.
    source: "MegaCons: GCC"
    paint: "#64748b"
    team_traits: [Above the Law, Judgement]
    squad: [GCC Tribunal, GCC Judge, GCC Heavy, GCC Sniper, GCC Recorder]

cards:
  - name: GCC Tribunal
    faction: GCC
    stats: {initiative: 1, reaction: 4, courage: 3, move: 1, blood: 3, armor: 3, armor_failure: 5, interact: 9}
    abilities: [Eyes Behind, Inspiring]
    kit:
      - {name: EMP Hammer, ranges: [base], dice: 1, firing_number: null, strength: 2,
         keywords: [Break, Melee 2]}
      - {name: Shield, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Cover]}

  - name: GCC Demo
    faction: GCC
    stats: {initiative: 0, reaction: 5, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 5}
    abilities: [Unnoticed, She'll Hold Together]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Frag, uses: 3, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 2, Template]}

  - name: GCC Recorder
    faction: GCC
    stats: {initiative: 2, reaction: 5, courage: 8, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 4}
    abilities: [Lucky, Contortionist]
    kit:
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}
      - {name: Camera Drone, like: Camera, companion: Camera Drone}

  - name: GCC Breacher
    faction: GCC
    stats: {initiative: 1, reaction: 5, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 6}
    abilities: [Doorman, Last Rites]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Breach, uses: 2, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Breach, Act 2]}
    ruling: >-
      His Last Rites raises "attacks" by 2, a misprint for attack rolls. His Breach is used up like the other
      Breachers'.

  - name: GCC Chief
    faction: GCC
    stats: {initiative: 1, reaction: 6, courage: 3, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 5}
    abilities: [Heroic, You Want Some]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1, Sweep, Template]}
      - {name: Repair Kit, uses: 1, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Repair]}
    ruling: The card lists Template without explaining it. It has its usual meaning.

  - name: GCC Judge
    faction: GCC
    stats: {initiative: 2, reaction: 7, courage: 2, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 3}
    abilities: [Counterstrike, Hard Hearted]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1, Overpower]}
      - {name: Sword, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 1]}

  - name: GCC Heavy
    faction: GCC
    stats: {initiative: 2, reaction: 3, courage: 5, move: 1, blood: 3, armor: 3, armor_failure: 6, interact: 8}
    abilities: [Back Off, Hair Trigger]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 3, firing_number: 8, strength: 3,
         keywords: [Set & Rip, {like: Template, diagram: Twin Lanes}]}

  - name: GCC Sniper
    faction: GCC
    stats: {initiative: 0, reaction: 7, courage: 3, move: 2, blood: 3, armor: 2, armor_failure: 2, interact: 5}
    abilities: [Vital Systems, Motivated]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Load, Aim, Penetrate 1]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}
    ruling: The stats repeat the CCC Leader's and may be a misprint. They are kept as printed.

  - name: GCC Booster
    faction: GCC
    stats: {initiative: 0, reaction: 7, courage: 3, move: 2, blood: 3, armor: 2, armor_failure: 2, interact: 5}
    abilities: [I See You, Mobile]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Enhancers, uses: 4, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Boosted 2, Adrenaline 2]}
    ruling: The stats repeat the CCC Leader's and may be a misprint. They are kept as printed.

  - name: GCC Agent
    faction: GCC
    stats: {initiative: 1, reaction: 5, courage: 8, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 7}
    abilities: [Specialist, Resourceful]
    kit:
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}
      - {name: Smoke, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Template, Smoke 2]}
    ruling: The card explains Smoke 2 but leaves it off the Smoke's line. The Smoke has it.

companions:
  - name: Camera Drone
    faction: GCC
    text: The GCC Recorder's flying camera.
    stats: {initiative: null, reaction: 5, courage: null, move: 1, blood: 2, armor: 1, armor_failure: 6, interact: null}
    kit: [Camera]

# The Camera Drone carries this, and the Recorder's card prints it.
weapons:
  - {name: Camera, ranges: [], dice: null, firing_number: null, strength: null,
     keywords: [LoS, Explosive, {like: Traps, amount: 1, shared: true}]}
