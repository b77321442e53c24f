# Keizai Waza's Tac Nuke takes three: one to see the spot, one to send the codes, and the Daimyo to carry it.
keywords:
  Target Acquisition:
    text: Marks any spot he can see for the Tac Nuke.
    ruling: The glossary asks for the Pathfinder, but the Spotter's card lets him do it too.
    rules: |
      modify acquired(player = bearer.player) to true if can_see_spot(bearer, spot)

  Launch Codes:
    text: >-
      As an action, rolls against the firing number to launch the Tac Nuke at a marked spot within two card
      lengths.
    ruling: >-
      The card measures from "the Observer's" target, a misprint for the one marked by Target Acquisition.
    assumption: A failed roll wastes the action but not the nuke.
    rules: |
      modify item.gun to false
      action LaunchNuke(merc = bearer, weapon = item, spot in enemies(bearer) each centre(it)
        showing "{nuke_label(bearer, it)}") tagged act, attack, provokes, showing "Launch the Tac Nuke":
        requires armed: any(nukes(merc.player)) else "no living teammate has a nuke"
        requires steady: not has_moved(merc) or fires_on_the_move(merc, weapon) else "moved too far"
        requires in_reach: on_table(spot) and within(medium, merc, ground_zero(merc, spot))
          else "too far away"
        requires marked: acquired(merc.player, spot) else "nobody with Target Acquisition can see it"
        step send: do SendCodes(merc, weapon, spot)

  Nuke:
    text: Hits everyone under its template for 1 blood. A figure it is aimed at takes 2, at +1 strength.
    ruling: It falls from above, so it has no flank or rear, and it can catch the Daimyo himself.
    rules: |
      # Two who send the codes at the same time do not get two out of one.
      track falling = false, at once
      after Volley(weapon = item) if any(all Suspense): set falling to true
      after LandResults: set falling to false
      value dead_centre(target: Figure) = during Volley(weapon = item, target = target)
      instead of Volley.announce(weapon = item): say "The {item} falls on {spot}."
      modify attack_dice(weapon = item) to 1
      modify attack_strength(weapon = item) by +1 if dead_centre
      modify hit_damage(weapon = item) to 2 if dead_centre
      modify arc(attacker = bearer) to front during Volley(weapon = item)
      modify caught(weapon = item) by [bearer] if overlaps(template_area, bearer)

rules: |
  value acquired(player: Player, spot: Point) = false
  value nukes(player: Player) = (all Nuke where not it.falling each it.item) where it.player = player and it is not used_up

  value enemy_at(merc: Figure, spot: Point): Figure = first(nearby(spot, 0mm, enemies(merc)))
  value ground_zero(merc: Figure, spot: Point): Place =
    if enemy_at = none then circle(spot, 0.01mm) else standing(enemy_at, enemy_at.at)
  value nuke_label(merc: Figure, spot: Point) = if enemy_at = none then "{spot}" else "{enemy_at} at {spot}"

  value uplink_penalty(merc: Figure, weapon: Item) =
    if has_moved(merc) and weapon has Attack & Move then weapon.Attack & Move.roll_penalty else 0

  value uplink_roll(merc: Figure, weapon: Item) = check_roll(merc, attack)
  rule uplink_on_the_move: modify uplink_roll by -uplink_penalty, showing "moving"

  event SendCodes(merc: Figure, weapon: Item, spot: Point):
    let face = roll(die)
    let sent = face + uplink_roll >= weapon.firing_number
    let verdict = if sent then "sent" else "failed"
    say "{merc} keys the launch codes: {explain(face + uplink_roll)},"
      "needs {weapon.firing_number}: {verdict}."
    let nuke = first(nukes(merc.player))
    if nuke = none or not sent: stop
    do Volley(nuke.owner, nuke, spot, first([enemy_at] where it != none and PickTarget(merc, nuke, it) is allowed))
