talents:
  Mentor:
    rules: |
      grant Brave if bearer.wounds = 0
  Patron:
    rules: |
      grant Brave
      grant Lucky
  Tutor:
    rules: |
      grant Keen(5) if bearer.wounds = 0
  Lucky:
    rules: |
      before Wound(target = bearer), once per Game: cancel
  Piled: {like: Brave, again: stack}
  Hoarder:
    rules: |
      grant Piled
  Hexed:
    rules: |
      knack: Talent
      deny knack to bearer
  Herald:
    rules: |
      after Enter if thing is Brave: add "gained" to log
      after Leave if thing is Brave: add "lost" to log
heroes:
  Veteran: {like: Knight, talents: [Brave, Keen 1]}
  Smith: {like: Knight, pack: [Sword, {name: Axe, edge: 3}, {name: Club, edge: 1}]}
  Raider: {like: Knight, pack: [{name: Spear, edge: 2}, {name: Axe, edge: 4}]}
rules: |
  event Act(hero: Hero)

  example "a trait that is written in place goes by its name":
    given duel(Smith)
    let spear = first(Raider.pack)
    expect a has no spear
    take spear from a
    give spear to a until after next Rest
    expect a has spear and a.pack.edge = [2, 3, 1, 2]
    do Rest
    give last(Raider.pack) to a
    give spear to a
    expect a.pack.edge = [2, 1, 4, 2]
    take spear from a
    expect a.pack.edge = [2, 1, 4]

  example "a loan that ends leaves the printed trait":
    given duel(Veteran)
    give Brave to a until after next Rest
    expect a.might = 4
    do Rest
    expect a has Brave and a.might = 4

  example "a loan has the say on a parameter while it lasts":
    given duel(Veteran)
    give Keen(3) to a until after next Rest
    expect strike(a, b) = 7
    do Rest
    expect strike(a, b) = 5

  example "so has a grant":
    given duel(Veteran)
    give Tutor to a
    expect strike(a, b) = 9
    do Wound(a)
    expect strike(a, b) = 5

  example "a short loan does not cut a long one short":
    given duel
    give Brave to a until after 2nd Rest
    give Brave to a until after next Rest
    do Rest
    expect a has Brave
    do Rest
    expect a has no Brave

  example "a trait counts once, however it was come by":
    given duel(Veteran)
    give Mentor to a
    give Patron to a
    expect a.might = 4 and count(a.talents where it is Brave) = 1
    take Brave from a
    expect a.might = 4 and count(all Brave) = 1

  example "it has one set of limits":
    given duel
    give Lucky to a
    give Patron to a
    do Wound(a)
    take Lucky from a
    do Wound(a)
    expect a has Lucky and a.wounds = 1

  example "unless it stacks":
    given duel
    give Piled to a
    give Hoarder to a
    expect a.might = 5

  example "deny takes a chosen trait":
    given duel(Veteran)
    give Hexed(a.Brave) to a
    expect a has no Brave and a has Keen and a.might = 3

  example "a grant is announced as it begins and ceases to hold":
    given duel
    give Herald to b
    give Mentor to a
    expect log = ["gained"]
    do Wound(a)
    expect log = ["gained", "lost"]

  example "a second source is no news":
    given duel(Veteran)
    give Herald to b
    give Mentor to a
    take Brave from a
    expect log = []

  example "a loan ends when its moment can no longer come":
    given duel
    give Brave to a until before next Act(hero = b)
    give Keen(1) to a until before next Act(hero = b), even out of play
    remove b
    expect a has no Brave and a has Keen

  example "and when the thing that it lasts while has left":
    given duel
    give Brave to a until after next Rest, while b
    remove b
    expect a has no Brave
