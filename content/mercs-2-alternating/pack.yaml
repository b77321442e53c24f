# yaml-language-server: $schema=../../schemas/mercs-2.schema.json
format: 1
name: mercs-2-alternating
version: "1.0"
title: Alternating activations
text: >
  A house rule that changes the order of turns. Players take it in turns to activate their figure with the
  highest initiative, so nobody acts simultaneously. The first player changes every round.
requires: ["mercs-2 >=1.0,<2"]

rules: |
  value waiting_turns(player: Player) = all Turn where it.merc.player = player
  value urgent_turn = first(all Turn where it.initiative = immediately)

  replace phase Action:
    turns for player in play_order where any(waiting_turns(it)), repeating:
      do TakeTurns([waiting_turns(player) highest by priority(it)])
      # What an ability grants at once does not wait for the other side.
      while urgent_turn != none: do TakeTurns([urgent_turn])

  rule first_player_changes:
    after Refresh: set setup_order to play_order - [first(play_order)] + [first(play_order)]

examples: |
  kind Witness:
    track seen: list of Figure = []
    before Activation: add merc to seen

  situation three_figures:
    given duel
    let friend = create CCC Medic(player = shooter.player, at = point(12in, 16in))
    let witness = create Witness

  example "The sides alternate, whatever their initiatives":
    given three_figures
    do SetInitiative(shooter, 8)
    do SetInitiative(friend, 9)
    do SetInitiative(victim, 1)
    do Action
    expect witness.seen = [friend, victim, shooter]

  example "An activation at once does not wait":
    given three_figures
    do SetInitiative(victim, 5)
    create Turn(merc = shooter, initiative = immediately)
    create Turn(merc = friend, initiative = immediately)
    do Action
    expect witness.seen = [shooter, friend, victim]

  example "The other player starts the next round":
    given three_figures
    do Refresh
    do SetInitiative(shooter, 10)
    do SetInitiative(victim, 1)
    do Action
    expect witness.seen = [victim, shooter]
