# yaml-language-server: $schema=../../schemas/mercs-2.schema.json
format: 1
name: mercs-2-free-for-all
version: "1.0"
title: Free-for-all
text: >
  A house rule that changes the number of players and victory. Three or four smaller teams start on
  different edges. Each kill scores a point, and the first team with three wins.
requires: ["mercs-2 >=1.0,<2"]
players: [3, 4]
teams:
  default: [CCC, USCR, KemVar, Sefadu]

rules: |
  setting kills_to_win: Number = 3
  requires some_kills: kills_to_win >= 1 else "kills_to_win is {kills_to_win}, and must be at least 1."

  rule small_teams: modify team_size by -2

  rule kills_score:
    after Kill if killer != none and killer.player != target.player and target is not Companion:
      add 1 to killer.player.points
      say "{killer.player} scores a kill, and has {killer.player.points}."

  extend CheckVictory:
    step kills after elimination:
      if any(survivors where it.points >= kills_to_win): do JudgeTheField

examples: |
  situation three_sides:
    given duel
    let third = create KemVar Leader(player = item(players, 2), at = point(2in, 2in))
    add KemVar Leader to third.player.lineup

  example "Three play, with three figures each":
    expect count(players) = 3
    do JoinFaction(first(players), CCC)
    expect team_size(first(players)) = 3

  example "Killing an enemy scores, and killing a teammate does not":
    given three_sides
    let friend = create CCC Medic(player = shooter.player, at = point(12in, 16in))
    do Kill(friend, shooter)
    expect shooter.player.points = 0
    do Kill(victim, shooter)
    expect shooter.player.points = 1

  example "The third kill wins while another team still stands":
    given three_sides
    set shooter.player.points to 2
    do Refresh
    expect not any(winners())
    do Kill(victim, shooter)
    do Refresh
    expect winners() = [shooter.player]
