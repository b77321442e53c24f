factions:
  ISS:
    text: Marines who start fast and fight with lightning and turrets.
    source: "MegaCons: ISS"
    paint: "#06b6d4"
    member_traits: [Scaled Armor, Quick Deploy]
    squad: [ISS Leader, ISS Calypso, ISS Heavy, ISS Wavefinder, ISS Sniper]

cards:
  - name: ISS Leader
    faction: ISS
    stats: {initiative: 2, reaction: 5, courage: 5, move: 2, blood: 3, armor: 3, armor_failure: 5, interact: 5}
    abilities: [Leadership, Speedy]
    counted: [Speedy]
    kit:
      - {name: Machine Pistol, ranges: [base, short], dice: 2, firing_number: 5, strength: 1,
         keywords: [Attack & Move 1/1]}
      - {name: Shield, ranges: [], dice: null, firing_number: null, strength: null,
         keywords: [Cover]}

  - name: ISS Demo
    faction: ISS
    stats: {initiative: 0, reaction: 5, courage: 6, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 4}
    abilities: [Quick, Strong Arm]
    counted: [Strong Arm]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: EMP, uses: 2, ranges: [base, short, medium], dice: null, firing_number: null, strength: null,
         keywords: [Throw 3, EMP, Template]}
    ruling:
      - The card explains Template but leaves it off the EMP's line. The EMP has it.
      - The range bands printed for the EMP disagree with its Throw number. The number decides.

  - name: ISS Calypso
    faction: ISS
    stats: {initiative: 2, reaction: 5, courage: 3, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 4}
    abilities: [Back Off, Hands On You]
    kit:
      - {name: Trident, uses: 1, ranges: [base, short], dice: 1, firing_number: null, strength: 1,
         keywords: [Throw 1, Melee 2, Trap]}
      - {name: Siren Song, uses: 1, ranges: [base, short, medium], dice: 4, firing_number: null, strength: 3,
         keywords: [Template]}
    variants:
      Template:
        text: Its dice are shared among the figures under the template. ISS figures are immune.
        assumption: The dice are shared evenly, and the chosen target is first to get a spare one.
        rules: |
          after Volley.aim(weapon = item): set targets to targets where it.faction != ISS
          modify attack_dice(weapon = item) to fair_share(item.dice, Volley.targets, target)
            during Volley(weapon = item)
      Trap:
        text: >-
          Stays where it is thrown, or in the figure it hits, until she fetches it. The Heavy may fire at it.
        rules: |
          after Volley.attacks(weapon = item) if not melee:
            create Thrown Trident(at = spot, player = bearer.player, weapon = item, stuck_in = first(struck))
          action PlantTrident(merc = bearer, weapon = item, spot in trident_spots(bearer, item))
            tagged act, attack, provokes, showing "Throw the Trident at the ground":
            requires ready: weapon is not used_up else "it has to be fetched first"
            requires standing_still: not has_moved(merc) else "it cannot be thrown after moving"
            requires in_reach: distance(merc, spot) <= weapon.throw_range else "too far to throw"
            requires in_sight: on_table(spot) and can_see_spot(merc, spot) else "no line of sight"
            step throw: do Volley(merc, weapon, spot)

  - name: ISS Wrench
    faction: ISS
    stats: {initiative: 0, reaction: 4, courage: 4, move: 2, blood: 3, armor: 2, armor_failure: 5, interact: 5}
    abilities: [Precision, Flesh Wound]
    kit:
      - {name: Semi Auto, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2,
         keywords: [Attack & Move 1/2]}
      - {name: Repair Kit, uses: 3, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Repair]}
    ruling: The Repair Kit prints "Attack & Move; Repair Kit", a misprint for Act & Move and Repair.

  - name: ISS Shock
    faction: ISS
    stats: {initiative: 0, reaction: 6, courage: 5, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 6}
    abilities: [Height Makes Right, You Want Some]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 5, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Frag, uses: 2, ranges: [base, short, medium], dice: 1, firing_number: null, strength: 3,
         keywords: [Act & Move, Throw 2, Template]}

  - name: ISS Wavefinder
    faction: ISS
    stats: {initiative: 1, reaction: 6, courage: 6, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 7}
    abilities: [Observer, I Know The Way]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 2,
         keywords: [Aim]}
      - {name: Turret, like: Turret Gun, ranges: [base], keywords: [Overwatch, Template], companion: Turret}

  - name: ISS Heavy
    faction: ISS
    stats: {initiative: 2, reaction: 4, courage: 5, move: 1, blood: 3, armor: 3, armor_failure: 6, interact: 6}
    abilities: [Light On Your Feet, Vault]
    kit:
      - {name: Thrower, ranges: [base, short, medium], dice: 1, firing_number: 4, strength: 3,
         keywords: [Break, Template, Penetrate 2, Trap]}
    variants:
      Template:
        text: >-
          A hit arcs on from figure to figure, one card length at a time, losing 1 strength with each jump.
        rules: |
          modify caught(weapon = item) to []
          after Volley.attacks(weapon = item) if target in struck:
            do Lightning(bearer, item, target, item.strength - 1)
      Trap:
        text: >-
          May fire at a thrown Trident. The arc starts there at strength 4, and draws 2 blood from a figure it
          is stuck in.
        assumption: The Trident draws the bolt, so no roll is needed.
        rules: |
          action FireAtTrident(merc = bearer, weapon = item, trident in live_tridents(bearer.player))
            tagged act, attack, provokes, showing "Fire at the Trident":
            requires standing_still: not has_moved(merc) else "it cannot be fired after moving"
            requires in_band: range(merc, trident) in weapon.ranges else "out of range"
            requires in_sight: can_see_spot(merc, trident.at) else "no line of sight"
            step fire: do Volley(merc, weapon, trident.at)
          instead of Volley.announce(weapon = item) during FireAtTrident: say "{bearer} fires at the Trident."
          instead of Volley.attacks(weapon = item) during FireAtTrident:
            do Lightning(bearer, item, FireAtTrident.trident, 4)
          modify hit_damage(weapon = item) to 2
            if during FireAtTrident and target = FireAtTrident.trident.stuck_in

  - name: ISS Sniper
    faction: ISS
    stats: {initiative: 1, reaction: 5, courage: 5, move: 3, blood: 3, armor: 1, armor_failure: 5, interact: 6}
    abilities: [Be My Guest, Tuck & Roll]
    kit:
      - {name: Single Shot, ranges: [short, medium, long], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim, Force 1]}
      - {name: Pistol, ranges: [base, short], dice: 1, firing_number: 4, strength: 1,
         keywords: [Aim]}

  - name: ISS Booster
    faction: ISS
    stats: {initiative: 2, reaction: 7, courage: 2, move: 2, blood: 3, armor: 2, armor_failure: 6, interact: 6}
    abilities: [Last Stand, Wired]
    counted: [Wired]
    kit:
      - {name: Carbine, ranges: [base, short, medium], dice: 2, firing_number: 3, strength: 2,
         keywords: [Attack & Move 0/2]}
      - {name: Enhancers, uses: 4, ranges: [base], dice: null, firing_number: null, strength: null,
         keywords: [Act & Move, Boosted 2, {like: Adrenaline, amount: 2, courage: 2}]}

  - name: ISS Spy
    faction: ISS
    stats: {initiative: 1, reaction: 6, courage: 7, move: 3, blood: 3, armor: 1, armor_failure: 4, interact: 6}
    abilities: [Fighter, Resourceful]
    kit:
      - {name: Multi-Tool, ranges: [base], dice: 1, firing_number: null, strength: 1,
         keywords: [Melee 1, Break, Hack]}

companions:
  - name: Turret
    faction: ISS
    text: The ISS Wavefinder's gun. From the round after it is placed, it is always on overwatch.
    assumption: Base range on the card is how far away it is placed. It fires at any range in its front arc.
    ruling: It targets "enemies only", so its template spares its own side. It outlasts the Wavefinder.
    follows: false
    stats: {initiative: null, reaction: 3, courage: null, move: 0, blood: 2, armor: 2, armor_failure: 6, interact: null}
    kit: [Turret Gun]
    rules: |
      before Action: do Activation(self)
      instead of Orders(merc = self): give On Overwatch(first(kit)) to self
      modify exposed(attacker = self) to false if victim.player = player

# The Turret fires this, and the Wavefinder's card prints it.
weapons:
  - {name: Turret Gun, ranges: [base, short, medium, long], dice: 2, firing_number: 6, strength: 2,
     keywords: [Template]}
