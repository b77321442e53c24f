"""A pack's text stays text, and what is meant for GitHub and for Windows follows their rules."""

import json
import re
import sys
from pathlib import Path

import pytest

from rulewright import cli
from rulewright.cli import console
from terminal import CHEERING, rulewright, toy

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

POSER = r"""
format: 1
name: toy
title: "::error::title\nerror: title\u202e"
text: "::error::text ##[error]text"
notes:
  N: {words: "hi\n::error::words\nerror[x]: words\n ##[error]words", text: "::error::card"}
rules: |
  kind Note in notes:
    words: Text
  value words = first(cards(Note)).words
  modify label to "::error::label" if thing is Player
  modify caption to words
  round:
    phase A:
      say " ::error::say"
      say "error: say"
      say words
      choose word in [words, "::error::option"], by first(players), asking "::error::ask": say word
      win first(players)
  situation tell:
    outcome told = words
  example "::error::example":
    say words
    expect words = "a"
"""


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize(
    "command",
    [
        "test",
        "test --json",
        "show",
        "show N",
        "show N --source",
        "show --find error",
        "show N --json",
        "odds tell --story",
        "play",
        "play --json",
        "sim --games 2",
    ],
)
def test_no_line_of_a_pack_poses_as_a_command_or_a_diagnostic(command, live):
    Path("toy.yaml").write_text(POSER)
    verb, *rest = command.split()
    status, out, err = rulewright(verb, "toy.yaml", *rest, typed=["look", "1"], live=live)
    assert status == (verb == "test")
    assert "error" in out
    posing = re.findall(r"^\s*(?:::|error:|error\[x\]).*|##\[.*|\u202e", out + err, re.MULTILINE)
    assert posing == []
    if "--json" in rest:
        assert "##[error]words" in json.dumps(json.loads(out))


def annotations(*command):
    out = rulewright(*command, "--format", "github").out
    return [line for line in out.splitlines() if line.startswith("::")]


def test_annotations_name_files_from_the_top_of_the_repository(monkeypatch):
    for folder in (".git", "mods"):
        Path(folder).mkdir()
    monkeypatch.chdir("mods")
    Path("toy.yaml").write_text(POSER)
    [failure] = annotations("test", "toy.yaml")
    assert failure.startswith("::error file=mods/toy.yaml,line=25,col=")
    broken = toy(CHEERING.replace("do Goal", "do Gaol"))
    assert annotations("test", broken) == annotations("check", broken) != []


def test_the_tenth_annotation_lists_those_that_github_would_drop():
    pack = toy(CHEERING + "".join(f"    say gone{number}\n" for number in range(12)))
    *firsts, last = annotations("check", pack)
    assert len(firsts) == 9
    assert last.startswith("::error title=3 more errors::toy.yaml:")
    assert last.count("%0A") == 2


def test_windows_gets_its_own_quotes_wildcards_and_utf_8(monkeypatch):
    pack = toy(CHEERING.replace("Hurrah", "H\u00f6r \u65e5"))
    rulewright("play", pack, "--json")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert console.command_line("resume", r"C:\a\b.json") == r"rulewright resume C:\a\b.json"
    assert console.command_line("check", "a&b c") == 'rulewright check "a&b c"'
    assert cli.expanded(["*.yaml", "*.zip", "~"]) == [pack, "*.zip", str(Path.home())]
    shown = rulewright("show", pack, "cheer", "--source", encoding="cp1252").out
    assert "H\u00f6r \u65e5" in shown


@pytest.mark.filterwarnings("error")
def test_python_has_no_say_about_generated_code():
    pack = toy(CHEERING.replace("round = 3", "1 != none"))
    assert rulewright("play", pack, "--json").status == 0
