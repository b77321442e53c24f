talents:
  Early:
    rules: |
      before Wound, first: add "early" to log
  Late:
    rules: |
      before Wound, last: add "late" to log
  Named:
    rules: |
      before Wound: add bearer.name to log
  Assassin:
    rules: |
      before Wound, first: remove all Hero where it has Named
  Shield:
    rules: |
      before Wound(target = bearer): cancel
  Soft:
    rules: |
      before Wound(target = bearer): add 1 to amount
  Echo:
    rules: |
      after Wound(target = bearer): do Wound(bearer)
  Avalanche:
    rules: |
      after Wound(target = bearer) if bearer.wounds < 4, even within itself: do Wound(bearer)
  Undying:
    rules: |
      instead of Wound.fall(target = bearer): add "undying" to log
  Ghostly:
    rules: |
      instead of Wound.fall(target = bearer): add "ghostly" to log
  Farewell:
    rules: |
      after Enter(self): add "hello" to log
      after Leave(self): add "farewell from {bearer}" to log
      after Round: add "still here" to log
  Once:
    rules: |
      after Wound(target = bearer), once per Round: add "once" to log
rules: |
  event Outer(depth: Number):
    track seen = 0
    step dive:
      if depth > 0: do Outer(depth - 1)
    step look:
      if during Outer(depth = depth): set seen to Outer.depth + 1

  event Ordered:
    step one: add "one" to log
    step two: add "two" to log

  after Ordered: add "after" to log
  before Ordered: add "before" to log
  after Ordered.one: add "between" to log

  example "events run before, steps, after":
    do Ordered
    expect log = ["before", "one", "between", "two", "after"]

  example "handlers go by first and last, then by their bearer's age":
    given duel
    give Late to a
    give Named to b
    give Named to a
    give Early to b
    do Wound(a)
    expect log = ["early", "B", "A", "late"]

  example "a handler is checked again just before it fires":
    given duel
    give Named to b
    give Assassin to a
    do Wound(a)
    expect log = []

  example "cancel stops everything that was to follow":
    given duel
    give Shield to a
    give Late to a
    give Echo to a
    let wound = do Wound(a)
    expect wound.cancelled and a.wounds = 0 and log = []

  example "before may change a parameter":
    given duel
    give Soft to a
    let wound = do Wound(a, 2)
    expect wound.amount = 3 and a.wounds = 3

  example "a handler does not re-enter itself unless it is marked":
    given duel
    give Echo to a
    give Avalanche to b
    do Wound(a)
    do Wound(b)
    expect a.wounds = 2 and b.wounds = 4

  example "one instead-of wins: the latest":
    given duel
    give Undying to a
    give Ghostly to a
    do Wound(a, 9)
    expect log = ["ghostly"] and a.in_play

  example "during means the innermost, and the outer one comes back":
    let outer = do Outer(2)
    expect outer.seen = 3 and not during Outer

  example "a thing hears its own removal, and then nothing":
    given duel
    give Farewell to a
    remove a
    do Round
    expect log = ["hello", "farewell from A", "fight", "rest"]

  example "a limit is for each bearer and each period":
    given duel
    give Once to a
    give Once to b
    do Wound(a)
    do Wound(a)
    do Wound(b)
    expect log = ["once", "once"]
    do Round
    do Wound(a)
    expect count(log where it = "once") = 3

  example "a loop runs over the list as it was":
    given duel
    for hero in all Hero: create Squire
    expect count(all Hero) = 4
