import json
import shutil
import signal
from pathlib import Path
from statistics import mean, stdev

import pytest

import rulewright
from rulewright.analysis.sim import plan, playing
from rulewright.analysis.sim.fortunes import without_luck
from rulewright.analysis.sim.luck import FORKS
from rulewright.cli import run
from tourney import tourney
from toys import toy_pack

SWAP = "--swap", "Red 1=Red 4"  # loses 10 points


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return tourney(tmp_path_factory.mktemp("baseline"), ["power: 20"], "setting wind = 0\n")


@pytest.fixture
def played(monkeypatch, tmp_path):
    """The match of each game that is played, from an empty cache."""
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    matches, play = [], playing.play

    def counted(job, fixture, **flags):
        matches.append(fixture.match)
        return play(job, fixture, **flags)

    monkeypatch.setattr(playing, "play", counted)
    return matches


@pytest.fixture
def sim(pack, capsys):
    def simulate(*words, status=0, form="--json"):
        usual = ["--players", "random", "--jobs", "1", *form.split()]
        assert run(["sim", pack, *usual, *map(str, words)]) == status
        said = capsys.readouterr().out
        return json.loads(said) if form else " ".join(said.split())

    return simulate


def test_the_cache_only_saves_time(sim, played, tmp_path):
    words = *SWAP, "--games", 30, "--baseline"
    fresh = sim(*words, 60)
    assert (played.count(0), played.count(1), fresh["baseline"]) == (60, 30, 60)
    larger = sim(*words, 80)
    assert sim(*words, 60) == fresh != larger
    assert (played.count(0), played.count(1)) == (80, 90)
    [stored] = (tmp_path / "cache" / "baselines").iterdir()
    stored.write_bytes(stored.read_bytes()[:-9])
    assert sim(*words, 80) == larger
    assert played.count(0) == 160


def test_it_says_how_many_stored_games_it_uses(pack, played, capsys):
    for baseline, told in (5, ""), (8, "Using 5 stored games of the baseline.\n"):
        run(["sim", pack, "--players", "random", "--jobs", "1", "--baseline", str(baseline)])
        assert capsys.readouterr().err == told


@pytest.mark.parametrize(
    "other", [["--seed", 2], ["--set", "wind=1"], ["--fixed-sides"], ["--players", "smart"]]
)
def test_other_games_are_not_taken_from_the_cache(sim, played, other):
    assert sim("--baseline", 5)["games"] == sim("--baseline", 5, *other)["games"] == 5
    assert len(played) == 10


def test_a_baseline_leaves_the_plain_figures_as_they_were(sim):
    plain, found = (sim(*SWAP, "--seed", 1, *more) for more in ([], ["--baseline", 400]))
    narrowed = [team.pop("adjusted") for team in found["difference"]]
    assert found == plain | {"baseline": 400}
    assert narrowed[0]["interval"][0] < -0.1 < narrowed[0]["interval"][1]
    assert narrowed[1]["change"] == pytest.approx(-narrowed[0]["change"])


def test_it_narrows_a_change_that_upsets_the_dice(sim, tmp_path):
    text = "format: 1\nname: gust\nrequires: [toy]\nrules: 'before Fight: set wind to roll(d6)'"
    (gust := tmp_path / "gust.yaml").write_text(text)
    team = sim("--compare", gust, "--games", 200, "--baseline", 1000)["difference"][0]
    (low, high), (plain_low, plain_high) = team["adjusted"]["interval"], team["interval"]
    assert low < 0 < high
    assert high - low < (plain_high - plain_low) / 2


def test_luck_has_a_mean_of_zero_and_goes_with_winning(pack):
    job = plan(rulewright.load(pack), games=1, seed=1, players=["random"])
    games = [playing.play(job, job.fixtures(n)[0], with_luck=True) for n in range(1, 501)]
    wins = [0 in game.winners for game in games]
    results = without_luck(wins, [game.luck[0] for game in games]).results
    luck = (wins - results).tolist()
    assert abs(mean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
    assert results.std() < stdev(wins) / 2


def test_ctrl_c_keeps_the_games_that_were_played(sim, played, monkeypatch):
    counted = playing.play

    def interrupted(job, fixture, **flags):
        if fixture.number > 20:
            signal.raise_signal(signal.SIGINT)
        return counted(job, fixture, **flags)

    monkeypatch.setattr(playing, "play", interrupted)
    stopped = sim("--baseline", 90, status=130)
    monkeypatch.setattr(playing, "play", counted)
    played.clear()
    assert not stopped["complete"]
    assert sim("--baseline", 90)["complete"]
    assert 0 < stopped["games"] == 90 - len(played)


def test_another_version_takes_the_place_of_its_namesake(sim, pack, tmp_path):
    shutil.copytree(pack, older := tmp_path / "older")
    text = Path(pack, "pack.yaml").read_text().replace("version: '1'", "version: '0.9'")
    (older / "pack.yaml").write_text(text.replace("power: 20", "power: 70"))
    assert sim("--compare", older, "--games", 20)["changed"]["wins"] == [20, 0]
    said = sim("--compare", older, "--set", "wind=2", "--games", 2, form="")
    assert "Played toy 1, and set wind=2." in said
    assert "The change plays toy 0.9 in place of toy 1." in said


def test_an_unclear_change_says_how_many_more_games_it_needs(sim):
    few = sim(*SWAP, "--seed", 1, "--games", 10)["difference"][0]
    assert not few["clear"]
    assert 10 < few["more_games"] < 1000
    assert "more games" in sim(*SWAP, "--seed", 1, "--games", 10, form="")
    assert sim(*SWAP, "--seed", 1, "--games", 200)["difference"][0]["more_games"] == 0


def test_a_mod_whose_rule_never_fires_is_told_so_at_the_top(sim, tmp_path):
    text = "format: 1\nname: gale\nrequires: [toy]\nrules: |\n"
    text += '  rule gale: before Fight if wind > 9: say "Whoosh."\n'
    text += '  rule calm: before Fight: say "Hush."\n'
    (gale := tmp_path / "gale.yaml").write_text(text)
    for flag in "--with", "--compare":
        assert "settings. Never used: gale. " in sim(flag, gale, "--games", 2, form="")


LATE_HARM = """
track harm = 0
modify score to (if player.seat = 1 then harm else 0)
round:
  phase Fight:
    may "Draw", by first(players): say "Steel."
    let face = roll(d6)
    may "Gloat", by last(players): say "Ha."
    set harm to 2 * face - 7
    may "Bow", by last(players): say "Well fought."
    win (if harm > 0 then first(players) else last(players))
"""


def test_luck_sees_harm_that_lands_after_another_question(tmp_path):
    job = plan(rulewright.load(toy_pack(tmp_path, LATE_HARM)), games=1, seed=1, players=["random"])
    games = [playing.play(job, job.fixtures(n)[0], with_luck=True) for n in range(1, 101)]
    assert all((game.luck[0][0] > 0) == (0 in game.winners) for game in games)
    assert {len(game.luck[0]) for game in games} == {1 + FORKS}
