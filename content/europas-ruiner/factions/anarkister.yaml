factions:
  Anarkister:
    text: Street fighters and bikers who want no rulers at all.
    source: "7. Anarkister"
    alignment: söndrande
    adjustment: 1
    standard_force: [Anarkist, Anarkist, Anarkist, Anarkokrigare, Anarkokrigare, Muskelmonster,
                     Mc-knutte]

cards:
  - name: Anarkist
    text: A street fighter.
    faction: Anarkister
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Gerilla]
    kit: [Rock]
    mixed:
      - [Karbin, Kniv, {like: Molotovcocktail, uses: 2}]
      - [Automatpistol, Järnrör]
      - [Pistol, Kniv, {like: Molotovcocktail, uses: 2}]

  - name: Anarkokrigare
    text: A hardened fighter. With a shield it has Pansar 8.
    faction: Anarkister
    stats: {strid: 4, pansar: 7, styrka: 9, förflyttning: 10}
    assumption:
      - Strid, Styrka and Förflyttning are stand-ins.
      - Styrka is 9, not the usual 8, so that with Pansar 8 it can still be knocked out.
    abilities: [Gerilla, Mekanik och Elektronik]
    kit: [Kevlar, Molotovcocktail]
    mixed:
      - [Karbin, Machete]
      - [Kravallsköld, Slagträ, Pistol]

  - name: Muskelmonster
    text: A mutant bruiser.
    faction: Anarkister
    stats: {strid: 4, pansar: 7, styrka: 12, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    abilities: [Mutantstyrka, Hårdhudad]
    kit: [Kravallsköld, Maskingevär, Molotovcocktail, Kniv]
    counted: [Kravallsköld]

  - name: Mc-knutte
    text: A biker. Rider and motorcycle take one place together.
    faction: Anarkister
    stats: {strid: 4, pansar: 6, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Mekanik och Elektronik]
    kit: [Mc-jacka, Maskingevär]
    brings: Motorcykel
