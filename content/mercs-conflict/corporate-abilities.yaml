# The one corporate ability that the rulebook describes. The others are in stand-ins/.

corporate_abilities:
  Executive Training:
    text: The Leadership die takes a space in the Resource sector.
    source: Move them to the Resource sector
    rules: |
      modify takes_space(piece = Leadership) to true if piece.owner = owner
