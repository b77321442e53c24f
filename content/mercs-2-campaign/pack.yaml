# yaml-language-server: $schema=../../schemas/mercs-2.schema.json
format: 1
name: mercs-2-campaign
version: "1.0"
title: Campaign
text: >
  A season of games, played with --campaign. Teams earn league points, veterans learn abilities, and the
  dead stay dead.
requires: ["mercs-2 >=1.0,<2"]

rules: |
  assumption: "The book has no campaign. All of these rules and numbers are ours."
  extend Player:
    track league_points = 0, kept
    track dead: list of Figure = [], kept
    # Those who were mustered for this game, whatever became of them.
    track mustered: list of Figure = []

  extend Figure:
    track experience = 0, kept
    track kills = 0, kept
    track learned: list of Ability = [], kept

  # After the game, a fallen figure dies on a d10 of this or less. With 10, every one does.
  setting fatal_roll: Number = 3
  value experience_per_ability = 3
  value teachable = [Lucky, Eagle Eye, Flesh Wound, Crack Shot, Heroic, Last Rites]

  rule the_dead_stay_dead:
    before BuildTeam.fill_up:
      for ghost in player.lineup where it in player.dead:
        say "{ghost} is dead, and leaves a place in the team."
        take ghost from player.lineup
    modify may_field to false if recruit in player.dead and recruit not in player.lineup
    before BuildTeam.enlist if any(player.dead) and not any(player.lineup), first:
      refuse "{player} has nobody left alive."

  rule veterans_remember:
    after BuildTeam:
      set player.mustered to members(player)
      for merc in player.mustered:
        for ability in merc.learned: give ability to merc

  rule kills_teach:
    after Kill if killer != none and killer.player != target.player and target is not Companion:
      add 1 to killer.kills
      add 1 to killer.experience

  rule the_aftermath:
    after GameEnd:
      say "# Aftermath"
      for player in players:
        add (if player in winners then 3 else if any(winners) then 0 else 1) to player.league_points
        for merc in player.mustered: do Debrief(merc)

  value lessons(merc: Figure) = teachable - merc.learned where it not in merc.card.abilities

  event Debrief(merc: Figure):
    step casualty:
      if not merc.fallen: stop
      let face = roll(d10)
      if face <= fatal_roll:
        say "{merc} rolls {face}, and is dead for good."
        add merc.card to merc.player.dead
        cancel
      say "{merc} rolls {face}, and will recover."
    step reward: add (if merc.fallen then 1 else 2) to merc.experience
    step learn:
      repeat merc.experience / experience_per_ability - count(merc.learned) times:
        choose ability in lessons(merc), by merc, asking "What does {merc} learn?":
          add ability to merc.learned
          say "{merc} learns {ability}."

examples: |
  example "A win is worth 3 league points, and a draw 1":
    given duel
    do Kill(victim)
    do CheckVictory
    expect players.league_points = [3, 0]
    do Kill(shooter)
    do CheckVictory
    expect players.league_points = [4, 1]

  example "A survivor with a kill has 3 experience, and learns an ability":
    given duel
    set shooter.player.mustered to [shooter]
    do Kill(victim, shooter)
    answer "Heroic"
    do CheckVictory
    expect shooter.experience = 3 and shooter.kills = 1 and shooter.learned = [Heroic]
    expect winners() = [shooter.player]

  example "Tied figures who kill each other both have the kill":
    given duel(CCC Breacher, CCC Medic, medium)
    for merc in figures:
      do SetInitiative(merc, 5)
      set merc.wounds to 2
    answer to_act, to_act, "Shoot", "Shoot"
    dice 9, 1, 9, 9, 1, 9
    do Action
    expect shooter.kills = 1 and victim.kills = 1

  example "A veteran begins with what he has learned":
    let player = first(players)
    set player.picks to [CCC Leader, CCC Heavy, CCC Sniper, CCC Demo, CCC Medic]
    after next BuildTeam.enlist: add Heroic to first(members(player)).learned
    do BuildTeam(player)
    expect first(members(player)) has Heroic and last(members(player)) has no Heroic

  example "A fallen figure dies on 3, and recovers on 4":
    given duel
    do Kill(shooter)
    do Kill(victim)
    dice 3, 4
    do Debrief(shooter)
    do Debrief(victim)
    expect shooter.player.dead = [CCC Leader] and shooter.experience = 0
    expect victim.player.dead = [] and victim.experience = 1

  example "The dead are neither fielded nor recruited":
    let player = first(players)
    set player.picks to [CCC Leader, CCC Heavy, CCC Sniper, CCC Demo, CCC Medic]
    set player.dead to [CCC Leader, CCC Spotter]
    answer "CCC Gunner"
    do BuildTeam(player)
    expect CCC Leader not in player.lineup and count(members(player)) = 5
    expect "CCC Spotter" is not offered and "CCC Leader" is not offered
    expect player.mustered = members(player)

  example "A team with nobody alive cannot play":
    let player = first(players)
    set player.picks to [CCC Leader]
    set player.dead to cards(Figure)
    do BuildTeam(player)
    expect refused_with("nobody left alive")
