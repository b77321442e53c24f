# Corporate traits that a team has once, however many figures it fields.
team_traits:
  Numbers:
    text: The team has six members.
    rules: |
      modify team_size(player = team) by +1

  Assimilation:
    text: While the Assimilator lives, each enemy that the team kills leaves a tech token.
    rules: |
      after Kill if killer != none and killer.player = team and target.player != team
        and target is not Companion:
        if any(all Assimilate where it.player = team):
          create Tech(at = target.at, level = target.level, player = team)

  Old Money:
    text: The team may spend its credits on perks, each good for one use.
    rules: |
      after Enter(thing = self):
        for perk in cards(Perk): give perk to team

  Above the Law:
    text: Enemies lose Bounty, Civilian, Leadership and Martyr.
    assumption: It affects enemies only, and lasts the whole game.
    rules: |
      deny [Bounty, Civilian, Leadership, Martyr] if it.player != team

  Judgement:
    text: Once per game, may stop one enemy from activating for the rest of a round.
    assumption: >-
      It is offered against an enemy about to activate or bound, or one whose overwatch or suppression it
      would end.
    rules: |
      before Activation, once per Game, may, showing "Judgement on {worth_judging(merc, team)}":
        choose foe in worth_judging(merc, team), asking "Who is judged?":
          give Judged to foe until after next Refresh

  Hostage:
    text: In the Refresh, captures a stunned enemy if House 4 has the most figures in base range of him.
    assumption: His armor must be no better than the best captor's. A capture is not a kill.
    rules: |
      after Refresh.special_actions:
        for foe in figures where it.player != team and can_be_captured(it, team):
          say "{foe} is taken hostage."
          remove foe

  Black Ops:
    text: With the Liaison in the team, one member may come from any faction, and brings its corporate traits.
    assumption: The guest is one of the five, even if he is from EIC.
    rules: |
      value guests = team.lineup where it.faction != team.faction
      modify may_field(player = team) to true
        if House 9 Liaison in team.lineup and not any(guests - [recruit])
      after BuildTeam(player = team):
        for trait in guests.faction.team_traits: give trait to team

  Traps:
    text: An enemy that bounds first draws from the trap cup. Texico figures never do.
    ruling: The trait says to roll at once. The Traps section and the Engineers' cards draw first, and decide.
    rules: |
      before BoundMove if merc.player != team and merc.faction != Texico, not stacking:
        do DrawFromCup(merc)
        if merc is not in_play: cancel

  Intimidating:
    text: Enemies take 1 off their courage checks.
    rules: |
      modify check_roll(test = courage) by -1 if who.player != team, not stacking

statuses:
  Judged:
    text: Cannot activate this round.
    rules: |
      after Enter(thing = self):
        say "Judgement falls on {bearer}."
        do DropStance(bearer)
      modify can_activate(merc = bearer) to false

rules: |
  value worth_judging(merc: Figure, side: Player) =
    (if merc.player = side then enemies(merc) where it has On Overwatch or it has Suppressing
      else [merc] + followers(merc))
    where it is not Companion and can_activate(it)

  value standing_over(foe: Figure, side: Player) =
    nearby(foe, base_range, members(side)) where it has no Stunned and within(base, foe, it)

  value captors(foe: Figure, side: Player) = standing_over where it.faction = House 4

  value can_be_captured(foe: Figure, side: Player) =
    foe has Stunned and foe is not Companion
    and count(captors) > count(standing_over(foe, foe.player))
    and any(captors where it.armor >= foe.armor)
