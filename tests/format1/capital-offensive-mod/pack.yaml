format: 1
name: capital-offensive-mod
version: "0.1"
requires: [capital-offensive]

cards:
  Capital Offensive Mod Recruit:
    letter: R
    health: 3
    armour: 1
    mobility: {dice: 2, keep: highest}
    actions: 2
    defence: 2
    weapons: [Sidearm]
    abilities: [Capital Offensive Mod Instinct]

abilities:
  Capital Offensive Mod Instinct:
    text: Rolls 1 more defence die once its armour is gone.
    rules: |
      modify bearer.defence by +1 if bearer.armour = 0

patch:
  sides:
    Tagon's Toughs:
      figures: {add: [Capital Offensive Mod Recruit], remove: [Elf]}

examples: |
  example "Capital Offensive Mod Instinct adds a defence die without armour":
    given floor
    let recruit = create Capital Offensive Mod Recruit(player = mercenaries, square = square(1, 1), armour = 0)
    # The third defence die stops a hit of 5.
    dice 1, 1, 6
    do Defence(recruit, [5])
    expect recruit.health = 3
