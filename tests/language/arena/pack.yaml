# A toy game for the language's tests. Each file under behaviour/ and mistakes/ is a mod of it.
format: 1
name: arena
heroes:
  Knight: {stats: {might: 3, speed: 2}}
  Squire: {like: Knight, stats: {might: 1}}
gear:
  Sword: {edge: 2}
talents:
  Brave:
    rules: |
      modify bearer.might by +1
  Keen:
    text: +{amount} to strike.
    rules: |
      amount: Number
      modify strike(attacker = bearer) by +amount
rules: |
  scale Mood: calm, tense, wild

  kind Hero in heroes:
    stats:
      might: Number
      speed: Number
    talents: list of Talent = []
    pack: list of Gear = []
    track wounds = 0
    value health = 5 - wounds

  kind Talent on Hero in talents
  kind Gear on Hero as owner in gear:
    edge: Number

  track log: list of Text = []
  value strike(attacker: Hero, target: Hero) = attacker.might

  event Wound(target: Hero, amount: Number = 1):
    step bleed: add amount to target.wounds
    step fall:
      if target.health <= 0: remove target

  tag deed(hero: Hero)

  action Hit(hero: Hero, target in all Hero where it != hero) tagged deed:
    requires foe: target.player != hero.player else "a friend"
    do Wound(target)

  round:
    phase Fight: add "fight" to log
    phase Rest: add "rest" to log

  situation duel(first_card: Hero = Knight):
    let a = create first_card(player = first(players), name = "A")
    let b = create Knight(player = last(players), name = "B")
