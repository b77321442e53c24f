weapons:
  Sparkar och slag: {melee: true, dice: 1, small: true, text: Kicks and punches.}
  Klor och bett: {melee: true, dice: 1, plus: 1, small: true, text: Claws and teeth.}
  Kniv:
    {melee: true, range: 10, dice: 1, plus: 2, small: true, uses: 1, special: [Tyst],
     text: A knife. It can be thrown.}
  Bajonett: {melee: true, dice: 1, plus: 2, small: true, special: [Fäst bajonett], text: A bayonet.}
  Yxa: {melee: true, dice: 1, plus: 2, text: An axe.}
  Järnrör: {like: Yxa, text: An iron pipe.}
  Sabel: {melee: true, dice: 1, plus: 3, text: A sabre.}
  Stridsdolk: {like: Sabel, small: true, text: A fighting dagger.}
  Svärd: {like: Sabel, text: A sword.}
  Stridssåg: {melee: true, dice: 2, plus: 1, special: [Högljudd], text: A chainsaw built for war.}
  Stridsklor: {melee: true, shots: 2, dice: 2, plus: 1, text: A pair of fighting claws.}
  Elektrisk yxa: {melee: true, dice: 2, electronic: true, text: An electric axe.}
  Robotarm:
    melee: true
    dice: 2
    electronic: true
    cyber_level: 3
    special: [Gripklo]
    text: A robot arm.

  Dolk: {like: Kniv, text: A dagger., assumption: Not in the weapon list. It counts as a knife.}
  Machete: {like: Sabel, text: A machete., assumption: Not in the weapon list. It counts as a sabre.}
  Slagträ: {like: Yxa, text: A bat., assumption: Not in the weapon list. It counts as an iron pipe.}
  Maskinyxa:
    like: Elektrisk yxa
    text: A powered axe.
    assumption: Not in the weapon list. It counts as an electric axe.
