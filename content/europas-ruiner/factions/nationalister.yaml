factions:
  Nationalister:
    text: Militias fighting for nations that the Union swallowed.
    source: "7. Nationalister"
    alignment: söndrande
    adjustment: 0
    standard_force: [Nationalist, Nationalist, Nationalistjätte, Partisan, Prickskytt,
                     Nationalistkapten]

cards:
  - name: Nationalist
    text: A militiaman. In kevlar it has Pansar 7.
    faction: Nationalister
    stats: {strid: 4, pansar: 6, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    kit: [Fältrock]
    mixed:
      - [Automatkarbin, Bajonett, Gasmask, {like: Handgranat, uses: 2}]
      - [Kevlar, Eldkastare, Kniv, Gasmask]
      - [Kevlar, Hagelgevär, Kniv, {like: Handgranat, uses: 2}]

  - name: Nationalistjätte
    text: A giant with a machine gun.
    faction: Nationalister
    stats: {strid: 4, pansar: 6, styrka: 11, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    kit: [Fältrock, Gasmask, Kulspruta, Pistol, {like: Handgranat, uses: 2}]

  - name: Partisan
    text: An irregular.
    faction: Nationalister
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Gerilla, Gömma sig]
    kit: [Rock]
    mixed:
      - [Karbin, Bajonett, Gasmask]
      - [Automatkarbin, {like: Kniv, uses: 2}]
      - [Hagelgevär, Pistol]

  - name: Prickskytt
    text: A sniper.
    faction: Nationalister
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Smyga och Gömma sig]
    kit: [Rock, {like: Karbin, fittings: [Lasersikte, Explosiva patroner]}, {like: Kniv, uses: 2}]

  - name: Nationalistkapten
    text: A militia captain.
    faction: Nationalister
    stats: {strid: 3, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Styrka and Förflyttning are stand-ins.
    abilities: [Ledarskap, Byråkrati]
    kit: [Kevlar, Gasmask, Plasmakarbin, Sabel, Handgranat, Telelänk]

  - name: Android vaktenhet AV10
    text: A guard robot that cannot kill.
    faction: Nationalister
    stats: {strid: 4, pansar: 10, styrka: 12, förflyttning: 10}
    assumption: Strid is a stand-in.
    abilities: [Androidkropp, Antivåldsprogram, Gasresistent, Mekanik och Elektronik]
    kit: [Cyborgrustning, Robotarm, Dubbla plasmakarbiner, Telelänk]
