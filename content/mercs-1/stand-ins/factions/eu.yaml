# STAND-INS. EU: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    EU Leader:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Frag: {ranges: [base, short, long]}
    EU Heavy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long]}
    EU Sniper:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 5, ranges: [long]}
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
    EU Sergeant:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    EU Demo:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        EMP: {ranges: [base, short, long], keywords: {remove: [Act & Move]}}
    EU Medic:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    EU Wrench:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Repair Kit: {keywords: {remove: [Act & Move]}}
    EU Spotter:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
    EU Shock:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    EU Analyst:
      assumption: A stand-in, made from the 2.0 card.
