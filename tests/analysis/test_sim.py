import csv
import json
import os
import signal
from collections import Counter
from concurrent.futures import BrokenExecutor
from itertools import permutations

import pytest

import rulewright
from rulewright.analysis.sim import Simulation, plan, report, running
from rulewright.analysis.sim.tables import tables
from rulewright.analysis.statistics import paired, wilson
from rulewright.cli import run
from rulewright.engine.errors import Refused
from toys import toy_pack

# The higher of power and a die wins, and the first seat wins ties.
BRAWL = """
    kind Fighter in cards:
      power: Number
      abilities: list of Ability = []
      track blows = 0
      track bruises = 0
    kind Ability on Fighter in abilities
    value fighter(player: Player) = first(all Fighter where it.player = player)
    modify roster to all Fighter where it.player = player
    modify damage_dealt to thing.blows if thing is Fighter
    modify damage_taken to thing.bruises if thing is Fighter
    event Beat(winner: Fighter, loser: Fighter):
      step hurt:
        add 2 to winner.blows
        add 2 to loser.bruises
        remove loser
    setup:
      phase Muster:
        for player in players:
          for pick in player.picks:
            if pick is Fighter: create pick(player = player)
    round:
      phase Fight:
        let home = fighter(first(players))
        let away = fighter(last(players))
        may "Taunt", by home: say "{home} taunts."
        let ours = roll(d6)
        let theirs = roll(d6)
        let winner = if ours + home.power >= theirs + away.power then home else away
        do Beat(winner, if winner = home then away else home)
        win winner.player
"""
CARDS = """
    teams: {from: [cards], default: [Ogre, Imp]}
    cards:
      - {name: Ogre, power: 9, abilities: [Gloat]}
      - {name: Imp, power: 0, abilities: [Gloat Too]}
      - {name: Sprite, power: 0}
      - {name: "=Titan<b>", power: 20}
    abilities:
      Gloat: {rules: 'after Beat(winner = bearer): say "Ha."'}
      Gloat Too: {rules: 'after Beat(winner = bearer): say "Hee."'}
"""
EVEN = ["--team", "Imp", "--team", "Sprite"]


@pytest.fixture(scope="module")
def brawl(tmp_path_factory):
    return toy_pack(tmp_path_factory.mktemp("sim"), BRAWL, CARDS)


@pytest.fixture
def sim(brawl, capsys):
    def simulate(*words, pack=brawl, games=20, status=0):
        usual = ["--players", "random", "--seed", "1", "--games", str(games), "--json"]
        assert run(["sim", pack, *usual, *map(str, words)]) == status
        return json.loads(capsys.readouterr().out)

    return simulate


def mod(folder, text):
    path = folder / "mod.yaml"
    path.write_text(f"format: 1\nname: mod\nrequires: [toy]\n{text}")
    return path


def test_it_counts_wins_cards_and_abilities(sim):
    found = sim()
    assert [found[key] for key in ("games", "wins", "draws", "errors")] == [20, [20, 0], 0, 0]
    assert found["teams"][0]["interval"] == pytest.approx([0.8389, 1], abs=1e-4)
    assert found["length"]["rounds"] == {"1": 20}
    cards = {
        x["name"]: (x["survival"], x["damage_dealt"], x["damage_taken"]) for x in found["cards"]
    }
    assert cards == {"Ogre": (1, 2, 0), "Imp": (0, 0, 2)}
    assert {x["name"]: x["times"] for x in found["rules"]} == {"Gloat": 20, "Gloat Too": 0}
    assert found["never_fired"] == [{"category": "abilities", "name": "Gloat Too"}]


def test_sides_alternate_unless_fixed(sim):
    assert [seat["wins"] for seat in sim()["seats"]] == [10, 10]
    assert [seat["wins"] for seat in sim("--fixed-sides")["seats"]] == [20, 0]


