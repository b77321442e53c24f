format: 1
name: europas-ruiner-mod
version: "0.1"
requires: [europas-ruiner]

cards:
  - name: Europas Ruiner Mod Recruit
    faction: Zonfolk
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    abilities: [Europas Ruiner Mod Instinct]
    kit: [Karbin]

skills:
  Europas Ruiner Mod Instinct:
    text: Has 2 more Pansar until it moves.
    rules: |
      modify bearer.pansar by +2 if bearer.moves_made = 0

examples: |
  example "Europas Ruiner Mod Instinct protects a figure that stands still":
    given faceoff(ours = Europas Ruiner Mod Recruit)
    expect hero.pansar = 7
    set hero.moves_made to 1
    expect hero.pansar = 5
