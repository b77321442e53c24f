format: 1
name: night-market
version: "1.0"
title: Night Market
text: >
  Collect sets of goods in a hidden hand, and sell them before a rival picks your pocket. A small card
  game, to read before writing your own.
players: [2, 3, 4]
display:
  hide: [copies, ink]
  cards: {color: ink, copies: copies, backs: alike}
