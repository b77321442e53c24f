# STAND-INS. The rulebook's picture of the board is missing. If you own the game, type in tiles 4A,
# 5B, 7A and 8B here, or add a map of your own and play it with `--set map=NAME`.
#
# A square is [column, row]. A wall is the two squares that it separates.
#
#    8  G . . .|. . . .      a  airlock
#    7  . . . .|. . G .      G  teraport gate
#    6  . # . . . . . .      +  armoury
#    5  _ _ . . # . _ _      #  infrastructure
#    4  + . . . . . . .      |  wall to the right
#    3  . . # . . . . .      _  wall below
#    2  a . . .|. # . .
#    1  a a . +|. . . G
#       1 2 3 4 5 6 7 8

maps:
  Learning Game:
    source: Setup gives four 4x4 tiles, three gates, two armouries, and three airlocks on one tile.
    assumption: Where everything lies. The armouries are near the airlocks, as the Toughs are at home.
    columns: 8
    rows: 8
    airlocks: [[1, 1], [2, 1], [1, 2]]
    gates: [[8, 1], [1, 8], [7, 7]]
    armouries: [[4, 1], [1, 4]]
    infrastructure: [[3, 3], [6, 2], [2, 6], [5, 5]]
    walls:
      - [[4, 1], [5, 1]]
      - [[4, 2], [5, 2]]
      - [[4, 7], [5, 7]]
      - [[4, 8], [5, 8]]
      - [[1, 4], [1, 5]]
      - [[2, 4], [2, 5]]
      - [[7, 4], [7, 5]]
      - [[8, 4], [8, 5]]
