# STAND-INS. This scenario is ours.
scenarios:
  Skrotupplaget:
    text: >-
      Three forces close on a scrapyard full of vehicles and loot. Its walled compound holds a terminal
      with a Nemesis chip, and a laboratory. With two players, the third camp stays empty.
    width: 120
    depth: 90
    camps: [[16, 20], [104, 20], [60, 77]]
    camp_radius: 11
    terrain:
      - {name: Compound wall, height: 6, outline: [[48, 30], [72, 30], [72, 32], [48, 32]]}
      - {name: Compound wall, height: 6, outline: [[48, 32], [50, 32], [50, 38], [48, 38]]}
      - {name: Compound wall, height: 6, outline: [[70, 32], [72, 32], [72, 38], [70, 38]]}
      - {name: Compound wall, height: 6, outline: [[48, 46], [55, 46], [55, 48], [48, 48]]}
      - {name: Compound wall, height: 6, outline: [[65, 46], [72, 46], [72, 48], [65, 48]]}
      - {name: Container, height: 4, outline: [[22, 48], [34, 48], [34, 54], [22, 54]]}
      - {name: Container, height: 4, outline: [[86, 48], [98, 48], [98, 54], [86, 54]]}
      - {name: Shed, height: 4, outline: [[54, 6], [66, 6], [66, 14], [54, 14]]}
      - {name: Tyre stack, height: 1.5, outline: [[34, 26], [36, 26], [36, 34], [34, 34]]}
      - {name: Tyre stack, height: 1.5, outline: [[84, 26], [86, 26], [86, 34], [84, 34]]}
      - {name: Tyre stack, height: 1.5, outline: [[55, 60], [65, 60], [65, 62], [55, 62]]}
      - {like: Port, outline: [[55, 46], [65, 46], [65, 48], [55, 48]]}
    fixtures:
      - {unit: {like: Terminal, chips: [Nemesischip, Kontrollchip]}, spot: [55, 36]}
      - {unit: Förfallet laboratorium, spot: [64, 37]}
      - {unit: Sjukhus, spot: [28, 76]}
      - {unit: Kontrollpanel, spot: [52, 52]}
      - {unit: Gaskran, spot: [60, 42]}
      - {unit: Fjärrmina, spot: [44, 22]}
      - {unit: Eldtorn, spot: [68, 52]}
      - {unit: Lastbil, spot: [18, 38]}
      - {unit: Liten lastbil, spot: [102, 38]}
      - {unit: Motorcykel, spot: [44, 74]}
      - {unit: Motorcykel, spot: [76, 74]}
      - {unit: Tankchassi, spot: [60, 21]}
      - {unit: Låda, spot: [32, 14]}
      - {unit: Låda, spot: [88, 14]}
      - {unit: Låda, spot: [60, 64.5]}
      - {unit: Vapengömma, spot: [69, 42]}
      - {unit: Skrothög, spot: [40, 42]}
      - {unit: Skrothög, spot: [80, 42]}
      - {unit: Skrothög, spot: [34, 64]}
      - {unit: Skrothög, spot: [86, 64]}
