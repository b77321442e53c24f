format: 1
name: mercs-conflict-mod
version: "0.1"
requires: [mercs-conflict]

cards:
  Mercs Conflict Mod Holdings:
    like: CCC
    corporate_abilities: [Mercs Conflict Mod Instinct]

corporate_abilities:
  Mercs Conflict Mod Instinct:
    text: Once per game, ignores a damage die.
    rules: |
      before Hit(target = bearer), once per Game:
        say "{bearer} sees it coming."
        cancel

examples: |
  example "Mercs Conflict Mod Instinct ignores the first damage die only":
    given duel(one = Mercs Conflict Mod Holdings)
    do Hit(them, us)
    # A 6 is the Spent sector, which is empty, and so is blocked.
    dice 6
    do Hit(them, us)
    expect us.spent is blocked
