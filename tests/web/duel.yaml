# A small game with everything that a page must handle: secrets, a table, and unfriendly text.
format: 1
name: duel
title: "Duel </title></script><img src=x>"
unit: cm
teams: {from: [cards], default: [Ann, Bob]}
display:
  badges: [marks]
  cards: {size: [80mm, 50mm], color: paint, front: [stats, skills]}
cards:
  Ann: {stats: {stride: 10, life: 2}, paint: "#0f0", skills: [Keen 2]}
  Bob: {stats: {stride: 10, life: 3}, paint: "red;background:url(x)", text: "<img src=x> & co"}
skills:
  Keen:
    text: Adds {amount} to each shot.
    rules: |
      amount: Number
      modify aim(who = bearer) by amount
marks:
  Hurt: {text: It has been hit., text_only: It is only a reminder.}
rules: |
  kind Fighter is Piece in cards:
    stats:
      stride: Length
      life: Number
    paint: Text
    height: Length = 3cm
    skills: list of Skill = []
    track marks: list of Mark = []
    track word = ""
    modify color(thing = self) to paint
    modify caption(thing = self) to "life {life}{word}"
    modify overlays(thing = self) to [circle(self, stride)]
  kind Skill on Fighter in skills
  kind Mark on Fighter in marks
  kind Trap is Piece:
    modify hidden(thing = self) to viewer != player

  setting traps: Truth = false
  setting by_eye: Truth = false
  event Act(who: Fighter):
    offer [Walk, Fire, Stumble](who), or "Wait"
  value aim(who: Fighter) = 0
  modify roster to all Fighter where it.player = player
  modify spotlight to Act.who during Act
  modify overlays by [circle(Fire.foe, 5cm)] during Fire

  action Walk(who: Fighter, spot in around(who, 5cm, 4)):
    requires near: distance(centre(who), spot) <= who.stride else "too far"
    step go:
      set who.at to spot
      say "{who} walks. </script><img src=x>"
  action Fire(who: Fighter, foe in all Fighter where it != who):
    requires near: distance(who, foe) <= 20cm else "out of range"
    step shoot:
      let face = roll(d6)
      say "{who} fires: {explain(face + aim)}."
      if face + aim >= 5:
        take 1 from foe.life
        give Hurt to foe
      if foe.life = 0: win who.player
  action Stumble(who: Fighter):
    say "{who} stumbles."
    set who.life to 1 / (who.life - who.life)

  setup:
    phase Muster:
      set table_width to 60cm
      set table_depth to 40cm
      if by_eye: set measuring to false
      for side in players:
        let card: Fighter = first(side.picks where it is Fighter each (if it is Ann then Ann else Bob))
        create card(player = side, at = point(25cm * side.seat - 5cm, 20cm))
        if traps: create Trap(player = side, at = point(10cm * side.seat, 5cm))
    phase Vows:
      together for who in all Fighter:
        choose vow in [" bold", " meek"], by who, asking "Which vow?":
          set who.word to vow
          say "{who} vows to be{vow}."
        may "Shout", by who: say "{who} shouts."
  round:
    phase Play:
      turns for who in all Fighter: do Act(who)
