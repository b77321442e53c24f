# tools/sweep.py adds this mod, so that a game stops as soon as the dice are in an impossible state.
format: 1
name: mercs-conflict-invariants
requires: [mercs-conflict]
rules: |
  after Turn, last: do Audit
  after Planning, last: do Audit
  after Resolution, last: do Audit

  event Audit:
    if count((all Sector).dice) != count(all Die): refuse "a die is in two places, or in none"
    for sort in cards(Die) where in_supply(it) < 0: refuse "there are too many {sort} dice"
    if block_tokens < 0: refuse "there are too many block tokens"
    for megacon in contenders:
      if not any(corporate_dice(megacon)): refuse "{megacon} plays on with no Corporate die"
      if megacon.credit < 0: refuse "{megacon} is in debt"
      if megacon is passed and during Execution and any(megacon.resource.dice):
        refuse "{megacon} has passed, and keeps rolled dice"
      for sector in sectors(megacon):
        if sector.spaces != none and filling(sector) > sector.spaces: refuse "{sector} is overfull"
        for die in sector.dice:
          if die.place != sector or die.player != megacon.player: refuse "{die} is astray in {sector}"
          if sector.asset != none and die is not Infrastructure and die.card != sector.asset:
            refuse "{die} does not belong in {sector}"
          if die.ability != none and die not in active_dice(megacon): refuse "{die} keeps its face in {sector}"

  before Turn if megacon is defeated: refuse "{megacon} takes a turn after its defeat"
  before Effect if user is defeated or target is defeated: refuse "{ability} involves the defeated"
  before Pay if amount > funds(megacon, kept): refuse "{megacon} is asked for more than it has"
