sides:
  Partnership Collective:
    text: Wins by taking all three Toughs into detention.
    source: Mission Objective; Setup
    fate: destroyed
    figures: [Drone, Drone, Drone, Drone, Drone, Drone, Drone, Drone]

  Tagon's Toughs:
    text: Wins by blockading every teraport gate and destroying every drone on the board.
    source: Mission Objective; Setup
    fate: taken into detention
    figures: [Tagon, Schlock, Elf]
