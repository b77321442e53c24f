# The keywords that say what sort of weapon an item is, and whether it can be used on the move.
keywords:
  Melee:
    text: Fights hand to hand, adding {skill} to the roll against the target's reaction.
    source: Melee Combat
    rules: |
      skill: Number
      modify attack_roll(weapon = item) by skill if in_melee, showing "melee skill"

  Throw:
    text: "Card lengths it can be thrown: {card_lengths}. Each throw uses one up."
    source: Keywords
    ruling: Where the printed range bands disagree with this number, the number decides.
    rules: |
      card_lengths: Number
      modify item.throw_range to card_length * card_lengths

  Template:
    text: Attacks every figure under its template, friend or foe, with all of its dice.
    source: Templates
    rules: |
      diagram: Diagram = none

  Attack & Move:
    text: >-
      May attack before or after moving, with {move_penalty} less movement and {roll_penalty} off the roll.
    source: Keyword Modifiers
    ruling: Each card's own penalties apply, not the flat ones under What's New.
    rules: |
      move_penalty: Number = 1
      roll_penalty: Number = 2
      modify move_cost(weapon = item) by move_penalty
      modify attack_roll(weapon = item) by -roll_penalty
        if bearer is on_the_move and not in_melee, showing "moving"
      before attack(merc = bearer, weapon = item)
        if could_move_afterwards(merc, move_cost) and not during Strike,
        may, showing "Attack & Move: take -{roll_penalty} and move afterwards":
        do MoveAfterwards(merc, move_cost)

  Act & Move:
    text: May be used before or after moving.
    source: Keywords
    rules: |
      modify works_on_the_move(gear = item) to true
      after Use(gear = item) if could_move_afterwards(merc, 0): do MoveAfterwards(merc, 0)
      after Lob(weapon = item) if could_move_afterwards(merc, 0): do MoveAfterwards(merc, 0)

weapons:
  # The `weapon` that `forbid targeting` sees, where an ability is aimed without one.
  - {name: No Weapon}
