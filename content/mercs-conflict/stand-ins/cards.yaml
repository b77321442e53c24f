# STAND-INS. The rulebook does not show the MegaCon sheets. If you own the game, type in yours
# here, and their abilities in corporate-abilities.yaml.
#
# Each Corporate sector has a number of `spaces`, of which some are `yellow`: those start with an
# Infrastructure die. `starts_with` is the Asset on the colour-marked space.

cards:
  CCC:
    colour: gold
    resource_spaces: 6
    starts_with: Military
    layout:
      - {like: Politics Sector, spaces: 3, yellow: 2}
      - {like: Espionage Sector, spaces: 2, yellow: 1}
      - {like: Economy Sector, spaces: 3, yellow: 2}
      - {like: Military Sector, spaces: 4, yellow: 2}
    corporate_abilities: [Rapid Response]
    influence: War Bonds
    contract: Shock Assault
    source: >-
      The examples give 7 Infrastructure dice, a Military Asset, 6 Resource spaces, 4 Military
      spaces, and 2 Espionage spaces of which one is yellow.
    assumption: The rest of the layout, and all the abilities.

  USCR:
    colour: red
    resource_spaces: 5
    starts_with: Politics
    layout:
      - {like: Politics Sector, spaces: 3, yellow: 1}
      - {like: Espionage Sector, spaces: 3, yellow: 2}
      - {like: Economy Sector, spaces: 3, yellow: 2}
      - {like: Military Sector, spaces: 3, yellow: 2}
    corporate_abilities: [Iron Curtain]
    influence: Conscription
    contract: Heavy Assault
    source: The examples give 7 Infrastructure dice, a Politics Asset and 5 Resource spaces.
    assumption: The layout, and all the abilities.

  EU:
    colour: blue
    resource_spaces: 6
    starts_with: Economy
    layout:
      - {like: Politics Sector, spaces: 3, yellow: 2}
      - {like: Espionage Sector, spaces: 3, yellow: 2}
      - {like: Economy Sector, spaces: 4, yellow: 2}
      - {like: Military Sector, spaces: 2, yellow: 1}
    corporate_abilities: [Executive Training, Common Market]
    influence: Sanctions
    contract: Surgical Strike
    source: The rulebook names EU, Inc. and its Executive Training.
    assumption: Everything else.

  KemVar:
    colour: violet
    resource_spaces: 5
    starts_with: Espionage
    layout:
      - {like: Politics Sector, spaces: 2, yellow: 1}
      - {like: Espionage Sector, spaces: 4, yellow: 2}
      - {like: Economy Sector, spaces: 3, yellow: 2}
      - {like: Military Sector, spaces: 3, yellow: 2}
    corporate_abilities: [Covert Funding]
    influence: Insider Trading
    contract: Ghost Raid
    assumption: The rulebook does not name the fourth MegaCon. This whole sheet is invented.
