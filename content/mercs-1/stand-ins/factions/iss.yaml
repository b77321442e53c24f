# STAND-INS. ISS: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    ISS Leader:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
    ISS Demo:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        EMP: {ranges: [base, short, long]}
    ISS Calypso:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Siren Song: {ranges: [base, short, long], keywords: {add: [Reach 2]}}
    ISS Wrench:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Repair Kit: {keywords: {remove: [Act & Move]}}
    ISS Shock:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Frag: {ranges: [base, short, long], keywords: {remove: [Act & Move]}}
    ISS Wavefinder:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        Turret: {firing_number: 7}
    ISS Heavy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Thrower: {firing_number: 5, ranges: [base, short, long], keywords: {add: [Reach 2]}}
    ISS Sniper:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
    ISS Booster:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 4, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Enhancers: {keywords: {remove: [Act & Move]}}
    ISS Spy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
  companions:
    Turret:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Turret Gun: {firing_number: 7, ranges: [base, short, long]}
