import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import d, d6, d10

import rulewright
from rulewright.analysis.odds import forecast, odds
from rulewright.analysis.odds.weighing import sampled
from rulewright.cli import run
from rulewright.game.game import run_of
from toys import toy, toy_pack

GUNNER = """
format: 1
name: gunner
requires: [mercs-2]
cards:
  - name: Gunner
    faction: USCR
    stats: {initiative: 1, reaction: 6, courage: 4, move: 3, blood: 3, armor: 1, armor_failure: 3, interact: 6}
    abilities: [Eagle Eye]
    kit: [{name: Chain Gun, ranges: [long], dice: 4, firing_number: 8, strength: 3}]
  - name: Dummy
    faction: EU
    stats: {initiative: 1, reaction: 6, courage: 4, move: 3, blood: 5, armor: 1, armor_failure: 5, interact: 6}
"""  # noqa: E501
THREE_DICE = "situation throw():\n  let faces = roll_pool(d6, 3)\n"


def chances(found, name):
    return next(outcome.chances for outcome in found.outcomes if outcome.name == name)


def of(die):
    return {str(x).lower(): die.probability(x) for x in die.outcomes() if die.probability(x)}


@pytest.fixture(scope="module")
def gunner(tmp_path_factory):
    path = tmp_path_factory.mktemp("odds") / "gunner.yaml"
    path.write_text(GUNNER)
    return rulewright.load("mercs-2", path)


@pytest.mark.parametrize("may", ["never", "always"])
@pytest.mark.parametrize(("cover", "needed"), [("open", 7), ("weak", 9)])
def test_an_attack_agrees_with_icepool(gunner, may, cover, needed):
    hit = d10 >= needed
    hits = (4 @ hit).map(lambda count: count + hit if count < 4 and may == "always" else count)
    found = odds(
        gunner, "attack", {"attacker": "Gunner", "target": "Dummy", "cover": cover}, may=may
    )
    assert found.weights.exact
    assert chances(found, "damage") == of(hits)
    assert chances(found, "armor_broken") == of(hits @ (d10 < 5) > 0)
    assert ("Eagle Eye" in found.traits) == (may == "always")
    assert found.story[0] == [(1, "no cover") if cover == "open" else (-1, "weak cover")]


@pytest.mark.parametrize(
    ("pack", "keys"),
    [
        ("mercs-2", {"attacker": "CCC Heavy", "target": "USCR Sniper", "range": "medium"}),
        ("capital-offensive", {"attacker": "Drone", "target": "Schlock"}),
        ("europas-ruiner", {}),
        ("europas-ruiner", {"weapon": "Kulspruta", "manner": "automatic"}),
        ("mercs-conflict", {}),
    ],
)
def test_each_bundled_attack_agrees_with_sampled_play(pack, keys):
    found = odds(rulewright.load(pack), "attack", keys)
    assert found.weights.exact
    assert any(len(each) > 1 for each in found.weights.chances)
    sample = sampled(found.trial, 400).chances
    for exact, frequencies in zip(found.weights.chances, sample, strict=True):
        assert set(frequencies) <= set(exact)
        for result, chance in exact.items():
            spread = (chance * (1 - chance) / 400) ** 0.5
            assert abs(frequencies.get(result, 0) - chance) <= 4 * spread + 0.005


