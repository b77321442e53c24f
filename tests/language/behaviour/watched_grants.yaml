# Each of these changes a grant's condition by another road.
talents:
  Proud:
    rules: |
      grant Brave if bearer.speed > 2
      after Enter if thing is Brave: add "gained" to log
      after Leave if thing is Brave: add "lost" to log
  Quick:
    rules: |
      modify bearer.speed by +1 if not stormy
  Coach:
    rules: |
      grant Quick if bearer.wounds = 0
  Lame:
    rules: |
      deny Quick to bearer
  Runner:
    rules: |
      modify bearer.speed by +1 during Dash
  Vain:
    rules: |
      grant Brave if idol.might > 0
      after Enter if thing is Brave: add "gained" to log
rules: |
  track idol: Hero = none
  track stormy = false
  event Dash: add "dash" to log

  example "a grant is heard of at once, whatever changes a modifier of what it reads":
    given duel
    give Proud to a
    give Coach to a
    expect log = ["gained"]
    set stormy to true
    expect count(log) = 2
    set stormy to false
    give Lame to a
    expect count(log) = 4
    take Lame from a
    expect count(log) = 5
    add 1 to a.wounds
    expect count(log) = 6
    give Quick to b
    set b.Quick.bearer to a
    expect count(log) = 7

  example "so is the removal of the one thing that it depends on":
    given duel
    give Proud to a
    give Coach to a
    remove a.Coach
    expect log = ["gained", "lost"]

  example "so is one that holds only while an event runs":
    given duel
    give Proud to a
    give Runner to a
    do Dash
    expect "gained" in log and last(log) = "lost"

  example "a condition that cannot be worked out yet is no news":
    given duel
    give Vain to a
    expect not any(log)
    set idol to b
    expect log = ["gained"]
