# Abilities that change who acts when.
abilities:
  Quick:
    text: Acts first instead of simultaneously.
    ruling: Two Quick enemies who tie still act simultaneously.
    rules: |
      modify bearer.precedence by +1

  Be My Guest:
    text: May swap his initiative roll with a teammate who has already rolled.
    ruling: He takes the teammate's number as it stands, and then applies his own modifier.
    rules: |
      after RollInitiative.roll(merc = bearer):
        choose friend in allies(bearer) where it.acts_on != none, or "Keep the roll",
          asking "{bearer} rolled {result}. Swap with whom?", showing "{it} (initiative {it.acts_on})":
          let theirs = friend.acts_on
          do Reschedule(friend, result)
          set result to theirs

  Stay Frosty:
    text: Teammates in short range may reroll their initiative.
    rules: |
      after RollInitiative.roll if merc in friends_near(bearer),
        may, not stacking, showing "Stay Frosty: reroll {merc}'s {result}":
        let face = roll(die)
        set result to face

  Tactician:
    text: Rolls two dice for initiative and keeps one. The other may replace a teammate's initiative.
    ruling: A teammate who has not rolled yet takes the die instead of rolling.
    rules: |
      after RollInitiative.roll(merc = bearer):
        let spare = roll(die)
        let total = result + spare
        choose kept in distinct([result, spare]), asking "Which die does {bearer} keep?": set result to kept
        choose friend in allies(bearer), or "Nobody", asking "Who gets the {total - result}?":
          do Reschedule(friend, total - result)

  Doorman:
    text: When he breaches, teammates in short range who have yet to act may move their initiative by 1.
    rules: |
      after BreachWall(merc = bearer):
        for friend in friends_near(bearer) where it.turn != none:
          choose shift in [+1, -1], or "Leave it",
            asking "Move {friend}'s initiative?", showing "{signed(it)}":
            do Reschedule(friend, friend.turn.initiative + shift)

  Communicator:
    text: Once per game, gives a teammate in sight a second activation on initiative 2.
    assumption: He does it during his own activation, and it is not his action.
    rules: |
      action Communicate(merc = bearer, friend in allies(bearer))
        tagged free, once per Game, showing "Communicator":
        requires not_bounding: not during BoundMove(merc = merc) else "a bound is only a move"
        requires in_sight: can_see(merc, friend) else "no line of sight"
        requires early: can_act_again(friend, 2) else "{friend} acts on 2 or lower already"
        step call: do ActAgain(friend, 2)

  Last Stand:
    text: As the last of his team, has a second activation each round on initiative 2.
    rules: |
      after Initiative if not any(allies(bearer)): do ActAgain(bearer, 2)
      after Kill if target is teammate and not any(allies(bearer)) and bearer is alive, once per Round:
        do ActAgain(bearer, 2)

  You Want Some:
    text: After killing an enemy, activates again at once with 1 movement point.
    assumption: He may take any action, and a further kill gives a further activation.
    rules: |
      after Kill(killer = bearer) if target is enemy and target is not Companion: do Rampage(bearer)

rules: |
  event Reschedule(merc: Figure, initiative: Number):
    do SetInitiative(merc, initiative)
    say "{merc} now acts on initiative {merc.acts_on}."
