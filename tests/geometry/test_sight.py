"""Sight, against shapely's shadows on the flat and against dense rays in three dimensions."""

import math
from random import Random

import numpy as np
import shapely

from geometry.scenes import any_body, any_figure, area, block, figure, spot
from rulewright.geometry import Cylinder, Prism, plan, prism, sight

VIEWER, TARGET = figure(0, 0), figure(20000, 0)


def sees(viewer, target, *blockers):
    return sight.sees(viewer, target, blockers)


def test_a_low_wall_obscures_and_a_high_wall_blocks():
    low, high = (block(15000, -5000, 16000, 5000, height) for height in (2500, 4000))
    assert sees(VIEWER, TARGET, low)
    assert sight.obscures(VIEWER, TARGET, low)
    assert not sight.obscures(TARGET, VIEWER, low), "the eye looks over a wall that is close by"
    assert not sees(VIEWER, TARGET, high)


def test_equal_heights_block_at_eye_level():
    for height in (0, 4000):
        viewer, between, target = (figure(x, 0, height=height) for x in (0, 9000, 20000))
        assert not sees(viewer, target, between)
        assert sight.obscures(viewer, target, between)
    assert sees(VIEWER, TARGET, figure(9000, 0, height=3999))


def test_neither_end_blocks():
    wall = block(5000, -900, 6000, 900)
    assert sees(VIEWER, TARGET, VIEWER, TARGET)
    assert sees(VIEWER, wall, Prism(wall.outline, 0, 5000))
    assert not any(sight.obscures(VIEWER, TARGET, end) for end in (VIEWER, TARGET))


def test_walls_that_meet_leave_no_crack_but_the_thinnest_gap_shows():
    south = block(9000, -5000, 10000, 0)
    assert not sees(VIEWER, TARGET, south, block(9000, 0, 10000, 5000))
    assert sees(VIEWER, TARGET, south, block(9000, 1, 10000, 5000))
    sill = block(9000, -5000, 10000, 5000, height=3999)
    assert not sees(VIEWER, TARGET, sill, block(9000, -5000, 10000, 5000, level=3999))
    assert sees(VIEWER, TARGET, sill, block(9000, -5000, 10000, 5000, level=4000))


def test_grazing_counts_as_seen():
    target = figure(20000, -1500)
    assert sees(VIEWER, target, block(9000, -5000, 10000, 0))
    assert not sees(VIEWER, target, block(9000, -5000, 10000, 1))
    assert not sight.obscures(VIEWER, target, block(9000, 0, 10000, 5000))
    assert sight.obscures(VIEWER, target, block(9000, -1, 10000, 5000))
    assert sees(spot(0, 0), spot(20, 20), block(10, 0, 20, 10))
    assert not sees(spot(0, 0), spot(20, 19), block(10, 0, 20, 10))


def test_a_roof_hides_by_its_edge():
    roof = block(10000, -20000, 40000, 20000, height=9000)
    at_edge, back = figure(11500, 0, 9000), figure(16000, 0, 9000)
    assert not sees(figure(8500, 0), back, roof)
    assert sees(figure(-20000, 0), back, roof)
    assert sight.obscures(figure(-20000, 0), back, roof)
    assert not sight.obscures(figure(-20000, 9000), at_edge, roof)
    assert not sight.obscures(at_edge, figure(-20000, 0), roof)
    assert not sight.obscures(at_edge, figure(30000, 0, 9000), roof)
    assert not sees(figure(30000, 0, 9000), figure(8500, 0), roof)
    assert sees(back, Cylinder(30000, 0, 9000, 0, 0), roof)


def test_a_floor_parts_those_straight_above_and_below():
    floor, upstairs = block(-9000, -9000, 9000, 9000, height=0, level=6000), figure(0, 0, 6000)
    assert not sees(VIEWER, upstairs, floor)
    assert not sees(upstairs, VIEWER, floor)
    assert sees(upstairs, VIEWER, block(0, 0, 9000, 9000, height=0, level=6000))


