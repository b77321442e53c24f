# STAND-INS. Sefadu: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    Sefadu Leader:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Pulse Spear: {ranges: [base, short, long]}
        Incendiary: {ranges: [short, long]}
    Sefadu Medic:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      counted: []
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Medkit: {keywords: {remove: [Act & Move]}}
    Sefadu Demo:
      assumption: A stand-in, made from the 2.0 card.
      counted: []
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
        Incendiary: {ranges: [base, short, long]}
    Sefadu Berserker:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0, armor: 1}
    Sefadu Heavy:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long]}
    Sefadu Pathfinder:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
    Sefadu Sniper:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
    Sefadu Shock:
      assumption: A stand-in, made from the 2.0 card.
    Sefadu Engineer:
      assumption: A stand-in, made from the 2.0 card. He is this faction's Monkeywrench.
      kit:
        Carbine: {firing_number: 5, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Repair Kit: {keywords: {remove: [Act & Move]}}
    Sefadu Gunner:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      counted: []
      kit:
        Shotgun: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
