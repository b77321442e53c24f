"""What an eye at the centre of a body's top can see of another body.

Cut the table with an upright plane through the eye, and every body becomes rectangles, each of
which hides one range of slopes. That answers the question for one heading. As the heading turns,
the answer can change only at a corner, at a tangent, or where two rims cross as the eye sees them.
So one heading between each two such events settles the whole view, however thin the gap.

Level rims cross in the view where they cross on the plan after each is divided by its height above
the eye, so finding those events takes only segments and circles.

Blockers include their surface, so that walls laid end to end leave no crack. The target is grown by
a hair for `sees` and shrunk by one for `obscures`, so that a grazing line is a clear line. The one
exception is a level line: a blocker as tall as both viewer and target does block it.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import sqrt

from rulewright.geometry.bodies import Body, Cylinder, Prism, box, corners, same
from rulewright.geometry.boxes import Boxes
from rulewright.geometry.curves import TINY, Curve, chords, circle_chords, meetings
from rulewright.geometry.effort import Spend, free
from rulewright.geometry.plan import overlaps

HAIR = 2.0**-10
# Two events this close together are one event, told apart only by rounding.
SAME_HEADING = 2.0**-40
# A base this close to the edge of its floor stands at the edge.
AT_EDGE = 3

# A body with the heights of its bottom and its top, measured from the eye.
Layer = tuple[Body, float, float]
Slopes = tuple[float, float]
# Judges one face of the target, from the slopes that it fills and those that are hidden.
Judge = Callable[[float, float, list[Slopes]], bool]


def between(
    viewer: Body, target: Body, boxes: Boxes
) -> tuple[tuple[int, ...], tuple[Body, ...], int]:
    """What might hide the target, as indexes and as bodies, and how many edges they have."""
    if type(target) is Cylinder:
        reach = target.radius + 1
    else:
        left, low, right, high = target.box
        reach = right - left + high - low
    indexes, solids, edges = [], [], corners(target)
    for index, solid in boxes.near_line(viewer.x, viewer.y, target.x, target.y, reach):
        if solid != viewer and solid != target:
            indexes.append(index)
            solids.append(solid)
            edges += corners(solid)
    return tuple(indexes), tuple(solids), edges


def sees(viewer: Body, target: Body, blockers: tuple[Body, ...], spend: Spend = free) -> bool:
    """Whether any part of the target is in view. Neither end is ever its own blocker."""
    head_to_head = min(viewer.level + viewer.height, target.level + target.height)
    high = [solid for solid in blockers if solid.level + solid.height >= head_to_head]
    if not high:
        return True
    for solid in high:
        if _walls_off(viewer, target, solid):
            return False
    view = _View(viewer, target, HAIR, spend)
    layers = view.layers(blockers)
    # Blockers that no line passes over or under need no rims, and often settle the matter.
    tall = [layer for layer in layers if view.is_tall(layer)]
    if tall and not view.finds(_shows, tall, view.turns(tall)):
        return False
    # If all the rest are low, the line to the target's top passes over them.
    low = sum([top < min(view.top, 0) for _, _, top in layers])
    return len(tall) + low == len(layers) or view.search(_shows, layers)


def _walls_off(viewer: Body, target: Body, solid: Body) -> bool:
    """A shortcut for the commonest case: one tall face that hides the whole of a round target."""
    if not (type(solid) is Prism and type(target) is Cylinder and viewer.height):
        return False
    x, y, eye = viewer.x, viewer.y, viewer.level + viewer.height
    bottom, top = solid.level, solid.level + solid.height
    if not (
        bottom <= eye <= top and bottom <= target.level and top >= target.level + target.height
    ):
        return False
    dx, dy, room = target.x - x, target.y - y, target.radius * target.radius
    for u, v, du, dv in solid.edges:
        u, v = u - x, v - y
        start = dx * v - dy * u
        turn = dx * dv - dy * du
        end = start + turn
        if start > 0 > end:
            # The face crosses the centre line. The target must clear it and the rays to its ends.
            front = du * v - dv * u
            behind = -turn - front
            if (
                front > 0
                and behind > 0
                and behind * behind > room * (du * du + dv * dv)
                and start * start > room * (u * u + v * v)
                and end * end > room * ((u + du) ** 2 + (v + dv) ** 2)
            ):
                return not same(solid, viewer)
    return False


def obscures(viewer: Body, target: Body, solid: Body, spend: Spend = free) -> bool:
    """Whether the solid hides any part of the target."""
    if _walls_off(viewer, target, solid):
        return True
    if type(target) is Cylinder:
        x, y, level, radius, _ = target
        if solid.level + solid.height == level and overlaps(target, solid):
            # From below, a floor always hides a sliver of a round base. That counts only once the
            # base is back from the edge, and so hidden altogether.
            base = Cylinder(x, y, level, radius + AT_EDGE, 0)
            if viewer.level + viewer.height < level:
                return not same(solid, target) and not sees(viewer, base, (solid,), spend)
        if radius == 0 and target.height == 0:
            return not sees(viewer, target, (solid,), spend)
    view = _View(viewer, target, -HAIR, spend)
    layers = view.layers((solid,))
    if not layers or view.looks_over(layers[0]):
        return False
    if view.is_tall(layers[0]):
        return view.finds(_hides, layers, view.turns(layers))
    return view.search(_hides, layers)


def _shows(low: float, high: float, hidden: list[Slopes]) -> bool:
    hidden.sort()
    for start, end in hidden:
        if start > low:
            return True
        if end >= high:
            return False
        if end > low:
            low = end
    return True


def _hides(low: float, high: float, hidden: list[Slopes]) -> bool:
    return any(start <= high and end >= low for start, end in hidden)


class _View:
    """One eye and one target.

    A heading is a number from -2 to 2 that grows with the angle but needs no trigonometry: 0 is
    towards the target's centre, 1 is a right angle and 2 is straight back.
    """

    __slots__ = (
        "ahead_x",
        "ahead_y",
        "bottom",
        "eye",
        "radius",
        "spend",
        "target",
        "top",
        "viewer",
        "window",
        "x",
        "y",
    )

    def __init__(self, viewer: Body, target: Body, growth: float, spend: Spend) -> None:
        spend(8)
        self.viewer, self.target, self.spend = viewer, target, spend
        self.x, self.y, self.eye = viewer.x, viewer.y, viewer.level + viewer.height
        dx, dy = target.x - viewer.x, target.y - viewer.y
        length = sqrt(dx * dx + dy * dy)
        self.ahead_x, self.ahead_y = (dx / length, dy / length) if length else (1.0, 0.0)

        bottom: float = target.level - self.eye
        top = bottom + target.height
        if target.height == 0:
            bottom = top = top + HAIR if top else 0
        else:
            bottom += HAIR
            top = top + growth if top else 0
        self.bottom, self.top = bottom, top

        # The target lies between the headings -window and window.
        self.radius, self.window = 0.0, 2.0
        if type(target) is Cylinder:
            self.radius = radius = abs(target.radius + growth)
            if length > radius:
                self.window = radius / (radius + sqrt(length * length - radius * radius))

    def layers(self, solids: Iterable[Body]) -> list[Layer]:
        """The solids that are at a height to hide something."""
        viewer, target, found = self.viewer, self.target, []
        lowest, highest = min(self.bottom, 0), max(self.top, 0)
        for solid in solids:
            bottom = solid.level - self.eye
            top: float = bottom + solid.height
            if top == 0 and viewer.height == 0 and solid.height:
                top = -HAIR  # An eye that lies on a floor looks along it.
            if (
                top >= lowest
                and bottom <= highest
                and not (same(solid, viewer) or same(solid, target))
            ):
                found.append((solid, float(bottom), top))
        return found

    def is_tall(self, layer: Layer) -> bool:
        _, bottom, top = layer
        return bottom <= 0 <= top and bottom <= self.bottom and top >= self.top

    def looks_over(self, layer: Layer) -> bool:
        """A shortcut: the solid is so near that even the lines to the target's feet clear it."""
        solid, _, top = layer
        if top >= 0 or not self.radius:
            return False
        left, low, right, high = box(solid)
        dx, dy = max(self.x - left, right - self.x), max(self.y - low, high - self.y)
        to_x, to_y = self.target.x - self.x, self.target.y - self.y
        near, far = sqrt(to_x * to_x + to_y * to_y) - self.radius, sqrt(dx * dx + dy * dy)
        return near > 0 and top * near < self.bottom * far

    def search(self, judge: Judge, layers: Sequence[Layer]) -> bool:
        """Whether the judge accepts any heading. Rims are costly, so try without them first."""
        turns = self.turns(layers)
        if self.finds(judge, layers, turns):
            return True
        rims = self.rim_crossings(layers)
        return bool(rims) and self.finds(judge, layers, turns + rims)

    def finds(self, judge: Judge, layers: Sequence[Layer], events: list[float]) -> bool:
        """Whether the judge accepts a heading midway between two events."""
        last = -self.window
        steps = 3 + len(layers) + sum([corners(solid) for solid, _, _ in layers]) // 4
        steps += corners(self.target) * (2 + steps // 32) // 4  # each face may meet each slab
        for event in (*sorted(events), self.window):
            if event - last > SAME_HEADING:
                self.spend(steps)
                if self._look(judge, layers, (last + event) / 2):
                    return True
            last = event
        return False

    def turns(self, layers: Sequence[Layer]) -> list[float]:
        """The headings at which the plan changes: corners, tangents and cuts into the target."""
        x, y, target = self.x, self.y, self.target
        spots: list[tuple[float, float]] = []
        if type(target) is Prism:
            spots += [(u - x, v - y) for u, v, _, _ in target.edges]
        for solid, _, _ in layers:
            if type(solid) is Prism:
                for u, v, _, _ in solid.edges:
                    spots.append((u - x, v - y))
            else:
                dx, dy, radius = solid.x - x, solid.y - y, solid.radius
                room = dx * dx + dy * dy - radius * radius
                if room >= 0:
                    along = sqrt(room)
                    spots.append((dx * along - dy * radius, dy * along + dx * radius))
                    spots.append((dx * along + dy * radius, dy * along - dx * radius))
            if self._adjoins(solid):
                spots += self._crossings(self._rim(solid, 1), self._rim(target, 1))
        return self._headings(spots)

    def rim_crossings(self, layers: Sequence[Layer]) -> list[float]:
        target = self.target
        rims = [(target, self.bottom), (target, self.top)]
        for solid, bottom, top in layers:
            rims += [(solid, bottom), (solid, top)]
            if self._adjoins(solid):
                # Where two bodies run into each other, each cuts a rim on the other.
                rims += [(target, bottom), (target, top), (solid, self.bottom), (solid, self.top)]
        # No line reaches a rim above or below both the eye and the target.
        lowest, highest = min(self.bottom, 0), max(self.top, 0)
        scaled = [
            (body, height > 0, self._rim(body, 1 / abs(height)))
            for body, height in dict.fromkeys(rims)
            if height and lowest <= height <= highest
        ]
        spots = []
        self.spend(len(scaled) ** 2 // 16 + sum([2 + len(rim) // 2 for _, _, rim in scaled]))
        for (a, a_above, a_rim), (b, b_above, b_rim) in combinations(scaled, 2):
            if a_above == b_above and (a is not b or type(a) is Prism):
                spots += self._crossings(a_rim, b_rim)
        return self._headings(spots)

    def _crossings(self, a: list[Curve], b: list[Curve]) -> list[tuple[float, float]]:
        self.spend(1 + len(a) * len(b) * 2 // 3)
        return [spot for one in a for other in b for spot in meetings(one, other)]

    def _adjoins(self, solid: Body) -> bool:
        left, low, right, high = box(solid)
        x0, y0, x1, y1 = box(self.target)
        return x0 <= right and x1 >= left and y0 <= high and y1 >= low

    def _rim(self, body: Body, scale: float) -> list[Curve]:
        x, y = self.x, self.y
        if type(body) is Prism:
            return [
                ((u - x) * scale, (v - y) * scale, du * scale, dv * scale)
                for u, v, du, dv in body.edges
            ]
        radius = self.radius if body is self.target else body.radius
        return [((body.x - x) * scale, (body.y - y) * scale, radius * scale)]

    def _headings(self, spots: list[tuple[float, float]]) -> list[float]:
        ahead_x, ahead_y, window = self.ahead_x, self.ahead_y, self.window
        found = []
        self.spend(2 + len(spots))
        for dx, dy in spots:
            ahead, aside = dx * ahead_x + dy * ahead_y, dy * ahead_x - dx * ahead_y
            if ahead > 0:
                heading = aside / (ahead + abs(aside))
            elif ahead or aside:
                heading = (2 if aside > 0 else -2) - aside / (abs(aside) - ahead)
            else:
                continue
            if -window < heading < window:
                found.append(heading)
        return found

    def _look(self, judge: Judge, layers: Sequence[Layer], heading: float) -> bool:
        """Judges each face of the target that the eye faces along one heading."""
        ahead = 1 - abs(heading)
        aside = heading if ahead >= 0 else (2 if heading > 0 else -2) - heading
        dx = ahead * self.ahead_x - aside * self.ahead_y
        dy = ahead * self.ahead_y + aside * self.ahead_x
        x, y, target, bottom, top = self.x, self.y, self.target, self.bottom, self.top
        if type(target) is Prism:
            stretches = chords(target, x, y, dx, dy)
        else:
            stretches = circle_chords(target.x - x, target.y - y, self.radius, dx, dy)
        slabs = []
        for solid, low, high in layers:
            for start, end in chords(solid, x, y, dx, dy):
                slabs.append((start, end, low, high))
        for near, far in stretches:
            # A slab hides a face only with its part on the eye's side of that face.
            hidden = []
            for start, end, low, high in slabs:
                if start < near - TINY:
                    hidden.append(_slopes(start, end if end < near else near, low, high))
            # Straight above or below the target, the eye faces none of its side.
            faces_side = near > TINY or bottom <= 0 <= top
            if faces_side and judge(bottom / near, top / near, hidden):
                return True
            near = max(near, 2 * TINY)  # Behind any slab that also starts at the eye.
            if top < 0:
                hidden = [_slopes(a, b, max(lo, top), hi) for a, b, lo, hi in slabs if hi >= top]
                if judge(top / near, top / far, hidden):
                    return True
            elif bottom > 0:
                hidden = [
                    _slopes(a, b, lo, min(hi, bottom)) for a, b, lo, hi in slabs if lo <= bottom
                ]
                if judge(bottom / far, bottom / near, hidden):
                    return True
        return False


def _slopes(near: float, far: float, bottom: float, top: float) -> Slopes:
    return bottom / (near if bottom < 0 else far), top / (near if top > 0 else far)
