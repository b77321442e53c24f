talents:
  Layered:
    rules: |
      modify bearer.speed at most 9
      modify bearer.speed times 2
      modify bearer.speed by +1
      modify bearer.speed to 3
  Banner:
    rules: |
      amount: Number
      modify strike by +amount if attacker.player = bearer.player, not stacking
  Mentor:
    rules: |
      modify tutoring to 2, not stacking
  Legacy:
    rules: |
      modify strike by +1 if not bearer.in_play, even out of play
  Mirror:
    rules: |
      modify bearer.speed to base(bearer.speed) + base(bearer.might)
heroes:
  Veteran: {like: Knight, stats: {might: 4}, talents: [Brave], counted: [Brave]}
  Retired: {like: Veteran, talents: []}
  Recruit: {like: Knight, talents: [Brave]}
rules: |
  rule low_blow: modify strike by -1 if target.wounds > 0
  value tutoring: Number = none

  example "copies that do not stack can fill in a dash":
    given duel
    give Mentor to a
    give Mentor to b
    expect tutoring = 2

  example "modifiers apply in layers: set, add, multiply, bounds":
    given duel
    give Layered to a
    expect a.speed = 8 and base(a.speed) = 2 and b.speed = 2

  example "not stacking keeps the strongest copy":
    given duel
    let friend = create Knight(player = a.player)
    give Banner(1) to a
    give Banner(2) to friend
    expect strike(a, b) = 5
    remove friend
    expect strike(a, b) = 4
    take Banner from a
    expect strike(a, b) = 3

  example "a rule ends with its bearer, unless it is marked":
    given duel
    give Banner(1) to a
    give Legacy to a
    let friend = create Knight(player = a.player)
    remove a
    expect strike(friend, b) = 4 and a.might = 3 and a has Legacy

  example "base breaks a circle":
    given duel
    give Mirror to a
    give Brave to a
    expect a.speed = 5

  example "explain names every term":
    given duel
    give Brave to a
    give Keen(2) to a
    set b.wounds to 1
    expect explain(6 + strike(a, b)) = "6 +3 might +1 Brave +2 Keen -1 low blow = 11"
    expect explain(6) = "6"

  example "a counted trait never counts twice, yet is a real rule":
    let veteran = create Veteran
    let retired = create Retired
    let recruit = create Recruit
    expect veteran.might = 4 and retired.might = 3 and recruit.might = 4
    take Brave from veteran
    expect veteran.might = 3
