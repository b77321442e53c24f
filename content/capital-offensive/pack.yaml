format: 1
name: capital-offensive
version: "1.0"
title: "Schlock Mercenary: Capital Offensive"
text: >-
  The learning game. The Partnership Collective's lawyer drones try to arrest three of Tagon's
  Toughs, who must blockade three teraport gates and clear the board.
credits: >-
  An unofficial implementation of the learning game in the Schlock Mercenary: Capital Offensive
  rulebook. The rulebook shows neither the profile cards nor the map: those in stand-ins/ are ours.
players: 2
teams:
  from: [sides]
  default: [Partnership Collective, Tagon's Toughs]
display:
  labels: {maximum_range: range}
  hide: [letter]
  cards:
    size: [88mm, 63mm]
    color: paint
