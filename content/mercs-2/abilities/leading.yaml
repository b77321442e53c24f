# Abilities that help the whole team. Two with the same name never add up, so each says `not stacking`.
abilities:
  Leadership:
    text: He and his teammates in short range add 1 to every roll.
    rules: |
      modify check_roll by +1 if who is close_by, not stacking

  Chain of Command:
    text: Has Leadership too while in short range of a teammate who has it.
    rules: |
      grant Leadership if any(friends_near(bearer) where it has Leadership)

  Inspiring:
    text: He and his teammates in short range may reroll one miss.
    assumption: It gives one reroll in each attack.
    rules: |
      after Attack.roll if misses > 0 and attacker is close_by, may, not stacking: do Reroll

  Bless:
    text: He and the teammates of his faction in short range add 2 to courage checks.
    ruling: The card blesses House 4 members and the glossary any teammate. The card decides.
    rules: |
      modify check_roll(test = courage) by +2
        if who is close_by and who.faction = bearer.faction, not stacking

  Observer:
    text: Enemies in short range of him have one step less cover.
    ruling: The card's "targets" are enemies.
    rules: |
      modify cover by -1 if target is enemy and within(short, bearer, target), not stacking

  Martyr:
    text: Once he is killed, his teammates add 1 to their attack rolls.
    rules: |
      modify attack_roll by +1 if bearer.fallen and attacker is teammate and attacker != bearer,
        not stacking, even out of play

  Bounty:
    text: >-
      Marks an enemy before the game. Once that enemy is killed, his team has +1 to hit for as long as he
      lives.
    rules: |
      track wanted: Figure = none
      after Adjustment:
        choose foe in enemies(bearer) where it is not Companion, asking "Who does {bearer} put a bounty on?":
          set wanted to foe
          say "{bearer} puts a bounty on {foe}."
      modify attack_roll by +1 if wanted != none and wanted.fallen and attacker is teammate, not stacking

  Connections:
    text: His team has 2 more credits.
    ruling: The credits stay after he dies.
    rules: |
      modify credits(player = bearer.player) by +2, even out of play

  Deep Pockets:
    text: While he lives, his team may spend its credits on perks.
    rules: |
      modify can_spend_credits(player = bearer.player) to true
