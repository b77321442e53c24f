# STAND-INS. Texico: the 2.0 cards with firing numbers 1 higher.
# To type in a real card, give its `stats`, `abilities` and `kit` here, and delete its `assumption`.
# Repair is written `interact`, melee range is `base`, and a Melee stat is a weapon with the keyword `Melee 2`.
patch:
  cards:
    Texico Leader:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Single Shot: {firing_number: 5, ranges: [short, long]}
        Dog: {ranges: [base, short, long]}
    Texico Heavy:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      counted: []
      kit:
        Full Auto: {firing_number: 9, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    Texico Sniper:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Single Shot: {firing_number: 5, ranges: [long]}
        Pistol: {firing_number: 5, keywords: {Attack & Move: Fire & Move, remove: [Aim]}}
    Texico Demo:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Shotgun: {firing_number: 7, keywords: {Attack & Move: Fire & Move}}
    Texico Eagle:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [short, long], keywords: {Attack & Move: Fire & Move}}
    Texico Marshal:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Heavy Pistols: {firing_number: 5, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move}}
    Texico Jaguar:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Semi Auto: {firing_number: 7, ranges: [long], keywords: {Attack & Move: Fire & Move}}
    Texico Ranger:
      assumption: A stand-in, made from the 2.0 card.
      stats: {initiative: 0}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
        Flash Bang: {ranges: [base, short, long], keywords: {remove: [Act & Move]}}
    Texico Engineer:
      assumption: A stand-in, made from the 2.0 card.
      variants:
        Be Careful, Very Careful: {text: "Does nothing. Hidden traps need bounding, which this edition lacks."}
      kit:
        Carbine: {firing_number: 6, ranges: [base, short, long], keywords: {Attack & Move: Fire & Move, add: [Reach 2]}}
    Texico Breacher:
      assumption: A stand-in, made from the 2.0 card.
      kit:
        Machine Pistol: {firing_number: 6, keywords: {Attack & Move: Fire & Move}}
  companions:
    Dog:
      assumption: A stand-in, made from the 2.0 card.
