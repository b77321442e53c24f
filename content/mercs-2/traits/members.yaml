# Corporate traits that every figure of a faction bears.
traits:
  Nanite Armor:
    text: Broken armor repairs itself in the second Refresh after it failed.
    rules: |
      after BreakArmor(target = bearer):
        after 2nd Refresh, while bearer.Broken: do Repair(bearer)

  Reliable:
    text: Armor failure is 2 lower.
    assumption: The book gives no number. CCC's cards average about 2 below the other factions'.
    rules: |
      modify bearer.armor_failure by -2

  Tight:
    text: May reroll one miss while in short range of a teammate of his faction.
    assumption: It gives one reroll in each attack.
    rules: |
      after Attack.roll(attacker = bearer)
        if misses > 0 and any(friends_near(bearer) where it.faction = bearer.faction), may: do Reroll

  Unpredictable:
    text: Skips his first courage check against suppression in each round.
    rules: |
      before CourageTest(who = bearer), once per Round:
        say "{bearer} is too unpredictable to pin down."
        cancel

  Debris Crawl:
    text: Moves through terrain low enough to be weak cover, even when bounding.
    rules: |
      modify blocks(merc = bearer) to false
        if obstacle is Feature and obstacle.top - bearer.level < bearer.height

  Scaled Armor:
    text: Attacks from the flank or rear gain 1 less strength.
    rules: |
      modify attack_strength(target = bearer) by -1 if arc != front

  Quick Deploy:
    text: May move 1 movement point before the first round.
    rules: |
      after Adjustment: do ExtraMove(bearer)

  Active Camouflage:
    text: Has one step more cover, unless his armor is broken.
    rules: |
      modify cover(target = bearer) by +1 if bearer has no Broken

  Closed Systems:
    text: Is not hurt by toxin or hindered by smoke.
    assumption: The trait also ignores being blind, which nothing in the book causes.
    rules: |
      modify bearer.sealed to true

  Fearless:
    text: +2 to courage checks.
    ruling: Sefadu's courage numbers may already include it, but not clearly, so it applies on top.
    rules: |
      modify check_roll(who = bearer, test = courage) by +2

  On the Run:
    text: Loses no movement to Attack & Move.
    rules: |
      modify Attack & Move.move_penalty by -1 if it.bearer = bearer
      modify Attack & Move.move_penalty at least 0 if it.bearer = bearer

  Focus Fire:
    text: +1 to hit a figure that another Texico teammate has wounded.
    rules: |
      track wounded: list of Figure = []
      after Wound.bleed(dealer = bearer): add target to wounded
      modify attack_roll by +1
        if target in wounded and attacker != bearer and attacker is teammate and attacker has Focus Fire,
        not stacking, even out of play

  Dense:
    text: Makes no armor checks against attacks of strength 1.
    assumption: Strength counts with its bonuses, and anything below 1 is ignored too.
    rules: |
      modify tests_armor(target = bearer) to false if attack_strength <= 1

  Nuclear Armor:
    text: Broken armor costs 1 movement point instead of 2.
    ruling: Traits are benefits, so this replaces the usual penalty and does not add to it.
    rules: |
      modify broken_move_penalty(merc = bearer) to 1

  Budo:
    text: +1 to every roll while wounded.
    assumption: It lapses if he is fully healed.
    rules: |
      modify check_roll(who = bearer) by +1 if bearer.wounds > 0
