heroes:
  Hurt: {like: Knight, wounds: 1}                    # unknown-key: only rules can change it
  Proud:
    like: Knight
    pack: [{name: Lance, edge: 1}]
    rules: |
      modify bearer.might by +1                      # unknown-name: write `self`
rules: |
  modify strike by +1 if wounds > 0                  # unknown-name: `attacker.wounds` or `target.wounds`
  modify strike by +1 if target = "Knight"           # wrong-type: no quotes
  modify strike by +1 if target.talents = Brave      # wrong-type: `x in list`
  modify strike by +1 if target = Knight or Squire   # wrong-type: `x in [this, that]`
  modify strike by +1 if Lance in target.pack        # unknown-name: with "Lance"
  modify strike by +1 until after Rest               # unexpected-word: `give`
  modify Wound by +1                                 # unknown-name: is an event
  modify amount by +1                                # unknown-name: `Wound` has one
  after strike: say "x"                              # unknown-name: `modify`
  after Wound: remove Brave from target              # unexpected-word: `take ... from ...`
  after Wound, once per turn: say "x"                # unknown-name: `Game`, `Round`, `Fight`
  after Wound, 0 times per Game: say "x"             # wrong-clause: 1 or more
  after Wound, first, last: say "x"                  # wrong-clause: contradicts `first`
