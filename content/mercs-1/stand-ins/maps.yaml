# STAND-INS. The book prints no maps.
# Heights are whole levels of 0.75 inches. 2.0's maps are drawn to its own elevations, so they are left out.
# So are the scenarios that were made for them.
remove: {maps: [Depot, Plaza], scenarios: [Escort, Raid, Last Stand], extras: [Courier]}

maps:
  Refinery:
    text: Blast walls hide both squads as they arrive. Between them lie an office, tanks and sandbags.
    source: Setup
    assumption: The book prints no maps. This one is ours, and is the same from both sides.
    width: 36
    depth: 24
    features:
      - {name: Blast Wall, height: 2.25, outline: [[6.5, 4.5], [11.5, 4.5], [11.5, 5], [6.5, 5]]}
      - {name: Blast Wall, height: 2.25, outline: [[15.5, 4.5], [20.5, 4.5], [20.5, 5], [15.5, 5]]}
      - {name: Blast Wall, height: 2.25, outline: [[24.5, 4.5], [29.5, 4.5], [29.5, 5], [24.5, 5]]}
      - {name: Blast Wall, height: 2.25, outline: [[6.5, 19], [11.5, 19], [11.5, 19.5], [6.5, 19.5]]}
      - {name: Blast Wall, height: 2.25, outline: [[15.5, 19], [20.5, 19], [20.5, 19.5], [15.5, 19.5]]}
      - {name: Blast Wall, height: 2.25, outline: [[24.5, 19], [29.5, 19], [29.5, 19.5], [24.5, 19.5]]}
      - {name: Office, height: 2.25, floor: true, outline: [[16, 10.5], [20, 10.5], [20, 13.5], [16, 13.5]]}
      - {name: Tank, height: 1.5, floor: true, outline: [[3, 12], [6, 12], [6, 15], [3, 15]]}
      - {name: Tank, height: 1.5, floor: true, outline: [[30, 9], [33, 9], [33, 12], [30, 12]]}
      - {name: Platform, height: 0.75, floor: true, outline: [[8, 7.5], [11, 7.5], [11, 9.5], [8, 9.5]]}
      - {name: Platform, height: 0.75, floor: true, outline: [[25, 14.5], [28, 14.5], [28, 16.5], [25, 16.5]]}
      - {name: Sandbags, height: 0.75, outline: [[22, 9], [24.5, 9], [24.5, 9.5], [22, 9.5]]}
      - {name: Sandbags, height: 0.75, outline: [[11.5, 14.5], [14, 14.5], [14, 15], [11.5, 15]]}
      - {name: Hoarding, height: 1.5, flimsy: true, outline: [[26, 9], [28, 9], [28, 9.25], [26, 9.25]]}
      - {name: Hoarding, height: 1.5, flimsy: true, outline: [[8, 14.75], [10, 14.75], [10, 15], [8, 15]]}
    ladders:
      - {name: Stairs, foot: [18, 9.8]}
      - {name: Stairs, foot: [18, 14.2]}
    sites: [[9, 12], [18, 12], [27, 12]]

rules: |
  replace setting map: Map = Refinery

  # Menus and bots are offered three places behind each wall. A person may name any other.
  replace value home_spots(player: Player) = flatten([6, 3, 9] each abreast(player, home_spot(player, it)))

  value abreast(player: Player, middle: Point) = [0in, 1.3in, -1.3in] each toward(middle, forward(player) + 90, it)
