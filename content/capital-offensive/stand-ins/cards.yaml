# STAND-INS. The rulebook does not show the profile cards. If you own the game, type in their
# numbers here. `source` lists what the rulebook does give, and `assumption` what we made up.
#
# mobility: how many dice to roll, which to keep (highest, median or lowest), and the number in
# the arrow, if there is one, as `limit`. The rulebook pictures these kinds of mobility, and says
# that the Toughs differ in it, but not who has which.

cards:
  Tagon:
    letter: T
    health: 4
    armour: 2
    mobility: {dice: 3, keep: median}
    actions: 3
    defence: 2
    weapons: [Sidearm, Epaulette Grenade]
    abilities: [Teraport Blockade, Reload]
    source: The grenades and both abilities are in the rulebook.
    assumption: All the numbers, and the sidearm.

  Schlock:
    letter: S
    health: 5
    armour: 2
    mobility: {dice: 2, keep: highest, limit: 4}
    actions: 3
    defence: 2
    weapons: [Plasma Cannon]
    abilities: [Teraport Blockade]
    source: The plasma cannon and the blockade are in the rulebook.
    assumption: All the numbers.

  Elf:
    letter: E
    health: 4
    armour: 2
    mobility: {dice: 3, keep: highest}
    actions: 3
    defence: 3
    weapons: [Laser Pistol]
    abilities: [Teraport Blockade]
    source: The laser pistol and the blockade are in the rulebook.
    assumption: All the numbers.

  Drone:
    letter: D
    paint: red
    health: 1
    armour: 0
    mobility: {dice: 3, keep: median}
    actions: 2
    defence: 2
    weapons: [Arrest Warrant]
    source: Health, defence, median mobility and the warrant are in the rulebook.
    assumption: Two actions, and no armour to start with.
