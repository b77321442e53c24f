mutations:
  Automatisk återhämtning:
    text: If knocked out, it gets up at the start of its turn. It may then make half a move, but not act.
    source: "2. Mutationer"
    rules: |
      modify can_rally(figure = bearer) to true
      after Ready(figure = bearer) if bearer is treatable and not bearer.dead:
        say "{bearer}'s wounds close."
        do Recover(bearer, full = true)
        set bearer.may_act to false
        give Groggy to bearer until after next EndTurn

  Regenerering:
    text: Its first wound of the battle is ignored, or if fatal, only knocks it out.
    source: "2. Mutationer"
    rules: |
      before Damage.apply(target = bearer) if harm != unharmed, once per Game:
        say "  {bearer} regenerates."
        set harm to harm - 1

  Mutantstyrka:
    text: Styrka 12, and +2 damage in melee.
    source: "2. Mutationer"
    rules: |
      modify physique(figure = bearer) at least 12
      modify damage_bonus(dealer = bearer, manner = hand_to_hand) by +2

  Hårdhudad:
    text: Its skin has Pansar 6.
    source: "2. Mutationer"
    rules: |
      modify protection(figure = bearer) at least 6

  Pansarhud:
    text: Its skin has Pansar 7.
    source: "2. Mutationer"
    assumption: The number is lost from our copy. It is one step above Hårdhudad.
    rules: |
      modify protection(figure = bearer) at least 7

  Bett:
    text: When it knocks out an opponent in melee, it bites the opponent to death.
    source: "2. Mutationer"
    ruling: The mutant always takes the chance.
    rules: |
      after Damage(dealer = bearer, manner = hand_to_hand)
          if harm = wounded and target is Figure and target is intact, not stacking:
        say "  {bearer} bites."
        do Kill(target)

  Klor och Bett:
    like: Bett
    text: Fights unarmed with claws, making one more attack, and bites to death those it knocks out.
    source: "2. Mutationer; 7. Spelpoäng"
    again: stack
    rules:
      add: |
        modify unarmed(figure = bearer) to weapons.Klor Och Bett
        modify shots_fired(attacker = bearer) by +1 if weapon = unarmed(bearer)

  Extrema benmuskler:
    text: Jumps 15 cm.
    source: "2. Mutationer"
    rules: |
      modify leap(figure = bearer) to 15cm
