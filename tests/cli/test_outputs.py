"""No command destroys a file, and a game in progress outlives its process."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright import Game, load
from rulewright.match import Match
from rulewright.match.storage import Keeper
from rulewright.paths import write_whole
from terminal import CHEERING, rulewright, toy

SIM = ("sim", "toy.yaml", "--players", "random", "--games", 2, "--seed", 1)
PROGRAM = [sys.executable, "-m", "rulewright"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX files and signals")


@pytest.fixture(autouse=True)
def pack(in_an_empty_folder):
    return toy(CHEERING)


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize("victim", ["toy.yaml", "game.json", "save.html", "notes.txt", "link.csv"])
@pytest.mark.parametrize(
    "command",
    [
        (*SIM, "--csv"),
        (*SIM, "--html"),
        (*SIM, "--save-game", 1),
        ("play", "toy.yaml", "--save"),
        ("resume", "other.json", "--save"),
        ("replay", "game.json", "--html"),
        ("cards", "toy.yaml", "-o"),
    ],
)
def test_an_output_replaces_nothing_else(pack, command, victim):
    for seed, name in enumerate(["game.json", "save.html", "other.json"]):
        Game(load(pack), seed).save(name)
    Path("notes.txt").write_text("mine")
    Path("link.csv").symlink_to(pack)
    before = files()
    status, out, err = rulewright(*command, victim)
    assert (status, out, files()) == (2, "", before)
    assert "choose another name" in err


def test_a_file_that_a_pack_names_is_no_output():
    Path("other.yaml").write_text("format: 1\nname: other\nsheets: {cards: roster.csv}\n")
    Path("roster.csv").write_text("name\n")
    assert "is part of a pack" in rulewright(*SIM, "--csv", "roster.csv").err


def test_two_outputs_need_two_names():
    assert "two outputs" in rulewright(*SIM, "--csv", "x", "--html", "./X").err


def test_a_command_can_be_run_again():
    bots = ("play", "toy.yaml", "--json", "--seed", 1, "--save", "bots.json")
    for command in (*[(*SIM, "--csv", "figures", "--html", "page")] * 2, bots, bots):
        assert rulewright(*command).status == 0
    assert Path("figures").read_bytes().startswith(b"\xef\xbb\xbfversion,")
    person = ("play", "toy.yaml", "--seed", 1, "--save", "mine.json")
    assert [rulewright(*person, typed=["yes"]).status for _ in range(2)] == [0, 2]


@on_posix
def test_writing_keeps_permissions_and_sweeps_up_after_the_dead():
    Path("secret").touch(0o600)
    Path(f".rulewright-{2**22 + 1}-00.part").touch()
    Path(living := f".rulewright-{os.getpid()}-00.part").touch()
    write_whole(Path("secret"), b"new")
    assert Path("secret").stat().st_mode & 0o777 == 0o600
    assert set(files()) == {"secret", "toy.yaml", living}


@on_posix
def test_a_loop_of_links_is_explained(pack):
    Path("loop").symlink_to("loop")
    for command in (("play", pack, "--save"), (*SIM, "--csv"), ("check",), ("new",), ("resume",)):
        assert rulewright(*command, "loop").status == 2


@on_posix
def test_outputs_are_written_though_nobody_reads():
    reading, writing = os.pipe()
    os.close(reading)
    command = [*PROGRAM, *map(str, SIM), "--html", "page.html"]
    assert subprocess.run(command, stdout=writing, stderr=writing).returncode == 0
    os.close(writing)
    assert Path("page.html").read_text("utf-8").endswith("</html>\n")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize(
    ("redirection", "status", "message"),
    [(">/dev/full", 2, b"error: cannot print: no space left on device\n"), (">&- <&-", 0, b"")],
)
def test_an_unusable_standard_output_is_no_traceback(redirection, status, message):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *PROGRAM, *map(str, SIM), "--json"]
    done = subprocess.run(shell, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (status, message)


@on_posix
def test_a_killed_game_loses_nothing_and_is_offered(pack):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PROGRAM, "play", pack], **pipes) as game:
        game.stdin.write("never\nright\n")
        game.stdin.flush()
        next(line for line in game.stdout if line.startswith("It goes"))
        game.send_signal(signal.SIGKILL)
    assert Path("toy.save.json").stat().st_mode & 0o077 == 0
    assert "rulewright resume toy.save.json" in rulewright("play", pack).out.splitlines()[0]
    _, out, _ = rulewright("play", pack, typed=["", "left", "left"], live=True)
    assert "A draw" in out
    assert Game.open("toy.save.json").transcript[0] == "It goes Right."
    assert "cut off" not in rulewright("play", pack, live=True).out


def kept(pack):
    keeper = Keeper(Match(Game(load(pack), 1), ["human", "human"]))
    keeper.match.answer(0)
    keeper.keep()
    return keeper


def test_an_offer_that_is_declined_is_not_made_again(pack):
    path = kept(pack).path
    assert "cut off" in rulewright("play", pack, typed=["n"], live=True).out
    assert "cut off" not in rulewright("play", pack, live=True).out
    assert Game.open(path).transcript == ["  Player 1 uses cheer.", "Hurrah!"]


def test_two_windows_on_one_save_both_keep_their_game(pack):
    one = kept(pack)
    two = Keeper(Match(Game.open(one.path), ["human", "human"]), one.path, is_source=True)
    for option, keeper in enumerate((one, two)):
        keeper.match.answer(option)
        keeper.keep()
    endings = [Game.open(keeper.path).transcript[-1] for keeper in (one, two)]
    assert endings == ["It goes Left.", "It goes Right."]


def test_naming_a_save_leaves_no_second_file(pack):
    rulewright("play", pack, typed=["never", "save ./-t.json", "left", "left", "left"])
    assert set(files()) == {"toy.yaml", "-t.json"}
    assert f"resume .{os.sep}-t.json" in rulewright("resume", "./-t.json").out


@pytest.mark.parametrize("command", [(*SIM, "--csv"), ("play", "toy.yaml", "--save")])
def test_an_output_does_not_become_a_packs_text(command):
    Path("pack.yaml").write_text("format: 1\nname: around\n")
    status, _, err = rulewright(*command, "new.yaml")
    assert (status, "part of the pack around it" in err) == (2, True)
    assert not Path("new.yaml").exists()
