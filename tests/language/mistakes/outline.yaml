walls:
  Line: {height: 1, outline: [[0, 0], [1, 1]]}       # bad-outline
rules: |
  kind Wall is Terrain in walls
