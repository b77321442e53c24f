# The book names Sikta and Meja. The other names are ours, for rules that it gives weapon by weapon.
weapon_rules:
  Sikta:
    text: +1 to hit with a single shot, if the figure has not moved.
    source: "1. Grundregler: Speciella vapenregler 1"
    rules: |
      modify to_hit(weapon = item) by +1 if steady(attacker, manner)

  Meja:
    text: At close range, a burst can be shared among targets within 10 cm of each other.
    source: "1. Grundregler: Speciella vapenregler 4"
    rules: |
      value in_the_sweep = targets(bearer)
        where it.up and close(bearer, item, it) and not takes_aim(it, bearer) and can_see(bearer, it)

      action Spray(figure = bearer, target in in_the_sweep) tagged deed, attack, shooting,
          showing "Spray with {item}":
        requires company: any(in_the_sweep where it != target and within(10cm, it, target))
          else "no other target is within 10 cm of it"
        say "{figure} sprays {target} and those nearby with {item}."
        do Attack(figure, item, target, automatic, in_the_sweep - [target])

  Tyst:
    text: It makes no noise that would give a hidden figure away.
    source: "4. Vapenregler: Armborst"
    rules: |
      modify loud(weapon = item) to false

  Högljudd:
    text: Unlike other melee weapons, it gives a hidden figure away.
    source: "4. Vapenregler: Stridssåg"
    rules: |
      modify loud(weapon = item) to true

  Alltid nära:
    text: Its whole range counts as close.
    source: "4. Vapenregler: Pistol; Hagelgevär"
    rules: |
      modify close(weapon = item) to true

  Klumpig i närstrid:
    text: It does not get the usual +1 to hit in melee, and it is still a gunshot.
    source: "4. Vapenregler: Pistol"
    rules: |
      modify melee_bonus(weapon = item) to false
      modify loud(weapon = item) to true if item has no Ljuddämpare

  Ströhagel:
    text: A miss still does 1d6+1 damage.
    source: "4. Vapenregler: Hagelgevär"
    rules: |
      after Shot(weapon = item) if not hit:
        say "  Stray pellets find {target}."
        do Damage(target, 1, 1, attacker, weapon, manner, covered)

  Fäst bajonett:
    text: >-
      Fixed to a long gun, it does 1d6+4 in a charge, and its bearer strikes back when charged.
      Otherwise it is a knife that cannot be thrown.
    source: "4. Vapenregler: Bajonett"
    ruling: The charger strikes first.
    rules: |
      value fixed = any(guns(bearer) where not it.small)
      modify damage_bonus(weapon = item) by +2 if fixed and during Melee(attacker = bearer, charging = true)
      after Melee(target = bearer, charging = true)
          if fixed and bearer.up and attacker.up and LashOut(bearer, attacker) is allowed:
        say "{bearer} strikes back with the bayonet."
        do LashOut(bearer, attacker, weapon = item)

  Gripklo:
    text: >-
      When it hits, the figure's usual melee attack hits too, and the victim is held fast. It never
      loses its grip on a vehicle. If hacked, it strikes its bearer.
    source: "4. Vapenregler: Robotarm; 2. Cybernetiska enheter"
    rules: |
      after Hit(weapon = item) if target != bearer and target is Figure and target is intact:
        let other = first(blades(bearer) - [item])
        say "  {bearer} holds {target} fast and follows up with {other}."
        give Held(captor = bearer) to target
        do Hit(bearer, other, target, manner, covered)
      modify sure_grip(figure = bearer) to true
      after Breach(device = item):
        say "  {item} turns on {bearer}."
        do Hit(bearer, item, bearer, hand_to_hand, false)

  Eldlinje:
    text: It hits everything under a line of fire as long as its range, with no roll to hit.
    source: "4. Vapenregler: Eldkastare"
    assumption: The line is 2 cm wide, and walls stop it.
    rules: |
      instead of Attack.resolve(weapon = item):
        let length = range_of(attacker, item) + attacker.diameter / 2
        let line = shape([point(0cm, -1cm), point(length, -1cm), point(length, 1cm), point(0cm, 1cm)],
          attacker, bearing(attacker, target))
        let burnt = caught(line) where body(it) != body(attacker) and can_see(attacker, it)
        say "  The flames wash over {burnt}."
        for victim in burnt:
          if victim is intact:
            let verdict = do JudgeCover(attacker, victim)
            do Damage(victim, item.dice, item.plus, attacker, item, covered = verdict.covered)

  Antänder:
    text: A figure that it knocks out catches fire, and dies unless it recovers in its next turn.
    source: "4. Vapenregler: Eldkastare"
    rules: |
      after Damage(weapon = item) if harm = wounded and target is Figure and target is intact:
        say "  {target} catches fire."
        give Burning to target

  Plasma:
    text: A hacker can shut it down.
    source: "2. Cybernetiska enheter"
    rules: |
      after Breach(device = item): do Disable(item)

  Plasmaklot:
    text: It bursts on its target, or on a miss, 3d6 cm away in a random direction.
    source: "4. Vapenregler: Plasmakanon"
    rules: |
      instead of Shot.land(weapon = item):
        let spot = target.at
        if not hit:
          let stray = do Scatter(spot, 3)
          set spot to stray.spot
        do Detonate(item, spot, attacker)

  Tvillingmonterad:
    text: -1 to hit.
    source: "7. Militär- och Säkerhetspolis: Motorcykel"
    rules: |
      modify to_hit(weapon = item) by -1

  Fjärrstyrd eldenhet:
    text: It fires with Strid 4+, whoever carries it. A hacker takes control of it.
    source: "4. Vapenregler: Fjärrstyrd eldenhet; 2. Cybernetiska enheter"
    ruling: A hacker fires it once, at one of the bearer's friends. After that it answers to nobody.
    rules: |
      modify to_hit(weapon = item) by bearer.strid - 4 if bearer.strid != 4
      after Breach(device = item):
        choose victim in friends(bearer) where OpenFire(bearer, it, item) is allowed,
            by figure, asking "Turn {item} on whom?":
          do OpenFire(bearer, victim, item)
        do Disable(item)

  Kastas:
    text: >-
      It flies as far as is guessed, but no more than 2d6 x 2 cm. Thrown at a target that nobody has in
      sight, it strays 2d6 cm.
    source: "4. Vapenregler: Handgranat"
    ruling: Chapter 1 has grenades guessed, and chapter 4 rolled. They land at the lesser of the two.
    assumption: A throw is guessed between 5 and 25 cm, which covers the best roll.
    rules: |
      waive Lob.in_sight(weapon = item)
      instead of Bombard.fly(weapon = item):
        let faces = roll_pool(d6, 2)
        set flight to min(guessed, 2cm * sum(faces))
        say "  The dice ({faces}) allow {2cm * sum(faces)}, so it flies {flight}."
      after Bombard.descend(weapon = item) if not has_bearings(figure, target):
        let stray = do Scatter(spot, 2)
        set spot to stray.spot

  Medhjälpare:
    text: >-
      It cannot be fired after moving, unless a friend has spent an action loading it. An assistant who
      has kept within 10 cm from the start takes it over if the gunner falls.
    source: "4. Vapenregler: Raketgevär"
    assumption: The assistant is the nearest comrade within 10 cm when the battle starts.
    rules: |
      track loaded = false
      track assistant: Figure = none

      forbid Lob(weapon = item) if figure.moves_made > 0 and not loaded
        because "it has moved, and nobody has loaded for it"
      after Lob(weapon = item): set loaded to false
      modify unloaded(weapon = item) to not loaded
      after LoadRocket(weapon = item): set loaded to true

      after Infiltration if bearer.up:
        set assistant to (comrades(bearer) where it is takes_turns and within(10cm, it, bearer))
          lowest by distance(it, bearer)
      after EndTurn if assistant != none and not within(10cm, assistant, bearer): set assistant to none
      after Fell(figure = bearer) if assistant != none and assistant.up:
        say "  {assistant} takes over {item}."
        set item.bearer to assistant
        set assistant to none

  Placeras:
    text: It can be planted, with a timer or a remote control.
    source: "4. Vapenregler: Sprängladdning"
    assumption: A timer runs for one to three rounds.
    rules: |
      action Plant(figure = bearer, fuse in [0, 1, 2, 3]
          showing if it = 0 then "Remote control" else "Timer: {it} round(s)") tagged handling,
          showing "Plant {item}":
        say "{figure} plants {item}."
        create Laddning(at = figure.at, level = figure.level, player = figure.player,
          explosive = item.card, planter = figure, timer = if fuse = 0 then none else fuse)
        do Spend(item)

  Utlöses:
    text: Its bearer can set it off by hand, and is then caught in it too.
    source: "4. Vapenregler: Sprängladdning; Gastuber"
    rules: |
      action SetOff(figure = bearer) tagged handling, attack, showing "Set off {item} by hand":
        say "{figure} sets off {item} by hand."
        do Spend(item)
        do Noise(figure)
        do Detonate(item, figure.at, figure)
