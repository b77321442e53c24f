keywords:
  Attack:
    text: Deals {damage} damage to an opponent. A Block can cancel it.
    source: Glossary; Activate a die
    rules: |
      damage: Number
      modify effects(ability = bearer) by ["deals {damage} damage"]
      modify needs_target(ability = bearer) to true
      after Effect(ability = bearer): repeat damage times: do Hit(user, target, bearer)

  Block:
    text: Answers an Attack on this MegaCon, and cancels it.
    source: Glossary; Activate a die
    ruling: The attacker still pays. Against a Blast, a Block protects only its owner.
    rules: |
      modify answers(reaction = bearer) to true if threat has Attack and bearer.owner in victims
      modify effects(ability = bearer) by ["cancels an Attack"]
      forbid play(ability = bearer) because "it only answers an Attack"
      after Effect(ability = bearer):
        say "{Activation.ability} is cancelled against {user}."
        take user from Activation.victims

  Blast:
    text: Strikes every opponent.
    source: Glossary
    assumption: The rulebook's "several opponents" are all of them.
    rules: |
      modify hits_everyone(ability = bearer) to true
      modify effects(ability = bearer) by ["strikes every opponent"]

  Finance:
    text: Instead of being activated, the die may be spent as {amount} resources.
    source: Glossary
    rules: |
      amount: Number
      modify bearer.resources by amount

  Reserve:
    text: Paid for before the first action of a round, then kept in the Reserve sector until used.
    source: Reserve dice
    ruling: It works only from the Reserve sector, where it stays from round to round.
    rules: |
      modify reservable(ability = bearer) to true
      modify effects(ability = bearer) by ["can be reserved"] if bearer is not reserved
      forbid use(ability = bearer) if bearer is not reserved because "it was not reserved"

  Reveal:
    text: May be used as soon as the dice are rolled, and only then.
    source: Roll, and without changing the faces, arrange the dice in the Resource sector
    rules: |
      modify effects(ability = bearer) by ["works only as the dice are rolled"]
      forbid Activate(ability = bearer) because "it works only as the dice are rolled"

  Control:
    text: Influences an opponent's dice.
    source: Glossary
    rules: |
      modify needs_target(ability = bearer) to true

  Intrigue:
    text: Moves an opponent's dice.
    source: Glossary
    rules: |
      modify needs_target(ability = bearer) to true

  Recovery:
    text: Gets a die back from the discard pool.
    source: Glossary
    assumption:
      - The die goes to the spent pool, and so returns at Resolution.
      - Leadership is never recovered.
    rules: |
      value lost = bearer.owner.discard.dice where it is not Leadership

      modify effects(ability = bearer) by ["recovers a discarded die"]
      forbid play(ability = bearer) if not any(lost) because "there is no die to recover"
      after Effect(ability = bearer):
        choose die in one_of_each(lost), by user, asking "Recover which die?":
          say "{user} recovers {described(die)}."
          do Spend(die)

  Special:
    text: Does what its own text says.
    source: Glossary
    text_only: Each such ability has rules of its own.
