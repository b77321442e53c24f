statuses:
  Broken:
    text: The armor has failed. The figure has 1 less armor and 2 less movement until it is repaired.
    source: Armor Failure
    again: ignore
    rules: |
      modify bearer.armor by -1
      modify bearer.move by -broken_move_penalty(bearer)

  Holding:
    text: The next initiative roll may be moved 2 further.
    source: Hold
    rules: |
      modify bearer.initiative by +2
      after RollInitiative(merc = bearer): remove self
      # A figure that is handed its initiative never rolls.
      after Initiative: remove self

  Suppressed:
    text: Failed a courage check. Takes 2 off every roll and has 1 less movement for this action.
    source: Suppression
    ruling: Suppression hinders an action, as its own section says. Two other passages say it cancels it.
    again: ignore
    rules: |
      modify check_roll(who = bearer) by -2, showing "suppressed"
      modify bearer.move by -1
      after Settle(merc = bearer): remove self

  Bounding:
    text: Waits for {leader} to act, then moves with 1 more movement.
    source: Bounding
    rules: |
      leader: Figure
      modify bearer.move by +1 during BoundMove(merc = bearer)
      after Refresh.cleanup: remove self

  On Overwatch:
    text: Fires the {weapon} at every second enemy that moves or acts in sight, until its next activation.
    source: Overwatch
    rules: |
      weapon: Item
      track resting = false, at once
      after DropStance(merc = bearer): remove self

  Suppressing:
    text: Tests the courage of two enemies in three that move or act in sight, until its next activation.
    source: Suppression
    rules: |
      track bursts = 0, at once
      # It has been drawn in a simultaneous action, which has yet to be counted.
      track sweeping = false, at once
      after DropStance(merc = bearer): remove self
