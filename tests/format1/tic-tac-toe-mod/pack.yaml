format: 1
name: tic-tac-toe-mod
version: "0.1"
requires: [tic-tac-toe]

# A card of a new kind, which every player is dealt. To change the game's own cards and rules
# instead, look them up with `rulewright show`.
tic_tac_toe_mod_cards:
  Tic Tac Toe Mod Banner:
    cheers: 1
    abilities: [Tic Tac Toe Mod Spirit]

tic_tac_toe_mod_abilities:
  Tic Tac Toe Mod Spirit:
    text: Cheers once more.
    rules: |
      modify bearer.cheers by +1

rules: |
  kind TicTacToeModCard in tic_tac_toe_mod_cards:
    cheers: Number
    abilities: list of TicTacToeModAbility = []
  kind TicTacToeModAbility on TicTacToeModCard in tic_tac_toe_mod_abilities

  after Setup:
    for player in players:
      let banner = create Tic Tac Toe Mod Banner(player = player)
      say "{player} raises the {banner}, to {banner.cheers} cheers."

examples: |
  example "Tic Tac Toe Mod Spirit adds a cheer":
    let banner = create Tic Tac Toe Mod Banner(player = first(players))
    expect banner.cheers = 2
