# STAND-INS. Every ability here is invented. If you own the game, type in those of your MegaCon
# sheets. A corporate ability with a cost is activated; one without is always on.

corporate_abilities:
  Rapid Response:
    text: Reroll a die in your Resource sector.
    does: rerolls one of your dice
    cost: 1
    keywords: [Special]
    assumption: An invented ability.
    rules: |
      forbid play(ability = self) if not any(owner.resource.dice)
        because "there is no die to reroll"
      after Effect(ability = self):
        choose own in one_of_each(user.resource.dice), by user, asking "Reroll which die?":
          do Reroll(own)

  Iron Curtain:
    text: Once per game, ignore a block token.
    keywords: [Special]
    assumption: An invented ability.
    rules: |
      before BlockSector if sector.owner = owner, once per Game, may,
          showing "Iron Curtain: keep {sector} open":
        say "{sector} stays open."
        cancel

  Common Market:
    text: Acquiring an Economy Asset costs 1 less.
    keywords: [Special]
    assumption: An invented ability.
    rules: |
      modify asset_price(megacon = owner, wanted = Economy) by -1

  Covert Funding:
    text: Gain 1 resource each round in which an opponent holds initiative.
    keywords: [Special]
    assumption: An invented ability.
    rules: |
      before Execution if first(initiative) != owner: do Gain(owner, 1)

faces:
  # Influence abilities

  War Bonds:
    text: Gain 1 resource for each of your Military Assets, and 2 more.
    does: gains 2, and 1 for each Military Asset
    cost: 0
    keywords: [Special]
    assumption: An invented ability.
    rules: |
      after Effect(ability = self): do Gain(user, 2 + owned(user, Military))

  Conscription:
    cost: 1
    keywords: [Recovery, Finance 2]
    assumption: An invented ability.

  Sanctions:
    cost: 0
    keywords: [Block, Reserve, Finance 2]
    assumption: An invented ability.

  Insider Trading:
    cost: 0
    keywords: [Finance 4, Reserve]
    assumption: An invented ability.
    rules: |
      forbid play(ability = self) because "it is only spent as resources"

  # MERCS contracts

  Shock Assault:
    cost: 3
    keywords: [Attack 2]
    assumption: An invented ability.

  Heavy Assault:
    cost: 5
    keywords: [Attack 3]
    assumption: An invented ability.

  Surgical Strike:
    like: Sabotage
    cost: 1
    assumption: An invented ability.

  Ghost Raid:
    text: Nobody may answer it.
    does: cannot be answered
    cost: 1
    keywords: [Attack 1, Special]
    assumption: An invented ability.
    rules: |
      forbid React if Activation.ability = self because "Ghost Raid cannot be answered"
