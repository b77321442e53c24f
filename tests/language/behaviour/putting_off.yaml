talents:
  Slow:
    rules: |
      before deed(hero = bearer) if not during Rest:
        add "{arguments(Hero)} {arguments(Gear)} {arguments(Point)}" to log
        cancel until after Rest
  Tough:
    again: stack
    rules: |
      before Wound(target = bearer): cancel until after Rest
  Curse:
    rules: |
      action Curse(hero = bearer, foe in all Hero where it.wounds = 0, spot in [point(1in, 2in)])
        tagged deed, once per Game:
        track seen = foe.might
        add "{foe} {spot} {seen}" to log
  Wish:
    rules: |
      after Wound(target = bearer), once per Game: do Ask(bearer)
  Pray:
    rules: |
      action Pray(hero = bearer) tagged deed:
        may "Kneel": add "knelt" to log
rules: |
  event Ask(hero: Hero):
    may "Gold", by hero: add "gold" to log
  after BackOut: add "out of {provider}" to log

  example "an event that is put off starts again, with its parameters as they were left":
    given duel
    before next Wound:
      add 1 to amount
      cancel until after Rest
    let wound = do Wound(a, 2)
    expect wound.cancelled and a.wounds = 0
    do Rest
    do Rest
    expect a.wounds = 3

  example "the end of the game can be cancelled, or put off":
    given duel
    before next GameEnd: cancel
    after next Wound: draw
    do Wound(a, 1)
    expect not game_over()
    before next GameEnd: cancel until after Rest
    after next Wound: win last(players)
    do Wound(a, 1)
    expect not game_over()
    do Rest
    expect game_over() and winners() = [last(players)]

  example "an action that is put off keeps its choices and its one use, and works out its tracks afresh":
    given duel
    give Slow to a
    give Curse to a
    do Curse(a, b, point(3in, 4in))
    set b.might to 9
    expect Curse(a) is refused
    do Rest
    expect log = ["A and B nothing (3in, 4in)", "rest", "B (3in, 4in) 9"] and Curse(a) is refused

  example "one whose choice is no longer on the list is called off, and spends nothing":
    given duel
    give Slow to a
    give Curse to a
    do Curse(a, b, point(3in, 4in))
    do Wound(b)
    do Rest
    expect said("Curse is called off: B cannot be the foe.") and Curse(a) is allowed

  example "so is one that a requirement now refuses":
    given duel
    give Slow to a
    do Hit(a, b)
    set b.player to a.player
    do Rest
    expect said("Hit is called off: a friend.") and b.wounds = 0

  example "and one whose taker has left play":
    given duel
    before next Hit: cancel until after Rest
    do Hit(a, b)
    remove a
    do Rest
    expect said("Hit is called off: A has left play.") and b.wounds = 0

  example "each handler puts an event off only once":
    given duel
    repeat 2 times: give Tough to a
    do Wound(a)
    do Rest
    expect a.wounds = 0
    do Rest
    expect a.wounds = 1

  example "it ends with the trait that put it off":
    given duel
    give Slow to a
    do Hit(a, b)
    take Slow from a
    do Rest
    expect b.wounds = 0

  example "backing out of an event that was put off gives back the use":
    given duel
    give Wish to a
    before next Ask: cancel until after Rest
    do Wound(a, 0)
    do Rest
    answer "Gold"
    do Wound(a, 0)
    expect log = ["rest", "gold"]

  example "BackOut tells of an action in which nothing was picked":
    given duel
    give Pray to a
    do Pray(a)
    answer "Kneel"
    do Pray(a)
    expect log = ["out of Pray", "knelt"]
