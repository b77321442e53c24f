factions:
  Texico:
    text: Hunters who trap the ground and gang up on the wounded.
    source: "MegaCons: Texico"
    paint: "#b45309"
    team_traits: [Traps]
    member_traits: [Focus Fire]
    squad: [Texico Leader, Texico Heavy, Texico Marshal, Texico Eagle, Texico Jaguar]

cards:
  - name: Texico Leader
    faction: Texico
    stats: {initiative: 0, reaction: 4, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 5}
    abilities: [Leadership, Sick'em]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Dog, like: Bite, ranges: [base, short, medium], companion: Dog}

  - name: Texico Heavy
    faction: Texico
    stats: {initiative: 2, reaction: 4, courage: 6, move: 1, blood: 3, armor: 3, armor_failure: 6, interact: 7}
    abilities: [Sure Footed, Brick House]
    counted: [Sure Footed]
    kit:
      - {name: Full Auto, ranges: [short, medium, long], dice: 3, firing_number: 8, strength: 3,
         keywords: [Attack & Move 0/2, Set & Rip]}
      - {name: Machete, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 0]}
    ruling: This is the only Full Auto without Template. It is kept as printed.

  - name: Texico Sniper
    faction: Texico
    stats: {initiative: 1, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 6}
    abilities: [Sleight of Hand, Height Makes Right]
    kit:
      - {name: Single Shot, ranges: [medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim], hidden_load: true}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Attack & Move 0/1, Aim]}

  - name: Texico Demo
    faction: Texico
    stats: {initiative: 0, reaction: 4, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 5}
    abilities: [Quick, Hair Trigger]
    kit:
      - {name: Shotgun, ranges: [base, short], dice: 3, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2, Load]}
      - {name: Smoke, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Smoke 2, Template]}
    ruling:
      - The card lists Throw without explaining it. It has its usual meaning.
      - The range bands printed for the Smoke disagree with its Throw number. The number decides.

  - name: Texico Eagle
    faction: Texico
    stats: {initiative: 2, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 6}
    abilities: [Light On Your Feet, Tuck & Roll]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Jump Jets, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Flight, Load]}

  - name: Texico Marshal
    faction: Texico
    stats: {initiative: 1, reaction: 5, courage: 3, move: 2, blood: 3, armor: 2, armor_failure: 4, interact: 6}
    abilities: [Bounty, From Hell's Hot Fire]
    counted: [Sharpshooter]
    kit:
      - {name: Heavy Pistols, ranges: [base, short, medium, long], dice: 2, firing_number: 4, strength: 2,
         keywords: [Attack & Move 1/2, Skilled, Sharpshooter]}
      - {name: Hat, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Cover]}
    variants:
      Cover:
        text: Attackers gain nothing from catching him in the open.
        rules: |
          modify open_ground_bonus(target = bearer) to 0

  - name: Texico Jaguar
    faction: Texico
    stats: {initiative: 1, reaction: 5, courage: 5, move: 2, blood: 4, armor: 2, armor_failure: 4, interact: 6}
    abilities: [Fighter, Tough As They Come]
    counted: [Tough As They Come]
    kit:
      - {name: Semi Auto, ranges: [medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Macuahuitl, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 1, Force 1]}

  - name: Texico Ranger
    faction: Texico
    stats: {initiative: 1, reaction: 6, courage: 4, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 5}
    abilities: [Lucky, Quick]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Flash Bang, uses: 1, ranges: [base, short, medium, long], dice: null,
         firing_number: null, strength: null,
         keywords: [Act & Move, Throw 1, Stun 2, Template]}
    ruling:
      - The unlabelled last line of the card is Throw 1.
      - The range bands printed for the Flash Bang disagree with its Throw number. The number decides.

  - name: Texico Engineer
    faction: Texico
    stats: {initiative: 0, reaction: 5, courage: 7, move: 2, blood: 3, armor: 2, armor_failure: 4, interact: 5}
    abilities: ["Be Careful, Very Careful", They Shot Bill]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Smoke, uses: 1, ranges: [base, short], dice: null, firing_number: null, strength: null,
         keywords: [Throw 1, Smoke 2, Template]}
    variants:
      Be Careful, Very Careful:
        text: Adds a trap to the enemy's cup, and 2 to the trap rolls of enemies at long range from him.
        rules: |
          modify traps_in_cup by +1 if merc is enemy
          modify trap_roll by +2 if merc is enemy and range(bearer, merc) = long

  - name: Texico Breacher
    faction: Texico
    stats: {initiative: 0, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 6, interact: 7}
    abilities: [Doorman, Tactician]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: Dynamite, uses: 3, ranges: [base], dice: 1, firing_number: null, strength: 2,
         keywords: [Throw 1, Breach, Act 1, Template]}
    ruling:
      - The card explains Template but leaves it off the Dynamite's line. The Dynamite has it.
      - The card lists Throw without explaining it. It has its usual meaning.
      - The range bands printed for the Dynamite disagree with its Throw number. The number decides.

companions:
  - name: Dog
    faction: Texico
    text: The Texico Leader's dog.
    ruling: The item prints bands out to medium range, but a bite is a melee attack and reaches base range.
    stats: {initiative: null, reaction: 5, courage: 6, move: 2, blood: 2, armor: 1, armor_failure: 3, interact: null}
    kit: [Bite]

# The Dog attacks with this, and the Leader's card prints it.
weapons:
  - {name: Bite, ranges: [base], dice: 1, firing_number: null, strength: 1,
     keywords: [Melee 1, Penetrate 1]}
