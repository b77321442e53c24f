"""A mistake in a kind gives one message, and hides none of the others."""

import pytest

import rulewright

GAME = """\
format: 1
name: hunt
rules: |
  kind Beast is Piece in beasts:
    stats:
      might: Number
    tricks: list of Trick = []
    track wounds = 0
  kind Trick on Beast as beast in tricks
  kind Wolf is Beast in wolves
  extend Wolf:
    action Howl(wolf = self): say "{wolf} howls at {at}."
  value strongest: Beast = all Beast highest by it.might
  value smallest = cards(Beast) lowest by it.diameter
  round:
    phase Hunt:
      create Bear(at = point(1in, 1in))
      create Grey
      offer [Howl, Maul](strongest)
      add 1 to roudn
beasts:
  Bear: {stats: {might: 3}, tricks: [Claws]}
wolves:
  Grey: {stats: {might: 1}}
tricks:
  Claws:
    rules: |
      modify beast.might by +1
      action Maul(wolf = beast): add 1 to beast.wounds
"""
ELSEWHERE = (20, "unknown-name")


def mistakes(folder, *changes):
    text = GAME
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "hunt.yaml").write_text(text)
    return [(x.line, x.code) for x in rulewright.check(folder / "hunt.yaml")]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("kind Beast", "knid Beast", 4),
        ("kind Beast", "kind beast", 4),
        ("is Piece", "is Peice", 4),
        ("is Piece", "is Miniature", 4),
        ("is Piece", "extends Piece", 4),
        ("is Piece", "is Beast", 4),
        ("is Piece", "is Wolf", 10),
        ("in beasts:", "in beasts", 4),
        ("in beasts:", "inn beasts:", 4),
        ("might: Number", "might Number", 6),
        ("tricks: list", "tricks list", 7),
        ("track wounds", "trak wounds", 8),
        ("on Beast", "on Baest", 9),
        ("on Beast", "on Animal", 9),
        ("on Beast", "for Beast", 9),
        ("Wolf is Beast", "Wolf is a Beast", 10),
        ("Wolf is Beast", "Wolf is Dog", 10),
    ],
)
def test_one_message_for_the_kind_and_one_for_the_mistake_elsewhere(old, new, line, tmp_path):
    own, other = mistakes(tmp_path, (old, new))
    assert (own[0], other) == (line, ELSEWHERE)


@pytest.mark.parametrize("slip", [("is Piece", "is Peice"), ("in beasts:", "in beasts")])
def test_its_cards_and_uses_are_checked_when_the_header_can_be_made_out(slip, tmp_path):
    found = mistakes(tmp_path, slip, ("{might: 3}", "{might: lots}"), ("it.might", "it.mihgt"))
    assert found[1:] == [(13, "unknown-name"), ELSEWHERE, (22, "wrong-value")]


def test_a_test_for_the_broken_kind_excuses_the_use_of_its_fields(tmp_path):
    use = ("cards(Beast) lowest by it.diameter", "all Piece where it is Wolf and it.fangs > 1")
    assert [line for line, _ in mistakes(tmp_path, ("Wolf is Beast", "Wolf is Dog"), use)] == [
        10,
        20,
    ]
