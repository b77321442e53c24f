"""In the tourney one more power is one more point of win rate, so every true effect is known."""

import json
import re
import signal
from collections import Counter
from pathlib import Path
from statistics import mean
from types import SimpleNamespace

import pytest

import rulewright
from rulewright.analysis.balance import balancing
from rulewright.analysis.balance.effects import Effect, to_judge
from rulewright.analysis.balance.planning import plan
from rulewright.analysis.balance.tables import headline, running_answer
from rulewright.cli import run
from rulewright.engine.seams.reprints import Place, renumbered
from rulewright.game.legality import objections
from rulewright.game.rules import program_of
from rulewright.game.setup import picks_of
from tourney import tourney
from toys import toy_pack

REDS = ["power: 26, kit: [Stick]", "kit: [Sulk]", "power: 6, kit: [Stick, Horn]"]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return tourney(tmp_path_factory.mktemp("balance"), REDS)


@pytest.fixture
def balance(pack, capsys):
    def measure(*words, pack=pack, games=40, players="random", status=0):
        usual = ["--players", players, "--seed", "1", "--jobs", "1", "--json"]
        usual += ["--games", str(games)] * bool(games)
        assert run(["balance", str(pack), *usual, *map(str, words)]) == status
        return json.loads(capsys.readouterr().out)

    return measure


def by_name(report):
    return {card["name"]: card for card in report["cards"]}


def mod(folder, text):
    path = folder / "mod.yaml"
    path.write_text(f"format: 1\nname: mod\nversion: '2'\nrequires: [toy]\n{text}")
    return path


def test_it_names_the_strong_card_and_no_other(balance):
    found = balance("Reds", games=600, players="smart")
    cards = by_name(found)
    assert (found["games"], found["against"], next(iter(cards))) == (600, ["Blues"], "Red 1")
    assert mean(card["fielded"] for card in cards.values()) == 300
    for name, card in cards.items():
        low, high = card["interval"]
        assert low < (0.2 if name == "Red 1" else -0.2 / 5) < high
        assert high - low < 0.16  # it would be 0.21 with the luck left in
        assert (card["verdict"] == "strong") == (name == "Red 1")
    [reds] = found["teams"]
    assert reds["interval"][0] < 0.6 < reds["interval"][1]


def test_equal_cards_are_not_weak_for_standing_beside_a_strong_one():
    study = SimpleNamespace(subjects=[0], pools=[SimpleNamespace(cards="ABCDE")])
    sizes = dict(zip("ABCDE", [0.48, -0.06, -0.06, -0.06, -0.3], strict=True))
    effects = {card: Effect(size, (size - 0.03, size + 0.03)) for card, size in sizes.items()}
    verdicts = [effect.verdict for effect in to_judge(study, effects).values()]
    assert verdicts == ["strong", "fair", "fair", "fair", "weak"]
    effects |= dict.fromkeys("BCDE", Effect(-0.12, (-0.15, -0.09)))
    verdicts = [effect.verdict for effect in to_judge(study, effects).values()]
    assert verdicts == ["strong", "fair", "fair", "fair", "fair"]


def test_an_interval_that_stops_at_100_points_does_not_promise_an_early_verdict():
    assert Effect(0.5, (-0.5, 1.0)).more_games(10) == 30  # half the spread, so four times the games


def test_a_card_whose_ability_goes_unused_is_unmeasured_unless_it_is_strong(balance, tmp_path):
    rules = "'action Dance(who = bearer): say \"Wheee.\"'"
    text = f"tools: {{Tutu: {{rules: {rules}}}}}\npatch:\n  cards:\n"
    text += "    Red 1: {power: 50, kit: [Tutu]}\n    Red 4: {kit: [Horn, Tutu]}\n"
    text += "    Red 5: {kit: [Horn, Sulk]}\n"
    cards = by_name(balance("Reds", "--with", mod(tmp_path, text), games=200))
    assert (cards["Red 1"]["verdict"], cards["Red 1"]["unused"]) == ("strong", ["Tutu"])
    assert {name for name in cards if cards[name]["verdict"] == "unmeasured"} == {"Red 2", "Red 4"}
    assert (cards["Red 3"]["unused"], cards["Red 5"]["unused"]) == ([], ["Sulk"])
    too_soon = by_name(balance("Reds", "--with", mod(tmp_path, text), games=12))
    assert (too_soon["Red 4"]["verdict"], too_soon["Red 4"]["unused"]) == ("unknown", [])


