format: 1
name: mercs-2
version: "1.0"
title: MERCS 2.0
text: >
  Two teams of five corporate soldiers fight a skirmish on a table three feet by two. Each round every
  figure rolls its own initiative, then moves, acts or holds.
credits: MERCS is a game by MegaCon Games. This pack restates its rules and is not an official product.
players: 2
unit: in
teams:
  from: [factions, cards]
  default: [CCC, USCR]
