# STAND-INS. House 4: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    House 4 Steward:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    House 4 Engineer:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    House 4 Heavy:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Full Auto: {firing_number: 9, ranges: [base, short, long]}
    House 4 Survivalist:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
    House 4 Member:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        Flash Bang: {ranges: [base, short, long]}
    House 4 Priest:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
    House 4 Sapper:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Shotgun: {firing_number: 6, ranges: [base, short, long], keywords: {add: [Reach 2]}}
    House 4 Sniper:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 3, ranges: [long]}
        Pistol: {firing_number: 3, keywords: {remove: [Aim]}}
    House 4 Medic:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Medkit: {keywords: {remove: [Act & Move]}}
    House 4 Shock:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Frag: {ranges: [base, short, long]}