def test_a_card_that_every_team_has_is_unmeasured(balance, tmp_path):
    few = tourney(tmp_path, count=3)
    reasons = {(card["verdict"], card["reason"]) for card in balance("Reds", pack=few)["cards"]}
    assert reasons == {("unmeasured", "every line-up has it")}
    assert "every line-up has Red 1" in balance("--tune", "Red 1", pack=few, status=2)["error"]


def test_names_choose_the_cards_and_a_mod_its_own(balance, pack):
    assert len(balance()["cards"]) == 10
    assert {*by_name(balance("red 2", "Blues"))} == {"Red 2", *(f"Blue {n}" for n in range(1, 5))}
    found = balance(pack=mod(Path(pack).parent, "cards: [{name: Red 7, club: Reds}]"))
    assert [*by_name(found)] == ["Red 7"]
    assert found["packs"] == [{"name": "toy", "version": "1"}, {"name": "mod", "version": "2"}]


def test_it_plays_against_the_teams_that_are_named(balance):
    found = balance("Reds", "--against", "Blue 1", games=200)
    assert found["against"] == ["Blue 1"]
    assert found["teams"][0]["interval"][0] < 0.8 < found["teams"][0]["interval"][1]


def test_a_dear_card_is_judged_against_all_that_it_crowds_out(balance, tmp_path):
    rules = "modify team_cost to sum(player.members.power)\nmodify team_limit to 60\n"
    reds = ["power: 40", *["power: 20"] * 5]
    cards = by_name(balance("Reds", pack=tourney(tmp_path, reds, rules), games=1000))
    low, high = cards["Red 1"]["interval"]
    assert low < 0 < high < 0.2


@pytest.mark.parametrize(
    "name", ["mercs-2", "europas-ruiner", "mercs-conflict", "capital-offensive"]
)
def test_the_bundled_games_get_varied_legal_line_ups(name):
    study = plan(rules := rulewright.load(name), seed=1)
    draws = [study.draw(number) for number in range(1, 9)]
    setups = [draw.job.setup_of(draw.fixture) for draw in draws]
    assert [objections(rules, setup) for setup in setups] == [[]] * 8
    assert len(set(setups)) > 1
    if name == "mercs-2":
        sizes = {pool.name: pool.size for pool in study.pools}
        assert (sizes["CCC"], sizes["EIC"]) == (5, 6)


def test_each_subject_sits_in_each_seat_alike(pack):
    study = plan(rulewright.load(pack), seed=1)
    draws = map(study.draw, range(1, 41))
    assert {*Counter((each.pools[0], each.fixture.seating) for each in draws).values()} == {10}


def test_tuning_finds_the_number_that_matters(balance):
    found = balance("--tune", "Red 1", games=3000)
    [card], best = found["cards"], found["changes"][0]
    assert card["verdict"] == "strong"
    assert (best["part"], best["field"], best["old"]) == (None, "power", 26)
    assert abs(best["new"] - 6) <= 6
    for change in found["changes"]:
        assert change["interval"][0] < (change["new"] - change["old"]) / 100 < change["interval"][1]
        assert change["new"] >= 2  # as the pack requires


def test_a_changed_part_is_changed_for_one_card_only(pack):
    program = program_of(rules := rulewright.load(pack))
    ours, theirs = picks_of(rules, "Red 1,Red 3")
    [stick] = program.card_field(ours, "kit")
    changed = renumbered(program, ours, [(Place((stick,), "edge"), 9)])
    edges = [
        each.card_field(each.card_field(card, "kit")[0], "edge")
        for each, card in [(changed, ours), (changed, theirs), (program, ours)]
    ]
    assert edges == [9, 4, 4]


ARCHERY = """
kind Charm on Tool in charms:
  amount: Number
kind Hound in hounds:
  bite: Number
extend Tool:
  charms: list of Charm = []
  reach: Length = 0in
  bands: list of Number = []
  hound: Hound = none
value knack(tool: Tool) =
  sum(tool.charms.amount) + tool.reach / 1in + (last(tool.bands) otherwise 0)
  + (if tool.hound = none then 0 else tool.hound.bite)
modify might by sum((all Fighter where it.player = player) each sum(it.kit each knack(it)))
"""


