# STAND-INS. The book prints no maps.
maps:
  Plaza:
    text: An open square around a low terrace, overlooked by two towers.
    assumption: The book prints no maps. This one is ours, and is the same from both sides.
    width: 36
    depth: 24
    features:
      - {name: Terrace, height: 2.5, floor: true,
         outline: [[15.5, 9.5], [20.5, 9.5], [20.5, 14.5], [15.5, 14.5]]}
      - {name: Tower, height: 5, floor: true, outline: [[4, 5], [8, 5], [8, 9], [4, 9]]}
      - {name: Tower, height: 5, floor: true, outline: [[28, 15], [32, 15], [32, 19], [28, 19]]}
      - {name: Wall, height: 3, outline: [[11, 5], [15, 5], [15, 5.5], [11, 5.5]]}
      - {name: Wall, height: 3, outline: [[21, 18.5], [25, 18.5], [25, 19], [21, 19]]}
      - {name: Wall, height: 3, outline: [[24, 8], [24.5, 8], [24.5, 12], [24, 12]]}
      - {name: Wall, height: 3, outline: [[11.5, 12], [12, 12], [12, 16], [11.5, 16]]}
      - {name: Planter, height: 1, outline: [[19, 5.5], [23, 5.5], [23, 6.25], [19, 6.25]]}
      - {name: Planter, height: 1, outline: [[13, 17.75], [17, 17.75], [17, 18.5], [13, 18.5]]}
      - {name: Planter, height: 1, outline: [[28, 6], [31, 6], [31, 6.75], [28, 6.75]]}
      - {name: Planter, height: 1, outline: [[5, 17.25], [8, 17.25], [8, 18], [5, 18]]}
    ladders:
      - {name: Ladder, foot: [6, 4.3]}
      - {name: Ladder, foot: [30, 19.7]}
    sites: [[7, 13], [18, 12], [29, 11]]
    named_zones:
      - {name: West Yard, outline: [[0, 3], [3, 3], [3, 21], [0, 21]]}
      - {name: North Yard, outline: [[15, 21], [33, 21], [33, 24], [15, 24]]}
      - {name: Compound, outline: [[13, 7], [23, 7], [23, 17], [13, 17]]}
    named_exits:
      - {name: East Gate, outline: [[33, 4], [36, 4], [36, 12], [33, 12]]}
      - {name: North Gate, outline: [[4, 21], [13, 21], [13, 24], [4, 24]]}
