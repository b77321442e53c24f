# Smoke and toxin, which stay on the table. A cloud is a token as wide as the area it covers.
keywords:
  Smoke:
    text: Leaves a cloud of smoke for {rounds} rounds.
    rules: |
      rounds: Number
      instead of Volley.attacks(weapon = item):
        create Smoke Cloud(at = spot, level = ground_at(spot), lasts = rounds)

  Toxin:
    text: >-
      Unless it misses, leaves a cloud of toxin with a radius of {radius} for {rounds} rounds.
      The cloud spares his own team unless the card says otherwise.
    ruling: A grenade thrown at empty ground has not missed.
    rules: |
      rounds: Number
      radius: Length = 4in
      hurts_friends: Truth = false
      after Volley.attacks(weapon = item) if any(struck) or not any(targets):
        let spared = if hurts_friends then none else bearer.player
        create Toxin Cloud(at = spot, level = ground_at(spot), diameter = radius * 2, lasts = rounds, spares = spared)

tokens:
  Smoke Cloud:
    text: Shots into, out of or through it are at -2 to hit. Figures in it have 2 more reaction.
    ruling: The whole template obstructs, as the cards say. The glossary names only the token.
    letter: "~"
    diameter: 6in
    height: 4in
    rules: |
      value hides(attacker: Figure, target: Figure) =
        engulfs(self, attacker) or engulfs(self, target) or any(obscuring(attacker, target, [self]))
      modify attack_roll by -2
        if not in_melee and attacker is not sealed and hides, not stacking, showing "smoke"
      modify Figure.reaction by +2 if it.at != none and engulfs(self, it), not stacking
      modify color(thing = self) to "#9ca3af"

  Toxin Cloud:
    text: Figures in it lose 1 blood in each Refresh.
    assumption: Toxin ignores armor and causes no armor check. Clouds that overlap draw only 1 blood.
    letter: "%"
    rules: |
      track spares: Player = none
      modify poisoned to true if merc.player != spares and merc is not sealed and engulfs(self, merc)
      modify color(thing = self) to "#84cc16"

rules: |
  extend Figure:
    # It breathes its own air.
    value sealed = false

  source: "Templates"
  ruling: "Like any template, a cloud reaches one card length up and down."
  value engulfs(cloud: Token, merc: Figure) = overlaps(cloud, merc) and abs(merc.level - cloud.level) <= card_length

  value poisoned(merc: Figure) = false

  rule toxin_draws_blood:
    before Refresh.status_conditions:
      for merc in figures where poisoned(it):
        if merc is in_play:
          say "{merc} breathes the toxin."
          do Wound(merc, 1)
