caches:
  Låda: {table: Lådans innehåll, text: A crate of weapons or equipment., source: "5. Lådor"}
  Skrothög: {table: Skrothögens innehåll, diameter: 5, text: A scrap heap., source: "5. Skrothög"}
  Fältlåda: {table: Fältlådans innehåll, text: A crate sent by parachute., source: "5. Fältlåda"}
  Vapengömma:
    text: A stash of what the book lists, but gives to no profile and puts in no crate.
    assumption: The stash is ours.
    holds: [Tung pistol, Avsågad karbin, Elektrisk yxa, Lysraket]

tables:
  Lådans innehåll:
    source: "5. Lådor och skrothögar"
    rows:
      - {faces: [1, 2, 3], name: Vapen, subtable: Vapenlåda}
      - {faces: [4, 5, 6], name: Utrustning, subtable: Utrustningslåda}

  Vapenlåda:
    source: "5. Vapenlådor"
    rows:
      - faces: [1]
        name: Granater
        items: [Handgranat, Handgranat, Gasgranat, Gasgranat, Rökgranat, Rökgranat]
      - faces: [2]
        name: Prickskyttegevär
        items:
          - {like: Prickskyttegevär, fittings: [Lasersikte]}
          - {like: Prickskyttegevär, fittings: [Ljuddämpare]}
      - {faces: [3], name: Plasmavapen, subtable: Plasmavapen}
      - {faces: [4], name: Eldkastare, items: [Eldkastare]}
      - {faces: [5], name: Missilvapen, subtable: Missilvapen}
      - {faces: [6], name: Kulspruta, items: [Kulspruta]}

  Plasmavapen:
    source: "5. Vapenlådor"
    rows:
      - {faces: [1, 2], name: Två plasmapistoler, items: [Plasmapistol, Plasmapistol]}
      - {faces: [3, 4, 5], name: Plasmakarbin, items: [Plasmakarbin]}
      - {faces: [6], name: Plasmagevär, items: [Plasmagevär]}

  Missilvapen:
    source: "5. Vapenlådor"
    rows:
      - {faces: [1, 2, 3], name: Granatkastare, items: [Granatkastare]}
      - {faces: [4, 5, 6], name: Raketgevär, items: [Raketgevär]}

  Utrustningslåda:
    source: "5. Utrustningslådor"
    rows:
      - {faces: [1], name: Läkarväska, items: [Läkarväska, Läkedrog]}
      - {faces: [2], name: Sprutset, items: [Adrenalinspruta, Biotechspruta, Stridsdrog]}
      - {faces: [3], name: Ammunition, brings: Ammunitionslåda}
      - faces: [4]
        name: Kravallrustning
        items: [Kevlar, Kevlar, Gasmask, Gasmask, Kravallsköld, Kravallsköld]
      - faces: [5]
        name: Stridsdräkter
        items: [Stridsdräkt, Stridsdräkt, Gasmask, Gasmask, Telelänk, Telelänk]
      - {faces: [6], name: Android, brings: Android}

  Skrothögens innehåll:
    source: "5. Skrothög"
    assumption: Our copy has lost the numbers before the mine. It takes 3 and 4.
    rows:
      - {faces: [1], name: Motorcykel, brings: {like: Motorcykel, wreck: true}}
      - {faces: [2], name: Kannibalmutant, brings: Vild kannibalmutant}
      - {faces: [3, 4], name: Mina, brings: Mina}
      - {faces: [5], name: Android, brings: Android}
      - {faces: [6], name: Låda, subtable: Lådans innehåll}

  Fältlådans innehåll:
    source: "5. Fältlåda"
    assumption: The book does not list what rows 3 to 5 hold. They follow the other crates.
    rows:
      - {faces: [1], name: Drönarspindel, brings: Drönarspindel}
      - {faces: [2], name: Android i delar, brings: Androiddelar}
      - {faces: [3], name: Plasmavapen, subtable: Plasmavapen}
      - faces: [4]
        name: Ammunition och granater
        brings: Ammunitionslåda
        items: [Handgranat, Handgranat, Gasgranat, Gasgranat, Rökgranat, Rökgranat]
      - faces: [5]
        name: Läkarväska och sprutset
        items: [Läkarväska, Adrenalinspruta, Biotechspruta, Stridsdrog]
      - {faces: [6], name: EMP, items: [EMP]}

extras:
  - name: Vild kannibalmutant
    abilities: [Automatisk återhämtning, Klor och Bett, Gasresistent, Lobotomering]
    text: A cannibal mutant that belongs to nobody, and attacks whoever disturbs it.
    source: "5. Skrothög"
    rules: |
      after Unearth if found = self:
        set owner to none
        set player to none
        do Rampage(self)
