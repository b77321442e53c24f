"""Every built-in, with the largest arguments that the limits allow, works no more than it pays."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import rulewright
from effort import lines_run, memory_taken
from rulewright.compiler.check.calls import signature_of
from rulewright.engine import limits
from rulewright.engine.errors import FAULTS, out_of_steps
from rulewright.engine.library import BUILTINS, table
from rulewright.engine.library.registry import METERED, builtin
from rulewright.engine.script import Script
from rulewright.game import run_of
from rulewright.geometry import Cylinder, prism
from rulewright.geometry.angles import around
from rulewright.geometry.bodies import MOST_CORNERS
from toys import toy

LINES_A_STEP, BYTES_A_STEP, FUEL, TRIES = 50, 400, 15_000, 8
MANY, HUGE = limits.LIST_LENGTH, limits.NUMBER - 1

CROWDED = """
kind Pawn is Piece
kind Wall is Terrain
round:
  phase Go:
    set grid_columns to 100000
    set grid_rows to 100000
    set table_width to 900in
    set table_depth to 900in
    set grid_walls to (1..1000) each [square(it, 7), square(it, 8)]
    for x in 1..200:
      create Wall(outline = around(point(x * 1mm, 0in), 3in, 64), height = x * 1mm)
    for x in 1..10000: create Pawn(at = point(x * 0.01mm, 0in), height = 1in)
    let walled = neighbours(square(1, 1))
    may "Wait", by first(players): draw
"""


class Watched(int):
    """Python searches and sums plain numbers without running a line."""

    def __eq__(self, other):
        return int(self) == other

    def __lt__(self, other):
        return int(self) < other

    def __gt__(self, other):
        return int(self) > other

    def __radd__(self, other):
        return int(self) + other

    def __hash__(self):
        return int(self)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    machine = run_of(rulewright.Game(toy(tmp_path_factory.mktemp("crowded"), CROWDED), 1)).machine
    machine.lines = ["é" * limits.TEXT_LENGTH] * 1000
    return machine


def largest(machine):
    """For each type in a signature: its values that make the most work, by depth of list."""
    walls, pawns = machine.all("Terrain"), machine.all("Piece")
    ring = around(0, 0, 9000, MOST_CORNERS, 0)
    places = [
        prism(ring, 0, 5000),
        Cylinder(-20000, 0, 0, 1500, 9000),
        Cylinder(900, 0, 0, 8000, 9),
    ]
    places.append(Cylinder(90000, 0, 0, 9000, 100))
    numbers = tuple(map(Watched, range(MANY)))
    return {
        "Number": [[HUGE, MANY, 360, 359, 1], [numbers]],
        "Length": [[HUGE, 9000]],
        "N": [[HUGE, 7], [numbers]],
        "T": [[Watched(-1)], [numbers, pawns], [(numbers[:100],) * 99, ((),) * MANY]],
        "S": [[], [walls, walls[:3], pawns, pawns[:500]]],
        "Truth": [[True, False]],
        "Text": [["é" * (limits.TEXT_LENGTH - 1) + "x", "x"]],
        "Point": [[(0, 0), (HUGE, 0)], [ring, ring * (MANY // len(ring))]],
        "Place": [places],
        "Square": [[(1, 1), (99_999, 99_999)], [(), tuple((9, row) for row in range(2, MANY))]],
        "Thing": [[pawns[0]], [pawns]],
        "Piece": [[pawns[0]]],
        "Terrain": [[walls[0]]],
        "Player": [[machine.all("Player")[0]]],
    }


def drive(machine, entry):
    values = largest(machine)
    slots, _ = signature_of(entry.signature)
    every = list(product(*(values[slot.type][slot.depth] for slot in slots)))
    machine.script = None
    if entry.allowed == "in examples":
        machine.script = Script()
        machine.script.offered = machine.lines
    for arguments in [every[0], *Random(1).sample(every[1:], min(TRIES, len(every) - 1))]:
        given = (machine, *arguments) if entry.needs_machine else arguments
        machine.fuel, result = FUEL, None
        with memory_taken() as taken, lines_run(2 * LINES_A_STEP * FUEL) as work:
            try:
                result = entry.charged(*given)
            except FAULTS as fault:
                if fault.args == out_of_steps().args:
                    machine.fuel = 0
        fixed = entry.cost if isinstance(entry.cost, int) else 0
        steps = 1 + fixed + FUEL - max(machine.fuel, 0)
        assert work.lines <= LINES_A_STEP * steps, f"{steps} steps"
        assert taken.bytes <= 10_000 + BYTES_A_STEP * steps, f"{steps} steps"
        assert not isinstance(result, tuple | str) or len(result) <= MANY


@pytest.mark.parametrize("name", BUILTINS)
def test_a_built_in_pays_for_its_work(machine, monkeypatch, name):
    monkeypatch.setattr(limits, "STEPS", FUEL)
    # A cache that other tests have filled might choose this call to double in size.
    for held in vars(table).values():
        if hasattr(cache := getattr(held, "remembered", held), "cache_clear"):
            cache.cache_clear()
    # The first Counter after an import asks every Mapping class there is whether a tuple is one.
    Counter(())
    drive(machine, BUILTINS[name])


@pytest.mark.parametrize("work", [sum, lambda items: items[::-1]], ids=["time", "memory"])
def test_one_that_understates_its_cost_is_caught(machine, monkeypatch, work):
    monkeypatch.setitem(BUILTINS, "cheat", None)
    builtin("cheat(items: list of N): N", cost=1)(lambda items: work(items))
    with pytest.raises(AssertionError, match="2 steps"):
        drive(machine, BUILTINS["cheat"])


def test_the_registry_demands_a_cost():
    with pytest.raises(TypeError, match="cost"):
        builtin("free(): Number")
    with pytest.raises(TypeError, match="needs the machine"):
        builtin("free(): Number", cost=METERED)(lambda: 1)
    assert "free" not in BUILTINS
