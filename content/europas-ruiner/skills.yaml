skills:
  Betingad:
    text: Aggressive and unreliable. It is under control only while its side has a leader standing.
    source: "2. Färdigheter: Betingad"
    rules: |
      modify berserk(figure = bearer) to true
        if not any(comrades(bearer) where it.up and it has Ledarskap)

  Bionetik och Cybernetik:
    text: >-
      Can operate in a laboratory, work at cyber level 3, and reroll at levels 1 and 2. Uses a control
      chip without spending an action.
    source: "2. Färdigheter: Bionetik och Cybernetik; Cybernivåer"
    rules: |
      modify cleared_for(figure = bearer, grade = 3) to true
      modify cyber_rerolls(figure = bearer) by +1 if grade < 3

      source: "5. Utrustning: Kontrollchip"
      action Flick(figure = bearer, machine in wired_machines) tagged free, once per Activation,
          showing "Use the control chip at a touch":
        requires chip: has_chip(figure, Kontrollchip) else "it has no control chip at hand"
        do Signal(figure, machine)

  Byråkrati:
    text: >-
      Before the battle, one figure a side may try its contacts in the Union, with or without bribes.
      Outside the Union's factions, it can only try to obstruct another's attempt.
    source: "2. Färdigheter: Byråkrati"
    rules: |
      modify has_contacts(side = bearer.player) to true

  Gerilla:
    text: Makes two moves after deployment, before the battle starts.
    source: "2. Färdigheter: Gerilla"
    rules: |
      modify head_start(figure = bearer) at least 2

  Gömma sig:
    text: >-
      Can hide when no enemy sees it. Enemies further off than 10 cm cannot find it until it moves or
      makes a noise.
    source: "2. Färdigheter: Gömma sig"
    ruling: Hiding takes an action. A figure that no enemy sees when the battle starts is hidden already.
    rules: |
      action Hide(figure = bearer) tagged deed:
        requires not_hidden: figure has no Hiding else "it is hidden already"
        requires unseen: figure is unobserved else "an enemy can see it"
        say "{figure} hides."
        give Hiding to figure

      after Infiltration if bearer.up and bearer is unobserved:
        say "{bearer} starts the battle hidden."
        give Hiding to bearer

  Smyga och Gömma sig:
    like: Gömma sig
    text: >-
      Can hide, and stays hidden through one move a turn that ends beside terrain. It also stays hidden
      if it fells its victim with a quiet melee weapon.
    source: "2. Färdigheter: Gömma sig och Smyga"
    rules:
      add: |
        modify sneaks(figure = bearer) to true

  Inre styrka:
    text: >-
      When knocked out, it may make a situation roll during its side's turn. It rises and acts in
      full, or dies of the effort.
    source: "2. Färdigheter: Inre styrka"
    rules: |
      modify can_rally(figure = bearer) to true
      after Rally(side = bearer.player) if bearer is treatable and not bearer.dead, may,
          showing "{bearer.name} summons its last strength ({bearer.badge})":
        let check = do Check(bearer, "summon its last strength")
        if check.passed: do Recover(bearer, full = true)
        else: do Kill(bearer)

  Ledarskap:
    text: >-
      Once a turn, and without spending an action, it can roar at a knocked-out friend within 10 cm. On
      a situation roll the friend recovers.
    source: "2. Färdigheter: Ledarskap"
    rules: |
      action Roar(figure = bearer, patient in patients(figure)) tagged free, once per Round,
          showing "Roar at the wounded":
        requires near_enough: within(10cm, figure, patient) else "it must be within 10 cm"
        say "{figure} roars at {patient} to get up."
        let check = do Check(figure, "be obeyed")
        if check.passed: do Recover(patient)

  Kampsport:
    text: +1 to hit in melee, and enemies do not get the usual +1 in melee against it.
    source: "2. Färdigheter: Kampsport"
    rules: |
      modify to_hit(attacker = bearer, manner = hand_to_hand) by +1
      modify melee_bonus(target = bearer) to false

  Medicin och Läkarvård:
    text: >-
      Gives one patient full recovery, or two an ordinary one, and can make two moves to get there. On
      a situation roll it heals a botched operation, with +1 for a medical bag or a hospital.
    source: "2. Färdigheter: Medicin och Läkarvård"
    rules: |
      modify full_care(figure = bearer) by +1
      modify help_reach(figure = bearer) by pace(bearer)

      assumption: "Two patients must lie within 5 cm of each other."
      action Triage(figure = bearer, patient in patients(figure),
          other in patients(figure) - [patient]) tagged deed, aid, showing "Help two wounded":
        requires in_reach: can_attend(figure, patient) else "it cannot get there"
        requires side_by_side: within(5cm, patient, other) else "they lie too far apart"
        say "{figure} goes to help {patient} and {other}."
        do Attend(figure, patient)
        for casualty in [patient, other]:
          if figure.up and casualty is intact: do Recover(casualty, figure, full_care(figure) > 1)
        do BonusMove(figure)

      action Nurse(figure = bearer, patient in friends(figure) where it has Botched)
          tagged deed, aid, showing "Heal a botched operation":
        requires in_reach: within_reach(figure, patient) else "it must stand beside the patient"
        say "{figure} treats {patient}."
        let check = do Check(figure, "restore its Styrka", nursing_bonus(figure))
        if check.passed: remove patient.statuses where it is Botched

  Mekanik och Elektronik:
    text: >-
      Repairs vehicles and equipment, assembles machines and works control chips. It can work at cyber
      level 2, and rerolls at level 1.
    source: "2. Färdigheter: Mekanik och Elektronik; Cybernivåer"
    ruling: The book also calls this skill Elektronik och Mekanik.
    rules: |
      modify cleared_for(figure = bearer, grade = 2) to true
      modify cyber_rerolls(figure = bearer, grade = 1) by +1

      action Repair(figure = bearer, vehicle in all Vehicle where it.down) tagged handling:
        requires in_reach: in_contact(figure, vehicle) else "it must stand beside it"
        say "{figure} works on {vehicle}."
        let check = do Check(figure, "repair it")
        if check.passed: set vehicle.down to false

      action Mend(figure = bearer, customer in [figure] + friends(figure) where any(it.dead_gear),
          gear in customer.dead_gear) tagged handling, showing "Mend equipment":
        requires in_reach: in_contact(figure, customer) else "it must stand beside {customer}"
        say "{figure} works on {customer}'s {gear}."
        let check = do Check(figure, "mend it")
        if not check.passed: stop
        take gear from customer.dead_gear
        do Equip(customer, gear)

