talents:
  Hollow: {text: Does nothing.}                      # no-rules
  Cursed: {}
  Careless:
    rules: |
      modify strike by +1                            # applies-to-all
  Posthumous:
    rules: |
      before Banish(hero = bearer): say "in time"
      after Banish(hero = bearer): say "too late"    # too-late: `before`
  Namesake:
    rules: |
      target: Hero = none
      modify strike(attacker = bearer) by +target.wounds  # hidden-name
heroes:
  Odd:
    like: Knight
    variants: {Brave: {text: Never used.}}           # unused-variant
rules: |
  modify strike by -1 if target has Cursed           # never-given
  modify strike by +1 if target.wounds > 2 and target.wounds < 2  # never-true
  modify strike by +1 if target has Brave and target has no Brave  # never-true
  value mood(hero: Hero) = calm
  modify strike by +1 if mood(target) > wild         # never-true
  modify strike by 1/2                               # rounds-to-zero
  value luck = 0
  modify luck by +1                                  # never-read
  event Banish(hero: Hero): remove hero
  event Eclipse
  after Eclipse: say "dark"                          # never-run
  action Sing(hero: Hero): say "la"                  # never-offered
  after Round:
    for hero in all Hero:
      offer deed(hero)
      give Brave to hero
      do Banish(hero)
      say "{strike(hero, hero)}"
