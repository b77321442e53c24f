# Keywords that do something to the figure they hit, and the statuses they leave.
keywords:
  Penetrate:
    text: Figures it hits take {amount} off their armor checks.
    rules: |
      amount: Number
      modify check_roll(test = armor) by -amount during Attack(weapon = item, target = who)

  Pierce:
    text: A hit draws blood through any armor.
    assumption: The target still makes its armor check.
    rules: |
      modify penetrates(weapon = item) to true

  Break:
    text: A hit breaks the target's armor, and lowers it by 1 more for good.
    ruling: The lasting loss happens once, except with the Sefadu Sniper, whose card sets no limit.
    rules: |
      every_time: Truth = false
      before Attack.armor_checks(weapon = item) if successful:
        do ForceFailure(target)
        if every_time or target has no Cracked: give Cracked to target

  EMP:
    text: Breaks the armor of every figure it catches.
    rules: |
      after Attack(weapon = item) if successful: do ForceFailure(target)

  Force:
    text: A hit knocks the target back {card_lengths} card length.
    rules: |
      card_lengths: Number
      after Attack(weapon = item) if successful and target is alive:
        do Push(target, bearer, card_length * card_lengths)

  Burning:
    text: A hit sets the target on fire for {rounds} more of its activations.
    ruling: The keyword counts rounds and Status Effects counts activations. Activations decide.
    rules: |
      rounds: Number
      after Attack(weapon = item) if successful:
        give Burning(rounds + tokens_of(target.Burning), added = rounds) to target

  Frozen:
    text: A hit gives the target {tokens} more frozen tokens.
    rules: |
      tokens: Number
      after Attack(weapon = item) if successful:
        give Frozen(tokens + tokens_of(target.Frozen), added = tokens) to target

  Stun:
    text: A hit costs the target its next {rounds} activations.
    rules: |
      rounds: Number
      after Attack(weapon = item) if successful: give Stunned(rounds) to target

  Pinned:
    text: A hit pins the target in place.
    rules: |
      after Attack(weapon = item) if successful: give Pinned to target

  Hack:
    text: After a melee hit, an interact check hacks the target.
    rules: |
      after Attack(weapon = item) if melee and successful and target is alive and bearer.interact != none:
        let check = do Check(bearer, interact)
        if check.passed: give Hacked(bearer.player) to target

  Repulsor:
    text: A hit leaves a tag that drives tagged figures apart.
    rules: |
      after Attack(weapon = item) if successful: give Repulsor Tag to target

statuses:
  Cracked:
    text: Has 1 less armor, which no repair brings back.
    assumption: This adds to the 1 that broken armor costs.
    again: stack
    rules: |
      modify bearer.armor by -1

  Burning:
    text: Takes 1 off armor and courage checks, and must check courage in every activation.
    assumption: >-
      With nobody suppressing him, "considered suppressed" is a courage check as he activates or
      fires from overwatch.
    rules: |
      rounds: Number = none
      track lasts: Number = rounds
      after Enter(thing = self): say "{bearer} is on fire."
      modify check_roll(who = bearer, test = [armor, courage]) by -1
      before Orders(merc = bearer): do CourageTest(bearer)
      before OverwatchFire.provoke(watcher = bearer): do CourageTest(bearer)

  Frozen:
    text: Each token takes 1 off movement and attack rolls. One melts in each activation.
    rules: |
      rounds: Number = none
      track lasts: Number = rounds
      after Enter(thing = self): say "{bearer} is frozen."
      modify bearer.move by -(lasts otherwise 1)
      modify attack_roll(attacker = bearer) by -(lasts otherwise 1)

  Stunned:
    text: Cannot activate.
    assumption: >-
      Being stunned ends overwatch and suppression, even one that begins at the same moment. An extra attack is no
      activation, so he still makes those.
    rules: |
      rounds: Number = none
      track lasts: Number = rounds
      after Enter(thing = self):
        say "{bearer} is stunned."
        do DropStance(bearer)
      after LandResults: do DropStance(bearer)
      modify can_activate(merc = bearer) to false if running

  Pinned:
    text: Cannot move until he, or a teammate in base range, passes an interact check.
    ruling: The glossary's repair check is an interact check. A teammate may make it, as with armor.
    again: ignore
    rules: |
      after Enter(thing = self): say "{bearer} is pinned."
      modify bearer.rooted to true
      action Unpin(merc: Figure, friend = bearer) tagged act, provokes, showing "Free {bearer}":
        requires in_reach: merc is ally and within(base, merc, friend) else "not a teammate in base range"
        requires handy: merc.interact != none else "{merc} cannot interact"
        step tug:
          let check = do Check(merc, interact)
          if check.passed: remove self

  Hacked:
    text: Takes 1 off attack rolls, and {hacker} sees whatever this figure sees.
    assumption: A hack lasts for the rest of the game.
    rules: |
      hacker: Player
      after Enter(thing = self): say "{bearer} is hacked."
      modify attack_roll(attacker = bearer) by -1
      modify can_see to true if viewer.player = hacker and relays_sight(bearer, viewer, target)

  Repulsor Tag:
    text: Is pushed away from other tagged figures in short range, and cannot move that close to one.
    assumption: A tag stays for the rest of the game.
    rules: |
      value others = figures where it != bearer and it has Repulsor Tag
      after Enter(thing = self):
        say "{bearer} carries a repulsor tag."
        for other in others where within(short, bearer, it):
          let middle = centre(bearer)
          do Push(bearer, other)
          do Push(other, middle)
      modify has_room(merc = bearer) to false
        if any(others where distance(standing(merc, spot), it) < min(distance(merc, it), short_range))

rules: |
  value tokens_of(status: Status) = if status = none then 0 else status.lasts otherwise 0

  # Breaks armor without a check.
  event ForceFailure(target: Figure):
    if target is breakable and target has no Broken: do BreakArmor(target)