quirks:
  Gasresistent:
    text: Gas does not affect it.
    assumption: The book uses this trait without defining it.
    rules: |
      modify gas_proof(figure = bearer) to true

  Otymplig:
    text: Too bulky to climb, jump or ride.
    assumption: The book uses this trait without defining it.
    rules: |
      forbid Climb(figure = bearer) because "it is too bulky"
      forbid Jump(figure = bearer) because "it is too bulky"
      forbid Board(figure = bearer) because "it is too bulky"

  Teleteknopati:
    text: While it stands, its side's lobotomised figures are under control.
    assumption: The book uses this trait without defining it.
    rules: |
      modify steers_thralls(figure = bearer) to true

  Antivåldsprogram:
    text: It cannot kill. Fatal damage that it deals knocks out instead.
    assumption: The book says only that it cannot kill.
    rules: |
      forbid Execute(figure = bearer) because "its program forbids killing"
      before Damage.apply(dealer = bearer) if harm = killed and target is Figure, first:
        say "  {bearer}'s program softens the blow."
        set harm to wounded

  Flygande:
    text: It flies, and takes no notice of walls or heights.
    source: "5. Utrustning: Drönare"
    rules: |
      modify obstacles(figure = bearer) to []
      modify level_going(figure = bearer) to true

  Fjärrstyrd:
    text: >-
      A drone. It has no turn of its own, and holds no ground: a figure with a control chip moves it and
      works it. It can be hacked at cyber level 2.
    source: "5. Utrustning: Drönare"
    rules: |
      modify takes_turns(figure = bearer) to false
      modify machine(figure = bearer) to true
      modify gas_proof(figure = bearer) to true
      modify pinned(figure = bearer) to false
      modify hijack_level(unit = bearer) at most 2
      forbid Board(figure = bearer) because "it is a drone"
