# The abilities and statuses that the book itself describes.
abilities:
  Stealth:
    text: Has 1 less movement point, and always has at least half cover.
    source: Stealth
    rules: |
      modify bearer.move by -1
      modify cover(target = bearer) to weak if terrain_cover = open

traits:
  See Through Cover:
    text: Targets have one level less cover. He may fire at a figure in full cover, but not through an obstacle.
    source: Full Cover
    assumption: The book gives Keizai Waza this ability without naming it.
    rules: |
      modify cover(attacker = bearer) by -1
      waive Shoot.in_sight(merc = bearer) if faces(merc, target) and not obstructed(merc, target)

replace:
  traits:
    Active Camouflage:
      text: Has one level more cover, up to full cover.
      source: Stealth
      rules: |
        modify cover(target = bearer) by +1

  statuses:
    Suppressed:
      text: Failed a courage check, and loses this action.
      source: "Simultaneous Actions: Chain of Occurrence"
      again: ignore
      rules: |
        after Enter(thing = self): say "{bearer} is held down."
        after Settle(merc = bearer): remove self

patch:
  factions:
    Keizai Waza: {member_traits: {add: [See Through Cover]}}
  statuses:
    Holding: {text: Adds 2 to the next initiative roll.}
