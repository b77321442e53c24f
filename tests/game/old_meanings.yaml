# Small games, each with the story that the first release told of it with seed 1.
game: |
  format: 1
  name: old
  heroes:
    Knight: {might: 3}
    Squire: {might: 1}
    Paladin: {might: 5, talents: [Mentor]}
    Tinker: {might: 1, talents: [{name: Whittling}, {name: Whistling}]}
  talents:
    Brave:
      rules: |
        modify bearer.might by +1
    Keen:
      again: ignore
      rules: |
        amount: Number
        modify bearer.might by +amount
    Mentor:
      rules: |
        grant Brave if bearer.wounds > 0
        grant Keen(10) if bearer.wounds > 1
  rules: |
    kind Hero in heroes:
      might: Number
      talents: list of Talent = []
      track wounds = 0
    kind Talent on Hero in talents
    event Hurt(hero: Hero): add 1 to hero.wounds
    round:
      phase Play:
        let a = create Knight(name = "A")
        let b = create Squire(name = "B")
        do Story(a, b)
        draw
stories:
  any stops rolling:
    rules: |
      event Story(a: Hero, b: Hero):
        repeat 3 times:
          let hit = any(1..5 as n where roll(d6) > n)
          let following = roll(d20)
          say "{hit} {following}"
    told:
      - "true 15"
      - "true 9"
      - "true 16"
  add rolls twice:
    rules: |
      event Story(a: Hero, b: Hero):
        repeat 6 times: add 2 to roll([a, b]).wounds
        say "{a.wounds} {b.wounds}"
    told:
      - "6 4"
  false is a length:
    rules: |
      event Story(a: Hero, b: Hero): say "{if a.might > 5 then false else 1in}"
    told:
      - "1in"
  a fraction leads a product:
    rules: |
      event Story(a: Hero, b: Hero): say "{3 / 2 * a.might} {a.might * (1 + 1 / 2)}"
    told:
      - "3 3"
  cards in names:
    rules: |
      track model: Hero = Knight
      after Hurt(hero = model): say "the model is hurt"
      event Story(a: Hero, b: Hero):
        let models = [Knight]
        let both = [a, b]
        let nobody: Hero = none
        say "{a = model} {a != model} {a in models} {model not in both} {nobody in [Knight, none]}"
        say "{both - models}"
        if true: take model from both
        take models from both
        say "{both}"
        do Hurt(a)
    told:
      - "false true false true false"
      - "A and B"
      - "A and B"
  grants:
    rules: |
      after Enter if thing is Brave: say "{thing} enters"
      after Leave if thing is Brave: say "{thing} leaves"
      event Story(a: Hero, b: Hero):
        let c = create Paladin
        say "{c.talents}; {[a, c].talents}; {count(all Brave)}"
        give Brave to c
        give Brave to c
        give Keen(1) to c
        give Keen(2) to c
        repeat 2 times: do Hurt(c)
        say "{c.might}"
        remove c
    told:
      - "Brave enters"
      - "Mentor, Brave and Keen; Mentor, Brave and Keen; 1"
      - "Brave enters"
      - "Brave leaves"
      - "Brave enters"
      - "18"
      - "Brave leaves"
      - "Brave leaves"
  loans:
    rules: |
      event Story(a: Hero, b: Hero):
        give Brave to a
        if true: give Brave to a until after Hurt
        let kept = give Keen(1) to a until before 2nd Hurt(b) if hero.wounds < 9
        do Hurt(b)
        remove b
        say "{a.talents} {kept}"
    told:
      - "Keen Keen"
  the departed:
    rules: |
      value strike(hero: Hero) = 0
      extend Talent:
        modify strike(hero = bearer) by +2 during Story
      event Story(a: Hero, b: Hero):
        give Brave to a
        say "{a.might} {strike(a)}"
        remove a
        say "{a.might} {strike(a)}"
    told:
      - "4 2"
      - "3 0"
  traits written in place:
    rules: |
      event Story(a: Hero, b: Hero):
        let c = create Tinker
        give Brave to c
        if true: let knack = give first(Tinker.talents) to c
        say "{c.talents}"
    told:
      - "Whittling"
