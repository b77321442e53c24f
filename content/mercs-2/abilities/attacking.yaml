# Abilities that make a figure's own attacks better.
abilities:
  Crack Shot:
    text: Once per game, may turn a miss into a hit.
    assumption: The choice is made after rolling.
    rules: |
      after Attack.roll(attacker = bearer) if misses > 0, once per Game, may: do ScoreHit

  Eagle Eye:
    text: Once per round, may reroll a miss.
    rules: |
      after Attack.roll(attacker = bearer) if misses > 0, once per Round, may: do Reroll

  Feel The Glory:
    text: +2 to hit enemies while a teammate is under the same template.
    rules: |
      modify attack_roll(attacker = bearer) by +2
        if target is enemy and during Volley and any(Volley.targets where it is teammate)

  Hard Hearted:
    text: Rolls 1 more die against a target with no cover.
    rules: |
      modify attack_dice(attacker = bearer) by +1 if weapon.dice != none and cover = open

  Head Hunter:
    text: A natural 10 that hits and goes through the armor draws 2 blood.
    rules: |
      modify hit_damage(attacker = bearer) to 2 during Hit(face = 10)

  Height Makes Right:
    text: +1 strength from high ground.
    rules: |
      modify attack_strength(attacker = bearer) by +1 if above(attacker, target)

  Heroic:
    text: +1 to every roll while no teammate is in short range.
    assumption: It still applies when every teammate is dead.
    rules: |
      modify check_roll(who = bearer) by +1 if not any(friends_near(bearer))

  Last Rites:
    text: +2 to hit a target with 1 blood left.
    assumption: The card's "1 blood" is blood left, not blood lost.
    rules: |
      modify attack_roll(attacker = bearer) by +2 if target.health = 1

  Rinse & Repeat:
    text: +1 to hit and +1 strength against a figure that he attacked last round.
    rules: |
      track this_round: list of Figure = []
      track last_round: list of Figure = []
      modify attack_roll(attacker = bearer) by +1 if target in last_round
      modify attack_strength(attacker = bearer) by +1 if target in last_round
      after Attack(attacker = bearer): add target to this_round
      after Refresh:
        set last_round to this_round
        set this_round to []

  Think About the Future:
    text: After holding, +1 to hit with the next attack.
    rules: |
      after Hold(merc = bearer): give Forethought to bearer

  Vital Systems:
    text: Figures he hits take 2 off their armor checks.
    rules: |
      modify check_roll(test = armor) by -2 during Attack(attacker = bearer, target = who)

  Charge:
    text: Strikes after moving with no penalty, with +1 strength, and for 2 blood.
    ruling: He may not leave a melee and come back, so he gains no strength or blood on a figure he began beside.
    rules: |
      track engaged: list of Figure = []
      before Orders(merc = bearer): set engaged to enemies(bearer) where within(base, bearer, it)
      value charging(weapon: Item, target: Figure) =
        in_melee(bearer, weapon, target) and has_moved(bearer) and target not in engaged
      modify melee_move_penalty(attacker = bearer) to 0
      modify attack_strength(attacker = bearer) by +1 if charging
      modify hit_damage(attacker = bearer) to 2 if charging

  Fighter:
    text: +2 to hit in melee, and no penalty for moving first.
    ruling: The +2 applies whether or not he moved, and is not included in the printed Melee number.
    rules: |
      modify melee_move_penalty(attacker = bearer) to 0
      modify attack_roll(attacker = bearer) by +2 if in_melee

  Hands On You:
    text: Strikes in melee as far as the weapon's range bands reach.
    ruling: A weapon that can also be thrown may be used either way.
    rules: |
      modify Item.melee_reach to highest(it.ranges) if it.owner = bearer and any(it.ranges)
      waive Shoot.at_a_distance(merc = bearer) if weapon is thrown
      modify in_melee(attacker = bearer) to false during Shoot(merc = bearer, weapon = weapon)

  Sick'em:
    text: His dog cannot miss while it is in short range of him.
    rules: |
      modify hits_automatically to true
        if attacker in companions_of(bearer) and within(short, bearer, attacker)

statuses:
  Forethought:
    text: +1 to hit with the next attack.
    rules: |
      modify attack_roll(attacker = bearer) by +1
      after Volley.attacks(attacker = bearer): remove self
