factions:
  Den förlorade armén:
    text: Soldiers who were not allowed to stay dead.
    source: "7. Den förlorade armén"
    alignment: söndrande
    adjustment: 0
    standard_force: [Nekromutant, Nekromutant, Nekromutant, Nekrobärsärk, Cybernekroid, Förlorad kapten]

cards:
  - name: Nekromutant
    text: A rotting soldier.
    faction: Den förlorade armén
    stats: {strid: 4, pansar: 6, styrka: 8, förflyttning: 10}
    assumption: Strid and Styrka are stand-ins.
    abilities: [Automatisk återhämtning, Nekrotisk cellvävnad, Gasresistent]
    kit: [Slitet fältpansar]
    mixed:
      - [Automatkarbin, Bajonett]
      - [Kulspruta, Kniv]
      - [Automatpistol, Stridssåg]
      - [Pistol, Kniv]

  - name: Nekrobärsärk
    text: A rotting berserker.
    faction: Den förlorade armén
    stats: {strid: 4, pansar: 5, styrka: 10, förflyttning: 10}
    assumption: Strid is a stand-in.
    abilities: [Automatisk återhämtning, Cybernetisk styrka, Nekrotisk cellvävnad, Gasresistent]
    kit: [{like: Handgranat, uses: 2}]
    mixed:
      - [Automatkarbin, Yxa]
      - [Karbin, Bajonett]

  - name: Cybernekroid
    text: A corpse in powered armour.
    faction: Den förlorade armén
    stats: {strid: 4, pansar: 10, styrka: 10, förflyttning: 10}
    assumption: Strid is a stand-in.
    abilities: [Automatisk återhämtning, Cybernetisk styrka, Nekrotisk cellvävnad, Gasresistent]
    kit: [Cyborgrustning, Granatkastare, Pistol]

  - name: Förlorad kapten
    text: A lost captain.
    faction: Den förlorade armén
    stats: {strid: 4, pansar: 6, styrka: 8, förflyttning: 10}
    assumption: Strid and Styrka are stand-ins.
    abilities: [Ledarskap, Regenerering, Automatisk återhämtning, Nekrotisk cellvävnad, Gasresistent,
                Mekanik och Elektronik]
    kit: [Slitet fältpansar, Automatpistol, Pistol, Sabel, Telelänk]

  - name: Förlorad general
    text: A lost general.
    faction: Den förlorade armén
    stats: {strid: 3, pansar: 10, styrka: 12, förflyttning: 10}
    assumption: Förflyttning is a stand-in.
    abilities: [Ledarskap, Cybernetisk styrka, Regenerering, Automatisk återhämtning,
                Nekrotisk cellvävnad, Gasresistent, Robotöga, Mekanik och Elektronik,
                Bionetik och Cybernetik]
    kit: [Cyborgrustning, Maskinyxa, Automatpistol, Robotarm, Telelänk]
    needs: [Förlorad kapten, Nekromutant, Nekromutant, Nekromutant, Nekromutant]

  - name: SGR-0
    text: The first trench-clearing cyborg.
    faction: Den förlorade armén
    stats: {strid: 4, pansar: 11, styrka: 14, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    abilities: [Cyborgkropp 1, Automatisk återhämtning, Cybernetisk styrka, Nekrotisk cellvävnad,
                Robotöga, Gasresistent]
    kit: [{like: Plasmagevär, fittings: [Lasersikte]}, Sabel]
    places: 2