@pytest.mark.parametrize("teams", [("Imp", "Sprite"), ("Imp", "Sprite", "Ogre")])
def test_the_order_of_teams_changes_nothing(tmp_path, teams):
    rules = rulewright.load(toy_pack(tmp_path, BRAWL, CARDS + "    players: [2, 3]\n"))
    results = set()
    for order in permutations(teams):
        job = plan(rules, games=12, seed=1, teams=order, players=["random"])
        wins = report(job, Simulation(job).run(1))["wins"]
        results.add(frozenset(zip(order, wins, strict=True)))
        seatings = Counter(job.fixtures(number)[0].seating for number in range(1, 13))
        assert set(seatings) == set(permutations(range(len(teams))))
        assert len(set(seatings.values())) == 1
    assert len(results) == 1


def test_any_number_of_jobs_gives_one_result(sim):
    alone = sim(*EVEN, "--jobs", 1, games=300)
    assert 100 < alone["wins"][0] < 200
    assert sim(*EVEN, "--jobs", 2, games=300) == alone
    assert sim(*EVEN, "--seed", 2, games=300)["cards"] != alone["cards"]


def test_a_swap_is_measured_on_paired_seeds(sim):
    stronger = sim("--swap", "Imp==Titan<b>")
    assert stronger["changed"]["wins"] == [0, 20]
    assert [(x["change"], x["clear"]) for x in stronger["difference"]] == [(-1, True), (1, True)]
    same = sim("--team", "Imp", "--team", "Imp", "--swap", "Imp=Sprite")["difference"][0]
    assert (same["gained"], same["lost"], same["clear"]) == (0, 0, False)


def test_the_page_names_a_swap_and_draws_both_versions_on_one_scale(sim):
    found = sim("--swap", "Imp==Titan<b>")
    for version, dealt in ((found, 1), (found["changed"], 4)):
        version["cards"] = [version["cards"][0] | {"damage_dealt": dealt}]
    laid_out = {table.title: table for table in tables(found)}
    assert "fields =Titan<b> in place of Imp." in laid_out["What the change does"].note
    bars = [laid_out[f"Cards {when} the change"].bars[0].share for when in ("before", "after")]
    assert bars == [0.25, 1]


def test_a_swap_spells_out_a_faction():
    rules = rulewright.load("mercs-2")
    job = plan(rules, games=1, seed=1, teams=["USCR", "CCC"], swaps=["CCC Spotter=CCC Incinerator"])
    before, after = (match.setup.teams[1].split(",") for match in job.matches)
    assert len(before) == 6
    assert [x for x in zip(before, after, strict=True) if x[0] != x[1]] == [
        ("CCC Spotter", "CCC Incinerator")
    ]


def test_a_mod_is_compared_with_the_baseline(sim, tmp_path):
    found = sim("--compare", mod(tmp_path, "patch: {cards: {Imp: {power: 20}}}"))
    assert (found["wins"], found["changed"]["wins"]) == ([20, 0], [0, 20])


def test_a_matrix_plays_every_pairing(sim):
    found = sim("--matrix", games=4)
    assert (found["games"], len(found["matrix"])) == (24, 6)
    standings = [(team["name"], team["wins"], team["games"]) for team in found["teams"]]
    assert standings[:2] == [("=Titan<b>", 12, 12), ("Ogre", 8, 12)]


@pytest.mark.parametrize("teams", [["Ogre", "Imp", "Sprite"], ["Ogre,Imp,Sprite"]])
def test_a_matrix_takes_a_list_of_teams(sim, teams):
    found = sim("--matrix", *(word for team in teams for word in ("--team", team)), games=2)
    pairs = [pairing["teams"] for pairing in found["matrix"]]
    assert pairs == [["Ogre", "Imp"], ["Ogre", "Sprite"], ["Imp", "Sprite"]]


def test_exports_never_run_a_name(sim, tmp_path):
    table, page = tmp_path / "out.csv", tmp_path / "out.html"
    sim("--matrix", "--csv", table, "--html", page, games=2)
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
    wins = {x["name"]: x["value"] for x in rows if (x["table"], x["measure"]) == ("teams", "wins")}
    assert wins["'=Titan<b>"] == "6"
    text = page.read_text("utf-8")
    assert "=Titan&lt;b&gt;" in text
    assert not any(part in text for part in ("<b>", "<script", "http:", "https:", "src="))


def test_the_text_names_what_never_fired(brawl, capsys):
    assert run(["sim", brawl, "--games", "4", "--seed", "1"]) == 0
    text = capsys.readouterr().out
    assert "never fired: Gloat Too." in text
    assert "51.0% to 100.0%" in text


