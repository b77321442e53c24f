"""What import-linter cannot see: nothing goes around the engine's seams."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "interpreter" / "rulewright"
ABOVE_GAME = [SOURCE / name for name in ("analysis", "match", "web", "editor", "cli")]
TOOLS = ROOT / "tools"


def lines_with(pattern, folders):
    files = [file for folder in folders for file in folder.rglob("*.py")]
    assert files
    return [
        f"{file.relative_to(ROOT).as_posix()}:{number}: {line.strip()}"
        for file in files
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if re.search(pattern, line)
    ]


@pytest.mark.parametrize(
    "pattern",
    [
        r"\.things\[|machine\.things|program\.cards\[|\.slots?\b",
        r"(machine|position|view|program|rule)\.cells\b",
        r"\.attempt\b|(attempt|move)\.row\b",
        r"rule\.(function|body|chooser|showing)\b|\.(gate|completes|routines)\b|__code__",
    ],
    ids=["rows", "cells", "attempts", "generated functions"],
)
def test_nothing_above_game_touches(pattern):
    assert lines_with(pattern, [*ABOVE_GAME, TOOLS]) == []


def test_the_tools_keep_to_the_seams_too():
    inner = r"rulewright\.engine\.(?!seams|errors|library|limits|program|questions)"
    assert lines_with(inner, [TOOLS]) == []


@pytest.mark.parametrize(
    "pattern",
    [r"__class__|__globals__", r"class \w+\((Attempt|Machine)\)", r"\.(function|run) = "],
    ids=["classes and globals", "subclasses", "compiled functions"],
)
def test_nothing_patches(pattern):
    assert lines_with(pattern, [SOURCE, TOOLS]) == []


def test_nothing_reads_bytecode():
    folders = [SOURCE, TOOLS]
    assert lines_with(r"\bco_(code|names|varnames|flags|consts)\b|import dis\b", folders) == []