@pytest.mark.parametrize(
    ("expression", "model"),
    [
        ("sum(faces)", sum),
        ("highest(faces) - lowest(faces)", lambda x: max(x) - min(x)),
        ("item(faces sorted by it, 2)", lambda x: sorted(x)[1]),
        ("count(distinct(faces))", lambda x: len(set(x))),
        ("count(faces where it >= 5)", lambda x: sum(face >= 5 for face in x)),
        ("count(faces where it in [1, 6])", lambda x: sum(face in (1, 6) for face in x)),
        ("first(faces) * last(faces) / 4", lambda x: x[0] * x[2] // 4),
        ("remainder(20, first(faces)) - 2 * last(faces)", lambda x: 20 % x[0] - 2 * x[2]),
        ("abs(first(faces) - last(faces))", lambda x: abs(x[0] - x[2])),
        ("item([5, 5, 7], first(faces)) otherwise 0", lambda x: [5, 5, 7, 0, 0, 0][x[0] - 1]),
        ("first(faces) - first(faces)", lambda x: 0),
        ("count(1..first(faces))", lambda x: x[0]),
        ('count(faces where "{it}" = "3")', lambda x: x.count(3)),
        ("angle_between(0, 10 * sum(faces))", lambda x: 10 * sum(x)),
    ],
)
def test_uncertain_dice_behave_as_numbers(tmp_path, expression, model):
    found = odds(toy(tmp_path, f"{THREE_DICE}  outcome result = {expression}"), "throw")
    counts = Counter(model(faces) for faces in product(range(1, 7), repeat=3))
    assert chances(found, "result") == {str(x): Fraction(n, 216) for x, n in counts.items()}


def test_merging_keeps_what_events_learn_about_their_callers_dice(tmp_path):
    rules = """
        track kept: list of Number = []
        event Duel(attack: Number):
          track wins = 0
          step fight:
            repeat 2 times:
              let defence = roll(d4)
              if attack > defence: add 1 to wins
              else: add defence to kept
        situation throw():
          let attack = roll(d6)
          let duel = do Duel(attack)
          outcome result = 100 * duel.wins + 10 * attack + sum(kept)
    """
    counts = Counter(
        sum(100 if attack > x else x for x in defences) + 10 * attack
        for attack, *defences in product(range(1, 7), range(1, 5), range(1, 5))
    )
    expected = {str(x): Fraction(n, 96) for x, n in counts.items()}
    assert chances(odds(toy(tmp_path, rules), "throw"), "result") == expected


def test_equal_ends_merge_so_that_many_dice_stay_exact(tmp_path):
    rules = """
        track hits = 0
        event Burst:
          repeat 5 times:
            let face = roll(d6)
            if face >= 5: add 1 to hits
        situation throw():
          repeat 3 times: do Burst
          outcome result = hits
    """
    found = odds(toy(tmp_path, rules), "throw", steps=200_000)  # there are 32,768 patterns
    assert found.weights.exact
    assert chances(found, "result") == of(15 @ (d6 >= 5))


def test_a_change_to_a_card_itself_stays_on_its_branch(tmp_path):
    rules = """
        kind Coin in coins:
          worth: Number = 0
        event Mint(model: Coin):
          if roll(d4) = 1: add 1 to model.worth
        situation throw():
          repeat 3 times: do Mint(first(cards(Coin)))
          outcome result = first(cards(Coin)).worth
    """
    found = odds(toy(tmp_path, rules, "coins: {Penny: {}}"), "throw")
    assert chances(found, "result") == of(3 @ (d(4) == 1))


def test_faces_may_be_symbols_and_may_repeat(tmp_path):
    rules = """
        situation throw():
          let sign = roll(["sun", "sun", "moon"])
          let pips = roll([0, 0, 0, 2])
          outcome shown = sign
          outcome scored = pips
    """
    found = odds(toy(tmp_path, rules), "throw")
    assert chances(found, "shown") == {"sun": Fraction(2, 3), "moon": Fraction(1, 3)}
    assert chances(found, "scored") == {"0": Fraction(3, 4), "2": Fraction(1, 4)}


LOOP = """
    track total = 0
    event Throw:
      let again = true
      while again:
        let face = roll(d6)
        add face to total
        set again to face = 6
"""
RECURSION = """
    track total = 0
    event Throw:
      let face = roll(d6)
      add face to total
      if face = 6: do Throw
"""


@pytest.mark.parametrize("event", [LOOP, RECURSION], ids=["loop", "recursion"])
def test_exploding_dice_leave_a_bounded_remainder(tmp_path, event):
    situation = "    situation throw():\n      do Throw\n      outcome result = total"
    found = odds(toy(tmp_path, event + situation), "throw")
    assert not found.weights.exact
    assert 0 < found.weights.remainder < 1e-6
    assert sum(chances(found, "result").values()) + found.weights.remainder == 1
    assert chances(found, "result")["14"] == Fraction(1, 216)
    assert (found.outcomes[0].mean, found.outcomes[0].median) == (None, (3, 3))


def test_a_pool_that_explodes_past_the_budget_is_bounded_and_not_sampled(tmp_path):
    situation = """
    situation throw():
      let left = 3
      let hits = 0
      while left > 0:
        let faces = roll_pool(d6, left)
        add count(faces where it >= 4) to hits
        set left to count(faces where it = 6)
      outcome result = hits"""
    found = odds(toy(tmp_path, situation), "throw", steps=400_000)
    assert not found.weights.samples and found.weights.remainder < 1e-6
    assert chances(found, "result")["0"] == Fraction(1, 8)


def test_past_the_budget_it_samples(tmp_path):
    rules = toy(tmp_path, THREE_DICE + "  outcome top = highest(faces)")
    found = odds(rules, "throw", steps=100)
    assert found.weights.samples
    low, high = found.weights.bounds(chances(found, "top")["6"])
    assert low < 91 / 216 < high < low + 0.04
    low, high = found.outcomes[0].mean_bounds
    assert low < d6.highest(3).mean() < high < low + 0.1


def test_a_fault_on_a_rare_branch_is_found(tmp_path):
    rules = toy(tmp_path, THREE_DICE + "  outcome result = 1 / (sum(faces) - 18)")
    with pytest.raises(rulewright.PackError, match=r"toy.rules:3.*divides by zero"):
        odds(rules, "throw")


@pytest.mark.parametrize(
    "result",
    [
        "distance(origin, point(face * 1mm, 0mm)) / 1mm",
        "distance(origin, toward(origin, 0, face * 1mm)) / 1mm",
        "distance(origin, first(around(origin, face * 1mm, 1))) / 1mm",
        "7 - distance(circle(origin, face * 1mm), point(7mm, 0mm)) / 1mm",
        "angle_between(0, face)",
        "count(reachable(square(1, 1), face, []))",
        "count(route(square(1, 1), square(face + 1, 1), []))",
    ],
)
def test_a_die_may_go_into_geometry_in_one_weighing_after_another(tmp_path, result):
    rules = f"""
        situation throw():
          set grid_columns to 9
          set grid_rows to 1
          let origin = point(0mm, 0mm)
          let face = roll(d6)
          outcome result = {result}
    """
    rules = toy(tmp_path, rules)
    assert [chances(odds(rules, "throw"), "result") for _ in range(2)] == [of(d6)] * 2


def test_a_die_may_be_kept_on_a_piece_that_geometry_has_seen(tmp_path):
    rules = """
        kind Pawn is Piece in pawns:
          track charge = 0
        situation throw():
          let peg = create Peg(at = point(0mm, 0mm))
          let earlier = nearby(point(0mm, 0mm), 1mm, [peg])
          set peg.charge to roll(d6)
          let near = nearby(point(0mm, 0mm), 1mm, [peg])
          outcome result = peg.charge * count(near) * count(earlier)
    """
    rules = toy(tmp_path, rules, "pawns: {Peg: {diameter: 10mm, height: 10mm}}")
    assert [chances(odds(rules, "throw"), "result") for _ in range(2)] == [of(d6)] * 2


def test_a_forecast_weighs_an_option_of_a_live_game(tmp_path):
    rules = """
        extend Player:
          track gold = 0
        modify roster to [player]
        modify caption to "{thing.gold} gold" if thing is Player
        value luck = 0
        rule charm: modify luck by +1
        rule bravado: before Bet, may, by player: set needed to 7
        rule refund: after Bet if player.gold = 5, may, by player: add 1 to player.gold
        action Bet(player: Player, needed in [0, 6]):
          if needed = 0: stop
          let face = roll(d6)
          say "{explain(face + luck)}"
          if face + luck >= needed: add 5 to player.gold
        round:
          phase Play:
            turns for player in players: offer Bet(player)
    """
    game = rulewright.Game(toy(tmp_path, rules), 1)
    random = run_of(game).machine.random
    assert forecast(game, 0) is None
    found = forecast(game, 1)
    assert found.exact
    rolls, assumed, declined = found.workings
    assert [(roll.name, roll.terms) for roll in rolls] == [("luck", ((1, "charm"),))]
    assert (assumed, declined) == (["refund (Player 1)"], [("Use bravado?", "No")])
    assert found.fates[0].unaided == [("0 gold", Fraction(2, 3)), ("5 gold", Fraction(1, 3))]
    assert [(fate.label, fate.chances) for fate in found.fates] == [
        ("Player 1", [("0 gold", Fraction(2, 3)), ("6 gold", Fraction(1, 3))])
    ]
    assert run_of(game).machine.random == random


SHOT = """
    scale Light: dark, dim, bright
    situation shot(light: Light = dim, needed: Number = 4):
      if light = dark: refuse "It is too dark to shoot."
      let face = roll(d6)
      outcome hit = face + (if light = bright then 1 else 0) >= needed
"""


def test_the_command_prints_fractions_and_bars(tmp_path, capsys):
    pack = toy_pack(tmp_path, SHOT)
    assert run(["odds", pack, "shot", "needed=5", "--json"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert document["exact"] is True
    assert document["outcomes"] == {"hit": {"false": "2/3", "true": "1/3"}}
    assert run(["odds", pack, "shot", "--may", "never"]) == 0
    text = capsys.readouterr().out
    assert "█" * 15 in text
    assert "50.0%  1/2" in text
    assert "Optional rules are never used" in text
    assert "By default: light = dim, needed = 4." in text


def test_the_command_varies_a_key(tmp_path, capsys):
    pack = toy_pack(tmp_path, SHOT)
    assert run(["odds", pack, "shot", "--vary", "light"]) == 0
    text = capsys.readouterr().out
    assert all(part in text for part in ("too dark", "50.0%", "66.7%"))
    assert "By default: needed = 4." in text
    assert run(["odds", pack, "shot", "--vary", "needed=5..6", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["rows"]
    assert {key: row["outcomes"]["hit"]["true"] for key, row in rows.items()} == {
        "5": "1/3",
        "6": "1/6",
    }


ARCHERS = """
    kind Guild in guilds
    kind Archer in archers:
      guild: Guild
      luck: Number = 0
      bows: list of Bow = []
    kind Bow on Archer in bows:
      needs: Number
    scale Light: dark, dim, bright
    situation shot(by_whom: Archer = Ann, at_whom: Archer = Cy, gap: Length = 0cm, light: Light = dim):
      let archer = create by_whom
      let mark = create at_whom
      outcome hit = roll(d6) + archer.luck - mark.luck - gap / 10cm >= first(archer.bows).needs
"""  # noqa: E501
GUILDS = """
unit: cm
guilds: {North: {}, South: {}}
bows: {Yew: {needs: 4}, Ash: {needs: 6}}
archers:
  Ann: {guild: North, bows: [Yew]}
  Bo: {guild: North, bows: [Ash]}
  Cy: {guild: South, bows: [Ash]}
"""


@pytest.mark.parametrize(
    ("varied", "heading", "sixths"),
    [
        ("needs=2..3", "by_whom.needs", {"2": 5, "3": 4}),
        ("at_whom.luck=-1..0,2", "at_whom.luck", {"-1": 4, "0": 3, "2": 1}),
        ("by_whom=north", "by_whom", {"Ann": 3, "Bo": 1}),
        ("by_whom=South,Ann", "by_whom", {"Cy": 1, "Ann": 3}),
        ("light=dim..bright", "light", {"dim": 3, "bright": 3}),
        ("gap=9cm..11cm", "gap", {"9cm": 3, "10cm": 2, "11cm": 2}),
    ],
)
def test_the_command_varies_fields_ranges_and_factions(tmp_path, capsys, varied, heading, sixths):
    pack = toy_pack(tmp_path, ARCHERS, GUILDS)
    assert run(["odds", pack, "shot", "--vary", varied, "--json"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert document["vary"] == heading
    rows = document["rows"].items()
    assert {key: 6 * Fraction(row["outcomes"]["hit"]["true"]) for key, row in rows} == sixths


def test_varied_kit_stays_as_printed_on_another_card(tmp_path, capsys):
    rules = f"{ARCHERS}      outcome theirs = first(mark.bows).needs\n"
    words = ["shot", "by_whom=Bo", "--vary", "needs=2", "--json"]
    assert run(["odds", toy_pack(tmp_path, rules, GUILDS), *words]) == 0
    outcomes = json.loads(capsys.readouterr().out)["rows"]["2"]["outcomes"]
    assert (outcomes["hit"]["true"], outcomes["theirs"]) == ("5/6", {"6": "1"})


def test_a_misspelt_faction_is_suggested(tmp_path, capsys):
    pack = toy_pack(tmp_path, ARCHERS, GUILDS)
    assert run(["odds", pack, "shot", "--vary", "by_whom=Nrth"]) == 2
    assert "did you mean `North`" in capsys.readouterr().err


def test_a_field_of_two_cards_needs_its_owner(tmp_path, capsys):
    assert run(["odds", toy_pack(tmp_path, ARCHERS, GUILDS), "shot", "--vary", "luck=1..2"]) == 2
    assert "`by_whom.luck` or `at_whom.luck`" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["shoot"], "did you mean `shot`"),
        (["shot", "lihgt=dim"], "did you mean `light`"),
        (["shot", "light=dark"], "too dark"),
        (["shot", "--vary", "needed"], "--vary needed=1..6"),
        (["shot", "--vary", "needed=9..1"], "must run upwards: write `1..9`"),
        (["shot", "--vary", "needed=2-5"], "write a range as `2..5`"),
        (["shot", "--vary", "light", "--vary", "needed=2,3"], "one key at a time"),
        (["shot", "needed=2..5"], "Did you mean `--vary needed=2..5`?"),
    ],
)
def test_a_wrong_command_says_why(tmp_path, capsys, words, message):
    assert run(["odds", toy_pack(tmp_path, SHOT), *words]) == 2
    assert message in capsys.readouterr().err
