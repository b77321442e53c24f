heroes:
  Champion:
    like: Knight
    rules: |
      modify strike by +1                            # applies-to-all: `(attacker = self)`
      modify strike by +1 if self is in_play
      modify self.might to +1                        # not-added: `by +1`
      after Wound(self): set self.speed to +2        # not-added: `add 2 to self.speed`
rules: |
  after Round: say "{strike(first(all Hero), last(all Hero))}"
  disable Fight
