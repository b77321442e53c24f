"""Small games with a secret of each shape. In each, the first seat wins only by knowing it."""

from typing import NamedTuple

from toys import toy

CARDS = "cards: {Ace: {rank: 1}, Two: {rank: 2}, Three: {rank: 3}, Four: {rank: 4}}"
CARD = """
kind Card in cards:
  rank: Number
  modify hidden(thing = self) to true
"""
SECRET = """
kind Secret:
  track number = 0
  modify hidden(thing = self) to true if viewer != player
"""
DOORS = """
kind Door:
  track number = 0
  modify self.label to "door {number}"
before Deal:
  for number in 1..4: create Door(number = number)
"""


class Shape(NamedTuple):
    rules: str
    deal: str  # the statements that make the secret
    answer: str  # what is to be guessed
    options: str = "1..4"
    yaml: str = ""


SHAPES = {
    "a die": Shape(
        SECRET, "create Secret(player = foe, number = roll(d4))", "first(all Secret).number"
    ),
    "a die rolled later": Shape(
        SECRET,
        "let made = create Secret(player = foe)\nlet face = roll(d4)\nset made.number to face",
        "first(all Secret).number",
    ),
    "a choice": Shape(
        SECRET,
        "choose number in 1..4, by foe: create Secret(player = foe, number = number)",
        "first(all Secret).number",
    ),
    "one card of many": Shape(CARD, "create roll(cards(Card))", "first(all Card).rank", yaml=CARDS),
    "a deck made in a rolled order": Shape(
        CARD,
        "let left = cards(Card)\nwhile any(left):\n"
        "  let model = roll(left)\n  take model from left\n  create model",
        "first(all Card).rank",
        yaml=CARDS,
    ),
    "a shuffled deck": Shape(
        CARD + "track deck: list of Card = []",
        "for model in cards(Card): create model\nset deck to shuffled(all Card)",
        "first(deck).rank",
        yaml=CARDS,
    ),
    "a shuffled list of numbers": Shape(
        "track deck: list of Number = []", "set deck to shuffled(1..4)", "first(deck)"
    ),
    "a list in a hidden thing": Shape(
        "kind Deck:\n  track order: list of Number = []\n  modify hidden(thing = self) to true",
        "create Deck(order = roll_pool(d4, 3))",
        "first(first(all Deck).order)",
    ),
    "face-down pieces": Shape(
        """
kind Card is Tile in cards:
  rank: Number
  modify hidden(thing = self) to viewer != player
  modify back(thing = self) to "a block"
""",
        "set grid_columns to 4\nset grid_rows to 1\nlet free = shuffled(squares())\n"
        "for model in cards(Card): create model(player = foe, square = item(free, model.rank))",
        "first(all Card where it.rank = 1)",
        "all Card",
        CARDS,
    ),
    "where an absent piece stands": Shape(
        "kind Mine is Tile:\n  modify hidden(thing = self) to square != none",
        "set grid_columns to 4\nset grid_rows to 1\ncreate Mine(square = roll(squares()))",
        "column_of(first(all Mine).square)",
    ),
    "who bears a hidden trait": Shape(
        DOORS + "kind Prize on Door:\n  modify hidden(thing = self) to true",
        "give Prize to roll(all Door)",
        "first(all Door where it has Prize)",
        "all Door",
    ),
    "a thing that a hidden one names": Shape(
        DOORS + "kind Plan:\n  track door: Door = none\n  modify hidden(thing = self) to true",
        "create Plan(door = roll(all Door))",
        "first(all Plan).door",
        "all Door",
    ),
    "cards that were never created": Shape(
        "kind Card in cards:\n  rank: Number\nmodify hidden to true if thing is Card\n"
        "track deck: list of Card = []",
        "while count(deck) < 4:\n  let card = roll(cards(Card) - deck)\n  add card to deck",
        "first(deck).rank",
        yaml=CARDS,
    ),
    "what lies in a hidden zone": Shape(
        "kind Note:\n  track number = 0\nkind Hand is Zone:\n"
        "  modify contents(zone = self) to all Note\n"
        "  modify hidden(thing = self) to viewer != player",
        "create Hand(player = foe)\ncreate Note(number = roll(d4))",
        "first(all Note).number",
    ),
    "a number that also says whether it is hidden": Shape(
        "kind Bid:\n  track number = 0\n  modify hidden(thing = self) to number > 0",
        "create Bid(number = roll(d4))",
        "first(all Bid).number",
    ),
    "how many there are": Shape(
        SECRET, "repeat roll(0..3) times: create Secret(player = foe)", "count(all Secret) + 1"
    ),
}
# The ways to ask for the guess, which `smart` looks ahead in differently.
ASKINGS = {
    "choose": """
round:
  phase Play:
    choose guess in {options}, by first(players):
      win (if guess = {answer} then first(players) else foe)
""",
    "action": """
modify score to 1
action Guess(player: Player, guess in {options}):
  win (if guess = {answer} then player else foe)
round:
  phase Play: offer Guess(first(players))
""",
    "within a branch": """
modify score to 1
value truth = {answer}
round:
  phase Play:
    for right in {options}:
      if right = truth:
        choose guess in {options}, by first(players):
          win (if guess = right then first(players) else foe)
""",
    "held in an event": """
modify score to 1
event Ask:
  track truth = {answer}
  step ask:
    choose guess in {options}, by first(players):
      win (if guess = truth then first(players) else foe)
round:
  phase Play: do Ask
""",
    "held in a name": """
modify score to 1
round:
  phase Play:
    let truth = {answer}
    choose guess in {options}, by first(players):
      win (if guess = truth then first(players) else foe)
""",
}


def guessing_game(folder, shape, asking):
    deal = "\n".join(f"    {line}" for line in shape.deal.splitlines())
    rules = f"value foe = last(players)\n{shape.rules}\nsetup:\n  phase Deal:\n{deal}\n"
    return toy(folder, rules + asking.format(**shape._asdict()), shape.yaml)
