"""The engine's shortcuts must not show in a game."""

import pytest

import rulewright
from arena import mod

PICK = """
value low(limit: Number = 2) = if limit > 0 then [1] + [limit] else []
action Pick(player: Player, amount in low + [3]):
  requires enough: amount >= least else "too few"
  say "picked {amount}"
setting least: Number = 1
replace phase Fight:
  offer Pick(first(players)), or "Pass"
  draw
"""


@pytest.mark.parametrize(("least", "picks"), [(1, ["1", "2", "3"]), (2, ["2", "3"]), (3, ["3"])])
def test_an_action_is_offered_whichever_part_of_its_list_is_legal(tmp_path, least, picks):
    game = rulewright.Game(rulewright.load(*mod(tmp_path, PICK)), settings={"least": least})
    game.answer("Pick")
    assert [str(option) for option in game.question.options] == picks


def test_an_action_with_no_legal_part_is_not_offered(tmp_path):
    game = rulewright.Game(rulewright.load(*mod(tmp_path, PICK)), settings={"least": 4})
    assert game.question is None


def test_a_modifier_can_take_away_the_first_part_of_a_list(tmp_path):
    rules = PICK.replace("low + [3]", "low") + "rule nothing: modify low to []\n"
    assert rulewright.Game(rulewright.load(*mod(tmp_path, rules))).question is None


@pytest.mark.parametrize(
    ("change", "seen"),
    [("set card.wounds to 2", "card.wounds = 2"), ("give Brave to card", "card has Brave")],
)
def test_a_clone_remembers_a_change_to_a_printed_card(tmp_path, change, seen):
    rules = f"""
    value card = first(cards(Hero))
    replace phase Fight: {change}
    replace phase Rest:
      may "Look", by first(players):
        if {seen}: win first(players)
      draw
    """
    twin = rulewright.Game(rulewright.load(*mod(tmp_path, rules))).clone()
    twin.answer("Look")
    assert twin.winners == [0]
