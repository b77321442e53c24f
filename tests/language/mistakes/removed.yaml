remove: {heroes: [Squire]}
rules: |
  after Round: create Squire                         # uses-removed
