# STAND-INS. The rulebook names three of these faces and describes none in full. If you own the
# game, type in those of the reference cards. A face that only attacks, blocks, recovers or pays
# needs nothing but its cost and keywords.

faces:
  Resource 3: {resources: 3, assumption: Economy dice give up to 3 resources.}

  # Politics

  Legislation:
    text: Block one of an opponent's four Corporate sectors, even if it holds dice.
    does: blocks a Corporate sector
    cost: 1
    keywords: [Control]
    source: The example roll names it.
    assumption: Its cost and effect.
    rules: |
      forbid play(ability = self) if block_tokens = 0 or not any(target.corporate where it is not blocked)
        because "nothing more can be blocked"
      after Effect(ability = self):
        choose sector in target.corporate where it is not blocked, by user,
            asking "Block which sector?":
          do BlockSector(sector)

  Excuse:
    text: Send a die from an opponent's Corporate sector to their spent pool.
    does: spends a rival's Corporate die
    cost: 2
    keywords: [Intrigue]
    source: The example of a blocked spent pool gives its effect.
    assumption: Its cost, and that it is a Politics face.
    rules: |
      after Effect(ability = self):
        choose victim in one_of_each(corporate_dice(target)), by user, showing "{placed(it)}",
            asking "Send which die to the spent pool?":
          do Oust(victim)

  Veto:
    cost: 1
    keywords: [Block, Finance 1]
    assumption: An invented face.

  # Espionage

  Overthrow:
    text: Send a die from an opponent's Resource or Reserve sector to their spent pool.
    does: spends a rival's rolled die
    cost: 1
    keywords: [Intrigue]
    source: The Eleventh Hour says that it forces a die into the spent pool.
    assumption: Its cost, which dice it reaches, and that it is an Espionage face.
    rules: |
      forbid play(ability = self) if not any(active_dice(target)) because "they have no die in play"
      after Effect(ability = self):
        choose victim in one_of_each(active_dice(target)), by user, showing "{placed(it)}",
            asking "Send which die to the spent pool?":
          do Oust(victim)

  Sabotage:
    text: You choose the Corporate sector that takes the damage.
    does: picks its sector
    cost: 3
    keywords: [Attack 1]
    assumption: An invented face.
    rules: |
      instead of Hit.locate(cause = self):
        choose aim in target.corporate, by attacker, showing "{it} ({count(it.dice)} dice)",
            asking "Damage which sector?":
          say "{attacker} aims at {aim}."
          set sector to aim

  Disinformation:
    text: Reroll a die in an opponent's Resource sector.
    does: rerolls a rival's die
    cost: 0
    keywords: [Control, Reveal]
    assumption: An invented face.
    rules: |
      forbid play(ability = self) if not any(target.resource.dice) because "they have no die to reroll"
      after Effect(ability = self):
        choose victim in one_of_each(target.resource.dice), by user, asking "Reroll which die?":
          do Reroll(victim)

  Defection:
    text: Take an Asset from an opponent's spent pool into your own.
    does: takes a rival's spent Asset
    cost: 3
    keywords: [Intrigue]
    assumption: An invented face.
    rules: |
      forbid play(ability = self) if not any(target.spent.dice where it is asset)
        because "their spent pool holds no Asset"
      after Effect(ability = self):
        choose prize in one_of_each(target.spent.dice where it is asset), by user,
            asking "Take which die?":
          say "{user} takes {described(prize)} from {target}."
          do Move(prize, user.spent)

  # Economy

  Bailout:
    cost: 2
    keywords: [Recovery, Finance 2]
    assumption: An invented face.

  # Military

  Barrage:
    cost: 2
    keywords: [Attack 1, Blast]
    assumption: An invented face.

  Ambush:
    cost: 0
    keywords: [Attack 1, Reserve]
    assumption: An invented face.

  Entrench:
    cost: 0
    keywords: [Block, Reserve]
    assumption: An invented face.

  # Leadership

  Purge:
    cost: 1
    keywords: [Attack 2]
    assumption: An invented face.

  Rally:
    cost: 0
    keywords: [Recovery, Finance 2]
    assumption: An invented face.
