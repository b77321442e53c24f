talents:
  Mighty:
    rules: |
      after Enter(thing = self): add "mighty" to log
      after Leave(thing = self): add "meek" to log
  Proud:
    rules: |
      grant Mighty if bearer.wounds > 0
  Loud:
    rules: |
      after Rest, even out of play: add "loud" to log
rules: |
  extend Hero:
    track title = "none"
    track glory = 1
    track foes: list of Hero = []
    track steps = 0, at once
  kind Statue is Piece

  example "a draft shows only while it is open, until it is applied":
    given duel
    do open_draft(a)
    add 2 to b.wounds
    add 1 to b.steps
    do close_draft([])
    expect b.wounds = 0 and b.steps = 1
    do open_draft(b)
    expect b.wounds = 0
    do close_draft([])
    do open_draft(a)
    expect b.wounds = 2
    do close_draft([])
    repeat 2 times: do apply_draft(a)
    expect b.wounds = 2 and b.steps = 1

  example "amounts and lists add up, an amount stops at 0, and otherwise the last has its way":
    given duel
    add b to b.foes
    for hero in [a, b]:
      do open_draft(hero)
      add 1 to b.wounds
      take 1 from b.glory
      set b.speed to 7
      set b.title to hero.name
      take b from b.foes
      add a to b.foes
      do close_draft([])
    for hero in [b, a]: do apply_draft(hero)
    expect [b.wounds, b.glory, b.speed] = [2, 0, 7] and b.title = "A" and b.foes = [a, a]

  example "what is made waits, with its rules and its place":
    given duel
    do open_draft(a)
    give Brave to b
    give Loud to b
    let statue = create Statue(at = point(1in, 1in))
    do close_draft([])
    do Rest
    expect b.might = 3 and b.talents = [] and all Statue = [] and log = ["rest"]
    let made = do apply_draft(a)
    expect b.might = 4 and b has Brave and all Statue = [statue] and count(made) = 3

  example "what is removed stays, and is heard to leave only once":
    given duel
    give Brave to b
    give Mighty to b
    give Loud to b
    do open_draft(a)
    remove b
    do close_draft([])
    do Rest
    expect b is in_play and b.might = 4 and all Hero = [a, b]
    do apply_draft(a)
    expect all Hero = [a] and all Talent = [] and log = ["mighty", "rest", "loud", "meek"]

  example "a gift to one who has left meanwhile is lost":
    given duel
    do open_draft(a)
    give Brave to b
    do close_draft([])
    remove b
    let made = do apply_draft(a)
    expect made = [] and all Talent = []

  example "a thing that two take ends up with one":
    given duel
    let c = create Knight(player = a.player)
    let sword = give Sword to c
    for hero in [a, b]:
      do open_draft(hero)
      set sword.owner to hero
      remove c
      do close_draft([])
    expect c.pack = [sword] and a.pack = []
    do apply_draft(a)
    do apply_draft(b)
    expect a.pack = [] and b.pack = [sword] and c is not in_play

  example "a grant is heard once":
    given duel
    give Proud to b
    do open_draft(a)
    add 1 to b.wounds
    do close_draft([])
    expect b has no Mighty
    do apply_draft(a)
    expect b has Mighty and log = ["mighty"]

  example "a loan runs from when it is applied, and any other timer at once":
    given duel
    after next Wound: add "first wound" to log
    do open_draft(a)
    give Brave to b until after Rest
    after next Rest: add "rested" to log
    do Wound(a, 0)
    do close_draft([])
    do Wound(a, 0)
    do Rest
    do apply_draft(a)
    expect b has Brave and "rested" in log and count(log where it = "first wound") = 1
    do Rest
    expect b has no Brave

  example "a loan that two drafts renew still ends":
    given duel
    give Brave to b until after Fight
    for hero in [a, b]:
      do open_draft(hero)
      give Brave to b until after Rest
      do close_draft([])
    for hero in [a, b]: do apply_draft(hero)
    remove last(b.talents)
    do Round
    expect b has no Brave

  example "a spared thing keeps its changes":
    given duel
    do open_draft(a)
    for hero in [a, b]: add 1 to hero.wounds
    do close_draft([a])
    expect [a.wounds, b.wounds] = [1, 0]

  example "a draft that is open as a round begins does not turn back the count":
    given duel
    do open_draft(a)
    do Round
    do close_draft([])
    expect round = 1
