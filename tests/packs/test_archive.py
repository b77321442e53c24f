"""Snapshots and bundles give the same stack back, and mangled input ends in diagnostics."""

import json
import random
import shutil
from pathlib import Path

import pytest

from rulewright.diagnostics import Report
from rulewright.packs import bundled_names, restore, snapshot, write_bundle

PATCH = "patch: {cards: {Scout: {stats: {move: 2}, kit: {remove: [Pistol]}}}}\n"


def outline(stack):
    entries = [entry for section in stack.sections.values() for entry in section.values()]
    return [(entry.name, entry.span.line, len(entry.layers)) for entry in entries]


def test_a_snapshot_outlives_its_files(desk):
    stack = desk.clean(desk.folder / desk.mod("mod", PATCH))
    saved = json.dumps(snapshot(stack), sort_keys=True)
    assert snapshot(desk.clean("mod.yaml")) == json.loads(saved)
    shutil.rmtree("game")
    report = Report()
    restored = restore(json.loads(saved), report)
    assert (report.diagnostics, outline(restored)) == ([], outline(stack))
    assert [pack.span.source.name for pack in restored.packs] == ["game/pack.yaml", "mod.yaml"]
    assert snapshot(restored) == snapshot(stack)


def test_restoring_never_looks_for_a_pack(desk):
    saved = snapshot(desk.read(desk.mod("mod", requires=bundled_names()[0]))[0])
    saved["packs"] = saved["packs"][-1:]
    report = Report()
    assert restore(saved, report).incomplete
    assert [found.code for found in report.diagnostics] == ["missing-pack"]


@pytest.mark.parametrize(
    "files", [None, [], [["a.rules", ""]], [["../pack.yaml", ""]], [["pack.yaml", 1]], ["ab"]]
)
def test_a_damaged_snapshot(files):
    report = Report()
    data = {"packs": [{"name": "a", "bundled": False, "files": files}], "named": ["a"]}
    assert restore(data, report).incomplete
    assert [found.code for found in report.diagnostics] == ["bad-snapshot"]


@pytest.mark.parametrize("named", [["a.yaml"], ["game", "a.yaml"], ["a.yaml", "b.yaml"]])
def test_a_bundle_stands_alone(desk, named):
    desk.mod("a", PATCH)
    desk.mod("b", "cards: {Spy: {}}")
    stack = desk.clean(*named)
    Path("away").mkdir()
    write_bundle(stack, Path("away/one.zip"))
    unpacked = desk.clean("away/one.zip")
    assert outline(unpacked) == outline(stack)
    write_bundle(unpacked, Path("away/two.zip"))
    assert Path("away/one.zip").read_bytes() == Path("away/two.zip").read_bytes()
    shutil.unpack_archive("away/one.zip", "away/folder")
    assert outline(desk.clean("away/folder")) == outline(stack)


def test_mangled_packs_end_in_diagnostics_inside_their_file(desk):
    chance = random.Random(1)
    pieces = [*"[]{}:,-#&*!|>'\"?%@\\\n\t ", "  ", ": ", "- ", "\n  ", "---", "name", ""]
    whole = desk.game + PATCH + "players: [2]\nteams: {from: [cards]}\nrequires: []\n"
    rejected = 0
    for _ in range(400):
        text = whole
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 1, 9]) :]
        _, found = desk.read(desk.write("mangled.yaml", text.encode()))
        assert all(1 <= mistake.line <= text.count("\n") + 2 for mistake in found), text
        rejected += bool(found)
    assert rejected > 200
