factions:
  Sefadu:
    text: Fast and brave, and at their best up close.
    source: "MegaCons: Sefadu"
    paint: "#ea580c"
    member_traits: [Fearless, On the Run]
    squad: [Sefadu Leader, Sefadu Medic, Sefadu Berserker, Sefadu Heavy, Sefadu Demo]

cards:
  - name: Sefadu Leader
    faction: Sefadu
    stats: {initiative: 1, reaction: 8, courage: 2, move: 2, blood: 3, armor: 2, armor_failure: 4, interact: 7}
    abilities: [Leadership, Hands On You]
    kit:
      - {name: Pulse Spear, uses: 3, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 2,
         keywords: [Melee 3, Targeting, Throw 2]}
      - {name: Incendiary, uses: 1, ranges: [short, medium, long], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 2, Template, Burning 2]}
    variants:
      Targeting:
        text: A hit tags the target for ETA weapons.
        rules: |
          after Attack(weapon = item) if successful: give Tagged to target
    ruling:
      - The card lists Template without explaining it. It has its usual meaning.
      - The range bands printed for the Incendiary disagree with its Throw number. The number decides.

  - name: Sefadu Medic
    faction: Sefadu
    stats: {initiative: 1, reaction: 6, courage: 3, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 6}
    abilities: [Contortionist, Inspiring]
    counted: [On the Run]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 0/2, ETA]}
      - {name: Medkit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Heal 2, Act & Move]}

  - name: Sefadu Demo
    faction: Sefadu
    stats: {initiative: 0, reaction: 6, courage: 3, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 5}
    abilities: [Mobile, Think About the Future]
    counted: [On the Run]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 0/2, ETA]}
      - {name: Incendiary, uses: 1, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 2, Template, Burning 2]}
    ruling: The card lists Throw without explaining it. It has its usual meaning.

  - name: Sefadu Berserker
    faction: Sefadu
    stats: {initiative: 2, reaction: 7, courage: 1, move: 3, blood: 3, armor: 0, armor_failure: null, interact: null}
    abilities: [Whirlwind Of Death, You Want Some]
    counted: [Whirlwind Of Death]
    kit:
      - {name: Twin Blades, ranges: [base], dice: 2, firing_number: null, strength: 1,
         keywords: [Melee 4, Template]}
    variants:
      Template:
        text: May strike any one figure in base range, even behind him.
        rules: |
          modify item.template to Whirl
          modify caught(weapon = item) to []
          waive Strike.in_sight(weapon = item) if clear_line(merc, target)

  - name: Sefadu Heavy
    faction: Sefadu
    stats: {initiative: 0, reaction: 5, courage: 2, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 7}
    abilities: [Lucky, No One Left Behind]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 4, firing_number: 8, strength: 3,
         keywords: [Set & Rip, Template]}
      - {name: Articulated Anchor, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Pivot]}

  - name: Sefadu Pathfinder
    faction: Sefadu
    stats: {initiative: 1, reaction: 6, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 6}
    abilities: [Move Your Ass, Precision]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Smoke, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Template, Throw 1, Smoke 2]}

  - name: Sefadu Sniper
    faction: Sefadu
    stats: {initiative: 1, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 7}
    abilities: [Climb, I See You]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 1,
         keywords: [{like: Break, every_time: true}, Aim]}
      - {name: Karambit, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 0]}

  - name: Sefadu Shock
    faction: Sefadu
    stats: {initiative: 0, reaction: 6, courage: 4, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 7}
    abilities: [Fighter, Head Hunter]
    kit:
      - {name: Ashanti Sword, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 2]}
      - {name: Toxin, uses: 1, ranges: [base, short], dice: 1, firing_number: null, strength: 3,
         keywords: [Throw 1, Template, Toxin 2]}
    ruling: His Throw discards an Incendiary, a misprint for Toxin.

  - name: Sefadu Engineer
    faction: Sefadu
    stats: {initiative: 0, reaction: 4, courage: 7, move: 2, blood: 3, armor: 2, armor_failure: 7, interact: 5}
    abilities: ["Be Careful, Very Careful", Hip Shot]
    counted: [Hip Shot]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 4, strength: 2,
         keywords: [Attack & Move 0/2, ETA]}
      - {name: Repair Kit, uses: 1, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Repair]}

  - name: Sefadu Gunner
    faction: Sefadu
    stats: {initiative: 2, reaction: 4, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 7}
    abilities: [Last Stand, Light On Your Feet]
    counted: [On the Run]
    kit:
      - {name: Shotgun, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2, Template, {like: Load, whole_round: true}]}
