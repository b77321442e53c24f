heroes:
  Hurt: {like: Knight, wounds: 1}                    # unknown-key: only rules can change it
  Proud:
    like: Knight
    pack: [{name: Lance, edge: 1}]
    rules: |
      modify bearer.might by +1                      # unknown-name: write `self`
talents:
  Vain:
    rules: |
      modify strike(attacker = self) by +1           # wrong-type: the trait itself
      modify strike(attacker = Bearer) by +1         # unknown-name: `bearer`
      modify strike(attacker is bearer) by +1        # misplaced: `attacker = ...`
      modify strike(attacker: bearer) by +1          # unexpected-word: `attacker = ...`
      modify bearer.talents by [Brave]               # read-only: `grant`
      if bearer.wounds > 0: modify strike by +1      # misplaced: at its end
      once per Game: say "x"                         # unknown-line: say when
rules: |
  event Feast:
    track courses = 0
  modify strike by +courses                          # unknown-name: `Feast.courses`
  modify strike by +1 if d6 > 3                      # wrong-type: roll it first
  modify strike by +1 if target.pack > 0             # wrong-type: `count(...)`
  modify strike by +1 if target.wounds.count > 0     # unknown-name: already a number
  after Wound: modify strike by +1                   # misplaced: `give` that
  after Wound: give 1 to target.wounds               # wrong-type: `add 1 to x`
  after Wound: take 1 from target                    # wrong-type: `take 1 from x.field`
  after Wound: roll(d6)                              # unknown-line: name the result
  after Wound, twice per Game: say "x"               # unexpected-word: `2 times per`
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
