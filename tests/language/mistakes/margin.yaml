rules: |
 after Wound:                                        # bad-indent: one space
    say "one"
  after Round: say "two"
