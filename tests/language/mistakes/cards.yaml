heroes:
  Typo: {stats: {mihgt: 1, speed: 1}}                # unknown-key: `might`
  Flat: {might: 1, stats: {speed: 1}}                # unknown-key: under `stats:`
  Short: {stats: {might: 1}}                         # missing-field: `speed`
  Wordy: {stats: {might: lots, speed: 1}}            # wrong-value: `lots`
  Lost: {like: Knihgt}                               # unknown-name: `Knight`
  Ouroboros: {like: Ouroboros}                       # circular
  Vague: {like: Knight, talents: [Keen]}             # missing-field: `amount`
  Greedy: {like: Knight, talents: [Brave 2]}         # unknown-name: nothing after its name
  Near: {like: Knight, talents: [Kene 2]}            # unknown-name: `Keen 2`
  Muddled: {like: Knight, talents: [Sword]}          # unknown-name: is in `gear`
  Split: {like: Knight, talents: [Slow, Steady]}     # split-name: quotes
talents:
  Slow, Steady: {text_only: flavour}
  Shadowed:
    rules: |
      amount: Number
      before Wound: add amount to target.wounds      # ambiguous-name: `self.amount`
