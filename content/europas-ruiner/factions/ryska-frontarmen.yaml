factions:
  Ryska frontarmén:
    text: Russia's army at the front, which likes the Union weak.
    source: "7. Ryska frontarmén"
    alignment: realpolitisk
    adjustment: 0
    standard_force: [Rysk soldat, Rysk soldat, Rysk soldat, Sergeant, Rysk kapten, Stalker]

cards:
  - name: Rysk soldat
    text: The book's Soldat of this army.
    faction: Ryska frontarmén
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    kit: [Kevlar]
    mixed:
      - [Karbin, Bajonett, {like: Handgranat, uses: 2}]
      - [Automatkarbin, Kniv, Telelänk, Nätverkssändare]
      - [Granatkastare, Gasmask, Telelänk]
      - [Karbin, Kniv, {like: Handgranat, uses: 2}]
      - [Eldkastare, Gasmask]
      - [Hagelgevär, {like: Liten sprängladdning, uses: 2}]

  - name: Sergeant
    text: A sergeant.
    faction: Ryska frontarmén
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Ledarskap, Mekanik och Elektronik]
    kit: [Kevlar, Kniv, {like: Handgranat, uses: 2}, Telelänk]
    mixed:
      - [Automatkarbin]
      - [Karbin]
    needs: [Rysk soldat]

  - name: Rysk kapten
    text: The book's Kapten of this army.
    faction: Ryska frontarmén
    stats: {strid: 3, pansar: 7, styrka: 10, förflyttning: 10}
    assumption: Förflyttning is a stand-in.
    abilities: [Ledarskap, Byråkrati]
    kit: [Kevlar, Pistol, {like: Handgranat, uses: 2}]
    needs: [Rysk soldat, Rysk soldat]

  - name: Rysk fältskär
    text: The book's Fältskär of this army, a field surgeon.
    faction: Ryska frontarmén
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Medicin och Läkarvård]
    kit: [Kevlar, Kniv, Läkarväska]

  - name: Stalker
    text: A scout of the zones.
    faction: Ryska frontarmén
    stats: {strid: 3, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Styrka and Förflyttning are stand-ins.
    abilities: [Smyga och Gömma sig, Mekanik och Elektronik]
    kit: [Kevlar, Plasmagevär, Stridsdolk, {like: Handgranat, uses: 2}]
