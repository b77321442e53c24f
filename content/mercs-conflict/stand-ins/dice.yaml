# STAND-INS. The rulebook does not show the reference cards. If you own the game, type in each
# die's six faces here, and what they do in faces.yaml. The supplies are the rulebook's.

dice:
  Infrastructure:
    supply: 15
    colour: yellow
    faces: [Resource 1, Resource 1, Resource 1, Resource 2, Resource 2, Resource 2]
    source: The examples roll 1 and 2 resources.
    assumption: Three faces of each.

  Politics:
    supply: 10
    colour: green
    faces: [Reparations, Legislation, Veto, Veto, Excuse, Resource 1]
    source: The examples show Reparations and Legislation on this die.
    assumption: The other four faces.

  Espionage:
    supply: 10
    colour: blue
    faces: [Overthrow, Sabotage, Disinformation, Defection, Resource 1, Resource 2]
    assumption: All six faces.

  Economy:
    supply: 10
    colour: grey
    faces: [Resource 2, Resource 3, Resource 3, Bailout, Influence, Influence]
    source: It gives more resources than Infrastructure, and bears the Influence face.
    assumption: The other faces, and that Influence appears twice.

  Military:
    supply: 10
    colour: red
    faces: [Strike, Strike, Barrage, Ambush, Entrench, MERCS]
    source: It bears Strike and the MERCS face.
    assumption: The other four faces.

  Leadership:
    supply: 2
    colour: white
    faces: [Fortress, Ambitious Move, Purge, Rally, Veto, Resource 3]
    source: Its faces are all different, and include Fortress and Ambitious Move.
    assumption: The other four faces.
