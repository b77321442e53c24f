# STAND-INS. The book prints no maps.
maps:
  Depot:
    text: A warehouse in the middle of a yard, with containers to climb and barricades to crouch behind.
    assumption: The book prints no maps. This one is ours, and is the same from both sides.
    width: 36
    depth: 24
    features:
      - {name: Warehouse, height: 5, floor: true, outline: [[15, 10], [21, 10], [21, 14], [15, 14]]}
      - {name: Container, height: 2.5, floor: true, outline: [[7, 6], [12, 6], [12, 8.5], [7, 8.5]]}
      - {name: Container, height: 2.5, floor: true, outline: [[24, 15.5], [29, 15.5], [29, 18], [24, 18]]}
      - {name: Wall, height: 3, outline: [[24, 6], [28, 6], [28, 6.5], [24, 6.5]]}
      - {name: Wall, height: 3, outline: [[8, 17.5], [12, 17.5], [12, 18], [8, 18]]}
      - {name: Barricade, height: 1, outline: [[16, 5.5], [20, 5.5], [20, 6], [16, 6]]}
      - {name: Barricade, height: 1, outline: [[16, 18], [20, 18], [20, 18.5], [16, 18.5]]}
      - {name: Barricade, height: 1, outline: [[2.5, 10], [5.5, 10], [5.5, 10.5], [2.5, 10.5]]}
      - {name: Barricade, height: 1, outline: [[30.5, 13.5], [33.5, 13.5], [33.5, 14], [30.5, 14]]}
      - {name: Crates, height: 1, outline: [[11, 12.5], [12.5, 12.5], [12.5, 14], [11, 14]]}
      - {name: Crates, height: 1, outline: [[23.5, 10], [25, 10], [25, 11.5], [23.5, 11.5]]}
    ladders:
      - {name: Ladder, foot: [18, 9.3]}
      - {name: Ladder, foot: [18, 14.7]}
    sites: [[8, 12], [18, 12], [28, 12]]
    named_zones:
      - {name: West Yard, outline: [[0, 3], [3, 3], [3, 21], [0, 21]]}
      - {name: North Yard, outline: [[15, 21], [33, 21], [33, 24], [15, 24]]}
      - {name: Compound, outline: [[13, 7], [23, 7], [23, 17], [13, 17]]}
    named_exits:
      - {name: East Gate, outline: [[33, 4], [36, 4], [36, 12], [33, 12]]}
      - {name: North Gate, outline: [[4, 21], [13, 21], [13, 24], [4, 24]]}
