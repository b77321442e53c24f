"""A mod can add, patch, replace or disable each sort of thing."""

from textwrap import dedent, indent

import pytest

import rulewright
from joust import failures, write_mod

# Each change, with an example that holds only because of it.
CHANGES = {
    "add a card": (
        "cards: [{name: Baron, like: Knight, stats: {guard: 5}}]",
        "given pair(Baron)\nexpect hero.guard = 5 and hero.life = 6",
    ),
    "patch a stat": (
        "patch: {cards: {Knight: {stats: {guard: 4}}}}",
        "given pair\nexpect hero.guard = 4 and hero.life = 6",
    ),
    "patch a card that another is like": (
        "patch: {cards: {Squire: {stats: {guard: 9}}}}",
        "given pair(Page)\nexpect hero.guard = 9",
    ),
    "patch one list entry": (
        "patch: {cards: {Knight: {abilities: {remove: [Sturdy], add: [Jinx]}}}}",
        "given pair\nexpect hero.life = 5 and hero has Lucky and hero has Jinx",
    ),
    "patch one kit item": (
        "patch: {cards: {Knight: {kit: {Dagger: {power: 7}}}}}",
        "given pair\nexpect hero.kit.power = [2, 7]",
    ),
    "patch one keyword of one kit item": (
        "patch: {cards: {Knight: {kit: {Lance: {keywords: {Pierce: Pierce 3}}}}}}",
        "given pair\nexpect aim(hero, lance, foe) = 4",
    ),
    "replace a card": (
        "replace: {cards: {Knight: {stats: {life: 1, guard: 1}}}}",
        "given pair\nexpect hero.life = 1 and not any(hero.kit)",
    ),
    "remove a card": ("remove: {cards: [Page]}", "expect cards(Rider) = [Knight, Squire]"),
    "add a trait": (
        """
        abilities:
          Wary: {rules: modify bearer.guard by +2}
        """,
        "given pair\ngive Wary to foe\nexpect foe.guard = 4",
    ),
    "add a rule to a trait": (
        "patch: {abilities: {Lucky: {rules: {add: modify bearer.guard by +1}}}}",
        'given pair\nanswer "Lucky"\ndo Hurt(hero, 1)\nexpect hero.guard = 4 and hero.wounds = 0',
    ),
    "replace a trait": (
        "replace: {abilities: {Lucky: {rules: modify bearer.guard by +1}}}",
        'given pair\ndo Hurt(hero, 1)\nexpect hero.guard = 4 and "Lucky" is not offered',
    ),
    "disable a trait": (
        "disable: {abilities: [Sturdy]}",
        "given pair\nexpect hero.life = 5",
    ),
    "add a rule": (
        "rules: 'rule pity: modify aim by -2 if foe.life < 5'",
        "given pair\nexpect aim(hero, lance, foe) = 0",
    ),
    "replace a rule": (
        "rules: 'replace rule fresh: modify aim by +3'",
        "given pair\nexpect aim(hero, lance, foe) = 4",
    ),
    "disable a rule": ("rules: disable fresh", "given pair\nexpect aim(hero, lance, foe) = 1"),
    "add a step": (
        """
        rules: |
          extend Hurt:
            step double before mark: set amount to amount * 2
        """,
        "given pair\ndo Hurt(foe, 1)\nexpect foe.wounds = 2",
    ),
    "replace a step": (
        "rules: 'replace Charge.roll: set hit to true'",
        "given pair\ndo Charge(hero, lance, foe)\nexpect foe.wounds = 2",
    ),
    "disable a step": (
        "rules: disable Hurt.fall",
        "given pair\ndo Hurt(foe, 9)\nexpect foe is in_play",
    ),
    "add an action": (
        """
        rules: |
          action Bind(rider: Rider): set rider.wounds to 0
          after Wait: offer Bind(rider)
        """,
        "given pair\nset hero.wounds to 2\ndo Wait(hero)\nexpect hero.wounds = 0",
    ),
    "add a requirement": (
        """
        rules: |
          extend Wait:
            requires tired: rider.wounds > 0 else "too fresh"
        """,
        "given pair\nexpect Wait(hero) is refused",
    ),
    "disable a requirement": (
        "rules: disable Charge.able",
        "given pair\nset hero.wounds to 3\nexpect Charge(hero) is allowed",
    ),
    "replace an action": (
        "rules: 'replace action Wait(rider: Rider): add 1 to rider.guard'",
        "given pair\ndo Wait(hero)\nexpect hero.guard = 4",
    ),
    "disable an action": (
        "rules: disable Wait",
        'given pair\ndice 1, 1\nanswer "Charge", "Dagger"\nset hero.guard to 9\n'
        'set foe.guard to 9\ndo Fight\nexpect "Wait" is not offered',
    ),
    "add a phase": (
        "rules: 'phase Dawn before Fight: add \"dawn\" to log'",
        'do Round\nexpect log = ["dawn"]',
    ),
    "replace a phase": (
        "rules: 'replace phase Judge: win last(players)'",
        "do Judge\nexpect winners() = [last(players)]",
    ),
    "disable a phase": (
        "rules: disable Fight",
        "given pair\ndo Round\nexpect not any(log)",
    ),
    "add a field": (
        """
        rules: |
          extend Rider:
            stats:
              fame: Number = 1
        patch: {cards: {Knight: {stats: {fame: 8}}}}
        """,
        "given pair\nexpect hero.fame = 8 and foe.fame = 1",
    ),
    "change the dice": (
        "rules: replace value die = d20",
        "given pair\ndice 20\ndo Charge(hero, lance, foe)\nexpect foe.wounds = 2",
    ),
    "change the order of turns": (
        """
        rules: |
          replace phase Fight:
            turns for rider in all Rider, lowest by it.life:
              add "{rider}" to log
              offer [Charge, Wait](rider)
        """,
        'given pair\nanswer "Wait", "Wait"\ndo Fight\nexpect log = ["Squire", "Knight"]',
    ),
    "change the number of players": ("players: [3, 2]", "do Setup\nexpect count(all Rider) = 3"),
    "change victory": (
        "rules: 'replace Judge.dusk: win (all Rider lowest by it.wounds).player'",
        "given pair\nset hero.wounds to 1\ndo Judge\nexpect winners() = [foe.player]",
    ),
}


@pytest.mark.parametrize("title", CHANGES)
def test_a_mod_makes_the_change(title, tmp_path):
    change, lines = CHANGES[title]
    example = f'\nexamples: |\n  example "{title}":\n{indent(lines, "    ")}\n'
    assert failures(write_mod(tmp_path, dedent(change) + example)) == []
    assert failures(write_mod(tmp_path, example)), "the example holds without the change"


def test_a_whole_game_is_played_by_the_changed_rules(tmp_path):
    mod = write_mod(tmp_path, "players: 3\nrules: 'replace Judge.dusk: win last(players)'")
    game = rulewright.Game(rulewright.load(mod), seed=1)
    asked = []
    while game.question:
        asked.append(game.question.player)
        game.answer(next(x for x in game.question.options if str(x) == "Wait"))
    assert asked == [0, 1, 2]
    assert game.winners == [2]
