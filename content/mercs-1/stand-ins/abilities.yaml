# STAND-INS. The cards carry the abilities and keywords of 2.0. The first edition changes these.
keywords:
  Reach:
    text: Reaches no further than {card_lengths} card lengths.
    assumption: It stands in for the firing diagram of a weapon that 2.0 limits to medium range.
    rules: |
      card_lengths: Number
      modify item.reach at most card_length * card_lengths
      modify in_range(weapon = item) to false if distance(attacker, target) > card_length * card_lengths

replace:
  abilities:
    Marksman:
      text: Firing numbers are 2 lower, and Aim costs him no downtime.
      assumption: In 2.0 he is always aiming. The book says that some abilities shorten the downtime.
      rules: |
        modify Item.firing_number by -2 if it.owner = bearer
        deny keywords.Aim if it.owner = bearer
    Heavy:
      text: Is always set, and Set & Rip weapons have a firing number 1 lower.
      assumption: In 2.0 this only lowers the firing number, since setting is optional there.
      rules: |
        modify Item.firing_number by -1 if it.owner = bearer and it has Set & Rip
        modify Item.anchored to true if it.owner = bearer
        forbid SetWeapon(merc = bearer) because "always set"
    Sure Footed:
      text: Loses no movement to Fire & Move.
      assumption: The book's Fire & Move always costs 1 movement point. This keeps 2.0's exception.
      rules: |
        modify move_cost(merc = bearer) at most 0
    Climb:
      text: Climbs any height, and going up costs nothing.
      assumption: The book says that certain abilities lift the limit on climbing, but names none.
      rules: |
        modify climb_height(merc = bearer) at least table_depth
        modify climb_cost(merc = bearer) to 0 if rise > 0mm and free_to_move(bearer)
    Vault:
      text: Moves over walls up to ER2 and one base thick as if they were not there.
      assumption: One elevation of 2.0 is about two of the first edition's.
      rules: |
        modify blocks(merc = bearer) to false
          if obstacle is Feature and obstacle.top - bearer.level <= 2 * one_level
            and thickness(obstacle, bearer) <= base_range
  traits:
    On the Run:
      text: Loses no movement to Fire & Move.
      assumption: The book's Fire & Move always costs 1 movement point. This keeps 2.0's exception.
      rules: |
        modify move_cost(merc = bearer) at most 0

patch:
  abilities:
    Eyes Behind:
      assumption: Like any attack from the flank, it then gains nothing unless he is engaged.
      rules:
        add: |
          modify arc(target = bearer) at most front if not outflanked
    Charge: {text: "May move and then strike, with +1 strength and for 2 blood.", source: Calculating Damage}
    Fighter: {text: "+2 to hit in melee, and may move and then strike."}
    Mobile: {text: Does nothing. The first edition has no bounding.}
    I Know The Way: {text: Does nothing. The first edition has no bounding.}
    Be Careful, Very Careful: {text: "Does nothing. Hidden traps need bounding, which this edition lacks."}
  keywords:
    Pivot: {text: Stays set through one turn on the spot in each activation.}
    Act & Move: {text: Does nothing. Using kit takes the whole activation in the first edition.}
    Traps: {text: "Does nothing. Hidden traps need bounding, which this edition lacks."}
  team_traits:
    Traps: {text: "Does nothing. Hidden traps need bounding, which this edition lacks."}
  scenarios:
    Elimination: {assumption: The book does not say how a match is won.}
    Basic Training: {text: Elimination without overwatch or suppression.}

disable:
  abilities: [Mobile, I Know The Way, "Be Careful, Very Careful"]
  keywords: [Act & Move, Traps]
  team_traits: [Traps]

rules: |
  replace value uplink_penalty(merc: Figure, weapon: Item) = if has_moved(merc) then 2 else 0
