talents:
  Clingy:
    rules: |
      before Leave(thing = bearer), even within itself:
        add "leaving" to log
        remove bearer
      after Leave(thing = bearer): add "left" to log
  Bodyguard:
    rules: |
      before Wound if target != bearer: set target to bearer
  Ward:
    rules: |
      before Wound(target = bearer): cancel
  Early Ward:
    rules: |
      before Wound(target = bearer), first: cancel
rules: |
  example "what has left reads as it last stood":
    given duel
    give Brave to a
    give Keen(2) to a
    remove a
    expect a has Brave and a.might = 4 and strike(a, b) = 6
    expect strike(b, a) = 3

  example "it leaves only once":
    given duel
    give Clingy to a
    remove a
    remove a
    expect log = ["leaving", "left"]

  example "a wound is redirected before it is warded off, whichever was given first":
    given duel
    give Ward to a
    give Bodyguard to b
    do Wound(a)
    take Ward from a
    give Ward to a
    do Wound(a)
    expect a.wounds = 0 and b.wounds = 2

  example "unless the ward says first":
    given duel
    give Bodyguard to b
    give Early Ward to a
    do Wound(a)
    expect b.wounds = 0
