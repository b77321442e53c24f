# Abilities for getting about, and for working on objectives and traps.
abilities:
  Climb:
    text: Climbs up to two elevations at no cost.
    ruling: >-
      The card calls ER 2 one level, so he reaches 5 inches. Climbing that far down costs the usual point.
    rules: |
      modify climb_height(merc = bearer) at least card_width * 2
      modify climb_cost(merc = bearer) to 0 if rise > 0mm and free_to_move(bearer)

  Contortionist:
    text: Moves through other figures, but cannot stop on one.
    rules: |
      modify blocks(merc = bearer) to false if obstacle is Figure

  I Know The Way:
    text: Has 1 more movement point while teammates are bounding with him.
    rules: |
      modify bearer.move by +1 if any(followers(bearer))

  Light On Your Feet:
    text: Turns any way for free, as long as he has any movement.
    assumption: Besides turning as he moves, he gets one free turn in each activation.
    rules: |
      track has_turned = false
      modify turn_limit(merc = bearer) to 180 if bearer.move > 0
      waive Face.just_moved(merc = bearer) if bearer.move > 0 and not has_turned
      after Face(merc = bearer): set has_turned to true
      before Orders(merc = bearer): set has_turned to false

  Mobile:
    text: May use Attack & Move while bounding.
    rules: |
      modify attacks_on_the_bound(merc = bearer) to true
      forbid attack(merc = bearer) if has_moved(merc) and during BoundMove(merc = merc)
        and weapon has no Attack & Move because "only Attack & Move works in a bound"

  Motivated:
    text: May snap to cover twice in an activation.
    rules: |
      modify snap_limit(merc = bearer) by +1

  No One Left Behind:
    text: As he moves, may drag along a teammate in base range whose armor is broken.
    ruling: >-
      Nobody is dragged who is pinned or is acting at the same time, nor up or down a ledge. Overwatch fires at the
      one who drags, and traps catch both.
    rules: |
      after Relocate(merc = bearer) during movement(merc = bearer):
        choose friend in draggable(bearer, origin), or "Go alone", asking "Does {bearer} drag anyone?":
          do Drag(bearer, friend)

  Tuck & Roll:
    text: Goes down any drop at no cost, and is never hurt by a fall.
    ruling: He skips the armor check too, as the Falling section says.
    rules: |
      before Fall(target = bearer): cancel
      modify climb_cost(merc = bearer) to 0 if rise < 0mm and free_to_move(bearer)
      instead of Jump.pay(merc = bearer): do Spend(bearer, 0)

  Vault:
    text: Moves over walls up to one elevation high and one base thick as if they were not there.
    rules: |
      modify blocks(merc = bearer) to false
        if obstacle is Feature and obstacle.top - bearer.level <= card_width
          and thickness(obstacle, bearer) <= base_range

  Be Careful, Very Careful:
    text: Adds a blank to his team's trap cup. He and his teammates in short range take 2 off trap rolls.
    rules: |
      modify blanks_in_cup by +1 if merc is ally
      modify trap_roll by -2 if merc is close_by, not stacking

  Resourceful:
    text: Works on objectives without rolling, and needs one round less.
    rules: |
      modify secures_automatically(merc = bearer) to true
      modify rounds_to_secure(merc = bearer) by -1, not stacking

  Specialist:
    text: May move and work on an objective in the same activation.
    rules: |
      waive Secure.standing_still(merc = bearer)
      modify acts_on_the_move(merc = bearer) to true if any(all Objective)
      after Secure(merc = bearer) if could_move_afterwards(bearer, 0): do MoveAfterwards(bearer, 0)

  Thorough:
    text: Rolls two dice for interact checks, and needs only one to pass.
    rules: |
      after Check.roll(who = bearer, test = interact) if not passed: do CheckDie(who, test)

rules: |
  value draggable(merc: Figure, origin: Point) =
    allies(merc) where it has Broken and it.plan = none and not immobile(it) and it.level = merc.level
      and within(base, standing(merc, origin, merc.level), it) and any(free_spots(it, merc))

  event Drag(merc: Figure, friend: Figure):
    let spot = free_spots(friend, merc) lowest by distance(merc, it) * 2 + distance(friend, it)
    say "{merc} drags {friend} to {spot}."
    do Relocate(friend, spot, merc.level)
