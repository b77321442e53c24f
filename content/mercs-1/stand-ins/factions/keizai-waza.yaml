# STAND-INS. Keizai Waza: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    Keizai Waza Daimyo:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    Keizai Waza Pathfinder:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      abilities: {add: [Stealth]}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        Tactical Laser: {ranges: [base, short, long]}
    Keizai Waza Demo:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Toxin: {ranges: [base, short, long]}
    Keizai Waza Heavy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Full Auto: {firing_number: 9, ranges: [short, long]}
    Keizai Waza Spy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
    Keizai Waza Sniper:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 5, ranges: [long]}
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
    Keizai Waza Observer:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
        SAT-Imager: {firing_number: 4, ranges: [base, short, long],
          keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    Keizai Waza Spotter:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 3, ranges: [short, long]}
        Tactical Laser: {ranges: [base, short, long]}
    Keizai Waza Booster:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    Keizai Waza Wrench:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