@pytest.mark.parametrize(
    ("bow", "expected", "words"),
    [
        ("charms: [{name: Rune, amount: 40}]", ("Rune on Bow", "amount", None, None), "amount of"),
        ("reach: 40in", ("Bow", "reach", None, "in"), "reach of Bow from 40in to"),
        ("bands: [1, 40]", ("Bow", "bands", 2, None), "number 2 in bands of Bow from 40 to"),
        ("hound: {name: Rex, bite: 40}", ("Rex on Bow", "bite", None, None), "bite of Rex"),
    ],
)
def test_tuning_reaches_every_number_on_the_card(balance, tmp_path, bow, expected, words):
    pack = tourney(tmp_path, [f"kit: [{{name: Bow, {bow}}}]"], ARCHERY)
    found = balance("--tune", "Red 1", pack=pack, games=600)
    best = found["changes"][0]
    assert tuple(best[key] for key in ("part", "field", "item", "unit")) == expected
    assert best["new"] < best["old"] == 40
    assert best["interval"][0] < (best["new"] - 40) / 100 < best["interval"][1] < 0
    assert words in headline(found)


def test_any_number_of_jobs_or_a_cluster_gives_one_result(balance):
    distributed = pytest.importorskip("distributed")
    words = "--tune", "Red 1"
    assert balance(*words, "--jobs", 2, games=200) == (alone := balance(*words, games=200))
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        assert balance(*words, "--scheduler", cluster.scheduler_address, games=200) == alone


def test_a_run_by_the_clock_can_be_repeated_by_its_games(balance):
    timed = balance("Reds", "--minutes", 0.002, games=None)
    assert timed["complete"]
    assert 0 < timed["games"] < 5000
    assert balance("Reds", games=timed["games"]) == timed


def test_ctrl_c_reports_what_has_finished(balance, monkeypatch):
    play_batch = balancing.play_batch

    def interrupted(study, numbers):
        if numbers[0] > limit:
            signal.raise_signal(signal.SIGINT)
        return play_batch(study, numbers)

    monkeypatch.setattr(balancing, "play_batch", interrupted)
    for limit, words in [(0, []), (0, ["--tune", "Red 1"]), (20, [])]:
        found = balance(*words, games=1000, status=130)
        assert not found["complete"]
        assert limit <= found["games"] <= 3 * limit


def test_the_running_answer_names_both_ends(pack):
    work = balancing.Balancing(plan(rulewright.load(pack), ["Reds"], seed=1), 200)
    for simulation in work.simulations():
        simulation.run(1)
    assert running_answer(work.running_answer()).startswith("Red 1 +")
    assert work.share_done == 1


def test_a_failed_game_is_left_out_and_saved(balance, tmp_path):
    text = "patch: {cards: {Red 4: {rules: 'after GameEnd: set thrown to 1 / (power - 10)'}}}"
    found = balance("Reds", "--with", mod(tmp_path, text), status=1)
    assert 0 < found["errors"] < 40
    assert by_name(found)["Red 4"]["verdict"] == "unmeasured"
    game = rulewright.Game.open(found["failures"][0]["save"])
    with pytest.raises(rulewright.PackError):
        game.answer(game.question.options[0])


def test_a_run_by_the_clock_gives_up_when_every_game_fails(balance, tmp_path):
    broken = mod(tmp_path, "rules: 'after GameEnd: set thrown to 1 / (thrown - thrown)'")
    found = balance("--with", broken, "--minutes", 1, games=None, status=1)
    assert 20 <= found["errors"] == found["games"] < 100


def test_the_text_and_the_page_give_the_answer(pack, tmp_path, capsys):
    text = "cards: [{name: '<b>Boss', club: Reds, power: 60}]"
    words = ["Reds", "--with", mod(tmp_path, text), "--html", page := tmp_path / "out.html"]
    assert run(["balance", pack, *map(str, words), "--games", "200", "--seed", "1"]) == 0
    said, html = capsys.readouterr().out, page.read_text("utf-8")
    assert "Too strong: <b>Boss (+" in said
    assert re.search(r"Unmeasured: Red 2\. Reds wins \d\d% to \d\d% of its games\.$", said)
    assert "--tune" in said
    assert "toy 1 with mod 2" in said
    assert "more games" in said
    assert "Too strong: &lt;b&gt;Boss (+" in html
    assert html.count('class="dot"') == 7
    assert not any(part in html for part in ("<b>", "<script", "http:", "https:", "src="))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Redds"], "did you mean `Reds`"),
        (["--minutes", 1], "not both"),
        (["--tune", "Reds"], "Reds is not one"),
        (["Blues", "--tune", "Red 1"], "Red 1 is not one"),
        (["--against", "Blue 1,Blue 1"], "No twins."),
    ],
)
def test_a_wrong_command_says_why(balance, words, message):
    assert message in balance(*words, status=2)["error"]


def test_a_game_without_teams_is_refused(balance, tmp_path):
    assert "has no teams" in balance(pack=toy_pack(tmp_path, ""), status=2)["error"]
