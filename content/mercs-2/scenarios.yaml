scenarios:
  Elimination:
    text: Kill every member of the other team.
    source: Goal
    text_only: Wiping out the enemy wins every scenario, so this one adds nothing.

  Basic Training:
    text: Elimination without bounding, overwatch or suppression.
    source: Game Rules
    rules: |
      modify advanced_rules to false

  Control:
    text: Secure the beacons and keep them. Each scores 1 in every Refresh, and 7 points win.
    assumption: The book names this mode and says when it scores. The objectives and numbers are ours.
    objective: Beacon
    points_to_win: 7
    rules: |
      after AwardPoints:
        for beacon in all Objective where it.held_by != none: do Award(beacon.held_by, 1, beacon)

  Capture:
    text: >-
      Break into the caches, which takes two successful interactions each. The first team to take two wins.
    assumption: The book names this mode and says when it scores. The objectives and numbers are ours.
    objective: Cache
    points_to_win: 2
    rules: |
      after AwardPoints:
        for cache in all Objective where it.held_by != none:
          do Award(cache.held_by, 1, cache)
          remove cache

  Escort:
    text: One team walks a courier across the table, and the other lies in wait.
    assumption: This scenario is ours, and is not in the book.
    ends_after_round: 6
    roles:
      - name: Escorts
        starts_in: West Yard
        brings: [Courier]
        goals: [{like: Deliver, who: Courier, exit: East Gate}]
      - name: Ambushers
        starts_in: North Yard
        sits_out: 1
        goals: [Outlast]

  Raid:
    text: The raiders hack a terminal under the guards' noses, and get one of their team out past them.
    assumption: This scenario is ours, and is not in the book.
    objective: Terminal
    ends_after_round: 7
    roles:
      - name: Raiders
        goals: [{like: Seize, number: 1}, {like: Escape, exit: North Gate, number: 1}]
      - name: Guards
        starts_in: North Yard
        sits_out: 2
        goals: [Outlast]

  Last Stand:
    text: A few hardened defenders must keep the compound until help comes.
    assumption: This scenario is ours, and is not in the book.
    ends_after_round: 6
    roles:
      - name: Attackers
        starts_in: West Yard
        goals: [{like: Occupy, zone: Compound, number: 1}]
      - name: Defenders
        starts_in: Compound
        sits_out: 2
        gains: [Lucky]
        goals: [Outlast]

extras:
  Courier:
    text: Carries something worth more than the team.
    assumption: This figure is ours, and is not in the book.
    stats: {initiative: 1, reaction: 5, courage: 5, move: 2, blood: 4, armor: 2, armor_failure: 2, interact: null}

objectives:
  Beacon:
    text: Belongs to the last team to interact with it.
    letter: "!"
  Cache:
    text: Is carried off by the first team to interact with it twice running.
    letter: "$"
    rounds: 2
  Terminal:
    text: Gives up its secrets to one successful interaction.
    assumption: This objective is ours, and is not in the book.
    letter: "?"
