# STAND-INS. CCC: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    CCC Leader:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    CCC Heavy:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long]}
    CCC Sniper:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [long], keywords: {Load: Load & Aim, remove: [Aim]}}
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
    CCC Incinerator:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Flame Thrower: {ranges: [base, short, long], keywords: {add: [Reach 2]}}
    CCC Demo:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Frag: {ranges: [base, short, long]}
    CCC Medic:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Medkit: {keywords: {remove: [Act & Move]}}
    CCC Breacher:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    CCC Spotter:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
    CCC Booster:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
    CCC Gunner:
      assumption: A stand-in, made from the 2.0 card. Only a Monkeywrench can use a Repair Kit, so he has none.
      stats: {initiative: 0}
      kit:
        Shotgun: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        remove: [Repair Kit]
