talents:
  Dodge:
    rules: |
      before Wound(target = bearer), once per Game, may: take 1 from amount
  Parry:
    rules: |
      before Wound(target = bearer), may: add "parry at {amount}" to log
  Riposte:
    rules: |
      after Wound(target = bearer), may: offer Hit(bearer)
  Traitor:
    rules: |
      waive Hit.foe(hero = bearer)
  Pacifist:
    rules: |
      forbid deed(hero = bearer) because "sworn to peace"
  Healer:
    rules: |
      action Mend(hero = bearer) tagged deed, once per Round: set hero.wounds to 0
heroes:
  Medic:
    like: Knight
    talents: [Brave]
    variants:
      Brave:
        rules: |
          action Rally(hero = bearer) tagged deed: add "rally" to log
rules: |
  example "a variant's action joins its tags":
    given duel(Medic)
    answer "Rally"
    offer deed(a)
    expect log = ["rally"]

  example "optional rules at one moment form one menu, taken in any order":
    given duel
    give Dodge to a
    give Parry to a
    answer "Parry", "Dodge"
    do Wound(a, 3)
    expect log = ["parry at 3"] and a.wounds = 2

  example "declining spends no limit, and using does":
    given duel
    give Dodge to a
    do Wound(a)
    answer "Dodge"
    do Wound(a)
    expect a.wounds = 1
    dice []
    do Wound(a)
    expect a.wounds = 2 and "Dodge" is not offered

  example "a may with nothing to choose is not asked":
    given duel
    give Riposte to a
    remove b
    do Wound(a)
    expect "Riposte" is not offered

  example "choose runs its else when declined or empty":
    given duel
    answer 2
    choose n in 1..3, by a: add "{n}" to log
    choose n in 1..3, by a, or "None": add "{n}" to log
    else: add "declined" to log
    choose n in 1..0, by a: add "{n}" to log
    else: add "empty" to log
    expect log = ["2", "declined", "empty"]

  example "a requirement gives its reason, and can be waived":
    given duel
    let friend = create Knight(player = a.player)
    expect refusal(Hit(a, friend)) = "a friend" and Hit(a, b) is allowed
    give Traitor to a
    expect Hit(a, friend) is allowed and Hit(friend, a) is refused

  example "forbid reaches every action of a tag":
    given duel
    give Healer to a
    give Pacifist to a
    let acted = offer deed(a)
    expect not acted and refusal(Mend(a)) = "sworn to peace" and Hit(b) is allowed

  example "a trait's action is its bearer's alone, within its limit":
    given duel
    give Healer to a
    set a.wounds to 2
    answer "Mend"
    offer deed(a)
    expect a.wounds = 0 and Mend(b) is refused
    expect refusal(Mend(a)) = "already used this round"

  track lucky = 0
  value low_numbers(hero: Hero) = if hero.wounds > 0 then [1] else [2] + (3..hero.might + 1)
  action Guess(hero: Hero, guess in distinct(low_numbers(hero) + [9] + (7..8 each it - hero.wounds))):
    requires right: guess = lucky else "wrong"
    add "right" to log

  example "an action is allowed by an option in any part of a joined list, and by no other":
    given duel
    for wounds in 0..1:
      set a.wounds to wounds
      let allowed: list of Number = []
      for number in 0..10:
        set lucky to number
        if Guess(a) is allowed: add number to allowed
      expect allowed = item([[2, 3, 4, 7, 8, 9], [1, 6, 7, 9]], wounds + 1)
