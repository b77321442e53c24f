factions:
  KemVar:
    text: Camouflaged killers in delicate armor.
    source: "MegaCons: KemVar"
    paint: "#7c3aed"
    member_traits: [Active Camouflage, Closed Systems]
    squad: [KemVar Leader, KemVar Assassin, KemVar Heavy, KemVar Sniper, KemVar Demo]

cards:
  - name: KemVar Leader
    faction: KemVar
    stats: {initiative: 0, reaction: 7, courage: 3, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 6}
    abilities: [Inspiring, Brawler]
    counted: [Brawler]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Sword, ranges: [base, short], dice: 1, firing_number: null, strength: 2,
         keywords: [Melee 2, Penetrate 1]}
    ruling: The Sword prints short range, but he lacks Hands On You, so it reaches base range only.

  - name: KemVar Wrench
    faction: KemVar
    stats: {initiative: 1, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 7, interact: 4}
    abilities: [Climb, Height Makes Right]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2, Melee 1, Universal 1]}
      - {name: Repair Kit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Repair]}

  - name: KemVar Demo
    faction: KemVar
    stats: {initiative: 1, reaction: 5, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 7, interact: 6}
    abilities: [Strong Arm, Hard Hearted]
    counted: [Strong Arm]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2, Melee 1, Universal 1]}
      - {name: Worm, uses: 3, ranges: [base, short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Throw 3, Melee 1, Pierce]}
    ruling: The Worm is thrown at a figure, as a ranged attack with firing number 4.

  - name: KemVar Assassin
    faction: KemVar
    stats: {initiative: 2, reaction: 7, courage: 4, move: 3, blood: 3, armor: 1, armor_failure: 6, interact: 9}
    abilities: [Charge, Counterstrike]
    kit:
      - {name: Energy Knife, ranges: [base], dice: 1, firing_number: null, strength: 2,
         keywords: [Melee 3, Penetrate 2]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1}

  - name: KemVar Heavy
    faction: KemVar
    stats: {initiative: 2, reaction: 4, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 7, interact: 8}
    abilities: [Eye For Cover, Heroic]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 4, firing_number: 8, strength: 3,
         keywords: [Set & Rip, Melee 1, {like: Template, diagram: Twin Lanes}, Universal 1]}

  - name: KemVar Sniper
    faction: KemVar
    stats: {initiative: 1, reaction: 5, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 7}
    abilities: [Marksman, Quick]
    counted: [Marksman]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 2, strength: 1,
         keywords: [Load, Aim, Mode (Repulsor Round)]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 2, strength: 1,
         keywords: [Aim]}

  - name: KemVar Shock
    faction: KemVar
    stats: {initiative: 0, reaction: 6, courage: 3, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 7}
    abilities: [Contortionist, Fighter]
    kit:
      - {name: Kinetic Fists, ranges: [base], dice: 1, firing_number: null, strength: null,
         keywords: [Melee 1, Kinetic Pulse]}

  - name: KemVar Engineer
    faction: KemVar
    stats: {initiative: 0, reaction: 4, courage: 7, move: 3, blood: 3, armor: 2, armor_failure: 7, interact: 3}
    abilities: ["Be Careful, Very Careful", Speedy]
    counted: [Speedy]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Door Hammer, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Breach, Act 1, Melee 1]}

  - name: KemVar Spy
    faction: KemVar
    stats: {initiative: 1, reaction: 5, courage: 3, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 4}
    abilities: [Communicator, Flesh Wound]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: Blade, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 1, Pierce]}

  - name: KemVar Booster
    faction: KemVar
    stats: {initiative: 0, reaction: 6, courage: 2, move: 2, blood: 3, armor: 2, armor_failure: 7, interact: 9}
    abilities: [Vault, Hip Shot]
    counted: [Hip Shot]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 3, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Enhancers, uses: 4, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Boosted 3, Adrenaline 1]}
    ruling: The text of Boosted 3 says two rounds, copied from Boosted 2. It lasts three.
