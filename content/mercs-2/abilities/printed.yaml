# Abilities that change the numbers on a card. The printed cards already include them, and say so with
# `counted:`. A card that gains one later, or loses one, changes.
abilities:
  Speedy:
    text: Has 1 more movement point.
    rules: |
      modify bearer.move by +1

  Tough As They Come:
    text: Has 1 more blood.
    rules: |
      modify bearer.blood by +1

  Hip Shot:
    text: Firing numbers are 1 lower.
    rules: |
      modify Item.firing_number by -1 if it.owner = bearer

  Marksman:
    text: Is always aiming, so firing numbers are 2 lower and aiming adds nothing.
    rules: |
      modify Item.firing_number by -2 if it.owner = bearer
      forbid TakeAim(merc = bearer) because "always aiming"
      deny Aimed to bearer

  Wired:
    text: Is always on Adrenaline 2, which improves reaction, courage and attacks by 2. Enhancers add nothing.
    ruling: Courage improves by 2, as Adrenaline 2 does on the only card with this ability.
    rules: |
      modify bearer.reaction by +2
      modify bearer.courage by -2
      modify Item.firing_number by -2 if it.owner = bearer
      modify attack_roll(attacker = bearer) by +2 if in_melee
      deny Adrenaline to bearer

  Heavy:
    text: Is always set, so Set & Rip weapons have a firing number 1 lower and setting adds nothing.
    rules: |
      modify Item.firing_number by -1 if it.owner = bearer and it has Set & Rip
      forbid SetWeapon(merc = bearer) because "always set"

  Strong Arm:
    text: Throws 1 card length further.
    assumption: The book does not say how much further. Its holders print Throw 3 where others print Throw 2.
    rules: |
      modify Throw.card_lengths by +1 if it.bearer = bearer

  Sleight of Hand:
    text: Never has to wait for a weapon to load.
    ruling: Its holders' cards leave Load off their rifles. Without the ability, those rifles have it.
    rules: |
      deny Load if it.owner = bearer

  Sure Footed:
    text: Loses no movement to Attack & Move.
    rules: |
      modify Attack & Move.move_penalty by -1 if it.bearer = bearer
      modify Attack & Move.move_penalty at least 0 if it.bearer = bearer

  Close Encounter:
    text: Can fire any gun in base range.
    rules: |
      modify Item.ranges by [base] if it.owner = bearer and it.firing_number != none

  Brawler:
    text: Melee weapons have 1 more strength.
    ruling: The KemVar Leader's Sword already includes it, since other swords have strength 1.
    rules: |
      modify Item.strength by +1 if it.owner = bearer and it has Melee and it has no Universal
      modify attack_strength(attacker = bearer) by +1 if in_melee and weapon has Universal

  Whirlwind Of Death:
    text: Strikes a target twice in melee.
    ruling: The Twin Blades already include it, since no other melee weapon has two dice.
    rules: |
      modify Item.dice by +1 if it.owner = bearer and it has Melee and it has no Universal
      modify attack_dice(attacker = bearer) by +1 if in_melee and weapon has Universal
