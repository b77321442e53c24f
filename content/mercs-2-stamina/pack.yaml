format: 1
name: mercs-2-stamina
version: "1.0"
title: Stamina
text: >
  A house rule that adds a stat, an action, a status and a phase. A figure may spend stamina to sprint
  1 movement point further, and gets it back by going a round without.
requires: ["mercs-2 >=1.0,<2"]

statuses:
  Sprinting:
    text: Has 1 more movement point and takes 1 off its attack rolls, until the Rest phase.
    rules: |
      modify bearer.move by +1
      modify attack_roll(attacker = bearer) by -1

patch:
  cards:
    CCC Heavy: {stats: {stamina: 1}}
    USCR Behemoth: {stats: {stamina: 1}}

rules: |
  extend Figure:
    stats:
      stamina: Number = 2
    track fatigue = 0

  action Sprint(merc: Figure) tagged free:
    requires breath: merc.fatigue < merc.stamina else "out of breath"
    requires fresh: merc has no Sprinting and not merc.acted else "too late in this round"
    requires legs: merc.move > 0 else "it cannot move"
    step sprint:
      add 1 to merc.fatigue
      give Sprinting to merc
      say "{merc} breaks into a sprint."

  phase Rest after Action:
    step recover:
      for merc in figures where it.fatigue > 0 and it has no Sprinting:
        take 1 from merc.fatigue
        say "{merc} gets some breath back."
    step slow_down: remove all Sprinting

examples: |
  example "Sprinting trades aim for speed until the Rest phase":
    given duel(attacker = CCC Leader)
    let aim = attack_roll(shooter, gun, victim)
    answer "Sprint"
    do Activation(shooter)
    expect shooter.move = 3
    expect attack_roll(shooter, gun, victim) = aim - 1
    do Rest
    expect shooter.move = 2

  example "A Heavy has breath for one sprint, and needs a round to get it back":
    given duel(attacker = CCC Heavy)
    do Sprint(shooter)
    do Rest
    expect refusal(Sprint(shooter)) = "out of breath"
    do Rest
    expect Sprint(shooter) is allowed
