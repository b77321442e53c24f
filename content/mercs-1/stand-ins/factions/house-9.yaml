# STAND-INS. House 9: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    House 9 Master:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    House 9 Engineer:
      assumption: A stand-in, made from the 2.0 card. He is this faction's Monkeywrench.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 5, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Repair Kit: {keywords: {remove: [Act & Move]}}
    House 9 Boomer:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Heavy Gun: {firing_number: 5, ranges: [short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    House 9 Juicer:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Enhancers: {keywords: {remove: [Act & Move]}}
    House 9 Member:
      assumption: A stand-in, made from the 2.0 card. Only a Medic can use a Medkit, so he has none.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        remove: [Medkit]
    House 9 Spy:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        EMP: {keywords: {remove: [Act & Move]}}
    House 9 Saboteur:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0, armor: 1}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Incendiary: {ranges: [base, short, long]}
    House 9 Bedouin:
      assumption: A stand-in, made from the 2.0 card.
      stats: {armor: 1}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
    House 9 Liaison:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
    House 9 Shock:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
