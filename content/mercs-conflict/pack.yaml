format: 1
name: mercs-conflict
version: "1.0"
title: "MERCS: Conflict"
text: >-
  A dice game without a board. For ten rounds, MegaCons risk dice from their Corporate sector to
  buy Assets and attack each other. Whoever keeps the most dice wins.
credits: >-
  An unofficial implementation of the MERCS: Conflict rulebook. The rulebook shows neither the
  MegaCon sheets nor the faces of the dice: those in stand-ins/ are ours.
players: [2, 3, 4]
teams:
  from: [cards]
  default: [CCC, USCR, EU, KemVar]
display:
  hide: [does]
  cards:
    from: [cards, dice]
    size: [100mm, 63mm]
    color: colour
    front: [layout, resource_spaces, starts_with, corporate_abilities, influence, contract, faces, supply]
