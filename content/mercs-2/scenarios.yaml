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

objectives:
  Beacon:
    text: Belongs to the last team to interact with it.
    letter: "!"
  Cache:
    text: Is carried off by the first team to interact with it twice running.
    letter: "$"
    rounds: 2
