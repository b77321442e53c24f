# yaml-language-server: $schema=../../schemas/mercs-2.schema.json
format: 1
name: mercs-2-veterans
version: "1.0"
title: Veterans
text: A house rule that only touches cards. It adds two old hands, and rebalances three printed entries.
requires: ["mercs-2 >=1.0,<2"]

cards:
  - name: CCC Ghost
    like: CCC Sniper
    assumption: An invented card.
    stats: {reaction: 6, courage: 4}
    abilities: [Crack Shot, Cold Blooded]

  - name: USCR Old Guard
    faction: USCR
    assumption: An invented card.
    stats: {initiative: 0, reaction: 4, courage: 3, move: 2, blood: 3, armor: 3, armor_failure: 5, interact: 6}
    abilities: [Seen Worse]
    kit:
      - {name: Battle Rifle, ranges: [short, medium, long], dice: 2, firing_number: 6, strength: 2, keywords: [Aim]}

abilities:
  Cold Blooded:
    text: +1 to hit a wounded target.
    rules: |
      modify attack_roll(attacker = bearer) by +1 if target.wounds > 0

  Seen Worse:
    text: Once per game, a wound that would kill him leaves him 1 blood.
    rules: |
      before Wound(target = bearer) if amount >= bearer.health, once per Game:
        say "{bearer} has seen worse."
        set amount to bearer.health - 1
        if amount = 0: cancel

patch:
  cards:
    CCC Sniper:
      stats: {move: 2}
      kit: {Pistol: {dice: 2}}
    CCC Medic:
      abilities: {add: [Lucky]}

replace:
  abilities:
    Civilian:
      text: Attackers take 2 off their rolls against him, until he attacks.
      rules: |
        track armed = false
        modify attack_roll(target = bearer) by -2 if not armed
        after Attack(attacker = bearer): set armed to true

examples: |
  example "Cold Blooded helps only against a wounded target":
    given duel(attacker = CCC Ghost)
    expect attack_roll(shooter, gun, victim) = 1
    set victim.wounds to 1
    expect attack_roll(shooter, gun, victim) = 2

  example "Seen Worse survives one killing wound, but not two":
    given duel(target = USCR Old Guard)
    do Wound(victim, 5)
    expect victim.health = 1
    do Wound(victim, 1)
    expect victim is not in_play

  example "The CCC Sniper is slower, and his pistol is better":
    given duel(attacker = CCC Sniper)
    expect shooter.move = 2
    expect named(shooter.kit, "Pistol").dice = 2
    expect gun.dice = 1

  example "The CCC Medic is Lucky as well as Speedy":
    given duel(attacker = CCC Medic)
    expect shooter has Lucky and shooter has Speedy

  example "A Civilian is hard to hit until he attacks":
    given duel(attacker = CCC Sniper)
    give Civilian to victim
    expect attack_roll(shooter, gun, victim) = -1
    dice 1, 1
    do Attack(victim, first(victim.kit), shooter)
    expect attack_roll(shooter, gun, victim) = 1
