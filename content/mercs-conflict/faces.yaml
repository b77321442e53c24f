# The faces that the rulebook describes. The others are in stand-ins/faces.yaml.

faces:
  Resource 1: {resources: 1, source: "Planning, the example roll"}
  Resource 2: {resources: 2, source: "Planning, the example roll"}

  Strike:
    cost: 1
    keywords: [Attack 1]
    source: The examples of Planning and of dealing damage

  Reparations:
    text: When an opponent activates a Military Asset, gain 2 resources or make it cost 2 more.
    does: taxes a Military Asset by 2
    cost: 0
    keywords: [Reserve]
    source: The examples of Reserve dice and of activating a die
    rules: |
      modify answers(reaction = self) to true if threat.die is Military
      forbid play(ability = self) because "it only answers a Military Asset"
      after Effect(ability = self):
        choose remedy in ["Make it cost 2 more", "Gain 2 resources"], by user,
            asking "What do the Reparations take from {Activation.ability}?":
          if remedy = "Gain 2 resources": do Gain(user, 2)
          else:
            add 2 to Activation.due
            say "{Activation.ability} now costs {Activation.due}."

  Fortress:
    text: Turn another of your rolled dice to any face.
    does: turns another die to any face
    cost: 0
    keywords: [Reveal]
    source: "Planning, the example roll"
    assumption: It costs nothing, and any other die in the Resource sector may be turned.
    rules: |
      forbid RevealDie(ability = self) if owner.resource.dice = [die] because "there is no other die to turn"
      after Effect(ability = self):
        choose turned in one_of_each(user.resource.dice - [die]), by user, asking "Turn which die?":
          choose side in distinct(turned.faces), by user, asking "To which face?":
            say "{user} turns {turned} to {side}."
            do Show(turned, side)

  Ambitious Move:
    text: The Leadership die counts as 2 dice for initiative.
    does: counts twice for initiative
    cost: 0
    keywords: [Reveal]
    source: "Planning, on Reveal"
    ruling: Initiative is then determined afresh, and any tie is rolled again.
    assumption: It costs nothing.
    rules: |
      after Effect(ability = self):
        add die to user.committed
        do DetermineInitiative

  Influence:
    text: Stands for the Influence ability on the MegaCon's sheet.
    source: Influence ability
    text_only: The rule influence_ability puts the sheet's ability in its place.

  MERCS:
    text: Stands for the MERCS contract on the MegaCon's sheet.
    source: MERCS contract
    text_only: The rule mercs_contract puts the sheet's contract in its place.
