factions:
  Tredje Unionsarmén:
    text: The Union's third army, newer and better armed.
    source: "7. Tredje Unionsarmén"
    alignment: enande
    adjustment: 0
    standard_force: [Unionssoldat, Unionssoldat, Unionssoldat, Unionskapten, Unionsfältskär, Fältjägare]

cards:
  - name: Unionssoldat
    text: The book's Soldat of this army.
    faction: Tredje Unionsarmén
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    kit: [Kevlar, Gasmask]
    mixed:
      - [Automatkarbin, Bajonett, {like: Handgranat, uses: 2}]
      - [Kulspruta, Kniv]
      - [Plasmakarbin, Kniv, Sabel]
      - [{like: Plasmagevär, fittings: [Lasersikte]}, Kniv]

  - name: Unionskapten
    text: The book's Kapten of this army.
    faction: Tredje Unionsarmén
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Ledarskap, Byråkrati]
    kit: [Kevlar, Gasmask, Automatpistol, Sabel]

  - name: Tredje arméns general
    text: The book's Unionsgeneral of this army.
    faction: Tredje Unionsarmén
    stats: {strid: 3, pansar: 8, styrka: 10, förflyttning: 10}
    assumption: Förflyttning is a stand-in.
    abilities: [Ledarskap, Byråkrati]
    kit: [Kevlar, Kravallsköld, Maskingevär, Pistol, Gasmask]
    counted: [Kravallsköld]
    needs: [Unionskapten, Unionssoldat, Unionssoldat, Unionssoldat, Unionssoldat, Unionssoldat,
            Unionssoldat]

  - name: Unionsfältskär
    text: The book's Fältskär of this army, a field surgeon.
    faction: Tredje Unionsarmén
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Medicin och Läkarvård, Byråkrati]
    kit: [Kevlar, Automatpistol, Pistol, Läkarväska, Gasmask]

  - name: Fältjägare
    text: A ranger.
    faction: Tredje Unionsarmén
    stats: {strid: 3, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Styrka and Förflyttning are stand-ins.
    abilities: [Gerilla, Mekanik och Elektronik]
    kit: [Kevlar, Gasmask, Prickskyttegevär, Pistol]
