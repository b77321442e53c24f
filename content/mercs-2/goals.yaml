# What a role may be asked to do. Each is judged in the Refresh.
goals:
  Escape:
    text: Get {number} of the team out by the {exit}. Whoever touches it in the Refresh leaves the table.
    assumption: The book has no such goal.
    rules: |
      exit: Text
      number: Number = 1
      requires some: number >= 1 else "number is {number}, and must be at least 1"
      modify wording(goal = self) to "get {number} out by the {exit}"
      before Pursue(goal = self):
        for merc in leading(figures_in(area, side), number - done): do Depart(merc, self)
      modify achieved(goal = self) to done >= number
      modify hopeless(goal = self) to done + count(members(side)) < number
      modify headway(goal = self) to 600 * done
      modify draws(goal = self) to merc.player = side and merc is not Companion

  Deliver:
    text: Get the {who} out by the {exit}, by touching it in the Refresh. The side loses if the {who} dies.
    assumption: The book has no such goal.
    rules: |
      who: Extra
      exit: Text
      modify wording(goal = self) to "get the {who} out by the {exit}"
      before Pursue(goal = self):
        for merc in figures_in(area, side) where it.card = who: do Depart(merc, self)
      modify hopeless(goal = self) to not any(in_person(who) where it.player = side)
      modify principal(goal = self) to first(in_person(who) where it.player = side)
      modify draws(goal = self) to merc.player = side and merc.card = who

  Occupy:
    text: Have more members touching the {zone} than any other side, in {number} Refreshes.
    assumption: The book has no such goal.
    rules: |
      zone: Text
      number: Number = 1
      requires some: number >= 1 else "number is {number}, and must be at least 1"
      value strongest_rival = highest(players - [side] each count(figures_in(area, it)))
      modify wording(goal = self) to "hold the {zone} for {number} {if number = 1 then "round" else "rounds"}"
      after SetGoal(goal = self): say "  A round counts if they have the most members touching it in the Refresh."
      before Pursue(goal = self) if count(figures_in(area, side)) > strongest_rival:
        add 1 to done
        say "{side} holds the {area}: {done} of {number}."
      modify achieved(goal = self) to done >= number
      modify draws(goal = self) to merc is not Companion

  Seize:
    text: Hold {number} of the scenario's objectives at once. Only a side with this goal can secure them.
    assumption: The book has no such goal.
    rules: |
      number: Number = 1
      requires some: number >= 1 else "number is {number}, and must be at least 1"
      modify wording(goal = self) to "secure {number} of the {count(map.sites)} objectives"
      before Pursue(goal = self): set done to count(all Objective where it.held_by = side)
      modify achieved(goal = self) to done >= number
      # The clock is running, so bots send everyone who can keep up.
      modify runners(player = side) by members(side) where it.interact != none and it.move > 1 if self is current
      modify pace at least 2 * pull(self) if self is current and merc in runners(side)

  Hunt:
    text: Kill the {who}, whom another side brings.
    assumption: The book has no such goal.
    rules: |
      who: Extra
      modify wording(goal = self) to "kill the {who}"
      after Kill if target.card = who and target.player != side: add 1 to done
      modify hopeless(goal = self) to done = 0 and principal(self) = none
      modify principal(goal = self) to first(in_person(who) where it.player != side)

  Outlast:
    text: Have a member left at the end of the last round.
    assumption: The book has no such goal.
    rules: |
      modify wording(goal = self) to "hold out to the end of round {round_limit}"
      modify achieved(goal = self) to round >= round_limit and any(members(side))
