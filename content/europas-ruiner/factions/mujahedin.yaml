factions:
  Den internationella Mujahedin:
    text: Guerrillas from many lands.
    source: "7. Den internationella Mujahedin"
    alignment: söndrande
    adjustment: 1
    standard_force: [Mujahid, Mujahid, Mujahid, Mujahid, Mujahid, Shejk, Svart änka]

cards:
  - name: Mujahid
    text: A guerrilla.
    faction: Den internationella Mujahedin
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Gerilla, Inre styrka]
    kit: [Rock]
    mixed:
      - [Automatkarbin, Kniv]
      - [Karbin, Stridsdolk, {like: Handgranat, uses: 2}]
      - [Raketgevär, Kniv]

  - name: Shejk
    text: A guerrilla leader.
    faction: Den internationella Mujahedin
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Ledarskap, Gerilla, Inre styrka]
    kit: [Rock, {like: Automatkarbin, fittings: [Explosiva patroner]}, Sabel, Handgranat]

  - name: Svart änka
    text: An infiltrator with a bomb.
    faction: Den internationella Mujahedin
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Smyga och Gömma sig, Gerilla, Inre styrka]
    kit: [Rock, Karbin, Sabel, Stor sprängladdning]
