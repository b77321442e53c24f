# STAND-INS. This scenario is ours.
scenarios:
  Gatustrid:
    text: >-
      A street fight among gutted houses, for two to four players. The low roofs can be climbed, and the
      tower in two moves.
    width: 120
    depth: 90
    camps: [[16, 45], [104, 45], [60, 14], [60, 76]]
    camp_radius: 12
    terrain:
      - {name: Tower, height: 8, outline: [[55, 40], [65, 40], [65, 50], [55, 50]]}
      - {name: Bakery, height: 4, outline: [[34, 58], [46, 58], [46, 68], [34, 68]]}
      - {name: Pharmacy, height: 4, outline: [[74, 22], [86, 22], [86, 32], [74, 32]]}
      - {name: Chapel, height: 4, outline: [[34, 20], [44, 20], [44, 32], [34, 32]]}
      - {name: Garage, height: 4, outline: [[76, 58], [86, 58], [86, 70], [76, 70]]}
      - {name: Gable, height: 6, outline: [[12, 62], [24, 62], [24, 64], [12, 64]]}
      - {name: Gable, height: 6, outline: [[96, 26], [108, 26], [108, 28], [96, 28]]}
      - {name: Barricade, height: 1.5, outline: [[33, 40], [35, 40], [35, 50], [33, 50]]}
      - {name: Barricade, height: 1.5, outline: [[85, 40], [87, 40], [87, 50], [85, 50]]}
      - {name: Low wall, height: 1.5, outline: [[53, 30], [67, 30], [67, 32], [53, 32]]}
      - {name: Low wall, height: 1.5, outline: [[53, 58], [67, 58], [67, 60], [53, 60]]}
      - {name: Rubble, height: 1.5, outline: [[18, 20], [24, 20], [24, 26], [18, 26]]}
      - {name: Rubble, height: 1.5, outline: [[96, 64], [102, 64], [102, 70], [96, 70]]}
