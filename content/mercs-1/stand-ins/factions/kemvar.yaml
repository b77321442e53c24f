# STAND-INS. KemVar: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    KemVar Leader:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    KemVar Wrench:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    KemVar Demo:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Worm: {firing_number: 5, ranges: [base, short, long]}
    KemVar Assassin:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Pistol: {firing_number: 5}
    KemVar Heavy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long]}
    KemVar Sniper:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 3, ranges: [long]}
        Pistol: {firing_number: 3, keywords: {remove: [Aim]}}
    KemVar Shock:
      assumption: A stand-in, made from the 2.0 card.
    KemVar Engineer:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    KemVar Spy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
    KemVar Booster:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 4, ranges: [long], keywords: {Attack & Move: Fire & Move}}
