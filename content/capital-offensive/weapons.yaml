# The special actions whose numbers the rulebook gives. The others are in stand-ins/weapons.yaml.

weapons:
  Plasma Cannon:
    source: Attack, the complete example
    dice: 5
    automiss: [3, 4]

  Laser Pistol:
    source: Attack step D
    dice: 3
    automiss: [1, 3]

keywords:
  Explosive:
    text: >-
      Thrown onto a free square. Attacks everyone next to that square and in sight of it, and no
      die is removed for range.
    source: Epaulette grenades
    ruling:
      - The thrower must see the square, and a throw that would catch nobody is not offered.
      - One attack roll serves for all who are caught, and each defends against it separately.
    assumption: The blast reaches all eight neighbouring squares, and does not spare friends.
    rules: |
      value caught(spot: Square) =
        all Character where range(spot, it.square) <= 1 and in_sight(spot, it.square)

      action Throw(character = bearer.owner,
          spot in squares()
            where is_free(it) and in_reach(bearer, it) and in_sight(character.square, it)
            showing "{it}, catching {caught(it)}")
          tagged act, attack, showing "Throw {bearer}":
        requires unused: bearer not in character.used else "already used this turn"
        requires loaded: bearer.stock != 0 else "none left"
        requires victims: any(caught(spot)) else "it would catch nobody"
        step attack: do Attack(character, bearer, spot, caught(spot))

      forbid Strike(weapon = bearer) because "it is thrown at a square"
      instead of Attack.check_range(weapon = bearer): say "An explosion needs no range check."
