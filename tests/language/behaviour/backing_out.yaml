talents:
  Curse:
    rules: |
      action Curse(hero = bearer) tagged deed, once per Game:
        say "{hero} mutters."
        choose n in 1..2, or "Nobody": add "curse {n}" to log
        else: say "Nothing comes of it."
  Spite:
    rules: |
      after Wound(target = bearer), 2 times per Game, may:
        choose n in 1..2, or "Nobody": add "spite {n}" to log
  Temper:
    rules: |
      after Wound(target = bearer), once per Game:
        if bearer.wounds > 1: offer Hit(bearer), or "Let it go"
        else:
          may "Shout": add "shout" to log
  Gamble:
    rules: |
      after Wound(target = bearer), once per Game:
        let face = roll(d6)
        may "Keep the {face}": add "kept" to log
  Bargain:
    rules: |
      after Wound(target = bearer), once per Game:
        may "Take the gold": add "gold" to log
        else: add "silver" to log
  Wish:
    rules: |
      after Wound(target = bearer), once per Game: do Relay(bearer)
  Greed:
    rules: |
      after Wound(target = bearer), once per Game: do Haggle(bearer)
  Pick:
    rules: |
      after Wound(target = bearer), once per Game:
        choose n in 1..3, at most 2: add "pick {n}" to log
rules: |
  event Relay(hero: Hero): do Ask(hero)
  event Ask(hero: Hero):
    track taken = false
    step ask:
      if hero.wounds > 3: stop
      let chose = offer Hit(hero), or "No"
      set taken to chose
  event Haggle(hero: Hero):
    add "paid" to log
    do Ask(hero)

  example "the choice may stand in an event that does nothing else":
    given duel
    give Wish to a
    do Wound(a, 0)
    do Ask(a)
    answer "Hit", b
    do Wound(a, 0)
    dice []
    do Wound(a, 0)
    expect b.wounds = 1 and "Hit" is not offered

  example "an event that does more spends the use":
    given duel
    give Greed to a
    repeat 2 times: do Wound(a, 0)
    expect log = ["paid"]

  example "a repeated choice is spent by its first pick":
    given duel
    give Pick to a
    do Wound(a, 0)
    answer 2, "Done"
    do Wound(a, 0)
    dice []
    do Wound(a, 0)
    expect log = ["pick 2"] and "Done" is not offered

  example "an action that is backed out of can be taken again":
    given duel
    give Curse to a
    answer "Nobody"
    do Curse(a)
    answer 2
    do Curse(a)
    expect log = ["curse 2"] and Curse(a) is refused

  example "backing out of a rule gives back that use, and no earlier one":
    given duel
    give Spite to a
    answer "Spite", 1, "Spite", "Nobody", "Spite", 2
    repeat 3 times: do Wound(a, 0)
    dice []
    do Wound(a, 0)
    expect log = ["spite 1", "spite 2"] and "Spite" is not offered

  example "a may or an offer in either branch can be backed out of":
    given duel
    give Temper to a
    repeat 2 times: do Wound(a)
    expect "Shout" is offered and "Let it go" is offered
    answer "Hit", b
    do Wound(a, 0)
    dice []
    do Wound(a, 0)
    expect b.wounds > 0 and "Let it go" is not offered

  example "a rule that has rolled, or does something else instead, is spent":
    given duel
    give Gamble to a
    give Bargain to a
    dice 3
    repeat 2 times: do Wound(a, 0)
    expect log = ["silver"]
