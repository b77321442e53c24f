format: 1
name: mercs-1
version: "1.0"
title: MERCS, first edition
text: >
  Two squads of five corporate soldiers fight at close quarters. Firing numbers are high, and only
  range, cover and position bring them down. The quick-start book prints no cards or maps, so those
  here are stand-ins.
credits: MERCS is a game by MegaCon Games. This pack restates its rules and is not an official product.
requires: [mercs-2]
game: true
display:
  labels: {firing_number: FN, strength: Str, move: MP, interact: Repair}
  hide: [hidden_load, companion, initiative]
