"""Outlines, distances, overlaps and angles."""

import math
import pickle
from random import Random

import pytest
import shapely

from geometry.scenes import any_body, any_figure, any_prism, area, block, core, figure, radius, spot
from rulewright.geometry import Prism, angles, plan, prism
from rulewright.geometry.boxes import Boxes


@pytest.mark.parametrize(
    ("outline", "message"),
    [
        ((), "at least 3"),
        (((0, 0), (5, 5), (5, 5)), "at least 3"),
        (((0, 0), (9, 9), (9, 0), (0, 9)), "cross"),
        (((0, 0), (5, 0), (9, 0)), "cross"),
        (tuple((x, x * x) for x in range(65)), "at most 64"),
    ],
)
def test_a_bad_outline_is_refused(outline, message):
    with pytest.raises(ValueError, match=message):
        prism(outline, 0, 1)


def test_outlines_are_simple_exactly_when_shapely_says_so():
    rng = Random(1)
    for _ in range(1500):
        outline = tuple((rng.randrange(5), rng.randrange(5)) for _ in range(rng.randint(3, 6)))
        try:
            accepted = bool(prism(outline, 0, 1))
        except ValueError:
            accepted = False
        assert accepted == shapely.Polygon(outline).is_valid, outline


def test_prisms_are_shared_even_through_pickle():
    wall = block(0, 0, 10, 20)
    assert block(0, 0, 10, 20) is wall
    assert pickle.loads(pickle.dumps(wall)) is wall
    assert (wall.x, wall.y) == (5, 10)


def test_distance_and_overlap_agree_with_shapely():
    rng = Random(2)
    for _ in range(800):
        a, b = any_body(rng), any_body(rng)
        gap = core(a).distance(core(b)) - radius(a) - radius(b)
        assert plan.distance(a, b) == max(math.floor(gap), 0)
        assert plan.overlaps(a, b) == (gap <= 0)


def test_polygons_that_share_corners_and_edges_agree_with_shapely():
    rng = Random(3)
    bodies = [any_prism(rng, size=rng.choice((15000, 40000)), grain=10000) for _ in range(45)]
    for a in bodies:
        for b in bodies:
            assert plan.overlaps(a, b) == core(a).relate_pattern(core(b), "T********")
            assert plan.inside(a, b) == core(b).covers(core(a))


def test_a_base_is_inside_when_shapely_says_so():
    rng = Random(4)
    for _ in range(500):
        base, roof = any_figure(rng), any_prism(rng, size=25000)
        room = core(roof).exterior.distance(core(base)) >= base.radius
        assert plan.inside(base, roof) == (room and core(roof).covers(core(base)))


def test_touching_is_not_overlapping():
    for other in (figure(3000, 0), block(1500, -10, 2000, 10), spot(1500, 0)):
        assert plan.distance(figure(0, 0), other) == 0
        assert not plan.overlaps(figure(0, 0), other)
        assert plan.overlaps(figure(1, 0), other)


@pytest.mark.parametrize("count", [20, 257])
def test_a_scene_misses_nothing(count):
    rng = Random(5)
    bodies = (None, *(any_body(rng) for _ in range(count)))
    for _ in range(1500 // count):
        a, b = any_figure(rng), any_figure(rng)
        line = shapely.LineString([a[:2], b[:2]])
        by_line = dict(Boxes(bodies).near_line(*a[:2], *b[:2], 900))
        by_place = dict(Boxes(bodies).near_place(a, 900))
        for index, body in enumerate(bodies[1:], 1):
            assert index in by_line or line.distance(core(body)) > 900 + radius(body)
            assert index in by_place or plan.distance(a, body) > 900


def test_the_sine_table_is_rounded_correctly():
    for angle in range(-360, 361):
        turn = math.radians(angle)
        expected = (round(math.cos(turn) * angles.ONE), round(math.sin(turn) * angles.ONE))
        assert angles.direction(angle) == expected


@pytest.mark.parametrize("length", [0, 1, 3000, 10160, 1234567])
def test_toward_is_never_too_far_and_bearing_undoes_it(length):
    for angle in range(360):
        end = spot(*angles.toward(7, -9, angle, length))
        assert length - 2 <= plan.distance(spot(7, -9), end) <= length
        assert length < 3000 or angles.bearing(spot(7, -9), end) == angle


def test_in_arc_agrees_with_a_huge_sector():
    rng = Random(6)
    for _ in range(400):
        viewer, other = any_figure(rng), any_body(rng)
        middle, width = rng.randrange(360), rng.randint(1, 359)
        wedge = angles.sector(viewer, 10**7, middle, width)
        assert isinstance(wedge, Prism)
        assert angles.in_arc(viewer, other, middle, width) == area(other).intersects(core(wedge))


def test_the_edge_of_an_arc_is_in_it():
    assert angles.in_arc(spot(0, 0), spot(50, 50), 0, 90)
    assert not angles.in_arc(spot(0, 0), spot(50, 51), 0, 90)
    assert angles.in_arc(spot(0, 0), spot(50, 0), 0, 0)
    assert not angles.in_arc(spot(0, 0), spot(-50, 0), 0, 0)
