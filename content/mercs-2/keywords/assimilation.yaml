# The EIC Assimilator salvages tech from the dead, and shares it with his team.
keywords:
  Assimilate:
    text: As an action, salvages a tech token in short range with an interact check.
    ruling: It is done through the Combat Link, whose Act & Move would otherwise have nothing to use.
    rules: |
      value link = first(bearer.kit where it has MCP) otherwise item
      action Salvage(merc = bearer, gear = link, tech in all Tech where it.player = bearer.player)
        tagged act, equipment, provokes, showing "Assimilate":
        requires in_reach: within(short, merc, tech) else "not in short range"
        step study:
          do Use(merc, gear)
          let check = do Check(merc, interact)
          if check.passed: do Absorb(merc, tech)

  MCP:
    text: >-
      While he lives, 1 tech lowers his team's armor failure by 2, and 2 techs also give each 1 more blood.
    ruling: A figure that was living on the extra blood dies with him.
    assumption: The printed table stops at two techs, so more add nothing.
    rules: |
      modify Figure.armor_failure by -2 if it is teammate and bearer.player.techs >= 1, not stacking
      modify Figure.blood by +1 if it is teammate and bearer.player.techs >= 2, not stacking

tokens:
  Tech:
    text: What is left of a dead enemy's gear.
    text_only: Assimilate picks it up.
    letter: "&"

rules: |
  extend Player:
    track techs = 0

  event Absorb(merc: Figure, tech: Token):
    remove tech
    add 1 to merc.player.techs
    say "{merc} assimilates the tech, which makes {merc.player.techs}."
