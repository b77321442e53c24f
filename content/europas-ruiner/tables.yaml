tables:
  Lyckad byråkrati:
    source: "2. Färdigheter: Byråkrati"
    assumption: Our copy has lost the numbers of the last row.
    rows:
      - {faces: [1], name: Two figures learn Gerilla, figures: 2, gives: [Gerilla]}
      - faces: [2]
        name: A figure learns a technical skill
        figures: 1
        gives: [Mekanik och Elektronik, Bionetik och Cybernetik]
      - {faces: [3], name: A figure learns Ledarskap, figures: 1, gives: [Ledarskap]}
      - {faces: [4], name: A crate, supplies: [Låda]}
      - {faces: [5], name: Heavy ordnance, supplies: [Artilleripjäs, Stor sprängladdning]}
      - {faces: [6], name: A vehicle, supplies: [Lastbil, Tankchassi]}
      - {faces: [7, 8], name: One more figure, reinforcement: 1}

  Misslyckad byråkrati:
    source: "2. Färdigheter: Byråkrati"
    assumption: Our copy has the numbers of the first row only. The others take two each.
    rows:
      - {faces: [1, 2], name: A figure loses its skills, figures: 1, afflicts: Demoted}
      - {faces: [3, 4], name: Two figures miss the first round, figures: 2, afflicts: Delayed}
      - {faces: [5, 6], name: Two figures lose their skills, figures: 2, afflicts: Demoted}
      - {faces: [7, 8], name: One figure fewer, reinforcement: -1}
