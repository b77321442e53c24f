talents:
  Warded:
    rules: |
      before Wound: cancel                           # applies-to-all: `(target = bearer)`
      before Wound, not stacking: say "meant"
      forbid Hit because "peace"                     # applies-to-all: `(hero = bearer)`
      forbid Hit if bearer is in_play because "meant"
      deny Brave                                     # applies-to-all: `bearer`
      action Bow(hero: Hero) tagged deed: say "x"    # applies-to-all: `(hero = bearer)`
      action Greet(hero: Hero) tagged deed: say "{hero} greets {bearer}"
heroes:
  Giant: {like: Knight, stats: {might: +1}}          # not-added: in its place
  Fake: {like: Knight, counted: [Brave]}             # never-given: `counted`
  Real: {like: Fake, talents: [Brave], counted: [Brave]}
  Retired: {like: Real, talents: []}
disable: {heroes: [Squire]}                          # no-rules: `remove:`
rules: |
  event Duel(hero: Hero):
    track won = false
    step bow: say "{hero} bows"
    step fight: set won to true
    step gloat: do Wound(hero)
    step dropped: say "x"
  disable Duel.dropped
  before Duel if won: say "x"                        # too-early: `after Duel.fight`
  after Duel.bow if won: say "x"                     # too-early: `won`
  after Duel.fight if won: say "x"
  after Duel.dropped: say "x"                        # never-run: disabled
  after Wound: take 1 from amount                    # too-late: `before`
  before Wound: take 1 from amount
  after Wound if during Leave: say "x"               # never-true: only gives notice
  event Toll(fee: Number): say "{fee}"
  after Round: do Toll(1)
  after Toll: add 1 to fee
  after Toll, last: say "They paid {fee}."
  before Wound: let amount = 0                       # never-read: `set amount to`
  before Duel:
    cancel
    say "called off"                                 # never-run: put `cancel` last
  after Round: give Brave to Knight                  # not-in-play: `first(all Knight)`
  after Round: remove Knight                         # not-in-play
  after Round: add 1 to Knight.wounds                # not-in-play
  after Round: do Duel(Knight)                       # not-in-play
  event Muster(model: Hero): create model
  after Round: do Muster(Knight)
  after Round: offer deed(first(all Hero))
  after Round if Knight.wounds > 0: say "x"          # not-in-play
  after Round: remove Brave                          # not-in-play: `take Brave from x`
  after Wound if target.name = "Knight": say "x"
  kind Pawn is Piece in pawns
  value gap(one: Pawn, other: Pawn) = distance(one, other)
  after Round: say "{gap(first(all Pawn), Scout)}"   # not-in-play: `Scout`
pawns: {Scout: {diameter: 1, height: 1}}