def shadow(eye, solid):
    outline = area(solid)
    ring = np.array(outline.exterior.coords)
    away = ring - eye
    far = ring + away / np.hypot(*away.T)[:, None] * 1e8
    if not isinstance(solid, Prism):
        return shapely.MultiPoint([*ring, *far]).convex_hull
    quads = np.stack([ring[:-1], ring[1:], far[1:], far[:-1]], axis=1)
    return shapely.union_all([outline, *shapely.convex_hull(shapely.multipoints(quads))])


def test_flat_sight_agrees_with_shadows():
    rng = Random(1)
    outcomes = []
    for _ in range(120):
        viewer, target = any_figure(rng), any_body(rng, height=4000)
        solids = [s for s in (any_body(rng) for _ in range(5)) if not plan.overlaps(viewer, s)]
        if plan.overlaps(viewer, target):
            continue
        # Only the target's near side can be seen, and a shadow on it falls on all that is behind.
        shadows = [shadow(np.array(viewer[:2]), solid) for solid in solids]
        seen = area(target).difference(shapely.union_all(shadows)).area > 1
        assert sight.sees(viewer, target, tuple(solids)) == seen
        outcomes.append(seen)
        for solid, dark in zip(solids, shadows, strict=True):
            if isinstance(target, Cylinder) and not plan.overlaps(solid, target):
                assert sight.obscures(viewer, target, solid) == dark.intersects(area(target))
    assert 20 < sum(outcomes) < len(outcomes) - 20


def hidden_samples(viewer, target, solid, growth):
    """For points all over the target, whether the solid, grown by a margin, is in front."""
    turns, rises = np.meshgrid(np.linspace(0, math.tau, 48), np.linspace(0, 1, 14))
    turns, rises = turns.ravel(), rises.ravel()
    x = target.x + target.radius * np.cos(turns) - viewer.x
    y = target.y + target.radius * np.sin(turns) - viewer.y
    eye = viewer.level + viewer.height
    z = target.level + target.height * rises - eye + 1e-6
    heights = (solid.level - growth, solid.level + solid.height + growth)
    start, end = np.clip(np.sort([(height - eye) / z for height in heights], axis=0), 0, 1)
    ends = [np.stack([viewer.x + x * part, viewer.y + y * part], axis=1) for part in (start, end)]
    outline = area(solid, growth)
    shapely.prepare(outline)
    return (start < end) & shapely.intersects(outline, shapely.linestrings(np.stack(ends, axis=1)))


def test_sight_with_heights_agrees_with_dense_rays():
    rng = Random(2)
    outcomes = []
    for _ in range(150):
        viewer, target = (any_figure(rng, level=rng.randrange(6000)) for _ in range(2))
        solids = [any_body(rng, rng.randrange(6000), rng.randint(1000, 7000)) for _ in range(10)]
        sightline = shapely.LineString([viewer[:2], target[:2]]).buffer(target.radius)
        solids = [s for s in solids if area(s).intersects(sightline) and plan.distance(s, target)]
        surely = [hidden_samples(viewer, target, solid, -2) for solid in solids]
        maybe = [hidden_samples(viewer, target, solid, 250) for solid in solids]
        seen = sight.sees(viewer, target, tuple(solids))
        outcomes.append(seen)
        if seen and solids:
            thin = [hidden_samples(viewer, target, solid, -250) for solid in solids]
            assert not np.any(thin, axis=0).all()
        elif not seen:
            assert np.any([hidden_samples(viewer, target, s, 2) for s in solids], axis=0).all()
        for solid, sure, possible in zip(solids, surely, maybe, strict=True):
            assert sure.any() <= sight.obscures(viewer, target, solid) <= possible.any()
    assert 20 < sum(outcomes) < len(outcomes) - 20


def test_a_gap_between_two_slanting_rims_is_found():
    # Seen from the eye, the sill rises and the lintel drops towards the north, so that the only
    # gap is a thin wedge at the target's southern edge.
    eye, target = figure(0, 0, height=8000), figure(20000, 0)
    sill = prism(((9000, -3000), (11000, 3000), (10900, 3000), (8900, -3000)), 0, 5000)
    lintels = [block(10000, -3000, 10001, 3000, level=level) for level in (4950, 4900)]
    assert [sees(eye, target, sill, lintel) for lintel in lintels] == [True, False]
