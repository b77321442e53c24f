# STAND-INS. GCC: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    GCC Tribunal:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
    GCC Demo:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Frag: {ranges: [base, short, long]}
    GCC Recorder:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
    GCC Breacher:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    GCC Chief:
      assumption: A stand-in, made from the 2.0 card. Only a Monkeywrench can use a Repair Kit, so he has none.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
        remove: [Repair Kit]
    GCC Judge:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
    GCC Heavy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long]}
    GCC Sniper:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 5, ranges: [long]}
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
    GCC Booster:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    GCC Agent:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Pistol: {firing_number: 5, keywords: {remove: [Aim]}}
  companions:
    Camera Drone:
      assumption: A stand-in, made from the 2.0 card.
