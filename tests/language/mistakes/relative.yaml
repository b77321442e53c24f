rules: |
  disable Fight
  extend Hero:
    reach: Length = 2in
    luck: Number = 0
    stats:
      nerve: Number = 4
patch:
  heroes:
    Knight:
      stats:
        speed: -1                                    # not-added: the new total, which is `1`
        nerve: +2                                    # not-added: which is `6`
      reach: +0.5in                                  # not-added: which is `2.5in`
      luck: -1
heroes:
  Cursed: {like: Squire, stats: {might: "-1"}}
  Doomed: {like: Cursed, stats: {might: -2}}
  Fresh: {stats: {might: -1, speed: +1, nerve: -1}}
  Armed: {like: Squire, pack: [{like: Sword, edge: -1}]}  # not-added: does not take from the 2
