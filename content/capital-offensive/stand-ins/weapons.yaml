# STAND-INS. The rulebook gives no numbers for these special actions. If you own the game, type in
# those of the profile cards.

weapons:
  Arrest Warrant:
    dice: 2
    maximum_range: 1
    source: Mission Objective names it.
    assumption: Two dice, no AutoMiss values, and a range of one square.

  Sidearm:
    dice: 4
    automiss: [2]
    assumption: That Tagon has a gun, and its numbers.

  Epaulette Grenade:
    dice: 4
    maximum_range: 4
    uses: 2
    keywords: [Explosive]
    source: Setup gives Tagon two, and they are explosive.
    assumption: Four dice, no AutoMiss values, and a throw of four squares.
