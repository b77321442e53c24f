# STAND-INS. USCR: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    USCR Commissar:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long]}
        Ice: {firing_number: 6}
    USCR Gunner:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Shotgun: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    USCR Booster:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        Enhancers: {keywords: {remove: [Act & Move]}}
    USCR Wrench:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long]}
        Repair Kit: {keywords: {remove: [Act & Move]}}
    USCR Medic:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long]}
        Medkit: {keywords: {remove: [Act & Move]}}
    USCR Behemoth:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Full Auto: {firing_number: 8, ranges: [short, long]}
    USCR Sniper:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [base, short, long]}
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
    USCR Heavy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long]}
    USCR Engineer:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        Slam Ram: {keywords: {remove: [Act & Move]}}
    USCR Pathfinder:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Flash Bang: {ranges: [base, short, long]}
