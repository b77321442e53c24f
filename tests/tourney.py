"""A dice game with teams, whose true win rates can be worked out by hand.

Each team adds up its fighters' power. The first seat wins if a d100 is at most 50 plus its lead, so
one more power is one more point of win rate. Half of that roll can be seen coming, in the `score`.
"""

from textwrap import indent

from toys import toy_pack

RULES = """
kind Club in clubs
kind Fighter in cards:
  club: Club = none
  power: Number = 10
  hat_size: Number = 7
  kit: list of Tool = []
kind Tool on Fighter in tools:
  edge: Number = 0
extend Fighter:
  requires has_power: power >= 2 else "too feeble"
extend Player:
  value members: list of Fighter = picks where it is Fighter
  requires three: count(members) <= 3 else "A team has three fighters."
  requires no_twins: count(distinct(members)) = count(members) else "No twins."
  requires loyal: count(distinct(members.club)) <= 1 else "One club."
track thrown = 0
value might(player: Player) =
  sum((all Fighter where it.player = player) each it.power + sum(it.kit.edge))
value lead = might(first(players)) - might(last(players))
modify score to (if thrown = 0 then 0 else if player.seat = 1 then 55 - thrown else thrown - 55)
modify roster to all Fighter where it.player = player
setup:
  phase Muster:
    for player in players:
      for member in player.members: create member(player = player)
round:
  phase Fight:
    set thrown to 10 * roll(d10)
    may "Cheer", by first(players): say "Hooray."
    win (if thrown - roll(d10) + 1 <= 50 + lead then first(players) else last(players))
"""
TOOLS = """
tools:
  Stick: {edge: 4}
  Sulk: {rules: 'after Leave(thing = bearer): say "Hmph."'}
  Horn: {rules: 'after Enter(thing = bearer): say "Toot."'}
"""


def tourney(folder, reds=(), rules="", count=6):
    """Reds are called Red 1 and so on, and `reds` gives the first few more fields, as YAML."""
    extras = [*reds, *[""] * count][:count]
    cards = [f"- {{name: Red {n}, club: Reds, {more}}}" for n, more in enumerate(extras, 1)]
    cards += [f"- {{name: Blue {n}, club: Blues}}" for n in range(1, 5)]
    default = '["Reds,Red 1,Red 2,Red 3", "Blues,Blue 1,Blue 2,Blue 3"]'
    head = f"version: '1'\nteams: {{from: [clubs, cards], default: {default}}}\n"
    body = "clubs: {Reds: {}, Blues: {}}\ncards:\n" + indent("\n".join(cards), "  ")
    return toy_pack(folder, RULES + rules, head + body + TOOLS)
