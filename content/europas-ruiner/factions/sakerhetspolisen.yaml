factions:
  Militär- och Säkerhetspolisen:
    text: The European Union's military and security police.
    source: "7. Militär- och Säkerhetspolisen"
    alignment: enande
    adjustment: -1
    standard_force: [Kravallpolis, Insatspolis, Insatspolis, Tekniker, Militärpoliskommissarie]

cards:
  - name: Kravallpolis
    text: A riot policeman.
    faction: Militär- och Säkerhetspolisen
    stats: {strid: 4, pansar: 8, styrka: 9, förflyttning: 10}
    assumption:
      - Strid, Styrka and Förflyttning are stand-ins.
      - Styrka is 9, not the usual 8, so that with Pansar 8 it can still be knocked out.
    kit: [Kevlar, Kravallsköld, Gasmask, Sabel]
    counted: [Kravallsköld]
    mixed:
      - [Hagelgevär]
      - [{like: Liten sprängladdning, uses: 2}]
      - [{like: Gastuber, uses: 2}]
    ruling: The alternative equipment replaces the shotgun.

  - name: Insatspolis
    text: A member of an assault team.
    faction: Militär- och Säkerhetspolisen
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    kit: [Kevlar, Gasmask, {like: Gasgranat, uses: 2}, Sabel]
    mixed:
      - [Automatkarbin]
      - [{like: Plasmagevär, fittings: [Lasersikte]}]
      - [Kulspruta]

  - name: Tekniker
    text: A police technician. Two of them may start with a cannon.
    faction: Militär- och Säkerhetspolisen
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Mekanik och Elektronik]
    kit: [Kevlar, Pistol]
    mixed:
      - [Infrakikare]
      - [Liten sprängladdning, Gasmask]
    rules: |
      value colleagues = force(player) where it is Tekniker
      after Deployment if count(colleagues) >= 2 and self = first(colleagues), may,
          showing "Start with a cannon":
        say "{self} brings up a cannon."
        do Spawn(Artilleripjäs, at)

  - name: Militärpoliskommissarie
    text: A commissioner of the military police.
    faction: Militär- och Säkerhetspolisen
    stats: {strid: 3, pansar: 8, styrka: 10, förflyttning: 10}
    assumption: Förflyttning is a stand-in.
    abilities: [Ledarskap, Byråkrati]
    kit: [Kevlar, Kravallsköld, Gasmask, Hagelgevär, Sabel, Telelänk]
    counted: [Kravallsköld]

  - name: CK-2
    text: A cyborg commissioner, model 2.
    faction: Militär- och Säkerhetspolisen
    stats: {strid: 4, pansar: 13, styrka: 16, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    abilities: [Cyborgkropp 3, Cybernetisk styrka, Cybernetisk regenerering, Otymplig, Gasresistent]
    kit: [Plasmakanon, Stridssåg, Telelänk]
    places: 2

extras:
  - name: Motorcykelpolis
    text: An Insatspolis on an armed motorcycle.
    faction: Militär- och Säkerhetspolisen
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    kit: [Kevlar, Gasmask, Maskingevär]
    brings: Polismotorcykel
    places: 2
