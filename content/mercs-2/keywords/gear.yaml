# Keywords for kit that is not a weapon: medkits, enhancers, breaches, shields and jets.
keywords:
  Heal:
    text: As an action, restores {amount} blood to him or a teammate in base range.
    rules: |
      amount: Number
      action UseMedkit(merc = bearer, gear = item, friend in patients(bearer))
        tagged act, equipment, provokes, showing "Heal":
        step treat:
          do Use(merc, gear)
          do Recover(friend, amount)

  Repair:
    text: As an action, repairs his own broken armor or that of a teammate in base range.
    rules: |
      action UseRepairKit(merc = bearer, gear = item, friend in in_reach_of(bearer) where it has Broken)
        tagged act, equipment, provokes, showing "Use the {item}":
        step mend:
          do Use(merc, gear)
          do Repair(friend)

  Boosted:
    text: As an action, gives its Adrenaline to him or a teammate in base range, for {rounds} activations.
    rules: |
      rounds: Number
      action UseEnhancer(merc = bearer, gear = item, friend in in_reach_of(bearer))
        tagged act, equipment, provokes, showing "Boost":
        step inject:
          do Use(merc, gear)
          do Dose(gear, friend, rounds)

  Adrenaline:
    text: Each dose adds {amount} to reaction and attack rolls, and {courage} to courage checks.
    rules: |
      amount: Number
      courage: Number = 1
      after Dose(gear = item): give Adrenaline(amount, self.courage, lasts = rounds) to friend

  Breach:
    text: As an action, blows a gap in a wall up to one base thick.
    rules: |
      reach: Length = 30mm
      action PlaceBreach(merc = bearer, gear = item, wall in nearby(bearer, reach, all Feature - floors))
        tagged act, equipment, provokes, showing "Breach":
        requires in_sight: sees(merc, wall, all Feature) else "another wall is in the way"
        step blow:
          do Use(merc, gear)
          do BreachWall(merc, wall)

  Act:
    text: A successful breach gives him a second activation on initiative {initiative}.
    assumption: It works once per round.
    rules: |
      initiative: Number
      after BreachWall(merc = bearer) if opened, once per Round: do ActAgain(bearer, initiative)

  Cover:
    text: Always has at least weak cover, and attacks from the flank count as from the front.
    assumption: Attacks from the rear keep their bonus.
    rules: |
      modify cover(target = bearer) to weak if terrain_cover = open
      modify arc(target = bearer) to front if base(arc) = flank

  Closed System:
    text: Is not hurt by toxin or hindered by smoke.
    assumption: The card also ignores being blind, which nothing in the book causes.
    rules: |
      modify bearer.sealed to true

  Explosive:
    text: When he is killed and fails an armor check, every figure in short range loses 1 blood.
    rules: |
      after Kill.fall(target = bearer) if bearer is breakable:
        let check = do Check(bearer, armor)
        if not check.passed: do Explode(bearer)

  Flight:
    text: For 1 movement point, flies to a spot within one step and up to two card lengths higher or lower.
    assumption: Every flight ends with a landing.
    rules: |
      action Fly(merc = bearer, spot in landing_spots(bearer) showing "{ledge_label(bearer, it)}")
        tagged movement, provokes:
        requires points: move_left(merc) >= 1 else "no movement left"
        requires loaded: not any(loading(item)) else "the {item} are being loaded"
        requires near_a_ledge: merc.level > 0mm or any(nearby(merc, stride, floors)) else "no ledge in reach"
        requires in_reach: within_a_hop(merc, spot) else "too far, or on the same level"
        requires room: has_room(merc, spot, ground_at(spot)) else "no room to land there"
        step pay: do Spend(merc, 1)
        step go:
          say "{merc} flies {ledge_label(merc, spot)}."
          do Use(merc, item)
          do Relocate(merc, spot, ground_at(spot))

  Resourceful:
    text: Works on objectives without rolling, and needs one round less.
    rules: |
      grant abilities.Resourceful to bearer

statuses:
  Adrenaline:
    text: Adds {amount} to reaction and attack rolls, and {nerve} to courage checks.
    rules: |
      amount: Number = 2
      nerve: Number = 1
      modify bearer.reaction by amount
      modify attack_roll(attacker = bearer) by amount
      modify check_roll(who = bearer, test = courage) by nerve

rules: |
  # A figure and its teammates in base range.
  value in_reach_of(merc: Figure) = members(merc.player) where it in at_hand(merc) and within(base, merc, it)

  # One who is under fire from overwatch may heal what it is about to cost him.
  value patients(merc: Figure) =
    members(merc.player) where (it.wounds > 0 or (it.under_fire and it.blood_owed > 0)) and it in in_reach_of(merc)

  # The Adrenaline keyword says what is in it.
  event Dose(gear: Item, friend: Figure, rounds: Number):
    say "{friend} is boosted for {rounds} activations."

  event Explode(merc: Figure):
    say "{merc} explodes."
    for victim in nearby(merc, short_range, figures) where it != merc:
      if victim is in_play: do Wound(victim, 1)

  value landing_spots(merc: Figure) =
    ((nearby(merc, stride, floors) each onto(merc, it)) where it != none) + ways_down(merc)

  value within_a_hop(merc: Figure, spot: Point) =
    distance(centre(merc), spot) <= stride and rise_to != 0mm and max(rise_to, -rise_to) <= card_length * 2
