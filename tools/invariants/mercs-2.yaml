# tools/sweep.py adds this mod, so that a game stops as soon as the table is in an impossible state.
format: 1
name: mercs-2-invariants
requires: [mercs-2]
rules: |
  after TakeTurns, last: do Audit
  after Refresh, last: do Audit
  after Deployment, last: do Audit

  event Audit:
    for merc in all Figure where it.at != none:
      if not on_table(merc): refuse "{merc} is off the table"
      for other in overlapping(merc, all Figure where it != merc and it.at != none):
        if other.level = merc.level: refuse "{merc} overlaps {other}"
      for wall in overlapping(merc, all Feature) where it.top > merc.level:
        refuse "{merc} is inside the {wall}"
      if merc.level != ground_at(merc.at): refuse "{merc} is standing on air"
      if merc.wounds < 0: refuse "{merc} has {merc.wounds} wounds"
      if merc.health <= 0 and not merc.fallen: refuse "{merc} is alive without blood"
      if merc.fallen: refuse "{merc} is dead, and still on the table"
      if merc is reprieved or merc.tied or any(merc.route) or any(merc.answered_by) or merc.blood_owed != 0:
        refuse "{merc} is still in the middle of an action"
      if merc has Suppressed: refuse "{merc} is suppressed between actions"
      if merc has On Overwatch and merc has Suppressing: refuse "{merc} has two stances"
      if (merc has On Overwatch or merc has Suppressing) and merc has Stunned:
        refuse "{merc} keeps a stance while stunned"
      for status in merc.statuses where not stacks(it):
        if count(merc.statuses where it.card = status.card) > 1: refuse "{merc} is {status} twice"
    for gear in all Item where (it.uses otherwise 0) < 0: refuse "{gear} has {gear.uses} uses"
    for token in all Token where not on_table(it.at): refuse "the {token} is off the table"
    if any(all Suspense) or any(all Pose): refuse "some results never landed"

  extend Figure:
    track deaths = 0

  after Kill.fall:
    add 1 to target.deaths
    if target.deaths > 1: refuse "{target} dies twice"

  after Wound.bleed:
    if amount <= 0: refuse "{target} takes a wound of {amount}"
    if during Declare or during Perform: refuse "{target} is wounded before the results land"

  before Attack.roll if during Declare(merc = attacker) and (during Shoot or during Strike or during Lob):
    refuse "{attacker} rolls before everyone has declared"

  before Relocate.arrive if merc is rooted: refuse "{merc} moves while it cannot"
  before Volley.announce if not can_activate(attacker) and during OverwatchFire(watcher = attacker):
    refuse "{attacker} fires from overwatch while it cannot activate"

  before Decide if merc is doomed, last: refuse "{merc} takes orders without blood"
  before Spend if points > move_left(merc) and not during UseLadder(merc = merc):
    refuse "{merc} spends {points} movement points, and has {move_left(merc)}"
  before OverwatchFire if watcher.player = target.player: refuse "{watcher} answers a teammate"
  after Attack.roll if misses != count(missed), last: refuse "a die of {attacker} has lost its face"
