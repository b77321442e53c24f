"""`play`, `resume` and `replay`, through what a person types and reads."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright import Game, load
from rulewright.match import controller
from rulewright.packs import bundled_names
from terminal import CHEERING, SEALED, TABLE, rulewright, toy

NOUGHTS = ("play", "tic-tac-toe", "--seed", 1)
HOT_SEAT = ("--players", "human,human")
X_WINS = ["top left", "middle left", "top centre", "middle centre", "top right"]
WIPE = "\x1b[3J"

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def story(save="tic-tac-toe.save.json"):
    return Game.open(save).transcript


def test_two_people_play_to_the_end():
    status, out, _ = rulewright(*NOUGHTS, *HOT_SEAT, typed=X_WINS)
    assert status == 0
    assert "│  X  │  X  │  X  │" in out
    assert "Player 2 (O)> " in out
    assert "Player 1 (X) (human) wins, in round" in out.splitlines()[-1]
    assert list(Path().iterdir()) == []


def test_json_has_no_person_by_default_and_repeats_with_its_seed():
    first, second = (json.loads(rulewright(*NOUGHTS, "--json").out) for _ in range(2))
    assert first == second
    assert (first["players"], first["finished"]) == (["smart", "smart"], True)
    assert first["transcript"][0].startswith("X takes")


def test_json_keeps_a_persons_questions_off_standard_output():
    _, out, err = rulewright(*NOUGHTS, *HOT_SEAT, "--json", typed=X_WINS)
    assert json.loads(out)["winners"] == [0]
    assert "top left" in err


@pytest.mark.parametrize("name", [x for x in bundled_names() if not x.startswith("mercs-2-")])
def test_a_person_can_start_every_bundled_game(name):
    typed = [*["1", "look", "zoom", "why", "2"] * 6, "log", "undo"]
    players = "human,random"
    status, out, err = rulewright("play", name, "--seed", 1, "--players", players, typed=typed)
    assert (status, err) == (0, "")
    assert "> look" in out


@pytest.mark.parametrize("typed", ["5", "middle c", "MIDDLE CENTRE", "2, 2", "(2 2)"])
def test_ways_to_name_an_option(typed):
    rulewright(*NOUGHTS, *HOT_SEAT, typed=[typed])
    assert story() == ["X takes the middle centre."]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("0", "from 1 to 9"),
        ("-1", "from 1 to 9"),
        ("9" * 5000, "not one of the options"),
        ("top", "could be 1, 2 or 3"),
        ("top lfet", "did you mean `top left`?"),
        ("7, 7", "nothing to choose at 7, 7"),
        ("\udcff\u00b2", "not one of the options"),
        ("undo", "nothing of yours to undo"),
        ("always", "this is not one"),
        ("look unicorn", "nothing called `unicorn`"),
        ("log many", "how many lines"),
        ("save no/where.json", "its folder does not exist"),
        ("save a\0b", "not a file name"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_slip_is_explained_and_changes_nothing(typed, message):
    status, out, _ = rulewright(*NOUGHTS, typed=[typed])
    assert (status, story()) == (0, [])
    assert message in out


def test_an_option_that_is_a_number_has_that_number():
    pack = toy(CHEERING.replace('["Left", "Right"]', "[3, 10, 1]"))
    rulewright("play", pack, typed=["never", "3", "10"])
    assert story("toy.save.json") == ["It goes 3.", "It goes 10."]


def test_undo_takes_back_the_bots_reply_too():
    rulewright(*NOUGHTS, typed=["middle centre", "undo", "top left"])
    assert story()[0] == "X takes the top left."
    assert len(story()) == 2


def test_undo_at_a_shared_keyboard_takes_back_one_move():
    rulewright(*NOUGHTS, *HOT_SEAT, typed=[*X_WINS[:2], "undo"])
    assert story() == ["X takes the top left."]


@pytest.mark.parametrize(("word", "cheers"), [("always", 3), ("never", 0)])
def test_a_standing_answer_is_asked_once(word, cheers):
    _, out, _ = rulewright("play", toy(CHEERING), typed=[word, "left", "left", "left"])
    assert (out.count("Use cheer?"), out.count("Hurrah!")) == (1, cheers)
    assert "A draw" in out


def test_a_standing_answer_survives_a_save_and_can_be_forgotten():
    rulewright("play", toy(CHEERING), typed=["always"])
    _, out, _ = rulewright("resume", "toy.save.json", typed=["left", "ask", "left", "no", "left"])
    assert (out.count("Use cheer?"), out.count("Hurrah!")) == (1, 2)


def test_undo_reaches_a_question_that_a_standing_answer_would_skip():
    rulewright("play", toy(CHEERING), typed=["always", "undo", "no"])
    assert story("toy.save.json") == []


def test_the_table_shows_places_facing_heights_and_marks():
    _, out, _ = rulewright("play", toy(TABLE))
    rows = {line[:4].strip(): line for line in out.splitlines() if "┤" in line}
    ruler = next(line for line in out.splitlines() if line.split()[:3] == ["0", "4", "8"])
    assert rows["8"].index("A1↑") + 1 == ruler.index("8")
    assert rows["12"].index("←B1") + 1 == ruler.index("24")
    assert rows["4"].index(" 1 ") + 1 == ruler.index("4")
    assert rows["4"].index("░") == ruler.index("20")
    assert "░░ 2in Block" in out
    assert "(30in, 2in): too far" in out


def test_the_table_is_drawn_in_ascii_where_it_must_be():
    _, out, _ = rulewright("play", toy(TABLE), encoding="ascii")
    assert "A1^" in out
    assert "?" not in out


def test_a_typed_point_is_judged_by_the_rules():
    _, out, _ = rulewright("play", toy(TABLE), typed=["31, 15", "10.5 9"])
    assert "That point is not allowed: too far." in out
    assert story("toy.save.json") == ["The pawn walks to (10.5in, 9in)."]


def test_a_sealed_choice_leaves_the_screen_before_the_next_player_looks():
    typed = ["", "90", "quite", "", "look", "log", "undo", "70", "sure"]
    _, out, _ = rulewright("play", toy(SEALED), *HOT_SEAT, typed=typed, live=True)
    first, second = out.split(WIPE)
    before_the_reveal = second.partition("Player 1 is Quite sure.")[0]
    assert "bids 90" in first
    assert "Pass the keyboard to Player 2" in second
    assert "nothing of yours to undo" in before_the_reveal
    assert "bids 70" in before_the_reveal
    assert "bids 90" not in before_the_reveal
    assert "Player 1 (human) wins" in second


def test_leaving_never_writes_over_another_file():
    Path("tic-tac-toe.save.json").write_text("my notes")
    status, out, _ = rulewright(*NOUGHTS, typed=["5", "save tic-tac-toe.save.json", "quit"])
    assert status == 0
    assert "is not a save" in out
    assert "rulewright resume tic-tac-toe.2.save.json" in out
    assert rulewright(*NOUGHTS, "--save", "tic-tac-toe.save.json").status == 2
    assert Path("tic-tac-toe.save.json").read_text() == "my notes"


def test_a_save_goes_elsewhere_when_its_folder_has_gone(monkeypatch):
    Path("gone").mkdir()
    make_bot = controller.make_bot
    monkeypatch.setattr(controller, "make_bot", lambda *bot: Path("gone").rmdir() or make_bot(*bot))
    _, out, _ = rulewright(*NOUGHTS, "--save", "gone/game.json", typed=["5"])
    assert "rulewright resume tic-tac-toe.save.json" in out
    assert len(story()) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="signals are for Unix")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_leaves_a_save(name):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "rulewright", "play", "tic-tac-toe"],
        **pipes,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdin.write("5\n")
        game.stdin.flush()
        next(line for line in game.stdout if line.startswith("O takes"))
        game.send_signal(getattr(signal, name))
        assert (game.wait(), game.stderr.read()) == (130, "")
        assert "rulewright resume tic-tac-toe.save.json" in game.stdout.read()
    assert len(story()) == 2


@pytest.mark.parametrize("broken", ["let x = 1 / (round - 2)", 'say "{1 / (round - 2)}"'])
def test_a_broken_rule_leaves_a_save_from_before_it(broken):
    pack = toy(CHEERING.replace("if round = 3: draw", f"{broken}\n    if round = 3: draw"))
    status, _, err = rulewright("play", pack, typed=["never", "left", "right"])
    assert status == 1
    assert "this divides by zero" in err
    assert "rulewright resume toy.save.json" in err
    assert "It goes Left." in story("toy.save.json")
    assert "It goes Right." not in story("toy.save.json")


def test_bots_stop_in_a_game_without_an_end(monkeypatch):
    monkeypatch.setattr("rulewright.analysis.bots.MOST_ANSWERS", 30)
    pack = toy(CHEERING.replace("round = 3", "round = 300"))
    status, out, _ = rulewright("play", pack, "--players", "random,random", "--json")
    assert status == 1
    assert json.loads(out)["diagnostics"][0]["code"] == "stalled"


def test_resume_remembers_the_seats_and_undoes_into_the_save():
    rulewright(*NOUGHTS, *HOT_SEAT, typed=[*X_WINS[:3], "quit"])
    _, out, _ = rulewright("resume", "tic-tac-toe.save.json", typed=["undo", *X_WINS[2:]])
    assert "(human) wins" in out
    assert len(story()) == 3


def test_resume_takes_a_save_from_python_and_other_players():
    game = Game(load("tic-tac-toe"), 1)
    game.answer("top left")
    game.save("game.json")
    result = json.loads(rulewright("resume", "game.json", "--json", "--save", "end.json").out)
    assert result["finished"]
    assert result["transcript"] == story("end.json")
    assert story("game.json") == result["transcript"][:1]
    assert rulewright("resume", "game.json", "--players", "smart").status == 2


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_a_damaged_save_is_reported_and_left_alone(command):
    rulewright(*NOUGHTS, "--save", "game.json")
    cut = Path("game.json").read_text()[:200]
    Path("game.json").write_text(cut)
    status, _, err = rulewright(command, "game.json")
    assert status == 1
    assert "bad-save" in err
    assert Path("game.json").read_text() == cut


def test_replay_steps_forwards_and_back():
    rulewright(*NOUGHTS, *HOT_SEAT, "--save", "game.json", typed=X_WINS)
    _, out, _ = rulewright("replay", "game.json", typed=["", "", "b", "5", "e", "q"], live=True)
    assert [
        x.removesuffix(".").partition(" takes the ")[2] for x in out.splitlines() if "takes" in x
    ] == [X_WINS[n] for n in (0, 1, 0, 3, 4)]


def test_replay_away_from_a_terminal_and_as_a_page():
    rulewright(*NOUGHTS, *HOT_SEAT, "--save", "game.json", typed=X_WINS)
    assert rulewright("replay", "game.json").out.splitlines()[:6] == story("game.json")
    assert rulewright("replay", "game.json", "--html", "game.json").status == 2
    assert rulewright("replay", "game.json", "--html", "game.html").status == 0
    assert "X takes the top right." in Path("game.html").read_text("utf-8")


def test_look_gives_the_words_of_any_trait():
    pack = toy(CHEERING + "kind Knack on Player in knacks")
    with Path(pack).open("a") as file:
        file.write("knacks: {Loud Voice: {text: Is heard in the stands., text_only: flavour}}\n")
    _, out, _ = rulewright("play", pack, typed=["look loud voice"])
    assert "Loud Voice: Is heard in the stands." in out


def test_a_cards_text_can_show_braces():
    pack = toy(CHEERING + "kind Knack in knacks:\n  size: Number")
    with Path(pack).open("a") as file:
        file.write('knacks: {Shout: {size: 3, text: "{{mana}} {{{size}}}"}}\n')
    assert "Shout: {mana} {3}" in rulewright("play", pack, typed=["look shout"]).out


def test_a_long_grid_is_drawn_to_its_far_end():
    rules = """
kind Pawn is Tile
modify symbol to "P" if thing is Pawn
setup:
  phase Layout:
    set grid_columns to 1200
    set grid_rows to 2
    create Pawn(square = square(1150, 2))
round:
  phase Play: draw
"""
    lines = rulewright("play", toy(rules)).out.splitlines()
    [row] = [line for line in lines if " P " in line]
    [ruler] = [line for line in lines if "1150" in line]
    assert ruler.split() == ["1", "1149", "1150", "1151", "1200"]
    assert 0 <= row.index("P") - ruler.index("1150") < 4


@pytest.mark.parametrize("columns", ["0", "1", "20"])
def test_a_window_of_any_width_will_do(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    status, out, _ = rulewright("play", toy(CHEERING), typed=["quit"])
    assert (status, "Saved as" in out) == (0, True)
