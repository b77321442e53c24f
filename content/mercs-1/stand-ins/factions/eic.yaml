# STAND-INS. EIC: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    EIC Leader:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        EMP: {ranges: [base, short, long]}
    EIC Heavy:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long]}
    EIC Sniper:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 5, ranges: [long]}
    EIC Assimilator:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Combat Link: {ranges: [base, short, long], keywords: {remove: [Act & Move]}}
    EIC Demo:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Incendiary: {ranges: [base, short, long], keywords: {remove: [Act & Move]}}
    EIC Engineer:
      assumption: A stand-in, made from the 2.0 card. He is this faction's Monkeywrench.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Repair Kit: {keywords: {remove: [Act & Move]}}
    EIC Breacher:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    EIC Pathfinder:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    EIC Booster:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    EIC Shock:
      assumption: A stand-in, made from the 2.0 card. Only a Medic can use a Medkit, so he has none.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
        remove: [Medkit]
