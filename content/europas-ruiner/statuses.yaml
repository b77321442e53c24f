statuses:
  Hiding:
    text: Enemies further off than 10 cm do not know where it is.
    source: "2. Färdigheter: Gömma sig; Gömma sig och Smyga"
    ruling: An enemy within 10 cm can attack it, but that does not show it to the others.
    rules: |
      modify noticed(target = bearer) to false if not within(10cm, viewer, bearer)
      modify hidden(thing = bearer) to true if not allied(viewer, bearer.player)
        and not any(force(viewer) where it.up and within(10cm, it, bearer))

      after Noise(figure = bearer):
        say "  {bearer} is discovered."
        remove self

      value under_cover = any(nearby(bearer, 2cm, scenery(bearer, bearer)))
      after Travel(figure = bearer) if not (bearer is sneaks and bearer.moves_made = 1 and under_cover):
        do Noise(bearer)
      after Attack(attacker = bearer, manner = hand_to_hand) if target.up or bearer is not sneaks:
        do Noise(bearer)
      after Embark(figure = bearer): do Noise(bearer)
      after Disembark(figure = bearer): do Noise(bearer)
      after Shift(vehicle = bearer.vehicle): do Noise(bearer)

  Groggy:
    text: It has only just got up, and moves at half pace.
    rules: |
      modify pace(figure = bearer) to bearer.förflyttning / 2

  Guided:
    text: A friend is pointing out targets for its next shot.
    rules: |
      spotter: Figure = none
      modify has_bearings(figure = bearer) to true if spotter.up and can_see(spotter, target)

  Burning:
    text: It dies unless it recovers during its side's next turn.
    source: "4. Vapenregler: Eldkastare"
    again: ignore
    rules: |
      track last_chance = false
      after Recover(patient = bearer): remove self
      before BeginTurn(side = bearer.player): set last_chance to true
      before EndTurn if last_chance:
        say "{bearer} burns to death."
        do Kill(bearer)

  Held:
    text: A robot arm holds it fast.
    source: "4. Vapenregler: Robotarm"
    rules: |
      captor: Figure = none
      value gripped = captor.up and within_reach(captor, bearer)
      forbid BreakAway(figure = bearer) if gripped because "{captor} holds it fast"
      forbid movement(figure = bearer) if gripped because "{captor} holds it fast"
      forbid on_foot(figure = bearer) if gripped because "{captor} holds it fast"
      after Travel(figure = captor): remove self

  Frenzied:
    text: >-
      On combat drugs: +1 to hit, +1 Styrka and +1 damage in melee. A wound is rolled for on the drug's
      table.
    source: "5. Utrustning: Stridsdrog"
    rules: |
      modify to_hit(attacker = bearer) by +1
      modify bearer.styrka by +1
      modify damage_bonus(dealer = bearer, manner = hand_to_hand) by +1
      before Damage.apply(target = bearer) if harm = wounded:
        let result = do Consult(Stridsdrogens Verkan)
        set harm to if result.row is Overdose then killed else unharmed
        if result.row is Comedown: remove self

  Botched:
    text: A failed operation has cost it 1 Styrka.
    source: "2. Cybernetiska modifikationer"
    again: stack
    rules: |
      modify bearer.styrka by -1

  Stirring:
    text: Woken from the dead, it cannot recover until next round.
    source: "2. Cybernetiska modifikationer: Nekrotisk cellvävnad"
    rules: |
      modify treatable(patient = bearer) to false

  Linked:
    text: It has activated a Nemesis chip, which works while the chip is at hand.
    source: "5. Utrustning: Nemesischip"
    rules: |
      modify nemesis_live(figure = bearer) to true if has_chip(bearer, equipment.Nemesischip)

  Demoted:
    text: It has lost all its skills.
    source: "2. Färdigheter: Byråkrati"
    rules: |
      after Enter(thing = self): remove bearer.abilities where it is Skill

  Delayed:
    text: It may not act in the first round.
    source: "2. Färdigheter: Byråkrati"
    rules: |
      after Ready(figure = bearer) if round = 1: set bearer.done to true
      after Dusk: remove self

  Drilled:
    text: Its Strid is one step better.
    source: "7. Spelpoäng"
    again: stack
    rules: |
      modify bearer.strid by -1
