"""The mathematics of tables and grids. It knows no rules.

Lengths are whole hundredths of a millimetre. Angles are whole degrees, from the x axis towards the
y axis. Answers are the same on every platform: whatever decides if a position is legal is integer
arithmetic, and the rest keeps to the float operations that IEEE 754 defines exactly.
"""

from rulewright.geometry.bodies import Body, Cylinder, Point, Prism, prism

__all__ = ["Body", "Cylinder", "Point", "Prism", "prism"]
