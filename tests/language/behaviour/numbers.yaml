talents:
  Surge:
    again: stack
    rules: |
      modify bearer.might times 3 / 2
  Sprint:
    rules: |
      modify bearer.speed times 1.5
  Thick Hide:
    rules: |
      before Burn(target = bearer): take 2 from amount
rules: |
  event Burn(target: Hero, amount: Number at least 0 at most 4): add amount to target.wounds
  track vip: Hero = none
  modify score(player = vip.player) by +5 if vip != none

  example "a fraction multiplies, and the total is rounded once":
    given duel
    give Surge to a
    give Sprint to a
    expect a.might = 4 and a.speed = 3
    give Surge to a
    set a.might to 7
    expect a.might = 15
    expect 3 / 2 * b.might = 4 and b.might * (2 / 3) = 2 and 5in * 0.5 = 2.5in

  example "a parameter keeps within its bounds":
    given duel
    give Thick Hide to a
    do Burn(a, 1)
    do Burn(b, 9)
    expect a.wounds = 0 and b.wounds = 4

  example "set never stores a thing's own modifiers":
    given duel
    give Brave to a
    give Brave to b
    set a.might to max(0, a.might - 1)
    expect a.might = 3
    set a.might to b.might
    expect base(a.might) = 4

  example "a sum of dice rolls each":
    dice 6, 5, 8, 3, 1
    let totals = [roll(d6 + d6), roll(d8 + 2), roll(d4 - d4 + 1)]
    expect totals = [11, 10, 3]

  example "take drops one die of a tie":
    let pool = [1, 4, 1]
    take lowest(pool) from pool
    expect pool = [4, 1]

  example "any rolls for every member":
    dice 6, 1, 1
    let has_six = any(1..3 where roll(d6) = 6)
    expect has_six

  example "add rolls once for whom it changes":
    given duel
    dice b
    add 1 to roll([a, b]).wounds
    expect a.wounds = 0 and b.wounds = 1

  example "a condition guards its pattern":
    given duel
    expect score(a.player) = 0
    set vip to a
    expect score(a.player) = 5 and score(b.player) = 0
