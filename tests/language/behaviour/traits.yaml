talents:
  Piled: {like: Brave, again: stack}
  Stubborn: {like: Keen, again: ignore}
  Mentor:
    rules: |
      grant Brave if bearer.wounds = 0
  Dampener:
    rules: |
      deny Brave if it != bearer
  Mending:
    rules: |
      after Wound(target = bearer):
        let depth = amount
        after 2nd Rest: take depth from bearer.wounds
  Hopeful:
    rules: |
      grant Brave if any(all Hero where it != bearer and it has Brave)
heroes:
  Duelist:
    like: Knight
    talents: [Keen 2]
    variants:
      Keen:
        rules: |
          modify strike(attacker = bearer) by +amount * 10
rules: |
  example "a second give replaces, stacks or is ignored":
    given duel
    give Keen(1) to a
    give Keen(2) to a
    expect strike(a, b) = 5 and a.Keen.amount = 2
    give Piled to b
    give Piled to b
    expect b.might = 5
    give Stubborn(1) to b
    give Stubborn(4) to b
    expect strike(b, a) = 6 and count(b.talents) = 3

  example "a grant follows its condition and ends with its source":
    given duel
    give Mentor to a
    expect a has Brave and a.might = 4
    do Wound(a)
    expect a has no Brave and a.might = 3
    set a.wounds to 0
    take Mentor from a
    expect a has no Brave

  example "deny beats grant":
    given duel
    give Mentor to a
    give Brave to b
    give Dampener to b
    expect a has no Brave and a.might = 3 and b.might = 4

  example "two grants cannot hold each other up":
    given duel
    give Hopeful to a
    give Hopeful to b
    expect a has no Brave and b has no Brave

  example "until counts its moments":
    given duel
    give Brave to a until after 2nd Wound(target = b)
    do Wound(b)
    do Wound(a)
    expect a has Brave
    do Wound(b)
    expect a has no Brave

  example "a timer keeps the names it needs, and fires once":
    given duel
    give Mending to a
    do Wound(a, 2)
    do Round
    expect a.wounds = 2
    repeat 3 times: do Round
    expect a.wounds = 0

  example "a timer ends with its trait":
    given duel
    give Mending to a
    do Wound(a, 2)
    take Mending from a
    repeat 2 times: do Round
    expect a.wounds = 2

  example "setting the holder hands a trait over":
    given duel
    let sword = give Sword to a
    set sword.owner to b
    expect a.pack = [] and b.pack = [sword] and sword.player = b.player

  example "a card's variant stands in for the trait":
    given duel(Duelist)
    expect a has Keen and strike(a, b) = 23
