heroes:
  Scout: {like: Knight, pack: [{name: Sling, edge: 1}]}
  Thief: {like: Knight, pack: [Sling]}               # unknown-name: only written inside Scout
  Ace: {like: Knight, stats: {might: 3+}}            # wrong-value: write `3`
patch:
  gear:
    Sling: {edge: 2}                                 # no-such-entry: `heroes: {Scout: {pack: {Sling: ...}}}`
rules: |
  setting limit = 5
  setting limit = 6                                  # duplicate-name: `replace`
  replace value limit = 7                            # unknown-name: `replace setting`
  set limit to 8                                     # misplaced: `replace setting limit = ...`
  after Wound: give target to Brave                  # wrong-order: `give Brave to target`
  after Wound: take target from Brave                # wrong-order: `take Brave from target`
  after Wound: add target.wounds to 1                # wrong-order: `add 1 to target.wounds`
  after Wound: set 1 to target.wounds                # wrong-order: `set target.wounds to 1`
  after Wound(Knight, two = amount): say "x"         # unknown-name: `amount = two`
  after round: say "x"                               # unknown-name: `Round`
  at Rest: say "x"                                   # unknown-word: `after`
