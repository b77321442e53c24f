# yaml-language-server: $schema=../../schemas/mercs-2.schema.json
format: 1
name: mercs-2-bell-curve
version: "1.0"
title: Bell curve
text: >
  A house rule that changes the dice. Wherever the game rolls a d10, roll two d6 and take 1 off; an 11
  counts as 10. Middling results are common, so every modifier matters more.
requires: ["mercs-2 >=1.0,<2"]

rules: |
  # The 36 ways for two d6 to fall.
  replace value die = [
    1,
    2, 2,
    3, 3, 3,
    4, 4, 4, 4,
    5, 5, 5, 5, 5,
    6, 6, 6, 6, 6, 6,
    7, 7, 7, 7, 7,
    8, 8, 8, 8,
    9, 9, 9,
    10, 10, 10
  ]

  # The game takes its initiatives from the die's faces, which now repeat.
  replace value initiatives = 1..10

examples: |
  example "A 6 is six times as likely as a 1":
    expect count(die) = 36
    expect count(die where it = 6) = 6 and count(die where it = 1) = 1

  example "Each initiative is still offered once":
    given duel(attacker = CCC Sniper)
    dice 6
    answer 7
    do RollInitiative(shooter)
    expect shooter.acts_on = 7
    expect count(initiatives) = 10
