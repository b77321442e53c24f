# Abilities that act out of turn, and those that help with overwatch and suppression.
abilities:
  Back Off:
    text: May move 1 movement point when hit from base range.
    ruling: That one point may take him backwards, or the ability would belie its name.
    rules: |
      modify backwards(merc = bearer) to false during ExtraMove(merc = bearer)
      after Struck(target = bearer) if within(base, attacker, bearer): do ExtraMove(bearer)

  Counterstrike:
    text: Strikes back once when hit in melee.
    assumption: A counterstrike cannot be countered.
    rules: |
      after Struck(target = bearer) if melee and not during Riposte: do Riposte(bearer, attacker)

  From Hell's Hot Fire:
    text: Makes one last attack when killed.
    rules: |
      before Kill.remove(target = bearer): do ExtraAttack(bearer, last_gasp = true)

  Hair Trigger:
    text: Makes an extra attack on losing 2 blood in a round, if he survives.
    assumption: It works once per round.
    rules: |
      track lost = 0
      after Wound.bleed(target = bearer): add amount to lost
      after Casualties if lost >= 2 and bearer is alive, once per Round: do ExtraAttack(bearer)
      after Refresh: set lost to 0

  Move Your Ass:
    text: May move 1 movement point after drawing blood.
    assumption: It works once per round.
    rules: |
      track used = false
      after Volley(attacker = bearer) if blood_drawn > 0 and not used: do ExtraMove(bearer)
      after Spend(merc = bearer) during ExtraMove(merc = bearer): set used to true
      after Refresh: set used to false

  They Shot Bill:
    text: Makes an extra attack when a teammate in short range is killed.
    rules: |
      after Kill if target is close_by: do ExtraAttack(bearer)

  Courageous:
    text: Cannot be suppressed.
    ruling: The courage checks that fire forces count as suppression, so he skips those too.
    rules: |
      before CourageTest(who = bearer), first: cancel

  I See You:
    text: Makes an extra attack on a figure that fails its courage check against his suppression.
    ruling: As with overwatch, the target finishes its action even if this kills it.
    rules: |
      after CourageTest if failed and bearer in suppressors:
        set who.under_fire to true
        do ExtraAttack(bearer, who)

  Precision:
    text: +1 to hit from overwatch.
    rules: |
      modify attack_roll(attacker = bearer) by +1 during OverwatchFire(watcher = bearer)

  Unnoticed:
    text: Draws no overwatch or suppression from enemies who could not see him when his activation began.
    rules: |
      track unaware: list of Figure = []
      before Orders(merc = bearer): set unaware to enemies(bearer) where not can_see(it, bearer)
      modify notices(merc = bearer) to false if watcher in unaware and during Orders(merc = bearer)

  Wall of Lead:
    text: Figures he suppresses take 1 off the courage check.
    rules: |
      modify check_roll(test = courage) by -1
        if during CourageTest(who = who) and bearer in CourageTest.suppressors, not stacking
