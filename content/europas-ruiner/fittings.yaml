fittings:
  Explosiva patroner:
    text: +1 damage.
    source: "5. Utrustning: Explosiva patroner"
    assumption: Rounds are not counted, so it makes no difference that a shotgun uses two.
    fits: [Pistol, Tung pistol, Hagelgevär, Automatpistol, Karbin, Avsågad karbin, Prickskyttegevär,
           Automatkarbin]
    rules: |
      modify damage_bonus(weapon = item) by +1

  Explosiva pilar:
    text: +1 damage.
    source: "7. Zonfolk: Mutantveteran"
    ruling: They are always the better choice, so the ordinary bolts stay in the quiver.
    fits: [Armborst]
    rules: |
      modify damage_bonus(weapon = item) by +1

  Lasersikte:
    text: +1 to hit with a single shot, if the figure has not moved.
    source: "5. Utrustning: Lasersikte"
    fits: [Pistol, Tung pistol, Automatpistol, Karbin, Prickskyttegevär, Automatkarbin, Plasmapistol,
           Plasmakarbin, Plasmagevär]
    rules: |
      modify to_hit(weapon = item) by +1 if steady(attacker, manner)

  Ljuddämpare:
    text: A single shot does not give a hidden figure away.
    source: "5. Utrustning: Ljuddämpare"
    ruling: Chapters 4 and 5 list different weapons. It fits those in either list.
    fits: [Pistol, Tung pistol, Automatpistol, Karbin, Automatkarbin, Prickskyttegevär]
    rules: |
      modify loud(weapon = item, manner = one_shot) to false
