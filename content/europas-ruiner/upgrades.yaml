# From "7. Ruinernas styrkor: Spelpoäng", where each price stands before its name.
upgrades:
  Learn Byråkrati: {price: 1, grants: [Byråkrati]}
  Learn Ledarskap: {price: 2, grants: [Ledarskap]}
  Learn Smyga och Gömma sig: {price: 2, grants: [Smyga och Gömma sig]}
  Learn Gömma sig: {price: 1, grants: [Gömma sig]}
  Learn Gerilla: {price: 1, grants: [Gerilla]}
  Learn Mekanik och Elektronik: {price: 2, grants: [Mekanik och Elektronik]}
  Learn Kampsport: {price: 1, grants: [Kampsport]}

  Implant Robotöga och Ersatta fingrar: {price: 1, grants: [Robotöga, Ersatta fingrar och tår]}
  Implant Förstärkta benmuskler: {price: 1, grants: [Förstärkta benmuskler]}
  Implant Cybernetisk styrka: {price: 2, grants: [Cybernetisk styrka]}
  Implant Nekrotisk cellvävnad: {price: 1, grants: [Nekrotisk cellvävnad]}

  Grow Hårdhudad: {price: 1, grants: [Hårdhudad]}
  Grow Pansarhud: {price: 1, grants: [Pansarhud], builds_on: Hårdhudad}
  Grow Mutantstyrka: {price: 2, grants: [Mutantstyrka]}
  Grow Regenerering: {price: 2, grants: [Regenerering]}
  Grow Klor och Bett: {price: 1, grants: [Klor och Bett], repeatable: true}

  Drill to Strid 4: {price: 1, from_strid: 5}
  Drill to Strid 3: {price: 2, from_strid: 4}
  Drill to Strid 2: {price: 2, from_strid: 3}
