factions:
  Andra Unionsarmén:
    text: What is left of the Union's second army.
    source: "7. Andra Unionsarmén"
    alignment: enande
    adjustment: 0
    standard_force: [Veteran, Veteran, Veteran, Veterankapten, SGR-7]

cards:
  - name: Veteran
    text: An old soldier.
    faction: Andra Unionsarmén
    stats: {strid: 4, pansar: 6, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Mekanik och Elektronik]
    kit: [Fältrock, Kniv, Gasmask]
    mixed:
      - [Karbin, Svärd]
      - [Maskingevär]
      - [Raketgevär]
      - [Granatkastare]

  - name: Veterankapten
    text: A captain of veterans.
    faction: Andra Unionsarmén
    stats: {strid: 3, pansar: 6, styrka: 8, förflyttning: 10}
    assumption: Styrka and Förflyttning are stand-ins.
    abilities: [Ledarskap, Byråkrati, Mekanik och Elektronik]
    kit: [Fältrock, Gasmask, Pistol]

  - name: Unionsgeneral
    text: A general of the second army.
    faction: Andra Unionsarmén
    stats: {strid: 3, pansar: 8, styrka: 10, förflyttning: 10}
    assumption: Förflyttning is a stand-in.
    abilities: [Ledarskap, Byråkrati]
    kit: [Kevlar, Kravallsköld, Maskingevär, Pistol, Gasmask]
    counted: [Kravallsköld]
    needs: [Veterankapten, Veteran, Veteran, Veteran, Veteran, Veteran, Veteran]

  - name: SGR-7
    text: A trench-clearing cyborg, model 7.
    faction: Andra Unionsarmén
    stats: {strid: 4, pansar: 13, styrka: 16, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    abilities: [Cyborgkropp 3, Cybernetisk styrka, Cybernetisk regenerering, Otymplig, Gasresistent]
    kit: [SGR-granatkastare]
    places: 2