def test_any_game_can_be_replayed(sim, tmp_path):
    wins = [0, 0]
    for number in range(1, 7):
        sim(*EVEN, "--save-game", number, tmp_path / "game.json")
        [seat] = rulewright.Game.open(tmp_path / "game.json").winners
        wins[(seat + number - 1) % 2] += 1
    assert wins == sim(*EVEN, games=6)["wins"]


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ("set winner.blows to 1 / 0", "rule-failed"),
        ('say "{1 / 0}"', "rule-failed"),
        ('refuse "No."', "refused-in-play"),
    ],
)
def test_a_failed_game_is_counted_and_saved(sim, tmp_path, fault, code):
    broken = mod(
        tmp_path, f"rules: |\n  before Beat(winner = Imp): {fault}".replace("/ 0", "/ loser.blows")
    )
    found = sim(*EVEN, "--with", broken, status=1)
    assert 0 < found["errors"] == 20 - found["wins"][1]
    [failure] = found["failures"]
    assert code in failure["message"]
    game = rulewright.Game.open(failure["save"])
    with pytest.raises((rulewright.PackError, ValueError)):
        game.answer(game.question.options[0])
        assert game.transcript


def test_ctrl_c_reports_what_has_finished(sim, monkeypatch):
    play_batch = running.play_batch

    def interrupted(job, numbers):
        if numbers[0] > 3:
            signal.raise_signal(signal.SIGINT)
        return play_batch(job, numbers)

    monkeypatch.setattr(running, "play_batch", interrupted)
    found = sim("--jobs", 1, games=1000, status=130)
    assert not found["complete"]
    assert 3 <= found["games"] == found["wins"][0] < 20


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", 10**9], "1<=x<=100000000"),
        (["--swap", "Imp"], "OLD CARD=NEW CARD"),
        (["--swap", "Imp=Sprit"], "did you mean `Sprite`"),
        (["--matrix", "--team", "Imp"], "needs two teams or more"),
        (["--players", "smart,smart,smart"], "is for 2 players"),
        (["--html", "no/such/folder/x.html"], "folder does not exist"),
    ],
)
def test_a_wrong_command_says_why(sim, words, message):
    assert message in sim(*words, status=2)["error"]


def test_a_cluster_that_loses_a_worker_gives_the_same_result(brawl):
    distributed = pytest.importorskip("distributed")
    job = plan(
        rulewright.load(brawl), games=600, seed=1, teams=["Imp", "Sprite"], players=["random"]
    )
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, silence_logs=50, **options) as cluster:
        victims = [cluster.workers[0].pid]

        def on_progress(done):
            if done > 20 and victims:
                os.kill(victims.pop(), signal.SIGKILL)

        shared = Simulation(job, on_progress).run(scheduler=cluster.scheduler_address)
    assert not victims
    assert report(job, shared) == report(job, Simulation(job).run(1))


def test_a_cluster_names_a_worker_with_other_code_and_ends_when_all_are_lost(brawl, monkeypatch):
    distributed = pytest.importorskip("distributed")
    job = plan(
        rulewright.load(brawl), games=10**6, seed=1, teams=["Imp", "Sprite"], players=["random"]
    )
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=1, silence_logs=50, **options) as cluster:
        with monkeypatch.context() as patch, pytest.raises(Refused) as refusal:
            patch.setattr("rulewright.analysis.sim.cluster.code_digest", lambda: "other")
            Simulation(job).run(scheduler=cluster.scheduler_address)
        assert f"{cluster.workers[0].worker_address} has another version" in str(refusal.value)

        def on_progress(_):
            monkeypatch.setattr("rulewright.analysis.sim.cluster.PATIENCE", 0)
            cluster.scale(0)

        simulation = Simulation(job, on_progress)
        with pytest.raises(BrokenExecutor):
            simulation.run(scheduler=cluster.scheduler_address)
    assert 0 < simulation.tally.numbers < job.games


def test_intervals_match_their_formulas():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    low, high = paired(30, 10, 200)
    assert (low + high) / 2 == pytest.approx(20 / 202)
    assert high - low == pytest.approx(2 * 1.96 * (41 - 400 / 202) ** 0.5 / 202, abs=1e-4)
