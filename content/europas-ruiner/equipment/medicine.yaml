equipment:
  Läkarväska:
    text: A medical bag. Gives one patient full recovery, or two in a doctor's hands.
    source: "5. Utrustning: Läkarväska"
    medicine: true
    rules: |
      modify full_care(figure = bearer) by +1
      modify nursing_bonus(figure = bearer) at least 1

  Adrenalinspruta:
    text: >-
      Takes no action, and gives an extra move and action after the usual ones. Then, on a 1, the figure
      faints.
    source: "5. Utrustning: Adrenalinspruta"
    medicine: true
    uses: 1
    rules: |
      after Activation(figure = bearer) if bearer.up and bearer is not berserk
          and bearer has no Lobotomering, may, showing "{bearer} injects adrenaline":
        let user = bearer
        do Spend(self)
        do Ready(user)
        do Activation(user)
        if not user.up: stop
        let die = roll(d6)
        say "  The rush ends. {user} faints on a 1, and rolls {die}."
        if die = 1: do Wound(user)

  Läkedrog:
    text: A knocked-out figure can take it to recover, if no enemy is within 5 cm.
    source: "5. Utrustning: Läkedrog"
    medicine: true
    uses: 1
    rules: |
      modify can_rally(figure = bearer) to true if bearer has no Lobotomering
      after Rally(side = bearer.player) if bearer is treatable and not bearer.dead
          and bearer has no Lobotomering and not any(foes(bearer) where it.up and within(5cm, it, bearer)),
          may, showing "{bearer} takes its healing drug":
        do Spend(self)
        do Recover(bearer)

  Biotechspruta:
    text: On a situation roll, fatal damage only knocks the figure out.
    source: "5. Utrustning: Biotechspruta"
    medicine: true
    uses: 1
    rules: |
      before Damage.apply(target = bearer) if harm = killed and bearer.up and bearer has no Lobotomering,
          last:
        let check = do Check(bearer, "inject its biotech in time")
        if not check.passed: stop
        set harm to wounded
        do Spend(self)

  Stridsdrog:
    text: Takes no action, and leaves the figure Frenzied.
    source: "5. Utrustning: Stridsdrog"
    medicine: true
    uses: 1
    rules: |
      action Dope(figure = bearer) tagged free, showing "Take the combat drug":
        say "{figure} takes a combat drug."
        give Frenzied to figure
        do Spend(self)

tables:
  Stridsdrogens verkan:
    source: "5. Utrustning: Stridsdrog"
    rows: [Overdose, Comedown, Shrugged off]

results:
  Overdose: {faces: [1, 2], text: The drug is too much and the figure dies.}
  Comedown: {faces: [3, 4], text: The figure is unharmed but the drug wears off.}
  Shrugged off: {faces: [5, 6], text: The figure ignores the wound.}
