format: 1
name: europas-ruiner
version: "1.0"
title: Europas Ruiner
text: >-
  A skirmish among the ruins of the European Union, for two to four players. Each side moves all its
  figures in turn. Forces are not balanced by points: war is unfair. Names are the book's Swedish
  ones. Strid is the roll needed to hit, Pansar the damage that knocks out, Styrka the damage that
  kills, and Förflyttning the length of a move.
credits: >-
  Europas Ruiner is by A. A. Heed (2015). This pack adapts its rules, with English texts of our own.
  Numbers that our copy of the book has lost, and all the scenarios, are marked as assumptions.
license: >-
  CC BY-NC-SA (https://creativecommons.org/licenses/by-nc-sa/4.0/). Credit A. A. Heed, do not sell it,
  and share changes alike.
players: [2, 3, 4]
unit: cm
teams:
  from: [factions, cards]
  default: [Nationalister, Tredje Unionsarmén, Zonfolk, Den förlorade armén]
display:
  badges: [statuses]
  labels: {mixed: and one of, dice: damage, marker: blast, cyber_level: cyber}
  formats: {strid: "{strid}+", dice: "{dice}d6+{plus}", shots: "{shots}/{burst}", guess: "{guess.1}–{guess.2}"}
  hide: [fits]
  cards:
    from: [cards, vehicles]
    size: [105mm, 74mm]
    subtitle: faction
    front: [stats, seats, kit, mixed, abilities, brings]
