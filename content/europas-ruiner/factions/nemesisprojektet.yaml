factions:
  Nemesisprojektet:
    text: Scientists and the monsters that they steer. Without a technologist, all run amok.
    source: "7. Nemesisprojektet"
    alignment: söndrande
    adjustment: -2
    standard_force: [Kannibalmutant, Troglodyt, Söndermuterad cyborg, Nemesisteknolog]

cards:
  - name: Kannibalmutant
    text: A failed experiment. Three take one place.
    faction: Nemesisprojektet
    stats: {strid: 4, pansar: 5, styrka: 8, förflyttning: 10}
    assumption: Strid, Styrka and Förflyttning are stand-ins.
    abilities: [Automatisk återhämtning, Klor och Bett, Gasresistent, Lobotomering]
    group: 3

  - name: Troglodyt
    text: Nemesis 0. Two take one place.
    faction: Nemesisprojektet
    stats: {strid: 4, pansar: 6, styrka: 12, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    abilities: [Mutantstyrka, Bett, Automatisk återhämtning, Hårdhudad, Gasresistent, Lobotomering]
    mixed:
      - [Svärd]
      - [Stridsklor]
      - [Stridsdolk]
    group: 2
    ruling: Its two claws are Stridsklor.

  - name: Monstrum
    text: Nemesis I. It makes one to five attacks with its claws.
    faction: Nemesisprojektet
    stats: {strid: 4, pansar: 7, styrka: 12, förflyttning: 15}
    assumption: Strid is a stand-in.
    abilities: [Automatisk återhämtning, Pansarhud, Mutantstyrka, Klor och Bett, Extrema benmuskler,
                Gasresistent, Lobotomering]
    ruling: The number of attacks is 1d6, with a 6 counting as 5.
    rules: |
      before Attack(attacker = self, manner = hand_to_hand):
        add min(roll(d6), 5) - 2 to shots
        say "  {self} lashes out {shots} time(s)."

  - name: Söndermuterad cyborg
    text: Nemesis II.
    faction: Nemesisprojektet
    stats: {strid: 4, pansar: 10, styrka: 13, förflyttning: 10}
    assumption: Strid and Förflyttning are stand-ins.
    abilities: [Automatisk återhämtning, Mutantstyrka, Söndermuterad cyborgkropp,
                Cybernetisk regenerering, Gasresistent, Lobotomering]
    kit: [Plasmakarbin, Plasmapistol]

  - name: Enhet Terror
    text: Nemesis III.
    faction: Nemesisprojektet
    stats: {strid: 2, pansar: 11, styrka: 14, förflyttning: 15}
    abilities: [Automatisk återhämtning, Mutantstyrka, Cyborgkropp 1, Cybernetisk regenerering,
                Förstärkta benmuskler, Robotöga, Gasresistent, Lobotomering, Spegelkamouflage,
                Kampsport, Smyga och Gömma sig, Gerilla]
    kit: [{like: Plasmakarbin, fittings: [Lasersikte]}, {like: Rökgranat, uses: 2}]
    places: 3
    ruling: Its summary gives it one move before the battle, but Gerilla gives two, and that holds.

  - name: Nemesisteknolog
    text: A scientist who steers the rest.
    faction: Nemesisprojektet
    stats: {strid: 5, pansar: 5, styrka: 8, förflyttning: 10}
    assumption:
      - Strid, Styrka and Förflyttning are stand-ins.
      - The book sells a step from Strid 5+, so some lost lines must have had it. We give it to scientists.
    abilities: [Bionetik och Cybernetik, Mekanik och Elektronik, Teleteknopati]
    kit: [Rock, Plasmapistol, Cyberglasögon]
