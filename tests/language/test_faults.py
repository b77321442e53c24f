"""A rule that breaks or runs away stops at its line, and leaves the game as it was."""

import pytest

import rulewright
from arena import mod

ASK_THEN = """
replace phase Fight:
  may "Go", by first(players):
    {}
"""
DOUBLING = "\n".join(f"value w{n + 1} = w{n} + w{n} - w{n}" for n in range(40))

FAULTS = {
    "endless loop": ('while round > 0: set log to ["x"]', "", "over-budget", "steps"),
    "endless events": ("do Echo", "event Echo: do Echo", "over-budget", "nested"),
    "growing list": ('repeat 30 times: add log + ["x"] to log', "", "over-budget", "members"),
    "growing number": (
        "repeat 99 times: set big to big * big",
        "track big = 2",
        "over-budget",
        "15",
    ),
    "growing text": (
        'repeat 99 times: set t to "{t}{t}"',
        'track t = "x"',
        "over-budget",
        "letters",
    ),
    "growing values": ('set log to ["{w40}"]', "value w0 = 1\n" + DOUBLING, "over-budget", "steps"),
    "endless things": ("while true: create Knight", "", "over-budget", ""),
    "huge range": ("for n in 1..999999999999: stop", "", "over-budget", "members"),
    "lists of lists": (
        "let a = 1..9000\n    let b = a each a\n    if (a each b) = (a each b): stop",
        "",
        "over-budget",
        "members",
    ),
    "comparing lists": (
        "let a = 1..9000\n    let b = 1..9000\n    while a = b: set log to []",
        "",
        "over-budget",
        "steps",
    ),
    "wrong holder": (
        "let gift: Thing = Brave\n    give gift to first(players)",
        "",
        "rule-failed",
        "Player 1 cannot bear Brave",
    ),
    "searching lists of lists": (
        "let a = 1..9000\n    let b = [1..9000]\n    while a in b: set log to []",
        "",
        "over-budget",
        "steps",
    ),
    "changed since its test": (
        "set pet to first(players)\n    if pet is Player:\n      do Swap\n      win pet",
        "track pet: Thing = none\nevent Swap: set pet to Knight",
        "rule-failed",
        "changed to Knight",
    ),
    "handing over what has left": (
        "let h = create Knight\n    let s = give Sword to h\n    remove s\n    set s.owner to h",
        "",
        "rule-failed",
        "Sword is not in play",
    ),
    "a draft within a draft": (
        "for player in players: do open_draft(player)",
        "after Rest: do apply_draft(first(players))",
        "rule-failed",
        "the draft of Player 1 is still open",
    ),
    "closing no draft": ("do close_draft([])", "", "rule-failed", "no draft is open"),
    "removing a player": ("remove all Thing", "", "rule-failed", "player"),
    "none": ("do Wound(first(all Hero))", "", "used-none", "none"),
    "zero": ('set log to ["{1 / (round - 1)}"]', "", "rule-failed", "zero"),
    "nobody's choice": (
        'let h = create Knight\n    may "x", by h: stop',
        "",
        "rule-failed",
        "player",
    ),
    "refused action": ("let h = create Knight\n    do Hit(h)", "", "rule-failed", "no target"),
}


@pytest.mark.parametrize(("work", "more", "code", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_traced_and_changes_nothing(tmp_path, work, more, code, words):
    game = rulewright.Game(rulewright.load(*mod(tmp_path, ASK_THEN.format(work) + more)), seed=1)
    with pytest.raises(rulewright.PackError) as raised:
        game.answer("Go")
    (fault,) = raised.value.diagnostics
    assert (fault.code, words in fault.message) == (code, True)
    places = [fault.span, *(related.span for related in fault.related)]
    assert any(place.source.name.endswith("mod.rules") for place in places)
    assert (game.question.prompt, game.rounds) == ("Go?", 1)
    game.answer("No")
    assert game.rounds == 2


def test_the_chain_of_rules_is_shown(tmp_path):
    rules = "event Ping: do Pong\nevent Pong: do Ping\nafter Round: do Ping\n"
    with pytest.raises(rulewright.PackError) as raised:
        rulewright.Game(rulewright.load(*mod(tmp_path, rules)))
    (fault,) = raised.value.diagnostics
    assert {fault.line, *(x.span.line for x in fault.related)} == {1, 2, 3}


def test_a_game_that_never_asks_or_ends_is_stopped(tmp_path):
    rules = rulewright.load(*mod(tmp_path, "disable Fight\ndisable Rest"))
    with pytest.raises(rulewright.PackError, match="over-budget"):
        rulewright.Game(rules)
