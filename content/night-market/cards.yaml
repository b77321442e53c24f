# yaml-language-server: $schema=../../schemas/night-market.schema.json
cards:
  Tea: {copies: 10, price: 1, ink: green}
  Silk: {copies: 8, price: 2, ink: red}
  Jade: {copies: 6, price: 3, ink: teal}
  Pearl: {copies: 4, price: 4, ink: purple}

  Gossip:
    copies: 4
    text: See a rival's hand.
    rules: |
      action Pry(player = self.holder, rival in rivals(player) where any(it.hand)) tagged deed:
        do Discard(player, self)
        reveal rival.hand to player
        say "{player} hears all about {rival}'s hand."
        say "  It is {rival.hand}." to player

  Pickpocket:
    copies: 4
    text: Take a card from a rival's hand.
    rules: |
      action Steal(player = self.holder, rival in rivals(player) where any(it.hand), card in rival.hand)
          tagged deed:
        do Discard(player, self)
        take card from rival.hand to player.hand
        say "{player} steals {card} from {rival}."
        say "  You have lost {card.name}." to rival
