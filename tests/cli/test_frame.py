"""What every command shares: help, exit statuses, JSON errors, and `check`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright.cli import COMMANDS, check, options
from rulewright.engine.errors import Refused
from terminal import CHEERING, rulewright, toy

DOCS = Path(__file__).parents[2] / "docs"
NAMES = [name for group in COMMANDS.values() for name in group]

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def mod(name, body, game="tic-tac-toe"):
    Path(f"{name}.yaml").write_text(f"format: 1\nname: {name}\nrequires: [{game}]\n{body}")
    return f"{name}.yaml"


def test_help_imports_neither_the_compiler_nor_rich():
    script = (
        "import sys; from rulewright.cli import run; run(['--help']); run(['--version']);"
        "print([x for x in ('rich', 'lark', 'yaml', 'rulewright.compiler') if x in sys.modules])"
    )
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "Playing:" in shown
    assert shown.endswith("[]\n")


@pytest.mark.parametrize("name", NAMES)
def test_the_manual_has_every_command_and_flag(name):
    status, shown, _ = rulewright(name, "--help")
    manual = (DOCS / "commands.md").read_text("utf-8")
    section = manual.partition(f"\n## {name}\n")[2].partition("\n## ")[0]
    flags = set(re.findall(r"--[a-z-]+\b", shown))
    assert status == 0
    assert section
    assert [flag for flag in flags - {"--help"} if flag not in section] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chekc x", "did you mean `check`?"),
        ("check", "Missing argument"),
        ("check tic-tac-to", "did you mean `tic-tac-toe`?"),
        ("play tic-tac-toe --players human,smrt", "did you mean `smart`?"),
        ("play tic-tac-toe --players smart", "for 2 players, not 1"),
        ("play tic-tac-toe --set size", "KEY=VALUE"),
        ("play tic-tac-toe --set size=4", "no setting called `size`"),
        ("play tic-tac-toe --seed x", "--seed"),
        ("play tic-tac-toe --save nowhere/game.json", "its folder does not exist"),
        ("play tic-tac-toe --save .", "is a directory"),
        ("resume nothing.json", "nothing.json"),
    ],
)
def test_a_wrong_command_exits_2_and_still_prints_json(arguments, message):
    status, out, err = rulewright(*arguments.split())
    assert (status, out) == (2, "")
    assert message in err
    status, out, _ = rulewright(*arguments.split(), "--json")
    assert status == 2
    assert json.loads(out)["error"]


def test_a_fault_of_our_own_is_no_traceback(monkeypatch):
    monkeypatch.delenv("RULEWRIGHT_DEBUG", raising=False)
    monkeypatch.setattr(check, "analysed", lambda packs: {}["gone"])
    status, _, err = rulewright("check", "tic-tac-toe")
    assert status == 70
    assert "a fault of its own (KeyError" in err


def test_a_missing_extra_says_what_to_install():
    with pytest.raises(Refused, match=r"rulewright\[editor\]"):
        options.require_extra("editor", "no_such_module")


def test_a_mistake_is_underlined_with_its_hint():
    status, out, _ = rulewright("check", toy(CHEERING.replace("do Goal", "do Gaol")))
    assert status == 1
    assert out.splitlines() == [
        "error[unknown-name]: there is no event called `Gaol`",
        " --> toy.yaml:8:10",
        "8 |       do Gaol(first(players))",
        "  |          ^^^^",
        "  hint: did you mean `Goal`?",
        "",
        "1 error in toy.yaml.",
    ]


def test_the_underline_allows_for_wide_letters_and_long_lines():
    line = 'say "' + "x" * 200 + '\u65e5\u672c {nobody}"'
    _, out, _ = rulewright("check", toy(CHEERING.replace("if round = 3: draw", line)))
    source, underline = out.splitlines()[2:4]
    assert len(source) < 130
    assert underline.index("^^^^^^") == source.index("nobody") + 2


def test_formats_for_programs():
    pack = toy(CHEERING.replace("do Goal", "do Gaol"), "a,b.yaml")
    (found,) = json.loads(rulewright("check", pack, "--format", "json").out)["diagnostics"]
    expected = {"severity": "error", "code": "unknown-name", "file": pack, "line": 8, "column": 10}
    assert found.items() >= expected.items()
    assert rulewright("check", pack, "--format", "github").out.startswith(
        "::error file=a%2Cb.yaml,line=8,col=10,title=unknown-name::there is no event"
    )


def test_only_strict_fails_on_a_warning():
    pack = toy(CHEERING + 'action Unused(player: Player): say "Never."')
    assert "1 warning" in rulewright("check", pack).out
    assert rulewright("check", pack).status == 0
    assert rulewright("check", pack, "--strict").status == 1


def test_mods_of_one_game_are_checked_together_and_other_games_apart():
    rules = 'rules: |\n  instead of Mark: say "{}"\n'
    one, two = (mod(name, rules.format(name)) for name in ("one", "two"))
    other = toy(CHEERING + "kind Cell")
    assert rulewright("check", one, other, "--strict").status == 0
    status, out, _ = rulewright("check", one, other, two, "--strict")
    assert status == 1
    assert "one.yaml:5" in out
    assert "two.yaml:5" in out


def test_a_mod_may_require_another_that_is_named_with_it():
    Path("far").mkdir()
    Path(mod("base", "rules: |\n  value prize = 1\n")).rename("far/base.yaml")
    top = mod("top", 'rules: |\n  after Mark: say "{prize}"\n', game="base")
    assert rulewright("check", top, "far/base.yaml").status == 0


@pytest.mark.usefixtures("quick_collections")
def test_watch_checks_again_after_a_change(monkeypatch):
    pack = toy(CHEERING.replace("do Goal", "do Gaol"))
    waits = []

    def wait(_seconds):
        waits.append(None)
        if len(waits) > 2:
            raise KeyboardInterrupt
        if len(waits) == 1:
            toy(CHEERING + "# Mended.")

    monkeypatch.setattr(check.time, "sleep", wait)
    status, out, _ = rulewright("check", pack, "--watch")
    assert status == 0
    assert [x for x in out.splitlines() if x.endswith("toy.yaml.")] == [
        "1 error in toy.yaml.",
        "No mistakes found in toy.yaml.",
    ]


@pytest.mark.parametrize("live", [False, True])
def test_pack_text_is_neither_markup_nor_escape_codes(live):
    header = 'format: 1\nname: toy\ntitle: "[red]Toy\\u202e"\n'
    pack = toy(CHEERING.replace('"Left"', '"[/bold] :smile:"'), header=header)
    _, out, _ = rulewright("play", pack, typed=["no", "1"], live=live)
    assert "[red]Toy" in out
    assert "It goes [/bold] :smile:." in out
    assert "\u202e" not in out
    assert "\x1b" not in rulewright("check", "\x1b]0;title\a", live=live).err
    assert "\x1b" not in rulewright("play", pack, "--team", "\x1b[2J", live=live).err


def test_a_console_without_unicode_gets_escapes():
    pack = toy(CHEERING.replace("Hurrah", "H\u00f6r \u2014 \u65e5"))
    status, out, _ = rulewright("play", pack, typed=["1"], encoding="ascii")
    assert status == 0
    assert r"H\xf6r \u2014 \u65e5!" in out


def test_a_closed_pipe_is_quiet_and_leaves_no_litter():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "rulewright", "play", "tic-tac-toe", "--players=random,random"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr, os.listdir()) == (141, b"", [])  # noqa: PTH208


@pytest.mark.parametrize("command", [("play",), ("test",), ("sim", "--games", 1, "--jobs", 1)])
def test_a_warning_reaches_those_who_never_check(command):
    idle = mod("idle", "rules: |\n  value luck = 1\n  modify luck by +1\n")
    for _ in ("compiled", "from the cache"):
        status, out, err = rulewright(command[0], idle, *command[1:], "--json")
        assert (status, err.count("warning[never-read]")) == (0, 1)
        assert json.loads(out)


def test_a_mod_named_after_its_game_is_told_to_use_with():
    status, _, err = rulewright("play", "tic-tac-toe", mod("extra", ""))
    assert status == 2
    assert "`--with` before a mod" in err
