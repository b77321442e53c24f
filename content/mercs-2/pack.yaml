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
display:
  badges: [statuses]
  labels: {firing_number: FN, strength: Str}
  hide: [hidden_load, companion]
  cards:
    from: [cards, companions]
    # Players measure with the card, so keep this in step with `card_length` and `card_width`.
    size: [4in, 2.5in]
    subtitle: faction
    color: faction.paint
    front: [stats, kit, abilities]
