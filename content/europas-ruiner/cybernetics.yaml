cybernetics:
  Lobotomering:
    text: >-
      It can only move and fight, and runs amok unless someone steers it with Teleteknopati or a Nemesis
      chip.
    source: "2. Cybernetiska modifikationer"
    rules: |
      modify berserk(figure = bearer) to true
        if not any(comrades(bearer) where it.up and it is steers_thralls)
      forbid handling(figure = bearer) because "it is lobotomised"
      forbid aid(figure = bearer) because "it is lobotomised"
      forbid cyber(figure = bearer) because "it is lobotomised"
      forbid free(figure = bearer) because "it is lobotomised"
      forbid Buy(figure = bearer) if any(upgrade.grants where it is Skill)
        because "it cannot learn"

  Förstärkta benmuskler:
    text: Förflyttning 15 cm, and it jumps 5 cm further.
    source: "2. Cybernetiska modifikationer"
    rules: |
      modify bearer.förflyttning at least 15cm
      modify leap(figure = bearer) by +5cm

  Cyborgkropp:
    text: >-
      A machine body. The first operation gives Pansar 11 and Styrka 14, and each of two more adds 1 to
      both. Only a mechanic or a cyberneticist can help it up. If hacked, it loses 2 Pansar.
    source: "2. Cybernetiska modifikationer; Cybernetiska enheter"
    cyber_level: 3
    rules: |
      tier: Number
      modify protection(figure = bearer) at least 10 + tier
      modify physique(figure = bearer) at least 13 + tier
      modify machine(figure = bearer) to true
      modify bearer.pansar by -2 if hacked

  Söndermuterad cyborgkropp:
    text: A cyborg body that the flesh has burst. It has Pansar 10 and Styrka 13.
    source: "7. Nemesisprojektet"
    rules: |
      modify protection(figure = bearer) at least 10
      modify physique(figure = bearer) at least 13
      modify machine(figure = bearer) to true

  Androidkropp:
    text: The body of a robot, with Pansar 8 and Styrka 10.
    source: "2. Cybernetiska modifikationer: Cyborgkropp"
    rules: |
      modify protection(figure = bearer) at least 8
      modify physique(figure = bearer) at least 10
      modify machine(figure = bearer) to true

  Cybernetisk regenerering:
    text: In a cyborg body, its first wound of the battle is ignored, or if fatal, only knocks it out.
    source: "2. Cybernetiska modifikationer"
    rules: |
      before Damage.apply(target = bearer) if harm != unharmed and bearer is machine, once per Game:
        say "  {bearer} repairs itself."
        set harm to harm - 1

  Cybernetisk styrka:
    text: +2 damage in melee, and +2 Styrka, up to 12.
    source: "2. Cybernetiska modifikationer"
    ruling: A profile's printed Styrka already includes it.
    rules: |
      value printed = any(bearer.card.abilities where it is Cybernetisk Styrka)
      modify physique(figure = bearer) at least min(12, base(bearer.styrka) + 2) if not printed
      modify damage_bonus(dealer = bearer, manner = hand_to_hand) by +2

  Ersatta fingrar och tår:
    text: Climbs 5 cm higher.
    source: "2. Cybernetiska modifikationer"
    rules: |
      modify climb_bonus(figure = bearer) by +5cm

  Nekrotisk cellvävnad:
    text: >-
      Its body stays on the table when it dies. Any medicine or drug wakes it, knocked out, and it can
      recover from the next round on.
    source: "2. Cybernetiska modifikationer"
    rules: |
      instead of Kill.clear_away(target = bearer):
        set bearer.dead to true
        remove bearer.statuses where it is not Botched
        say "  The body keeps twitching."

  Robotöga:
    text: Its guns reach 10 cm further. If hacked, they reach 10 cm less than usual instead.
    source: "2. Cybernetiska modifikationer; Cybernetiska enheter"
    cyber_level: 3
    rules: |
      modify range_of(attacker = bearer) by (if hacked then -10cm else 10cm) if weapon.uses = none

  Nemesischip:
    text: >-
      A chip in the brain, always active. It takes control of every lobotomised figure, and with
      Bionetik och Cybernetik it hacks androids and cyborgs.
    source: "2. Cybernetiska modifikationer"
    rules: |
      modify nemesis_live(figure = bearer) to true

  Spegelkamouflage:
    text: Shots at it are at -1 to hit.
    source: "2. Cybernetiska modifikationer"
    rules: |
      modify to_hit(target = bearer) by -1 if manner != hand_to_hand
