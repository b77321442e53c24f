# Innate abilities: always on, and never cost an action.

abilities:
  Teraport Blockade:
    text: When any Tough's turn starts, blockades the gate that this figure stands on.
    source: Innate Abilities
    rules: |
      value underfoot = first(open_gates where it.square = bearer.square)

      before ToughsTurn if underfoot != none: do Blockade(bearer, underfoot)

  Reload:
    text: In an armoury, may restock one single-use weapon instead of taking armour.
    source: "Special location: armoury"
    rules: |
      value depleted = first(bearer.weapons where it.uses != none and it.stock < it.uses)

      instead of Resupply(character = bearer) if depleted != none, may,
          showing "Reload {depleted} instead of taking armour":
        say "{bearer} reloads {depleted} in the armoury."
        add 1 to depleted.stock
