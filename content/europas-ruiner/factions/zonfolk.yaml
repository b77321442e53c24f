factions:
  Zonfolk:
    text: Survivors and mutants of the poisoned zones.
    source: "7. Zonfolk"
    alignment: söndrande
    adjustment: 1
    standard_force: [Överlevare, Överlevare, Zonveteran, Zonmutant, Mutantveteran, Doktor,
                     Autonom mutant]

cards:
  - name: Överlevare
    text: A survivor.
    faction: Zonfolk
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Gerilla, Mekanik och Elektronik, Gömma sig]
    kit: [Rock]
    mixed:
      - [Karbin, Gasmask, Stridsdolk]
      - [{like: Plasmagevär, fittings: [Lasersikte]}, Pistol]
      - [Hagelgevär, {like: Handgranat, uses: 2}, Gasmask]
      - [Pistol, Telelänk, Nätverkssändare]

  - name: Zonveteran
    text: A veteran of the zone.
    faction: Zonfolk
    stats: {strid: 4, pansar: 6, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Gerilla, Mekanik och Elektronik, Gömma sig]
    kit: [Slitet fältpansar, Gasmask, Pistol, Stridsdolk, {like: Handgranat, uses: 2}, Kniv]

  - name: Zonmutant
    text: A mutant of the zone.
    faction: Zonfolk
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Automatisk återhämtning, Gasresistent]
    kit: [Rock]
    mixed:
      - [Automatkarbin, Dolk]
      - [Hagelgevär, Dolk]
      - [Maskingevär]
      - [Karbin, Dolk]

  - name: Mutantveteran
    text: A mutant hunter.
    faction: Zonfolk
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Automatisk återhämtning, Smyga och Gömma sig, Gerilla, Gasresistent,
                Mekanik och Elektronik]
    kit: [{like: Armborst, fittings: [Explosiva pilar]}, Yxa, Kniv]

  - name: Autonom mutant
    text: A hulking mutant that obeys only a Doktor.
    faction: Zonfolk
    stats: {strid: 4, pansar: 6, styrka: 12, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    abilities: [Mutantstyrka, Bett, Automatisk återhämtning, Hårdhudad, Gasresistent, Betingad]
    kit: [Maskingevär, Pistol]
    rules: |
      modify berserk(figure = self) to true if not any(comrades(self) where it.up and it is Doktor)

  - name: Doktor
    text: The zone's doctor and surgeon.
    faction: Zonfolk
    stats: {strid: 5, pansar: 5, styrka: 8, förflyttning: 10}
    assumption:
      - Strid, Styrka and Förflyttning are stand-ins.
      - The book sells a step from Strid 5+, so some lost lines must have had it. We give it to scientists.
    abilities: [Ledarskap, Medicin och Läkarvård, Mekanik och Elektronik, Bionetik och Cybernetik]
    kit: [Rock, Gasmask, Telelänk, Handdator, Biotechspruta, Läkedrog]
