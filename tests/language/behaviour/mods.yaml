patch:
  heroes:
    Knight: {stats: {speed: 7}, talents: {add: [Brave]}}
  talents:
    Keen:
      rules:
        add: |
          modify bearer.speed by +amount
disable:
  talents: [Brave]
rules: |
  extend Hit:
    replace requires foe: target.player = hero.player else "a foe"
  disable Rest
  replace value strike(attacker: Hero, target: Hero) = attacker.speed
  replace Wound.bleed: add 2 * amount to target.wounds
  extend Wound:
    step groan before fall: add "groan" to log
  extend Hero:
    track mood = furious
  extend scale Mood: furious

  example "a mod patches, replaces, disables and extends":
    given duel(Squire)
    let friend = create Knight(player = a.player)
    do Hit(a, friend)
    expect refusal(Hit(a, b)) = "a foe"
    do Round
    expect friend.wounds = 2 and log = ["groan", "fight"] and a.mood > wild
    expect a.speed = 7 and a.might = 1 and a has no Brave
    give Keen(1) to a
    expect strike(a, b) = 9
