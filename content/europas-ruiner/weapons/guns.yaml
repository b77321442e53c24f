weapons:
  Pistol:
    {range: 20, melee: true, burst: 2, dice: 1, plus: 3, small: true,
     special: [Sikta, Alltid nära, Klumpig i närstrid], text: A light pistol.}
  Tung pistol: {range: 30, dice: 2, small: true, special: [Sikta], text: A heavy pistol.}
  Hagelgevär: {range: 30, dice: 2, plus: 1, special: [Alltid nära, Ströhagel], text: A shotgun.}
  Automatpistol:
    {range: 30, burst: 3, dice: 1, plus: 3, small: true, special: [Sikta, Meja], text: A machine pistol.}

  Karbin: {range: 60, dice: 1, plus: 3, special: [Sikta], text: A carbine.}
  Avsågad karbin:
    {range: 40, dice: 1, plus: 3, special: [Sikta], text: A sawn-off carbine.,
     ruling: It can be aimed like any carbine.}
  Prickskyttegevär: {range: 100, dice: 2, special: [Sikta], text: A sniper's rifle.}
  Automatkarbin: {range: 40, burst: 3, dice: 1, plus: 3, special: [Sikta, Meja], text: An assault rifle.}
  Maskingevär:
    {range: 40, shots: 3, dice: 1, plus: 4, text: A light machine gun. Its three shots go at one target.}
  Armborst: {range: 40, dice: 1, plus: 3, special: [Sikta, Tyst], text: A crossbow.}

  Kulspruta: {range: 50, shots: 5, dice: 1, plus: 3, special: [Meja], text: A heavy machine gun.}
  Eldkastare: {range: 25, dice: 2, plus: 1, special: [Eldlinje, Antänder], text: A flamethrower.}

  Plasmapistol:
    {range: 40, dice: 2, plus: 1, small: true, electronic: true, cyber_level: 3,
     special: [Sikta, Plasma], text: A plasma pistol.}
  Plasmakarbin:
    {range: 60, burst: 2, dice: 2, plus: 1, electronic: true, cyber_level: 3,
     special: [Sikta, Plasma], text: A plasma carbine.}
  Plasmagevär:
    {range: 100, dice: 2, plus: 2, electronic: true, cyber_level: 3,
     special: [Sikta, Plasma], text: A plasma rifle.}
  Plasmakanon:
    {range: 80, dice: 2, plus: 3, marker: 10, electronic: true, cyber_level: 3,
     special: [Plasmaklot, Plasma], text: A plasma cannon.,
     assumption: Our copy has lost the number after "2t6+". The marker is the ordinary one.}

  Dubbla maskingevär:
    like: Maskingevär
    shots: 6
    special: [Tvillingmonterad]
    text: Two light machine guns on a motorcycle.
    source: "7. Militär- och Säkerhetspolis: Motorcykel"
  Dubbla plasmakarbiner:
    like: Plasmakarbin
    shots: 4
    burst: null
    cyber_level: 2
    special: [Fjärrstyrd eldenhet]
    text: Two plasma carbines in a remote mount. Each fires its two shots.
    source: "7. Nationalister: Android vaktenhet AV10"
  Monterad plasmapistol:
    like: Plasmapistol
    cyber_level: 2
    special: [Sikta, Fjärrstyrd eldenhet]
    text: A plasma pistol in a remote mount.
    source: "5. Utrustning: Drönarspindel"
