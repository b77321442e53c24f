"""Steps, routes and sight on a grid."""

from random import Random

import pytest
import shapely

from rulewright.geometry.grid import grid

WALLED = grid(3, 3, (((1, 1), (2, 1)), ((2, 2), (1, 2))))


def test_neighbours_stop_at_walls_their_ends_and_the_edge():
    assert WALLED.neighbours((1, 1)) == ((1, 2),)
    assert WALLED.neighbours((2, 2), diagonal=True) == ((3, 2), (2, 3), (2, 1), (3, 3), (3, 1))


def test_reachable_is_nearest_first():
    assert WALLED.reachable((1, 1), 3, ()) == ((1, 2), (1, 3), (2, 3))
    assert WALLED.reachable((1, 1), 9, ((1, 3),)) == ((1, 2),)


def test_a_route_goes_round_walls():
    assert WALLED.route((1, 1), (2, 1), ()) == ((1, 2), (1, 3), (2, 3), (2, 2), (2, 1))
    assert WALLED.route((1, 1), (2, 1), ((2, 3),)) == ()
    assert WALLED.route((1, 1), (1, 1), ()) == ()


def test_a_wall_needs_two_squares_side_by_side():
    with pytest.raises(ValueError, match="share a side"):
        grid(3, 3, (((1, 1), (2, 2)),))
    with pytest.raises(ValueError, match="exactly 2"):
        grid(3, 3, (((1, 1),),))


def test_sight_agrees_with_shapely():
    rng = Random(1)
    squares = grid(8, 8, ()).squares()

    def tile(square):
        return shapely.Point(square).buffer(0.5, cap_style="square")

    for _ in range(20):
        solid, occupied = rng.sample(squares, 3), rng.sample(squares, 12)
        walls = tuple(
            ((x, y), rng.choice(((x + 1, y), (x, y + 1)))) for x, y in rng.sample(squares, 5)
        )
        lines = [tile(a).intersection(tile(b)) for a, b in walls]
        for _ in range(40):
            a, b = rng.sample(squares, 2)
            things = [tile(s) for s in solid if s not in (a, b)]
            things += [shapely.Point(s) for s in occupied if s not in (a, b)]
            blocked = shapely.intersects(shapely.LineString([a, b]), things + lines).any()
            assert grid(8, 8, walls).sees(a, b, solid, occupied) != blocked
