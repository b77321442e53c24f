"""Swept paths, slides, resting places and corridors."""

import math
from random import Random

import pytest
import shapely

from geometry.scenes import (
    SIZE,
    any_body,
    any_figure,
    any_prism,
    area,
    block,
    core,
    figure,
    radius,
    spot,
)
from rulewright.geometry import angles, corridor, motion, plan, prism

COURTYARD = prism(
    ((0, 0), (9000, 0), (9000, 9000), (7000, 9000),
     (7000, 2000), (2000, 2000), (2000, 9000), (0, 9000)), 0, 5000,
)  # fmt: skip


def moved(base, at):
    return base._replace(x=at[0], y=at[1])


def test_swept_paths_agree_with_shapely():
    rng = Random(1)
    for _ in range(1500):
        base, end, solid = any_figure(rng), any_figure(rng), any_body(rng)
        gap = shapely.LineString([base[:2], end[:2]]).distance(core(solid))
        gap -= base.radius + radius(solid)
        if not plan.overlaps(base, solid) and not -motion.SLACK <= gap <= 0:
            assert motion.hits(base, end.x, end.y, solid) == (gap < 0)


def test_a_base_may_leave_an_overlap_but_not_deepen_it():
    for solid in (figure(2000, 0), block(1000, -5000, 2000, 5000)):
        assert not motion.hits(figure(0, 0), -100, 0, solid)
        assert motion.hits(figure(0, 0), 1, 0, solid)
        assert motion.hits(figure(0, 0), 9000, 0, solid)


def test_a_bare_point_runs_along_a_wall_but_not_through_its_corners():
    assert not motion.hits(spot(0, -5), 0, 20, block(0, 0, 10, 10))
    assert motion.hits(spot(-5, -5), 20, 20, block(0, 0, 10, 10))


def test_only_things_at_the_movers_level_count():
    mover = figure(0, 0, level=5000)
    assert motion.level_with(mover, block(0, 0, 9, 9, height=5001))
    assert not motion.level_with(mover, block(0, 0, 9, 9, height=5000))
    assert not motion.level_with(mover, block(0, 0, 9, 9, level=9000))
    assert not motion.level_with(mover, mover)
    assert motion.level_with(figure(0, 0, height=0), figure(9, 9, height=0))


def test_slides_stay_legal_and_stop_only_against_something():
    rng = Random(2)
    for _ in range(60):
        base = any_figure(rng)
        solids = [s for s in (any_body(rng) for _ in range(6)) if not plan.overlaps(base, s)]
        for _ in range(15 if plan.on_table(base, SIZE, SIZE) else 0):
            end = moved(base, motion.slide(base, rng.randrange(360), 9000, solids, SIZE, SIZE))
            assert plan.on_table(end, SIZE, SIZE)
            assert not any(plan.overlaps(end, s) or motion.hits(base, *end[:2], s) for s in solids)
            travelled = math.dist(base[:2], end[:2])
            gaps = [plan.distance(end, solid) for solid in solids]
            gaps += [min(end.x, end.y, SIZE - end.x, SIZE - end.y) - end.radius]
            assert travelled <= 9000
            assert travelled > 8995 or min(gaps) <= 1
            base = end


def test_a_base_against_a_wall_at_any_angle_slides_along_it_and_leaves():
    for angle in range(360):
        wall = angles.shape(
            ((-20000, 0), (20000, 0), (20000, 900), (-20000, 900)), spot(3, 7), angle
        )
        wall = prism(wall.outline, 0, 5000)
        base = figure(*angles.toward(0, 0, angle - 90, 5000))
        base = moved(base, motion.slide(base, angle + 80, 9000, [wall], 0, 0))
        assert plan.distance(base, wall) == 0
        for turn, length in ((0, 9000), (180, 9000), (0, 30000), (-90, 9000)):
            end = motion.slide(base, angle + turn, length, [wall], 0, 0)
            assert math.dist(base[:2], end) > length - 5
            assert not plan.overlaps(moved(base, end), wall)


def test_touching_is_the_nearest_legal_contact():
    rng = Random(3)
    for _ in range(300):
        other = any_body(rng)
        base = figure(other.x + rng.randint(-6000, 6000), other.y + rng.randint(-6000, 6000))
        end = moved(base, motion.touching(base, other))
        assert plan.distance(end, other) == 0
        assert not plan.overlaps(end, other)
        best = area(other, base.radius).boundary.distance(core(base))
        assert math.dist(base[:2], end[:2]) == pytest.approx(best, abs=5)


def test_onto_is_the_nearest_spot_with_room():
    rng = Random(4)
    for _ in range(300):
        base, other = any_figure(rng), any_body(rng)
        end, room = motion.onto(base, other), area(other, -base.radius)
        if end is None:
            assert area(other, -base.radius - 2).is_empty
        else:
            assert plan.inside(moved(base, end), other)
            assert math.dist(base[:2], end) == pytest.approx(room.distance(core(base)), abs=8)


def test_a_base_fits_onto_a_wall_exactly_as_wide():
    assert motion.onto(figure(-9000, 4000), block(0, 0, 3000, 9000)) == (1500, 4000)
    assert motion.onto(figure(-9000, 4000), block(0, 0, 2999, 9000)) is None


def test_a_corridor_leaves_the_far_wall_of_a_courtyard():
    assert corridor.thickness(COURTYARD, -500, 5000) == 2000
    left = sorted(shapely.Polygon(ring).area for ring in corridor.cut(COURTYARD, -500, 5000, 2000))
    assert left == [2000 * 3000, core(COURTYARD).area - 2000 * 5000]


def test_a_corridor_can_take_an_end_or_everything():
    wall = block(0, 0, 9000, 1000)
    for x in (0, 1000):
        (left,) = corridor.cut(wall, x, -500, 2000)
        assert shapely.Polygon(left).bounds == (x + 1000, 0, 9000, 1000)
    assert corridor.cut(wall, 4500, -500, 9000) == ()


@pytest.mark.parametrize("grain", [1, 2000])
def test_a_corridor_removes_one_stretch_no_wider_than_asked(grain):
    rng = Random(5)
    for _ in range(150):
        solid, start = any_prism(rng, grain=grain), any_figure(rng)
        rings = corridor.cut(solid, start.x, start.y, 4000)
        parts = [core(prism(ring, 0, 1)) for ring in rings]
        gone = core(solid).difference(shapely.union_all(parts).buffer(2))
        assert all(core(solid).buffer(2).covers(part) for part in parts)
        assert shapely.union_all(parts).area == pytest.approx(sum(p.area for p in parts), rel=1e-3)
        assert gone.area > 0
        assert shapely.maximum_inscribed_circle(gone).length <= 2002


def test_slivers_that_rounding_spoils_still_make_outlines():
    rng = Random(6)
    for _ in range(400):
        solid = any_prism(rng, size=8)
        for ring in corridor.cut(solid, solid.x - 20, solid.y + 3, 3):
            assert shapely.Polygon(ring).is_valid
