# yaml-language-server: $schema=../../schemas/mercs-2.schema.json
format: 1
name: mercs-2-points
version: "1.0"
title: Points
text: A house rule that gives every card a cost, and every team a limit.
requires: ["mercs-2 >=1.0,<2"]

rules: |
  assumption: "The book has no points. These costs follow a card's numbers, and are not playtested."
  extend Figure:
    # A card may state a `price`, which then stands in place of the formula.
    price: Number = none
    value cost = price otherwise 4 + 2 * blood + 2 * (armor otherwise 0) + move + count(abilities)

  setting points_limit: Number = 100

  value named_members(player: Player): list of Figure = player.picks where it is Figure
  value named_factions(player: Player): list of Faction = player.picks where it is Faction

  # A faction by itself is priced by its standard squad.
  modify team_cost to
    sum((if any(named_members(player)) then named_members(player) else named_factions(player).squad).cost)
  modify team_limit to points_limit

  extend Player:
    requires within_points: team_cost(self) <= team_limit(self)
      else "This team costs {team_cost(self)} points, and the limit is {team_limit(self)}."

  # A team that names too few cards fills up with what it can still afford, or plays short.
  rule recruits_are_paid_for:
    modify may_field to false
      if recruit not in player.lineup and sum(player.lineup.cost) + recruit.cost > team_limit(player)

examples: |
  example "A card costs 4, twice its blood and armor, its move, and 1 for each ability":
    expect CCC Leader.cost = 4 + 2 * CCC Leader.blood + 2 * CCC Leader.armor + CCC Leader.move + count(CCC Leader.abilities)

  example "A team may cost as much as the limit, and no more":
    let player = first(players)
    set player.picks to [CCC, CCC Leader, CCC Heavy]
    set points_limit to CCC Leader.cost + CCC Heavy.cost
    expect team_cost(player) = points_limit and not refused_with("points")
    take 1 from points_limit
    expect refused_with("and the limit is {points_limit}")

  example "A team that has spent its points recruits nobody else":
    let player = first(players)
    set player.picks to [CCC Leader]
    set points_limit to CCC Leader.cost
    do BuildTeam(player)
    expect player.lineup = [CCC Leader]
