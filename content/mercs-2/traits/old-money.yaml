# What EU's credits buy. A perk must be used at once, so each is offered at the moment it would help.
perks:
  Buy Quick:
    text: A member who would act simultaneously acts first.
    cost: 1
    rules: |
      before TakeTurns if affordable and any(group where it.merc.player != team):
        choose turn in group where it.merc is customer, or "Save the credits",
          asking "Buy Quick for {cost} credit?", showing "{it.merc}":
          do Buy(self)
          do TakeTurn(turn)
          set group to group where it is in_play

  Buy Escape Artist:
    text: A pinned member is freed during his activation, while he could still move.
    cost: 2
    rules: |
      before Decide if affordable and merc is customer and merc has Pinned and move_left(merc) > 0, may:
        do Buy(self)
        take Pinned from merc

  Buy Brick House:
    text: For one attack, a member gives strong cover to a teammate whom he partly hides.
    cost: 3
    rules: |
      value guard(attacker: Figure, target: Figure) = first(members(team) where shields(it, attacker, target))
      before Attack if affordable and target is customer and guard != none and cover != strong, may:
        do Buy(self)
        give Brick House to guard until after next Attack

  Buy From Hell's Hot Fire:
    text: A member who is killed makes one last attack.
    cost: 4
    rules: |
      before Kill.remove if affordable and target is customer, may:
        do Buy(self)
        let extra = do ExtraAttack(target, last_gasp = true)
        if not extra.taken: do Refund(self)

  Buy Lucky:
    text: Cancels one hit against a member.
    cost: 5
    rules: |
      before Hit if affordable and target is customer, may:
        do Buy(self)
        cancel

  Buy You Want Some:
    text: A member who has killed an enemy activates again at once, with 1 movement point.
    cost: 6
    rules: |
      after Kill if affordable and killer != none and killer is customer and killer is alive
        and target.player != team and target is not Companion, may:
        do Buy(self)
        do Rampage(killer)

rules: |
  extend Player:
    track credits_spent = 0

  value credits(player: Player) = -player.credits_spent
  value can_spend_credits(player: Player) = false

  # Inside a perk, write `target is customer`.
  value customer(who: Figure, team: Player) = who.player = team and who.faction = EU

  kind Perk on Player as team in perks:
    source: "EU Analyst: Old Money"
    cost: Number
    value affordable = can_spend_credits(team) and credits(team) >= cost and not during Refresh

  event Buy(perk: Perk):
    add perk.cost to perk.team.credits_spent
    say "{perk.team} pays {perk.cost} to {perk}, and has {credits(perk.team)} left."

  event Refund(perk: Perk):
    take perk.cost from perk.team.credits_spent
    say "Nothing came of it, so {perk.team} has its {perk.cost} back."
