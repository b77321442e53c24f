# Abilities that keep a figure, or its teammates, alive.
abilities:
  Brick House:
    text: A teammate whom he partly hides has strong cover.
    rules: |
      modify cover to strong if target is teammate and shields(bearer, attacker, target)

  Civilian:
    text: Attackers take 1 off their rolls against him.
    rules: |
      modify attack_roll(target = bearer) by -1

  Escape Artist:
    text: Cannot be pinned.
    rules: |
      deny Pinned to bearer
      after Enter if thing is statuses.Pinned and thing in bearer.statuses: remove thing

  Eye For Cover:
    text: Has weak cover from every side while in base range of terrain or a teammate.
    rules: |
      modify cover(target = bearer) to weak if terrain_cover = open and any(cover_at_hand(bearer))

  Eyes Behind:
    text: Attacks from the rear count as attacks from the flank.
    rules: |
      modify arc(target = bearer) at most flank

  Flesh Wound:
    text: Ignores the first blood he loses in the game.
    rules: |
      before Wound(target = bearer) if amount > 0, once per Game:
        say "{bearer} shrugs off 1 blood. It is only a flesh wound."
        take 1 from amount

  Hot Potato:
    text: May toss a grenade that lands in short range to another spot in short range.
    assumption: It happens after the grenade lands and before it goes off, once for each grenade.
    rules: |
      after Volley.announce if weapon is grenade and attacker != bearer and within(short, bearer, spot),
        may, not stacking: offer TossGrenade(bearer)

  Lucky:
    text: Once per game, may cancel one hit against him.
    assumption: The choice is made after the dice are rolled.
    rules: |
      before Hit(target = bearer), once per Game, may: cancel

  She'll Hold Together:
    text: May reroll a failed armor check.
    assumption: The card's "one time" is once for each check, not once per game.
    rules: |
      after Check.roll(who = bearer, test = armor) if not passed, may: do CheckDie(who, test)

rules: |
  value shields(guard: Figure, attacker: Figure, target: Figure) =
    guard != target and guard != attacker and any(obscuring(attacker, target, [guard]))

  value cover_at_hand(merc: Figure) =
    nearby(merc, base_range, (all Feature where it.top > merc.level) + allies(merc))

  action TossGrenade(
    merc: Figure,
    spot in around(merc, short_range, 8) showing "{grenade_label(Volley.attacker, Volley.weapon, it)}"
  ):
    requires in_reach: within(short, merc, spot) else "not in short range"
    requires on_the_table: on_table(spot) else "off the table"
    step toss:
      say "{merc} tosses the {Volley.weapon} to {spot}."
      set Volley.spot to spot
