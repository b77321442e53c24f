# STAND-INS. The rulebook gives no numbers for these special actions. If you own the game, type in
# those of the profile cards.

weapons:
  Arrest Warrant:
    dice: 3
    maximum_range: 1
    source: Mission Objective names it.
    assumption: Three dice, no AutoMiss values, and a range of one square.

  Sidearm:
    dice: 3
    automiss: [1, 3]
    assumption: Tagon has a gun, as good as Elf's laser pistol.

  Epaulette Grenade:
    dice: 4
    maximum_range: 4
    uses: 2
    keywords: [Explosive]
    source: Setup gives Tagon two, and they are explosive.
    assumption: Four dice, no AutoMiss values, and a throw of four squares.
