# A game of one roll, with something kept on the game, the players, their cards and those cards' kit.
format: 1
name: ladder
version: "1.0"
teams: {from: [clubs, cards], default: [Reds, Blues]}
clubs: {Reds: {}, Blues: {}}
cards:
  Runner: {cost: 3, kit: [Boots]}
  Giant: {cost: 8}
gear:
  Boots: {text_only: They only wear out.}
scars:
  Limp: {text_only: It only shows.}
rules: |
  scale Rank: novice, master
  kind Club in clubs
  kind Gear on Athlete in gear:
    track wear = 0, kept
  kind Scar on Athlete in scars
  kind Athlete in cards:
    cost: Number
    kit: list of Gear = []
    track fame = cost * 10, kept
    track scars: list of Scar = [], kept
  track games = 0, kept
  track longest: Length = 0mm, kept
  extend Player:
    track wins = 0, kept
    track rank: Rank = novice, kept
    track motto = "", kept
    track trophies: list of Number = [], kept

  setup:
    phase Muster:
      for player in players:
        for pick in player.picks where it is Athlete: create pick(player = player)
        say "{player} has {player.wins} wins."
      for athlete in all Athlete: say "{athlete}: fame {athlete.fame}, {athlete.scars}, wear {athlete.kit.wear}."
  round:
    phase Bout:
      choose victor in players, by first(players): win victor

  after GameEnd:
    add 1 to games
    add 1in to longest
    for player in winners:
      add 1 to player.wins
      add games to player.trophies
      set player.rank to master
      set player.motto to "No: 007 # yes"
    for athlete in all Athlete:
      add position(all Athlete, athlete) to athlete.fame
      for item in athlete.kit: add 2 to item.wear
      if athlete.player not in winners: give Limp to athlete
