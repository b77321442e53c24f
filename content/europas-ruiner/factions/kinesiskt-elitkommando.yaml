factions:
  Kinesiskt elitkommando:
    text: China's commandos, who like the Union weak.
    source: "7. Kinesiskt elitkommando"
    alignment: realpolitisk
    adjustment: -1
    standard_force: [Elitsoldat, Elitsoldat, Elitsoldat, Kinesisk prickskytt, Kinesisk tekniker]

cards:
  - name: Elitsoldat
    text: A commando. With a technician in the force, it may arrive by parachute.
    faction: Kinesiskt elitkommando
    stats: {strid: 3, pansar: 8, styrka: 9, förflyttning: 10}
    assumption:
      - Styrka and Förflyttning are stand-ins.
      - Styrka is 9, not the usual 8, so that with Pansar 8 it can still be knocked out.
    abilities: [Kampsport, Gerilla, Mekanik och Elektronik]
    kit: [Stridsdräkt, Cyberhjälm]
    mixed:
      - [Karbin, {like: Handgranat, uses: 2}]
      - [Pistol, Stridssåg, {like: Handgranat, uses: 2}]
      - [Plasmakanon]
    rules: |
      value technicians = force(player) where it is Kinesisk Tekniker
      value guided_down = any(technicians where it.up) and any(force(player) where it.up and it is Drönare)
      modify can_parachute(figure = self) to true if any(technicians)
      modify can_rally(figure = self) to true if at = none

      assumption: "A random landing is 6d6 cm from the middle of the table."
      after BeginTurn(side = player) if at = none and not guided_down, may, showing "{self} jumps blind":
        let drift = do Scatter(middle, 6)
        do Parachute(self, drift.spot)
        set done to true

  - name: Kinesisk prickskytt
    text: The book's Prickskytt of this force, a sniper.
    faction: Kinesiskt elitkommando
    stats: {strid: 3, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Styrka and Förflyttning are stand-ins.
    abilities: [Smyga och Gömma sig, Mekanik och Elektronik]
    kit: [Rock, Prickskyttegevär, Sabel, {like: Pistol, fittings: [Ljuddämpare]}, Cyberhjälm]

  - name: Tigercyborg
    text: A cyborg with a flamethrower.
    faction: Kinesiskt elitkommando
    stats: {strid: 3, pansar: 13, styrka: 16, förflyttning: 10}
    assumption: Förflyttning is a stand-in.
    abilities: [Cyborgkropp 3, Cybernetisk styrka, Cybernetisk regenerering, Otymplig, Gasresistent]
    kit: [Eldkastare, Telelänk]
    places: 2

  - name: Kinesisk tekniker
    text: The book's Tekniker of this force, who flies a drone.
    faction: Kinesiskt elitkommando
    stats: {strid: 4, pansar: 7, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Mekanik och Elektronik, Bionetik och Cybernetik]
    kit: [Kevlar, Telelänk, Handdator, Drönarkontroll, Pistol]
    brings: Drönare
