# STAND-INS. This scenario is ours.
scenarios:
  Forskningsstationen:
    text: >-
      Two forces enter an abandoned research station. Each has a working laboratory near its camp, and
      the Nemesis laboratory stands in the hall between them. Bring a surgeon.
    width: 120
    depth: 90
    camps: [[14, 45], [106, 45]]
    camp_radius: 11
    terrain:
      - {name: Hall wall, height: 6, outline: [[46, 30], [66, 30], [66, 32], [46, 32]]}
      - {name: Hall wall, height: 6, outline: [[46, 32], [48, 32], [48, 50], [46, 50]]}
      - {name: Hall wall, height: 6, outline: [[54, 58], [74, 58], [74, 60], [54, 60]]}
      - {name: Hall wall, height: 6, outline: [[72, 40], [74, 40], [74, 58], [72, 58]]}
      - {name: Ward, height: 4, outline: [[32, 66], [42, 66], [42, 76], [32, 76]]}
      - {name: Ward, height: 4, outline: [[78, 14], [88, 14], [88, 24], [78, 24]]}
      - {name: Low wall, height: 1.5, outline: [[32, 20], [34, 20], [34, 32], [32, 32]]}
      - {name: Low wall, height: 1.5, outline: [[86, 58], [88, 58], [88, 70], [86, 70]]}
    fixtures:
      - {unit: Nemesislaboratorium, spot: [60, 45]}
      - {unit: Laboratorium, spot: [20, 62]}
      - {unit: Laboratorium, spot: [100, 28]}
      - {unit: Sjukhus, spot: [60, 78]}
      - {unit: Låda, spot: [60, 12]}
