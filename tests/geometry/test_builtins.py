"""The table and grid built-ins: what they look up, charge and refuse."""

from functools import partial
from types import SimpleNamespace

import pytest

from geometry.scenes import block, figure, spot
from rulewright.engine import limits
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import BODY, FIRST_FIELD, blank_row
from rulewright.engine.library import grid, table
from rulewright.engine.machine import Machine

VIEWER, TARGET, UNPLACED, LOW_WALL, HIGH_WALL = EVERYTHING = tuple(range(5))


def row(body):
    made = [*blank_row(0, "thing", 0, FIRST_FIELD), 3000, 4000]
    made[BODY] = body
    return made


@pytest.fixture
def machine():
    walls = [block(15000, 0, 16000, 9000, height=2500), block(0, 12000, 30000, 13000)]
    fields = {"table_width": 30000, "table_depth": 30000, "grid_columns": 0, "grid_rows": 0}
    machine = SimpleNamespace(
        things=[row(body) for body in (figure(2000, 5000), figure(20000, 5000), None, *walls)],
        program=SimpleNamespace(slots={"diameter": FIRST_FIELD, "Piece.height": FIRST_FIELD + 1}),
        game_field=fields.get,
        is_branching=False,
        memo=None,
        fuel=limits.STEPS,
    )
    machine.spend = partial(Machine.spend, machine)
    return machine


def test_lists_leave_out_the_ends_and_things_with_no_position(machine):
    viewer, target = machine.things[VIEWER][BODY], machine.things[TARGET][BODY]
    assert table.sees(machine, viewer, target, EVERYTHING)
    assert table.obscuring(machine, viewer, target, EVERYTHING) == (LOW_WALL,)
    assert table.in_the_way(machine, viewer, (25000, 5000), EVERYTHING) == (TARGET, LOW_WALL)
    assert table.nearby(machine, target, 2500, EVERYTHING) == (TARGET, LOW_WALL)
    assert table.overlapping(machine, table.circle(target, 4000), EVERYTHING) == (TARGET,)
    assert table.ground(machine, (15000, 100), EVERYTHING) == 2500
    assert table.ground(machine, (15000, 100), ()) == 0
    assert table.slide(machine, viewer, 0, 50000, EVERYTHING) == (13500, 5000)
    assert table.slide(machine, viewer, 270, 50000, EVERYTHING) == (2000, 1500)


@pytest.mark.parametrize("things", [EVERYTHING, (TARGET,)])
def test_a_thing_that_moves_is_found_in_its_new_place(machine, things):
    assert table.overlapping(machine, spot(20000, 5000), things) == (TARGET,)
    machine.things[TARGET] = row(figure(25000, 25000))
    assert table.overlapping(machine, spot(20000, 5000), things) == ()
    assert table.overlapping(machine, spot(25000, 25000), things) == (TARGET,)


def test_a_remembered_answer_costs_as_many_steps_as_a_new_one(machine):
    left = []
    for _ in range(2):
        machine.fuel = limits.STEPS
        assert table.onto(machine, figure(2001, 5000), block(0, 0, 2999, 9000)) is None
        left.append(machine.fuel)
    assert left[0] == left[1] < limits.STEPS - 100


def test_a_piece_with_no_position_can_be_imagined_somewhere(machine):
    assert table.standing(machine, UNPLACED, (5, 6), 700) == figure(5, 6, level=700)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (table.around, (spot(0, 0), 100, -1), "0 to 360 points"),
        (table.shape, (((0, 0), (9, 9)), spot(0, 0), 0), "at least 3"),
        (table.sector, (spot(0, 0), 100, 0, 0), "above 0"),
        (table.touching, (block(0, 0, 9, 9), spot(0, 0)), "not terrain"),
        (table.cut, (LOW_WALL, spot(0, 0), 0), "above 0"),
        (table.thickness, (UNPLACED, spot(0, 0)), "no outline"),
        (grid.squares, (), "no grid"),
    ],
)
def test_bad_arguments_are_refused_in_plain_words(machine, function, arguments, message):
    with pytest.raises(RuleError, match=message):
        function(machine, *arguments)
